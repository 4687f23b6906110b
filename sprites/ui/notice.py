"""A notice, one line at a time, in the top margin: the one place that no screen writes in."""

from __future__ import annotations

import functools

from pygame import FRect

from sprites.engine.canvas import WIDTH, Canvas
from sprites.engine.lettering import on_screen, width_of, wrap
from sprites.engine.motion import ease_out, progress
from sprites.theme import BODY, INK, NEON_BLUE
from sprites.ui.plates import Finish, draw_plate

LANE = FRect(600, 2, 1130, 48)  # between the sign or coach and the right-hand corner
STYLE = BODY.sized(32).tinted(INK)
_PLATE = Finish(NEON_BLUE, radius=20, outline=3)
_MARGIN = 22
_TEXT_SPREAD = 1.07  # letters snap to whole pixels, so lines run wider in a small window
_GOES_ON = "…"
_SLIDE, _SLIDE_SECONDS = 120, 0.12


def notice_lines(words: str) -> tuple[str, ...]:
    return _lines(on_screen(words))


@functools.lru_cache(maxsize=8)
def _lines(words: str) -> tuple[str, ...]:
    room = (LANE.w - 2 * _MARGIN) / _TEXT_SPREAD - width_of(_GOES_ON, STYLE)
    *first, last = (piece for line in wrap(words, STYLE, room) for piece in _broken(line, room))
    return *(line + _GOES_ON for line in first), last


def _broken(line: str, room: float) -> list[str]:
    """A word too long for any line, such as a file's path, is cut where it must be."""
    if width_of(line, STYLE) <= room:
        return [line]
    fits = len(line) - 1
    while (width := width_of(line[:fits], STYLE)) > room:
        fits = int(fits * room / width)
    return [line[:fits], *_broken(line[fits:], room)]


def draw_notice(canvas: Canvas, line: str, age: float) -> None:
    """Each line slides in along its lane, so that the eye is drawn to a change."""
    box = FRect(0, LANE.y, width_of(line, STYLE) * _TEXT_SPREAD + 2 * _MARGIN, LANE.h)
    box.centerx = WIDTH / 2
    box.clamp_ip(LANE)
    if not canvas.theme.reduced_motion:
        box.x += min(_SLIDE, LANE.right - box.right) * (
            1 - ease_out(progress(age, 0, _SLIDE_SECONDS))
        )
    draw_plate(canvas, box, _PLATE)
    canvas.text(line, (box.centerx, box.centery - 1), STYLE)
