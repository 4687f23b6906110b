"""Makes the README's pictures from the real game: ``python -m tests.pictures docs/pictures``.

Names after the folder, such as ``lobby lie``, make only those. It needs ImageMagick's ``convert``.
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame

from game.rules.options import Options
from game.rules.spec import Preset
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.turn.play_panel import PlayPanel
from tests import gallery
from tests.support.couch import Couch
from tests.support.rig import Rig
from tests.support.tables import deal_with, sit, table_of

STILLS = {
    gallery.alone: {"hold-tell": "table"},
    gallery.lobby: {"lobby-eight": "lobby"},
    gallery.treasure: {"treasure-naming": "treasure"},
    gallery.show_for_a_crowd: {"crowd-standings": "standings", "crowd-picture": "show"},
}
FRAMES_A_PICTURE = 6  # ten pictures a second


def save_small(picture, path):
    """With a palette, which takes a third of the room."""
    pygame.image.save(picture, path)
    subprocess.run(["convert", path, "+dither", "-colors", "256", "-strip", path], check=True)


def stills(folder, scratch, only=()):
    for tour, shots in STILLS.items():
        wanted = {shot: name for shot, name in shots.items() if name in only or not only}
        with Rig(scratch / tour.__name__, size=(1280, 720)) as rig:
            steps = tour(rig)
            while wanted:
                if name := wanted.pop(next(steps), None):
                    rig.until(lambda: not rig.services.notices)
                    save_small(rig.draw(), folder / f"{name}.png")


def animation(folder, scratch):
    """A last play that is a lie, which bots always doubt."""
    with Rig(scratch / "film", size=(640, 360)) as rig:
        keys, options = rig.keys(), Options().with_preset(Preset.HOUSE)
        hands = ["AH JS", "2C 3C 4D 5S 9H 9D KC", "2H 4S 6H 7H 8S 10C QD QH", "3D"]
        sit(rig, table_of([HandMode.OPEN, None, None, None]), [keys], deal_with(options, hands))
        rig.until(PlayPanel)

        def film():
            if rig.frames % FRAMES_A_PICTURE == 0:
                pygame.image.save(rig.draw(), scratch / f"{rig.frames:06}.png")

        rig.watchers.append(film)
        for button in (Button.FIRST, Button.SECOND):
            rig.wait(0.5)
            keys.tap(button)
        rig.wait(0.5)
        Couch(rig, [keys], seed=2, patient=True).play_until(RevealScene)
        rig.wait(3.4)
    frames = sorted(scratch.glob("*.png"))
    squeeze = ["+dither", "-fuzz", "4%", "-layers", "Optimize"]
    subprocess.run(["convert", "-delay", "10", *frames, *squeeze, folder / "lie.gif"], check=True)


if __name__ == "__main__":
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    out, names = Path(sys.argv[1]), sys.argv[2:]
    out.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as temporary:
        stills(out, Path(temporary), names)
        if "lie" in names or not names:
            animation(out, Path(temporary))
