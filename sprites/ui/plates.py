"""Rounded, inked plates of any size, tiled from one small picture for each finish."""

from __future__ import annotations

import functools
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface

from sprites.engine.brush import mix, paint, slab
from sprites.engine.canvas import Canvas, repeatable
from sprites.engine.display_list import Box
from sprites.theme import INK, PANEL_EDGE, SECONDARY

_STRETCH = 192, 48  # pixels of plain edge between a swatch's corners
_SLIVER = 6  # as much of that edge as needs painting
_EDGE = 4
_BEVEL = 5


class Finish(NamedTuple):
    """``edge`` is a line inside the outline; ``lip`` is a drop shadow, within the plate's box."""

    fill: str
    edge: str | None = None
    radius: int = 18
    outline: int = 5
    lip: int = 0
    bevel: bool = False


def rounded(box: FRect, radius: float, fill: str) -> str:
    """An SVG rectangle."""
    return slab(box.x, box.y, box.w, box.h, max(radius, 0), paint(fill))


def pixel_box(canvas: Canvas, box: FRect) -> Rect:
    left, top = canvas.to_pixels(box.topleft)
    return Rect(round(left), round(top), canvas.px(box.w), canvas.px(box.h))


@repeatable
def draw_plate(canvas: Canvas, box: FRect, finish: Finish) -> None:
    """A plate may change size on every frame without adding to the art cache."""
    if canvas.theme.high_contrast and finish.edge == PANEL_EDGE:
        finish = finish._replace(edge=SECONDARY)
    roundest = int(min(box.w, box.h - finish.lip) / 2)
    if finish.radius > roundest:
        finish = finish._replace(radius=max(roundest, 0))
    where = pixel_box(canvas, box)
    swatch, ends = canvas.art(_swatch, finish), _ends(canvas, finish)
    canvas.stroke(where, _draw_rim, swatch, where.topleft, where.size, ends)
    canvas.fill(finish.fill, _cut(where.size, swatch.size, *ends)[1].move(where.topleft))


def _corner(finish: Finish) -> int:
    return max(finish.radius, finish.outline + _EDGE + _BEVEL) + 1


def _corners(canvas: Canvas, finish: Finish) -> Surface:
    # Sized in whole pixels, so that all four outlines come out equally thick.
    def snap(length: float) -> float:
        return canvas.px(length) / canvas.scale if length else 0

    corners = 2 * _corner(finish)
    whole = FRect(0, 0, snap(corners + _SLIVER), snap(corners + _SLIVER + finish.lip))
    face = FRect(0, 0, whole.w, whole.h - snap(finish.lip))
    layers = [rounded(whole, finish.radius, INK)]
    inset = snap(finish.outline)
    if finish.edge:
        layers.append(
            rounded(face.inflate(-2 * inset, -2 * inset), finish.radius - inset, finish.edge)
        )
        inset += snap(_EDGE)
    face.inflate_ip(-2 * inset, -2 * inset)
    radius = finish.radius - inset
    if finish.bevel:
        bevel = snap(_BEVEL)
        layers.append(rounded(face, radius, mix(finish.fill, "#8A1E50", 0.24)))
        face.h -= bevel
        layers.append(rounded(face, radius, mix(finish.fill, "#FFFFFF", 0.5)))
        face = FRect(face.x, face.y + snap(3), face.w, face.h - snap(3))
    layers.append(rounded(face, radius, finish.fill))
    return canvas.svg(whole.w, whole.h, "".join(layers))


def _runs(length: int, source: int, head: int, tail: int) -> list[tuple[int, int, int]]:
    """(offset, offset in the swatch, length) for one end, the repeats, and the other end."""
    if head + tail > length:
        head = length * head // (head + tail)
        tail = length - head
    step, stop = max(source - head - tail, 1), length - tail
    middle = [(start, head, min(step, stop - start)) for start in range(head, stop, step)]
    return [(0, 0, head), *middle, (stop, source - tail, tail)]


def _ends(canvas: Canvas, finish: Finish) -> tuple[int, int]:
    """In pixels: the side of a corner, and the height of one at the bottom."""
    return canvas.px(_corner(finish)), canvas.px(_corner(finish) + finish.lip)


def _swatch(canvas: Canvas, finish: Finish) -> Surface:
    """SVG is slow, so only the corners are painted, and the edges are pulled out from them."""
    image = _corners(canvas, finish)
    corner, foot = _ends(canvas, finish)
    for tail, stretch in zip((corner, foot), _STRETCH, strict=True):
        width, height = image.size
        longer = Surface((corner + stretch + tail, height), pygame.SRCALPHA)
        edge = pygame.transform.scale(image.subsurface(corner, 0, 1, height), (stretch, height))
        longer.blit(image, (0, 0), (0, 0, corner, height))
        longer.blit(edge, (corner, 0))
        longer.blit(image, (corner + stretch, 0), (width - tail, 0, tail, height))
        image = pygame.transform.flip(pygame.transform.rotate(longer, 90), False, True)
    return image


@functools.lru_cache(maxsize=256)
def _cut(
    size: tuple[int, int], swatch: tuple[int, int], corner: int, foot: int
) -> tuple[dict[Box, Rect], Rect]:
    """Where each part of the swatch goes round a plate's rim, and the plain middle."""
    left, *_, right = columns = _runs(size[0], swatch[0], corner, corner)
    top, *sides, bottom = _runs(size[1], swatch[1], corner, foot)
    cells = [(column, row) for column in columns for row in (top, bottom)]
    cells += [(column, row) for column in (left, right) for row in sides]
    rim = {(x, y, w, h): Rect(from_x, from_y, w, h) for (x, from_x, w), (y, from_y, h) in cells}
    return rim, Rect(left[2], top[2], right[0] - left[2], bottom[0] - top[2])


def _draw_rim(
    onto: Surface,
    swatch: Surface,
    at: tuple[int, int],
    size: tuple[int, int],
    ends: tuple[int, int],
) -> None:
    (left, top), (rim, _) = at, _cut(size, swatch.size, *ends)
    due = onto.get_clip().move(-left, -top).collidedictall(rim)
    onto.blits([(swatch, (left + x, top + y), area) for (x, y, _, _), area in due], doreturn=False)
