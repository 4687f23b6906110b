"""I Doubt It."""

from __future__ import annotations

from game.rules.moves import Deal, IllegalMoveError, Play
from game.rules.options import Lead
from game.rules.referee import Events, Referee
from game.rules.views import Claim, Outcome, Reason


class DoubtReferee(Referee):
    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self._last_player: int | None = None
        self._plays_running = 0

    def _play(self, move: Play) -> Events:
        events = super()._play(move)
        self._plays_running = self._plays_running + 1 if move.seat == self._last_player else 1
        self._last_player = move.seat
        return events

    def _check_claim(self, move: Play) -> None:
        if move.claim:
            raise IllegalMoveError("suits are named only in Treasure")

    def _leader(self, claim: Claim, doubter: int, honest: bool) -> int:
        if self.options.lead == Lead.LEFT:
            return self.left_of(claim.seat)
        if honest:
            return doubter
        if 0 < self.options.streak <= self._plays_running:
            return self.left_of(claim.seat)
        return claim.seat

    def _settle(self, taker: int, leader: int) -> Events:
        return self._pick_up(taker) + self._go_on(leader)

    def _went_out(self, seat: int) -> Events:
        return self._end(Outcome((seat,), Reason.WENT_OUT))

    def _close(self, leader: int) -> Events:
        return self._end_on_fewest_cards()
