"""Whether a bot's act shows in its pen: ``python -m tests.benchmarks.acts [--holds N]``.

A logistic regression learns to tell acted holds from honest ones that slipped, on half of the
holds, and is scored on the rest. 50% is a coin's score.
"""

import argparse
import math
import statistics
from operator import mul

from game.bots.odds import logistic
from game.bots.skill import SKILLS
from game.chance import stream
from game.hold.course import course_for
from game.hold.face_hold import ModelledHand, Pen


def signs(model, acting, rng):
    """What a watcher could note of a hold, or None if it had no slip."""
    stakes = rng.uniform(0.2, 0.9)
    pen = Pen(course_for(stakes, rng, by_bot=True), stakes)
    hand, offsets, first = ModelledHand(model, rng, acting), [], None
    while not pen.finished:
        if pen.step(hand.is_down(pen)) and first is None:
            first, at = len(offsets), pen.time
        offsets.append((pen.height - pen.channel(pen.time)) / pen.half_width_at(pen.time))
    if first is None:
        return None
    side = math.copysign(1, offsets[first])
    return [
        at / pen.length,
        pen.slips,
        side * (0.5 - pen.channel(at)),  # towards the roomier edge
        *(side * offsets[max(0, first - back)] for back in (0, 12, 24, 36, 60)),
        max(map(abs, offsets[first : first + 40])),
        statistics.fmean(map(abs, offsets)),
    ]


def slipped_holds(model, acting, holds, seed):
    rng, found, tried = stream(seed, "acts", acting), [], 0
    while len(found) < holds:
        tried += 1
        found += filter(None, [signs(model, acting, rng)])
    return found, holds / tried


def accuracy(honest, acted):
    columns = list(zip(*honest, *acted, strict=True))
    scales = [(statistics.fmean(each), statistics.pstdev(each) or 1) for each in columns]
    rows = [
        ([1, *((x - mean) / spread for x, (mean, spread) in zip(row, scales, strict=True))], label)
        for pair in zip(honest, acted, strict=True)
        for label, row in enumerate(pair)
    ]
    taught, tested = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    weights = [0.0] * len(rows[0][0])
    for row, label in taught * 20:
        error = label - logistic(sum(map(mul, weights, row)))
        weights = [weight + 0.01 * error * x for weight, x in zip(weights, row, strict=True)]
    return statistics.fmean((sum(map(mul, weights, row)) > 0) == label for row, label in tested)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--holds", type=int, default=500, help="of each kind, for each level")
    parser.add_argument("--seed", type=int, default=2)
    args = parser.parse_args()
    for level, skill in SKILLS.items():
        honest, _ = slipped_holds(skill.hand, False, args.holds, args.seed)
        acted, slipped = slipped_holds(skill.hand, True, args.holds, args.seed)
        print(f"{level:8} told apart {accuracy(honest, acted):.1%}; acts that slip {slipped:.1%}")


if __name__ == "__main__":
    main()
