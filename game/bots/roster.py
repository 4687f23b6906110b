"""Makes the bot for a seat."""

from __future__ import annotations

from game.bots.bot import Bot, Level
from game.bots.cast import PLAIN, STYLES
from game.bots.skill import SKILLS
from game.catalog import GAMES
from game.rules.spec import GameOptions


def make_bot(
    options: GameOptions, seat: int, seed: int, level: Level, character: str | None = None
) -> Bot:
    """A bot that has seen nothing yet. Without a character it plays in no particular style."""
    style = PLAIN if character is None else STYLES[character]
    return GAMES[options.game].rival(options, seat, seed, SKILLS[level], style)
