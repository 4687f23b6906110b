"""What the modes and the arena need of a game besides its rules."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from game.bots.bot import Bot
from game.bots.cast import PlayStyle
from game.bots.skill import Skill
from game.games.lesson import Lesson
from game.rules.spec import GameOptions, Spec


@dataclass(frozen=True)
class Definition:
    """``rival`` takes the options, a seat, a seed, a skill and a style.

    ``arena_seats`` is the arena's ``--seats`` when that is left out.
    ``usual_plays`` is the median length of a game, from its options, its seats and the share of
    them that are bots. ``seconds_settling`` is a play's average share of reveals and what follows.
    """

    spec: Spec
    rival: Callable[[GameOptions, int, int, Skill, PlayStyle], Bot]
    arena_seats: str
    lessons: tuple[Lesson, ...] = ()
    usual_plays: Callable[[GameOptions, int, float], float] = lambda options, seats, bots: 30
    seconds_settling: float = 1.5
