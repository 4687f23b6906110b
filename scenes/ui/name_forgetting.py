"""The offer to forget someone, in the footer of the pages that list people."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

from game.words import _
from scenes.input.actions import Action, Input
from scenes.ui.page import FOOTER_Y
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.glyphs import Glyph, draw_prompt

_BOX = FRect(1040, 950, 480, 84)
_STYLE = theme.BODY.outlined()


class Forget(NamedTuple):
    """A page's outcome. Nobody has been asked yet whether they mean it."""

    name: str


def asks_to_forget(event: Input, action: Action) -> bool:
    """Whether this is that ``action``, or a click on the offer."""
    clicked = event.action is Action.CLICK and event.at and _BOX.collidepoint(event.at)
    return event.pressed and bool(event.action is action or clicked)


def draw_forget_offer(canvas: Canvas, glyph: Glyph, name: str) -> None:
    words = _("Forget {name}").format(name=fitted(name, _STYLE, _BOX.w - 220)[0])
    draw_prompt(canvas, [glyph], words, (_BOX.centerx, FOOTER_Y), style=_STYLE, room=_BOX.w)
