"""The table as shown, folded from public events as their animations land."""

from __future__ import annotations

from dataclasses import dataclass, field

from game.rules import events as ev
from game.rules.cards import Rank
from game.rules.claims import Claim
from game.rules.spec import LIMIT, GameOptions

COUNTDOWN_PLAYS = 20

Told = ev.Passed | ev.Doubted | ev.Dug | ev.TurnPassed | ev.PileCleared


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
    history: list[Told] = field(default_factory=list)
    passers: list[int] = field(default_factory=list)  # since the last play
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
    def has_rounds(self) -> bool:
        return self.options.spec.has_rounds(self.options)

    @property
    def is_between_rounds(self) -> bool:
        """Whether the next play is a leader's, so that ``rank`` means nothing."""
        return self.has_rounds and self.claim is None and not self._round_goes_on

    @property
    def _round_goes_on(self) -> bool:
        return bool(self.history) and isinstance(self.history[-1], ev.Passed | ev.TurnPassed)

    @property
    def just_cleared(self) -> int:
        """How many cards left the game, if that is the last thing to have happened."""
        last = self.history[-1] if self.history else None
        return last.count if isinstance(last, ev.PileCleared) else 0

    @property
    def gift_is_payback(self) -> bool:
        last = self.history[-1]
        return isinstance(last, ev.Doubted) and last.honest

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
                self.rank, self.passers = claim.rank, []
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
            case ev.TurnPassed():
                self.passers.append(event.seat)
                self.history.append(event)
            case ev.PileCleared():
                self.pile, self.passers = 0, []
                self.history.append(event)
            case ev.PileTaken():
                self.sizes[event.seat] += event.count
                self.pile = 0
            case ev.Gave():
                self.sizes[event.seat] -= event.count
                self.sizes[event.to] += event.count
            case ev.GameEnded():
                self.ending = event
