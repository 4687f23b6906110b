"""Keeps the system's default audio device open, as devices come and go."""

from __future__ import annotations

import math

import pygame
from pygame._sdl2 import audio, sdl2

from sounds.speakers import open_device

_RETRY_SECONDS = 2.0
_RETRIES = 3  # after a change, since the system may need a moment to choose a new default


class Outlet:
    def __init__(self) -> None:
        self.is_open = False
        self._due_in = 0.0
        self._retries = 0
        self._is_listening = False
        self._names: list[str] = []

    @property
    def is_changing(self) -> bool:
        """Whether the next update will open a device, if there is one."""
        return self._due_in <= 0

    def handle(self, event: pygame.Event) -> None:
        if event.type not in (pygame.AUDIODEVICEADDED, pygame.AUDIODEVICEREMOVED):
            return
        # Opening a device announces every device again, which is no news.
        is_echo = event.type == pygame.AUDIODEVICEADDED and self.is_open
        if not event.iscapture and not (is_echo and _device_names() == self._names):
            self._due_in, self._retries = 0.0, _RETRIES

    def update(self, dt: float) -> bool:
        """Returns whether a device has just been opened."""
        self._due_in -= dt
        if not self.is_changing:
            return False
        self.close()
        self.is_open, self._due_in = open_device(), math.inf
        if self.is_open:
            self._names = _device_names()
            return True
        # A failed try can fill the terminal with ALSA's complaints, so wait for news if SDL can
        # give any.
        self._is_listening = self._is_listening or _listen()
        if self._retries > 0 or not self._is_listening:
            self._due_in, self._retries = _RETRY_SECONDS, self._retries - 1
        return False

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            pygame.mixer.quit()


def _device_names() -> list[str]:
    try:
        return sorted(audio.get_audio_device_names(False))
    except (RuntimeError, UnicodeError):
        return []


def _listen() -> bool:
    """SDL tells of new devices only while its audio is running, which a failed open ends."""
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
    except RuntimeError:
        return False
    return True
