"""Wavetables: band-limited cycles, and loops of filtered noise."""

from __future__ import annotations

import functools
import math
import random
from array import array
from collections.abc import Generator
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

_T = TypeVar("_T")
Work = Generator[None, None, _T]
"""A job that yields every fraction of a millisecond, so that a frame can put it down."""

TABLE_PEAK = 2**14
_CYCLE = 2048
_NOISE_LOOP = 2**16
_NOISE_CYCLE = 32  # samples to one period of the noise's centre frequency
_HIGHEST_HARMONIC_HZ = 9000
_HARMONIC_COUNTS = (32, 24, 16, 12, 8, 6, 4, 3, 2, 1)  # few, so that notes share tables


@dataclass(frozen=True)  # as a tuple it would equal the Harmonics with the same number
class Noise:
    """Noise around a tone's pitch: a hiss when wide, a breath when narrow."""

    width: float


Harmonics = tuple[float, ...]
Wave = Harmonics | Noise


class Wavetable(NamedTuple):
    samples: array[int]
    cycle: int  # samples to one period


def _pulse(duty: float, rolloff: float) -> Harmonics:
    return tuple(math.sin(math.pi * k * duty) / k / (1 + (k / rolloff) ** 2) for k in range(1, 25))


SINE = (1.0,)
TRIANGLE = (1.0, 0.0, -0.111, 0.0, 0.04, 0.0, -0.02)
ROUND = (1.0, 0.5, 0.28, 0.12, 0.07, 0.03)  # a bass that small speakers can still carry
TINE = (1.0, 0.25, 0.1, 0.16, 0.0, 0.03)
GLASS = (1.0, 0.0, 0.0, 0.3, 0.0, 0.0, 0.0, 0.0, 0.0, 0.06)
SQUARE = _pulse(0.5, 7)
REED = _pulse(0.25, 6)
THIN = _pulse(0.125, 7)
BRASS = tuple(1 / k / (1 + (k / 9) ** 2) for k in range(1, 25))
HISS = Noise(1.0)
BREATH = Noise(0.22)


class Tables:
    """Builds each table on first use."""

    def __init__(self) -> None:
        self._built: dict[Wave, Wavetable] = {}

    def get(self, wave: Wave, highest_hz: float) -> Work[Wavetable]:
        """The wave without the harmonics that would be harsh, or alias, at that pitch."""
        if not isinstance(wave, Noise):
            room = _HIGHEST_HARMONIC_HZ / highest_hz
            wave = wave[: next((count for count in _HARMONIC_COUNTS if count <= room), 1)]
        if wave not in self._built:
            self._built[wave] = yield from _noise(wave) if isinstance(wave, Noise) else _cycle(wave)
        return self._built[wave]


@functools.cache
def _sine() -> list[float]:
    return [math.sin(math.tau * i / _CYCLE) for i in range(_CYCLE)]


def _cycle(harmonics: Harmonics) -> Work[Wavetable]:
    total = [0.0] * _CYCLE
    for k, strength in enumerate(harmonics, 1):
        if abs(strength) > 0.002:
            partial = (_sine() * k)[::k]
            total = [a + strength * b for a, b in zip(total, partial, strict=True)]
            yield
    scale = TABLE_PEAK / max(map(abs, total))
    return Wavetable(array("h", [int(x * scale) for x in total]), _CYCLE)


def _noise(noise: Noise) -> Work[Wavetable]:
    """White noise through a state-variable band-pass and a gentle low-pass."""
    uniform = random.Random(0).random
    tuning = 2 * math.sin(math.pi / _NOISE_CYCLE)
    scale = 3.2 * TABLE_PEAK * math.sqrt(noise.width)  # peaks at about TABLE_PEAK
    width = noise.width
    samples = array("h")
    low = band = smooth = 0.0
    while len(samples) < _NOISE_LOOP:
        for _ in range(512):
            low += tuning * band
            band += tuning * (uniform() - 0.5 - low - width * band)
            smooth += 0.35 * (band - smooth)
            samples.append(int(scale * smooth))
        yield
    return Wavetable(samples, _NOISE_CYCLE)
