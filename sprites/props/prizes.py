"""A hat or a card back on show, and the ribbon that announces one."""

from __future__ import annotations

from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.words import joined
from sprites import theme
from sprites.cards.backs import back_design
from sprites.cast.hats import HATS
from sprites.engine.brush import moved, oval, paint, path, slab
from sprites.engine.canvas import Canvas, Point
from sprites.engine.lettering import stamp_round
from sprites.ui.widgets import draw_panel

_LOCKED = (124, 110, 176)
_RIBBON = FRect(180, 172, 1560, 96)
_MOST_ON_A_RIBBON = 5


class Ribbon(NamedTuple):
    headline: str
    detail: str
    prizes: tuple[str, ...]

    @property
    def notice(self) -> str:
        return joined("", [self.headline, "."])


def draw_prize(canvas: Canvas, prize: str, at: Point, height: int, locked: bool = False) -> None:
    canvas.sprite(_prize, prize, height, locked, at=at)
    if locked:
        canvas.sprite(_padlock, height // 2, at=at)


def draw_ribbon(canvas: Canvas, ribbon: Ribbon) -> None:
    box, prizes = _RIBBON, ribbon.prizes[:_MOST_ON_A_RIBBON]
    draw_panel(canvas, box, fill=theme.INK, edge=theme.FOCUS, covers=True)
    canvas.sprite(_cup, 116, at=(box.x + 70, box.centery))
    left, room = box.x + 146, box.w - 180 - 92 * len(prizes)
    style = theme.HINT.tinted(theme.FOCUS)
    canvas.text(ribbon.headline, (left, box.y + 31), style, "midleft", room=room)
    style = theme.SMALL.tinted(theme.PAPER)
    canvas.text(ribbon.detail, (left, box.y + 69), style, "midleft", room=room)
    for place, prize in enumerate(reversed(prizes)):
        draw_prize(canvas, prize, (box.right - 66 - place * 92, box.centery), 64)


def _prize(canvas: Canvas, prize: str, height: int, locked: bool) -> Surface:
    if prize in HATS:
        body = moved(HATS[prize](), height, height * 0.86, height / 150)
        image = canvas.svg(2 * height, height * 1.1, body)
        image = image.subsurface(image.get_bounding_rect())
        image = stamp_round(image, canvas.px(height / 30), theme.PAPER)
    else:
        image = canvas.svg(height / 1.4, height, moved(back_design(prize), scale=height / 140))
    if locked:
        image = pygame.transform.grayscale(image)
        image.fill(_LOCKED, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _padlock(canvas: Canvas, size: int) -> Surface:
    hoop = "M-18 0V-18A18 18 0 0 1 18 -18V0"
    body = path(hoop, paint(line=22)) + path(hoop, paint(line=10, edge=theme.SECONDARY))
    body += slab(-32, -6, 64, 50, 10, paint(theme.SECONDARY, 7)) + oval(
        0, 18, 7, 9, paint(theme.INK)
    )
    return canvas.svg(size, size, moved(body, size / 2, size / 2, size / 100))


def _cup(canvas: Canvas, size: int) -> Surface:
    handles = "M-26 -30H-42Q-44 -2 -18 2M26 -30H42Q44 -2 18 2"
    cup = "M-29 -42H29Q32 8 7 14V28H-7V14Q-32 8 -29 -42Z"
    body = (
        path(handles, paint(line=13))
        + path(handles, paint(line=6, edge=theme.FOCUS))
        + path(cup, paint(theme.FOCUS, 5))
        + slab(-22, 27, 44, 16, 5, paint("#C4842A", 5))
        + path("M-18 -30Q-18 -10 -10 -2", paint(line=5, edge="#FFFFFF"))
    )
    return canvas.svg(size, size, moved(body, size / 2, size / 2, size / 100))
