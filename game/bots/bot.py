"""What the director asks of a bot."""

from __future__ import annotations

from enum import StrEnum
from typing import Protocol

from game.hold.face_hold import HoldPlan
from game.rules.cards import Cards
from game.rules.events import Event
from game.rules.moves import Dig, Play
from game.rules.views import SeatView


class Level(StrEnum):
    ROOKIE = "rookie"
    REGULAR = "regular"
    SHARP = "sharp"


class Bot(Protocol):
    """Only ``observe`` may change a bot, so replaying its events restores it exactly."""

    def observe(self, event: Event) -> None: ...

    def play(self, view: SeatView) -> Play | Dig: ...

    def doubts(self, view: SeatView) -> bool: ...

    def pull(self, view: SeatView) -> int:
        """A position in the opponent's shuffled, face-down hand."""

    def guess(self, view: SeatView) -> Cards: ...

    def hold(self, view: SeatView) -> HoldPlan:
        """Asked just after its own play."""

    def heckles(self, view: SeatView) -> bool:
        """Everyone sees a heckle, so it must rest on public facts alone."""
