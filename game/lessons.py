"""The lessons by game. Each is written with its game, in ``game.games``."""

from __future__ import annotations

from game.catalog import GAMES
from game.rules.spec import by_game

LESSONS = by_game(GAMES, lambda definition: definition.lesson)
