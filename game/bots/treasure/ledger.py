"""What one seat knows in Treasure, in a form that is cheap enough to train on.

A set of cards is a mask, with four bits for each rank in the order that the ranks fall due.
"""

from __future__ import annotations

from collections.abc import Iterable

from game.rules import events as ev
from game.rules.cards import Card, Cards, Rank, Suit

RANKS = (Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)
_BITS = {Card(rank, suit): 1 << 4 * n + suit for n, rank in enumerate(RANKS) for suit in Suit}
_DECK = sum(_BITS.values())
OF_RANK = tuple(0b1111 << 4 * place for place in range(len(RANKS)))
_FADING = 0.6  # how much of a habit outlasts each fresh sign, since people change their ways


def mask_of(cards: Iterable[Card]) -> int:
    return sum(_BITS[card] for card in cards)


def cards_in(mask: int) -> Cards:
    return tuple(card for card, bit in _BITS.items() if mask & bit)


class Ledger:
    """The trainer calls the methods named for what happened; a bot calls ``observe``.

    Each habit of the opponent's is a running mean from -1 (never) to 1 (always), and 0 at first.
    """

    def __init__(self, hand: int, their_hand: int, may_dig: bool, limit: int) -> None:
        self.hand = hand
        self.their_hand = their_hand
        self.may_dig = may_dig
        self.limit = limit
        self.plays = 0
        self.laid = 0  # this seat's cards in the pile
        self.their_laid = 0  # how many of the opponent's are there
        self.unseen = _DECK & ~hand
        self.secret = hand  # the cards that the opponent has not been shown
        self.unpulled = 1.0  # the chance that any one of those has escaped its pulls
        self.named = 0  # in the latest play, by either seat
        self.claimed = 0  # what the opponent says it put on the pile, where that may be so
        self.calls_with_proof = 0.0
        self.calls_without = 0.0
        self.honesty = 0.0
        self.digging = 0.0
        self._dug = False

    @property
    def left_to_see(self) -> int:
        return self.unseen.bit_count() - 2

    @property
    def secrets(self) -> float:
        """How many of this seat's cards the opponent probably has yet to see."""
        return self.secret.bit_count() * self.unpulled

    @property
    def theirs(self) -> int:
        """The cards seen that the opponent holds, or has put on the pile."""
        return _DECK & ~(self.unseen | self.hand | self.laid)

    @property
    def disproved(self) -> bool:
        """Whether the opponent's open play is false for certain."""
        treasure = 0 if self.left_to_see else self.unseen
        return bool(self.named & (self.hand | self.laid | treasure))

    def i_played(self, cards: int, named: int) -> None:
        self.hand &= ~cards
        self.laid |= cards
        self.named = named
        self.plays += 1

    def they_played(self, named: int) -> None:
        count = named.bit_count()
        self.their_hand -= count
        self.their_laid += count
        self.named = named
        self.plays += 1
        if self.may_dig and (self._dug or self.their_laid > count or self.laid):
            self.digging = _nudged(self.digging, self._dug)
        self._dug = False

    def they_dug(self) -> None:
        self._dug = True

    def they_answered(self, shown: int) -> None:
        """``shown`` is this seat's play if they called it, and otherwise nothing."""
        if self.named & ~(self.hand | self.laid | (0 if self.left_to_see else self.unseen)):
            self.calls_with_proof = _nudged(self.calls_with_proof, bool(shown))
        else:
            self.calls_without = _nudged(self.calls_without, bool(shown))
        self.secret &= ~shown

    def i_answered(self, shown: int) -> None:
        """``shown`` is the opponent's play if this seat called it, and otherwise nothing."""
        if self.disproved:
            self.honesty -= 0.1 * (1 + self.honesty)  # it may have had no choice
        elif shown:
            self.honesty = _nudged(self.honesty, shown == self.named)
        else:
            self.claimed |= self.named
        self.unseen &= ~shown

    def i_pulled(self, card: int) -> None:
        self.unseen &= ~card

    def they_pulled(self) -> None:
        if self.secret:
            in_reach = (self.secret & self.hand).bit_count() / self.secret.bit_count()
            self.unpulled *= 1 - in_reach / self.hand.bit_count()

    def i_took(self, pile: int) -> None:
        if self.claimed:
            self.honesty = _nudged(self.honesty, not self.claimed & ~pile)
        self.hand |= pile
        self.unseen &= ~pile
        self.laid = self.their_laid = self.claimed = 0

    def they_took(self) -> None:
        self.their_hand += self.their_laid + self.laid.bit_count()
        self.secret &= ~self.laid
        self.laid = self.their_laid = self.claimed = 0

    def observe(self, event: ev.Event, seat: int) -> None:
        match event:
            case ev.Played():
                named = mask_of(Card(event.claim.rank, suit) for suit in event.claim.suits)
                if event.claim.seat == seat:
                    self.named = named  # the cards follow
                else:
                    self.they_played(named)
            case ev.CardsLaid():
                self.i_played(mask_of(event.cards), self.named)
            case ev.Passed() | ev.Doubted():
                shown = mask_of(event.cards) if isinstance(event, ev.Doubted) else 0
                (self.they_answered if event.claim.seat == seat else self.i_answered)(shown)
            case ev.Dug() if event.seat != seat:
                self.they_dug()
            case ev.Pulled() if event.victim == seat:
                self.they_pulled()
            case ev.CardSeen():
                self.i_pulled(mask_of([event.card]))
            case ev.PileTaken() if event.seat != seat:
                self.they_took()
            case ev.PileSeen():
                self.i_took(mask_of(event.cards))


def _nudged(habit: float, seen: bool) -> float:
    return _FADING * habit + (1 - _FADING) * (1 if seen else -1)
