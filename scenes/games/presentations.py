"""How each game looks. One that is not listed is played in the lounge, in plain words."""

from __future__ import annotations

from dataclasses import replace

from game.modes.arcade.tables import Rung
from game.rules.spec import GameOptions
from game.table.seating import Holds
from scenes.app.services import Services
from scenes.games import doubt, treasure
from scenes.table.narration import rules_in_force
from scenes.table.presentation import Presentation
from sprites.rooms.room import Room

PRESENTATIONS = [doubt.PRESENTATION, treasure.PRESENTATION]
_PLAIN = replace(
    doubt.PRESENTATION,
    game="",
    goal="Lie if you must, and doubt if you dare.",
    mascot="coop",
    pitch="",
    rules=None,
    twist=None,
)


def presentation_of(game: str) -> Presentation:
    return next((each for each in PRESENTATIONS if each.game == game), _PLAIN)


def room_of(rung: Rung) -> Room:
    return Room(rung.room) if rung.room else presentation_of(rung.options.game).room


def rules_card(services: Services, options: GameOptions) -> list[str]:
    """For a game that has yet to be dealt: a title, and then sentences."""
    holds = services.settings.holds is not Holds.OFF
    title = f"{options.spec.title}: {options.rules_title}"
    return [title, *rules_in_force(presentation_of(options.game), options, holds)]
