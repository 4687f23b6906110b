"""Things on and around the table: the verdict stamp, a crown, lives, a tomato and a drum."""

from __future__ import annotations

import math
import random
from typing import Literal

import pygame
from pygame import FRect, Surface

from game.rules.cards import Suit
from sprites.cards.suits import pip
from sprites.engine.brush import lay, mix, moved, oval, paint, path, slab, sparkle, tilted, widened
from sprites.engine.canvas import Canvas, Point, repeatable
from sprites.engine.lettering import on_screen, render_line, width_of
from sprites.theme import FOCUS, INK, NEON_BLUE, PANEL, PANEL_EDGE, PAPER, RED, TextStyle, Typeface

StampTone = Literal["lie", "truth", "win"]
_STAMP_COLOURS = {"lie": (RED, PAPER), "truth": ("#087A52", PAPER), "win": ("#5B2A9D", FOCUS)}
_STAMP_TILT = 5
_STAMP_ROOM = 900
_SPLAT_STEPS = 5
_TOMATO = "#F0372E"
_SHINE = paint("#FFFFFF", opacity=0.6)


@repeatable
def draw_stamp(
    canvas: Canvas,
    word: str,
    tone: StampTone,
    at: Point,
    *,
    zoom: float = 1.0,
    size: int = 190,
    room: float = _STAMP_ROOM,
) -> FRect:
    """Draw a verdict. Its impact ticks show once ``zoom`` has brought it down to the table."""
    size = _stamp_size(word, size, room)
    box = canvas.sprite(_stamp, on_screen(word), tone, size, at=at, zoom=zoom)
    if zoom < 1.15:
        for side in (-1, 1):
            reach = side * (box.width / 2 + size * 0.3)
            spot = at[0] + reach, at[1] - reach * math.tan(math.radians(_STAMP_TILT))
            canvas.sprite(_ticks, size, side, at=spot)
    return box


def warm_stamp(
    canvas: Canvas, word: str, tone: StampTone, size: int, room: float = _STAMP_ROOM
) -> None:
    canvas.art(_stamp, on_screen(word), tone, _stamp_size(word, size, room))


def _stamp_size(word: str, size: int, room: float) -> int:
    """A word that is wider than ``room`` gets a smaller stamp."""
    return min(size, int(size * room / width_of(word, TextStyle(Typeface.DISPLAY, size))))


def draw_crown(canvas: Canvas, at: Point, size: int) -> FRect:
    return canvas.sprite(_crown, size, at=at)


def draw_heart(canvas: Canvas, at: Point, size: int, full: bool) -> FRect:
    """Draw a life. A lost one is hollow and cracked."""
    return canvas.sprite(_heart, size, full, at=at)


def draw_tomato(canvas: Canvas, at: Point, size: int, splat: float = 0) -> FRect:
    """Draw it whole at ``splat`` 0. From there to 1 it bursts, drips and fades."""
    if splat <= 0:
        return canvas.sprite(_tomato, size, at=at)
    step = min(_SPLAT_STEPS - 1, int(splat * _SPLAT_STEPS))
    return canvas.sprite(_splat, size, step, at=at, alpha=round(255 * min(1, 5 * (1.05 - splat))))


def draw_drum(canvas: Canvas, at: Point, size: int, hit: bool) -> FRect:
    return canvas.sprite(_drum, size, hit, at=at)


def _icon(canvas: Canvas, size: float, body: str, span: float = 100) -> Surface:
    """Render a drawing made about the origin, where 100 units are ``size``."""
    side = size * span / 100
    return canvas.svg(side, side, moved(body, side / 2, side / 2, size / 100))


def _stamp(canvas: Canvas, word: str, tone: StampTone, size: int) -> Surface:
    colour, ground = _STAMP_COLOURS[tone]
    unit = size / 190
    ends = (
        slab(6, 22, 88, 236, 34, paint(INK, opacity=0.35))
        + slab(10, 16, 80, 226, 30, paint(ground, 11))
        + slab(28, 34, 44, 190, 17, paint(line=8, edge=colour))
    )
    has_accent = any(letter.isalpha() and not letter.isascii() for letter in word)
    style = TextStyle(Typeface.DISPLAY, round(size * 0.8) if has_accent else size, colour)
    letters = render_line(word, style, canvas.scale)
    plate = canvas.svg(100 * unit, 262 * unit, moved(ends, scale=unit))
    plate = widened(plate, letters.width + canvas.px(130 * unit))
    lay(plate, letters, plate.width / 2, canvas.px((142 if has_accent else 129) * unit))
    chance = random.Random(word)
    inked = plate.get_rect().inflate(-canvas.px(56 * unit), -canvas.px(70 * unit))
    for _ in range(26 * len(word)):
        spot = chance.uniform(inked.left, inked.right), chance.uniform(inked.top, inked.bottom)
        radius = (0.8 + 3.4 * chance.random() ** 3) * unit * canvas.scale
        pygame.draw.aacircle(plate, ground, spot, max(1, radius))
    return tilted(plate, _STAMP_TILT)


def _ticks(canvas: Canvas, size: int, side: int) -> Surface:
    tick = path("M-34 0L32 -15V15Z", paint(FOCUS, 5))
    fan = "".join(moved(tick, -5 * abs(row), 72 * row, turn=19 * row) for row in (-1, 0, 1))
    unit = size / 190
    turn = 90 - 90 * side - _STAMP_TILT
    return canvas.svg(104 * unit, 220 * unit, moved(fan, 52 * unit, 110 * unit, unit, turn))


def _crown(canvas: Canvas, size: int) -> Surface:
    outline = "M-34 28L-41 -20L-19 0L0 -32L19 0L41 -20L34 28Z"
    body = path(outline, paint(FOCUS)) + path("M22 28L27 -6L41 -20L34 28Z", paint("#F0A020"))
    body += path(outline, paint(line=5.5)) + slab(-37, 24, 74, 14, 6, paint("#F0A020", 5))
    for x, y in ((-40, -23), (0, -35), (40, -23)):
        body += oval(x, y, 6.5, 6.5, paint(PAPER, 4))
    body += path("M0 -4L8 7L0 18L-8 7Z", paint("#FF3D6A", 3))
    body += oval(-21, 13, 4, 4, paint(NEON_BLUE, 2.5)) + oval(21, 13, 4, 4, paint(NEON_BLUE, 2.5))
    return _icon(canvas, size, body)


def _heart(canvas: Canvas, size: int, full: bool) -> Surface:
    if full:
        body = pip(Suit.HEARTS, 0, 0, 90, paint("#D01850"))
        body += pip(Suit.HEARTS, -3, -4, 76, paint("#FF4370"))
        body += pip(Suit.HEARTS, 0, 0, 90, paint(line=9))
        return _icon(canvas, size, body + moved(oval(0, 0, 10, 6, _SHINE), -22, -22, turn=-35))
    body = pip(Suit.HEARTS, 0, 0, 90, paint(PANEL, 8, PANEL_EDGE))
    crack = path("M0 -22L-9 -6L7 6L-3 22", paint(line=6, edge=PANEL_EDGE))
    return _icon(canvas, size, body + crack)


def _leaves() -> str:
    return path("M0 -6L-20 -10L-11 0L-22 9L-6 7L0 18L6 7L22 9L11 0L20 -10Z", paint("#5CC23A", 4))


def _tomato(canvas: Canvas, size: int) -> Surface:
    body = (
        oval(0, 5, 45, 40, paint("#C01C2E"))
        + oval(-4, 1, 39, 34, paint(_TOMATO))
        + oval(0, 5, 45, 40, paint(line=6))
        + moved(oval(0, 0, 11, 6, _SHINE), -24, -6, turn=-50)
        + moved(_leaves(), 2, -30)
        + path("M2 -30Q2 -40 9 -44", paint(line=6))
    )
    return _icon(canvas, size, body)


def _splat(canvas: Canvas, size: int, step: int) -> Surface:
    chance = random.Random(4)
    spread = 1 - 0.3 * 0.35**step
    lobes = 9

    def point(lobe: float, reach: float) -> tuple[float, float]:
        angle = math.tau * lobe / lobes
        return reach * spread * math.cos(angle), reach * spread * math.sin(angle) * 0.85

    outline, drops = "M{} {}".format(*point(0, 42)), ""
    for lobe in range(lobes):
        reach = chance.uniform(62, 96)
        corners = *point(lobe + 0.2, reach), *point(lobe + 0.8, reach), *point(lobe + 1, 42)
        outline += "C{} {} {} {} {} {}".format(*corners)
        x, y = point(lobe, chance.uniform(72, 88))
        drops += oval(x, y + 2 * step, 5, 5.5, paint(_TOMATO, 3))
    drips = f"M-22 20v{26 + 11 * step}M16 20v{34 + 12 * step}"
    body = path(drips, paint(line=19)) + path(outline + "Z", paint(_TOMATO, 5))
    body += path(drips, paint(line=10, edge=_TOMATO)) + drops
    body += oval(-2, 0, 28 * spread, 22 * spread, paint("#FF7A52"))
    for lobe in range(lobes):
        seed = oval(0, 0, 4.5, 2.4, paint("#FFE9A0"))
        body += moved(seed, *point(lobe, chance.uniform(10, 34)), turn=lobe * 40)
    return _icon(canvas, size, body + moved(_leaves(), 14, -22 + 3 * step, 0.8, 24), 220)


def _drum(canvas: Canvas, size: int, hit: bool) -> Surface:
    top = -2 if hit else -6
    shell = f"M-38 {top}V28A38 14 0 0 0 38 28V{top}Z"
    hoop = "M-38 28A38 14 0 0 0 38 28"
    body = (
        path(shell, paint(RED, 4.5))
        + path("M-36 6L-24 37L-12 12L0 41L12 12L24 37L36 6", paint(line=3, edge=PAPER))
        + path(hoop, paint(line=10))
        + path(hoop, paint(line=4.5, edge=FOCUS))
        + oval(0, top, 39, 15, paint(FOCUS, 4.5))
        + oval(0, top - 0.5, 32, 10, paint(mix(PAPER, "#FFFFFF", 0.5), 2))
    )
    for side, down in ((-1, hit), (1, not hit)):
        x, y = (side * 10, top - 4) if down else (side * 14, -42)
        stick = f"M{side * 45} -28L{x} {y}"
        body += path(stick, paint(line=9)) + path(stick, paint(line=4, edge="#E8B070"))
        body += oval(x, y, 5.5, 5.5, paint(PAPER, 3))
    return _icon(canvas, size, body + (sparkle(-14, -28, 11, FOCUS) if hit else ""), 108)
