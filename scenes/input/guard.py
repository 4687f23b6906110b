"""Keeps a press that was meant for the last screen from answering the next."""

from __future__ import annotations

import math

_QUIET = 0.35  # seconds; taps closer than this are one burst


class Guard:
    """Refuses presses for ``least`` seconds after ``since``, and for as long as a burst of them
    goes on, up to ``longest``. Once it has admitted one, it admits all."""

    def __init__(self, least: float, longest: float = math.inf, since: float = 0.0) -> None:
        self._opens_at, self._latest = since + least, since + longest

    def is_open(self, now: float) -> bool:
        return now >= self._opens_at

    def admits(self, now: float) -> bool:
        """Call it for each press."""
        if self.is_open(now):
            return True
        self._opens_at = max(self._opens_at, min(now + _QUIET, self._latest))
        return False
