"""How often each recipe beats the bots: ``python -m tests.benchmarks.recipes [--games N]``."""

import argparse
import time

from game.arena.figures import wilson_interval
from game.catalog import GAMES
from game.rules.spec import Game
from tests.league import doubt_recipes, treasure_recipes, unseen_doubt, unseen_treasure
from tests.league.contest import series, share

RECIPES = {
    Game.TREASURE: treasure_recipes.KNOWN | treasure_recipes.DIGGERS | unseen_treasure.TREASURE,
    Game.DOUBT: doubt_recipes.KNOWN | unseen_doubt.DOUBT,
}
BOUNDS = {
    Game.TREASURE: {"regular": 0.65, "sharp": 0.55},
    Game.DOUBT: {"regular": 0.40, "sharp": 0.30},
}


def measure(game, preset, level, name, games, seed):
    started = time.process_time()
    wins = sum(map(share, series(game, preset, RECIPES[game][name], level, games, seed)))
    (low, high), bound = wilson_interval(wins, games), BOUNDS[game][level]
    return (
        f"{game:9}{preset:8}{level:8}{name:16}{wins / games:6.1%} ({low:.1%} to {high:.1%}) "
        f"of {games}, {'within' if wins / games <= bound else 'ABOVE'} {bound:.0%}; "
        f"{time.process_time() - started:.0f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="*", metavar="WORD", help="a game, preset, level or recipe to keep to"
    )
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()
    rows = [
        (game, preset, level, name)
        for game, recipes in RECIPES.items()
        for preset in GAMES[game].spec.presets
        for level in BOUNDS[game]
        for name in recipes
        if set(args.only) <= {game, preset, level, name}
    ]
    if not rows:
        parser.error(f"no row has all of {args.only}")
    for row in rows:
        print(measure(*row, args.games, args.seed), flush=True)


if __name__ == "__main__":
    main()
