"""The part of the turn scene that asks for one decision."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from scenes.shell.actions import Context, Input
from scenes.table.sitting import Sitting
from sounds.cues import Cue
from sprites.canvas import Canvas


class Panel(ABC):
    context = Context.WATCH
    shows_open_row = True

    def __init__(self, sitting: Sitting) -> None:
        self.sitting = sitting
        self.stage = sitting.stage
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

    def __init__(self, sitting: Sitting, seat: int, private: bool) -> None:
        super().__init__(sitting)
        self.seat = seat
        self.port = sitting.port(seat)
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
            self.sitting.table.sound(cue, self.seat)
