"""The private things that people are waiting to be shown."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

from game.rules import events as ev


class Look(NamedTuple):
    """``at`` is a pulled card or a picked-up pile; None is the seat's own hand."""

    seat: int
    at: ev.CardSeen | ev.PileSeen | None = None


class Looks:
    """Whether there is a look rests on public facts alone, since everyone can see that."""

    def __init__(self, cards_matter: bool) -> None:
        self.waiting: list[Look] = []
        self._cards_matter = cards_matter
        self._pile_has_news: dict[int, bool] = defaultdict(bool)

    def observe(self, seat: int, event: ev.Event) -> None:
        """Each seat's events come separately."""
        if isinstance(event, ev.Played) and event.claim.seat == seat:
            # It has had its turn, so after a resume only later looks are shown again.
            self.waiting = [look for look in self.waiting if look.at is None or look.seat != seat]
        elif isinstance(event, ev.Passed):
            self._pile_has_news[seat] |= event.claim.seat != seat
        elif isinstance(event, ev.PileTaken) and event.seat != seat:
            self._pile_has_news[seat] = False
        elif isinstance(event, ev.CardSeen | ev.PileSeen):
            is_news = isinstance(event, ev.CardSeen) or self._pile_has_news.pop(seat, False)
            if is_news and self._cards_matter:
                self.waiting.append(Look(event.seat, event))

    def ask_for_hand(self, seat: int) -> None:
        if Look(seat) not in self.waiting:
            self.waiting.append(Look(seat))

    def done(self, look: Look) -> None:
        if look in self.waiting:
            self.waiting.remove(look)
