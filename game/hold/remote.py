"""A face hold played on a phone, which the host replays a moment behind and alone judges."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence

from game.clock import ticks
from game.fields import Document
from game.hold.face_hold import Pen

MOST_LAG = ticks(0.75)
_CORRECT_EVERY = 12  # ticks between corrections, to a phone that is no longer waited for


class RemoteHold:
    """The phone runs the same pen from ``start``, and reports the ticks where its button flipped.

    The host's pen waits for each tick to be confirmed, for ``MOST_LAG`` ticks in all. After that
    it goes on with the button as last heard, up to ``guessed_to``. A pause begins a new ``run``.
    """

    def __init__(self, pen: Pen) -> None:
        self._pen = pen
        self._course = pen.as_data()
        self.run = 0
        self.running = False
        self._rewind()

    def _rewind(self) -> None:
        pen = self._pen
        self.start = pen.tick, pen.height, pen.speed
        self.lag = pen.heckle_delay = 0
        self.applied: list[int] = []  # the flips that the host's pen has followed
        self.guessed_to = self._confirmed = pen.tick
        self._flips: Sequence[int] = ()

    def stop(self) -> None:
        self.running = False

    def shown(self, moment: str, jolts: Iterable[float]) -> Document:
        """All that the phone needs to run the pen. ``jolts`` are the times when heckles land."""
        pen = self._pen
        return {
            "run": f"{moment}.{self.run}" if self.running else "",
            "pen": self._course,
            "start": self.start if self.running else (pen.tick, pen.height, pen.speed),
            "jolts": [ticks(time) for time in jolts],
            "guessed": self.guessed_to // _CORRECT_EVERY,
        }

    def clock(self) -> Document:
        """Where the hold has got to, for a phone that must catch up or be put right."""
        tick = self._pen.tick
        return {"tick": tick + self.lag, "settled": tick, "flips": list(self.applied)}

    def report(self, moment: str, run: str, tick: int, flips: Sequence[int]) -> None:
        """All the phone's flips up to ``tick``, from a button that was up. The past stands.

        A few reports always come after their run has ended, and are dropped.
        """
        if self.running and run == f"{moment}.{self.run}" and tick >= self._confirmed:
            self._confirmed, self._flips = tick, flips

    def may_step(self) -> bool:
        """Ask once a tick."""
        if not self.running:
            self.run, self.running = self.run + 1, True
            self._rewind()
        if self._confirmed > self._pen.tick or self.lag >= MOST_LAG:
            return True
        self.lag += 1
        # The phone is that far ahead, and must have as long as a pad to see a heckle coming.
        self._pen.heckle_delay = self.lag
        return False

    def is_down(self) -> bool:
        """For the pen's next tick."""
        tick = self._pen.tick + 1
        if tick > self._confirmed:
            self.guessed_to = tick
        parity = bisect_right(self._flips, tick) % 2
        if parity != len(self.applied) % 2:
            self.applied.append(tick)
        return bool(parity)
