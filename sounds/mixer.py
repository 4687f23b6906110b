"""The one door that all sound leaves through."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

import pygame
from pygame.math import clamp

from game.people.characters import CHARACTERS
from sounds.cues import TAKES, Cue, Line, Tune
from sounds.library import Name
from sounds.outlet import Outlet
from sounds.studio import SoundRequest, Studio


class Heard(NamedTuple):
    name: str  # "doubt", "vix:claim", "music:title" or "music:off"
    pan: float
    variation: int


class Audio:
    """Muted, or with no device, it is silent but draws the same chances and keeps the same log."""

    def __init__(self, rng: random.Random, *, muted: bool = False) -> None:
        self.log: list[Heard] | None = None
        self._rng = rng
        self._outlet = None if muted else Outlet()
        self._studio: Studio | None = None
        self._early: list[SoundRequest] = []  # asked for just before a device is opened
        self._tune: Tune | None = None
        self._music = self._effects = self._voices = 1.0
        self._ducked = self._suspended = False
        self._crowded_by = 0.0
        self._put_off: list[float] | None = None  # the updates whose synthesis is still to do

    @property
    def audible(self) -> bool:
        """Whether an effect would be heard. False until the first update."""
        return self._live_studio is not None and self._effects > 0

    @property
    def _live_studio(self) -> Studio | None:
        return self._studio if self._outlet and self._outlet.is_open else None

    def handle(self, event: pygame.Event) -> None:
        """Takes any event, and heeds those about audio devices."""
        if self._outlet:
            self._outlet.handle(event)

    def play(self, cue: Cue, pan: float = 0.0) -> None:
        self._sound(cue, cue.value, self._effects, pan)

    def say(self, character: str, line: Line, pan: float = 0.0) -> None:
        if character not in CHARACTERS:
            raise ValueError(f"{character!r} has no voice; choose from {', '.join(CHARACTERS)}")
        # A tell is evidence, so it outlives the chatter being turned off.
        volume = max(self._voices, self._effects) if line is Line.TELL else self._voices
        self._sound((character, line), f"{character}:{line}", volume, pan)

    def music(self, tune: Tune | None) -> None:
        """Fades to a tune. Its calm and tense forms take over from each other in step."""
        if tune != self._tune:
            self._tune = tune
            self._record(Heard(f"music:{tune or 'off'}", 0.0, 0))

    def set_volumes(self, music: float, effects: float, voices: float) -> None:
        """Each from 0 to 1."""
        self._music, self._effects, self._voices = (
            clamp(volume, 0, 1) for volume in (music, effects, voices)
        )

    def duck(self, ducked: bool) -> None:
        self._ducked = ducked

    def suspend(self, suspended: bool) -> None:
        """Holds the music where it is, and drops effects."""
        if (studio := self._live_studio) and suspended != self._suspended:
            if suspended:
                studio.speakers.stop()
                pygame.mixer.pause()
            else:
                pygame.mixer.unpause()
        self._suspended = suspended

    def give_way(self, seconds: float) -> None:
        """Spend this much less of the next synthesis on sounds that are not yet wanted."""
        self._crowded_by = max(seconds, 0.0)

    @contextmanager
    def synthesising_last(self) -> Iterator[None]:
        """For a whole frame: synthesis waits for its end, to give way to what it really took."""
        put_off = self._put_off = list[float]()
        try:
            yield
        finally:
            self._put_off = None
        if put_off and (studio := self._live_studio):
            studio.update(sum(put_off), self._crowded_by)
        self._crowded_by = 0.0

    def update(self, dt: float) -> None:
        if self._suspended or self._outlet is None:
            return
        if self._outlet.update(dt):
            self._connect()
        elif studio := self._live_studio:
            studio.jukebox.choose(self._tune if self._music > 0 else None)
            studio.jukebox.update(dt, self._music, self._ducked)
            if self._put_off is None:
                studio.update(dt, self._crowded_by)
            else:
                self._put_off.append(dt)
        self._crowded_by = 0.0
        self._early.clear()

    def close(self) -> None:
        if self._outlet:
            self._outlet.close()
        self._outlet = self._studio = None

    def _connect(self) -> None:
        if self._studio:
            self._studio.reconnect()
        else:
            self._studio = Studio()
        for request in self._early:
            self._studio.play(request)

    def _sound(self, name: Name, label: str, volume: float, pan: float) -> None:
        take = int(self._rng.random() * TAKES)
        request = SoundRequest(name, take, volume, clamp(pan, -1, 1))
        self._record(Heard(label, request.pan, take))
        if self._suspended or volume == 0:
            return
        if self._outlet and self._outlet.is_changing:
            self._early.append(request)
        elif studio := self._live_studio:
            studio.play(request)

    def _record(self, heard: Heard) -> None:
        if self.log is not None:
            self.log.append(heard)
