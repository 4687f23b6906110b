"""The walls behind the table, with their signs and lamps. Each fills the view."""

from __future__ import annotations

import math
import random

import pygame
from pygame import Surface

from game.rules.cards import Suit
from game.rules.doubt import DOUBT
from game.rules.treasure import TREASURE
from game.words import said
from sprites.cards.suits import pip
from sprites.engine.brush import (
    halo,
    lay,
    mix,
    moved,
    oval,
    paint,
    path,
    pool,
    ramp,
    slab,
    sparkle,
    tilted,
    widened,
)
from sprites.engine.canvas import Canvas
from sprites.engine.formats import opaque, without_alpha
from sprites.engine.lettering import render_line, stamp_round, width_of
from sprites.rooms.table_top import on_backdrop
from sprites.theme import FOCUS, INK, NEON_BLUE, NEON_PINK, TextStyle, Typeface

_SIGN = 330, 96  # high up, to leave the wall above the faces free for what they say
_SIGN_SIZE = 436, 110
_SIGN_ROOM = 366
_SIGN_TILT = 3
_LANTERNS = ((1560, 226), (1740, 280))


def wash(canvas: Canvas, top: str, bottom: str, lights: str) -> Surface:
    """An opaque gradient over the view, lit by soft SVG in stage units."""
    view, coarseness = canvas.view, 16 * canvas.scale
    body = moved(moved(lights, -view.x, -view.y), scale=1 / coarseness)
    glow = canvas.svg(view.width / coarseness, view.height / coarseness, body)
    small = ramp(glow.size, top, bottom)
    small.blit(glow, (0, 0))
    return pygame.transform.smoothscale(without_alpha(small), canvas.size)


def light_cone(canvas: Canvas, width: int, bottom: int) -> Surface:
    """A beam from the top of the view down to ``bottom``, to be added to what it lights."""
    height, coarseness = bottom - canvas.view.top, 4
    body = ""
    for edge in range(5):
        top, foot = 100 - edge * 5, width / 2 - 10 - edge * 6
        body += path(f"M{-top} -9H{top}L{foot} {height}H{-foot}Z", paint("#FFFFFF", opacity=0.3))
    core = 54, width * 0.3
    body += path(
        f"M{-core[0]} -9H{core[0]}L{core[1]} {height}H{-core[1]}Z", paint("#FFFFFF", opacity=0.8)
    )
    beam = canvas.svg(
        width / coarseness, height / coarseness, moved(moved(body, width / 2), scale=1 / coarseness)
    )
    small = opaque(beam.size)
    small.blit(beam, (0, 0))
    fall = ramp(
        beam.size, "#E8C880", "#A08450", "#735C34", "#554224", "#3C2E18", "#20180C", "#000000"
    )
    small.blit(fall, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    if canvas.theme.high_contrast:
        small.fill((130, 130, 130), special_flags=pygame.BLEND_RGB_MULT)
    small = pygame.transform.box_blur(small, 1)
    return pygame.transform.smoothscale(small, (canvas.px(width), canvas.px(height)))


def brick_wall(canvas: Canvas) -> Surface:
    lights = pool(200, 250, 820, 640, "#B0228C", 0.58) + pool(1720, 260, 760, 600, "#1F78B8", 0.5)
    return _masonry(canvas, "#190C3E", "#36136A", lights, (128, 54))


def lounge_wall(canvas: Canvas) -> Surface:
    wall = brick_wall(canvas)
    _hang(canvas, wall, _neon_sign(canvas), _SIGN, NEON_PINK)
    _hang(canvas, wall, _neon_suit(canvas, Suit.SPADES, NEON_BLUE, -12), (1562, 226), NEON_BLUE)
    _hang(canvas, wall, _neon_suit(canvas, Suit.HEARTS, NEON_PINK, 12), (1702, 204), NEON_PINK)
    return wall


def vault_wall(canvas: Canvas) -> Surface:
    lights = pool(*_SIGN, 640, 460, "#C4701C", 0.55) + pool(1650, 200, 620, 520, "#E08A1E", 0.66)
    lights += pool(60, 640, 520, 420, "#E0A01E", 0.5) + pool(1860, 640, 520, 420, "#E0A01E", 0.5)
    lights += "".join(pool(x, y + 10, 170, 190, "#FFC04A", 0.9) for x, y in _LANTERNS)
    lights += pool(_SIGN[0], _SIGN[1] + 24, 330, 130, INK, 0.7)
    wall = _masonry(canvas, "#200F26", "#40202E", lights, (192, 90))
    if not canvas.theme.high_contrast:
        for x, seed in ((20, 3), (1900, 8)):
            _heap_coins(canvas, wall, x, seed)
    lantern = _lantern(canvas)
    for x, y in _LANTERNS:
        _chain(canvas, wall, x, y - 70)
        lay(wall, lantern, *on_backdrop(canvas, x, y))
    for reach in (-150, 150):
        _chain(canvas, wall, _SIGN[0] + reach, _SIGN[1] - 30)
    lay(wall, _plank_sign(canvas), *on_backdrop(canvas, *_SIGN))
    return wall


def _masonry(canvas: Canvas, top: str, bottom: str, lights: str, size: tuple[int, int]) -> Surface:
    if canvas.theme.high_contrast:
        return wash(canvas, "#08040F", mix(bottom, "#08040F", 0.65), "")
    wall = wash(canvas, top, bottom, lights)
    width, height = canvas.px(size[0]), canvas.px(size[1])
    bricks = [_brick(canvas, *size, shade) for shade in (0, 0.05, 0.08, 0.13)]
    chance = random.Random(2)
    for row, y in enumerate(range(0, wall.height, height)):
        for x in range(-(row % 2) * width // 2, wall.width, width):
            wall.blit(chance.choice(bricks), (x, y), special_flags=pygame.BLEND_RGB_MULT)
    return wall


def _brick(canvas: Canvas, width: int, height: int, shade: float) -> Surface:
    """A brick in its mortar, in greys that darken the light behind it."""

    def grey(darkness: float) -> str:
        return paint(mix("#FFFFFF", "#000000", darkness))

    body = (
        slab(-2, -2, width + 4, height + 4, 0, grey(0.27))
        + slab(2.5, 2.5, width - 5, height - 5, height / 9, grey(shade))
        + slab(2.5, 6, width - 5, height - 8.5, height / 9, grey(shade + 0.06))
    )
    return without_alpha(canvas.svg(width, height, body))


def _hang(canvas: Canvas, wall: Surface, image: Surface, at: tuple[int, int], glow: str) -> None:
    x, y = on_backdrop(canvas, *at)
    if not canvas.theme.high_contrast:
        bloom = halo(image, canvas.px(66), glow, 230)
        for _ in range(2):
            lay(wall, bloom, x, y)
        lay(wall, halo(image, canvas.px(20), glow, 200), x, y)
    lay(wall, image, x, y)


def _tube(colour: str, width: float) -> tuple[str, str]:
    """The looks of a neon tube and of its white-hot core."""
    core = mix(colour, "#FFFFFF", 0.8)
    return paint(line=width, edge=colour), paint(line=width * 0.36, edge=core)


def _sign_words(canvas: Canvas, title: str, style: TextStyle) -> Surface:
    """A long title is both smaller and narrower. It needs a font, so no wall is painted aside."""
    words = said(title.upper(), canvas.theme.language)
    share = min(_SIGN_ROOM / width_of(words, style), 1)
    line = render_line(words, style.sized(round(style.size * math.sqrt(share))), canvas.scale)
    if line.width <= canvas.px(_SIGN_ROOM):
        return line
    return pygame.transform.smoothscale(line, (canvas.px(_SIGN_ROOM), line.height))


def _neon_sign(canvas: Canvas) -> Surface:
    width, height = _SIGN_SIZE
    ends = "".join(slab(8, 8, 104, height - 16, 38, look) for look in _tube(NEON_PINK, 9))
    sign = widened(canvas.svg(120, height, ends), canvas.px(width))
    words = _sign_words(canvas, DOUBT.title, TextStyle(Typeface.DISPLAY, 57, "#FFE3F2"))
    lay(sign, stamp_round(words, canvas.px(3.5), NEON_PINK), sign.width / 2, sign.height / 2)
    return tilted(sign, _SIGN_TILT)


def _neon_suit(canvas: Canvas, suit: Suit, colour: str, turn: int) -> Surface:
    return canvas.svg(
        130, 130, "".join(pip(suit, 65, 65, 100, look, turn) for look in _tube(colour, 8))
    )


def _plank_sign(canvas: Canvas) -> Surface:
    width, height = _SIGN_SIZE
    ends = slab(6, 6, 108, height - 12, 18, paint("#5A2A1C", 7))
    ends += path("M12 44H108M12 80H108", paint(line=3, opacity=0.4))
    ends += slab(15, 15, 90, height - 30, 11, paint(line=4, edge="#E0A02E"))
    for x in (28, 92):
        ends += oval(x, 28, 4.5, 4.5, paint(FOCUS, 2)) + oval(
            x, height - 28, 4.5, 4.5, paint(FOCUS, 2)
        )
    sign = widened(canvas.svg(120, height, ends), canvas.px(width))
    words = _sign_words(canvas, TREASURE.title, TextStyle(Typeface.DISPLAY, 60, "#FFFFFF"))
    gold = ramp(words.size, "#FFFFFF", "#FFE45C", "#FFB02E", "#F07818")
    words.blit(gold, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    lay(sign, stamp_round(words, canvas.px(4), INK), sign.width / 2, sign.height / 2)
    return tilted(sign, _SIGN_TILT)


def _chain(canvas: Canvas, wall: Surface, x: float, bottom: float) -> None:
    ring = (4, 3, 12, 20, 6)
    body = slab(*ring, paint(line=6.5)) + slab(*ring, paint(line=2.6, edge="#B07A34"))
    link = canvas.svg(20, 26, body)
    for y in range(round(bottom), round(canvas.view.top) - 20, -18):
        lay(wall, link, *on_backdrop(canvas, x, y))


def _lantern(canvas: Canvas) -> Surface:
    brass = paint("#C4842A", 5)
    body = (
        oval(0, -66, 11, 11, paint(line=9))
        + oval(0, -66, 11, 11, paint(line=3.5, edge="#C4842A"))
        + path("M-38 -30H38L28 52H-28Z", paint("#FFB83A", 5))
        + oval(0, 14, 24, 33, paint("#FFE27A"))
        + path("M0 -12Q17 14 10 28Q0 40 -10 28Q-17 14 0 -12Z", paint("#FFFFFF"))
        + path("M-19 -30L-15 52M19 -30L15 52", paint(line=3.5))
        + path("M-46 -28L-14 -58H14L46 -28Z", brass)
        + slab(-34, 50, 68, 14, 5, brass)
    )
    return canvas.svg(104, 168, moved(body, 52, 84))


def _heap_coins(canvas: Canvas, wall: Surface, middle: float, seed: int) -> None:
    """A dune of gold against the wall, sloping down behind the table."""
    chance = random.Random(seed)

    def crest(x: float) -> float:
        return 400 + 330 * (1 - math.exp(-(((x - middle) / 290) ** 2)))

    xs = range(round(middle) - 480, round(middle) + 481, 16)
    floor = canvas.view.bottom
    outline = [(xs[0], floor), *((x, crest(x) + 6) for x in xs), (xs[-1], floor)]
    pygame.draw.polygon(wall, "#6A3A14", [on_backdrop(canvas, *point) for point in outline])
    coins = [
        [_coin(canvas, mix(FOCUS, "#7A3E14", 0.1 + depth * 0.17), turn) for turn in (-24, 0, 20)]
        for depth in range(4)
    ]
    gems = [_gem(canvas, colour) for colour in ("#FF3D6A", "#35E8FF", "#5CF2A5")]
    columns = [x for x in xs if canvas.view.left - 40 < x < canvas.view.right + 40]
    for depth in range(0, round(floor) - 380, 17):
        for column in columns[:: 2 if depth else 1]:
            x = column + chance.uniform(-12, 12)
            y = crest(x) + depth + chance.uniform(-6, 6)
            shade = min(3, int(depth / 130 + chance.random() * 1.6))
            piece = chance.choice(gems if chance.random() < 0.025 else coins[shade])
            hidden = 760 < y < 1040 and 130 < x < 1790
            if not hidden and y < floor + 20:
                lay(wall, piece, *on_backdrop(canvas, x, y))
    glint = canvas.svg(44, 44, sparkle(22, 22, 22))
    for reach in (-250, -150, -50, 40, 130, 230):
        x = middle + reach
        lay(wall, glint, *on_backdrop(canvas, x, crest(x) + chance.uniform(-10, 90)))


def _coin(canvas: Canvas, gold: str, turn: int) -> Surface:
    edge = "#3A1A14"
    body = oval(0, 3, 21, 12, paint(mix(gold, edge, 0.35), 2.5, edge))
    body += oval(0, -1, 21, 12, paint(gold, 2, edge))
    body += oval(0, -1, 13, 6.5, paint(line=2, edge=mix(gold, edge, 0.25)))
    return canvas.svg(48, 38, moved(body, 24, 18, turn=turn))


def _gem(canvas: Canvas, colour: str) -> Surface:
    body = path("M12 4H32L41 16L22 38L3 16Z", paint(colour, 3))
    return canvas.svg(44, 42, body + path("M14 7H30L33 16H11Z", paint("#FFFFFF", opacity=0.55)))
