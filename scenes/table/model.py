"""The table as shown, folded from public events as their animations land."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.rules import events as ev
from game.rules.cards import Rank
from game.rules.claims import Claim
from game.rules.spec import LIMIT, GameOptions

COUNTDOWN_PLAYS = 20


@dataclass
class TableModel:
    options: GameOptions
    sizes: list[int]
    rank: Rank
    dealer: int = 0
    turn: int | None = None
    pile: int = 0  # not counting the play under doubt
    plays: int = 0
    claim: Claim | None = None
    marks: list[ev.Slipped | ev.Heckled] = field(default_factory=list)
    held_clean: bool = False
    history: list[ev.Passed | ev.Doubted | ev.Dug] = field(default_factory=list)
    ending: ev.GameEnded | None = None
    _plays_at_turn: int = field(default=0, init=False)

    @property
    def plays_left(self) -> int | None:
        """Until closing time, once that is near."""
        left = LIMIT.of(self.options) - self.plays
        return left if LIMIT.of(self.options) and left <= COUNTDOWN_PLAYS else None

    @property
    def rank_is_open(self) -> bool:
        """Whether the player on turn has a choice of ranks, and has yet to make it."""
        has_choice = not self.options.spec.ranks_are_fixed(self.options)
        return has_choice and 0 < self.plays == self._plays_at_turn

    @property
    def would_win(self) -> bool:
        return self.claim is not None and self.sizes[self.claim.seat] == 0

    @property
    def tense(self) -> bool:
        return min(self.sizes) <= 3 or (self.plays_left is not None and self.plays_left <= 5)

    def fold(self, event: ev.Event) -> None:
        match event:
            case ev.Dealt():
                self.sizes, self.dealer = list(event.hand_sizes), event.dealer
            case ev.TurnBegan():
                self.turn, self.rank, self._plays_at_turn = event.seat, event.rank, self.plays
            case ev.GuessDue():
                self.turn = event.seat
            case ev.Played(claim):
                self.claim, self.marks, self.held_clean = claim, [], False
                self.rank = claim.rank
                self.sizes[claim.seat] -= claim.count
                self.plays += 1
            case ev.Slipped() | ev.Heckled():
                self.marks.append(event)
            case ev.HoldEnded():
                slipped = any(isinstance(mark, ev.Slipped) for mark in self.marks)
                self.held_clean = event.complete and not slipped
            case ev.Passed() | ev.Doubted():
                self.pile += event.claim.count
                self.claim = None
                self.history.append(event)
            case ev.Dug():
                self.history.append(event)
            case ev.PileTaken():
                self.sizes[event.seat] += event.count
                self.pile = 0
            case ev.Gave():
                self.sizes[event.seat] -= event.count
                self.sizes[event.to] += event.count
            case ev.GameEnded():
                self.ending = event
