"""A QR code, in whole pixels so that a camera sees sharp edges."""

from __future__ import annotations

import pygame
from pygame import FRect, Surface

from sprites.engine.canvas import Canvas

_MARGIN = 3  # modules of white all round


def _code_art(canvas: Canvas, rows: tuple[bytes, ...], side: float) -> Surface:
    pixels = max(canvas.px(side), len(rows) + 2 * _MARGIN)
    module = pixels // (len(rows) + 2 * _MARGIN)
    start = (pixels - module * len(rows)) // 2
    image = Surface((pixels, pixels), pygame.SRCALPHA)
    pygame.draw.rect(image, "white", image.get_rect(), border_radius=2 * module)
    for y, row in enumerate(rows):
        for x in (x for x, dark in enumerate(row) if dark):
            image.fill("black", (start + x * module, start + y * module, module, module))
    return image


def draw_qr(canvas: Canvas, rows: tuple[bytes, ...], box: FRect) -> None:
    """``rows`` has a byte for each module, which is not 0 where it is dark."""
    canvas.place(canvas.art(_code_art, rows, min(box.size)), box.center)
