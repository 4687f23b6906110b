"""The rules of a party on phones: who leads, who waits and who sits."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Literal

from game.people.guest_list import Chair, Device, GuestList
from game.people.handover import is_bots_own
from game.people.names import clean_name, distinct_name
from game.phones.messages import Snapshot
from game.table.seating import Assist, Player

_SECONDS_TO_BE_MISSED = 2.0  # a reload takes less, and must not stop the table


@dataclass(eq=False)
class Guest:
    """``key`` is a digest of the phone's token: it may be stored, and opens nothing.

    ``name``, ``character`` and ``assist`` are what the guest has asked for. ``notice`` tells
    them what the table has decided about their seat.
    """

    key: str
    name: str = ""
    character: str = ""
    assist: Assist = Assist.NONE
    joined: bool = False  # has asked for a seat
    ready: bool = False
    has_seat: bool = False
    notice: str = ""
    link: int | None = None
    away_for: float = _SECONDS_TO_BE_MISSED
    heard: int = 0  # the number of the last command taken
    shown: Snapshot | None = None

    @property
    def is_missing(self) -> bool:
        return self.link is None and self.away_for >= _SECONDS_TO_BE_MISSED

    @property
    def called(self) -> str:
        return self.name or self.character.title() or "No name yet"

    def leave(self) -> None:
        self.joined = self.ready = self.has_seat = False

    def lose_seat(self, successor: Player) -> None:
        is_namesake = successor.nickname == self.name
        taker = "another device" if is_namesake else successor.name
        self.notice = f"The table gave your seat to {taker}."
        if is_namesake and self.name:  # they have moved, and this phone must not hold their name
            self.joined = self.ready = False

    def likeliest_seat(self, players: Sequence[Player], bots: Iterable[int]) -> int | None:
        """One that is kept for nobody, and if possible has their own character."""
        return max(
            bots,
            key=lambda s: (is_bots_own(players[s]), players[s].character == self.character),
            default=None,
        )


class Guests(dict[str, Guest]):
    """By key, in order of arrival."""

    def __init__(self) -> None:
        self.removed: set[str] = set()

    @property
    def present(self) -> list[Guest]:
        return [guest for guest in self.values() if guest.joined and not guest.is_missing]

    @property
    def newcomers(self) -> list[Guest]:
        """Those who are here, want a seat and have none."""
        return [g for g in self.values() if g.link is not None and g.ready and not g.has_seat]

    def leader(self, table: Sequence[Player] = ()) -> Guest | None:
        """The first phone present, those with seats first. None steers a game without phones."""
        if table and not any(player.phone for player in table):
            return None
        return max(self.present, key=lambda guest: guest.has_seat, default=None)

    def expect(self, key: str) -> Guest:
        """The guest with this key, who need not have arrived yet."""
        return self.setdefault(key, Guest(key))

    def join(self, guest: Guest, name: str, character: str, assist: Assist, ready: bool) -> None:
        name = clean_name(name)
        if name != guest.name or not guest.joined:
            others = (other.name for other in self.values() if other.joined and other is not guest)
            guest.name = distinct_name(name, others)
        guest.character, guest.assist = character or guest.character, assist
        guest.joined, guest.ready, guest.notice = True, ready, ""

    def welcome(self, players: Iterable[Player]) -> None:
        """Let these players' phones in by their tokens alone, and know them for who they are."""
        for player in players:
            if player.phone and player.phone not in self.removed:
                guest = self.expect(player.phone)
                guest.name, guest.character = player.nickname, player.character
                guest.assist, guest.notice = player.assist, ""
                guest.joined = guest.ready = guest.has_seat = True

    def note_seats(
        self, before: Sequence[Player], players: Sequence[Player], waiting: Sequence[Player]
    ) -> None:
        """Seats change hands, and a chair in the lobby is no seat in a saved game."""
        keys = {player.phone for player in (*players, *waiting)}
        for guest in self.values():
            guest.has_seat = guest.key in keys
        for old, new in zip(before, players, strict=True):
            if old.phone != new.phone and old.phone in self:
                self[old.phone].lose_seat(new)


class PhoneChairs(Generic[Device]):
    """Guests arrive one by one, so a lobby with phones in it waits until it is ``started``."""

    def __init__(self, lobby: GuestList[Device], device_of: Callable[[str], Device]) -> None:
        self._lobby, self._device_of = lobby, device_of
        self._granted: dict[Chair[Device], tuple[str, str, Assist]] = {}
        self.started = False

    @property
    def by_key(self) -> dict[str, Chair[Device]]:
        return {c.device.phone: c for c in self._lobby.chairs if c.device and c.device.phone}

    @property
    def may_deal(self) -> bool:
        return self._lobby.all_ready and (self.started or not self.by_key)

    def start(self) -> None:
        self.started = True

    def play_without(self, chair: Chair[Device], guests: Guests) -> None:
        if chair.device and chair.device.phone in guests:
            guests[chair.device.phone].leave()
        else:
            self._lobby.leave(chair)

    def follow(self, guests: Guests) -> Iterator[tuple[Literal["left", "sat", "ready"], str]]:
        """Give the guests what they ask for. Yields each thing that happens, with its character."""
        lobby = self._lobby
        self.started &= lobby.all_ready  # before the phones say again that they are ready
        joined = {key: guest for key, guest in guests.items() if guest.joined}
        for key, gone in self.by_key.items():
            if key not in joined:
                lobby.leave(gone)
                self._granted.pop(gone, None)
                yield "left", gone.character
        for key, guest in joined.items():
            chair = lobby.chair_of(device := self._device_of(key))
            if not (chair or guest.is_missing) and (chair := lobby.join(device)):
                yield "sat", chair.character
            guest.has_seat = chair is not None
            if chair and self._grant(guest, chair):
                yield "ready", chair.character
        self.started &= lobby.all_ready

    def _grant(self, guest: Guest, chair: Chair[Device]) -> bool:
        """Each wish is granted once, so that a regular's name can still bring their character.

        Returns whether the chair has just become ready.
        """
        name, character, assist = self._granted.get(chair) or (None, "", Assist.NONE)
        if guest.name != name:
            self._lobby.rename(chair, guest.name)
        if guest.assist is not assist:
            chair.assist = guest.assist
        if (guest.character, guest.name) != (character, name):
            self._lobby.choose_character(chair, guest.character)
        was_ready, chair.ready = chair.ready, guest.ready and not guest.is_missing
        guest.name, guest.assist = chair.name, chair.assist
        guest.character = chair.character if chair.ready else guest.character
        self._granted[chair] = guest.name, guest.character, guest.assist
        return chair.ready and not was_ready
