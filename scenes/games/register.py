"""The venue of each game. A game that registers none is played in the lounge, in plain words."""

from __future__ import annotations

from game.modes.arcade.tables import Rung
from game.rules.options import SPECS
from game.rules.spec import by_game, refresh_game
from scenes.games import doubt, treasure
from scenes.games.presentation import Presentation
from sprites.rooms.room import Room

_REGISTERED: dict[str, Presentation] = {
    module.KEY: module.PRESENTATION for module in (doubt, treasure)
}
_PLAIN = Presentation(
    doubt.PRESENTATION.room,
    doubt.PRESENTATION.tune,
    doubt.PRESENTATION.tense_tune,
    goal="Lie if you must, and doubt if you dare.",
    button="DOUBT",
    call="DOUBT",
    cry="I DOUBT IT!",
    called="doubted",
    lie_stamp="LIAR!",
    cards_matter=False,
)

PRESENTATIONS = by_game(SPECS, lambda spec: _REGISTERED.get(spec.key, _PLAIN))


def room_of(rung: Rung) -> Room:
    return Room(rung.room) if rung.room else PRESENTATIONS[rung.options.game].room


def register(key: str, presentation: Presentation) -> None:
    _REGISTERED[key] = presentation
    refresh_game(key)
