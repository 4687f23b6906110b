"""Time in the game runs on fixed ticks, so the frame rate changes nothing."""

from __future__ import annotations

TICK_RATE = 120
TICK = 1 / TICK_RATE


def ticks(seconds: float) -> int:
    return round(seconds * TICK_RATE)


class Ticker:
    """Turns frames of any length into whole ticks."""

    def __init__(self) -> None:
        self._owed = 0.0

    def due(self, dt: float) -> int:
        self._owed += dt * TICK_RATE
        whole = int(self._owed + 1e-6)  # 1/60 s must always be two ticks, despite rounding
        self._owed -= whole
        return whole
