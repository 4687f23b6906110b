"""A controller that makes the moves of a record, for replays and lessons."""

from __future__ import annotations

from collections.abc import Sequence

from game.hold.face_hold import HoldPlan
from game.match import Match
from game.rules.decisions import Answer
from game.rules.events import Event
from game.rules.moves import Doubt, Move, SeatMove
from game.rules.views import SeatView


class Script:
    """Unlike a bot it knows the whole game."""

    def __init__(self, match: Match, moves: Sequence[Move]) -> None:
        self._match, self._moves = match, moves

    @property
    def _due(self) -> Move:
        return self._moves[self._match.move_count]

    def observe(self, event: Event) -> None:
        """A script has nothing to learn."""

    def move(self, view: SeatView) -> Answer:
        assert isinstance(self._due, SeatMove)
        return self._due

    def doubts(self, view: SeatView) -> bool:
        return isinstance(self._due, Doubt) and view.seat in self._due.seats

    def hold(self, view: SeatView) -> HoldPlan:
        return HoldPlan()

    def heckles(self, view: SeatView) -> bool:
        return False
