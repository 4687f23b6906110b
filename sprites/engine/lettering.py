"""Turns strings into surfaces, at a size given in real pixels."""

from __future__ import annotations

import functools
import math

import pygame
from pygame import Surface

from game.people.names import letters, shortened
from game.words import ENGLISH, said
from sprites.engine.scripts import FONTS, Face, open_face, runs
from sprites.theme import INK, SMALLEST, TextStyle, Typeface

_CAP_HEIGHT = 0.71  # of the em, in both typefaces
LINE_HEIGHT = 1.2
NARROWEST = 0.75  # of a line's own width, once its type can get no smaller

_language = ENGLISH


def speak(language: str) -> None:
    """Set the big screen's language. Layouts are worked out with no canvas, so it is kept here."""
    global _language
    _language = language


def on_screen(words: str) -> str:
    """As the big screen says them. Whatever is cached must be cached by this."""
    return said(words, _language)


def width_of(words: str, style: TextStyle) -> float:
    """The width in logical units. It ignores the window, so layouts do too."""
    return _width_of(on_screen(words), style)


@functools.lru_cache(maxsize=1024)
def _width_of(words: str, style: TextStyle) -> float:
    widths = (open_face(face, style.size).size(run)[0] for run, face in runs(words, style.typeface))
    return sum(widths) + 2 * style.outline


def shrunk(words: str, style: TextStyle, room: float) -> TextStyle:
    """The largest type, from this one down to the smallest, in which they fit on one line."""
    while width_of(words, style) > room and style.size > SMALLEST[style.typeface]:
        style = style.sized(style.size - 1)
    return style


def fitted(name: str, style: TextStyle, room: float) -> tuple[str, TextStyle]:
    """A name as a label no wider than ``room``: in narrower type if need be, and then cut short."""
    return _fitted(on_screen(name), style, room)


@functools.lru_cache(maxsize=256)
def _fitted(name: str, style: TextStyle, room: float) -> tuple[str, TextStyle]:
    if style.typeface is Typeface.DISPLAY:
        capitals, own = name.upper(), Face(FONTS / style.typeface.value)
        in_one_font = all(face == own for _, face in runs(capitals, style.typeface))
        if in_one_font and width_of(capitals, style) <= room:
            return capitals, style
        style = style._replace(typeface=Typeface.BODY, size=round(style.size * 1.1))
    style = shrunk(name, style, room)
    words, kept = name, len(letters(name))
    while width_of(words, style) > room and kept > 1:
        kept -= 1
        words = shortened(name, kept) + "…"
    return words, style


def stamp_round(image: Surface, radius: int, colour: str) -> Surface:
    """The image on an outline of its own silhouette, ``radius`` larger on each side."""
    out = Surface((image.width + 2 * radius, image.height + 2 * radius), pygame.SRCALPHA)
    steps = min(20, 8 + radius)
    for step in range(steps):
        angle = math.tau * step / steps
        at = round(radius + radius * math.cos(angle)), round(radius + radius * math.sin(angle))
        out.blit(image, at, None, pygame.BLEND_RGBA_MAX)  # four times as fast as blending
    out.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    out.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    out.blit(image, (radius, radius))
    return out


def render_line(words: str, style: TextStyle, scale: float) -> Surface:
    """One line, in a box whose middle is the middle of its capitals."""
    words, pixels = on_screen(words), round(style.size * scale)
    parts = [_render_run(run, face, style, scale) for run, face in runs(words, style.typeface)]
    width = sum(glyphs.width for glyphs, _ in parts)
    line = Surface((width, round(pixels * LINE_HEIGHT)), pygame.SRCALPHA)
    left, baseline = 0, round((line.height + pixels * _CAP_HEIGHT) / 2)
    for glyphs, ascent in parts:
        line.blit(glyphs, (left, baseline - ascent))
        left += glyphs.width
    if style.outline:
        return stamp_round(line, max(1, round(style.outline * scale)), INK)
    return line


def _render_run(words: str, face: Face, style: TextStyle, scale: float) -> tuple[Surface, int]:
    """The letters, and how far down their baseline is."""
    sized = open_face(face, round(style.size * scale))
    if not sized.size(words)[0]:  # SDL refuses to render nothing
        return Surface((0, 0)), 0
    glyphs = sized.render(words, True, style.colour)
    # Hinting rounds each letter's advance, which at small sizes adds up to several per cent.
    due = round(open_face(face, style.size).size(words)[0] * scale)
    if glyphs.width > due + 1 and due > 0:
        glyphs = pygame.transform.smoothscale(glyphs, (due, glyphs.height))
    return glyphs, sized.get_ascent()


def wrap(words: str, style: TextStyle, width: float) -> tuple[str, ...]:
    """Break into lines in logical units, so that every window size breaks alike."""
    return _wrap(on_screen(words), style, width)


@functools.lru_cache(maxsize=256)
def _wrap(words: str, style: TextStyle, width: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in words.split("\n"):
        line = ""
        for word in filter(None, paragraph.split(" ")):  # a no-break space holds
            longer = f"{line} {word}".lstrip()
            if line and width_of(longer, style) > width:
                lines.append(line)
                longer = word
            line = longer
        lines.append(line)
    return tuple(lines)


def set_in(
    words: str, style: TextStyle, width: float, height: float | None
) -> tuple[tuple[str, ...], TextStyle]:
    """The lines, and the largest type in which they fit. The smallest may have to be narrowed."""
    lines, share = wrap(words, style, width), 1.0
    while height is not None and len(lines) * style.size * LINE_HEIGHT > height:
        if style.size > SMALLEST[style.typeface]:
            style = style.sized(style.size - 1)
        elif (share := round(share - 0.05, 2)) < NARROWEST:
            break
        lines = wrap(words, style, width / share)
    return lines, style
