"""A person's seat: what it may see, what it is being asked, and what it can do."""

from __future__ import annotations

from enum import StrEnum
from itertools import takewhile
from random import Random
from typing import Protocol

from game.chance import stream
from game.match import Match
from game.rules.cards import Card, Suit
from game.rules.events import Acted, BountySeen, CardsLaid, Event
from game.rules.moves import Dig, Give, Guess, IllegalMoveError, Play
from game.rules.views import SeatView, Step
from game.table.clues import seen_cards
from game.table.doubt_window import DoubtWindow
from game.table.picking import Picker


class RefusedError(IllegalMoveError):
    """It is not this seat's to do, or not now. Nothing has changed."""


class Ask(StrEnum):
    PLAY = "play"
    DIG = "dig"
    PULL = "pull"
    GUESS = "guess"
    GIVE = "give"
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

    def submit(self, move: Play | Dig | Guess | Give) -> None: ...

    def pull(self, seat: int, position: int) -> None: ...


class Port:
    """Get one from ``Director.port``. While a bot has the seat, it shows and does nothing.

    A move that is refused raises. A press in the doubt window returns whether it counted, since
    coming a moment late is no fault.
    """

    def __init__(self, table: _Table, seat: int, seed: int) -> None:
        self.seat = seat
        self._table = table
        self._seed = seed
        self._picker: tuple[int, Picker] | None = None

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

    def events(self) -> list[Event]:
        return self._match.events(self.seat)

    @property
    def notebook(self) -> frozenset[Card]:
        """Every card that this seat has been shown."""
        return seen_cards(self.events())

    @property
    def bounties(self) -> list[BountySeen]:
        """What this seat has given or been handed since its last play."""
        recent = takewhile(lambda event: not isinstance(event, CardsLaid), reversed(self.events()))
        return [event for event in recent if isinstance(event, BountySeen)][::-1]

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
    def asked(self) -> frozenset[Ask]:
        """All that this seat can do now. In a doubt window, several seats are asked at once."""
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
        mine = decision is not None and decision.seat == seat and self._table.is_person(seat)
        if decision is None or not mine or decision.step is Step.DOUBT:
            return frozenset()
        return frozenset([Ask(decision.step), *[Ask.DIG] * self.view.may_dig])

    def picker(self, rng: Random | None = None) -> Picker:
        """The play being built, which outlasts a pause or a peek, but not the turn."""
        self._expect(Ask.PLAY)
        moves = self._match.move_count
        if self._picker is None or self._picker[0] != moves:
            # Shuffled, so that the suit filled in for a lie follows no pattern.
            suits = (rng or stream(self._seed, "suits", moves)).sample(list(Suit), len(Suit))
            self._picker = moves, Picker(self.view, suits)
        return self._picker[1]

    def submit(self, move: Play | Dig | Guess | Give) -> None:
        """Raises ``RefusedError``, or ``IllegalMoveError`` if it is the rules that refuse."""
        ask = _ASKS.get(type(move))
        if ask is None:
            raise RefusedError(f"a {type(move).__name__.lower()} is not a move to submit")
        if move.seat != self.seat:
            raise RefusedError(f"seat {self.seat} cannot move for seat {move.seat}")
        if isinstance(move, Play) and move.hold:
            raise RefusedError("a face hold is played, not handed in")
        self._expect(ask)
        self._table.submit(move)

    def give_junk(self) -> None:
        """Pay a bounty without looking."""
        view = self.view
        self.submit(Give(self.seat, view.junk_first()[: view.owed]))

    def pull(self, position: int) -> None:
        """Look at one card of the opponent's shuffled, face-down hand."""
        self._expect(Ask.PULL)
        self._table.pull(self.seat, position)

    def _expect(self, ask: Ask) -> None:
        if ask not in self.asked:
            raise RefusedError(f"seat {self.seat} is not asked to {ask} now")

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


_ASKS: dict[type, Ask] = {Play: Ask.PLAY, Dig: Ask.DIG, Guess: Ask.GUESS, Give: Ask.GIVE}
