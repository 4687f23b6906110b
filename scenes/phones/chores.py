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
from game.words import _, joined, pgettext
from scenes.app.phones import PhoneSide
from scenes.input.actions import Input
from scenes.phones.phone_seats import PhoneSeats
from scenes.ui.menu import Item

_MOST_SEATS = 2


class Call(NamedTuple):
    """What needs a guest's attention, whatever their screen. It ``nudges`` whoever is awaited.

    Words that count down have a ``gist`` that does not, for a screen reader.
    """

    words: str
    items: list[Item]
    nudges: bool = False
    gist: str = ""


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
            return (
                _("Away, and a bot is playing") if is_lent else pgettext("state of a guest", "Away")
            )
        if not guest.ready:
            return _("Not ready")
        if not guest.has_seat:
            return _("In the audience") if guest.watches else _("Waiting for a seat")
        if seats is None:
            return pgettext("state of a guest", "Ready")
        return (
            _("Sitting this one out")
            if seats.seat_of(guest) is None
            else pgettext("state of a guest", "Playing")
        )

    def at_the_door(self) -> Call | None:
        for link, name in self.hub.knocks.items():
            answer = partial(self.hub.answer, link)
            admit, refuse = _("Let {name} in"), _("Turn {name} away")
            items = [
                Item(f"admit:{link}", admit.format(name=name), press=partial(answer, True)),
                Item(f"refuse:{link}", refuse.format(name=name), press=partial(answer, False)),
            ]
            words = _("{name} typed the code. Let them in only if you know who that is.")
            return Call(words.format(name=name), items)
        return None

    def about(self, guest: Guest, press: Input | None = None) -> Iterator[Item]:
        """All that the leader may do. ``press`` is the latest at the computer."""
        name, number = guest.called, guest.number
        yield from self._lending(guest)
        yield from self._seatings(guest, press)
        if guest.is_playing and guest is not self.hub.lead.holder:
            about = _("{name}'s phone gets the menus, and this list.").format(name=name)
            ask = Caution(
                _("Let {name} lead?").format(name=name), about, pgettext("the lead", "Hand over")
            )
            label, give = _("Let {name} lead").format(name=name), partial(self.hub.lead.give, guest)
            yield Item(f"lead:{number}", label, press=give, help=about, caution=ask)
        about = _("They lose their seat, but could scan the code again.")
        ask = Caution(_("Remove {name}?").format(name=name), about, pgettext("a guest", "Remove"))
        label, remove = _("Remove {name}").format(name=name), partial(self.hub.remove, guest)
        yield Item(f"remove:{number}", label, press=remove, help=about, caution=ask)

    def offered(self, to: Guest, guest: Guest) -> list[Item]:
        """What one phone may do about one guest, who may be its own."""
        if to is not guest:
            return list(self.about(guest)) if to is self.leader else []
        ask = Caution(
            _("Leave the party?"),
            _("You give up your seat, and any cards."),
            pgettext("the party", "Leave"),
        )
        leave = Item("leave", _("Leave the party"), press=to.go_home, caution=ask)
        more = self._seatings(to) if to is self.leader else self._take_lead(to)
        return [*self._lending(to, is_own=True), *more, leave]

    def call_for(self, guest: Guest) -> Call | None:
        seats, lead = self.seats, self.hub.lead
        waits = seats.waits.overdue if seats and self.scene.at_table else []
        if any(wait.guest is guest for wait in waits):
            return Call(_("The table is waiting for you!"), [], nudges=True)
        if guest is self.leader and (knock := self.at_the_door()):
            return knock
        words, items = "", self._take_lead(guest)
        if items:
            silent, is_silent = lead.present_holder, _("{name}, who leads, is not answering.")
            words = is_silent.format(name=silent.called) if silent else _("Nobody leads.")
        if waits:
            items = self._ends_to(waits[0]) if guest is self.leader else items
            words, gist = (joined(" ", [each, words]) for each in (waits[0].words, waits[0].gist))
            return Call(words, items, gist=gist)
        return Call(words, items) if words else None

    def all_for(self, to: Guest) -> list[Item]:
        call = self.call_for(to)
        listed = (item for guest in self.hub.guests.joined for item in self.offered(to, guest))
        return [*(call.items if call else ()), *listed]

    def _ends_to(self, wait: Wait) -> list[Item]:
        hold = Item(f"hold:{wait.guest.number}", _("Wait for them"), press=wait.hold)
        return [*self._lending(wait.guest), *[hold] * bool(wait.bot_in)]

    def _lending(self, guest: Guest, is_own: bool = False) -> Iterator[Item]:
        if self.seats and self.seats.phone_seat(guest) and not self.scene.changes_seats:
            about = _("The seat goes back as soon as that phone returns, or asks for it.")
            name, lend = guest.called, partial(self.seats.lend, guest)
            label = _("Let a bot play for {name}").format(name=name)
            label = _("Let a bot play for me") if is_own else label
            question = _("Let a bot play for {name}?").format(name=name)
            ask = Caution(question, _("Their phone is awake, so they may be thinking."), _("Yes"))
            caution = None if is_own or guest.is_missing else ask
            yield Item(f"lend:{guest.number}", label, press=lend, help=about, caution=caution)

    def _seatings(self, guest: Guest, press: Input | None = None) -> Iterator[Item]:
        if (seats := self.seats) is None or self.scene.changes_seats:
            return
        for seat in seats.seats_for(guest)[:_MOST_SEATS]:
            names = {"name": guest.called, "owner": seats.session.players[seat].name}
            about = _("{name} will see {owner}'s cards, and play them from here on.")
            yield Item(
                f"seat:{guest.number}:{seat}",
                _("Seat {name} in place of {owner}").format(**names),
                press=partial(seats.propose, seat, guest, press),
                help=about.format(**names),
            )

    def _take_lead(self, guest: Guest) -> list[Item]:
        lead = self.hub.lead
        if not (self.is_for_phones and lead.may_take(guest)):
            return []
        ask = Caution(
            _("Take the lead?"),
            _("Your phone gets the menus, and all are told."),
            pgettext("the lead", "Take it"),
        )
        take = partial(lead.give, guest, _("The lead passed to {name}, as the party was waiting."))
        return [Item("take_lead", _("Take the lead"), press=take, caution=ask)]
