"""Whether the Show's points are fair: ``python -m tests.benchmarks.shows``.

Modelled friends play whole Shows with drawn holds, as in ``fairness``. Those in the audience vote
on four plays in five: a lie if they saw a tell, or else the truth. The exit status is 1 if a figure
misses its aim.
"""

import argparse
import statistics
import sys
from dataclasses import replace

from game.chance import stream, subseed
from game.modes.party import first_table
from game.modes.show.acts import FULL
from game.modes.show.show import new_show
from game.people.characters import CHARACTERS
from game.review.recap import settled_plays
from game.rules.spec import Game
from game.table.seating import Player
from tests.benchmarks.fairness import played_quickly
from tests.support.friends import (
    ALWAYS_DOUBTS,
    ALWAYS_SHEDS_FOUR,
    LIES_ON_SMALL_PILES,
    NEVER_CHOOSES_TO_LIE,
    NEVER_DOUBTS,
    USUAL,
)

_RECIPES = {
    "always doubts": ALWAYS_DOUBTS,
    "never doubts": NEVER_DOUBTS,
    "always sheds four": ALWAYS_SHEDS_FOUR,
}


def show_for(people, seed, games=FULL):
    """They are called 0, 1 and so on, and come in any order."""
    cast = [Player(CHARACTERS[n % 8], nickname=str(n), phone=f"{n:032}") for n in range(people)]
    order = stream(seed, "arrivals").sample(cast, people)
    return new_show(replace(first_table(Game.DOUBT), waiting=tuple(order)), games, seed)


def after_a_game(show, habits):
    """``habits`` are by name, and the usual for anyone left out."""
    rng = stream(show.game_seed, "holds")
    by_seat = [habits.get(player.name, USUAL) for player in show.setup.players]
    record, board = played_quickly(show.deal(), by_seat, show.game_seed, rng).record(), show.board
    for play in settled_plays(record) if show.setup.waiting else ():
        for voter in show.setup.waiting:
            if rng.random() < 0.8:
                board = board.with_vote(voter, play.number, play.showed_tell)
    return replace(show, board=board).after(record)


def boards(people, habits, args):
    """Each Show's board before its final, and after."""
    for number in range(args.shows):
        show = show_for(people, subseed(args.seed, people, number), args.games)
        while not show.finished:
            before, show = show.board, after_a_game(show, habits)
        yield before, show.board


def leaders(board):
    return [place.entry.player.name for place in board.places if place.number == 1]


def share(name, board):
    return (name in leaders(board)) / len(leaders(board))


def points(name, board):
    return next(entry.points for entry in board.entries if entry.player.name == name)


def figures(people, args):
    """Yields each figure in words, and whether it meets its aim."""
    played = list(boards(people, {"0": LIES_ON_SMALL_PILES, "1": NEVER_CHOOSES_TO_LIE}, args))
    held = statistics.fmean(
        statistics.fmean(share(name, last) for name in leaders(before)) for before, last in played
    )
    yield f"the leader before the final wins {held:.1%}", 0.5 <= held <= 0.75
    liar, honest = (statistics.fmean(points(name, last) for _, last in played) for name in "01")
    yield f"lying on small piles scores {liar:.0f}, and never {honest:.0f}", liar >= honest
    fewest = min(len(entry.games) for _, last in played for entry in last.entries)
    yield f"everyone plays at least {fewest}", fewest >= 2 or args.games < FULL
    for name, habits in _RECIPES.items():
        lasts = [last for _, last in boards(people, {"0": habits}, args)]
        wins = people * statistics.fmean(share("0", last) for last in lasts)
        mean = statistics.fmean(entry.points for last in lasts for entry in last.entries)
        score = statistics.fmean(points("0", last) for last in lasts) / mean
        yield f"{name}: wins {wins:.2f} and scores {score:.2f} of par", max(wins, score) <= 1


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--people", type=int, action="append")
    parser.add_argument("--shows", type=int, default=1000)
    parser.add_argument("--games", type=int, default=FULL)
    parser.add_argument("--seed", type=int, default=2027, help="tuning used 1")
    args, misses = parser.parse_args(), 0
    for people in args.people or (4, 6, 12):
        for words, is_met in figures(people, args):
            print(f"{people} people: {words}", "" if is_met else "MISSED", flush=True)
            misses += not is_met
    return int(misses > 0)


if __name__ == "__main__":
    sys.exit(main())
