"""What phones add to any screen: a small code for latecomers, who leads, and who is awaited."""

from __future__ import annotations

from pygame import FRect

from game.phones.guests import Guest
from game.phones.service import Service
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.qr import draw_qr
from sprites.ui.widgets import draw_tag

_SIDE = 156
_STYLE = theme.SMALL.tinted(theme.PAPER).outlined(4)
_WAIT_AT = 960, 850


def draw_badge(canvas: Canvas, service: Service, leader: Guest | None, at: tuple[int, int]) -> None:
    box = FRect(at, (_SIDE, _SIDE))
    draw_qr(canvas, service.qr, box)
    words = f"{fitted(leader.called, _STYLE, 130)[0]} leads" if leader else "Scan to join"
    canvas.text(words, (box.centerx, box.bottom + 20), _STYLE, room=_SIDE + 50)


def draw_wait(canvas: Canvas, words: str) -> None:
    canvas.cover_text(draw_tag(canvas, words, _WAIT_AT, style=theme.HINT.tinted(theme.INK)))
