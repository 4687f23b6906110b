"""Building a play, one press at a time."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence

from game.rules.cards import Card, Cards, Rank, Suit
from game.rules.moves import Play
from game.rules.views import Claim, SeatView


class Picker:
    """Cards are known by their index in ``hand``, since two decks have equal cards.

    ``rank`` is the one claimed. Given a choice, it starts on the one that the hand has most of,
    and follows the first card that is picked by hand, unless the player has named one.
    """

    def __init__(self, view: SeatView, suit_order: Sequence[Suit]) -> None:
        ranks = view.options.ranks
        self.hand: Cards = tuple(
            sorted(view.hand, key=lambda c: (ranks.index(c.rank), suit_order.index(c.suit)))
        )
        self.picked: list[int] = []
        self._view = view
        self._suits = tuple(suit_order)
        self._junk_order = list(dict.fromkeys(card.rank for card in view.junk_first()))
        held = Counter(card.rank for card in self.hand)
        self.rank = max(reversed(view.claimable), key=held.__getitem__)
        self._rank_is_chosen = False
        self._names: dict[int, Suit] = {}
        self._wanted: dict[int, Suit] = {}
        self._renamed: set[int] = set()

    @property
    def claim(self) -> Claim:
        suits = tuple(sorted(self._names.values()))
        return Claim(self._view.seat, self.rank, len(self.picked), suits)

    @property
    def is_last_play(self) -> bool:
        return len(self.picked) == len(self.hand)

    @property
    def has_choice(self) -> bool:
        return len(self._view.claimable) > 1

    def claim_as(self, rank: Rank) -> None:
        if rank not in self._view.claimable:
            raise ValueError(f"{rank.word(2)} cannot be claimed now")
        self.rank, self._rank_is_chosen = rank, True

    def move(self) -> Play:
        cards = tuple(self.hand[index] for index in self.picked)
        suits = tuple(self._names[index] for index in self.picked if index in self._names)
        return Play(self._view.seat, cards, suits, rank=self.rank if self.has_choice else None)

    def toggle(self, index: int) -> bool:
        """Returns False if the play is full. A one-card play swaps its card instead."""
        if not 0 <= index < len(self.hand):
            raise IndexError(f"the hand has no card {index}")
        if index in self.picked:
            self._drop(index)
            return True
        if self._view.options.max_play == 1:
            self.undo()
        if self._full:
            return False
        if (
            not (self.picked or self._rank_is_chosen)
            and self.hand[index].rank in self._view.claimable
        ):
            self.rank = self.hand[index].rank
        self._add(index)
        return True

    def add_true(self) -> int | None:
        """A true card, or junk if none is left. Fails only when the play is full."""
        for index in self._unpicked():
            if self.hand[index].rank == self.rank and not self._full:
                return self._add(index)
        return self.add_junk()

    def add_junk(self) -> int | None:
        """The card needed last, which is a true one only if there is no other."""
        if self._full:
            return None
        return self._add(min(self._unpicked(), key=self._usefulness))

    def _usefulness(self, index: int) -> tuple[bool, int]:
        rank = self.hand[index].rank
        return rank == self.rank, self._junk_order.index(rank)

    def undo(self) -> bool:
        if not self.picked:
            return False
        self._drop(self.picked[-1])
        return True

    def named(self, index: int) -> Suit | None:
        """The suit announced for a picked card in Treasure."""
        return self._names.get(index)

    def is_named_truly(self, index: int) -> bool:
        """Whether that name is among the picked cards: it need not be this very one's."""
        return any(self.hand[each] == (self.rank, self.named(index)) for each in self.picked)

    def rename(self, index: int, step: int) -> None:
        """Move a picked card's name along the suits, swapping with any card that has it."""
        old = self.named(index)
        if old is None:
            return
        new = self._suits[(self._suits.index(old) + step) % len(self._suits)]
        if (other := self._card_named(new)) is not None:
            self._names[other] = old
        self._names[index] = self._wanted[index] = new
        self._renamed.add(index)
        self._give_back_names()

    @property
    def _full(self) -> bool:
        return len(self.picked) >= self._view.most_cards

    def _unpicked(self) -> list[int]:
        return [index for index in range(len(self.hand)) if index not in self.picked]

    def _add(self, index: int) -> int:
        self.picked.append(index)
        if self._view.names_suits:
            self._fill_in(index)
        return index

    def _drop(self, index: int) -> None:
        self.picked.remove(index)
        self._names.pop(index, None)
        self._wanted.pop(index, None)
        self._renamed.discard(index)
        self._give_back_names()

    def _fill_in(self, index: int) -> None:
        card = self.hand[index]
        if card.rank != self.rank:
            self._names[index] = self._wanted[index] = self._safest_free_suit()
            return
        self._wanted[index] = card.suit
        other = self._card_named(card.suit)
        if other in self._renamed:
            self._names[index] = self._safest_free_suit()
            return
        self._names[index] = card.suit
        if other is not None:
            self._fill_in(other)

    def _safest_free_suit(self) -> Suit:
        """The opponent cannot disprove the name of a card that stays in this hand."""
        free = [suit for suit in self._suits if suit not in self._names.values()]
        kept = {self.hand[index] for index in self._unpicked()}
        return next((suit for suit in free if Card(self.rank, suit) in kept), free[0])

    def _card_named(self, suit: Suit) -> int | None:
        return next((index for index, name in self._names.items() if name == suit), None)

    def _give_back_names(self) -> None:
        """Cycling one card past another's suit must not leave the other misnamed."""
        for _ in self._wanted:
            for index, suit in self._wanted.items():
                if self._card_named(suit) is None:
                    self._names[index] = suit
