"""Plays clips on free channels, and turns them all down rather than let their sum clip."""

from __future__ import annotations

import time
from typing import NamedTuple

import pygame

from sounds import jukebox
from sounds.library import Clip
from sounds.synth import RATE, interleave

_CHANNELS = 40
_BUFFER = 512
_CEILING = 0.97 - jukebox.MUSIC_PEAK
_FAR_SIDE_LOSS = 0.7  # a seat at the very edge is still heard on the other side
_RECOVERY = 0.4  # seconds for the limiter to let go
# The device's place in a clip is unknown, so take it to be well behind the clock.
_DEVICE_PACE, _DEVICE_LAG = 0.8, 0.06


def open_device() -> bool:
    """Opens the device in the synthesiser's format; SDL converts to whatever it really takes."""
    try:
        if pygame.mixer.get_init() != (RATE, -16, 2):
            pygame.mixer.quit()
            pygame.mixer.init(RATE, -16, 2, _BUFFER, allowedchanges=0)
        pygame.mixer.set_num_channels(_CHANNELS)
    except (pygame.error, NotImplementedError):  # no device, or a pygame without a mixer
        return False
    return True


class _Playing(NamedTuple):
    clip: Clip
    sound: pygame.Sound
    volume: float
    started: float


class Speakers:
    def __init__(self) -> None:
        self._channels = [pygame.Channel(number) for number in range(jukebox.CHANNELS, _CHANNELS)]
        self._playing: dict[pygame.Channel, _Playing] = {}  # oldest first
        self._limit = 1.0

    def play(self, clip: Clip, volume: float, pan: float) -> None:
        self._forget_finished()
        free = (channel for channel in self._channels if channel not in self._playing)
        channel = next(free, None) or next(iter(self._playing))
        self._playing.pop(channel, None)
        sound = pygame.Sound(buffer=interleave(clip.samples, clip.samples))
        self._playing[channel] = _Playing(clip, sound, volume, time.monotonic())
        self._set_limit(self._limit)
        # The device mixes on another thread, so the pan must be there first. Stopping clears it.
        channel.stop()
        channel.set_volume(1 - _FAR_SIDE_LOSS * max(pan, 0), 1 + _FAR_SIDE_LOSS * min(pan, 0))
        channel.play(sound)

    def update(self, dt: float) -> None:
        if self._limit < 1:
            self._forget_finished()
            self._set_limit(min(self._limit + dt / _RECOVERY, 1))

    def stop(self) -> None:
        for channel in self._playing:
            channel.stop()

    def _forget_finished(self) -> None:
        self._playing = {c: playing for c, playing in self._playing.items() if c.get_busy()}

    def _set_limit(self, wanted: float) -> None:
        now = time.monotonic()
        worst_sum = sum(
            volume * clip.peak_after((now - started) * _DEVICE_PACE - _DEVICE_LAG)
            for clip, _, volume, started in self._playing.values()
        )
        self._limit = min(wanted, _CEILING / max(worst_sum, _CEILING))
        for clip, sound, volume, _ in self._playing.values():
            sound.set_volume(clip.gain * volume * self._limit)
