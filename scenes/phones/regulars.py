"""A guest's help goes with their name, whether or not they have a seat."""

from __future__ import annotations

from game.people.regulars import regular_called, remembering
from game.phones.guests import Guests
from scenes.app.services import Services
from scenes.ui.choices import change_settings


def keep_help_with_names(services: Services, guests: Guests) -> None:
    """Call it after the lobby has had its say, since a namesake must not pass for the regular."""
    for guest in guests.joined:
        if guest.name != guest.recalled:
            guest.recall(regular_called(guest.name, services.settings.regulars))
        if guest.has_new_help and guest.ready and guest.name and guest.character:
            guest.has_new_help = False
            regulars = remembering(services.settings.regulars, [guest.player])
            change_settings(services, regulars=regulars)
