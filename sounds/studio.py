"""Shares a little of each frame among the sounds that still need synthesising."""

from __future__ import annotations

import time
from collections import deque
from typing import NamedTuple

from sounds.cues import TAKES, Cue
from sounds.jukebox import Jukebox
from sounds.library import Library, Name, all_names
from sounds.speakers import Speakers
from sounds.waves import Tables, Work

_BUSY_SHARE = 0.12  # of a frame's time, while something is waited for
_STEADY_SHARE = 0.03
_LONGEST_SLICE = 0.003  # seconds
_PATIENCE = 0.4  # a sound that is later than this would only confuse


class Request(NamedTuple):
    name: Name
    take: int
    volume: float
    pan: float


class Studio:
    """Everything that exists only while a device is open."""

    def __init__(self) -> None:
        tables = Tables()
        self.jukebox = Jukebox(tables)
        self.speakers = Speakers()
        self.warm = False  # every effect has a first take; the rest can trickle in
        self._library = Library(tables)
        self._clock = 0.0
        self._urgent: deque[Work[None]] = deque()
        self._backlog = self._prepare()

    def play(self, request: Request) -> None:
        if not self._play_if_ready(request):
            self._urgent.append(self._play_when_ready(request, self._clock + _PATIENCE))

    def update(self, dt: float) -> None:
        self._clock += dt
        self.speakers.update(dt)
        relaxed = self.warm and not self.jukebox.behind and not self._urgent
        budget = min(dt * (_STEADY_SHARE if relaxed else _BUSY_SHARE), _LONGEST_SLICE)
        deadline = time.perf_counter() + budget
        while self._work() and time.perf_counter() < deadline:
            pass

    def _work(self) -> bool:
        """One step of the most pressing job. Music that is under way must not run dry."""
        if not (self._urgent and self.jukebox.starting) and self.jukebox.work():
            return True
        if self._urgent:
            if next(self._urgent[0], True):
                self._urgent.popleft()
            return True
        return not next(self._backlog, True)

    def _prepare(self) -> Work[None]:
        for cue in Cue:
            yield from self._library.render(cue, 0)
        self.warm = True
        for take in range(TAKES):
            for name in all_names():
                yield from self._library.render(name, take)

    def _play_if_ready(self, request: Request) -> bool:
        clip = self._library.find(request.name, request.take)
        if clip:
            self.speakers.play(clip, request.volume, request.pan)
        return clip is not None

    def _play_when_ready(self, request: Request, latest: float) -> Work[None]:
        yield from self._library.render(request.name, 0)
        # Players who look away wait for the chime, however late it is.
        if self._clock <= latest or request.name is Cue.CHIME:
            self._play_if_ready(request)
