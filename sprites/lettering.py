"""Turns strings into surfaces, at a size given in real pixels."""

from __future__ import annotations

import functools
import math
from pathlib import Path

import pygame
from pygame import Surface

from sprites.theme import INK, Style, Typeface

_FONTS = Path(__file__).with_name("fonts")
_CAP_HEIGHT = 0.71  # of the em, in both typefaces
LINE_HEIGHT = 1.2


@functools.lru_cache(maxsize=48)
def font(typeface: Typeface, pixels: int) -> pygame.Font:
    return pygame.Font(_FONTS / typeface.value, max(pixels, 1))


@functools.lru_cache(maxsize=1024)
def width_of(words: str, style: Style) -> float:
    """The width in logical units. It ignores the window, so layouts do too."""
    return font(style.typeface, style.size).size(words)[0] + 2 * style.outline


def stamp_round(image: Surface, radius: int, colour: str) -> Surface:
    """The image on an outline of its own silhouette, ``radius`` larger on each side."""
    silhouette = image.copy()
    silhouette.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    silhouette.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    out = Surface((image.width + 2 * radius, image.height + 2 * radius), pygame.SRCALPHA)
    steps = min(20, 8 + radius)
    for step in range(steps):
        angle = math.tau * step / steps
        at = round(radius + radius * math.cos(angle)), round(radius + radius * math.sin(angle))
        out.blit(silhouette, at)
    out.blit(image, (radius, radius))
    return out


def render_line(words: str, style: Style, scale: float) -> Surface:
    """One line, in a box whose middle is the middle of its capitals."""
    pixels = round(style.size * scale)
    face = font(style.typeface, pixels)
    glyphs = face.render(words, True, style.colour)
    # Hinting rounds each letter's advance, which at small sizes adds up to several per cent.
    due = round(font(style.typeface, style.size).size(words)[0] * scale)
    if glyphs.width > due + 1 and due > 0:
        glyphs = pygame.transform.smoothscale(glyphs, (due, glyphs.height))
    line = Surface((glyphs.width, round(pixels * LINE_HEIGHT)), pygame.SRCALPHA)
    baseline = (line.height + pixels * _CAP_HEIGHT) / 2
    line.blit(glyphs, (0, round(baseline) - face.get_ascent()))
    if style.outline:
        return stamp_round(line, max(1, round(style.outline * scale)), INK)
    return line


@functools.lru_cache(maxsize=256)
def wrap(words: str, style: Style, width: float) -> tuple[str, ...]:
    """Break into lines in logical units, so that every window size breaks alike."""
    lines: list[str] = []
    for paragraph in words.split("\n"):
        line = ""
        for word in paragraph.split():
            longer = f"{line} {word}".lstrip()
            if line and width_of(longer, style) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(lines)
