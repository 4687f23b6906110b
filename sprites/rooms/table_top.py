"""The oval card table, at any size and in any cloth."""

from __future__ import annotations

import math
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from sprites.engine.brush import haze, mix, moved, oval, paint, pool, slab
from sprites.engine.canvas import Canvas
from sprites.engine.display_list import around
from sprites.theme import INK

_SEAT_DEPTH = 96  # how far below the far edge a seated bust may reach
_CORE_SHARE = 0.68  # of each radius


class Oval(NamedTuple):
    x: float
    y: float
    rx: float
    ry: float

    def edge_y(self, x: float) -> float:
        """The far edge. Past either end it stays level with the middle."""
        return self.y - self.ry * math.sqrt(max(0, 1 - ((x - self.x) / self.rx) ** 2))

    def inset(self, by: float) -> Oval:
        """The rail is foreshortened, so it is wider at the sides."""
        return Oval(self.x, self.y, self.rx - by * 1.25, self.ry - by)


class Cloth(NamedTuple):
    felt: str
    shade: str
    rail: str
    shine: str
    trim: str
    studded: bool = False


def shaken(canvas: Canvas) -> tuple[int, int]:
    """The screen shake in whole pixels, so that a backdrop and its rail move as one."""
    return round(canvas.shake.x * canvas.scale), round(canvas.shake.y * canvas.scale)


def on_backdrop(canvas: Canvas, x: float, y: float) -> tuple[int, int]:
    """The pixel of a whole-view backdrop that shows a logical point."""
    return round((x - canvas.view.x) * canvas.scale), round((y - canvas.view.y) * canvas.scale)


def show_backdrop(canvas: Canvas, backdrop: Surface) -> None:
    """Cover the view. The slivers that a shake uncovers show the backdrop at rest."""
    x, y = shaken(canvas)
    width, height = backdrop.size
    canvas.blit(backdrop, (x, y))
    for sliver in (
        Rect(0 if x > 0 else width + x, 0, abs(x), height),
        Rect(0, 0 if y > 0 else height + y, width, abs(y)),
    ):
        if sliver:
            canvas.blit(backdrop, sliver.topleft, sliver)
    canvas.cover_text(canvas.view)


def lay_table(canvas: Canvas, backdrop: Surface, shape: Oval, cloth: Cloth) -> None:
    backdrop.blit(canvas.art(_table, shape, cloth), _bounds(canvas, shape))


def show_table(canvas: Canvas, shape: Oval, cloth: Cloth) -> None:
    """Draw the whole table over whoever sits behind it."""
    table = canvas.art(_table, shape, cloth)
    at_rest = _bounds(canvas, shape)
    bounds, core = at_rest.move(shaken(canvas)), _core(canvas, shape).move(shaken(canvas))
    for sliver in around(bounds.clip(at_rest), at_rest):
        if sliver.bottom > bounds.top:  # a shake has uncovered the screen's edge
            canvas.blit(table, sliver.topleft, sliver.move(-at_rest.x, -at_rest.y))
    for edge in around(core, bounds):
        canvas.blit(table, edge.topleft, edge.move(-bounds.x, -bounds.y))
    canvas.stroke(core, Surface.blit, table, bounds.topleft, opaque=True)


def warm_table(canvas: Canvas, shape: Oval, cloth: Cloth) -> None:
    canvas.art(_table, shape, cloth)


def redraw_rail(canvas: Canvas, shape: Oval, cloth: Cloth, left: float, right: float) -> None:
    """Draw the far side of the table again, over whoever sits between ``left`` and ``right``."""
    top = shape.edge_y(pygame.math.clamp(shape.x, left, right)) - 2
    bottom = max(shape.edge_y(left), shape.edge_y(right)) + _SEAT_DEPTH
    (x0, y0), (x1, y1) = on_backdrop(canvas, left, top), on_backdrop(canvas, right, bottom)
    bounds = _bounds(canvas, shape)
    area = Rect(x0, y0, x1 - x0, y1 - y0).clip(bounds)
    table = canvas.art(_table, shape, cloth)
    canvas.blit(table, area.move(shaken(canvas)).topleft, area.move(-bounds.x, -bounds.y))


def _bounds(canvas: Canvas, shape: Oval) -> Rect:
    """The pixels that a table's image covers. They are symmetrical about its middle."""
    x, top = on_backdrop(canvas, shape.x, shape.y - shape.ry - 2)
    half = min(canvas.px(shape.rx + 2), max(x, canvas.size[0] - x))
    height = min(canvas.px(2 * shape.ry + 4), canvas.size[1] - top)
    return Rect(x - half, top, 2 * half, max(1, height))


def _core(canvas: Canvas, shape: Oval) -> Rect:
    """A rectangle of plain felt, under which the wall need not be drawn."""
    across, down = shape.rx * _CORE_SHARE, shape.ry * _CORE_SHARE
    core = Rect(on_backdrop(canvas, shape.x - across, shape.y - down), (0, 0))
    core.size = canvas.px(2 * across), canvas.px(2 * down)
    return core.clip(_bounds(canvas, shape))


def _table(canvas: Canvas, shape: Oval, cloth: Cloth) -> Surface:
    bounds = _bounds(canvas, shape)
    half = bounds.width // 2
    width, height = half / canvas.scale, bounds.height / canvas.scale
    local = Oval(width, shape.ry + 2, shape.rx, shape.ry)
    left = _felt(canvas, local, cloth, width, height)
    left.blit(canvas.svg(width, height, _rail(local, cloth)), (0, 0))
    table = Surface(bounds.size, pygame.SRCALPHA)
    table.blit(left, (0, 0))
    table.blit(pygame.transform.flip(left, True, False), (half, 0))
    core = _core(canvas, shape).move(-bounds.x, -bounds.y)
    table.fill((0, 0, 0, 255), core, pygame.BLEND_RGBA_MAX)  # scaling left it a shade see-through
    return table


def _felt(canvas: Canvas, shape: Oval, cloth: Cloth, width: float, height: float) -> Surface:
    """The left half of the felt. Its ragged edge ends under the rail."""
    body = slab(-50, -50, width + 100, height + 100, 0, paint(cloth.shade))
    glow = 0.4 if canvas.theme.high_contrast else 1
    body += pool(shape.x, shape.ry * 0.75, shape.rx * 1.2, shape.ry * 1.35, cloth.felt, glow)
    for depth in (46, 54, 64):
        body += oval(*shape.inset(depth), paint(line=30, opacity=0.15))
    felt = haze(canvas, width, height, body, 10)
    edge = shape.inset(20)
    for row in range(felt.height):
        rise = (row / canvas.scale - edge.y) / edge.ry
        reach = edge.rx * math.sqrt(max(0, 1 - rise * rise))
        felt.fill((0, 0, 0, 0), (0, row, max(0, round((edge.x - reach) * canvas.scale)), 1))
    return felt


def _rail(shape: Oval, cloth: Cloth) -> str:
    def ring(depth: float, line: float, colour: str, opacity: float = 1) -> str:
        return oval(*shape.inset(depth), paint(line=line, edge=colour, opacity=opacity))

    body = (
        ring(46, 22, cloth.trim, 0.16)
        + ring(22, 42, INK)
        + ring(23, 32, mix(cloth.rail, INK, 0.35))
        + ring(19, 22, cloth.rail)
        + ring(15, 12, mix(cloth.rail, cloth.shine, 0.4))
        + ring(13, 4, cloth.shine)
        + ring(45, 7, cloth.trim)
        + ring(45, 2.4, mix(cloth.trim, "#FFFFFF", 0.8))
        + ring(128, 3.5, "#FFFFFF", 0.13)
    )
    if cloth.studded:
        stud = oval(0, 0, 6.5, 5.5, paint(cloth.trim, 2)) + oval(-2, -2, 2, 1.5, paint("#FFFFFF"))
        x, y, rx, ry = shape.inset(26)
        for step in range(34):
            angle = math.pi * (step + 0.5) / 34
            body += moved(stud, x - rx * math.sin(angle), y - ry * math.cos(angle))
    return body
