"""What the table shows over a play that would win."""

from __future__ import annotations

import math
from collections.abc import Iterator

from pygame import FRect

from game.rules.claims import Claim
from game.table.doubt_window import DoubtWindow
from game.words import _
from scenes.table import layout
from scenes.table.presentation import Presentation
from scenes.table.showdown import stamp_zoom
from sprites import theme
from sprites.cards.emblem import draw_emblem_and_words, emblem_of
from sprites.engine.canvas import Canvas
from sprites.props.marquee import draw_marquee
from sprites.props.table_props import draw_stamp, warm_stamp

_SIGN = layout.RANK_STRIP.inflate(20, 20).move(0, -8)
_SIGN_STYLE = theme.HEADING.sized(56).tinted(theme.FOCUS)
_COUNTDOWN_STYLE = theme.COUNT.sized(60).tinted(theme.FOCUS)
_FOR_THE_WIN = _("For the win").upper()
_STAMPS = (_("Last card!").upper(), _("Last cards!").upper())
_STAMP_SIZE = 116


def draw_last_play(
    canvas: Canvas, presentation: Presentation, claim: Claim, name: str, box: FRect, age: float
) -> None:
    """In the hush, where the panel will be."""
    _draw_sign(canvas, _FOR_THE_WIN, age)
    at, zoom = (box.centerx, box.y + 74), stamp_zoom(canvas, age)
    draw_stamp(canvas, _STAMPS[claim.count > 1], "lie", at, zoom=zoom, size=_STAMP_SIZE)
    words = presentation.last_play_stakes.format(name=name)
    canvas.text(words, (box.centerx, box.bottom - 30), theme.HINT.outlined(6), room=box.w)


def draw_stakes(
    canvas: Canvas, presentation: Presentation, window: DoubtWindow, name: str, time: float
) -> None:
    if window.holding or window.doubters or not window.timed:
        _draw_sign(canvas, _FOR_THE_WIN, time)
    else:
        seconds = max(math.ceil(window.seconds_left), 1)
        words = presentation.last_play_countdown.format(name=name, seconds=seconds)
        _draw_sign(canvas, words, time, _COUNTDOWN_STYLE)


def _draw_sign(
    canvas: Canvas, words: str, time: float, style: theme.TextStyle = _SIGN_STYLE
) -> None:
    draw_marquee(canvas, _SIGN, time)
    canvas.text(words, _SIGN.center, style, room=_SIGN.w - 60)


def draw_doubted_sign(canvas: Canvas, claim: Claim, words: str, time: float) -> None:
    draw_marquee(canvas, _SIGN, time)
    room = _SIGN.w - 72
    draw_emblem_and_words(canvas, emblem_of(claim), words, _SIGN.center, 72, _SIGN_STYLE, room)


def warm_stamps(canvas: Canvas) -> Iterator[None]:
    for words in _STAMPS:
        warm_stamp(canvas, words, "lie", _STAMP_SIZE)
        yield
