"""The polygraph's paper, painted in tiles as it rolls in, and its ink, in short strokes.

Both belong to one hold, so they have small caches of their own and stay out of the canvas's.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import SRCALPHA, Color, Rect, Surface, draw, transform
from pygame.math import clamp

from sprites.engine.canvas import Canvas, Point
from sprites.engine.formats import opaque
from sprites.theme import FOCUS, INK, NEON_BLUE, PAPER, RED
from sprites.ui.icons import disc, icon_art, line

_Sample = tuple[float, float]
_Run = tuple[list[tuple[float, float]], str, float]  # points, colour and width

TILES_A_SECOND = 3
BANK = "#0B6B58"
_GRID, _HOLE, _MARGIN = "#E5C9AC", "#8F7466", "#F3E1C4"
_CALM, _CALM_CORE = "#7DEDB8", "#A6F6D0"
_NIGHT = "#0C0620"
_NUDGES = 4  # places within a pixel at which the channel can lie
_SAMPLED = 4  # columns from one reading of a course to the next


class Roll(NamedTuple):
    """A hold's paper, measured in real pixels from the top of the start line."""

    channel: Callable[[float], float]
    half_width: float
    length: float
    tile: int
    height: int
    scale: float
    high_contrast: bool
    width: Callable[[float], float] | None = None
    dark: tuple[float, float] | None = None

    @property
    def weight(self) -> float:
        """Pixels in a unit of line width: a taller strip gets bolder lines."""
        return self.scale * math.pow(self.height / self.scale / 148, 0.45)

    def x(self, time: float) -> float:
        return time * self.tile * TILES_A_SECOND

    def y(self, height: float) -> float:
        margin = 7 * self.weight
        return margin + (1 - height) * (self.height - 2 * margin)

    def half_width_at(self, time: float) -> float:
        return self.half_width * self.width(time) if self.width else self.half_width

    def is_dark(self, time: float) -> bool:
        return self.dark is not None and self.dark[0] <= time < self.dark[1]

    def strays(self, time: float, height: float) -> bool:
        return time >= 0 and abs(height - self.channel(time)) > self.half_width_at(time)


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


def _cover(inside: float) -> float:
    return clamp(0.5 + inside / 1.3, 0, 1)


class _Edges(NamedTuple):
    """Columns that run from outside a band to its middle, one for each nudge inward."""

    upper: list[Surface]
    lower: list[Surface]
    outside: int  # pixels before the edge


@functools.lru_cache(maxsize=8)
def _edges(fill: str, bank_colour: str, bank: float, depth: int) -> _Edges:
    outside, upper = math.ceil(bank) + 2, []
    for nudge in range(_NUDGES):
        column = Surface((1, outside + depth), SRCALPHA)
        column.fill(fill)
        for y in range(2 * outside + 1):
            inside = y + 0.5 - outside - nudge / _NUDGES
            paint = Color(fill).lerp(bank_colour, _cover(bank - inside))
            paint.a = round(255 * _cover(inside + bank))
            column.set_at((0, y), paint)
        upper.append(column)
    return _Edges(upper, [transform.flip(column, False, True) for column in upper], outside)


@functools.lru_cache(maxsize=1024)
def _cross_section(half: int, nudge: int, bank_colour: str, bank: float, depth: int) -> Surface:
    """A column of the channel. Its half width, and its middle's drop, are counted in nudges."""
    reach = half // _NUDGES + math.ceil(bank) + 4
    column = Surface((1, 2 * reach), SRCALPHA)
    centre = reach * _NUDGES + nudge
    for (upper, lower, outside), spread in (
        (_edges(_CALM, bank_colour, bank, depth), half),
        (_edges(_CALM_CORE, _CALM_CORE, 0, depth), half // 2),
    ):
        edge, part = divmod(centre - spread, _NUDGES)
        column.blit(upper[part], (0, edge - outside), (0, 0, 1, reach - edge + outside))
        edge, part = divmod(-centre - spread, _NUDGES)
        length = outside - edge - reach
        column.blit(lower[part], (0, reach), (0, lower[part].height - length, 1, length))
    return column


def _along(value_at: Callable[[float], float], roll: Roll, left: int, width: int) -> list[float]:
    """A value at each of so many columns, or a few more. Only every few are worked out."""
    second = roll.x(1)
    marks = range(left, left + width + _SAMPLED, _SAMPLED)
    ends = itertools.pairwise([value_at((x + 0.5) / second) for x in marks])
    return [a + (b - a) * x / _SAMPLED for a, b in ends for x in range(_SAMPLED)]


def _paint_channel(tile: Surface, roll: Roll, left: int, width: int) -> None:
    """Column by column, which is as smooth as SVG and many times faster."""
    colour, bank = (INK, 2.4 * roll.weight) if roll.high_contrast else (BANK, 1.7 * roll.weight)
    foot, span = _NUDGES * roll.y(0), _NUDGES * (roll.y(0) - roll.y(1))
    middles = [round(foot - span * y) for y in _along(roll.channel, roll, left, width)[:width]]
    halves = [round(span * half) for half in _along(roll.half_width_at, roll, left, width)]
    parts, x = [], 0
    for (middle, half), alike in itertools.groupby(zip(middles, halves, strict=False)):
        column = _cross_section(half, middle % _NUDGES, colour, bank, roll.height)
        if (run := len(list(alike))) > 1:
            column = transform.scale(column, (run, column.height))
        parts.append((column, (x, middle // _NUDGES - column.height // 2)))
        x += run
    tile.fblits(parts)


def _paint_dark(tile: Surface, roll: Roll, left: int) -> None:
    """A stretch of night, between two hazard stripes."""
    if roll.dark is None:
        return
    start, end = (round(roll.x(time)) - left for time in roll.dark)
    tile.fill(_NIGHT, Rect(start, 0, end - start, roll.height).clip(tile.get_rect()))
    side = max(round(9 * roll.weight), 1)
    for x in (start, end - side):
        for y in range(0, roll.height, 3 * side):
            tile.fill(FOCUS, Rect(x, y, side, side * 3 // 2).clip(tile.get_rect()))


@functools.lru_cache(maxsize=24)
def paper_tile(canvas: Canvas, roll: Roll, index: int) -> Surface:
    blank = canvas.art(_blank_tile, roll.tile, roll.height, roll.weight)
    tile, left = blank.copy(), index * roll.tile
    finish = round(roll.x(roll.length)) - left
    _paint_channel(tile, roll, left, int(clamp(finish, 0, roll.tile)))
    _paint_dark(tile, roll, left)
    _paint_lines(tile, roll, -left, finish)
    return tile


def _paint_lines(tile: Surface, roll: Roll, start: int, finish: int) -> None:
    """The dashed start and the chequered finish. Most tiles have neither."""
    rows = 2 * round(roll.height / (30 * roll.weight))
    side = math.ceil(roll.height / rows)
    if not (-side <= start <= roll.tile + side or -3 * side <= finish <= roll.tile):
        return
    for row in range(rows):
        dash = Rect(start - side // 6, row * side + side // 5, side // 3, side * 3 // 5)
        tile.fill(INK, dash.clip(tile.get_rect()))
        for column in range(3):
            square = Rect(finish + column * side, row * side, side, side)
            tile.fill("#FFFFFF" if (row + column) % 2 else INK, square.clip(tile.get_rect()))


def _runs(roll: Roll, samples: tuple[_Sample, ...]) -> tuple[list[_Run], Rect]:
    """A trace, cut where its ink changes, and the area that holds it."""
    points = [(roll.x(time), roll.y(height)) for time, height in samples]
    looks = [(roll.strays(*sample), roll.is_dark(sample[0])) for sample in samples[1:]]
    runs, start = [], 0
    for (outside, dark), run in itertools.groupby(looks):
        stop = start + len(list(run))
        colour, width = (RED, 7) if outside else (NEON_BLUE if dark else INK, 5)
        runs.append((points[start : stop + 1], colour, width * roll.weight))
        start = stop
    xs, ys = zip(*points, strict=True)
    area = Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
    return runs, area.inflate(8 * roll.weight + 6, 8 * roll.weight + 6)


def wet_stroke(canvas: Canvas, roll: Roll, samples: tuple[_Sample, ...]) -> tuple[Surface, Rect]:
    runs, area = _runs(roll, samples)
    body = "".join(line(_path(points), colour, width) for points, colour, width in runs)
    return _render(canvas, area, body), area


@functools.lru_cache(maxsize=8)
def rough_stroke(roll: Roll, samples: tuple[_Sample, ...]) -> tuple[Surface, Rect]:
    """For the newest ink, which changes on every frame and lies under the nib: no SVG."""
    runs, area = _runs(roll, samples)
    image = Surface(area.size, SRCALPHA)
    for points, colour, width in runs:
        inside = [(x - area.x, y - area.y) for x, y in points]
        draw.lines(image, colour, False, inside, max(round(width), 1))
    return image, area


dry_stroke = functools.lru_cache(maxsize=128)(wet_stroke)
