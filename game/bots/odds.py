"""Small sums with chances."""

from __future__ import annotations

import math
from collections.abc import Iterable


def logistic(log_odds: float) -> float:
    return 0.5 + 0.5 * math.tanh(log_odds / 2)


def weighed(chance: float, ratio: float) -> float:
    """``chance`` after evidence that is ``ratio`` times as likely if the thing is so."""
    return chance * ratio / (chance * ratio + 1 - chance)


def any_of(chances: Iterable[float]) -> float:
    return 1 - math.prod(1 - chance for chance in chances)


def count_chances(chances: Iterable[float]) -> list[float]:
    """The chance that exactly 0, 1, 2 and so on of some independent things are so."""
    counts = [1.0]
    for chance in chances:
        carried = 0.0
        for count, share in enumerate(counts):
            moved = share * chance
            counts[count] = share - moved + carried
            carried = moved
        counts.append(carried)
    return counts


class Rate:
    """How often something happens, starting from a guess worth ``weight`` observations."""

    __slots__ = ("_hits", "_tries")

    def __init__(self, guess: float, weight: float) -> None:
        self._hits, self._tries = guess * weight, weight

    def add(self, hits: float, tries: float = 1.0) -> None:
        self._hits += hits
        self._tries += tries

    def fade(self, kept: float) -> None:
        """Let all that went before count for less."""
        self._hits *= kept
        self._tries *= kept

    @property
    def value(self) -> float:
        return self._hits / self._tries
