"""The phones at one game: whose seat is whose, and how far the big screen has got."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from game.people.handover import Newcomer, Players, changed, is_bots_own, lent, taken
from game.people.names import distinct_name
from game.phones.messages import Refusal, RefusalError
from game.phones.party import Guest, Guests
from game.phones.seat import BigScreen, PhoneSeat
from scenes.input.actions import Input
from scenes.input.seats import phone_device
from scenes.seating.handover_question import Verdict, Wish
from scenes.seating.seat_finder import SeatFinder
from scenes.table.session import Session

Reseat = Callable[[Players], None]
_MOST_REFUSALS = 3  # one may be a slip, but an onlooker must not keep stopping the table


class PhoneSeats:
    """``name`` tells this game's moments from another's. ``reseat`` changes the players.

    A ``wish`` is a phone's for a seat, which the table has yet to answer.
    """

    def __init__(self, guests: Guests, session: Session, reseat: Reseat | None, name: str) -> None:
        self.session = session
        self._guests, self._reseat, self._name = guests, reseat, name
        self.wish: Wish | None = None
        self._refusals: Counter[Wish] = Counter()
        self._seats: dict[tuple[int, str], PhoneSeat] = {}
        self._players = session.players
        self._shown_moves = -1
        self._away: set[str] = set()
        guests.welcome(session.players)

    def note_seats(self) -> None:
        before, self._players = self._players, self.session.players
        self._guests.note_seats(before, self._players, self.session.waiting)

    def seat_of(self, guest: Guest) -> int | None:
        """Their own, though a bot may be keeping it."""
        seats = (s for s, player in enumerate(self.session.players) if player.phone == guest.key)
        return next(seats, None)

    def phone_seat(self, guest: Guest) -> PhoneSeat | None:
        seat = self.seat_of(guest)
        if seat is None or not self.session.players[seat].on_phone:
            return None
        if (seat, guest.key) not in self._seats:
            self._seats[seat, guest.key] = PhoneSeat(self.session.port(seat))
        return self._seats[seat, guest.key]

    @property
    def away(self) -> list[int]:
        """The seats whose phones are not here, though a bot may be keeping them."""
        is_here, players = self.session.services.is_here, enumerate(self.session.players)
        return [seat for seat, p in players if p.phone and not is_here(phone_device(p.phone))]

    @property
    def missing(self) -> list[int]:
        return [seat for seat in self.away if self.session.players[seat].is_person]

    @property
    def holds_up_play(self) -> bool:
        return bool(self.wish or self.missing)

    @property
    def finder(self) -> SeatFinder:
        services = self.session.services
        return SeatFinder(
            services, self.session.players, services.seats.devices, self._reseat is None
        )

    def big_screen(self, live: bool, clock_runs: bool) -> BigScreen:
        session, table = self.session, self.session.table
        moves = session.director.match.move_count
        if not table.busy:
            self._shown_moves = moves
        return BigScreen(
            f"{self._name}.{moves}",
            moves == self._shown_moves,
            live,
            [player.name for player in session.players],
            [player.character for player in session.players],
            session.director.window,
            table.model.marks,
            table.presentation.cry,
            session.notebook,
            clock_runs,
        )

    def pulse(self) -> tuple[object, ...]:
        """Changes whenever any phone's screen might. It is made of public facts alone."""
        director, table = self.session.director, self.session.table
        facts: tuple[object, ...] = director.match.move_count, table.busy, len(table.model.marks)
        if window := director.window:
            pen, remote = window.pen, window.remote
            facts += window.holding, window.waiting, window.hushed, window.timed
            facts += len(window.doubters), len(window.passers), pen and pen.can_be_jolted
            facts += (remote.running, remote.guessed_to) if remote else ()
        return facts

    def lend(self, seat: int, for_good: bool = False) -> None:
        """A bot plays on. Unless it is ``for_good``, the phone gets the seat back as it returns."""
        players = lent(self.session.players, seat)
        self.session.services.seats.devices.pop(seat, None)
        self._change(
            changed(players, seat, replace(players[seat], phone="")) if for_good else players
        )

    def take_back(self, guest: Guest) -> None:
        """Their own seat, from the bot that kept it."""
        seat = self.seat_of(guest)
        if seat is not None and not self.session.players[seat].is_person:
            self._sit(seat, guest)

    def _sit(self, seat: int, guest: Guest, newcomer: Newcomer | None = None) -> None:
        services, seated = self.session.services, {seat: phone_device(guest.key)}
        services.seats.devices |= seated
        self._seats.pop((seat, guest.key), None)
        self._change(services.owners.signed(taken(self.session.players, seat, newcomer), seated))
        self._guests.welcome([self.session.players[seat]])

    def _change(self, players: Players) -> None:
        if self._reseat:
            self._reseat(players)

    def newcomers(self) -> list[Guest]:
        return self._guests.newcomers if self._reseat else []

    def bots_seat_for(self, guest: Guest) -> int | None:
        bots = self.finder.bots if guest in self.newcomers() else []
        return guest.likeliest_seat(self.session.players, bots)

    def seats_to_ask_back(self, guest: Guest) -> list[int]:
        """A browser that has forgotten its token comes as a stranger."""
        seats = self.away if self._reseat and not guest.has_seat else []
        return [
            seat for seat in seats if self._refusals[_coming_back(seat, guest)] < _MOST_REFUSALS
        ]

    def ask_back(self, seat: int, guest: Guest) -> None:
        if seat not in self.seats_to_ask_back(guest):
            raise RefusalError(Refusal.LATE)
        if self.wish:
            raise RefusalError(Refusal.NOT_NOW, "The table has a question to answer first.")
        self.wish = _coming_back(seat, guest)

    def news_for(self, guest: Guest) -> str:
        if self.wish and self.wish.taker == phone_device(guest.key):
            return f"You have asked for {self.session.players[self.wish.seat].name}'s seat."
        return guest.notice

    def propose(self, seat: int, guest: Guest, press: Input | None = None) -> None:
        """A player's own ``press`` on a line that names a bot's hand is already the answer."""
        self.wish = wish = Wish(seat, phone_device(guest.key), guest.name)
        is_agreed = press and self.finder.is_judges_press(seat, wish.taker, press)
        if is_agreed and is_bots_own(self.session.players[seat]):
            self.settle(wish, Verdict.SOMEONE_NEW)

    def settle(self, wish: Wish, verdict: Verdict | None) -> None:
        """The one way for a phone to get a hand that it has not had."""
        self.wish = None
        guest = wish.taker and self._guests.get(wish.taker.phone)
        if not guest:
            return
        if verdict is Verdict.SAME_PERSON:
            self._sit(wish.seat, guest)
        elif verdict is Verdict.SOMEONE_NEW:
            name = distinct_name(guest.name, (player.name for player in self.session.waiting))
            self._sit(wish.seat, guest, Newcomer(name, guest.assist))
        else:
            self._refusals[wish] += verdict is Verdict.NO
            guest.notice = "The table said no." if verdict else "The table did not say yes."

    def take_back_seats(self) -> None:
        """For phones that have come back since a bot took over."""
        for player in self.session.players:
            guest = self._guests.get(player.phone)
            if guest and guest.link is None:
                self._away.add(guest.key)
            elif guest and guest.key in self._away:
                self._away.discard(guest.key)
                self.take_back(guest)


def _coming_back(seat: int, guest: Guest) -> Wish:
    return Wish(seat, phone_device(guest.key), comes_back=True)
