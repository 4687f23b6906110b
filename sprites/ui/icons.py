"""Small marks, as SVG in a 100×100 box, and the painters that size them."""

from __future__ import annotations

import math
from typing import Literal

from pygame import Color, Surface

from sprites.engine import brush
from sprites.engine.brush import mix, oval, paint
from sprites.engine.canvas import Canvas
from sprites.theme import INK, PAPER

Direction = Literal["up", "down", "left", "right"]
TURNS = {"up": 0, "right": 90, "down": 180, "left": 270}  # degrees clockwise from up
HEART = "M50 88C22 68 8 52 8 35C8 12 40 6 50 30C60 6 92 12 92 35C92 52 78 68 50 88Z"


def line(path: str, colour: str, width: float) -> str:
    return shape(path, "none", width, colour)


def shape(path: str, fill: str, outline: float = 0, ink: str = INK) -> str:
    return brush.path(path, paint(fill, outline, ink))


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return oval(x, y, radius, radius, paint(fill))


def moved(body: str, x: float = 50, y: float = 50, zoom: float = 1, turn: float = 0) -> str:
    """A 100×100 drawing, turned clockwise and scaled about its middle, which lands on (x, y)."""
    return brush.moved(body, x, y, zoom, turn, pivot=50)


def star_path(points: int, outer: float, inner: float) -> str:
    corners = []
    for step in range(2 * points):
        angle, reach = math.pi * step / points, inner if step % 2 else outer
        corners.append(f"{50 + reach * math.sin(angle):.1f} {50 - reach * math.cos(angle):.1f}")
    return f"M{'L'.join(corners)}Z"


def arrow(direction: str, fill: str, ink: str = INK) -> str:
    return moved(shape("M50 14L93 82H7Z", fill, 10, ink), turn=TURNS[direction])


def mark(name: str, colour: str) -> str:
    """A tick, cross, eye, star, heart or globe in one colour."""
    match name:
        case "tick":
            return line("M16 54L40 77L84 25", colour, 18)
        case "cross":
            return line("M22 22L78 78M78 22L22 78", colour, 18)
        case "eye":
            return line("M3 50Q50 -6 97 50Q50 106 3 50Z", colour, 11) + disc(50, 50, 17, colour)
        case "star":
            return moved(shape(star_path(5, 48, 23), colour, 8, colour), y=53)
        case "heart":
            return moved(shape(HEART, colour), y=52, zoom=1.15)
        case "globe":
            rim = "M50 4A46 46 0 0 1 50 96A46 46 0 0 1 50 4"
            meridians = "M50 4A21 46 0 0 1 50 96A21 46 0 0 1 50 4"
            return line(f"{rim}{meridians}M8 35H92M8 65H92", colour, 7)
    raise ValueError(f"there is no icon called {name!r}")


def legible_on(fill: str) -> str:
    """Ink or paper, whichever stands out more."""
    red, green, blue, _ = Color(fill).normalize()
    luminance = 0.2126 * red**2.2 + 0.7152 * green**2.2 + 0.0722 * blue**2.2
    return INK if luminance > 0.18 else PAPER


def button(fill: str) -> str:
    """A round, inked button with a shaded underside."""
    shade = mix(fill, INK, 0.28)
    return disc(50, 50, 50, INK) + disc(50, 50, 43, shade) + disc(50, 47.5, 40.5, fill)


def icon_art(canvas: Canvas, body: str, size: float) -> Surface:
    return canvas.svg(size, size, brush.moved(body, scale=size / 100))


def mark_art(canvas: Canvas, name: str, size: int, colour: str) -> Surface:
    return icon_art(canvas, moved(mark(name, colour), zoom=0.92), size)


def badge_art(canvas: Canvas, name: str, size: int, fill: str) -> Surface:
    sign = moved(mark(name, legible_on(fill)), y=49, zoom=0.62 if name == "eye" else 0.56)
    return icon_art(canvas, button(fill) + sign, size)


def arrow_art(canvas: Canvas, direction: Direction, size: int, fill: str, ink: str) -> Surface:
    return icon_art(canvas, arrow(direction, fill, ink), size)
