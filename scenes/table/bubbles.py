"""Finds each speech bubble a place on the wall, clear of the faces and of all that is written."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect
from pygame.math import clamp

from game.rules.cards import Suit
from scenes.table.layout import Place
from sprites.canvas import SAFE
from sprites.theme import Style
from sprites.widgets import bubble_size

_Area = tuple[float, float, float, float]
_Tip = tuple[float, float]

_TAIL = 34
_STEP = 20
_SMALLER_COSTS = 900  # as much as this area of overlap, for each smaller style


class Spot(NamedTuple):
    """``covered`` is the area that even the best place hides."""

    area: _Area
    tip: _Tip
    style: Style
    covered: float


def face_area(place: Place, lit: bool) -> FRect:
    size = place.lit_size if lit else place.size
    return FRect(place.x - size * 0.39, place.foot.y - size * 0.92, size * 0.78, size * 0.92)


def tell_area(face: FRect) -> FRect:
    """Where the exclamation mark of a tell appears."""
    return FRect(face.left - face.w * 0.24, face.top, face.w * 0.24, face.h * 0.32)


def _around(head: FRect, size: tuple[float, float]) -> Iterator[tuple[FRect, _Tip, float]]:
    """Places for a bubble, each with its tail's tip and a cost for how far it strays."""
    width, height = size
    reach = max(int(width / 2) - 50, 0) // _STEP * _STEP
    for lift in (_TAIL, 14, -6, 60, 90):
        for shift in range(-reach, reach + 1, _STEP):
            box = FRect(head.centerx + shift - width / 2, head.top - lift - height, *size)
            yield box, (head.centerx, box.bottom + _TAIL), abs(shift) + 8 * abs(_TAIL - lift)
    for side in (1, -1):
        tip = head.centerx + side * head.w * 0.3, head.top + head.h * 0.4
        for gap in (8, 48):
            for drop in range(-100, 101, _STEP // 2):
                box = FRect(0, head.top + drop - height / 2, *size)
                box.centerx = head.centerx + side * (head.w / 2 + gap + width / 2)
                yield box, tip, 300 + 2 * abs(drop) + 4 * gap


@functools.lru_cache(maxsize=32)
def find_spot(
    words: str,
    suits: tuple[Suit, ...],
    styles: tuple[Style, ...],
    speaker: _Area,
    taken: tuple[_Area, ...],
) -> Spot:
    """``styles`` go from the largest. ``taken`` includes the speaker's own face."""
    obstacles = [FRect(area) for area in taken]
    best: list[tuple[float, Spot]] = []
    for smaller, style in enumerate(styles):
        for box, tip, strays in _around(FRect(speaker), bubble_size(words, style, suits)):
            if best and strays + smaller * _SMALLER_COSTS >= best[0][0]:
                continue
            box.x = clamp(box.x, SAFE.left, SAFE.right - box.w)
            box.y = max(box.y, SAFE.top)
            covered = _covered(box, obstacles)
            cost = covered + strays + smaller * _SMALLER_COSTS
            if not best or cost < best[0][0]:
                best = [(cost, Spot(area_of(box), tip, style, covered))]
    return best[0][1]


def _covered(box: FRect, obstacles: Sequence[FRect]) -> float:
    parts = (box.clip(obstacles[index]) for index in box.collidelistall(obstacles))
    return sum(part.w * part.h for part in parts)


def area_of(box: FRect) -> _Area:
    return box.x, box.y, box.w, box.h
