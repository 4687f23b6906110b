"""I Doubt It."""

from __future__ import annotations

from game.rules import events as ev
from game.rules.cards import in_order
from game.rules.doubt_spec import BOUNTY, Lead
from game.rules.moves import Deal, Give, IllegalMoveError, Move, Play
from game.rules.referee import Events, Referee
from game.rules.views import Claim, Decision, Outcome, Reason, Step


class DoubtReferee(Referee):
    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self._last_player: int | None = None
        self._plays_running = 0

    def apply(self, move: Move) -> Events:
        return self._give(move) if isinstance(move, Give) else super().apply(move)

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
        doubt, events = self._last_doubt, self._pick_up(taker)
        assert doubt is not None
        # The doubter always keeps a card: nobody goes out but by a play.
        owed = (
            0 if doubt.honest else min(BOUNTY.of(self.options), len(self.hands[doubt.doubter]) - 1)
        )
        if not owed:
            return events + self._go_on(leader)
        self.decision = Decision(Step.GIVE, doubt.doubter, leader, taker, owed)
        return [*events, ev.BountyDue(doubt.doubter, taker, owed)]

    def _give(self, move: Give) -> Events:
        self._expect(Step.GIVE, move.seat)
        due, giver, cards = self.decision, move.seat, in_order(move.cards)
        assert due is not None and due.to is not None and due.leader is not None
        if len(cards) != due.count:
            owed = "1 card" if due.count == 1 else f"{due.count} cards"
            raise IllegalMoveError(f"the bounty is {owed}, not {len(cards)}")
        self.hands[giver] = self._hand_without(giver, cards)
        self.hands[due.to] = in_order(self.hands[due.to] + cards)
        return [
            ev.Gave(giver, due.to, due.count),
            *(ev.BountySeen(seat, giver, due.to, cards) for seat in (giver, due.to)),
            *self._go_on(due.leader),
        ]

    def _went_out(self, seat: int) -> Events:
        return self._end(Outcome((seat,), Reason.WENT_OUT))

    def _close(self, leader: int) -> Events:
        return self._end_on_fewest_cards()
