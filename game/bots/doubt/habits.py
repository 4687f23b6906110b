"""What a rival has learned of how one opponent plays and doubts in I Doubt It."""

from __future__ import annotations

from collections.abc import Sequence
from operator import mul
from typing import NamedTuple

from game.bots.odds import Rate


class Ways(NamedTuple):
    """The likelihood of a claim under each way of making it."""

    true: float = 0.0
    padded: float = 0.0  # all the true cards, and some more
    forced: float = 0.0  # with no true card to play
    wild: float = 0.0  # with no regard for the hand

    @property
    def lie(self) -> float:
        return self.padded + self.forced + self.wild


# Kinds of player, by how often they add false cards to true ones, and how common each is.
_PADS = (0.02, 0.25, 0.46)
_PADDERS = (0.4, 0.4, 0.2)
_FICKLE = 0.04  # of the first guess comes back after each play, because people change their ways


class PlayingHabits:
    def __init__(self) -> None:
        self._kinds: Sequence[float] = _PADDERS
        self._padding = 0.2
        self._boldness = Rate(0.2, 3)
        self._wildness = Rate(0.02, 6)
        self.bluffing = Rate(0.3, 3)  # with no true card, where it could have passed

    def ways(self, held: int, count: int, most: int) -> Ways:
        """Of claiming ``count``, with ``held`` true cards and ``most`` allowed."""
        wild = self._wildness.value
        careful, wild = 1 - wild, wild / most
        if held == 0:
            bold = self._boldness.value if most > 1 else 0.0
            size = 1 - bold if count == 1 else bold * _extras(count - 1)
            return Ways(forced=careful * size, wild=wild)
        padding = self._padding if held < most else 0.0
        if count > held:
            return Ways(padded=careful * padding * _extras(count - held), wild=wild)
        all_it_can = count == min(held, most)
        return Ways(true=careful * (1 - padding) * (0.94 if all_it_can else 0.06), wild=wild)

    def learn(self, ways: Ways, count: int) -> None:
        """From one play, shared out by how likely each way is."""
        total = sum(ways)
        true, padded, forced, wild = (way / total for way in ways)
        true, padded = true / (1 - self._padding), padded / self._padding
        weights = [
            kind * (true * (1 - pads) + padded * pads + forced + wild)
            for kind, pads in zip(self._kinds, _PADS, strict=True)
        ]
        scale = (1 - _FICKLE) / sum(weights)
        self._kinds = [w * scale + _FICKLE * c for w, c in zip(weights, _PADDERS, strict=True)]
        self._padding = sum(map(mul, self._kinds, _PADS))
        self._boldness.add(forced * (count > 1), forced)
        self._wildness.add(wild)
        self.bluffing.add(forced, forced)


def _extras(count: int) -> float:
    return 0.75 * 0.25 ** (count - 1)


# Kinds of doubter: the chance of doubting with proof, that of doubting without, and how common.
_WITH_PROOF = (0.01, 0.5, 0.98, 0.95, 0.95, 0.95, 0.6)
_ON_A_HUNCH = (0.001, 0.03, 0.003, 0.04, 0.12, 0.3, 0.5)
_COMMONNESS = (0.25, 0.05, 0.35, 0.2, 0.1, 0.03, 0.02)
# How a hunch grows with the number of cards claimed, and as the player nears going out.
_BY_COUNT = (0.0, 0.7, 1.0, 1.5, 1.8, 1.8, 1.8, 1.8, 1.8)
_BY_CARDS_LEFT = (1.0, 2.2, 1.9, 1.5, 1.2)
NEARLY_OUT = len(_BY_CARDS_LEFT) - 1


def alarm_at_count(count: int) -> float:
    return _BY_COUNT[count]


def alarm_at_cards_left(left: int) -> float:
    return _BY_CARDS_LEFT[left] if left <= NEARLY_OUT else 1.0


class DoubtingHabits:
    """``with_proof`` also covers a last play, which nobody attentive lets pass."""

    def __init__(self) -> None:
        self._believe(list(_COMMONNESS))

    def learn(self, doubted: bool, proof: float, alarm: float) -> None:
        """``proof`` is the chance that this opponent could tell the play was false."""
        chances = (
            proof * sure + (1 - proof) * min(0.9, hunch * alarm)
            for sure, hunch in zip(_WITH_PROOF, _ON_A_HUNCH, strict=True)
        )
        fits = (chance if doubted else 1 - chance for chance in chances)
        self._believe(list(map(mul, self._kinds, fits)))

    def _believe(self, weights: list[float]) -> None:
        # A little of the first guess stays, because people change their ways.
        scale = 0.995 / sum(weights)
        self._kinds: list[float] = [
            weight * scale + 0.005 * common
            for weight, common in zip(weights, _COMMONNESS, strict=True)
        ]
        self.with_proof: float = sum(map(mul, self._kinds, _WITH_PROOF))
        self.on_a_hunch: float = sum(map(mul, self._kinds, _ON_A_HUNCH))
