"""The part of the turn scene that asks for one decision."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from scenes.input.actions import Context, Input
from scenes.table.session import Session
from sounds.cues import Cue
from sprites.engine.canvas import Canvas


class Panel(ABC):
    context = Context.WATCH
    shows_open_row = True

    def __init__(self, session: Session) -> None:
        self.session = session
        self.services = session.services
        self.time = 0.0
        self.done = False

    @property
    def floor(self) -> Sequence[int]:
        return ()

    def handle(self, event: Input) -> None:
        """Only a panel that asks something needs this."""
        return

    def update(self, dt: float) -> None:
        self.time += dt

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class SeatPanel(Panel):
    """A panel for one seat. Behind the curtain it is silent: those who look away can hear."""

    shows_open_row = False

    def __init__(self, session: Session, seat: int, private: bool) -> None:
        super().__init__(session)
        self.seat = seat
        self.port = session.port(seat)
        self._private = private

    @property
    def floor(self) -> Sequence[int]:
        return (self.seat,)

    def handle(self, event: Input) -> None:
        if event.pressed and event.seat == self.seat and not self.done:
            self.take(event)

    @abstractmethod
    def take(self, event: Input) -> None: ...

    def sound(self, cue: Cue) -> None:
        if not self._private:
            self.session.table.sound(cue, self.seat)
