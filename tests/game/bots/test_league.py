"""Recipes that once beat the bots nearly every time. The benchmark has the close figures."""

import pytest

from game.rules.events import Doubted
from game.rules.spec import Game, Preset
from tests.league import doubt_recipes, treasure_recipes
from tests.league.contest import game_of, series, share


@pytest.mark.parametrize(
    ("game", "preset", "recipe", "level", "games", "most"),
    [
        (Game.DOUBT, Preset.CLASSIC, doubt_recipes.KNOWN["hoard and dump"], "regular", 8, 3),
        (Game.TREASURE, Preset.HOUSE, treasure_recipes.KNOWN["digging wall"], "sharp", 12, 3),
        (Game.TREASURE, Preset.CLASSIC, treasure_recipes.KNOWN["wall"], "regular", 30, 20),
        (Game.TREASURE, Preset.CLASSIC, treasure_recipes.KNOWN["calling wall"], "sharp", 30, 19),
    ],
)
def test_a_recipe_no_longer_beats_the_bots(game, preset, recipe, level, games, most):
    assert sum(map(share, series(game, preset, recipe, level, games, seed=1))) <= most


@pytest.mark.parametrize("preset", [Preset.BLITZ, Preset.BLUFF])
def test_a_prompt_person_ties_with_the_bots_and_seldom_beats_sharp(preset):
    table = series(Game.DOUBT, preset, doubt_recipes.Gambler, "sharp", 12, seed=1)
    matches = [game_of(table, number) for number in range(12)]
    assert sum(map(share, matches)) <= 4
    doubts = [event for match in matches for event in match.events() if isinstance(event, Doubted)]
    assert any(0 in doubt.beaten for doubt in doubts)
