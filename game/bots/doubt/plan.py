"""Plans how many cards to play on each coming turn, so as to finish on the truth.

Only counts matter. True plays use cards of their own ranks, and lies use up all the rest.

A worth is a chance to win. A true play is worth the hand that it leaves. A lie is worth that if
nobody has proof or a hunch, and otherwise the old hand plus the pile, which no plan covers.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from game.bots.doubt.habits import NEARLY_OUT, alarm_at_cards_left, alarm_at_count
from game.bots.doubt.race import Race

_SMALL_PILE = 4


@dataclass(frozen=True, slots=True)
class Turn:
    """``proof_risks`` is by the number claimed. ``pile`` is the size to expect."""

    true_cards: int
    proof_risks: Sequence[float]
    pile: int


@dataclass(frozen=True, slots=True)
class Climate:
    """``order_holds`` is the chance that a round goes by without the ranks shifting seats.

    ``wronged`` is the chance that a true play is doubted, and so sheds a ``payback`` too.
    """

    hunch_risk: float
    last_play_risk: float
    order_holds: float
    most: int
    payback: int
    wronged: float


def _unsuspected(climate: Climate, count: int, cards: int) -> list[float]:
    """By the cards left, the chance that no hunch strikes. No table is sure to doubt."""
    risk = climate.hunch_risk * alarm_at_count(count)
    near = [max(0.05, 1 - risk * alarm_at_cards_left(left)) for left in range(1, NEARLY_OUT + 2)]
    return [1 - climate.last_play_risk, *near] + near[-1:] * cards


class Plan:
    """Works back from the last turn in sight, for every number of cards that could be left."""

    def __init__(self, cards: int, turns: Sequence[Turn], climate: Climate, race: Race) -> None:
        self._cards, self._turns, self._climate, self._race = cards, turns, climate, race
        # By the number claimed, then by the cards left: the chance that no hunch strikes.
        self._unsuspected = [
            _unsuspected(climate, count, cards) for count in range(climate.most + 1)
        ]
        # By turn, then by the cards left after it.
        self._after: list[list[float]] = [[] for _ in turns]
        self._after_truth: list[list[float]] = [[] for _ in turns]
        self._caught: list[list[float]] = [[] for _ in turns]
        ahead = race.unplanned(len(turns), range(cards + 1))
        for turn in reversed(range(len(turns))):
            ahead = self._step_back(turn, ahead)
        self.worth = ahead[cards]

    @property
    def true_now(self) -> int:
        """How many true cards it allows for the first turn."""
        return self._turns[0].true_cards

    def choices(self, turn: int = 0, cards: int | None = None) -> list[tuple[float, int]]:
        """The worth of playing each number of cards; more than the true ones is a lie."""
        cards = self._cards if cards is None else cards
        now, choices = self._turns[turn], []
        for count in range(1, min(cards, self._climate.most) + 1):
            worth = self._after_truth[turn][cards - count]
            if count > now.true_cards:
                worth, caught = self._after[turn][cards - count], self._caught[turn][cards]
                safe = (1 - now.proof_risks[count]) * self._unsuspected[count][cards - count]
                worth = caught + safe * (worth - caught)
            choices.append((worth, count))
        return choices

    def kept(self) -> list[int]:
        """How many true cards each turn will use."""
        if not self._turns:
            return []
        _, count = max(self.choices())
        return [count if count <= self._turns[0].true_cards else 0, *self.kept_for_later(count)]

    def kept_for_later(self, count: int) -> list[int]:
        """After playing ``count`` now, how many true cards each later turn will use."""
        cards, kept = self._cards - count, []
        for turn in range(1, len(self._turns)):
            if cards == 0:
                break
            _, count = max(self.choices(turn, cards))
            kept.append(count if count <= self._turns[turn].true_cards else 0)
            cards -= count
        return kept

    def _step_back(self, turn: int, ahead: list[float]) -> list[float]:
        now, race, holds = self._turns[turn], self._race, self._climate.order_holds
        # Each turn sheds a card, unless it is the first and is caught.
        sizes = self._cards + 1 - max(0, turn - 1)
        after = ahead[:sizes]
        if holds < 1:
            # Once the ranks shift seats, the rest of the plan is void.
            adrift = race.unplanned(turn + 1, range(sizes))
            after = [a + holds * (b - a) for a, b in zip(adrift, after, strict=True)]
        caught = race.unplanned(turn + 1, range(now.pile, now.pile + sizes))
        if turn == 0:
            caught[-1] = self._caught_now(caught[-1], after[-1])
        after[0] = race.out_on(turn)
        self._after[turn], self._caught[turn] = after, caught
        truth = self._after_truth[turn] = self._with_payback(after)

        # The best of ``choices`` for every hand size at once, since this is the bots' hot loop.
        # A hopeless lie is skipped, unless it is of one card, which may be forced.
        best = [0.0] * sizes
        for count in range(1, min(self._climate.most, sizes - 1) + 1):
            if count <= now.true_cards:
                best[count:] = [
                    a if a > b else b for a, b in zip(truth, best[count:], strict=False)
                ]
            elif (unproved := 1 - now.proof_risks[count]) > 0.02 or count == 1:
                rows = zip(
                    after, caught[count:], self._unsuspected[count], best[count:], strict=False
                )
                best[count:] = [
                    worth if (worth := c + unproved * calm * (a - c)) > b else b
                    for a, c, calm, b in rows
                ]
        return best + best[-1:]  # the turn before may hold one card more

    def _with_payback(self, after: list[float]) -> list[float]:
        payback, wronged = self._climate.payback, self._climate.wronged
        if not payback:
            return after
        return after[:1] + [
            worth + wronged * (after[max(1, left - payback)] - worth)
            for left, worth in enumerate(after[1:], 1)
        ]

    def _caught_now(self, unplanned: float, same_hand: float) -> float:
        """A small pile leaves the hand, and so its prospects, much as they were."""
        [without_pile] = self._race.unplanned(1, range(self._cards, self._cards + 1))
        # The unplanned worth is scaled by how much better than average this hand's plan is, and
        # each card picked up dilutes that edge.
        likeness = math.exp(-self._turns[0].pile / _SMALL_PILE)
        return unplanned * (1 - likeness + likeness * same_hand / (without_pile + 1e-12))
