"""Turning phones on, and the screens that they add to a party. Little is imported until then."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, cast

from game.handover import Players
from game.phones.transport import PhonesError
from game.seating import TableSetup
from scenes.lobby.seats_page import LobbyScene, Seated
from scenes.question import QuestionScene
from scenes.shell.buttons import Device
from scenes.shell.handover_question import HandoverScene, Wish
from scenes.shell.scene import Flow, show
from scenes.shell.seats import phone_device
from scenes.shell.stage import Stage
from scenes.table.sitting import Sitting
from scenes.table.table_scene import TableScene

if TYPE_CHECKING:
    from game.phones.addresses import Address
    from scenes.flows.remote import Remote
    from scenes.phones.desk import Desk

_EXPLANATION = (
    "Guests scan a code, and their phone becomes their hand. The game will listen on {}. "
    "If a firewall asks, allow it."
)


def _remote(stage: Stage) -> Remote | None:
    return cast("Remote | None", stage.phones)


def turn_on(stage: Stage, wanted: Address | None = None, as_before: bool = False) -> str:
    """Returns the line that says why not, which the big screen shows too; empty if they are on.

    ``wanted`` holds until the game is quit. ``as_before`` is for a saved game, whose phones look
    for the game where it last was.
    """
    from game.phones.addresses import parse_address
    from game.phones.service import Service, home_network
    from scenes.flows.remote import Remote
    from scenes.phones.art import page_art

    if stage.phones:
        return ""
    network, last = stage.network or home_network(page_art), None
    wanted = stage.asked_address = wanted or stage.asked_address
    with suppress(ValueError):
        last = parse_address(stage.settings.phone_address)
    try:
        if last and not wanted:
            if as_before and (stage.settings.phone_address_asked or not last.is_at_home):
                wanted = last
            elif not (as_before or last.host in network.hosts()):
                last = None
        stage.phones = Remote(stage, Service(network, wanted, last))
    except PhonesError as error:
        stage.notify(words := f"Phones are off. {error}")
        return words
    return ""


def turn_off(stage: Stage) -> None:
    if stage.phones:
        stage.phones.service.close()
        stage.phones = None


def has_guests(stage: Stage) -> bool:
    guests = stage.phones.service.hub.guests.values() if stage.phones else ()
    return any(guest.joined and not guest.is_missing for guest in guests)


def show_lobby(lobby: LobbyScene) -> Flow[Seated | None]:
    stage = lobby.stage
    while (seated := (yield from show(lobby))) is None and lobby.asks_for_phones:
        lobby.asks_for_phones = False
        if stage.phones:
            yield from show_guests(stage)
        else:
            yield from _offer_phones(lobby)
    return seated


def _offer_phones(lobby: LobbyScene) -> Flow[None]:
    answers = {
        "ADD PHONES": "Those on pads and keys keep their seats.",
        "PHONES ONLY": "Pads and keys give up their seats, and the first phone runs the party.",
        "NOT NOW": "Nothing listens until you turn phones on.",
    }
    words = _EXPLANATION.format(lobby.stage.asked_address or "your home network")
    answer = yield from show(QuestionScene(lobby.stage, "PHONES", words, answers, "coop"))
    if answer in (0, 1) and not turn_on(lobby.stage):
        for chair in lobby.guests.people:
            chair.ready = False
            if answer == 1:
                lobby.guests.leave(chair)


def show_guests(stage: Stage) -> Flow[None]:
    from scenes.phones.guests_page import GuestsScene

    if remote := _remote(stage):
        scene = GuestsScene(stage, remote, remote.desk)
        while not (turns_off := (yield from show(scene))) and remote.desk and remote.desk.wish:
            yield from _ask_the_table(remote.desk, remote.desk.wish)
        if turns_off:
            turn_off(stage)


def _ask_the_table(desk: Desk, wish: Wish, over: TableScene | None = None) -> Flow[None]:
    question = HandoverScene(desk.sitting.stage, desk.finder, wish)
    desk.settle(wish, (yield from show(question, over)))


def phones_of(stage: Stage, setup: TableSetup) -> dict[int, Device]:
    """The seats that phones had in a saved game. Going on with it turns phones on for them."""
    theirs = [player for player in setup.everyone if player.phone]
    if not theirs or turn_on(stage, as_before=True) or stage.phones is None:
        return {}
    from scenes.phones.desk import welcome

    hub = stage.phones.service.hub
    for player in theirs:
        welcome(hub, player)
    return {s: phone_device(each.phone) for s, each in enumerate(setup.players) if each.on_phone}


@contextmanager
def phones_at(sitting: Sitting, reseat: Callable[[Players], None] | None) -> Iterator[None]:
    """For as long as a game is on."""
    remote = _remote(sitting.stage)
    if remote is None:
        yield
        return
    from scenes.phones.desk import Desk

    desk = remote.desk = Desk(remote.service.hub, sitting, reseat, f"game {remote.moment}")
    try:
        yield
    finally:
        if remote.desk is desk:
            remote.desk = None


def wait_for_phones(scene: TableScene) -> Flow[bool]:
    """Returns True if the table stopped for phones, and can now go on."""
    remote = _remote(scene.stage)
    desk = remote and remote.desk
    if not (remote and desk and desk.holds_up_play):
        return False
    from scenes.phones.missing import MissingScene

    while desk.holds_up_play:
        if desk.wish:
            yield from _ask_the_table(desk, desk.wish, scene)
        elif not (yield from show(MissingScene(desk, remote), over=scene)):
            return False
    return True
