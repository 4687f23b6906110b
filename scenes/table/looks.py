"""The private things that people are waiting to be shown."""

from __future__ import annotations

from typing import NamedTuple

from game.rules import events as ev


class Look(NamedTuple):
    """``at`` is a pulled card or a picked-up pile; None is the seat's own hand."""

    seat: int
    at: ev.CardSeen | ev.PileSeen | None = None


class Looks:
    def __init__(self, cards_matter: bool) -> None:
        self.waiting: list[Look] = []
        self._cards_matter = cards_matter

    def observe(self, seat: int, event: ev.Event) -> None:
        """Each seat's events come separately, so a play clears only that seat's looks."""
        if isinstance(event, ev.Played):
            # Play has moved on, so after a resume only the latest looks are shown again.
            self.waiting = [look for look in self.waiting if look.at is None or look.seat != seat]
        elif isinstance(event, ev.CardSeen | ev.PileSeen) and self._cards_matter:
            self.waiting.append(Look(event.seat, event))

    def ask_for_hand(self, seat: int) -> None:
        if Look(seat) not in self.waiting:
            self.waiting.append(Look(seat))

    def done(self, look: Look) -> None:
        if look in self.waiting:
            self.waiting.remove(look)
