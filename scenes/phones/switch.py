"""Turning phones on and off."""

from __future__ import annotations

from contextlib import suppress

from game.phones.addresses import Address, parse_address
from game.phones.service import Service, home_network
from game.phones.transport import PhonesError
from scenes.app.services import Services
from scenes.phones.art import page_art
from scenes.phones.bridge import Bridge


def turn_on(services: Services, wanted: Address | None = None, as_before: bool = False) -> str:
    """Returns the line that says why not, which the big screen shows too; empty if they are on.

    ``wanted`` holds until the game is quit. ``as_before`` is for a saved game, whose phones look
    for the game where it last was.
    """
    if services.phones:
        return ""
    network, last = services.network or home_network(page_art), None
    wanted = services.asked_address = wanted or services.asked_address
    with suppress(ValueError):
        last = parse_address(services.settings.phone_address)
    try:
        if last and not wanted:
            if as_before and (services.settings.phone_address_asked or not last.is_at_home):
                wanted = last
            elif not (as_before or last.host in network.hosts()):
                last = None
        services.phones = Bridge(services, Service(network, wanted, last))
    except PhonesError as error:
        services.notify(words := f"Phones are off. {error}")
        return words
    return ""


def turn_off(services: Services) -> None:
    if services.phones:
        services.phones.service.close()
        services.phones = None
