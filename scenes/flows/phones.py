"""The screens that phones add to a party."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from typing import cast

from game.table.seating import TableSetup
from scenes.app.services import Services
from scenes.input.buttons import Device
from scenes.input.seats import phone_device
from scenes.lobby.phone_corner import phone_guests
from scenes.lobby.seats_page import LobbyScene, Seated
from scenes.manager import Flow, show
from scenes.menus.question import QuestionScene
from scenes.phones.bridge import Bridge
from scenes.phones.guests_page import GuestsScene
from scenes.phones.missing import MissingScene
from scenes.phones.phone_seats import PhoneSeats, Reseat
from scenes.phones.switch import turn_off, turn_on
from scenes.seating.handover_question import HandoverScene, Wish
from scenes.table.session import Session
from scenes.table.table_scene import TableScene

_EXPLANATION = (
    "Guests scan a code, and their phone becomes their hand. The game will listen on {}. "
    "If a firewall asks, allow it."
)
_ANSWERS = {
    "add": ("ADD PHONES", "Those on pads and keys keep their seats."),
    "only": (
        "PHONES ONLY",
        "Pads and keys give up their seats, and the first phone runs the party.",
    ),
    "no": ("NOT NOW", "Nothing listens until you turn phones on."),
}


def _bridge(services: Services) -> Bridge | None:
    return cast("Bridge | None", services.phones)


def show_lobby(lobby: LobbyScene) -> Flow[Seated | None]:
    services = lobby.services
    while (seated := (yield from show(lobby))) == "phones":
        if services.phones:
            yield from show_guests(services)
        else:
            yield from _offer_phones(lobby)
    return seated


def _offer_phones(lobby: LobbyScene) -> Flow[None]:
    words = _EXPLANATION.format(lobby.services.asked_address or "your home network")
    answer = yield from show(QuestionScene(lobby.services, "PHONES", words, _ANSWERS, "coop"))
    if answer in ("add", "only") and not turn_on(lobby.services):
        for chair in lobby.guests.people:
            chair.ready = False
            if answer == "only":
                lobby.guests.leave(chair)


def show_guests(services: Services) -> Flow[None]:
    if bridge := _bridge(services):
        scene = GuestsScene(services, bridge.service, seats := bridge.phone_seats)
        while not (yield from show(scene)):
            if not (seats and seats.wish):
                return
            yield from _ask_the_table(seats, seats.wish)
        turn_off(services)


def _ask_the_table(
    phone_seats: PhoneSeats, wish: Wish, over: TableScene | None = None
) -> Flow[None]:
    question = HandoverScene(phone_seats.session.services, phone_seats.finder, wish)
    phone_seats.settle(wish, (yield from show(question, over)))


def phones_of(services: Services, setup: TableSetup) -> dict[int, Device]:
    """The seats that phones had in a saved game. Going on with it turns phones on for them."""
    if not any(player.phone for player in setup.everyone) or turn_on(services, as_before=True):
        return {}
    phone_guests(services).welcome(setup.everyone)
    return {s: phone_device(each.phone) for s, each in enumerate(setup.players) if each.on_phone}


def phones_at(session: Session, reseat: Reseat | None) -> AbstractContextManager[None]:
    bridge = _bridge(session.services)
    return bridge.playing(session, reseat) if bridge else nullcontext()


def wait_for_phones(scene: TableScene) -> Flow[bool]:
    """Returns True if the table stopped for phones, and can now go on."""
    bridge = _bridge(scene.services)
    phone_seats = bridge and bridge.phone_seats
    if not (bridge and phone_seats and phone_seats.holds_up_play):
        return False
    while phone_seats.holds_up_play:
        if phone_seats.wish:
            yield from _ask_the_table(phone_seats, phone_seats.wish, scene)
        elif not (yield from show(MissingScene(phone_seats, bridge.service), over=scene)):
            return False
    return True
