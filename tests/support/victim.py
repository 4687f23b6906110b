"""A process that plays party and arcade games through the app until it is killed.

``python -m tests.support.victim DATA NOTES SEED`` writes a line to NOTES whenever the game on
screen changes. It reads the live match, never the save.
"""

import json
import sys
import zlib
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

from game.rules.moves import Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode
from scenes.flows.arcade import ScoreOverlay
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.results.scene import ResultsScene
from scenes.ui.choices import change_settings
from tests.benchmarks.headless import go_headless
from tests.support.couch import Couch, get_ready, open_lobby, take_seats
from tests.support.rig import Rig
from tests.support.tables import table_of

PEEK = HandMode.PEEK
TABLES = (
    table_of([PEEK, PEEK, None, None], Options(limit=40), games=3),
    table_of([PEEK, PEEK], Options(Game.TREASURE, limit=40), games=2),
)


@cache
def digest(value):
    return zlib.crc32(repr(value).encode())


def steps_of(record):
    """Every move, and every mark of a face hold."""
    for move in record.moves:
        parts = (replace(move, hold=()), *move.hold) if isinstance(move, Play) else (move,)
        yield from map(digest, parts)


class Victim:
    def __init__(self, rig, notes, seed):
        self.rig, self.notes, self.rng = rig, notes, Random(seed)
        self.people = [rig.keys(0), rig.keys(1)]
        self.note = {"game": None, "steps": [], "over": False, "goes_on": False, "mode": None}

    def take_note(self, **extras):
        rig, note = self.rig, self.note
        if rig.session:
            record = rig.match.record()
            note = {
                "game": digest(record.deal),
                "steps": list(steps_of(record)),
                "over": rig.match.outcome is not None,
                "goes_on": False,
                "mode": "arcade" if isinstance(rig.session.overlay, ScoreOverlay) else "a party",
            }
        elif rig.at(ResultsScene):
            note = note | {"goes_on": rig.labels[0] not in ("REMATCH", "FINISH")}
        if extras or note != self.note:
            self.note = note
            self.notes.write(json.dumps(note | extras).encode() + b"\n")

    def start_a_game(self):
        rig, table = self.rig, self.rng.choice([*TABLES, None])
        if table is None:
            rig.choose(self.people[0], "ARCADE")
            return
        change_settings(rig.services, last_table=table)
        open_lobby(rig, self.people, table.options.game)
        get_ready(rig, self.people)

    def pick_up(self):
        """No time passes while seats are taken, so no lost move can be quietly made again."""
        rig = self.rig
        continued = "CONTINUE" in rig.labels
        if continued:
            rig.dt = 0
            rig.choose(self.people[0], "CONTINUE")
            take_seats(rig, self.people[: sum(p.is_person for p in rig.scene.players)])
            rig.dt = 0.1
        else:
            self.start_a_game()
        if rig.at(ResultsScene):  # the saved game was over, and has gone straight to the replays
            record = rig.store.replays()[0].record
            self.note |= {"game": digest(record.deal), "steps": [*steps_of(record)], "over": True}
        else:
            while not rig.session:
                self.move_on()
        counted = max((tally.games for tally in rig.store.scores().lifetime.values()), default=0)
        self.take_note(counted=counted, continued=continued, notices=list(rig.services.notices))

    def move_on(self):
        rig = self.rig
        if rig.at(MenuScene):
            self.start_a_game()
        elif rig.at(ResultsScene) and rig.labels[0] == "REMATCH":
            rig.wait(1)
            rig.choose(self.people[0], "MENU")
        else:
            self.people[0].tap(Button.CONFIRM)

    def play(self):
        rig = self.rig
        rig.watchers.append(self.take_note)
        while True:
            if rig.session:
                people = dict(zip(rig.session.people, self.people, strict=False))
                Couch(rig, people, self.rng.random()).play_until()
            else:
                self.move_on()


def main(data, notes, seed):
    go_headless()
    with Rig(Path(data), int(seed), dt=0.1) as rig, Path(notes).open("wb", buffering=0) as file:
        victim = Victim(rig, file, seed)
        victim.pick_up()
        print("under way", flush=True)
        victim.play()


if __name__ == "__main__":
    main(*sys.argv[1:])
