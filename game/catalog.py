"""Every game that can be played. Menus, the command line and the arena list what is here."""

from __future__ import annotations

from game.games import doubt, treasure
from game.games.definition import Definition
from game.rules.options import SPECS
from game.rules.spec import refresh_game

GAMES: dict[str, Definition] = {
    definition.spec.key: definition for definition in (doubt.DEFINITION, treasure.DEFINITION)
}


def register(definition: Definition) -> None:
    key = definition.spec.key
    if not (key.isidentifier() and key.islower()):
        raise ValueError(f"a game's key is one lower-case word, not {key!r}")
    if key in GAMES:
        raise ValueError(f"a game is already called {key!r}")
    GAMES[key], SPECS[key] = definition, definition.spec
    refresh_game(key)


def unregister(key: str) -> None:
    del GAMES[key], SPECS[key]
    refresh_game(key)
