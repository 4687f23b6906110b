"""A frame as a list of strokes, and the redrawing of only those parts in which two lists differ."""

from __future__ import annotations

import functools
import operator
from collections.abc import Callable, Iterable, Sequence
from itertools import compress
from typing import Any

import pygame
from pygame import Rect, Surface

Box = tuple[int, int, int, int]
# The pixels that it may touch, the function that draws it, what that takes after the surface, and
# whether it hides everything in its box.
Stroke = tuple[Box, Callable[..., object], tuple[Any, ...], bool]

_NEAR = 32  # pixels between two areas that may be worth joining
_OVERHEAD = 6000  # what one more area costs, in pixels redrawn
_LARGE = 20_000  # pixels
# A blit that keeps to its box unaided, and so is done with no clip of its own and no Python.
BARE_BLIT = functools.partial(Surface.blit)


def blit(onto: Surface, image: Surface, x: int, y: int, flags: int, alpha: int) -> None:
    if alpha >= 255:
        onto.blit(image, (x, y), None, flags)
        return
    packing = pygame.RLEACCEL if image.get_flags() & pygame.RLEACCELOK else 0
    image.set_alpha(alpha)
    onto.blit(image, (x, y), None, flags)
    image.set_alpha(255, packing)


def fill(onto: Surface, colour: int, flags: int) -> None:
    area, paint = onto.get_clip(), pygame.Color(colour)
    if flags:
        onto.fill(paint, area, flags)
    else:
        # SDL's own fill bypasses the processor's cache: a narrow one takes twenty times as long.
        onto.fill(paint, area, pygame.BLEND_RGBA_MIN)
        onto.fill(paint, area, pygame.BLEND_RGBA_MAX)


def perform(onto: Surface, stroke: Stroke) -> None:
    box, draw, args, _ = stroke
    clip = onto.get_clip()
    if part := clip.clip(box):
        onto.set_clip(part)
        try:
            draw(onto, *args)
        finally:
            onto.set_clip(clip)


def redraw(onto: Surface, strokes: Sequence[Stroke], areas: Iterable[Rect]) -> None:
    """Each area starts from opaque strokes or from black, so nothing older shows through."""
    clip = onto.get_clip()
    areas = list(map(clip.clip, areas))
    boxes = [stroke[0] for stroke in strokes] if areas else []
    try:
        for area in areas:
            _redraw(onto, [strokes[index] for index in area.collidelistall(boxes)], area)
    finally:
        onto.set_clip(clip)


def _redraw(onto: Surface, touching: list[Stroke], area: Rect) -> None:
    """What lies under a large opaque stroke is drawn only round its edges."""
    pixels = area.w * area.h
    enough = min(pixels, max(pixels // 4, _LARGE))
    for depth in range(len(touching) - 1, -1, -1):
        if not touching[depth][3]:
            continue
        hidden = area.clip(touching[depth][0])
        if hidden.w * hidden.h >= enough:
            for edge in around(hidden, area):
                _redraw(onto, [s for s in touching[:depth] if edge.colliderect(s[0])], edge)
            del touching[:depth]
            onto.set_clip(area)
            break
    else:
        onto.set_clip(area)
        onto.fill("black", area)
    for box, draw, args, _ in touching:
        if draw is BARE_BLIT:
            draw(onto, *args)
        else:
            onto.set_clip(area.clip(box))
            draw(onto, *args)
            onto.set_clip(area)


def around(hole: Rect, area: Rect) -> Iterable[Rect]:
    """What is left of ``area`` without ``hole``, which lies inside it."""
    if hole == area:
        return ()
    edges = (
        Rect(area.x, area.y, area.w, hole.top - area.top),
        Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
        Rect(area.x, hole.y, hole.left - area.left, hole.h),
        Rect(hole.right, hole.y, area.right - hole.right, hole.h),
    )
    return filter(None, edges)


def changed_areas(old: Sequence[Stroke], new: Sequence[Stroke], whole: Rect) -> list[Rect]:
    """Rectangles outside which both lists draw the same strokes in the same order."""
    unlike = _unlike(old, new) if len(old) == len(new) else None
    if unlike is None or len(set(unlike)) < len(unlike):  # some may only have changed places
        boxes = {stroke[0] for stroke in set(old).symmetric_difference(new)}
        before, after = ([s for s in strokes if s[0] not in boxes] for strokes in (old, new))
        boxes.update([stroke[0] for stroke in _unlike(before, after)])
    else:
        boxes = {stroke[0] for stroke in unlike}
    areas = _joined(map(whole.clip, boxes))
    if len(areas) > 1:
        areas = _joined(areas)
    if sum([area.w * area.h for area in areas]) >= whole.w * whole.h:
        return [whole]
    # SDL copies rows that start on 16 bytes past the processor's cache, where we need them next.
    return [area.union(area.move(-1, 0)) if area.x % 4 == 0 < area.x else area for area in areas]


def _unlike(old: Sequence[Stroke], new: Sequence[Stroke]) -> list[Stroke]:
    """The strokes of each list that the other does not have in the same place."""
    differ = list(map(operator.ne, old, new))
    return [*compress(old, differ), *compress(new, differ), *old[len(new) :], *new[len(old) :]]


def _joined(boxes: Iterable[Rect]) -> list[Rect]:
    """Neighbours become one where that is less work. Any that still overlap are drawn twice."""
    areas: list[Rect] = []
    for box in sorted(filter(None, boxes), key=lambda box: -box.w * box.h):
        for index in box.inflate(_NEAR, _NEAR).collidelistall(areas):
            area = areas[index]
            both = area.union(box)
            if both.w * both.h <= area.w * area.h + box.w * box.h + _OVERHEAD:
                areas[index] = both
                break
        else:
            areas.append(box)
    return areas
