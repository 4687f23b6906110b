"""The courses that a face hold runs along. Times are in seconds, and heights run from 0 to 1."""

from __future__ import annotations

import bisect
import math
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from random import Random

_LOW_STAKES = 0.3
_SHORTEST, _LONGEST = 2.4, 3.0
_BRIEF = 1.5
_FINALE = 4.8
_DARK_FOR = 0.7

_Knot = tuple[float, float, float]  # a time, the middle, and the share of the usual width
_Dark = tuple[float, float] | None


class Shape(StrEnum):
    WAVE = "wave"
    ZIGZAG = "zigzag"
    STEP = "step"
    SQUEEZE = "squeeze"
    LIGHTS_OUT = "lights out"  # not translated
    FINALE = "finale"


@dataclass(frozen=True, slots=True)
class Channel:
    """Two sines. Called with a time, gives the height of the channel's middle."""

    slow_rate: float
    slow_phase: float
    fast_rate: float
    fast_phase: float

    @classmethod
    def drawn_from(cls, rng: Random) -> Channel:
        slow, fast = math.tau * rng.uniform(0.35, 0.45), math.tau * rng.uniform(0.7, 0.9)
        return cls(slow, rng.uniform(0, math.tau), fast, rng.uniform(0, math.tau))

    def __call__(self, time: float) -> float:
        if time <= 0:
            return 0.5
        wave = 0.19 * math.sin(self.slow_rate * time + self.slow_phase)
        wave += 0.07 * math.sin(self.fast_rate * time + self.fast_phase)
        return 0.5 + (wave if time >= 0.6 else wave * time / 0.6)


@dataclass(frozen=True, slots=True)
class Course:
    """A channel as straight lines between knots. Called with a time, gives its middle.

    That takes only arithmetic, which every language does alike, so a phone can follow it exactly.
    ``widths`` are shares of the usual width. Between the two times of ``dark`` it cannot be seen.
    """

    shape: Shape
    times: tuple[float, ...]
    middles: tuple[float, ...]
    widths: tuple[float, ...]
    dark: _Dark = None

    @property
    def length(self) -> float:
        return self.times[-1]

    def __call__(self, time: float) -> float:
        return self._between(self.middles, time)

    def width(self, time: float) -> float:
        return self._between(self.widths, time)

    def is_dark(self, time: float) -> bool:
        return self.dark is not None and self.dark[0] <= time < self.dark[1]

    def _between(self, values: tuple[float, ...], time: float) -> float:
        times = self.times
        after = bisect.bisect_right(times, time)
        if after == 0:
            return values[0]
        if after == len(times):
            return values[-1]
        share = (time - times[after - 1]) / (times[after] - times[after - 1])
        return values[after - 1] + (values[after] - values[after - 1]) * share


def _sampled(length: float, at: Callable[[float], tuple[float, float]]) -> list[_Knot]:
    count = round(length / 0.075)
    return [(time, *at(time)) for time in (length * i / count for i in range(count + 1))]


def _wave(rng: Random, length: float) -> tuple[list[_Knot], _Dark]:
    sines = Channel.drawn_from(rng)
    return _sampled(length, lambda time: (sines(time), 1)), None


def _zigzag(rng: Random, length: float) -> tuple[list[_Knot], _Dark]:
    corners = round(length / 0.6)
    knots = [(0.0, 0.5, 1.0)]
    for corner in range(corners):
        reach = rng.uniform(0.13, 0.17) * (-1) ** corner
        knots.append((length * (corner + 0.7) / (corners - 0.3), 0.5 + reach, 1))
    return knots, None


def _step(rng: Random, length: float) -> tuple[list[_Knot], _Dark]:
    steps = max(round(length / 0.95), 2)
    knots, level = [(0.0, 0.5, 1.0)], 0.5
    for step in range(steps):
        at = length * (step + rng.uniform(0.3, 0.5)) / steps
        knots.append((at, level, 1))
        level = 0.5 + (0.14 if step % 2 == 0 else -0.08)
        knots.append((at + 0.2, level, 1))
    return [*knots, (length, level, 1)], None


def _squeeze(rng: Random, length: float) -> tuple[list[_Knot], _Dark]:
    neck, sway = length * rng.uniform(0.55, 0.7), rng.uniform(0.06, 0.12)

    def at(time: float) -> tuple[float, float]:
        pinch = math.exp(-(((time - neck) / 0.5) ** 4))
        return 0.5 + sway * math.sin(math.tau * time / length), 1.5 - 0.8 * pinch

    return _sampled(length, at), None


def _lights_out(rng: Random, length: float) -> tuple[list[_Knot], _Dark]:
    """The channel runs straight through the dark, so its two ends show the way."""
    start = length * rng.uniform(0.36, 0.46)
    end, reach = start + _DARK_FOR, rng.uniform(0.12, 0.16)
    high, low = 0.5 + reach, 0.5 - reach
    knots = [(0, 0.5), (start - 0.45, high), (start, high), (end, low), (end + 0.3, low)]
    return [(time, middle, 1) for time, middle in (*knots, (length, 0.5))], (start, end)


def _finale(rng: Random, length: float) -> tuple[list[_Knot], _Dark]:
    """Everything in turn: a zigzag, a step, the dark, and a squeeze to the line."""
    reach = rng.uniform(0.12, 0.15)
    high, low = 0.5 + reach, 0.5 - reach
    knots = [(0, 0.5, 1), (0.4, high, 1), (1, low, 1), (1.6, high, 1), (2, high, 1)]
    ending = [(2.2, low, 1), (2.7, low, 1), (3.4, high, 1), (3.7, high, 1.1), (4.3, 0.5, 0.62)]
    return [*knots, *ending, (length, 0.5, 0.62)], (2.7, 2.7 + _DARK_FOR)


# Each shape's width is set so that the average modelled hand finds them all about as hard.
_SHAPES = {
    Shape.WAVE: (_wave, 0.97),
    Shape.ZIGZAG: (_zigzag, 1.0),
    Shape.STEP: (_step, 0.97),
    Shape.SQUEEZE: (_squeeze, 0.79),
    Shape.LIGHTS_OUT: (_lights_out, 0.86),
    Shape.FINALE: (_finale, 1.2),
}
_BRIEF_WIDTH = 0.85
_AT_LOW_STAKES = (Shape.WAVE, Shape.ZIGZAG, Shape.STEP)
_AT_HIGHER_STAKES = (Shape.ZIGZAG, Shape.STEP, Shape.SQUEEZE, Shape.LIGHTS_OUT)


def course_for(
    stakes: float, rng: Random, *, by_bot: bool = False, shape: Shape | None = None
) -> Course:
    """The stakes set the length, and the shapes to draw from if none is named."""
    low = stakes < _LOW_STAKES
    shape = shape or rng.choice(_AT_LOW_STAKES if low else _AT_HIGHER_STAKES)
    build, width = _SHAPES[shape]
    length = round(_SHORTEST + (_LONGEST - _SHORTEST) * stakes, 1)
    if shape is Shape.FINALE:
        length = _FINALE
    elif by_bot and low and shape in _AT_LOW_STAKES:
        length, width = _BRIEF, width * _BRIEF_WIDTH
    knots, dark = build(rng, length)
    side = rng.choice((-1, 1))
    return Course(
        shape,
        times=tuple(round(time, 3) for time, _, _ in knots),
        middles=tuple(round(0.5 + side * (middle - 0.5), 3) for _, middle, _ in knots),
        widths=tuple(round(share * width, 3) for _, _, share in knots),
        dark=dark and (round(dark[0], 3), round(dark[1], 3)),
    )
