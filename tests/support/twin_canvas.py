"""Checks each frame that is redrawn in part against the same frame drawn plainly, from nothing."""

import math

import pygame

from sprites.engine.canvas import Canvas
from sprites.engine.formats import opaque


class TwinCanvas:
    """It paints art of its own, so a cached picture that the game alters is noticed too."""

    def __init__(self, rig):
        self._rig, self._size = rig, rig.app.canvas.size
        self._plain, self._shown = Canvas(opaque(self._size)), opaque(self._size)
        self.frames, self.shares = 0, 0.0
        rig.app.canvas.fit(opaque(self._size))

    def compare(self):
        app, plain = self._rig.app, self._plain
        app.canvas.text_log = None
        areas = app.draw()
        for area in areas:  # as a display does
            self._shown.blit(app.canvas.surface, area, area)
        plain.restyle(app.canvas.theme)
        plain.outfit = app.canvas.outfit
        plain.surface.fill("black")
        app._draw_on(plain)
        in_part, in_full = (pygame.image.tobytes(s, "RGBA") for s in (self._shown, plain.surface))
        alike = in_part == in_full  # or pytest spells out the difference, for minutes
        assert alike, f"frame {self._rig.frames} differs in {self._rig.panel or self._rig.scene}"
        self.frames += 1
        self.shares += sum(area.w * area.h for area in areas) / math.prod(self._size)
