"""A wall being furnished. It fills the view, and is laid out in stage units."""

from __future__ import annotations

import math

import pygame
from pygame import FRect, Surface

from sprites.engine.brush import moved, paint, path
from sprites.engine.canvas import Canvas
from sprites.rooms.table_top import on_backdrop
from sprites.rooms.walls import wash

_HIGH_CONTRAST = (70, 66, 80)


class Wall:
    def __init__(self, canvas: Canvas, top: str, bottom: str, lights: str = "") -> None:
        self._canvas = canvas
        self.view = canvas.view
        self._surface = wash(canvas, top, bottom, lights)

    def put(self, x: float, y: float, width: float, height: float, body: str) -> None:
        """Draw SVG whose origin is at (x, y). Only that box is rendered."""
        piece = self._canvas.svg(width, height, body)
        self._surface.blit(piece, on_backdrop(self._canvas, x, y))

    def tile(self, width: int, height: int, body: str, area: FRect | None = None) -> None:
        """Repeat a piece over ``area``, or else over the whole wall."""
        piece, area = self._canvas.svg(width, height, body), area or self.view
        left, top = on_backdrop(self._canvas, *area.topleft)
        right, bottom = on_backdrop(self._canvas, *area.bottomright)
        self._surface.set_clip((left, top, right - left, bottom - top))
        for y in range(top, bottom, piece.height):
            for x in range(left, right, piece.width):
                self._surface.blit(piece, (x, y))
        self._surface.set_clip(None)

    def band(self, top: float, bottom: float | None = None) -> FRect:
        """Right across the view, down to ``bottom`` or to the floor."""
        return FRect(self.view.x, top, self.view.w, (bottom or self.view.bottom) - top)

    def hang(self, x: float, bottom: float, colour: str) -> None:
        """A cord from the ceiling, however high that is."""
        drop = bottom - self.view.top
        self.put(x - 5, self.view.top, 10, drop, line(f"M5 0V{drop}", colour, 6))

    def light(self, lights: str) -> None:
        """Add soft light to all that is there so far."""
        glow = wash(self._canvas, "#000000", "#000000", lights)
        self._surface.blit(glow, (0, 0), special_flags=pygame.BLEND_RGB_ADD)

    def shade(self, top: str, bottom: str, lights: str = "") -> None:
        """Dim it to these colours, except under the ``lights``, so that the players stand out."""
        dusk = wash(self._canvas, top, bottom, lights)
        self._surface.blit(dusk, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    def finished(self) -> Surface:
        if self._canvas.theme.high_contrast:
            self._surface.fill(_HIGH_CONTRAST, special_flags=pygame.BLEND_RGB_MULT)
        return self._surface


def line(data: str, colour: str, width: float, opacity: float = 1) -> str:
    return path(data, paint(line=width, edge=colour, opacity=opacity))


def mirrored(body: str, width: float) -> str:
    return f'<g transform="translate({width} 0) scale(-1 1)">{body}</g>'


def swag(piece: str, width: float, sag: float, count: int) -> str:
    """Copies of ``piece`` along a string that sags between (0, 0) and (``width``, 0)."""
    shares = ((place + 0.5) / count for place in range(count))
    return "".join(moved(piece, width * at, sag * math.sin(math.pi * at)) for at in shares)
