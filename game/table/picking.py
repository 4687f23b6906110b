"""Building a play, one press at a time."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules.cards import JOKER, Card, Rank, Suit
from game.rules.claims import Claim, is_true, true_cards
from game.rules.decisions import Caution, PlayCards
from game.rules.moves import Play
from game.rules.views import SeatView
from game.table.selection import Selection


class Picker(Selection):
    """A play, with its claim. A one-card play swaps its card.

    ``rank`` is the one claimed. Given a choice, it starts on the one that the hand has most of,
    and follows the first card picked by hand, jokers aside, unless the player has named one.
    """

    def __init__(self, view: SeatView, suit_order: Sequence[Suit]) -> None:
        options = view.options
        super().__init__(
            options.in_order(view.hand, suit_order), view.most_cards, options.max_play == 1
        )
        self._view = view
        self._suits = tuple(suit_order)
        self._junk_order = list(dict.fromkeys(card.rank for card in view.junk_first()))
        self.rank = max(reversed(view.claimable), key=lambda r: len(true_cards(view.hand, r)))
        self._rank_is_chosen = False
        self._names: dict[int, Suit] = {}
        self._wanted: dict[int, Suit] = {}
        self._renamed: set[int] = set()

    @property
    def claim(self) -> Claim:
        suits = tuple(sorted(self._names.values()))
        return Claim(self._view.seat, self.rank, len(self.picked), suits)

    @property
    def caution(self) -> Caution | None:
        """What must be answered before this play is made."""
        prompt, is_last = self._view.prompt, len(self.picked) == len(self.cards)
        return prompt.emptying if is_last and isinstance(prompt, PlayCards) else None

    @property
    def is_lie(self) -> bool:
        return bool(self.picked) and not self.claim.is_true_of(self.move().cards)

    @property
    def false_picks(self) -> list[int]:
        """The picked cards that make the play a lie."""
        claim = self.claim
        return [index for index in self.picked if not claim.covers(self.cards[index])]

    @property
    def trues_left(self) -> int:
        return sum(is_true(self.cards[index], self.rank) for index in self._unpicked())

    @property
    def has_choice(self) -> bool:
        return len(self._view.claimable) > 1

    def claim_as(self, rank: Rank) -> None:
        if rank not in self._view.claimable:
            raise ValueError(f"{rank.word(2)} cannot be claimed now")
        self.rank, self._rank_is_chosen = rank, True

    def move(self) -> Play:
        cards = tuple(self.cards[index] for index in self.picked)
        suits = tuple(self._names[index] for index in self.picked if index in self._names)
        return Play(self._view.seat, cards, suits, rank=self.rank if self.has_choice else None)

    def _pick(self, index: int) -> None:
        rank = self.cards[index].rank
        is_first = all(self.cards[other] == JOKER for other in self.picked)
        if is_first and not self._rank_is_chosen and rank in self._view.claimable:
            self.rank = rank
        self._add(index)

    def add_true(self) -> int | None:
        """A card of the rank, or else a joker, or else junk. Fails only when the play is full."""
        for index in self._unpicked():
            if is_true(self.cards[index], self.rank) and not self.is_full:
                return self._add(index)
        return self.add_junk()

    def add_junk(self) -> int | None:
        """The card needed last, which is a true one only if there is no other."""
        if self.is_full:
            return None
        return self._add(min(self._unpicked(), key=self._usefulness))

    def _usefulness(self, index: int) -> tuple[bool, int]:
        card = self.cards[index]
        return is_true(card, self.rank), self._junk_order.index(card.rank)

    def named(self, index: int) -> Suit | None:
        """The suit announced for a picked card in Treasure."""
        return self._names.get(index)

    def is_named_truly(self, index: int) -> bool:
        """Whether that name is among the picked cards: it need not be this very one's."""
        return any(self.cards[each] == (self.rank, self.named(index)) for each in self.picked)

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

    def _unpicked(self) -> list[int]:
        return [index for index in range(len(self.cards)) if index not in self.picked]

    def _add(self, index: int) -> int:
        self.picked.append(index)
        if self._view.names_suits:
            self._fill_in(index)
        return index

    def _drop(self, index: int) -> None:
        super()._drop(index)
        self._names.pop(index, None)
        self._wanted.pop(index, None)
        self._renamed.discard(index)
        self._give_back_names()

    def _fill_in(self, index: int) -> None:
        card = self.cards[index]
        if not is_true(card, self.rank):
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
        kept = {self.cards[index] for index in self._unpicked()}
        return next((suit for suit in free if Card(self.rank, suit) in kept), free[0])

    def _card_named(self, suit: Suit) -> int | None:
        return next((index for index, name in self._names.items() if name == suit), None)

    def _give_back_names(self) -> None:
        """Cycling one card past another's suit must not leave the other misnamed."""
        for _ in self._wanted:
            for index, suit in self._wanted.items():
                if self._card_named(suit) is None:
                    self._names[index] = suit
