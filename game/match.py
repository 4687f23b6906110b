"""One game in progress: takes moves, keeps the log, publishes events."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from game.rules.dealing import referee_for
from game.rules.decisions import Decision
from game.rules.events import Event, HoldMark, Outcome, reaches
from game.rules.moves import Deal, IllegalMoveError, Move, Play
from game.rules.views import PublicView, SeatView

Listener = Callable[[Event], None]


@dataclass(frozen=True, slots=True)
class Record:
    """A game with all its secrets. ``names`` are the seats' characters, where known.

    ``nicknames`` are what their people call themselves, if any of them has said.
    """

    deal: Deal
    moves: tuple[Move, ...] = ()
    names: tuple[str, ...] = ()
    nicknames: tuple[str, ...] = ()


class Match:
    def __init__(
        self, deal: Deal, names: Iterable[str] = (), nicknames: Iterable[str] = ()
    ) -> None:
        self._referee = referee_for(deal)
        self._names, self._nicknames = tuple(names), tuple(nicknames)
        self._moves: list[Move] = []
        self._events = self._referee.opening()
        self._listeners: list[tuple[int | None, Listener]] = []
        self._keepers: list[Callable[[Record], None]] = []
        self._foreseen: tuple[Move, ...] = ()

    @classmethod
    def from_record(cls, record: Record) -> Match:
        match = cls(record.deal, record.names, record.nicknames)
        for move in record.moves:
            match.apply(move)
        return match

    @property
    def decision(self) -> Decision | None:
        return self._referee.decision

    @property
    def outcome(self) -> Outcome | None:
        return self._referee.outcome

    @property
    def move_count(self) -> int:
        return len(self._moves)

    def public_view(self) -> PublicView:
        return self._referee.public_view()

    def view(self, seat: int) -> SeatView:
        return self._referee.view(seat)

    def events(self, seat: int | None = None) -> list[Event]:
        """All that a seat, or the public, has been told so far."""
        return [event for event in self._events if reaches(event, seat)]

    def record(self) -> Record:
        """For storage, replay and what follows a finished game; never for a screen or a bot."""
        return Record(self._referee.deal, tuple(self._moves), self._names, self._nicknames)

    def subscribe(self, listener: Listener, seat: int | None = None) -> None:
        """Tell ``listener`` what a seat, or the public, knows: the past now, the rest later."""
        for event in self.events(seat):
            listener(event)
        self._listeners.append((seat, listener))

    def unsubscribe(self, listener: Listener, seat: int | None = None) -> None:
        self._listeners.remove((seat, listener))

    def keep_with(self, keeper: Callable[[Record], None]) -> None:
        """Hand ``keeper`` the record after each change, before any listener hears of it."""
        self._keepers.append(keeper)

    def foresee(self, move: Move) -> None:
        """A move that the table has seen coming. Keepers get it as made, until one is applied."""
        self._foreseen = (move,)
        self.keep()

    def foreseen_record(self) -> Record:
        return replace(self.record(), moves=(*self._moves, *self._foreseen))

    def keep(self) -> None:
        """Hand the keepers the record now."""
        for keeper in self._keepers:
            keeper(self.foreseen_record())

    def apply(self, move: Move) -> None:
        try:
            events = self._referee.apply(move)
        except IllegalMoveError as error:
            raise IllegalMoveError(f"move {len(self._moves) + 1}: {error}") from None
        self._moves.append(move)
        self._foreseen = ()
        if isinstance(move, Play):
            events += move.hold
        self._publish(events)

    @property
    def open_play(self) -> Play | None:
        """The play that awaits its doubt, cards and all. For the director alone."""
        last = self._moves[-1] if self._moves else None
        return last if isinstance(last, Play) else None

    def mark_hold(self, mark: HoldMark) -> None:
        play = self.open_play
        if play is None:
            raise IllegalMoveError("a face hold needs a play that awaits its doubt")
        self._moves[-1] = replace(play, hold=(*play.hold, mark))
        self._publish([mark])

    def _publish(self, events: list[Event]) -> None:
        self.keep()
        self._events += events
        listeners = tuple(self._listeners)  # one that joins meanwhile gets these from the log
        for event in events:
            for seat, listener in listeners:
                if reaches(event, seat):
                    listener(event)
