"""Finds each speech bubble a place on the wall, clear of the faces and of all that is written."""

from __future__ import annotations

import functools
import math
from typing import NamedTuple

from pygame import FRect

from scenes.table.layout import Place
from sprites.cards.emblem import Emblem
from sprites.engine.canvas import SAFE
from sprites.theme import TextStyle
from sprites.ui.bubble import bubble_size

_Area = tuple[float, float, float, float]
_Tip = tuple[float, float]

_TAIL = 34
_STEP = 20
_SMALLER_COSTS = 900  # as much as this area of overlap, for each smaller style


class Spot(NamedTuple):
    """``covered`` is the area that even the best place hides."""

    area: _Area
    tip: _Tip
    style: TextStyle
    covered: float


def face_area(place: Place, lit: bool) -> FRect:
    size = place.lit_size if lit else place.size
    return FRect(place.x - size * 0.39, place.foot.y - size * 0.92, size * 0.78, size * 0.92)


def tell_area(face: FRect) -> FRect:
    """Where the exclamation mark of a tell appears."""
    return FRect(face.left - face.w * 0.24, face.top, face.w * 0.24, face.h * 0.32)


@functools.lru_cache(maxsize=32)
def _around(reach: int) -> list[tuple[int, int, int, int]]:
    """Places round a head, from the best: a cost for straying, a side or 0, and two distances."""
    places = [
        (abs(shift) + 8 * abs(_TAIL - lift), 0, shift, lift)
        for lift in (_TAIL, 14, -6, 60, 90)
        for shift in range(-reach, reach + 1, _STEP)
    ]
    places += [
        (300 + 2 * abs(drop) + 4 * gap, side, gap, drop)
        for side in (1, -1)
        for gap in (8, 48)
        for drop in range(-100, 101, _STEP // 2)
    ]
    return sorted(places, key=lambda place: place[0])


@functools.lru_cache(maxsize=32)
def find_spot(
    words: str,
    emblem: Emblem | None,
    styles: tuple[TextStyle, ...],
    speaker: _Area,
    taken: tuple[_Area, ...],
) -> Spot:
    """``words`` are as on screen, and ``styles`` largest first. ``taken`` includes the speaker."""
    obstacles, head = [FRect(area) for area in taken], FRect(speaker)
    least, best = math.inf, []
    for smaller, style in enumerate(styles):
        if smaller * _SMALLER_COSTS >= least:
            break
        box = FRect((0, 0), bubble_size(words, style, emblem=emblem))
        for strays, side, across, down in _around(max(int(box.w / 2) - 50, 0) // _STEP * _STEP):
            if (cost := strays + smaller * _SMALLER_COSTS) >= least:
                break
            if side:
                box.center = head.centerx + side * ((head.w + box.w) / 2 + across), head.top + down
                tip = head.centerx + side * head.w * 0.3, head.top + head.h * 0.4
            else:
                box.midbottom = head.centerx + across, head.top - down
                tip = head.centerx, box.bottom + _TAIL
            box.clamp_ip(SAFE)
            covered = 0.0
            for index in box.collidelistall(obstacles):
                covered += math.prod(box.clip(obstacles[index]).size)
            if cost + covered < least:
                least, best = cost + covered, [Spot(area_of(box), tip, style, covered)]
    return best[0]


def area_of(box: FRect) -> _Area:
    return box.x, box.y, box.w, box.h
