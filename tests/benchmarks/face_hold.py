"""How often modelled players hold clean: ``python -m tests.benchmarks.face_hold [--json]``."""

import argparse
import json
import statistics

from game.bots.bot import Level
from game.bots.roster import make_bot
from game.chance import stream
from game.hold import face_hold
from game.hold.course import Shape, course_for
from game.hold.face_hold import AVERAGE_HAND, ModelledHand, Nerves, Pen
from game.match import Match
from game.modes.party import Party
from game.people.characters import CHARACTERS
from game.rules.options import Options
from game.rules.spec import Preset
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.seating import Player, TableSetup
from tests.support.friends import NOVICE_HAND, SHARP_HAND


class StillHand:
    def __init__(self, down):
        self.down = down

    def is_down(self, pen):
        return self.down


def run_hold(rng, hand, stakes, heckles=0, wide=False, on_purpose=False, **course):
    """Returns the number of slips. ``hand`` is a model, or a button that never moves."""
    pen = Pen(course_for(stakes, rng, **course), stakes, wide)
    player = StillHand(hand) if isinstance(hand, bool) else ModelledHand(hand, rng, on_purpose)
    throws = [face_hold.ticks(rng.uniform(0, pen.length - 0.5)) for _ in range(heckles)]
    while not pen.finished:
        for _ in range(throws.count(pen.tick)):
            pen.jolt()
        pen.step(player.is_down(pen))
    return pen.slips


def clean_share(holds, seed, hand, stakes, **extras):
    runs = (run_hold(stream(seed, number), hand, stakes, **extras) for number in range(holds))
    return sum(slips == 0 for slips in runs) / holds


def tell_shares(holds, seed, lying, acting):
    """The share of slips that show a tell, and of holds that show any, at middling stakes."""
    slips = tells = guilty = 0
    for number in range(holds):
        rng = stream(seed, "tells", lying, number)
        nerves = Nerves(lying, rng)
        nerves.acting = acting
        count = run_hold(rng, AVERAGE_HAND, 0.5, on_purpose=acting)
        shown = sum(nerves.shows_tell(slip + 1) for slip in range(count))
        slips, tells, guilty = slips + count, tells + shown, guilty + (shown > 0)
    return tells / slips, guilty / holds


def mean_lengths(preset, seed, games=40):
    """Seconds a hold, for a person and for a bot, over the plays of games between four bots."""
    options = Options().with_preset(preset, 4)
    setup = TableSetup(options, tuple(Player(name, Level.REGULAR) for name in CHARACTERS[:4]))
    lengths = []
    for game in range(seed, seed + games):
        bots = [make_bot(options, n, game, Level.REGULAR, CHARACTERS[n]) for n in range(4)]
        director = Director(Match(Party(setup, game).deal()), bots, Pacing(), game)
        while director.match.decision:
            if window := director.window:
                own = face_hold.pen_for(director.match.public_view(), stream(game))
                lengths.append((own.length, window.pen.length))
            director.skip_wait()
    return [statistics.fmean(column) for column in zip(*lengths, strict=True)]


def measure(holds, seed):
    figures = {}
    for name, hand in (("average", AVERAGE_HAND), ("sharp", SHARP_HAND), ("novice", NOVICE_HAND)):
        figures[f"{name}_low"] = clean_share(holds, seed, hand, 0)
        figures[f"{name}_high"] = clean_share(holds, seed, hand, 1)
    for shape in Shape:
        figures[f"{shape.name.lower()}_middle"] = clean_share(
            holds, seed, AVERAGE_HAND, 0.5, shape=shape
        )
    figures["brief_low"] = clean_share(holds, seed, AVERAGE_HAND, 0, by_bot=True)
    figures["idle_low"] = clean_share(holds, seed, False, 0)
    figures["held_low"] = clean_share(holds, seed, True, 0)
    figures["heckled_once_low"] = clean_share(holds, seed, AVERAGE_HAND, 0, heckles=1)
    figures["heckled_low"] = clean_share(holds, seed, AVERAGE_HAND, 0, heckles=2)
    figures["novice_wide_low"] = clean_share(holds, seed, NOVICE_HAND, 0, wide=True)
    for name, lying, acting in (
        ("lie", True, False),
        ("truth", False, False),
        ("act", False, True),
    ):
        per_slip, per_hold = tell_shares(holds, seed, lying, acting)
        figures[f"tell_per_slip_{name}"] = per_slip
        figures[f"tell_per_hold_{name}"] = per_hold
    return figures


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--holds", type=int, default=4000, help="holds for each figure")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    figures = measure(args.holds, args.seed)
    if args.json:
        print(json.dumps({name: round(share, 4) for name, share in figures.items()}))
        return
    print(f"Modelled players, {args.holds} holds a figure. Low and high are the stakes.")
    for name, share in figures.items():
        kind = "" if name.startswith("tell") else " clean"
        print(f"{name.replace('_', ' '):22}{share:7.1%}{kind}")
    for preset in (Preset.CLASSIC, Preset.BLITZ):
        person, bot = mean_lengths(preset, args.seed)
        print(f"A hold under {preset} lasts {person:.2f} s for a person, {bot:.2f} s for a bot.")


if __name__ == "__main__":
    main()
