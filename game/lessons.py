"""The lessons by game. Each is written with its game, in ``game.games``."""

from __future__ import annotations

from game.catalog import GAMES
from game.games.doubt import doubt_lesson
from game.games.lesson import PUPIL, Beat, Lesson, Press
from game.games.treasure import treasure_lesson
from game.rules.spec import by_game

__all__ = ["LESSONS", "PUPIL", "Beat", "Lesson", "Press", "doubt_lesson", "treasure_lesson"]

LESSONS = by_game(GAMES, lambda definition: definition.lesson)
