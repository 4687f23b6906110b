"""How often modelled players hold clean: ``python -m tests.benchmarks.face_hold [--json]``."""

import argparse
import json

from game import face_hold
from game.chance import stream
from game.face_hold import AVERAGE_HAND, NOVICE_HAND, SHARP_HAND, Channel, ModelledHand, Nerves, Pen


class StillHand:
    def __init__(self, down):
        self.down = down

    def is_down(self, pen):
        return self.down


def run_hold(rng, hand, stakes, heckles=0, wide=False, on_purpose=False):
    """Returns the number of slips. ``hand`` is a model, or a button that never moves."""
    pen = Pen(Channel.drawn_from(rng), stakes, wide)
    player = StillHand(hand) if isinstance(hand, bool) else ModelledHand(hand, rng, on_purpose)
    throws = [face_hold.ticks(rng.uniform(0, 2.5)) for _ in range(heckles)]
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


def measure(holds, seed):
    figures = {}
    for name, hand in (("average", AVERAGE_HAND), ("sharp", SHARP_HAND), ("novice", NOVICE_HAND)):
        figures[f"{name}_low"] = clean_share(holds, seed, hand, 0)
        figures[f"{name}_high"] = clean_share(holds, seed, hand, 1)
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


if __name__ == "__main__":
    main()
