"""Guests on phones take their chairs in the lobby."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Generic, Literal

from game.people.guest_list import Chair, Device, GuestList
from game.phones.guests import NAMESAKE, TAKEN, Guest, Guests
from game.table.seating import Assist
from game.words import _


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
            why = _("The party went on, as you were not ready. Get ready, and you are dealt in.")
            guests[chair.device.phone].leave(why)
        else:
            self._lobby.leave(chair)

    def audience(self, guests: Guests) -> int:
        """How many phones are here without a chair."""
        return sum(guest.key not in self.by_key for guest in guests.present)

    def drop_leavers(self, guests: Guests) -> list[Chair[Device]]:
        """Returns the chairs of those who have gone, or now only watch."""
        staying = {guest.key for guest in guests.joined if not guest.watches}
        gone = [chair for key, chair in self.by_key.items() if key not in staying]
        for chair in gone:
            self._lobby.leave(chair)
            self._granted.pop(chair, None)
        return gone

    def follow(self, guests: Guests) -> Iterator[tuple[Literal["left", "sat", "ready"], str]]:
        """Give the guests what they ask for. Yields each thing that happens, with its character."""
        lobby = self._lobby
        guests.leave_table()
        self.started &= lobby.all_ready  # before the phones say again that they are ready
        for gone in self.drop_leavers(guests):
            yield "left", gone.character
        if any(not guest.watches for guest in guests.joined):
            lobby.drop_presumed()
        # The lobby is laid afresh after a match, and nobody must lose their place to that.
        for guest in sorted(guests.joined, key=lambda g: (not g.has_seat, not g.character)):
            chair = lobby.chair_of(device := self._device_of(guest.key))
            if not (chair or guest.watches) and (chair := lobby.join(device)):
                lobby.choose_character(chair, lobby.characters_for(chair)[0])  # as was on offer
                yield "sat", chair.character
            guest.has_seat = chair is not None
            if chair and self._grant(guest, chair):
                yield "ready", chair.character
            elif guest.ready and not chair:
                on_the_sofa = [c.character for c in lobby.people if c not in self.by_key.values()]
                guests.set_apart(guest, on_the_sofa)
        self.started &= lobby.all_ready

    def _grant(self, guest: Guest, chair: Chair[Device]) -> bool:
        """Each wish is granted once, so that a regular's name can still bring their character.

        Returns whether the chair has just become ready.
        """
        name, character, assist = self._granted.get(chair) or (None, "", Assist.NONE)
        wanted = guest.character or chair.character
        if guest.name != name:
            self._lobby.rename(chair, guest.name)
        if guest.assist is not assist:
            chair.assist = guest.assist
        if (guest.character, guest.name) != (character, name):
            self._lobby.choose_character(chair, guest.character)
        if guest.name != chair.name:
            guest.tell(NAMESAKE.format(name=guest.name, other=chair.name))
        if wanted != chair.character:
            usual = _("It goes with your name, so your character is {character}.")
            words = TAKEN if guest.character else usual
            guest.tell(words.format(wanted=wanted.title(), character=chair.character.title()))
        was_ready, chair.ready, chair.aids = chair.ready, guest.ready, guest.aids
        guest.rename(chair.name)
        guest.assist = chair.assist
        guest.character = chair.character if chair.ready or guest.character else ""
        self._granted[chair] = guest.name, guest.character, guest.assist
        return chair.ready and not was_ready
