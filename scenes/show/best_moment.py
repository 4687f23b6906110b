"""A game's best moment in a panel: who said what, and the cards that they really laid."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.review.highlights import Moment
from scenes.table.spread import FLIP_SECONDS, draw_turning, false_last
from sprites import theme
from sprites.cards.emblem import emblem_of
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.motion import progress
from sprites.ui.bubble import draw_bubble
from sprites.ui.widgets import draw_badge, draw_panel

_FIRST_FLIP, _FLIP_GAP = 1.2, 0.2
_CARD = 132


def draw_best_moment(
    canvas: Canvas, box: FRect, moment: Moment, cast: Sequence[str], time: float
) -> None:
    claim, cards = moment.claim, false_last(moment.claim, moment.cards)
    turned = [progress(time, _FIRST_FLIP + n * _FLIP_GAP, FLIP_SECONDS) for n in range(len(cards))]
    got_away = moment.doubter is None or claim.is_true_of(cards)
    mood = Mood.DEADPAN if turned[-1] < 1 else Mood.GLOATING if got_away else Mood.BUSTED
    draw_panel(canvas, box, edge=theme.NEON_PINK)
    title = theme.BUTTON.tinted(theme.FOCUS)
    canvas.text(moment.title.upper(), (box.centerx, box.y + 52), title, room=box.w - 48)
    draw_face(canvas, cast[claim.seat], mood, (box.x + 150, box.y + 364), 270, time=time, look=1)
    at, tip = (box.x + 440, box.y + 176), (box.x + 290, box.y + 262)
    style = theme.BODY.tinted(theme.INK)
    said, pop = claim.words.capitalize(), progress(time, 0.4, 0.2)
    draw_bubble(canvas, said, at, tip, style=style, pop=pop, emblem=emblem_of(claim), room=380)
    step = min(_CARD + 14, (box.w - _CARD - 56) / max(len(cards) - 1, 1))
    for place, (card, how_far) in enumerate(zip(cards, turned, strict=True)):
        x, y = box.centerx + step * (place - (len(cards) - 1) / 2), box.y + 452
        is_true = claim.covers(card)
        draw_turning(
            canvas, card, (x, y), _CARD, 0, how_far, theme.TRUE if is_true else theme.FALSE
        )
        if how_far >= 1 and not is_true:
            draw_badge(canvas, "cross", (x + 50, y - 80), 52, theme.FALSE)
    words = theme.BODY.sized(32)
    canvas.paragraph(
        moment.caption, (box.centerx, box.bottom - 68), words, box.w - 48, "center", height=116
    )
