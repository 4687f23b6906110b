"""How each game looks. One that is not listed is played in the lounge, in plain words."""

from __future__ import annotations

from dataclasses import replace

from game.modes.arcade.tables import Rung
from game.settings import Shout
from game.words import _
from scenes.games import doubt, treasure
from scenes.table.presentation import Presentation
from sprites.rooms.room import Room

PRESENTATIONS = [doubt.PRESENTATION, treasure.PRESENTATION]
_PLAIN = replace(
    doubt.PRESENTATION,
    game="",
    goal=_("Lie if you must, and doubt if you dare."),
    mascot="coop",
    pitch="",
    rules=None,
    twist=None,
)


def presentation_of(game: str, shout: Shout = Shout.DOUBT) -> Presentation:
    usual = next((each for each in PRESENTATIONS if each.game == game), _PLAIN)
    if shout is Shout.DOUBT or not usual.takes_shout:
        return usual
    cry = shout.label.upper()
    return replace(usual, button=cry, call=cry, cry=cry)


def room_of(rung: Rung) -> Room:
    return Room(rung.room) if rung.room else presentation_of(rung.options.game).room
