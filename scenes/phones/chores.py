"""What can be done about a guest, by the leader's phone or at the computer."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.people.handover import is_bots_own
from game.phones.guests import Guest
from game.phones.hub import Hub
from game.phones.waiting import Wait
from game.rules.decisions import Caution
from scenes.app.phones import PhoneSide
from scenes.input.actions import Input
from scenes.phones.phone_seats import PhoneSeats
from scenes.ui.menu import Item

_MOST_SEATS = 2


class Call(NamedTuple):
    """What needs a guest's attention, whatever their screen. It ``nudges`` whoever is awaited."""

    words: str
    items: list[Item]
    nudges: bool = False


class Chores(NamedTuple):
    """There are ``seats`` while a game is on."""

    hub: Hub
    seats: PhoneSeats | None
    scene: PhoneSide

    @property
    def is_for_phones(self) -> bool:
        """No phone steers a game that only pads and keys are playing."""
        players = self.seats.session.players if self.seats else ()
        return any(player.phone for player in players) or all(map(is_bots_own, players))

    @property
    def leader(self) -> Guest | None:
        return self.hub.lead.holder if self.is_for_phones else None

    def state_of(self, guest: Guest) -> str:
        seats, is_lent = self.seats, self.seats and self.seats.is_lent(guest)
        if guest.is_missing or is_lent:
            return "Away, and a bot is playing" if is_lent else "Away"
        if not guest.ready:
            return "Not ready"
        if not guest.has_seat:
            return "In the audience" if guest.watches else "Waiting for a seat"
        if seats is None:
            return "Ready"
        return "Sitting this one out" if seats.seat_of(guest) is None else "Playing"

    def at_the_door(self) -> Call | None:
        for link, name in self.hub.knocks.items():
            answer = partial(self.hub.answer, link)
            items = [
                Item(f"admit:{link}", f"Let {name} in", press=partial(answer, True)),
                Item(f"refuse:{link}", f"Turn {name} away", press=partial(answer, False)),
            ]
            return Call(f"{name} typed the code. Let them in only if you know who that is.", items)
        return None

    def about(self, guest: Guest, press: Input | None = None) -> Iterator[Item]:
        """All that the leader may do. ``press`` is the latest at the computer."""
        name, number = guest.called, guest.number
        yield from self._lending(guest)
        yield from self._seatings(guest, press)
        if guest.is_playing and guest is not self.hub.lead.holder:
            about = f"{name}'s phone gets the menus, and this list."
            ask = Caution(f"Let {name} lead?", about, "Hand over")
            give = partial(self.hub.lead.give, guest)
            yield Item(f"lead:{number}", f"Let {name} lead", press=give, help=about, caution=ask)
        about = "They lose their seat, but could scan the code again."
        ask, remove = Caution(f"Remove {name}?", about, "Remove"), partial(self.hub.remove, guest)
        yield Item(f"remove:{number}", f"Remove {name}", press=remove, help=about, caution=ask)

    def offered(self, to: Guest, guest: Guest) -> list[Item]:
        """What one phone may do about one guest, who may be its own."""
        if to is not guest:
            return list(self.about(guest)) if to is self.leader else []
        ask = Caution("Leave the party?", "You give up your seat, and any cards.", "Leave")
        leave = Item("leave", "Leave the party", press=to.go_home, caution=ask)
        more = self._seatings(to) if to is self.leader else self._take_lead(to)
        return [*self._lending(to, is_own=True), *more, leave]

    def call_for(self, guest: Guest) -> Call | None:
        seats, lead = self.seats, self.hub.lead
        waits = seats.waits.overdue if seats and self.scene.at_table else []
        if any(wait.guest is guest for wait in waits):
            return Call("The table is waiting for you!", [], nudges=True)
        if guest is self.leader and (knock := self.at_the_door()):
            return knock
        words, items = "", self._take_lead(guest)
        if items:
            silent = lead.present_holder
            words = f"{silent.called}, who leads, is not answering." if silent else "Nobody leads."
        if waits:
            words = f"{waits[0].words} {words}".strip()
            items = self._ends_to(waits[0]) if guest is self.leader else items
        return Call(words, items) if words else None

    def all_for(self, to: Guest) -> list[Item]:
        call = self.call_for(to)
        listed = (item for guest in self.hub.guests.joined for item in self.offered(to, guest))
        return [*(call.items if call else ()), *listed]

    def _ends_to(self, wait: Wait) -> list[Item]:
        hold = Item(f"hold:{wait.guest.number}", "Wait for them", press=wait.hold)
        return [*self._lending(wait.guest), *[hold] * bool(wait.bot_in)]

    def _lending(self, guest: Guest, is_own: bool = False) -> Iterator[Item]:
        name = "me" if is_own else guest.called
        if self.seats and self.seats.phone_seat(guest) and not self.scene.changes_seats:
            about = "The seat goes back as soon as that phone returns, or asks for it."
            label, lend = f"Let a bot play for {name}", partial(self.seats.lend, guest)
            ask = Caution(f"{label}?", "Their phone is awake, so they may be thinking.", "Yes")
            caution = None if is_own or guest.is_missing else ask
            yield Item(f"lend:{guest.number}", label, press=lend, help=about, caution=caution)

    def _seatings(self, guest: Guest, press: Input | None = None) -> Iterator[Item]:
        if (seats := self.seats) is None or self.scene.changes_seats:
            return
        for seat in seats.seats_for(guest)[:_MOST_SEATS]:
            name, owner = guest.called, seats.session.players[seat].name
            yield Item(
                f"seat:{guest.number}:{seat}",
                f"Seat {name} in place of {owner}",
                press=partial(seats.propose, seat, guest, press),
                help=f"{name} will see {owner}'s cards, and play them from here on.",
            )

    def _take_lead(self, guest: Guest) -> list[Item]:
        lead = self.hub.lead
        if not (self.is_for_phones and lead.may_take(guest)):
            return []
        ask = Caution("Take the lead?", "Your phone gets the menus, and all are told.", "Take it")
        take = partial(lead.give, guest, "as the party was waiting")
        return [Item("take_lead", "Take the lead", press=take, caution=ask)]
