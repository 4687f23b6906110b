"""The bar of a turn, which shows in a card what it says in words."""

from __future__ import annotations

from pygame import FRect

from game.rules.cards import Rank
from game.rules.claims import Claim
from game.words import _
from scenes.turn.panel import BAR, BAR_ROOM
from sprites.cards.emblem import Emblem, draw_emblem, emblem_of, emblem_width
from sprites.engine.canvas import Canvas, repeatable
from sprites.ui.glyphs import Glyph
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_action_bar

_CARD_HEIGHT, _DUE_HEIGHT = 72, 108
_MARGIN = 26
_TUCK = 18  # how far what is added lies over the end of the bar
_TAB = Finish("#FFFFFF", radius=30, outline=6, lip=8)  # white, as the claim's bubble will be


@repeatable
def draw_play_bar(canvas: Canvas, glyph: Glyph, claim: Claim) -> None:
    emblem = emblem_of(claim)
    width = emblem_width(emblem, _CARD_HEIGHT) + 2 * _MARGIN
    at, words = BAR - ((width - _TUCK) / 2, 0), _("Play {claim}").format(claim=claim.words)
    bar = draw_action_bar(canvas, [glyph], words, at, room=BAR_ROOM - width + _TUCK)
    tab = FRect(bar.right - _TUCK, bar.top, width, bar.h + _TAB.lip)
    draw_plate(canvas, tab, _TAB)
    draw_emblem(canvas, emblem, (tab.centerx, bar.centery), _CARD_HEIGHT)


@repeatable
def draw_due_bar(canvas: Canvas, words: str, rank: Rank) -> None:
    """Until a card is picked."""
    card = Emblem(rank)
    width = emblem_width(card, _DUE_HEIGHT)
    at, room = BAR - ((width - _TUCK) / 2, 0), BAR_ROOM - width + _TUCK
    bar = draw_action_bar(canvas, [], words, at, enabled=False, room=room)
    draw_emblem(canvas, card, (bar.right - _TUCK + width / 2, bar.centery), _DUE_HEIGHT)
