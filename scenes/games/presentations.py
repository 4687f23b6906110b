"""How each game looks. One that is not listed is played in the lounge, in plain words."""

from __future__ import annotations

from game.modes.arcade.tables import Rung
from scenes.games import doubt, treasure
from scenes.table.presentation import Presentation
from sprites.rooms.room import Room

PRESENTATIONS = [doubt.PRESENTATION, treasure.PRESENTATION]
_PLAIN = Presentation(
    "",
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


def presentation_of(game: str) -> Presentation:
    return next((each for each in PRESENTATIONS if each.game == game), _PLAIN)


def room_of(rung: Rung) -> Room:
    return Room(rung.room) if rung.room else presentation_of(rung.options.game).room
