"""How often each recipe beats the bots: ``python -m tests.benchmarks.recipes [--games N]``.

Under Blitz and Bluff a recipe sits as a prompt person, with faces on, at four sizes of table.
Elsewhere it sits as a bot, with faces off.
"""

import argparse
import time

from game.arena.figures import wilson_interval
from game.catalog import GAMES
from game.rules.spec import Game, Preset
from tests.league import doubt_recipes, treasure_recipes, unseen_doubt, unseen_treasure
from tests.league.contest import game_of, series, share, sits_as_a_person
from tests.league.unseen_people import PEOPLE

RECIPES = {
    Game.TREASURE: treasure_recipes.KNOWN | treasure_recipes.DIGGERS | unseen_treasure.TREASURE,
    Game.DOUBT: doubt_recipes.KNOWN | unseen_doubt.DOUBT,
}
WITH_FACES = doubt_recipes.WATCHERS | PEOPLE
SIZES = (3, 4, 6, 8)
# In times par.
BOUNDS = {
    Game.TREASURE: {"regular": 1.3, "sharp": 1.1},
    Game.DOUBT: {"regular": 1.6, "sharp": 1.2},
}
AS_A_PERSON = {"regular": 1.8, "sharp": 1.2}


def rows_of(game: Game, preset: Preset):
    recipes, sizes, bounds = RECIPES[game], [GAMES[game].spec.usual_seats], BOUNDS[game]
    if sits_as_a_person(preset):
        recipes, sizes, bounds = WITH_FACES | recipes, SIZES, AS_A_PERSON
    for level, bound in bounds.items():
        for seats in sizes:
            for name, recipe in recipes.items():
                yield (game, preset, level, str(seats), name), recipe, bound


def measure(words, recipe, bound, games, seed):
    game, preset, level, size, name = words
    started, seats = time.process_time(), int(size)
    table = series(game, preset, recipe, level, games, seed, seats=seats)
    wins = sum(share(game_of(table, number)) for number in range(games))
    (low, high), rate = wilson_interval(wins, games), wins / games
    return (
        f"{game:9}{preset:8}{level:8}{size:2}{name:16}{rate:6.1%} ({low:.1%} to {high:.1%}) of "
        f"{games}: {rate * seats:.2f} times par, {'within' if rate * seats <= bound else 'ABOVE'} "
        f"{bound}; {time.process_time() - started:.0f} s"
    )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="*", metavar="WORD", help="a game, preset, level or table size to keep to"
    )
    parser.add_argument("--recipe", action="append", help="keep to this one; may be repeated")
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=7)
    args = parser.parse_args()
    rows = [
        (words, *rest)
        for game in RECIPES
        for preset in GAMES[game].spec.presets
        for words, *rest in rows_of(game, preset)
        if set(args.only) <= set(words) and words[-1] in (args.recipe or words)
    ]
    if not rows:
        parser.error("no row fits")
    for row in rows:
        print(measure(*row, args.games, args.seed), flush=True)


if __name__ == "__main__":
    main()
