"""The polygraph's paper, painted in tiles as it rolls in, and its ink, in short strokes.

Both belong to one hold, so they have small caches of their own and stay out of the canvas's.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import SRCALPHA, Color, Rect, Surface
from pygame.math import clamp

from sprites.canvas import Canvas, Point
from sprites.formats import opaque
from sprites.icons import disc, icon_art, line
from sprites.theme import INK, PAPER, RED

_Sample = tuple[float, float]

TILES_A_SECOND = 3
BANK = "#0B6B58"
_GRID, _HOLE, _MARGIN = "#E5C9AC", "#8F7466", "#F3E1C4"
_CALM, _CALM_CORE = Color("#7DEDB8"), Color("#A6F6D0")
_NUDGES = 4  # places within a pixel at which the channel can lie


class Roll(NamedTuple):
    """A hold's paper, measured in real pixels from the top of the start line."""

    channel: Callable[[float], float]
    half_width: float
    length: float
    tile: int
    height: int
    scale: float
    high_contrast: bool

    @property
    def weight(self) -> float:
        """Pixels in a unit of line width: a taller strip gets bolder lines."""
        return self.scale * math.pow(self.height / self.scale / 148, 0.45)

    def x(self, time: float) -> float:
        return time * self.tile * TILES_A_SECOND

    def y(self, height: float) -> float:
        margin = 7 * self.weight
        return margin + (1 - height) * (self.height - 2 * margin)

    def strays(self, time: float, height: float) -> bool:
        return time >= 0 and abs(height - self.channel(time)) > self.half_width


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points)


def _render(canvas: Canvas, area: Rect, body: str) -> Surface:
    """One area of a drawing that is written in real pixels."""
    group = f'<g transform="scale({1 / canvas.scale}) translate({-area.x} {-area.y})">{body}</g>'
    return canvas.svg(area.w / canvas.scale, area.h / canvas.scale, group)


def _hole_art(canvas: Canvas, size: int) -> Surface:
    return icon_art(canvas, disc(50, 50, 46, _HOLE), size)


def _blank_tile(canvas: Canvas, width: int, height: int, weight: float) -> Surface:
    tile = opaque((width, height))
    tile.fill(PAPER)
    margin, thin = round(11 * weight), max(round(1.5 * weight), 1)
    columns = max(round(width / (25 * weight)), 1)
    rows = max(round((height - 2 * margin) * columns / width), 1)
    for row in range(rows + 1):
        tile.fill(_GRID, (0, margin + row * (height - 2 * margin - thin) // rows, width, thin))
    for top in (0, height - margin):
        tile.fill(_MARGIN, (0, top, width, margin))
    hole = canvas.art(_hole_art, round(6 * weight / canvas.scale))
    for column in range(columns):
        tile.fill(_GRID, (column * width // columns, margin, thin, height - 2 * margin))
        for y in (margin / 2, height - margin / 2):
            tile.blit(hole, hole.get_rect(center=((column + 0.5) * width / columns, y)))
    return tile


def _cross_section(roll: Roll, nudge: float) -> Surface:
    """One column of the channel, ``nudge`` of a pixel below centre."""
    half = roll.y(0) - roll.y(roll.half_width)
    colour, bank = (INK, 2.4 * roll.weight) if roll.high_contrast else (BANK, 1.7 * roll.weight)
    middle = math.ceil(half + bank) + 2
    column = Surface((1, 2 * middle), SRCALPHA)
    for y in range(column.height):
        away = abs(y + 0.5 - middle - nudge)
        paint = _CALM.lerp(_CALM_CORE, _cover(half / 2 - away))
        paint = paint.lerp(colour, _cover(away - half + bank))
        paint.a = round(255 * _cover(half + bank - away))
        column.set_at((0, y), paint)
    return column


def _cover(inside: float) -> float:
    return clamp(0.5 + inside / 1.3, 0, 1)


@functools.lru_cache(maxsize=2)
def _cross_sections(roll: Roll) -> list[Surface]:
    return [_cross_section(roll, step / _NUDGES) for step in range(_NUDGES)]


def _paint_channel(tile: Surface, roll: Roll, left: int, width: int) -> None:
    """Column by column, which is as smooth as SVG and several times faster."""
    sections, second = _cross_sections(roll), roll.x(1)
    top, bottom = roll.y(1) - sections[0].height // 2, roll.y(0) - sections[0].height // 2
    columns = []
    for x in range(width):
        centre = roll.channel((left + x + 0.5) / second)
        y, nudge = divmod(round((bottom + (top - bottom) * centre) * _NUDGES), _NUDGES)
        columns.append((sections[nudge], (x, y)))
    tile.fblits(columns)


@functools.lru_cache(maxsize=24)
def paper_tile(canvas: Canvas, roll: Roll, index: int) -> Surface:
    blank = canvas.art(_blank_tile, roll.tile, roll.height, roll.weight)
    tile, left = blank.copy(), index * roll.tile
    finish = round(roll.x(roll.length)) - left
    _paint_channel(tile, roll, left, min(finish, roll.tile))
    rows = 2 * round(roll.height / (30 * roll.weight))
    side = math.ceil(roll.height / rows)
    for row in range(rows):
        dash = Rect(-left - side // 6, row * side + side // 5, side // 3, side * 3 // 5)
        tile.fill(INK, dash.clip(tile.get_rect()))
        for column in range(3):
            square = Rect(finish + column * side, row * side, side, side)
            tile.fill("#FFFFFF" if (row + column) % 2 else INK, square.clip(tile.get_rect()))
    return tile


def wet_stroke(canvas: Canvas, roll: Roll, samples: tuple[_Sample, ...]) -> tuple[Surface, Rect]:
    points = [(roll.x(time), roll.y(height)) for time, height in samples]
    astray = [roll.strays(*sample) for sample in samples[1:]]
    body, start = "", 0
    for outside, run in itertools.groupby(astray):
        stop = start + len(list(run))
        colour, width = (RED, 7) if outside else (INK, 5)
        body += line(_path(points[start : stop + 1]), colour, width * roll.weight)
        start = stop
    xs, ys = zip(*points, strict=True)
    area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    area.inflate_ip(8 * roll.weight + 6, 8 * roll.weight + 6)
    return _render(canvas, area, body), area


dry_stroke = functools.lru_cache(maxsize=48)(wet_stroke)
