"""Cards being chosen, one tap at a time. The big screen and a phone work the same selection."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import Enum, auto

from game.rules.cards import Cards
from game.rules.decisions import ChooseCards, ChooseFromHand
from game.rules.moves import CardsMove
from game.rules.views import SeatView


class Tap(Enum):
    PICKED = auto()
    PUT_BACK = auto()
    FULL = auto()


class Selection(ABC):
    """Cards are known by their index in ``cards``, since two decks have equal cards.

    One that ``swaps`` is never full: a new card puts back the one that was picked first.
    """

    def __init__(self, cards: Cards, most: int, swaps: bool) -> None:
        self.cards = cards
        self.most = most
        self.picked: list[int] = []
        self._swaps = swaps

    @property
    def is_full(self) -> bool:
        return len(self.picked) >= self.most

    @abstractmethod
    def move(self) -> CardsMove: ...

    def stack_of(self, index: int) -> list[int]:
        """A large hand lies in a stack for each rank."""
        rank = self.cards[index].rank
        return [other for other, card in enumerate(self.cards) if card.rank == rank]

    def tap(self, *stack: int) -> Tap:
        """On a card or a stack: take one more of it, or once that cannot be done, put it back."""
        taken = [index for index in stack if index in self.picked]
        free = [index for index in stack if index not in taken]
        has_room = len(taken) < self.most if self._swaps else not self.is_full
        if free and has_room:
            if self.is_full:
                self._drop(self.picked[0])
            self._pick(free[0])
            return Tap.PICKED
        for index in taken:
            self._drop(index)
        return Tap.PUT_BACK if taken else Tap.FULL

    def undo(self) -> bool:
        if not self.picked:
            return False
        self._drop(self.picked[-1])
        return True

    def _pick(self, index: int) -> None:
        self.picked.append(index)

    def _drop(self, index: int) -> None:
        self.picked.remove(index)


class Choosing(Selection):
    """A set number of cards, from the hand or from the whole deck."""

    def __init__(self, view: SeatView, prompt: ChooseCards) -> None:
        cards = view.hand if isinstance(prompt, ChooseFromHand) else set(view.options.deck())
        super().__init__(view.options.in_order(cards), prompt.count, swaps=True)
        self._seat, self.prompt = view.seat, prompt
        if isinstance(prompt, ChooseFromHand) and prompt.junk_will_do:
            junk = view.junk_first()
            by_junk = sorted(range(len(junk)), key=lambda index: junk.index(self.cards[index]))
            self.picked = by_junk[: self.most]

    @property
    def words(self) -> str:
        """What is still wanted, or else what the move will do."""
        return (*self.prompt.to_go, self.prompt.confirm)[len(self.picked)]

    def move(self) -> CardsMove:
        return self.prompt.kind(self._seat, tuple(self.cards[index] for index in self.picked))
