"""Reads the face hold: what a player's slips say, allowing for a taste for acting."""

from __future__ import annotations

from game.bots.odds import Rate
from game.hold.face_hold import ACTS_A_GAME, TELL_ON_LIE, TELL_ON_TRUTH
from game.rules.events import Doubted, Event, HoldEnded, PileCleared, PileTaken, Played, Slipped

# An actor is sure to slip, so a slip from a steady hand is the likelier to be an act.
_SLIPS_UNAIDED = 0.4  # of holds, until it has watched the player


def worth_of_bait(pile: int) -> float:
    """From 0 to 1: how much a player would like a true play on this pile to be doubted."""
    return min(1.0, max(0.0, (pile - 3) / 6))


class FaceReader:
    def __init__(self, seats: int, learns: bool) -> None:
        self._learns = learns
        self._seat = 0
        self._pile = 0
        self._tells: list[bool] = []
        self._acting = [Rate(0.35, 1.5) for _ in range(seats)]
        self._slipping = [Rate(_SLIPS_UNAIDED, 5) for _ in range(seats)]
        self._acts_seen = [0.0] * seats

    def observe(self, event: Event) -> None:
        if isinstance(event, Played):
            self._seat, self._tells = event.claim.seat, []
            self._pile += event.claim.count
        elif isinstance(event, PileTaken | PileCleared):
            self._pile = 0
        elif isinstance(event, Slipped):
            self._tells.append(event.tell)
        elif isinstance(event, HoldEnded) and event.complete and self._learns:
            self._slipping[event.seat].add(bool(self._tells))
        elif isinstance(event, Doubted) and event.honest and self._learns:
            acted, by_chance = self._if_honest()
            share = acted / (acted + by_chance)
            self._acting[self._seat].add(share, self._temptation)
            self._acts_seen[self._seat] += share

    def evidence(self) -> float:
        """How many times likelier the latest hold is after a lie than after the truth."""
        return self._by_chance(TELL_ON_LIE) / sum(self._if_honest()) if self._tells else 1.0

    @property
    def _temptation(self) -> float:
        has_an_act = min(1.0, max(0.0, ACTS_A_GAME - self._acts_seen[self._seat]))
        return has_an_act * max(0.1, worth_of_bait(self._pile))

    def _by_chance(self, tell_chance: float) -> float:
        shown = sum(self._tells)
        return tell_chance**shown * (1 - tell_chance) ** (len(self._tells) - shown)

    def _if_honest(self) -> tuple[float, float]:
        """The likelihood of these slips from acting, and from honest nerves."""
        if not self._tells or not all(self._tells):
            return 0.0, self._by_chance(TELL_ON_TRUTH)
        acting = min(0.9, self._acting[self._seat].value * self._temptation)
        return acting / self._slipping[self._seat].value, (1 - acting) * self._by_chance(
            TELL_ON_TRUTH
        )
