"""The transition between scenes: slanted slats that race off to the right."""

from __future__ import annotations

import math

import pygame
from pygame import Rect

from sprites.engine import motion
from sprites.engine.canvas import Canvas
from sprites.theme import FOCUS, INK, NEON_PINK

_SLATS = 6
_STAGGER = 0.05  # of the whole wipe, between one slat's start and the next's
_SLANT = 0.45
# Each stripe of a slat's trailing end, and its width as a share of the screen's.
_STRIPES = ((FOCUS, 0.018), (NEON_PINK, 0.05))
_BLOCKS = 16  # across the screen; those that a slat still fills are not redrawn
_HEAD_START = 0.07


def draw_wipe(canvas: Canvas, progress: float) -> None:
    """Covers the whole view at 0, and nothing at 1."""
    if progress >= 1 or canvas.theme.reduced_motion:
        return
    width, height = canvas.size
    lean = height / _SLATS * _SLANT
    for slat in range(_SLATS):
        share = motion.progress(progress, slat * _STAGGER, 1 - (_SLATS - 1) * _STAGGER)
        start = -lean - width * _HEAD_START
        left = start + (width - start) * motion.ease_in_out(share)
        top, bottom = slat * height // _SLATS, (slat + 1) * height // _SLATS - 1
        for colour, breadth in _STRIPES:
            right = min(left + width * breadth, width)
            _draw_slanted(canvas, colour, left, right, top, bottom, lean)
            left = right
        block = math.ceil(width / _BLOCKS)
        whole_from = max(math.ceil((left + lean) / block), 0) * block
        _draw_slanted(canvas, INK, left, min(whole_from, width), top, bottom, lean)
        for x in range(whole_from, width, block):
            canvas.fill(INK, Rect(x, top, block, bottom - top + 1))


def _draw_slanted(
    canvas: Canvas, colour: str, left: float, right: float, top: int, bottom: int, lean: float
) -> None:
    if left < right:
        corners = (left + lean, top), (right + lean, top), (right, bottom), (left, bottom)
        box = Rect(left - 1, top, right - left + lean + 3, bottom - top + 1)
        canvas.stroke(box, pygame.draw.polygon, colour, corners)
