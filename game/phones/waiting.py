"""Whom the table waits for, and for how long."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.phones.guests import Guest
from game.table.director import Director
from game.table.seating import Aid
from game.words import _, joined

SECONDS_FOR_A_PHONE = 12.0  # enough to be shouted at, and to unlock it
SECONDS_TO_A_NUDGE = 20.0
SECONDS_TO_A_LATE_NUDGE = 60.0
SECONDS_OF_SILENCE = 8.0  # which a listener may take for a quick turn
_UNHURRIED = {Aid.MORE_TIME, Aid.SCREEN_READER}


def seats_that_must_move(director: Director) -> list[int]:
    """Not those who merely may: a window with a clock closes without them."""
    decision, window = director.match.decision, director.window
    if window is None:
        return [decision.seat] if decision else []
    if window.awaits_holder:
        return [window.claim.seat]
    return [] if window.timed or window.holding or window.doubters else window.people_deciding


class Lull:
    """The people whom the table waits for, on any device. A listener cannot see who they are."""

    def __init__(self) -> None:
        self.names: Sequence[str] = ()
        self._move, self._seconds = -1, 0.0

    @property
    def is_long(self) -> bool:
        return self._seconds >= SECONDS_OF_SILENCE

    def follow(self, names: Sequence[str], move: int, dt: float) -> None:
        self._seconds = self._seconds + dt if (names, move) == (self.names, self._move) else 0.0
        self.names, self._move = names, move

    def words_for(self, name: str) -> str:
        if not (self.names and self.is_long) or name in self.names:
            return ""
        return _("Waiting for {name}.").format(name=self.names[0])


@dataclass
class Wait:
    """``seconds`` run from the guest's last touch. A wait that ``is_held`` sends in no bot."""

    guest: Guest
    seconds: float = 0.0
    is_held: bool = False
    is_pointless: bool = False  # nobody is here for a bot to play against

    def hold(self) -> None:
        self.is_held = True

    @property
    def is_overdue(self) -> bool:
        patience = SECONDS_TO_A_LATE_NUDGE if self.guest.aids & _UNHURRIED else SECONDS_TO_A_NUDGE
        return self.guest.is_missing or self.seconds >= patience

    @property
    def bot_in(self) -> int | None:
        """Seconds, if one is on its way."""
        if self.is_held or self.is_pointless or not self.guest.is_missing:
            return None
        return max(0, math.ceil(SECONDS_FOR_A_PHONE - min(self.seconds, self.guest.away_for)))

    @property
    def gist(self) -> str:
        """Its words, without the countdown."""
        away, here = _("Waiting for {name}, whose phone is away."), _("Waiting for {name}.")
        return (away if self.guest.is_missing else here).format(name=self.guest.called)

    @property
    def words(self) -> str:
        if self.bot_in is None:
            return self.gist
        return joined(
            " ", [self.gist, _("A bot plays in {seconds} s.").format(seconds=self.bot_in)]
        )


class Waits(dict[Guest, Wait]):
    @property
    def overdue(self) -> list[Wait]:
        return [wait for wait in self.values() if wait.is_overdue]

    def follow(self, awaited: Sequence[Guest], dt: float, anyone_is_here: bool) -> None:
        for guest in self.keys() - awaited:
            del self[guest]
        for guest in awaited:
            wait = self.setdefault(guest, Wait(guest))
            wait.seconds = wait.seconds + dt if anyone_is_here else 0.0
            wait.is_pointless = not anyone_is_here

    def heard_from(self, guest: Guest) -> None:
        self.pop(guest, None)
