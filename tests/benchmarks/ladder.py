"""How hard and how long the old ladder is: ``python -m tests.benchmarks.ladder``.

A bot of each level takes the person's seat, with face holds on.
"""

import argparse
from statistics import mean

from game.bots.bot import Level
from game.bots.roster import make_bot
from game.match import Match
from game.modes.arcade.run import LIVES, PERSON, ArcadeRun
from game.modes.arcade.tables import EDITIONS, FIRST_EDITION
from game.review.recap import settled_plays
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.seating import Player

# Assumed, not timed.
TABLES = EDITIONS[FIRST_EDITION]
PLAY_SECONDS = 7
PERSON_SECONDS = 4
REVEAL_SECONDS = 4


def play_table(ladder, level):
    setup, seed = ladder.setup, ladder.game_seed
    bots = [make_bot(setup.options, PERSON, seed, level)]
    for seat, rival in enumerate(setup.players[1:], 1):
        bots.append(make_bot(setup.options, seat, seed, rival.level, rival.character))
    match = Match(ladder.deal())
    Director(match, bots, Pacing(), seed).run_to_end()
    return match


def minutes(match):
    seconds = sum(
        PLAY_SECONDS + PERSON_SECONDS * (play.seat == PERSON) + REVEAL_SECONDS * bool(play.doubters)
        for play in settled_plays(match.record())
    )
    return seconds / 60


def measure_table(table, level, seeds):
    """The share of games won, and their mean length."""
    matches = [
        play_table(ArcadeRun(Player("coop"), seed, table, edition=FIRST_EDITION), level)
        for seed in seeds
    ]
    return mean(PERSON in match.outcome.winners for match in matches), mean(map(minutes, matches))


def reckon_run(tables, lives=LIVES):
    """From each table's figures: the chance of clearing, and a cleared run's mean length."""
    if not lives:
        return 0, 0
    if not tables:
        return 1, 0
    wins, length = tables[0]
    after_win, after_loss = reckon_run(tables[1:], lives), reckon_run(tables, lives - 1)
    by_win, by_loss = wins * after_win[0], (1 - wins) * after_loss[0]
    chance = by_win + by_loss
    return chance, length + (by_win * after_win[1] + by_loss * after_loss[1]) / (chance or 1)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=300, help="games for each figure")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    seeds = range(args.seed * args.games, (args.seed + 1) * args.games)
    columns = [[measure_table(table, lv, seeds) for table in range(len(TABLES))] for lv in Level]
    rows = [*zip(*columns, strict=True), [reckon_run(column) for column in columns]]
    print(f"{args.games} games a figure: share won, and minutes.")
    print(" " * 20 + "".join(f"{level:>14}" for level in Level))
    for title, row in zip([*(rung.title for rung in TABLES), "Cleared run"], rows, strict=True):
        print(f"{title:20}" + "".join(f"{wins:8.0%}{length:6.1f}" for wins, length in row))


if __name__ == "__main__":
    main()
