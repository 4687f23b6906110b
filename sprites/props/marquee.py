"""A fairground sign, ringed with chasing bulbs."""

from __future__ import annotations

from pygame import FRect, Surface

from sprites.engine.canvas import Canvas, repeatable
from sprites.theme import FOCUS, INK, PAPER, RED
from sprites.ui.icons import disc, icon_art
from sprites.ui.plates import Finish, draw_plate

_BOARD = Finish(INK, RED, radius=26, outline=4)
_PITCH, _INSET = 36, 17
_CHASE = 3  # one bulb in this many is lit
_STEPS_A_SECOND = 6  # so each bulb lights twice a second


def _bulb_art(canvas: Canvas, lit: bool) -> Surface:
    body = disc(50, 50, 50, FOCUS) + disc(50, 50, 32, PAPER) if lit else disc(50, 50, 32, "#A86A12")
    return icon_art(canvas, body, 18)


def draw_marquee(canvas: Canvas, box: FRect, time: float) -> None:
    """The board alone, for the caller to write on."""
    step = 0 if canvas.theme.reduced_motion else int(time * _STEPS_A_SECOND) % _CHASE
    canvas.cover_text(box)
    draw_plate(canvas, box, _BOARD)
    _draw_bulbs(canvas, box, step)


@repeatable
def _draw_bulbs(canvas: Canvas, box: FRect, step: int) -> None:
    ring = box.inflate(-2 * _INSET - 24, -2 * _INSET)
    gaps = round(ring.w / _PITCH)
    for bulb in range(gaps + 1):
        along = ring.w * bulb / gaps
        for at in ((ring.left + along, ring.top), (ring.right - along, ring.bottom)):
            canvas.sprite(_bulb_art, bulb % _CHASE == step, at=at)
