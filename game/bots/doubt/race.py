"""The race to go out in I Doubt It: what a turn, and a card, is worth as a chance to win."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import cache, cached_property
from operator import mul

from game.bots.odds import logistic

_STEPS = 4  # to a turn, in the tables
_TURNS = 48
_SHED_A_TURN = 1.4
_CLOSING_IN_SIGHT = 10
_FIRST_TRY_WORKS = 0.4
_LATER_CHANCE_A_TURN = 0.07
_WITHOUT_A_PLAN = 0.85


@cache
def _still_in(cards: int, head_start: bool) -> tuple[float, ...]:
    """Step by step, the chance that an opponent with so many cards has not gone out."""
    due = 0.4 + 0.62 * min(cards, 4.5 + 0.55 * cards)  # a big hand goes in bigger plays
    chances = []
    for step in range(_TURNS * _STEPS):
        turns = step / _STEPS + head_start
        first_try = _FIRST_TRY_WORKS * logistic((turns - due + 0.5) / (0.1 + 0.12 * due))
        chances.append(
            (1 - first_try) * math.exp(-_LATER_CHANCE_A_TURN * max(0.0, turns - due - 2))
        )
    return tuple(chances)


@cache
def _steps_to_go() -> tuple[int, ...]:
    """By hand size, how long a hand takes to play out when nothing is known of its ranks."""
    return tuple(round(_STEPS * min(30.0, 4.5 + 0.32 * cards)) for cards in range(256))


class Race:
    """Turns count from 0, the seat's next. ``closes_after`` is how many it has, if limited."""

    def __init__(self, opponents: Sequence[tuple[int, bool]], closes_after: int | None) -> None:
        """Each opponent is a hand size, and whether it plays before turn 0."""
        self._opponents = opponents
        self.closes_after = closes_after
        self._open: Sequence[float] = _still_in(*opponents[0])
        for opponent in opponents[1:]:
            self._open = list(map(mul, self._open, _still_in(*opponent)))

    def out_on(self, turn: int) -> float:
        """The chance that going out on that turn is in time."""
        return self._open[turn * _STEPS]

    def unplanned(self, turn: int, sizes: range) -> list[float]:
        """For each size, the worth of reaching that turn with a hand that has no plan."""
        start, still_open = turn * _STEPS, self._open
        to_go = _steps_to_go()[sizes.start : sizes.stop]
        worth = [_WITHOUT_A_PLAN * still_open[start + steps] for steps in to_go]
        if self.closes_after is None or self.closes_after - turn >= _CLOSING_IN_SIGHT:
            return worth
        left = self.closes_after - turn
        closing = 1 - left / _CLOSING_IN_SIGHT
        reached = closing * self.out_on(self.closes_after)
        spread = 0.6 + 0.7 * self.closes_after
        leads = _leading_at_the_close(self._best_rival, left, spread, sizes)
        return [
            (1 - closing) * out + reached * lead for out, lead in zip(worth, leads, strict=True)
        ]

    @cached_property
    def _best_rival(self) -> float:
        turns = self.closes_after or 0
        return min(_after_shedding(size, turns + early - 0.5) for size, early in self._opponents)


def _leading_at_the_close(rival: float, turns: int, spread: float, sizes: range) -> list[float]:
    """The logistic of each size's lead over ``rival``, written out for speed."""
    ends, scale, tanh = _closing_hands(turns)[sizes.start : sizes.stop], 0.5 / spread, math.tanh
    return [0.5 + 0.5 * tanh((rival - cards) * scale) for cards in ends]


@cache
def _closing_hands(turns: int) -> tuple[float, ...]:
    return tuple(_after_shedding(cards, turns) for cards in range(256))


def _after_shedding(cards: int, turns: float) -> float:
    return max(cards - _SHED_A_TURN * max(0.0, turns), 1 + cards / 5)
