"""What the modes and the arena need of a game besides its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.bot import Bot
from game.bots.cast import Style
from game.bots.skill import Skill
from game.games.lesson import Lesson
from game.rules.options import Options
from game.rules.spec import Spec


@dataclass(frozen=True)
class Definition:
    """``rival`` takes the options, a seat, a seed, a skill and a style.

    ``arena_seats`` is the arena's ``--seats`` when that is left out.
    """

    spec: Spec
    rival: Callable[[Options, int, int, Skill, Style], Bot]
    arena_seats: str
    lesson: Callable[[], Lesson] | None = None
