"""The phones at one game: whose seat is whose, and how far the big screen has got."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from game.bots.bot import Level
from game.names import distinct_name
from game.phones.hub import Guest, Hub
from game.phones.seat import BigScreen, PhoneSeat
from game.seating import HandMode, Player
from scenes.shell.owners import is_lent
from scenes.shell.seats import phone_device
from scenes.table.sitting import Sitting

_Reseat = Callable[[int, Player], None]


class Desk:
    """``name`` tells this game's moments from another's. ``reseat`` changes a seat's player."""

    def __init__(self, hub: Hub, sitting: Sitting, reseat: _Reseat | None, name: str) -> None:
        self.sitting = sitting
        self._hub, self._reseat, self._name = hub, reseat, name
        self._seats: dict[int, PhoneSeat] = {}
        self._shown_moves = -1
        self._away: set[str] = set()
        for player in sitting.players:
            if player.phone:
                welcome(hub, player)

    def note_seats(self) -> None:
        """Seats change hands, and a chair in the lobby is no seat in a saved game."""
        keys = {player.phone for player in (*self.sitting.players, *self.sitting.waiting)}
        for guest in self._hub.guests.values():
            guest.has_seat = guest.key in keys

    def seat_of(self, guest: Guest) -> int | None:
        """Their own, though a bot may be keeping it."""
        seats = (s for s, player in enumerate(self.sitting.players) if player.phone == guest.key)
        return next(seats, None)

    def phone_seat(self, guest: Guest) -> PhoneSeat | None:
        seat = self.seat_of(guest)
        if seat is None or not self.sitting.players[seat].on_phone:
            return None
        if seat not in self._seats:
            self._seats[seat] = PhoneSeat(self.sitting.port(seat))
        return self._seats[seat]

    @property
    def missing(self) -> list[int]:
        guests = self._hub.guests
        return [
            seat
            for seat, player in enumerate(self.sitting.players)
            if player.on_phone and (player.phone not in guests or guests[player.phone].is_missing)
        ]

    def big_screen(self, live: bool) -> BigScreen:
        sitting, table = self.sitting, self.sitting.table
        moves = sitting.director.match.move_count
        if not table.busy:
            self._shown_moves = moves
        return BigScreen(
            f"{self._name}.{moves}",
            moves == self._shown_moves,
            live,
            [player.name for player in sitting.players],
            [player.character for player in sitting.players],
            sitting.director.window,
            table.model.marks,
            table.venue.cry,
            table.venue.last_play_warning,
            sitting.notebook,
        )

    def pulse(self) -> tuple[object, ...]:
        """Changes whenever any phone's screen might. It is made of public facts alone."""
        director, table = self.sitting.director, self.sitting.table
        facts: tuple[object, ...] = director.match.move_count, table.busy, len(table.model.marks)
        if window := director.window:
            pen, remote = window.pen, window.remote
            facts += window.holding, window.waiting, window.hushed, window.timed
            facts += len(window.doubters), len(window.passers), pen and pen.can_be_jolted
            facts += (remote.running, remote.guessed_to) if remote else ()
        return facts

    def lend(self, seat: int, for_good: bool = False) -> None:
        """A bot plays on. Unless it is ``for_good``, the phone gets the seat back as it returns."""
        players = self.sitting.players
        level = next((player.level for player in players if player.level), Level.REGULAR)
        self.sitting.stage.seats.devices.pop(seat, None)
        phone = "" if for_good else players[seat].phone
        self._change(seat, replace(players[seat], level=level, phone=phone))

    def give(self, seat: int, guest: Guest) -> None:
        players = self.sitting.players
        others = [player.name for other, player in enumerate(players) if other != seat]
        name = players[seat].nickname
        if guest.key != players[seat].phone and guest.name:
            name = distinct_name(guest.name, others)
        self._hide_a_lone_hand(seat)
        player = replace(players[seat], level=None, hand=HandMode.PEEK, nickname=name)
        self.sitting.stage.seats.devices[seat] = phone_device(guest.key)
        self._change(seat, replace(player, keys=None, pad="", phone=guest.key))
        welcome(self._hub, self.sitting.players[seat])

    def _hide_a_lone_hand(self, seat: int) -> None:
        """It was open only because nobody else was playing."""
        people, players = self.sitting.people, self.sitting.players
        if len(people) == 1 and people != [seat] and players[people[0]].hand is HandMode.OPEN:
            self._change(people[0], replace(players[people[0]], hand=HandMode.PEEK))

    def _change(self, seat: int, player: Player) -> None:
        self._seats.pop(seat, None)
        if self._reseat:
            self._reseat(seat, player)

    def newcomers(self) -> list[Guest]:
        """Those who are here, want a seat and have none."""
        here = (guest for guest in self._hub.guests.values() if guest.link is not None)
        return [g for g in here if g.ready and not g.has_seat and self.seat_of(g) is None]

    def seats_for(self, guest: Guest) -> list[tuple[str, Callable[[], None]]]:
        if guest not in self.newcomers() or self._reseat is None:
            return []
        bots = [(s, player) for s, player in enumerate(self.sitting.players) if player.level]
        bots.sort(key=lambda bot: (is_lent(bot[1]), bot[1].character != guest.character))
        return [(player.name, partial(self.give, seat, guest)) for seat, player in bots]

    def take_back_seats(self) -> None:
        """For phones that have come back since a bot took over."""
        for seat, player in enumerate(self.sitting.players):
            guest = self._hub.guests.get(player.phone)
            if guest and guest.link is None:
                self._away.add(guest.key)
            elif guest and guest.key in self._away:
                self._away.discard(guest.key)
                if not player.is_person:
                    self.give(seat, guest)


def welcome(hub: Hub, player: Player) -> None:
    """Let this player's phone in by its token alone, and know it for who it is."""
    if hub.has_removed(player.phone):
        return
    guest = hub.expect(player.phone)
    guest.name, guest.character, guest.assist = player.nickname, player.character, player.assist
    guest.joined = guest.ready = guest.has_seat = True
