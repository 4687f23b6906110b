"""The library's way to choose a game by its key. It alone here knows the catalog."""

from __future__ import annotations

from game.catalog import DEFAULT_GAME, options_for
from game.rules.spec import GameOptions, Value


def Options(game: str = DEFAULT_GAME, **rules: Value) -> GameOptions:
    """Raises ``ValueError`` for an unknown game or option, or an illegal value."""
    return options_for(game).with_rules(**rules)
