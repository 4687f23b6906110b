"""When each frame begins."""

from __future__ import annotations

from time import perf_counter, sleep

FRAME_RATE = 60
_SLOWEST_RATE = 58  # a display of 59.94 Hz is reported as 59
_LEAD = 0.9  # of a refresh, so that the display sets the beat and the clock only backs it up


def frame_seconds(refresh_rate: int | None) -> float:
    """The least time between frames. ``refresh_rate`` is None without vsync, and 0 if unknown.

    A fast display gets a frame at every second refresh, or third, so that all last equally long.
    """
    if refresh_rate is None:
        return 1 / FRAME_RATE
    rate = refresh_rate or FRAME_RATE
    refreshes = rate // _SLOWEST_RATE
    return refreshes / rate if refreshes > 1 else _LEAD / rate


class Pacer:
    """``Clock.tick`` counts whole milliseconds, which makes 60 frames a second into 62.5."""

    def __init__(self) -> None:
        self._due = self._began = perf_counter()

    def wait(self, seconds: float) -> float:
        """Sleep until ``seconds`` after the last frame was due. Returns how long it really took."""
        now = perf_counter()
        self._due = max(self._due + seconds, now)
        sleep(self._due - now)
        before, self._began = self._began, perf_counter()
        return self._began - before
