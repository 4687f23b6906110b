"""Every frame of every gallery tour, and of whole games, redrawn in part and in full."""

import tempfile
from pathlib import Path

from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import HandMode
from tests import gallery
from tests.benchmarks.headless import run_soak
from tests.support.couch import Couch
from tests.support.rig import Rig
from tests.support.tables import sit, table_of
from tests.support.twin_canvas import TwinCanvas

SIZES = (640, 360), (701, 333), (523, 391)
OPEN, PEEK, FEEL = HandMode.OPEN, HandMode.PEEK, HandMode.FEEL


def whole_game(rig, seed, limit=30):
    """Seeds take turns at a full sofa, Treasure behind the curtain, and an open hand."""
    options, modes = (
        (Options(decks=2, limit=limit).with_preset(Preset.HOUSE), [PEEK, FEEL, *[None] * 6]),
        (Options(Game.TREASURE, dig=True, limit=limit), [PEEK, PEEK]),
        (Options(limit=limit), [OPEN, None, None, None]),
    )[seed % 3]
    people = [rig.keys(), rig.pad()][: sum(mode is not None for mode in modes)]
    sit(rig, table_of(modes, options), people, seed=seed)
    Couch(rig, people, seed, doubting=0.3, patient=True).play_until()
    rig.wait(2)


def compared(folder, size, play):
    with tempfile.TemporaryDirectory(dir=folder) as data, Rig(Path(data), size=size) as rig:
        twin = TwinCanvas(rig)
        rig.watchers.append(twin.compare)
        return twin, list(play(rig) or ())


def soak(folder, games, seed):
    plays = [*gallery.TOURS, *(lambda r, n=n: whole_game(r, seed + n) for n in range(games))]
    frames = shares = screens = 0
    for number, play in enumerate(plays, seed):
        twin, names = compared(folder, SIZES[number // 2 % len(SIZES)], play)
        frames, shares, screens = frames + twin.frames, shares + twin.shares, screens + len(names)
    return {
        "gallery screens": screens,
        "games": games,
        "frames, all alike": frames,
        "mean share redrawn": f"{shares / frames:.0%}",
    }


if __name__ == "__main__":
    run_soak(soak, __doc__, "games", 3)
