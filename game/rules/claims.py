"""What a player says of a play, and the one judge of whether a card makes it true."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.cards import Card, Cards, Rank, Suit

NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)


def count_words(count: int, rank: Rank) -> str:
    """For example "two sevens"."""
    return f"{NUMBERS[count]} {rank.word(count)}"


def is_true(card: Card, rank: Rank) -> bool:
    """Whether a card may honestly be played as this rank."""
    return card.rank in (rank, Rank.JOKER)


def true_cards(cards: Iterable[Card], rank: Rank) -> Cards:
    return tuple(card for card in cards if is_true(card, rank))


@dataclass(frozen=True, slots=True)
class Claim:
    """A play as announced. Only Treasure names ``suits``, always in suit order."""

    seat: int
    rank: Rank
    count: int
    suits: tuple[Suit, ...] = ()

    @property
    def words(self) -> str:
        return count_words(self.count, self.rank)

    def covers(self, card: Card) -> bool:
        return is_true(card, self.rank) and (not self.suits or card.suit in self.suits)

    def is_true_of(self, cards: Cards) -> bool:
        return all(self.covers(card) for card in cards)
