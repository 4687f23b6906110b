"""How hard and how long the arcade is for a modelled friend: ``python -m tests.benchmarks.climb``.

The friend takes either perk by the toss of a coin. Times are the game's own clock, so they do not
depend on the machine. The exit status is 1 if a figure misses its aim.
"""

import argparse
import os
import sys
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from statistics import fmean, median

from game.arcade.tables import EDITIONS, LATEST_EDITION
from game.chance import stream, subseed
from game.director import Director
from game.doubt_window import Pacing, Person
from game.ladder import PERSON, Ladder
from game.match import Match
from game.recap import settled_plays
from game.rules.moves import Dig
from game.seating import HandMode, Player
from game.trophies.feats import TROPHIES, showing_of, won_in
from tests.support.friends import Friend, play_by_ports

CLIMB = EDITIONS[LATEST_EDITION]
YOU = Player("vix", hand=HandMode.OPEN)


def with_perks(ladder):
    while offer := ladder.perks_on_offer():
        ladder = ladder.with_perk(stream(ladder.seed, "coin", len(ladder.perks)).choice(offer))
    return ladder


def arriving_at(table, seed):
    return with_perks(replace(Ladder.start(YOU, seed), table=table))


def play_table(ladder):
    match, seed = Match(ladder.deal()), ladder.game_seed
    director = Director(match, [Person(), *ladder.rivals()], Pacing(), seed, {PERSON: ladder.edge})
    play_by_ports(director, [Friend(PERSON, seed)], seed)
    return match


def habits_of(seat, matches):
    """How a seat plays: cards a play, its share of lies and of doubts, and digs a game."""
    plays = [play for match in matches for play in settled_plays(match.record())]
    own = [play for play in plays if play.seat == seat]
    digs = sum(move == Dig(seat) for match in matches for move in match.record().moves)
    return (
        f"{fmean(play.claim.count for play in own):.1f} cards, "
        f"lies {fmean(play.lie for play in own):.0%}, "
        f"doubts {fmean(seat in play.doubters for play in plays if play.seat != seat):.0%}, "
        f"digs {digs / len(matches):.1f}"
    )


def tables(args):
    shares, trophies = [], Counter()
    for table, rung in enumerate(CLIMB):
        runs = [arriving_at(table, subseed(args.seed, table, n)) for n in range(args.games)]
        matches = [play_table(ladder) for ladder in runs]
        views = [match.public_view() for match in matches]
        shares.append(fmean(PERSON in view.outcome.winners for view in views))
        out = fmean(0 in view.hand_sizes for view in views)
        for ladder, match in zip(runs, matches, strict=True):
            trophies.update(won_in(showing_of(match.record(), ladder.setup.players, PERSON)))
        print(
            f"{rung.title}: wins {shares[-1]:.1%} of {args.games}, {out:.1%} end by going out, "
            f"median {median(view.plays for view in views):g} plays; "
            f"{rung.rivals[0].name}: {habits_of(1, matches)}",
            flush=True,
        )
        yield out >= 0.85
    games = args.games * len(CLIMB)
    print(", ".join(f"{each.title} {trophies[key] / games:.1%}" for key, each in TROPHIES.items()))
    yield all(later <= earlier for earlier, later in pairwise(shares))
    yield abs(shares[0] - 0.7) <= 0.06 and abs(shares[-1] - 0.3) <= 0.06


PARTS = {part.__name__: part for part in (tables,)}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parser.add_argument("--games", type=int, default=500, help="for each figure with no window")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.parts) - PARTS.keys():
        parser.error(f"no part is called {unknown.pop()!r}")
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    met = [aim for part in args.parts or PARTS for aim in PARTS[part](args)]
    print(f"{sum(met)} of {len(met)} aims met")
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
