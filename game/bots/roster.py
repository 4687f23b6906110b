"""Makes the bot for a seat."""

from __future__ import annotations

from game.bots.bot import Bot, Level
from game.bots.yardsticks import Certain, Planner
from game.rules.options import Game, Options


def make_bot(
    options: Options, seat: int, seed: int, level: Level, character: str | None = None
) -> Bot:
    """A bot that has seen nothing yet. Without a character it plays in no particular style."""
    return (Planner if options.game is Game.DOUBT else Certain)(options, seat, seed)
