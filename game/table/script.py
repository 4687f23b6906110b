"""A controller that makes the moves of a record, for replays and lessons."""

from __future__ import annotations

from collections.abc import Sequence

from game.hold.face_hold import HoldPlan
from game.match import Match
from game.rules.cards import Cards
from game.rules.events import Event
from game.rules.moves import Dig, Doubt, Give, Guess, Move, Play, Pull
from game.rules.views import SeatView
from game.table.director import fan_to_pull_from


class Script:
    """Unlike a bot it knows the whole game. ``seed`` must be the director's."""

    def __init__(self, match: Match, moves: Sequence[Move], seed: int) -> None:
        self._match, self._moves, self._seed = match, moves, seed

    @property
    def _due(self) -> Move:
        return self._moves[self._match.move_count]

    def observe(self, event: Event) -> None:
        """A script has nothing to learn."""

    def play(self, view: SeatView) -> Play | Dig:
        assert isinstance(self._due, Play | Dig)
        return self._due

    def doubts(self, view: SeatView) -> bool:
        return isinstance(self._due, Doubt) and view.seat in self._due.seats

    def pull(self, view: SeatView) -> int:
        assert isinstance(self._due, Pull)
        return fan_to_pull_from(self._match, view.seat, self._seed).index(self._due.card)

    def guess(self, view: SeatView) -> Cards:
        assert isinstance(self._due, Guess)
        return self._due.cards

    def give(self, view: SeatView) -> Cards:
        assert isinstance(self._due, Give)
        return self._due.cards

    def hold(self, view: SeatView) -> HoldPlan:
        return HoldPlan()

    def heckles(self, view: SeatView) -> bool:
        return False
