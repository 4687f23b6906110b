"""The lobby as phones see it, with what the leader can do there."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from game.modes.party import Party
from game.people.guest_list import Chair, GuestList
from game.phones.chairs import PhoneChairs
from game.rules.decisions import Caution
from game.words import _, ngettext
from scenes.app.services import Services
from scenes.input.buttons import Device
from scenes.lobby.phone_corner import phone_guests
from scenes.table.showdown import listed
from scenes.ui.menu import Item, LobbySeat, Menu


@dataclass
class PhoneMenu:
    """A party that was ``saved`` with phones in it can be continued from here, where they wait."""

    services: Services
    guests: GuestList[Device]
    chairs: PhoneChairs[Device]
    saved: Party | None
    finish: Callable[[Literal["continue"]], None]

    def is_saved_guest(self, key: str) -> bool:
        return self.saved is not None and any(p.phone == key for p in self.saved.setup.everyone)

    def shown_to(self, phone: Device, settings: Iterable[Item]) -> Menu:
        guests, own = self.guests, self.guests.chair_of(phone)
        names = {chair: guests.player(chair).name for chair in guests.people}
        unready = {chair: name for chair, name in names.items() if not chair.ready}
        items = [
            *settings,
            *(self._without(chair, name) for chair, name in unready.items() if chair is not own),
            self._start(list(unready.values())),
        ]
        if self.saved:
            go_on = partial(self.finish, "continue")
            items.append(
                Item("continue", _("Continue the saved game").upper(), press=go_on, phones=True)
            )
        main, note = "start", _("The game is chosen once everyone is in.")
        if self.is_saved_guest(phone.phone):
            main, note = "continue", _("Your unfinished game is saved.")
        seats = [self._seat(chair, name) for chair, name in names.items()]
        you = (own.name, own.character) if own else ()
        return Menu("", items, main, note, you=you, seats=seats)

    def _seat(self, chair: Chair[Device], name: str) -> LobbySeat:
        is_away = chair.device is not None and not self.services.is_here(chair.device)
        return LobbySeat(name, chair.character, chair.ready, is_away)

    def _without(self, chair: Chair[Device], name: str) -> Item:
        drop = partial(self.chairs.play_without, chair, phone_guests(self.services))
        ask = Caution(
            _("Play without {name}?").format(name=name),
            _("They can still join a later game."),
            _("Go on"),
        )
        label = _("Play without {name}").format(name=name)
        return Item(f"without:{name}", label, press=drop, phones=True, caution=ask)

    def _start(self, unready: Sequence[str]) -> Item:
        is_alone = len(self.guests.people) == 1
        ask = Caution(
            _("Start alone?"), _("Nobody else has joined yet, so you face bots."), _("Start")
        )
        start = Item("start", _("Start").upper(), press=self.chairs.start, phones=True)
        why = _("A new game") if self.saved else ""
        if unready:
            why = ngettext(
                "Waiting for {names} to get ready.",
                "Waiting for {names} to get ready.",
                len(unready),
            ).format(names=listed(unready))
        return replace(start, enabled=not unready, help=why, caution=ask if is_alone else None)
