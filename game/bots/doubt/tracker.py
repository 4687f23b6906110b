"""Where the cards of I Doubt It probably are, as one seat can tell."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from operator import add, mul

from game.bots.odds import count_chances
from game.rules.cards import Card, Cards, Rank
from game.rules.claims import Claim, is_true

_TRACE = 1e-6
_MOST_MOVED = 0.9


@dataclass(slots=True)
class Stray:
    """A card out of sight: by seat, the chance that it is held, and that it was put on the pile."""

    card: Card
    held: list[float]
    laid: list[float]

    def scale(self, factor: float) -> None:
        self.held = [chance * factor for chance in self.held]
        self.laid = [chance * factor for chance in self.laid]


class CardTracker:
    """``sizes`` are the hands before any play that still awaits its doubt.

    Where piles leave the game, one more hand than there are seats takes them.
    """

    def __init__(self, seat: int, sizes: Sequence[int], deck: Cards, hand: Cards) -> None:
        self._seat = seat
        self.sizes = list(sizes)
        self.own_laid: list[Card] = []
        self._strays: dict[Rank, list[Stray]] = {rank: [] for rank in Rank}
        unseen = list(deck)
        for card in hand:
            unseen.remove(card)
        self._add(unseen, self._anywhere())

    def holding(self, seat: int, rank: Rank) -> list[float]:
        """The chance of each number of that rank, jokers included, in that hand."""
        return count_chances(stray.held[seat] for stray in self._true(rank))

    def expected(self, seat: int, rank: Rank) -> float:
        """How many of that rank to expect in that hand; never quite none."""
        return sum([stray.held[seat] for stray in self._strays[rank]]) + _TRACE

    def witnessing(self, seat: int, rank: Rank) -> list[float]:
        """As ``holding``, but with the seat's own cards in the pile."""
        return count_chances([each.held[seat] + each.laid[seat] for each in self._true(rank)])

    def likely_pile(self, size: int) -> list[Rank]:
        """The best guess at the ranks of the first ``size`` cards of the pile."""
        pile = [card.rank for card in self.own_laid]
        contenders = []
        for rank, strays in self._strays.items():
            expected = sum(sum(stray.laid) for stray in strays)
            contenders += [(copy - expected, rank) for copy in range(len(strays))]
        return pile + [rank for _, rank in sorted(contenders)[: max(0, size - len(pile))]]

    def lay_own(self, remembered: Cards, forgotten: Cards) -> None:
        self.sizes[self._seat] -= len(remembered) + len(forgotten)
        self.own_laid += remembered
        self._add(forgotten, self._anywhere())

    def lay_unseen(
        self,
        claim: Claim,
        fits: Sequence[float],
        true_cards: float,
        spare: Mapping[Rank, float] | None = None,
    ) -> None:
        """``fits`` is the claim's likelihood for each number held; ``true_cards`` went down.

        ``spare`` is how readily the player lies with each other rank, if not with all alike.
        """
        seat, strays = claim.seat, self._true(claim.rank)
        self._weigh(seat, strays, fits)
        self._move_to_pile(seat, strays, true_cards)
        if spare:
            self._move_spares(seat, spare, claim.count - true_cards)
        else:
            others = [stray for stray in self._all() if not is_true(stray.card, claim.rank)]
            self._move_to_pile(seat, others, claim.count - true_cards)
        self.sizes[seat] -= claim.count

    def lay_shown(self, claim: Claim, cards: Cards) -> None:
        seat, nowhere = claim.seat, [0.0] * len(self.sizes)
        for card in cards:
            self._remove(card, seat)
        self.left_unplayed(seat, claim.rank)
        for card in cards:
            self._strays[card.rank].append(Stray(card, nowhere.copy(), self._only(seat)))
        self.sizes[seat] -= claim.count

    def left_unplayed(self, seat: int, rank: Rank) -> None:
        """Few players keep a true card back, unless it is a joker."""
        strays = self._strays[rank]
        self._weigh(seat, strays, [1.0] + [0.1] * len(strays))

    def give_pile(self, seat: int, count: int) -> None:
        for stray in self._all():
            stray.held[seat] += sum(stray.laid)
            stray.laid = [0.0] * len(self.sizes)
        self._add(self.own_laid, self._only(seat))
        self.own_laid = []
        self.sizes[seat] += count
        self._balance()

    def take_pile(self, cards: Cards) -> None:
        for card in cards:
            if card in self.own_laid:
                self.own_laid.remove(card)
            else:
                self._remove(card, None)
        for stray in self._all():
            # It was not laid after all: most likely it never left that hand.
            stray.held = [h + 0.3 * laid for h, laid in zip(stray.held, stray.laid, strict=True)]
            stray.laid = [0.0] * len(self.sizes)
        self.sizes[self._seat] += len(cards)
        self._balance()

    def give_own(self, cards: Cards, to: int) -> None:
        self._add(cards, self._only(to))

    def take_from(self, giver: int, cards: Cards) -> None:
        for card in cards:
            self._remove(card, giver)

    def pass_on(self, giver: int, to: int, count: int) -> None:
        """A bounty or a payback, as the whole table sees it."""
        if self._seat not in (giver, to):
            for stray in self._all():
                moved = stray.held[giver] * count / self.sizes[giver]
                stray.held[giver] -= moved
                stray.held[to] += moved
        self.sizes[giver] -= count
        self.sizes[to] += count

    def blur(self, share: float) -> None:
        anywhere = [share * chance for chance in self._anywhere()]
        for stray in self._all():
            stray.scale(1 - share)
            stray.held = list(map(add, stray.held, anywhere))

    def _all(self) -> Iterator[Stray]:
        return chain.from_iterable(self._strays.values())

    def _true(self, rank: Rank) -> list[Stray]:
        return self._strays[rank] + self._strays[Rank.JOKER]

    def _anywhere(self) -> list[float]:
        room = [0.0 if seat == self._seat else n + _TRACE for seat, n in enumerate(self.sizes)]
        total = sum(room)
        return [size / total for size in room]

    def _only(self, seat: int) -> list[float]:
        return [float(other == seat) for other in range(len(self.sizes))]

    def _add(self, cards: Iterable[Card], held: list[float]) -> None:
        for card in cards:
            self._strays[card.rank].append(Stray(card, held.copy(), [0.0] * len(held)))

    def _remove(self, card: Card, holder: int | None) -> None:
        """Of two decks' copies, the likelier to be in that hand, or in the pile if None."""
        strays = self._strays[card.rank]
        copies = (stray for stray in strays if stray.card == card)
        strays.remove(max(copies, key=lambda s: sum(s.laid) if holder is None else s.held[holder]))

    def _weigh(self, seat: int, strays: list[Stray], fits: Sequence[float]) -> None:
        before = [stray.held[seat] for stray in strays]
        for place, stray in enumerate(strays):
            rest = count_chances(before[:place] + before[place + 1 :])
            if_held = sum(map(mul, rest, fits[1:]))
            if_not = sum(map(mul, rest, fits))
            total = before[place] * if_held + (1 - before[place]) * if_not
            stray.scale(if_not / total)
            stray.held[seat] = before[place] * if_held / total

    def _move_to_pile(self, seat: int, strays: list[Stray], count: float) -> None:
        share = min(0.99, count / (sum([stray.held[seat] for stray in strays]) + _TRACE))
        for stray in strays:
            moved = stray.held[seat] * share
            stray.held[seat] -= moved
            stray.laid[seat] += moved

    def _move_spares(self, seat: int, spare: Mapping[Rank, float], count: float) -> None:
        cards = [(stray, weight) for rank, weight in spare.items() for stray in self._strays[rank]]
        share = count / (sum([stray.held[seat] * weight for stray, weight in cards]) + _TRACE)
        for stray, weight in cards:
            moved = stray.held[seat] * min(_MOST_MOVED, share * weight)
            stray.held[seat] -= moved
            stray.laid[seat] += moved

    def _balance(self) -> None:
        """With no pile, each hand's chances must add up to its size, and each card's to 1."""
        strays = list(self._all())
        if not strays:
            return
        columns = zip(*(stray.held for stray in strays), strict=True)
        scales = [
            size / (sum(column) + _TRACE) for size, column in zip(self.sizes, columns, strict=True)
        ]
        floor = [chance * _TRACE for chance in self._anywhere()]
        for stray in strays:
            held = list(map(add, map(mul, stray.held, scales), floor))
            total = sum(held)
            stray.held = [chance / total for chance in held]
