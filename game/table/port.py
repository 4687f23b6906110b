"""A person's seat: what it may see, what it is being asked, and what it can do."""

from __future__ import annotations

from enum import StrEnum
from random import Random
from typing import Protocol

from game.chance import stream
from game.match import Match
from game.rules.cards import Suit
from game.rules.decisions import Answer, ChooseCards, ChoosePosition, PlayCards, Position
from game.rules.events import Acted
from game.rules.moves import IllegalMoveError, Play, SeatMove
from game.rules.views import SeatView
from game.table.account import Account
from game.table.doubt_window import DoubtWindow
from game.table.picking import Picker
from game.table.selection import Choosing, Selection


class RefusedError(IllegalMoveError):
    """It is not this seat's to do, or not now. Nothing has changed."""


class Ask(StrEnum):
    """The presses of a doubt window."""

    DOUBT = "doubt"
    PASS = "pass"
    HOLD = "hold"
    ACT = "act"
    HECKLE = "heckle"


class _Table(Protocol):
    """The director, as far as a port uses it."""

    match: Match
    window: DoubtWindow | None

    def is_person(self, seat: int) -> bool: ...

    def acts_left(self, seat: int) -> int: ...

    def submit(self, answer: Answer) -> None: ...


class Port:
    """Get one from ``Director.port``. While a bot has the seat, it shows and does nothing.

    A move that is refused raises. A press in the doubt window returns whether it counted, since
    coming a moment late is no fault.
    """

    def __init__(self, table: _Table, seat: int, seed: int) -> None:
        self.seat = seat
        self._table = table
        self._seed = seed
        self._selection: tuple[int, Selection] | None = None
        self._account: tuple[tuple[int, bool], Account] | None = None

    @property
    def _match(self) -> Match:
        if not self._table.is_person(self.seat):
            raise RefusedError(f"a bot has seat {self.seat}")
        return self._table.match

    @property
    def _window(self) -> DoubtWindow | None:
        window = self._table.window
        return window if window and not window.closed and self._table.is_person(self.seat) else None

    @property
    def view(self) -> SeatView:
        return self._match.view(self.seat)

    def account(self, keeps_notes: bool) -> Account:
        """All that this seat is told, until the next move."""
        key = self._match.move_count, keeps_notes
        if self._account is None or self._account[0] != key:
            self._account = key, Account(self.view, self._match.events(self.seat), keeps_notes)
        return self._account[1]

    @property
    def acts_left(self) -> int:
        return self._table.acts_left(self.seat)

    @property
    def is_acting(self) -> bool:
        play = self._match.open_play
        marks = play.hold if play and play.seat == self.seat else ()
        return any(isinstance(mark, Acted) for mark in marks)

    @property
    def _may_act(self) -> bool:
        return self.acts_left > 0 and not self.is_acting

    @property
    def asked(self) -> frozenset[str]:
        """The keys of the moves that this seat can make now, or in a doubt window its presses."""
        seat, decision = self.seat, self._table.match.decision
        if window := self._window:
            own = seat == window.claim.seat
            able = {
                Ask.DOUBT: not own and seat not in window.doubters,
                Ask.PASS: window.may_pass(seat),
                Ask.HOLD: window.held_by == seat,
                Ask.ACT: own and window.holding and self._may_act,
                Ask.HECKLE: window.may_heckle(seat),
            }
            return frozenset(ask for ask, is_able in able.items() if is_able)
        if not (decision and decision.prompt and decision.seat == seat):
            return frozenset()
        kinds = (decision.kind, *self.view.offers) if self._table.is_person(seat) else ()
        return frozenset(kind.key for kind in kinds)

    def selection(self, rng: Random | None = None) -> Selection:
        """The cards being chosen, which outlast a pause or a peek, but not the turn."""
        view, moves = self.view, self._match.move_count
        if self._selection is None or self._selection[0] != moves:
            if isinstance(view.prompt, ChooseCards):
                self._selection = moves, Choosing(view, view.prompt)
            elif isinstance(view.prompt, PlayCards):
                # Shuffled, so that the suit filled in for a lie follows no pattern.
                suits = (rng or stream(self._seed, "suits", moves)).sample(list(Suit), len(Suit))
                self._selection = moves, Picker(view, suits)
            else:
                raise RefusedError(f"seat {self.seat} is not asked for cards now")
        return self._selection[1]

    def submit(self, answer: Answer) -> None:
        """Raises ``RefusedError``, or ``IllegalMoveError`` if it is the rules that refuse."""
        if not isinstance(answer, SeatMove | Position):
            raise RefusedError(f"a {type(answer).__name__.lower()} is not a move to submit")
        if answer.seat != self.seat:
            raise RefusedError(f"seat {self.seat} cannot move for seat {answer.seat}")
        if isinstance(answer, Play) and answer.hold:
            raise RefusedError("a face hold is played, not handed in")
        # Naming a card of a face-down hand would find out whether it is there.
        if isinstance(self.view.prompt, ChoosePosition) != isinstance(answer, Position):
            raise RefusedError(f"that is not what seat {self.seat} is asked for")
        if isinstance(answer, SeatMove) and answer.key not in self.asked:
            raise RefusedError(f"seat {self.seat} is not asked to {answer.key} now")
        self._table.submit(answer)

    def give_junk(self) -> None:
        """For a hand that its owner cannot see, whatever was picked while they could."""
        self._selection = None
        self.submit(self.selection().move())

    def doubt(self) -> bool:
        return (window := self._window) is not None and window.doubt(self.seat)

    def let_pass(self) -> bool:
        return (window := self._window) is not None and window.let_pass(self.seat)

    def heckle(self) -> bool:
        return (window := self._window) is not None and window.heckle(self.seat)

    def hold(self, down: bool) -> bool:
        """Press or release the face hold's button."""
        window = self._window
        if window is None or window.held_by != self.seat:
            return False
        window.press(self.seat, down)
        return True

    def act(self) -> bool:
        """The answer is this seat's secret: nothing that others see or hear may depend on it."""
        window, before = self._window, self.acts_left
        if window is not None:
            window.act(self.seat)
        return self.acts_left < before
