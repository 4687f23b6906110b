"""What one seat knows between two moves, in the form that its phone shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import takewhile

from game.phones.messages import Snapshot
from game.rules import events as ev
from game.rules.cards import Card, Cards, Rank
from game.rules.views import NUMBERS, count_words
from game.table.clues import seen_cards
from game.table.port import Port


def written(cards: Iterable[Card]) -> list[str]:
    return [str(card) for card in cards]


def _since(kind: type, events: Sequence[ev.Event]) -> list[ev.Event]:
    """Latest first."""
    return list(takewhile(lambda event: not isinstance(event, kind), reversed(events)))


class Knowledge:
    """Read from the port once, so that it stays as it was while the rules run ahead."""

    def __init__(self, port: Port, names: Sequence[str], notebook: bool) -> None:
        self.view = view = port.view
        self._ranks = view.options.ranks
        self.hand = self.in_order(view.hand)
        self.deck = self.in_order(set(view.options.deck()))
        events = port.events()
        self._laid = [
            card
            for event in _since(ev.PileTaken, events)
            if isinstance(event, ev.CardsLaid)
            for card in event.cards
        ]
        lately = _since(ev.CardsLaid, events)
        pulled = [event.card for event in lately if isinstance(event, ev.CardSeen)][:1]
        self.seen = self.in_order(seen_cards(events) if notebook else {*self.hand, *pulled})
        self.shown: Snapshot = {
            "hand": written(self.hand),
            "fresh": self._fresh(lately),
            "news": self._news(lately, names),
            "pile": view.pile_size,
            "suits": view.names_suits,
        }
        if notebook:
            self.shown["notebook"] = {"deck": written(self.deck), "seen": written(self.seen)}

    def in_order(self, cards: Iterable[Card]) -> Cards:
        return tuple(sorted(cards, key=self.place))

    def place(self, card: Card) -> tuple[int, int]:
        return self._ranks.index(card.rank), card.suit

    def places(self, cards: Iterable[Card]) -> list[int]:
        """Where these cards are in the hand. Two decks have equal cards."""
        wanted, found = Counter(cards), []
        for index, card in enumerate(self.hand):
            if wanted[card] > 0:
                wanted[card] -= 1
                found.append(index)
        return found

    def _fresh(self, lately: Sequence[ev.Event]) -> list[int]:
        taken = (event for event in lately if isinstance(event, ev.PileSeen | ev.BountySeen))
        return self.places(card for event in taken for card in event.cards if self._got(event))

    def _got(self, event: ev.PileSeen | ev.BountySeen) -> bool:
        return isinstance(event, ev.PileSeen) or event.to == self.view.seat

    def _news(self, lately: Sequence[ev.Event], names: Sequence[str]) -> Snapshot | None:
        for event in lately:
            if isinstance(event, ev.CardSeen):
                words = f"You pulled the {event.card.words}."
                return {"words": words, "cards": [str(event.card)]}
            if isinstance(event, ev.BountySeen) and self._got(event):
                words = f"{names[event.giver]} handed you a bounty."
                return {"words": words, "cards": written(event.cards)}
        return None

    def evidence(self, rank: Rank) -> str:
        """What this seat has of a rank that another has claimed."""
        held = count_words(sum(card.rank == rank for card in self.hand), rank)
        laid = sum(card.rank == rank for card in self._laid)
        return f"You hold {held}, and laid {NUMBERS[laid]}." if laid else f"You hold {held}."

    def ranks_to_come(self, playing: bool) -> str:
        options = self.view.options
        if self.view.outcome or not options.spec.ranks_are_fixed(options):
            return ""
        ranks = self.view.ranks_ahead(3 + playing)[playing:]
        return f"Yours next: {', '.join(rank.label for rank in ranks)}"
