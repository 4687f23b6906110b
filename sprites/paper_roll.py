"""The polygraph's paper, painted in tiles as it rolls in, and its ink, in short strokes.

Both belong to one hold, so they have small caches of their own and stay out of the canvas's.
"""

from __future__ import annotations

import functools
import itertools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import Rect, Surface, Vector2

from sprites.canvas import Canvas, Point
from sprites.icons import disc, icon_art, line, moved, shape
from sprites.theme import INK, PAPER, RED

_Sample = tuple[float, float]

TILES_A_SECOND = 3
BANK = "#0B6B58"
_GRID, _HOLE, _MARGIN = "#EBD3B8", "#8F7466", "#F3E1C4"
_CALM, _CALM_CORE, _CHEVRON = "#8CF0C0", "#B4F8D8", "#159A78"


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
        return self.scale * (self.height / self.scale / 148) ** 0.45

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
    tile = Surface((width, height), 0, canvas.surface)
    tile.fill(PAPER)
    margin, thin = round(11 * weight), max(round(1.4 * weight), 1)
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


def _paint_channel(canvas: Canvas, tile: Surface, roll: Roll, index: int) -> None:
    # A sample beyond each side, so that neighbouring tiles meet without a seam.
    times = [(index + step / 12) / TILES_A_SECOND for step in range(-1, 14)]
    middle = [Vector2(roll.x(time), roll.y(roll.channel(time))) for time in times]
    half, weight = roll.y(0) - roll.y(roll.half_width), roll.weight

    def band(reach: float) -> str:
        upper = [(x, y - reach) for x, y in middle]
        return _path(upper + [(x, y + reach) for x, y in reversed(middle)]) + "Z"

    bank = (INK, 4.5) if roll.high_contrast else (BANK, 3)
    body = shape(band(half), _CALM, bank[1] * weight, bank[0]) + shape(band(half / 2), _CALM_CORE)
    slope = (middle[8] - middle[6]).as_polar()[1]
    zoom = min(half * 0.9, 22 * weight) / 60
    chevron = line("M36 20L64 50L36 80", _CHEVRON, 3.4 * weight / zoom)
    body += moved(chevron, middle[7].x, middle[7].y, zoom, slope)
    reach = half + 4 * weight
    top, bottom = min(y for _, y in middle) - reach, max(y for _, y in middle) + reach
    area = Rect(index * roll.tile, top, roll.tile, bottom - top + 2)
    tile.blit(_render(canvas, area, body), (0, area.y))


@functools.lru_cache(maxsize=24)
def paper_tile(canvas: Canvas, roll: Roll, index: int) -> Surface:
    blank = canvas.art(_blank_tile, roll.tile, roll.height, roll.weight)
    tile, left = blank.copy(), index * roll.tile
    finish = round(roll.x(roll.length)) - left
    if finish > 0:
        tile.set_clip((0, 0, finish, roll.height))
        _paint_channel(canvas, tile, roll, index)
        tile.set_clip(None)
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
