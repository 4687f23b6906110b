"""Which of Treasure's cards a seat has seen for certain, and which it knows the other has."""

from __future__ import annotations

from game.rules import events as ev
from game.rules.cards import Card
from game.rules.spec import GameOptions


class Sightings:
    def __init__(self, options: GameOptions, seat: int) -> None:
        self._seat = seat
        self._deck = options.deck()
        self._laid: set[Card] = set()
        self.seen: set[Card] = set()
        self.exposed: set[Card] = set()

    @property
    def unseen(self) -> list[Card]:
        return [card for card in self._deck if card not in self.seen]

    def observe(self, event: ev.Event) -> None:
        match event:
            case ev.HandSeen():
                self.seen.update(event.cards)
            case ev.CardsLaid():
                self._laid.update(event.cards)
            case ev.Doubted():
                self._show_both(set(event.cards))
            case ev.CardSeen():
                self._show_both({event.card})
            case ev.PileTaken() if event.seat != self._seat:
                self._show_both(self._laid)
                self._laid = set()
            case ev.PileSeen():
                self._show_both(set(event.cards) - self._laid)
                self._laid = set()

    def _show_both(self, cards: set[Card]) -> None:
        self.seen |= cards
        self.exposed |= cards
