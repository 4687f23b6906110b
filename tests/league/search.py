"""Looks for a recipe that beats a level: ``python -m tests.league.search GAME PRESET LEVEL``.

A pool of recipes evolves, and its winners get most of the games. The best rates are flattered by
being picked as the best, so measure a find afresh.
"""

import argparse
from itertools import count
from random import Random

from game.bots.bot import Level
from game.catalog import GAMES
from game.rules.spec import Game, Preset
from tests.league import doubt_recipes, treasure_recipes
from tests.league.contest import game_of, series, share
from tests.league.pool import Pool

RECIPES = {Game.DOUBT: doubt_recipes, Game.TREASURE: treasure_recipes}
POOL, ROUND, ENOUGH = 20, 40, 16  # recipes, draws between changes, and games to be listed


def search(game, preset, level, games, seed):
    recipes, seats, numbers = RECIPES[game], 2 if game is Game.TREASURE else 4, count()
    pool = Pool(list(recipes.KNOWN.values()), recipes.CHOICES, POOL, 1 / seats, Random(seed))
    for draw in range(games // seats):
        [recipe] = pool.draw(1)
        table = series(game, preset, recipe, level, games, seed)
        # One game from each place at the table.
        pool.score(recipe, sum(share(game_of(table, next(numbers))) for _ in range(seats)), seats)
        if draw % ROUND == ROUND - 1:
            pool.evolve()
    return pool


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", type=Game, choices=list(RECIPES))
    parser.add_argument("preset", type=Preset, choices=list(Preset))
    parser.add_argument("level", type=Level, choices=list(Level))
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if args.preset not in GAMES[args.game].spec.presets:
        parser.error(f"{args.game} has no preset called {args.preset}")
    pool = search(args.game, args.preset, args.level, args.games, args.seed)
    for recipe in [each for each in pool.best() if pool.games(each) >= ENOUGH][:5]:
        print(f"{pool.rate(recipe):4.0%} of {pool.games(recipe):3.0f}  {recipe}")


if __name__ == "__main__":
    main()
