"""Draws a large picture at another size, by way of one sheet that is used again and again.

The system clears a new surface a page at a time, which takes longer than the scaling does.
"""

from __future__ import annotations

import pygame
from pygame import Surface

from sprites.engine import display_list
from sprites.engine.motion import WORTH_SMOOTHING


class Sheet:
    def __init__(self) -> None:
        self._whole = Surface((0, 0), pygame.SRCALPHA)
        self._holds: tuple[Surface, tuple[int, int]] | None = None

    def suits(self, image: Surface) -> bool:
        is_large = image.width * image.height >= WORTH_SMOOTHING
        return is_large and image.get_masks() == self._whole.get_masks()

    def draw(
        self, onto: Surface, image: Surface, size: tuple[int, int], x: int, y: int, alpha: int
    ) -> None:
        """A stroke. In a pop of a few frames, nobody can see that the picture is not smoothed."""
        if not self._whole.get_rect().contains((0, 0), size):
            wide, high = map(max, self._whole.size, size)
            self._whole = Surface((wide, high), pygame.SRCALPHA)
        part = self._whole.subsurface((0, 0), size)
        if self._holds != (image, size):
            pygame.transform.scale(image, size, part)
            self._holds = image, size
        display_list.blit(onto, part, x, y, 0, alpha)
