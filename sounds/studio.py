"""Shares a little of each frame among the sounds that still need synthesising."""

from __future__ import annotations

import math
import time
from collections import deque
from typing import NamedTuple

from game.people.characters import CHARACTERS
from sounds.cues import TAKES, Cue, Line
from sounds.jukebox import Jukebox
from sounds.library import Library, Name, all_names
from sounds.speakers import Speakers
from sounds.waves import Tables, Work

_BUSY_SHARE = 0.12  # of a frame's time, while there is music to mix or a first take to make
_STEADY_SHARE = 0.03
_VITAL_SHARE = 0.5  # while a vital sound is waited for
_LONGEST_FRAME = 0.1  # seconds; a stall earns no more time than this would
_PATIENCE = 0.4  # any other sound that is later than this would only confuse

# These are made first, and play however late: they carry the game, call back those who look
# away, or cover the noise of a pad.
_VITAL: tuple[Name, ...] = (
    Cue.CHIME,
    Cue.DOUBT,
    *((character, line) for line in (Line.TELL, Line.DOUBT) for character in CHARACTERS),
    Cue.CURTAIN,
    Cue.DRUM,
    Cue.LIE,
    Cue.TRUTH,
    Cue.WIN,
    Cue.LOSE,
)


class SoundRequest(NamedTuple):
    name: Name
    take: int
    volume: float
    pan: float


class Studio:
    """Made when a device first opens. What it has synthesised outlives the device."""

    def __init__(self) -> None:
        tables = Tables()
        self.jukebox = Jukebox(tables)
        self.speakers = Speakers()
        self._is_warm = False  # every effect has a first take; the rest can trickle in
        self._library = Library(tables)
        self._clock = 0.0
        self._vital: deque[Work[None]] = deque()
        self._urgent: deque[Work[None]] = deque()
        self._backlog = self._prepare()

    def reconnect(self) -> None:
        """Take up the channels of a device that has just been opened."""
        self.jukebox.reconnect()
        self.speakers = Speakers()

    def play(self, request: SoundRequest) -> None:
        if self._play_if_ready(request):
            return
        if request.name in _VITAL:
            self._vital.append(self._play_when_ready(request, math.inf))
        else:
            self._urgent.append(self._play_when_ready(request, self._clock + _PATIENCE))

    def update(self, dt: float, crowded_by: float = 0.0) -> None:
        """Work that nobody waits for gives up ``crowded_by`` seconds of its share."""
        self._clock += dt
        self.speakers.update(dt)
        frame, began = min(dt, _LONGEST_FRAME), time.perf_counter()
        while self._vital and time.perf_counter() - began < frame * _VITAL_SHARE:
            _advance(self._vital)
        is_awaited = self.jukebox.behind or bool(self._urgent)
        is_busy = is_awaited or self.jukebox.mixing or not self._is_warm
        budget = frame * (_BUSY_SHARE if is_busy else _STEADY_SHARE)
        deadline = time.perf_counter() + budget - (0 if is_awaited else crowded_by)
        if is_awaited or crowded_by < budget:
            while self._work() and time.perf_counter() < deadline:
                pass

    def _work(self) -> bool:
        """One step of the most pressing job. Music that is under way must not run dry."""
        if not (self._urgent and self.jukebox.starting) and self.jukebox.work():
            return True
        if self._urgent:
            _advance(self._urgent)
            return True
        return not next(self._backlog, True)

    def _prepare(self) -> Work[None]:
        for name in (*_VITAL, *Cue):
            yield from self._library.render(name, 0)
        self._is_warm = True
        for take in range(TAKES):
            for name in all_names():
                yield from self._library.render(name, take)

    def _play_if_ready(self, request: SoundRequest) -> bool:
        clip = self._library.find(request.name, request.take)
        if clip:
            self.speakers.play(clip, request.volume, request.pan)
        return clip is not None

    def _play_when_ready(self, request: SoundRequest, latest: float) -> Work[None]:
        yield from self._library.render(request.name, 0)
        if self._clock <= latest:
            self._play_if_ready(request)


def _advance(jobs: deque[Work[None]]) -> None:
    if next(jobs[0], True):
        jobs.popleft()
