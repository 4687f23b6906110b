"""The canvas's lower half: drawing in real pixels, recorded a frame at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Self, TypeVarTuple

import pygame
from pygame import Rect, Surface, Vector2

from sprites.engine import display_list
from sprites.engine.display_list import Stroke
from sprites.engine.repeats import Repeats

_SEE_THROUGH = pygame.SRCALPHA | pygame.SRCCOLORKEY

Args = TypeVarTuple("Args")


class Recorder:
    """All drawing goes through its methods, and an image is never changed once it has been drawn.

    ``frame`` tells what has changed by which images were put where. Outside it, drawing is at once.
    """

    def __init__(self, surface: Surface) -> None:
        self._strokes: list[Stroke] | None = None  # of the frame being recorded
        self._drawn: list[Stroke] | None = None  # what the surface shows, if that is known
        self._clip: Rect | None = None
        self._repeats = Repeats()
        self.surface, self.size = surface, surface.size

    def frame(self, draw: Callable[[Self], object]) -> list[Rect]:
        """Call ``draw`` for a whole picture, and redraw only what differs from the last such.

        Returns the areas redrawn, in pixels.
        """
        strokes: list[Stroke] = []
        drawn, self._drawn, self._strokes = self._drawn, None, strokes
        self._repeats.next_frame()
        try:
            draw(self)
        finally:
            self._strokes = None
        whole = self.surface.get_rect()
        areas = [whole] if drawn is None else display_list.changed_areas(drawn, strokes, whole)
        display_list.redraw(self.surface, strokes, areas)
        self._drawn = strokes
        return areas

    def stroke(
        self,
        box: Rect,
        draw: Callable[[Surface, *Args], object],
        *args: *Args,
        opaque: bool = False,
    ) -> None:
        """For what is no image: ``draw(surface, *args)`` works in pixels, and is cut to ``box``.

        It is pure, its arguments are hashable, and any part of it comes out as in the whole.
        """
        if self._clip is not None:
            box = self._clip.clip(box)
        self._add(((box.x, box.y, box.w, box.h), draw, args, opaque))

    def blit(
        self,
        image: Surface,
        at: tuple[float, float] | Vector2,
        area: Rect | None = None,
        flags: int = 0,
        alpha: int = 255,
    ) -> None:
        """As ``Surface.blit``, in pixels."""
        if alpha <= 0:
            return
        x, y = int(at[0]), int(at[1])
        box, part = (x, y, image.width, image.height), None
        if area is not None or self._clip is not None:
            seen = Rect(box)
            if area is not None:
                x, y = x - area.x, y - area.y
                seen = area.clip(image.get_rect()).move(x, y)
            if not (seen := seen if self._clip is None else self._clip.clip(seen)):
                return
            box, part = (seen.x, seen.y, seen.w, seen.h), (seen.x - x, seen.y - y, seen.w, seen.h)
        if alpha < 255:
            self._add((box, display_list.blit, (image, x, y, flags, alpha), False))
        else:
            opaque = not (flags or image.get_flags() & _SEE_THROUGH)
            self._add((box, display_list.BARE_BLIT, (image, box[:2], part, flags), opaque))

    def fill(self, colour: str | pygame.Color, area: Rect | None = None, flags: int = 0) -> None:
        """As ``Surface.fill``, in pixels."""
        box = self.surface.get_rect() if area is None else area
        self.stroke(box, display_list.fill, int(pygame.Color(colour)), flags, opaque=not flags)

    @contextmanager
    def clipped(self, area: Rect) -> Iterator[None]:
        """Draw only inside ``area``, in pixels."""
        outer = self._clip
        self._clip = area if outer is None else area.clip(outer)
        try:
            yield
        finally:
            self._clip = outer

    def _add(self, stroke: Stroke) -> None:
        if self._strokes is None:
            self._drawn = None
            display_list.perform(self.surface, stroke)
        else:
            self._strokes.append(stroke)
