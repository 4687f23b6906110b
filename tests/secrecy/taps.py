"""Listens where things leave the program: the mixer, the motors, the window and the terminal.

Only the making of waveforms is stood in for. Each sound becomes a short tone that spells its name.
"""

import io
import time
import zlib
from array import array
from contextlib import ExitStack, contextmanager, redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

import pygame
from pygame._sdl2 import controller

from game.records import files
from sounds import jukebox, library, speakers, studio
from sounds.band import Band
from sounds.synth import RATE
from sprites.engine.canvas import Canvas

_SOUND_SECONDS = 0.5
_REAL_TIME = SimpleNamespace(sleep=time.sleep)
_TO_A_PAD = ("rumble", "stop_rumble", "set_led")


class Taps:
    """Each list holds what has gone out since ``take``. ``now`` is the only clock for sound."""

    def __init__(self):
        self.now = 0.0
        self.sound, self.rumble, self.timing, self.layout = [], [], [], []
        self.names = {}
        self.terminal = io.StringIO()

    def take(self):
        taken = {sense: getattr(self, sense) for sense in ("sound", "rumble", "timing", "layout")}
        self.sound, self.rumble, self.timing, self.layout = [], [], [], []
        taken["text"] = self.terminal.getvalue(), pygame.display.get_caption()
        self.terminal.seek(0)
        self.terminal.truncate()
        return taken


@contextmanager
def tapped():
    taps = Taps()
    with ExitStack() as stack:
        for patches in (_sound, _pads, _waits, _layout):
            for owner, name, stand_in in patches(taps):
                stack.enter_context(patch.object(owner, name, stand_in))
        stack.enter_context(redirect_stdout(taps.terminal))
        stack.enter_context(redirect_stderr(taps.terminal))
        yield taps


def _noting(taps, sense, *label):
    return lambda *args, **details: getattr(taps, sense).append((*label, *args, *details.items()))


def _sound(taps):
    def spelt(name):
        code = zlib.crc32(name.encode()) % 2**15
        taps.names[code] = name
        return array("h", [code, code])

    class Sound:
        def __init__(self, buffer):
            self.name = taps.names.get(buffer[0]) or zlib.crc32(buffer)

        def __repr__(self):
            return str(self.name)

        def __getattr__(self, call):
            return _noting(taps, "sound", call, self.name)

    class Channel:
        def __init__(self, number):
            self._number, self._ends_at = number, 0.0

        def play(self, sound, *args, **details):
            self._ends_at = taps.now
            self.queue(sound, *args, **details)

        def queue(self, sound, *args, **details):
            _noting(taps, "sound", "play", sound.name, self._number)(*args, **details)
            self._ends_at = max(self._ends_at, taps.now) + _SOUND_SECONDS

        def stop(self):
            taps.sound.append(("stop", self._number))
            self._ends_at = 0.0

        def get_busy(self):
            return taps.now < self._ends_at

        def get_queue(self):
            return self if taps.now < self._ends_at - _SOUND_SECONDS else None

        def __getattr__(self, call):
            return _noting(taps, "sound", call, self._number)

    class Mixer:
        def get_init(self):
            return RATE, -16, 2

        def __getattr__(self, call):
            return {"Sound": Sound, "Channel": Channel}.get(call) or _noting(taps, "sound", call)

    def find(self, name, take):
        label = name if isinstance(name, str) else ":".join(name)
        return library.Clip(spelt(f"{label}#{take}"), 1.0, [library.HIGHEST_PEAK])

    class NamedBand(Band):
        def __init__(self, tune):
            super().__init__(tune)
            self.tune = tune

    def next_half_bar(self):
        yield
        return spelt(self.band.tune)

    clock = SimpleNamespace(perf_counter=lambda: taps.now, monotonic=lambda: taps.now)
    return [
        (pygame, "mixer", Mixer()),
        (pygame, "Sound", Sound),
        (pygame, "Channel", Channel),
        (library.Library, "find", find),
        (library.Library, "render", lambda *_: iter(())),
        (jukebox, "Band", NamedBand),
        (jukebox.Performance, "next_half_bar", next_half_bar),
        (studio, "time", clock),
        (speakers, "time", clock),
    ]


def _pads(taps):
    joystick = pygame.Joystick

    def tapping(kind):
        class Tapped:
            def __init__(self, index):
                self._real, self._id = kind(index), joystick(index).get_instance_id()

            def __getattr__(self, call):
                if call in _TO_A_PAD:
                    return _noting(taps, "rumble", self._id, call)
                return getattr(self._real, call)

        return Tapped

    return [
        (pygame, "Joystick", tapping(joystick)),
        (controller, "Controller", tapping(controller.Controller)),
    ]


def _waits(taps):
    owners = (time, "sleep"), (pygame.time, "wait"), (pygame.time, "delay")
    waits = [(owner, name, _noting(taps, "timing", name)) for owner, name in owners]
    # On Windows a save waits whenever the backup thread has its file open, which is pure chance.
    return [*waits, (files, "time", _REAL_TIME)]


def _layout(taps):
    """Where each image goes, before rounding: a small film would hide a shift that a TV shows."""
    place = Canvas.place

    def noting_place(canvas, image, at, *args, **details):
        taps.layout.append((at[0], at[1], canvas.shake.x, canvas.shake.y))
        return place(canvas, image, at, *args, **details)

    return [(Canvas, "place", noting_place)]
