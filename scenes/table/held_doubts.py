"""Doubts that count only once their button has been held, for a hand that may stray."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.table.aids import SECONDS_TO_HOLD_A_DOUBT
from game.table.seating import Player
from game.words import _
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.engine.canvas import Canvas
from sprites.ui.plates import Finish, draw_plate

METER_HEIGHT = 52
_SECONDS_TO_REMIND = 1.5
_STYLE = theme.SMALL.tinted(theme.PAPER).outlined(3)
# Translators: both are about the button that doubts. Keep them short.
_PROMPT, _REMINDER = _("Hold it down"), _("Hold longer!")


class HeldDoubts:
    def __init__(self) -> None:
        self._down_for: dict[int, float] = {}
        self._reminded: int | None = None
        self._reminder_left = 0.0

    def press(self, seat: int) -> None:
        self._down_for.setdefault(seat, 0.0)

    def release(self, seat: int) -> None:
        if self._down_for.pop(seat, None) is not None:
            self._reminded, self._reminder_left = seat, _SECONDS_TO_REMIND

    def cancel(self) -> None:
        self._down_for, self._reminded = {}, None

    def update(self, dt: float) -> list[int]:
        """Returns the seats that have just held for long enough."""
        self._reminder_left -= dt
        if self._reminder_left <= 0:
            self._reminded = None
        held = {seat: seconds + dt for seat, seconds in self._down_for.items()}
        self._down_for = {seat: s for seat, s in held.items() if s < SECONDS_TO_HOLD_A_DOUBT}
        return [seat for seat in held if seat not in self._down_for]

    def draw(
        self, canvas: Canvas, box: FRect, players: Sequence[Player], seats: Sequence[int]
    ) -> None:
        """One meter for all ``seats``: it shows whoever is furthest on, or has just let go."""
        seat = max(seats, key=lambda seat: (self._down_for.get(seat, -1), seat == self._reminded))
        share = self._down_for.get(seat, 0) / SECONDS_TO_HOLD_A_DOUBT
        reminds = seat == self._reminded and not share
        character = players[seat].character
        draw_plate(canvas, box, Finish(theme.RED if reminds else theme.PANEL, theme.FOCUS, 20, 3))
        if share:
            bar = box.inflate(-10, -10)
            bar.w = bar.h + (bar.w - bar.h) * share
            draw_plate(
                canvas, bar, Finish(theme.CHARACTER_COLOURS[character], radius=15, outline=2)
            )
        draw_head(canvas, character, (box.x + 28, box.centery), 48)
        words, at = _REMINDER if reminds else _PROMPT, (box.centerx + 22, box.centery)
        canvas.text(words, at, _STYLE, room=box.w - 64)
