"""The picture of an evening: its podium, and everyone's points."""

from __future__ import annotations

import io
from datetime import date

import pygame
from pygame import FRect, Surface

from game.modes.board import Board
from game.modes.show.awards import honours
from game.words import pgettext
from scenes.show.podium import ARRIVALS, champions_line, draw_podium
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.cast.outfit import Outfit
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.rooms.room import Room, draw_burst
from sprites.ui.widgets import draw_panel

_SIZE = 1600, 900
_LIST = FRect(1010, 190, 806, 700)
_MOST_IN_A_COLUMN = 16
_POSE = ARRIVALS[0] + 1.3  # a moment at which nobody blinks


def draw_keepsake(canvas: Canvas, board: Board, time: float = _POSE) -> None:
    places = board.places
    draw_burst(canvas, "win", Room.SHARK_TANK)
    headline = theme.HEADING.sized(84).tinted(theme.FOCUS).outlined(9)
    canvas.text(champions_line(places).upper(), (104, 112), headline, "midleft", room=1420)
    draw_podium(canvas, places, 540, 290, time)
    draw_panel(canvas, _LIST, fill=theme.INK, edge=theme.FOCUS)
    listed = list(zip(places, honours(board), strict=True))[: 2 * _MOST_IN_A_COLUMN]
    columns = 1 if len(listed) <= _MOST_IN_A_COLUMN else 2
    lines = -(-len(listed) // columns)
    step, width = min(110, (_LIST.h - 28) / lines), (_LIST.w - 20) / columns
    top = _LIST.centery - step * (lines - 1) / 2
    size, body = min(80, round(step) - 2), theme.BODY.sized(40 if step > 70 else 30)
    for index, (place, (entry, honour)) in enumerate(listed):
        column, line = divmod(index, lines)
        x, y = _LIST.x + 16 + column * width, top + line * step
        style = body.tinted(theme.FOCUS if place.number == 1 else theme.PAPER)
        canvas.text(str(place.number), (x + 24, y), style)
        draw_head(canvas, entry.player.character, (x + 54 + size / 2, y), size)
        name, fitting = fitted(entry.player.name, style, 230 if columns == 1 else 190)
        canvas.text(name, (x + 66 + size, y), fitting, "midleft")
        if columns == 1:
            award = theme.SMALL.tinted(theme.NEON_BLUE)
            canvas.text(honour.title, (x + 396, y), award, "midleft", room=270)
        canvas.text(str(entry.points), (x + width - 22, y), style, "midright")


def take_picture(board: Board, day: date, outfit: Outfit) -> bytes:
    """A JPEG in the big screen's language, the same whatever the size of the window."""
    canvas, file = Canvas(paper := Surface(_SIZE)), io.BytesIO()
    canvas.outfit = outfit
    draw_keepsake(canvas, board)
    name = theme.HEADING.sized(64).tinted(theme.NEON_PINK)
    canvas.text("STRAIGHT FACE", (104, 980), name, "midleft")  # not translated
    when = pgettext("a date in figures", "{year}-{month}-{day}")
    when = when.format(year=day.year, month=f"{day.month:02}", day=f"{day.day:02}")
    canvas.text(when, (1816, 980), theme.COUNT.outlined(), "midright")
    pygame.image.save(paper, file, "jpg")
    return file.getvalue()
