"""A frame as a list of strokes, and the redrawing of only those parts in which two lists differ."""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Sequence
from typing import Any

import pygame
from pygame import Rect, Surface

Box = tuple[int, int, int, int]
# The pixels that it may touch, the function that draws it, and what that takes after the surface.
Stroke = tuple[Box, Callable[..., object], tuple[Any, ...]]

_NEAR = 32  # pixels between two areas that may be worth joining
_OVERHEAD = 6000  # what one more area costs, in pixels redrawn


def blit(onto: Surface, image: Surface, x: int, y: int, flags: int, alpha: int) -> None:
    if alpha >= 255:
        onto.blit(image, (x, y), None, flags)
        return
    packing = pygame.RLEACCEL if image.get_flags() & pygame.RLEACCELOK else 0
    image.set_alpha(alpha)
    onto.blit(image, (x, y), None, flags)
    image.set_alpha(255, packing)


def fill(onto: Surface, colour: int, flags: int) -> None:
    onto.fill(pygame.Color(colour), onto.get_clip(), flags)


def perform(onto: Surface, strokes: Iterable[Stroke], area: Rect) -> None:
    """Draw the part of each stroke that lies in ``area``."""
    clip = onto.get_clip()
    try:
        for box, draw, args in strokes:
            if part := area.clip(box):
                onto.set_clip(part)
                draw(onto, *args)
    finally:
        onto.set_clip(clip)


def redraw(onto: Surface, strokes: Sequence[Stroke], areas: Iterable[Rect]) -> None:
    """Each area starts from an opaque stroke or from black, so nothing older shows through."""
    boxes = [Rect(stroke[0]) for stroke in strokes]
    for area in areas:
        touching = area.collidelistall(boxes)
        for depth in reversed(range(len(touching))):
            if boxes[touching[depth]].contains(area) and _is_opaque(strokes[touching[depth]]):
                del touching[:depth]
                break
        else:
            onto.fill("black", area)
        perform(onto, [strokes[index] for index in touching], area)


def changed_areas(old: Sequence[Stroke], new: Sequence[Stroke], whole: Rect) -> list[Rect]:
    """Rectangles outside which both lists draw the same strokes in the same order."""
    if old == new:
        return []
    unshared = set(old).symmetric_difference(new)
    boxes = {stroke[0] for stroke in unshared}
    before, after = ([s for s in strokes if s not in unshared] for strokes in (old, new))
    if before != after:
        for pair in itertools.zip_longest(before, after):
            if pair[0] != pair[1]:
                boxes.update(stroke[0] for stroke in pair if stroke)
    areas = _joined(_joined(whole.clip(box) for box in sorted(boxes)))
    return [whole] if sum(map(_pixels, areas)) >= _pixels(whole) else areas


def _is_opaque(stroke: Stroke) -> bool:
    _, draw, args = stroke
    if draw is fill:
        return not args[1]
    if draw is not blit:
        return False
    image, _, _, flags, alpha = args
    see_through = image.get_flags() & (pygame.SRCALPHA | pygame.SRCCOLORKEY)
    return not flags and alpha >= 255 and not see_through


def _pixels(area: Rect) -> int:
    return area.w * area.h


def _joined(boxes: Iterable[Rect]) -> list[Rect]:
    """Neighbours become one where that is less work. Any that still overlap are drawn twice."""
    areas: list[Rect] = []
    for box in sorted(filter(None, boxes), key=_pixels, reverse=True):
        for index in box.inflate(_NEAR, _NEAR).collidelistall(areas):
            area = areas[index]
            both = area.union(box)
            if both.w * both.h <= area.w * area.h + box.w * box.h + _OVERHEAD:
                areas[index] = both
                break
        else:
            areas.append(box)
    return areas
