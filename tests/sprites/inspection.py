"""A canvas to draw on, and ways to look at what was drawn."""

import itertools

import pygame
from pygame import FRect, Vector2

from sprites.engine.canvas import Canvas
from sprites.engine.scripts import FONTS, Face, open_face
from sprites.theme import SMALLEST, Theme, Typeface

BACKDROP = "#010203"


def blank_canvas(size=(960, 540), **theme):
    pygame.display.init()
    pygame.font.init()
    if pygame.display.get_surface() is None:
        pygame.display.set_mode((8, 8))
    canvas = Canvas(pygame.Surface(size))
    canvas.restyle(Theme(**theme))
    return cleared(canvas)


def cleared(canvas):
    canvas.surface.fill(BACKDROP)
    canvas.text_log = []
    return canvas


def cache_bytes(canvas):
    return canvas._lasting.bytes + canvas._passing.bytes


def font(typeface, size):
    return open_face(Face(FONTS / typeface.value), size)


def pixels(canvas):
    return canvas.surface.get_buffer().raw


def colour_at(canvas, point):
    x, y = canvas.to_pixels(point)
    return canvas.surface.get_at((int(x), int(y)))


def count_of(canvas, colour):
    return pygame.mask.from_threshold(canvas.surface, colour, (1, 1, 1)).count()


def painted(canvas):
    """The bounds of everything drawn, in logical units."""
    canvas.surface.set_colorkey(BACKDROP)
    bounds = canvas.surface.get_bounding_rect()
    canvas.surface.set_colorkey(None)
    return FRect(canvas.to_logical(bounds.topleft), Vector2(bounds.size) / canvas.scale)


def legible_words(canvas, within=None):
    """The words drawn, once they are known to be large enough, apart, and in their place."""
    for mark in canvas.text_log:
        assert mark.style.size >= SMALLEST[mark.style.typeface], mark
        assert mark.room is None or mark.ink.w <= mark.room, mark
        assert within is None or within.contains(mark.ink), mark
        if mark.style.typeface is Typeface.DISPLAY:
            assert not any(letter.isdigit() for letter in mark.words), mark
    for first, second in itertools.combinations(canvas.text_log, 2):
        assert not first.ink.colliderect(second.ink), (first, second)
    return [mark.words for mark in canvas.text_log]
