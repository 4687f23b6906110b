"""Treasure, defined: its spec, its rival and its guided hand."""

from __future__ import annotations

from game.bots.treasure.rival import TreasureRival
from game.games.definition import Definition
from game.games.treasure_lessons import LESSONS
from game.rules.spec import GameOptions
from game.rules.treasure import MAY_DIG, TREASURE


def _usual_plays(options: GameOptions, seats: int, bots: float) -> float:
    """Medians for a modelled friend. A bot runs out of cards much sooner than another friend."""
    if not bots:
        return 24
    return 18 if MAY_DIG.of(options) else 10


DEFINITION = Definition(
    TREASURE,
    TreasureRival,
    "sharp,regular",
    LESSONS,
    usual_plays=_usual_plays,
    seconds_settling=5.0,
)
