"""The big screen's menus as the first phone is offered them, so that it needs no other device."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.bots.bot import Level
from game.phones.hub import Guest
from game.phones.messages import Message, Refusal, RefusalError, Snapshot
from scenes.input.actions import Action, Input
from scenes.input.seats import phone_device, phone_of
from scenes.lobby.guest_list import Chair
from scenes.lobby.rules_page import RulesScene
from scenes.lobby.seat_cards import LobbyRow
from scenes.lobby.seats_page import LobbyScene
from scenes.manager import Scene
from scenes.menu import Choice, MenuScene
from scenes.menus.pause import Pause, PauseScene
from scenes.menus.question import QuestionScene
from scenes.phones.missing import MissingScene
from scenes.results.reel import ReelScene
from scenes.results.scene import ResultsScene
from scenes.seating.handover_question import HandoverScene
from scenes.seating.take_seats import TakeSeats
from scenes.table.table_scene import TableScene
from scenes.ui.form import Item, cycled

_NOWHERE = FRect()
_TIME_TO_SEE_RESULTS = 1.0  # a thumb may still be on the doubt button


class Menu(NamedTuple):
    """``main`` is the item that moves things on. Everyone is shown the ``title`` and ``note``."""

    title: str
    items: Sequence[Item] = ()
    main: Item | None = None
    note: str = ""

    def shown(self) -> list[Snapshot]:
        return [
            {"label": item.label, "value": item.value, "kind": self._kind(item), "on": item.enabled}
            for item in self.items
        ]

    def _kind(self, item: Item) -> str:
        if item.change:
            return "choice"
        return "main" if item is self.main else "button"

    def take(self, message: Message) -> None:
        place, step = message.fields["item"], message.fields["step"]
        if place >= len(self.items) or self.items[place].label != message.fields["label"]:
            raise RefusalError(Refusal.LATE)
        item = self.items[place]
        if item.enabled and item.change and step:
            item.change(step)
        elif item.enabled and item.press and not item.change:
            item.press()
        else:
            raise RefusalError(Refusal.NOT_NOW)


def _only(items: Sequence[Item], *labels: str) -> list[Item]:
    return [item for item in items if item.label in labels]


def _back(scene: Scene[Any], label: str) -> Item:
    return Item(label, _NOWHERE, partial(scene.handle, Input(Action.BACK)))


def menu_of(scene: Scene[Any], guest: Guest) -> Menu:
    """Only what a party needs: nothing here quits or rebinds a key."""
    if isinstance(scene, LobbyScene):
        return _lobby_menu(scene, guest)
    if isinstance(scene, HandoverScene):
        return _handover_menu(scene, guest)
    if isinstance(scene, RulesScene):
        scene.form.refresh()
        return Menu("Game and rules", scene.form.items, scene.form.items[-1])
    if isinstance(scene, MenuScene):
        items = _only(scene.form.items, Choice.CONTINUE.value, Choice.PARTY.value)
        return Menu("Straight Face", items, items[0], scene.saved and f"Saved: {scene.saved}")
    if isinstance(scene, PauseScene):
        items = _only(scene.form.items, Pause.RESUME.value, Pause.LEAVE.value)
        return Menu("Paused", items, items[0])
    if isinstance(scene, MissingScene):
        scene.form.refresh()  # a phone may have come back in this very frame
        return Menu(scene.heading, scene.form.items, note="The game goes on when they are back.")
    if isinstance(scene, TakeSeats):
        back, go = _back(scene, "BACK"), scene.form.items[-1]
        if not any(player.phone for player in scene.players):
            return Menu("Take your seats", [back], back, "No phone has a seat in this game.")
        return Menu("Take your seats", [back, go], go, go.help)
    if isinstance(scene, QuestionScene):
        return Menu(scene.heading, scene.form.items, note=scene.words)
    if isinstance(scene, ResultsScene):
        items = scene.form.items if scene.form and scene.time >= _TIME_TO_SEE_RESULTS else []
        return Menu(scene.results.headline, items, next(iter(items), None), scene.results.reason)
    if isinstance(scene, ReelScene):
        skip = _back(scene, "SKIP")
        return Menu("The lie reel", [skip], skip, "Eyes on the big screen.")
    if isinstance(scene, TableScene) and not (
        scene.session.people or scene.session.overlay.pausable
    ):
        return Menu("Straight Face", [_back(scene, "BACK TO THE MENU")])
    return Menu("", note="Eyes on the big screen.")


def _handover_menu(question: HandoverScene, guest: Guest) -> Menu:
    """No is the large button, under the thumb."""
    device, items = phone_device(guest.key), question.form.items
    if device in question.judges:
        return Menu(question.heading, items, items[0], question.words)
    if device == question.wish.taker:
        return Menu("Waiting for a yes", [_back(question, "NEVER MIND")], note=question.who_answers)
    return Menu(question.heading, note=question.who_answers)


def _lobby_menu(lobby: LobbyScene, leader: Guest) -> Menu:
    guests = lobby.guests

    def start() -> None:
        lobby.corner.started = True

    def resize(step: int) -> None:
        guests.resize(len(guests.chairs) + step)

    def change_level(step: int) -> None:
        guests.level = cycled(list(Level), guests.level, step)

    def clear(chair: Chair) -> None:
        phones = lobby.services.phones
        guest = phones and chair.device and phones.service.hub.guests.get(phone_of(chair.device))
        if guest:
            guest.joined = guest.ready = guest.has_seat = False
        elif chair.device:
            guests.leave(chair)

    items = [Item("GAME AND RULES", _NOWHERE, partial(lobby.finish, None))]
    if LobbyRow.SEATS in lobby.rows:
        items.append(Item("Seats", _NOWHERE, change=resize, value=str(len(guests.chairs))))
    if LobbyRow.LEVEL in lobby.rows:
        items.append(Item("Bots", _NOWHERE, change=change_level, value=guests.level.title()))
    own = guests.chair_of(phone_device(leader.key))
    late = [chair for chair in guests.people if not chair.ready]
    for chair in late:
        if chair is not own:
            label = f"Play without {guests.player(chair).name}"
            items.append(Item(label, _NOWHERE, partial(clear, chair)))
    go = Item("START", _NOWHERE, start, enabled=bool(guests.people) and not late)
    options = guests.options
    note = f"{options.spec.title}, {options.rules_title}"
    return Menu("", [*items, go], go, note)
