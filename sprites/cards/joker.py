"""The joker: the game's deadpan face in cap and bells, sprung from a box."""

from __future__ import annotations

import math

from pygame import Surface

from game.rules.cards import Rank
from sprites.cards.fronts import Front, panel_size, smiley
from sprites.engine.brush import lay, moved, oval, paint, path, slab, sparkle
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import render_line
from sprites.theme import FOCUS, NEON_BLUE, NEON_PINK, PAPER, TextStyle, Typeface

PURPLE = "#6A24D0"  # no suit has it, even in four colours
_TEAL = "#25C8E2"


def joker_face(canvas: Canvas, width: int) -> Surface:
    front, (wide, high) = Front(canvas, width), panel_size(width)
    # The bells swing out of the frame.
    picture = moved(_jack_in_the_box(100 * high / wide), wide * 0.05, 0, wide / 100)
    lay(front.face, canvas.svg(wide * 1.1, high, picture), *front.middle)
    return front.with_corner(_corner(canvas, front.column))


def joker_mark(canvas: Canvas, width: int, height: int) -> Surface:
    """For a tile. A low one has room only for the cap."""
    if width > 1.5 * height:
        scale = min(width / 185, height / 120)
        return canvas.svg(width, height, moved(cap(), width / 2, height / 2 + 38 * scale, scale))
    scale = min(width / 180, height / 232)
    return canvas.svg(width, height, moved(jester(), width / 2, height / 2, scale))


def _corner(canvas: Canvas, column: float) -> Surface:
    """The cap comes first, since a lone J would be a jack's."""
    corner = canvas.svg(column, column * 4.1, moved(cap(), column / 2, column * 0.7, column / 172))
    style = TextStyle(Typeface.BODY, round(column * 0.74), PURPLE)
    for place, letter in enumerate(Rank.JOKER.label):
        y = corner.width * (1.2 + 0.61 * place)
        lay(corner, render_line(letter, style, canvas.scale), corner.width / 2, y)
    return corner


def cap() -> str:
    """It spans 156 by 96, and stands on the origin."""
    bells = (-66, -24), (66, -24), (10, -76)
    return (
        path("M-24 -8Q-30 -58 6 -72Q8 -44 26 -8Z", paint(PURPLE, 6))
        + path("M-44 0Q-42 -38 -66 -32Q-44 -80 0 -22V0Z", paint(NEON_PINK, 6))
        + path("M44 0Q42 -38 66 -32Q44 -80 0 -22V0Z", paint(_TEAL, 6))
        + path("M-47 -6Q0 -22 47 -6L49 8Q0 -6 -49 8Z", paint(PAPER, 6))
        + "".join(oval(x, y, 9.5, 9.5, paint(FOCUS, 5)) for x, y in bells)
    )


def jester() -> str:
    """In cap and ruff. It spans 156 by 200 about the origin."""
    point = "M-19 30L-17 58L0 78L17 58L19 30Z"
    ruff = "".join(
        moved(path(point, paint(colour, 5)), turn=turn)
        for turn, colour in ((-64, _TEAL), (64, NEON_PINK), (-32, NEON_PINK), (32, _TEAL))
    )
    head = ruff + path(point, paint(PAPER, 5)) + smiley() + moved(cap(), 0, -33)
    return moved(head, 0, 22)


def _jack_in_the_box(height: float) -> str:
    """The whole picture, 100 wide."""
    head, lid = height * 0.335, height - 47
    body = slab(1, 1, 98, height - 2, 8, paint("#3B1585")) + _rays(head + 14, height)
    body += path(f"M25 {lid}l-18 -13l7 -10l18 15Z", paint(_TEAL, 3))
    body += path(f"M75 {lid}l18 -13l-7 -10l-18 15Z", paint(_TEAL, 3))
    body += _spring(head + 50, lid) + moved(_box(), 50, lid)
    for x, y, reach, colour in (
        (15, 15, 7, FOCUS),
        (87, 20, 5, NEON_BLUE),
        (13, lid - 36, 5, PAPER),
        (88, lid - 38, 6, FOCUS),
    ):
        body += sparkle(x, y, reach, colour)
    frame = slab(1.5, 1.5, 97, height - 3, 8, paint(line=2.6))
    return body + frame + moved(jester(), 50, head, 0.62, -6)


def _rays(middle: float, height: float) -> str:
    """Each stops at the frame, since the renderer cannot clip."""

    def edge(degrees: int) -> str:
        x, y = math.sin(math.radians(degrees)), math.cos(math.radians(degrees))
        reach = min(48 / abs(x), (height - 2 - middle if y > 0 else middle - 2) / abs(y))
        return f"{50 + x * reach:.1f} {middle + y * reach:.1f}"

    rays = (f"M50 {middle}L{edge(turn - 7)}L{edge(turn + 7)}Z" for turn in range(0, 360, 36))
    return path("".join(rays), paint(PURPLE))


def _spring(top: float, foot: float) -> str:
    step = (foot - top) / 3
    coils = "".join(f"M50 {top + step * n}c-24 0 -24 {step} 0 {step}" for n in range(3))
    backs = "".join(f"M50 {top + step * n}c20 0 20 {step} 0 {step}" for n in range(3))
    return "".join(
        path(wire, paint(line=8)) + path(wire, paint(line=3.2, edge=colour))
        for wire, colour in ((backs, "#9C8FC0"), (coils, PAPER))
    )


def _box() -> str:
    diamonds = "".join(f"M{x} 8l8 15l-8 15l-8 -15Z" for x in (-16, 0, 16))
    return (
        slab(-26, 0, 52, 40, 3, paint(NEON_PINK))
        + path(diamonds, paint(FOCUS))
        + slab(-26, 0, 52, 40, 3, paint(line=3))
        + slab(-29, -2, 58, 9, 3, paint(PAPER, 3))
    )
