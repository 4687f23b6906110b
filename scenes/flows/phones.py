"""Turning phones on, and the screens that they add to a party. Little is imported until then."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, cast

from game.people.handover import Players
from game.phones.transport import PhonesError
from game.table.seating import TableSetup
from scenes.app.services import Services
from scenes.input.buttons import Device
from scenes.input.seats import phone_device
from scenes.lobby.seats_page import LobbyScene, Seated
from scenes.manager import Flow, show
from scenes.menus.question import QuestionScene
from scenes.seating.handover_question import HandoverScene, Wish
from scenes.table.session import Session
from scenes.table.table_scene import TableScene

if TYPE_CHECKING:
    from game.phones.addresses import Address
    from scenes.flows.remote import Remote
    from scenes.phones.phone_seats import PhoneSeats

_EXPLANATION = (
    "Guests scan a code, and their phone becomes their hand. The game will listen on {}. "
    "If a firewall asks, allow it."
)


def _remote(services: Services) -> Remote | None:
    return cast("Remote | None", services.phones)


def turn_on(services: Services, wanted: Address | None = None, as_before: bool = False) -> str:
    """Returns the line that says why not, which the big screen shows too; empty if they are on.

    ``wanted`` holds until the game is quit. ``as_before`` is for a saved game, whose phones look
    for the game where it last was.
    """
    from game.phones.addresses import parse_address
    from game.phones.service import Service, home_network
    from scenes.flows.remote import Remote
    from scenes.phones.art import page_art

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
        services.phones = Remote(services, Service(network, wanted, last))
    except PhonesError as error:
        services.notify(words := f"Phones are off. {error}")
        return words
    return ""


def turn_off(services: Services) -> None:
    if services.phones:
        services.phones.service.close()
        services.phones = None


def has_guests(services: Services) -> bool:
    guests = services.phones.service.hub.guests.values() if services.phones else ()
    return any(guest.joined and not guest.is_missing for guest in guests)


def show_lobby(lobby: LobbyScene) -> Flow[Seated | None]:
    services = lobby.services
    while (seated := (yield from show(lobby))) is None and lobby.asks_for_phones:
        lobby.asks_for_phones = False
        if services.phones:
            yield from show_guests(services)
        else:
            yield from _offer_phones(lobby)
    return seated


def _offer_phones(lobby: LobbyScene) -> Flow[None]:
    answers = {
        "ADD PHONES": "Those on pads and keys keep their seats.",
        "PHONES ONLY": "Pads and keys give up their seats, and the first phone runs the party.",
        "NOT NOW": "Nothing listens until you turn phones on.",
    }
    words = _EXPLANATION.format(lobby.services.asked_address or "your home network")
    answer = yield from show(QuestionScene(lobby.services, "PHONES", words, answers, "coop"))
    if answer in (0, 1) and not turn_on(lobby.services):
        for chair in lobby.guests.people:
            chair.ready = False
            if answer == 1:
                lobby.guests.leave(chair)


def show_guests(services: Services) -> Flow[None]:
    from scenes.phones.guests_page import GuestsScene

    if remote := _remote(services):
        scene = GuestsScene(services, remote, remote.phone_seats)
        while (
            not (turns_off := (yield from show(scene)))
            and remote.phone_seats
            and remote.phone_seats.wish
        ):
            yield from _ask_the_table(remote.phone_seats, remote.phone_seats.wish)
        if turns_off:
            turn_off(services)


def _ask_the_table(
    phone_seats: PhoneSeats, wish: Wish, over: TableScene | None = None
) -> Flow[None]:
    question = HandoverScene(phone_seats.session.services, phone_seats.finder, wish)
    phone_seats.settle(wish, (yield from show(question, over)))


def phones_of(services: Services, setup: TableSetup) -> dict[int, Device]:
    """The seats that phones had in a saved game. Going on with it turns phones on for them."""
    theirs = [player for player in setup.everyone if player.phone]
    if not theirs or turn_on(services, as_before=True) or services.phones is None:
        return {}
    from scenes.phones.phone_seats import welcome

    hub = services.phones.service.hub
    for player in theirs:
        welcome(hub, player)
    return {s: phone_device(each.phone) for s, each in enumerate(setup.players) if each.on_phone}


@contextmanager
def phones_at(session: Session, reseat: Callable[[Players], None] | None) -> Iterator[None]:
    """For as long as a game is on."""
    remote = _remote(session.services)
    if remote is None:
        yield
        return
    from scenes.phones.phone_seats import PhoneSeats

    phone_seats = remote.phone_seats = PhoneSeats(
        remote.service.hub, session, reseat, f"game {remote.moment}"
    )
    try:
        yield
    finally:
        if remote.phone_seats is phone_seats:
            remote.phone_seats = None


def wait_for_phones(scene: TableScene) -> Flow[bool]:
    """Returns True if the table stopped for phones, and can now go on."""
    remote = _remote(scene.services)
    phone_seats = remote and remote.phone_seats
    if not (remote and phone_seats and phone_seats.holds_up_play):
        return False
    from scenes.phones.missing import MissingScene

    while phone_seats.holds_up_play:
        if phone_seats.wish:
            yield from _ask_the_table(phone_seats, phone_seats.wish, scene)
        elif not (yield from show(MissingScene(phone_seats, remote), over=scene)):
            return False
    return True
