"""Ranks, suits and cards, and how each is written and spoken."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from game.words import Text, _, pgettext


class Rank(IntEnum):
    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    JOKER = 14  # never claimed, and in no deck's ranks

    @property
    def label(self) -> str:
        """The corner index: A, 2 to 10, J, Q or K, and JOKER in full."""
        if self is Rank.JOKER:
            return self.name
        return str(self.value) if Rank.TWO <= self <= Rank.TEN else self.name[0]

    def word(self, count: int = 1) -> Text:
        """The bare name, plural unless ``count`` is 1."""
        return _RANK_WORDS[self - 1][count != 1]


class Suit(IntEnum):
    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    @property
    def label(self) -> str:
        return self.name[0]

    @property
    def word(self) -> Text:
        return _SUIT_WORDS[self]


class Card(NamedTuple):
    """Cards sort by rank, ace low, and then by suit."""

    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return self.rank.label + self.suit.label * (self != JOKER)

    @property
    def words(self) -> Text:
        if self == JOKER:
            return self.rank.word()
        # Translators: a card's name, with no article, such as "ten of spades".
        return _("{rank} of {suit}").format(rank=self.rank.word(), suit=self.suit.word)


Cards = tuple[Card, ...]

JOKER = Card(Rank.JOKER, Suit.SPADES)  # all are alike, and the suit means nothing
ACE_TO_KING = tuple(Rank)[:-1]

_RANK_WORDS = (
    (pgettext("rank", "ace"), pgettext("rank", "aces")),
    (pgettext("rank", "two"), pgettext("rank", "twos")),
    (pgettext("rank", "three"), pgettext("rank", "threes")),
    (pgettext("rank", "four"), pgettext("rank", "fours")),
    (pgettext("rank", "five"), pgettext("rank", "fives")),
    (pgettext("rank", "six"), pgettext("rank", "sixes")),
    (pgettext("rank", "seven"), pgettext("rank", "sevens")),
    (pgettext("rank", "eight"), pgettext("rank", "eights")),
    (pgettext("rank", "nine"), pgettext("rank", "nines")),
    (pgettext("rank", "ten"), pgettext("rank", "tens")),
    (pgettext("rank", "jack"), pgettext("rank", "jacks")),
    (pgettext("rank", "queen"), pgettext("rank", "queens")),
    (pgettext("rank", "king"), pgettext("rank", "kings")),
    (pgettext("rank", "joker"), pgettext("rank", "jokers")),
)
_SUIT_WORDS = _("clubs"), _("diamonds"), _("hearts"), _("spades")

_RANKS = {rank.label: rank for rank in ACE_TO_KING} | {"T": Rank.TEN}
_SYMBOLS = ("♣♧", "♦♢", "♥♡", "♠♤")
_SUITS = {sign: suit for suit in Suit for sign in suit.label + _SYMBOLS[suit]}
_EMOJI_SELECTORS = dict.fromkeys((0xFE0E, 0xFE0F))


def _tidy(text: str) -> str:
    return "".join(text.translate(_EMOJI_SELECTORS).split()).upper()


def parse_suit(text: str) -> Suit:
    """Read a suit letter, in either case, or a suit symbol."""
    suit = _SUITS.get(_tidy(text))
    if suit is None:
        raise ValueError(f"{text[:20]!r} is not a suit (write C, D, H or S)")
    return suit


def parse_rank(text: str) -> Rank:
    rank = _RANKS.get(_tidy(text))
    if rank is None:
        raise ValueError(f"{text[:20]!r} is not a rank (write A, 2 to 10, J, Q or K)")
    return rank


def parse_card(text: str) -> Card:
    """Read a card such as ``10S``, forgiving case, spaces, ``T`` and suit symbols."""
    if (tidy := _tidy(text)) == str(JOKER):
        return JOKER
    rank, suit = _RANKS.get(tidy[:-1]), _SUITS.get(tidy[-1:])
    if rank is None or suit is None:
        raise ValueError(f"{text[:20]!r} is not a card (write a rank and a suit, as in 10S)")
    return Card(rank, suit)


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards))
