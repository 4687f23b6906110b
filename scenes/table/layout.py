"""Where things stand on the table, in logical units."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from pygame import FRect, Vector2
from pygame.math import clamp

from sprites.rooms.room import rail_y

PILE = Vector2(965, 682)
PLAY_SPOT = Vector2(755, 682)
CHIP = Vector2(1135, 678)
OUT_OF_THE_GAME = Vector2(2000, 1200)  # past nobody, or it would seem to be theirs
CHEST = Vector2(960, 470)
TREASURE = Vector2(960, 572)
LEFT_BOX = FRect(96, 872, 256, 150)
RIGHT_BOX = FRect(1568, 872, 256, 150)
TABLE_CARD = 88
SIGN = FRect(100, 26, 460, 140)
RANK_STRIP = FRect(606, 50, 708, 102)
CORNER = FRect(1336, 50, 500, 96)

_XS = {
    2: (540, 1380),
    3: (450, 960, 1470),
    4: (290, 730, 1190, 1630),
    5: (280, 600, 960, 1320, 1640),
}
_CROWDED_SPAN = (208, 1712)
_PLAY_REACH = 400


@dataclass(frozen=True)
class Place:
    """``size`` is the face at rest and ``lit_size`` in the spotlight."""

    x: float
    size: int
    lit_size: int
    compact: bool

    @cached_property
    def rail(self) -> float:
        return rail_y(self.x)

    @property
    def foot(self) -> Vector2:
        return Vector2(self.x, self.rail + 44)

    @property
    def plate(self) -> Vector2:
        return Vector2(self.x, self.rail + (22 if self.compact else 40))

    @property
    def cards(self) -> Vector2:
        """Where its plays land: in front of it if there is room, or on the way to the pile."""
        if abs(self.x - PILE.x) > 600:
            inward = 112 if self.x < PILE.x else -112
            return self.plate + ((inward, 84) if self.compact else (0, 100))
        reach = clamp((self.x - PILE.x) * 0.7, -_PLAY_REACH, _PLAY_REACH)
        return Vector2(PILE.x + reach, PILE.y + abs(reach) * 0.02)

    @property
    def room(self) -> int:
        """For a tag that must stay clear of the neighbours'."""
        return self.size - 10

    @property
    def mouth(self) -> Vector2:
        return self.foot - (0, self.size * 0.42)

    @property
    def pan(self) -> float:
        return (self.x - 960) / 1100


def places(seats: int, middle: int | None = None) -> list[Place]:
    """Left to right, which is clockwise from above; turned to put a seat in the ``middle``."""
    row = _row(seats)
    turn = 0 if middle is None else (seats - 1) // 2 - middle
    return [row[(seat + turn) % seats] for seat in range(seats)]


def _row(seats: int) -> list[Place]:
    if seats in _XS:
        return [Place(x, 320, 400, compact=False) for x in _XS[seats]]
    first, last = _CROWDED_SPAN
    size = 270 if seats == 6 else 220
    step = (last - first) / (seats - 1)
    return [Place(round(first + step * seat), size, 320, compact=True) for seat in range(seats)]
