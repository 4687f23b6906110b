"""The venue of each game. A game that registers none is played in the lounge, in plain words."""

from __future__ import annotations

from game.arcade.tables import Rung
from game.rules.options import SPECS
from game.rules.spec import by_game, refresh_game
from scenes.games import doubt, treasure
from scenes.games.venue import Venue
from sprites.room import Room

_REGISTERED: dict[str, Venue] = {module.KEY: module.VENUE for module in (doubt, treasure)}
_PLAIN = Venue(
    doubt.VENUE.room,
    doubt.VENUE.tune,
    doubt.VENUE.tense_tune,
    goal="Lie if you must, and doubt if you dare.",
    button="DOUBT",
    call="DOUBT",
    cry="I DOUBT IT!",
    called="doubted",
    lie_stamp="LIAR!",
    cards_matter=False,
)

VENUES = by_game(SPECS, lambda spec: _REGISTERED.get(spec.key, _PLAIN))


def room_of(rung: Rung) -> Room:
    return Room(rung.room) if rung.room else VENUES[rung.options.game].room


def register(key: str, venue: Venue) -> None:
    _REGISTERED[key] = venue
    refresh_game(key)
