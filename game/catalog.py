"""The one register of games. Menus, the command line and the arena list what is here."""

from __future__ import annotations

from game.games import doubt, treasure
from game.games.definition import Definition
from game.games.lesson import Lesson
from game.rules.spec import GameOptions, Spec

GAMES: dict[str, Definition] = {
    definition.spec.key: definition for definition in (doubt.DEFINITION, treasure.DEFINITION)
}
DEFAULT_GAME = next(iter(GAMES))


def specs() -> list[Spec]:
    return [definition.spec for definition in GAMES.values()]


def options_for(game: str) -> GameOptions:
    """A game by its traditional rules."""
    if game not in GAMES:
        raise ValueError(f"no game is called {game!r}")
    return GameOptions(GAMES[game].spec)


def lesson_for(options: GameOptions) -> Lesson | None:
    """The one for these rules' preset, or else the game's first."""
    lessons = GAMES[options.game].lessons
    suited = [lesson for lesson in lessons if lesson.preset is options.preset]
    return next(iter(suited or lessons), None)


def register(definition: Definition) -> None:
    key = definition.spec.key
    if not (key.isidentifier() and key.islower()):
        raise ValueError(f"a game's key is one lower-case word, not {key!r}")
    if key in GAMES:
        raise ValueError(f"a game is already called {key!r}")
    GAMES[key] = definition
