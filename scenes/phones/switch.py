"""Turning phones on and off."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from game.modes.party import Party
from game.phones.addresses import Address, parse_address
from game.phones.service import Service, home_network
from game.phones.transport import PhonesError
from game.storage.save_file import Save
from game.words import _, joined
from scenes.app.services import Services
from scenes.phones.art import page_art
from scenes.phones.bridge import Bridge


def turn_on(
    services: Services,
    wanted: Address | None = None,
    as_before: bool = False,
    saves: Iterable[Save] = (),
) -> str:
    """Returns the line that says why not, which the big screen shows too; empty if they are on.

    ``wanted`` holds until the game is quit. ``as_before`` is for going on with a saved game, whose
    phones look for the game where it last was. So do those of ``saves``, which may yet be chosen.
    """
    if services.phones:
        return ""
    network, last = services.network or home_network(page_art), None
    wanted = services.asked_address = wanted or services.asked_address
    with suppress(ValueError):
        last = parse_address(services.settings.phone_address)
    if as_before and last and (services.settings.phone_address_asked or not last.is_at_home):
        wanted = wanted or last
    awaited = as_before or any(map(_has_phones, saves))
    try:
        services.phones = Bridge(services, Service(network, wanted, last, awaited))
    except PhonesError as error:
        services.notify(words := joined(" ", [_("Phones are off."), error.words]))
        return words
    return ""


def _has_phones(save: Save) -> bool:
    party = save.progress
    return isinstance(party, Party) and party.has_phones


def turn_off(services: Services) -> None:
    if services.phones:
        services.phones.service.close()
        services.phones = None
