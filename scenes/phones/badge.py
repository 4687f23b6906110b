"""What phones add to any screen: a small code for latecomers, who leads, and who is awaited."""

from __future__ import annotations

from pygame import FRect

from game.phones.guests import Guest
from game.phones.service import Service
from game.words import _
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.qr import draw_qr
from sprites.ui.widgets import draw_panel

_SIDE = 156  # four pixels a module at 1080p
_ROOM = 210
_STYLE = theme.SMALL.tinted(theme.PAPER).outlined(4)
_WAIT, _WAIT_OVER_A_PLAY = FRect(410, 884, 1100, 84), FRect(410, 56, 1100, 96)


def draw_badge(canvas: Canvas, service: Service, leader: Guest | None, at: tuple[int, int]) -> None:
    box = FRect(at, (_SIDE, _SIDE))
    draw_qr(canvas, service.qr, box)
    # Beside a board or a round, "leads" would be taken for the score or the turn.
    # Translators: these two are short, beside a small QR code. Whoever hosts leads the party.
    hosts, scan = _("{name} hosts"), _("Scan to join")
    words = hosts.format(name=fitted(leader.called, _STYLE, 116)[0]) if leader else scan
    canvas.text(words, (box.left - 18, box.bottom - 20), _STYLE, "midright", room=_ROOM)


def draw_wait(canvas: Canvas, words: str, in_window: bool) -> None:
    box = _WAIT_OVER_A_PLAY if in_window else _WAIT
    draw_panel(canvas, box, fill=theme.INK, edge=theme.FOCUS, covers=True)
    canvas.text(words, box.center, theme.HINT.tinted(theme.FOCUS), room=box.w - 60)
