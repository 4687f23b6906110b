"""Easing, zooming, and values that glide to a target."""

from __future__ import annotations

import math

from pygame import Surface, transform
from pygame.math import clamp

WORTH_SMOOTHING = 40_000  # pixels


def progress(time: float, start: float, length: float) -> float:
    """How far, from 0 to 1, ``time`` is through a span."""
    return clamp((time - start) / length, 0, 1)


def ease_out(t: float) -> float:
    return 1 - (1 - t) ** 3


def ease_in_out(t: float) -> float:
    return t * t * (3 - 2 * t)


def overshoot(t: float) -> float:
    """Passes 1 by about a tenth, then settles on it."""
    return 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2


def zoomed(image: Surface, zoom: float) -> Surface:
    """For a pop of a few frames, in which nobody can see that a large picture is not smoothed."""
    is_small = image.width * image.height < WORTH_SMOOTHING
    return (transform.smoothscale_by if is_small else transform.scale_by)(image, max(zoom, 0.01))


class Glide:
    """A number that chases its target, at the same pace at any frame rate, until ``near`` it."""

    def __init__(self, value: float = 0, rate: float = 16, near: float = 0.004) -> None:
        self.value = self.target = value
        self._rate, self._near = rate, near

    def update(self, dt: float) -> None:
        gap = (self.value - self.target) * math.exp(-self._rate * dt)
        self.value = self.target + (gap if abs(gap) > self._near else 0)
