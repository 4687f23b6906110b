"""The screens that phones add to a party."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from typing import Literal, cast

from game.table.seating import TableSetup
from scenes.app.services import Services
from scenes.input.buttons import Device
from scenes.input.seats import phone_device
from scenes.lobby.phone_corner import phone_guests
from scenes.lobby.seats_page import LobbyScene
from scenes.manager import Flow, show
from scenes.phones.bridge import Bridge
from scenes.phones.guests_page import GuestsScene
from scenes.phones.phone_seats import Reseat
from scenes.phones.switch import turn_off, turn_on
from scenes.seating.handover_question import HandoverScene
from scenes.table.session import Session
from scenes.table.table_scene import TableScene


def _bridge(services: Services) -> Bridge | None:
    return cast("Bridge | None", services.phones)


def show_lobby(lobby: LobbyScene) -> Flow[Literal["ready", "continue"] | None]:
    while (outcome := (yield from show(lobby))) == "phones":
        if lobby.services.phones:
            yield from show_guests(lobby.services)
        elif not turn_on(lobby.services):
            lobby.call_off()
        lobby.ignore_second_tap()
    return outcome


def show_guests(services: Services) -> Flow[None]:
    if bridge := _bridge(services):
        scene = GuestsScene(services, bridge.service, bridge.phone_seats)
        while not (yield from show(scene)):
            if not (yield from ask_the_table(services)):
                return
        turn_off(services)


def ask_the_table(services: Services, over: TableScene | None = None) -> Flow[bool]:
    """Returns whether a seat had been asked for."""
    bridge = _bridge(services)
    if not (bridge and (seats := bridge.phone_seats) and (wish := seats.wish)):
        return False
    seats.settle(wish, (yield from show(HandoverScene(services, seats.finder, wish), over)))
    return True


def phones_of(services: Services, setup: TableSetup) -> dict[int, Device]:
    """The seats that phones have in a game."""
    if not (services.phones and any(player.phone for player in setup.everyone)):
        return {}
    if not ((bridge := _bridge(services)) and bridge.phone_seats):
        phone_guests(services).welcome(setup)
    return {s: phone_device(each.phone) for s, each in enumerate(setup.players) if each.on_phone}


def phones_at(session: Session, reseat: Reseat | None) -> AbstractContextManager[None]:
    """A demo or a replay is nobody's game."""
    bridge = _bridge(session.services)
    return bridge.playing(session, reseat) if bridge and session.overlay.pausable else nullcontext()
