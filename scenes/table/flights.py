"""Face-down cards on their way across the table."""

from __future__ import annotations

import math
from dataclasses import dataclass

from pygame import Vector2

from scenes.table.layout import TABLE_CARD
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.engine.motion import ease_out, overshoot

_TURN_STEP = 15  # few angles, so that each is painted only once


@dataclass
class Flight:
    start: Vector2
    end: Vector2
    age: float
    length: float
    angle: int
    settles: bool


class Flights:
    def __init__(self) -> None:
        self._flights: list[Flight] = []

    def launch(
        self,
        start: Vector2,
        end: Vector2,
        *,
        delay: float = 0,
        length: float = 0.35,
        angle: int = 0,
        settles: bool = False,
    ) -> None:
        self._flights.append(Flight(start, end, -delay, length, angle, settles))

    def clear(self) -> None:
        self._flights.clear()

    def update(self, dt: float) -> None:
        for flight in self._flights:
            flight.age += dt
        self._flights = [flight for flight in self._flights if flight.age < flight.length]

    def draw(self, canvas: Canvas) -> None:
        for flight in self._flights:
            if flight.age < 0:
                continue
            t = flight.age / flight.length
            if canvas.theme.reduced_motion:
                at, spin = flight.start + (flight.end - flight.start) * t, 0
            else:
                along = overshoot(t) if flight.settles else ease_out(t)
                at = flight.start + (flight.end - flight.start) * along
                at.y -= 60 * math.sin(math.pi * ease_out(t))
                spin = round(120 * (1 - ease_out(t)) / _TURN_STEP) * _TURN_STEP
            draw_card(canvas, None, at, TABLE_CARD, angle=flight.angle + spin)
