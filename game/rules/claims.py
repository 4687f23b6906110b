"""What a player says of a play, and the one judge of whether a card makes it true."""

from __future__ import annotations

import functools
from collections.abc import Iterable
from dataclasses import dataclass

from game.rules.cards import Card, Cards, Rank, Suit
from game.words import Text, _, ngettext

_NONE = (
    *(_("no aces"), _("no twos"), _("no threes"), _("no fours"), _("no fives")),
    *(_("no sixes"), _("no sevens"), _("no eights"), _("no nines"), _("no tens")),
    *(_("no jacks"), _("no queens"), _("no kings"), _("no jokers")),
)


@functools.cache
def count_words(count: int, rank: Rank) -> Text:
    """For example "two sevens". Each rank has its own message, since ranks differ in gender."""
    if not count:
        return _NONE[rank - 1]
    return (
        ngettext("one ace", "{number} aces", count),
        ngettext("one two", "{number} twos", count),
        ngettext("one three", "{number} threes", count),
        ngettext("one four", "{number} fours", count),
        ngettext("one five", "{number} fives", count),
        ngettext("one six", "{number} sixes", count),
        ngettext("one seven", "{number} sevens", count),
        ngettext("one eight", "{number} eights", count),
        ngettext("one nine", "{number} nines", count),
        ngettext("one ten", "{number} tens", count),
        ngettext("one jack", "{number} jacks", count),
        ngettext("one queen", "{number} queens", count),
        ngettext("one king", "{number} kings", count),
        ngettext("one joker", "{number} jokers", count),
    )[rank - 1]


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
    def words(self) -> Text:
        return count_words(self.count, self.rank)

    def covers(self, card: Card) -> bool:
        return is_true(card, self.rank) and (not self.suits or card.suit in self.suits)

    def is_true_of(self, cards: Cards) -> bool:
        return all(self.covers(card) for card in cards)
