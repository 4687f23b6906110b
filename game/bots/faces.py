"""Reads the face hold: what a player's slips say, allowing for a taste for acting."""

from __future__ import annotations

from game.bots.odds import Rate
from game.face_hold import ACTS_A_GAME, TELL_ON_LIE, TELL_ON_TRUTH
from game.rules.events import Doubted, Event, Played, Slipped

# An actor is sure to slip, and anyone else slips in about half of all holds.
_SLIPS_UNAIDED = 0.5


class FaceReader:
    def __init__(self, seats: int, learns: bool) -> None:
        self._learns = learns
        self._seat = 0
        self._tells: list[bool] = []
        self._acting = [Rate(0.06, 3) for _ in range(seats)]
        self._acts_seen = [0.0] * seats

    def observe(self, event: Event) -> None:
        if isinstance(event, Played):
            self._seat, self._tells = event.claim.seat, []
        elif isinstance(event, Slipped):
            self._tells.append(event.tell)
        elif isinstance(event, Doubted) and event.honest and self._learns:
            acted, by_chance = self._if_honest()
            share = acted / (acted + by_chance)
            self._acting[self._seat].add(share)
            self._acts_seen[self._seat] += share

    def evidence(self) -> float:
        """How many times likelier the latest hold is after a lie than after the truth."""
        return self._by_chance(TELL_ON_LIE) / sum(self._if_honest()) if self._tells else 1.0

    def _by_chance(self, tell_chance: float) -> float:
        shown = sum(self._tells)
        return tell_chance**shown * (1 - tell_chance) ** (len(self._tells) - shown)

    def _if_honest(self) -> tuple[float, float]:
        """The likelihood of these slips from acting, and from honest nerves."""
        if not self._tells or not all(self._tells):
            return 0.0, self._by_chance(TELL_ON_TRUTH)
        acts_left = ACTS_A_GAME - self._acts_seen[self._seat]
        acting = self._acting[self._seat].value * min(1.0, max(0.0, acts_left))
        return acting / _SLIPS_UNAIDED, (1 - acting) * self._by_chance(TELL_ON_TRUTH)
