"""A table's own rival: an ordinary bot, with a knack for that table's twist."""

from __future__ import annotations

from dataclasses import dataclass, replace

from game.bots.bot import Bot, Level
from game.bots.cast import STYLES
from game.bots.skill import SKILLS
from game.catalog import GAMES
from game.rules.options import Options


@dataclass(frozen=True, slots=True)
class Knack:
    """``lying`` and ``doubting`` take the place of the character's own leanings."""

    lying: float = 0.0
    doubting: float = 0.0


def rival_with(
    knack: Knack, options: Options, seat: int, seed: int, level: Level, character: str
) -> Bot:
    style = replace(STYLES[character], lying=knack.lying, doubting=knack.doubting)
    return GAMES[options.game].rival(options, seat, seed, SKILLS[level], style)
