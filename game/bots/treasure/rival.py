"""A rival at Treasure: a trained player, or a beginner who reckons as it goes."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

from game.bots.treasure.features import describe
from game.bots.treasure.ledger import Ledger, mask_of
from game.bots.treasure.policy import CALL, PASS, appeals, chances, tables
from game.bots.treasure.reckoning import ReckoningRival
from game.bots.treasure.tactics import DIG, ROLLS, Tactic, as_move, turns_open
from game.rules.events import CardsLaid, Dealt, Event, HandSeen
from game.rules.moves import Dig, Play
from game.rules.spec import LIMIT
from game.rules.treasure import MAY_DIG
from game.rules.views import SeatView

# What a full leaning adds to the log-odds of a lie, and of a call.
_FOR_LYING = 1.2
_FOR_CALLING = 1.2
_DECISIVENESS = 1.4  # scales the trained log-odds, which kept some room for exploring


class TreasureRival(ReckoningRival):
    _sizes: tuple[int, ...]
    _ledger: Ledger

    def observe(self, event: Event) -> None:
        super().observe(event)
        if isinstance(event, Dealt):
            self._sizes = event.hand_sizes
        elif isinstance(event, HandSeen):
            theirs, options = self._sizes[1 - self.seat], self.options
            self._ledger = Ledger(
                mask_of(event.cards), theirs, MAY_DIG.of(options), LIMIT.of(options)
            )
            if self.skill.training:
                tables(MAY_DIG.of(options))  # read during the deal, not in the middle of a turn
        else:
            self._ledger.observe(event, self.seat)
            if isinstance(event, CardsLaid):
                self._ledger.unseen = mask_of(self.notes.suspects)  # with any that it forgot

    def play(self, view: SeatView) -> Play | Dig:
        if self._goes_by_thumb(view, "thumb a play"):
            return super().play(view)
        ledger, dice = self._ledger, self.dice(view, "play")
        turns = turns_open(ledger, dice.randrange(ROLLS))
        appeal = appeals(tables(ledger.may_dig)[0], describe(ledger, calling=False), len(Tactic))
        leaned = [
            appeal[tactic] + _FOR_LYING * self.lying * (turn != DIG and turn[0] != turn[1])
            for tactic, turn in turns.items()
        ]
        return as_move(self.seat, [*turns.values()][self._pick(leaned, dice)])

    def doubts(self, view: SeatView) -> bool:
        if self._passing_loses(view):
            return True
        if self._goes_by_thumb(view, "thumb a call"):
            return super().doubts(view)
        ledger = self._ledger
        appeal = appeals(tables(ledger.may_dig)[1], describe(ledger, calling=True), 2)
        call = appeal[CALL] + _FOR_CALLING * self.doubting * bool(ledger.their_hand)
        if ledger.their_hand and not ledger.disproved:
            call += math.log(self._face_evidence())
        return self._pick((appeal[PASS], call), self.dice(view, "call")) == CALL

    def _goes_by_thumb(self, view: SeatView, purpose: str) -> bool:
        ledger = self._ledger
        is_called = max(ledger.calls_with_proof, ledger.calls_without) > 0
        if self.skill.training and not ledger.may_dig and not is_called:
            return False  # whoever runs out first loses, and one slip changes who that is
        return self.dice(view, purpose).random() >= self.skill.training

    def _passing_loses(self, view: SeatView) -> bool:
        """The opponent has seen every card, and is out or has fewer at closing time."""
        ledger = self._ledger
        closing = 0 < LIMIT.of(self.options) <= view.plays and ledger.their_hand < len(view.hand)
        return not ledger.secret and (closing or not ledger.their_hand)

    def _pick(self, appeal: Sequence[float], dice: Random) -> int:
        odds = chances([each * _DECISIVENESS for each in appeal])
        return dice.choices(range(len(odds)), odds)[0]
