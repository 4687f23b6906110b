"""Whether a preset is fair at every table size: ``python -m tests.benchmarks.fairness``.

One modelled friend with another habit sits among usual ones. To be quick, each hold's slips are
drawn from real holds at the same stakes, and the real nerves turn them into tells. With ``--real``
every hold is played out. The exit status is 1 if a figure misses its aim.
"""

import argparse
import statistics
import sys
from collections import Counter
from functools import cache

from game.chance import stream, subseed
from game.hold.course import Shape, course_for
from game.hold.face_hold import AVERAGE_HAND, ModelledHand, Nerves, Pen, stakes_of, would_win
from game.match import Match
from game.review.recap import settled_plays
from game.rules.dealing import shuffled_deal
from game.rules.events import Slipped
from game.rules.moves import Doubt, Give
from game.rules.options import Options
from game.rules.spec import Preset
from tests.support.friends import (
    ALWAYS_DOUBTS,
    IGNORES_TELLS,
    NEVER_DOUBTS,
    READS_TELLS,
    USUAL,
    Friend,
    friends_game,
)

_STEPS_OF_STAKES, _HOLDS_A_STEP = 10, 300
_AIMS = {
    "always doubts": lambda share: share <= 1.1,
    "never doubts": lambda share: share <= 1.1,
    "reads tells": lambda share: share >= 1.15,
    "last lies": lambda share: share <= 0.35,
    "plays each": lambda plays: plays >= 3,
    "gone out": lambda share: share >= 0.95,
}
_ODD_ONES = {
    "always doubts": (ALWAYS_DOUBTS, USUAL),
    "never doubts": (NEVER_DOUBTS, USUAL),
    "reads tells": (READS_TELLS, USUAL),
    "only reader": (USUAL, IGNORES_TELLS),
}


@cache
def _slips_of_real_holds(step, for_the_win):
    rng, stakes, slips = stream(0, "holds", step, for_the_win), step / _STEPS_OF_STAKES, []
    for _ in range(_HOLDS_A_STEP):
        pen = Pen(course_for(stakes, rng, shape=Shape.FINALE if for_the_win else None), stakes)
        hand = ModelledHand(AVERAGE_HAND, rng)
        while not pen.finished:
            pen.step(hand.is_down(pen))
        slips.append(pen.slips)
    return slips


def quick_game(options, habits, seed, number=0):
    """As ``friends_game``, with drawn holds."""
    seed, seats = subseed(seed, "friends", number), len(habits)
    rng = stream(seed, "deal")
    return played_quickly(shuffled_deal(options, seats, number % seats, rng), habits, seed, rng)


def played_quickly(deal, habits, seed, rng):
    match = Match(deal)
    friends = [Friend(seat, seed, each) for seat, each in enumerate(habits)]
    for friend in friends:
        match.subscribe(friend.observe, friend.seat)
    while due := match.decision:
        view = match.view(due.seat)
        if due.kind is Doubt:
            nerves = Nerves(not view.claim.is_true_of(match.open_play.cards), rng)
            holds = _slips_of_real_holds(round(stakes_of(view) * _STEPS_OF_STAKES), would_win(view))
            for slip in range(1, rng.choice(holds) + 1):
                match.mark_hold(Slipped(due.seat, slip, nerves.shows_tell(slip)))
            others = (friend for friend in friends if friend.seat != due.seat)
            match.apply(Doubt(tuple(f.seat for f in others if f.doubts(match.view(f.seat)))))
        elif due.kind is Give:
            match.apply(Give(due.seat, view.junk_first()[: due.prompt.count]))
        else:
            match.apply(friends[due.seat].play(view))
    return match


def figures(options, seats, games, seed, play=quick_game):
    """Wins are in times par."""

    def played(first, rest=USUAL):
        return (play(options, [first, *[rest] * (seats - 1)], seed, n) for n in range(games))

    found = {}
    for name, habits in _ODD_ONES.items():
        outcomes = [match.outcome.winners for match in played(*habits)]
        found[name] = seats * statistics.fmean((0 in each) / len(each) for each in outcomes)
    last_plays, each, lengths, moves, gone_out = [], [], [], [], []
    for match in played(USUAL):
        plays = settled_plays(match.record())
        counts = Counter(play.seat for play in plays)
        last_plays += [play.lie for play in plays if play.cards_left == 0]
        each += [counts[seat] for seat in range(seats)]
        lengths.append(len(plays))
        moves.append(sum(move.key == "pass" for move in match.record().moves))
        gone_out.append(0 in match.public_view().hand_sizes)
    return found | {
        "last lies": statistics.fmean(last_plays),
        "plays each": statistics.median(each),
        "gone out": statistics.fmean(gone_out),
        "plays": statistics.median(lengths),
        "passes": statistics.median(moves),
    }


def missed(found):
    return [name for name, is_met in _AIMS.items() if not is_met(found[name])]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--preset", type=Preset, action="append")
    parser.add_argument("--seats", type=int, action="append")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=2027, help="tuning used 1")
    parser.add_argument("--real", action="store_true")
    args, misses = parser.parse_args(), 0
    for preset in args.preset or (Preset.BLITZ, Preset.BLUFF):
        for seats in args.seats or Options().spec.seats:
            options = Options().with_preset(preset, seats)
            play = friends_game if args.real else quick_game
            found = figures(options, seats, args.games, args.seed, play)
            row = ", ".join(f"{name} {figure:.3g}" for name, figure in found.items())
            print(f"{preset}, {seats}: {row}", *map("MISSED {}".format, missed(found)), flush=True)
            misses += len(missed(found))
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
