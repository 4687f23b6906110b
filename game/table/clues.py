"""Which cards a seat has been shown."""

from __future__ import annotations

from collections.abc import Iterable

from game.rules.cards import Card, Cards
from game.rules.events import CardSeen, Doubted, Event, HandSeen, PileSeen


def cards_shown(event: Event) -> Cards:
    """The cards that an event shows while the game is on."""
    if isinstance(event, HandSeen | PileSeen | Doubted):
        return event.cards
    return (event.card,) if isinstance(event, CardSeen) else ()


def seen_cards(events: Iterable[Event]) -> frozenset[Card]:
    """Treasure's notebook: every card that one seat's events prove is not the treasure."""
    return frozenset(card for event in events for card in cards_shown(event))
