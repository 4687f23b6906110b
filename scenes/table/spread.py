"""A play laid out large, for the reveal and the lie reel."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from pygame import Vector2

from game.rules.cards import JOKER, Card, Cards
from game.rules.claims import Claim
from game.words import _, pgettext
from sprites import theme
from sprites.cards.deck import draw_card, warm_card
from sprites.cards.fronts import ASPECT
from sprites.engine.canvas import Canvas, Point
from sprites.ui.widgets import draw_badge, draw_tag

FLIP_SECONDS = 0.2
_WIDTHS = {1: 320, 2: 320, 3: 240, 4: 190}
_TWO_ROW_WIDTH = 150
_JOKER_NOTE = theme.BODY.tinted(theme.INK)
_TRUE = pgettext("a card that was turned over", "True").upper()
_FALSE = pgettext("a card that was turned over", "False").upper()
_VERDICT = theme.NAME.sized(36).tinted(theme.INK)


def false_last(claim: Claim, cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: not claim.covers(card)))


def draw_turning(
    canvas: Canvas, card: Card, at: Point, width: int, angle: int, turned: float, rim: str | None
) -> None:
    """``turned`` runs from 0, face down, to 1, face up."""
    side = 2 * turned - 1
    face = card if side > 0 else None
    rim = rim if face else None
    draw_card(canvas, face, at, width, angle=angle, flip=abs(side), rim=rim)


class _Lying(NamedTuple):
    card: Card
    offset: Vector2
    width: int
    angle: int
    rim: str


def _lay_out(claim: Claim, cards: Cards) -> Iterator[_Lying]:
    count = len(cards)
    width = _WIDTHS.get(count, _TWO_ROW_WIDTH)
    columns = count if count <= 4 else (count + 1) // 2
    for index, card in enumerate(cards):
        row, place = divmod(index, columns)
        across = place - (min(columns, count - row * columns) - 1) / 2
        down = 0.0 if count <= 4 else (row - 0.5) * (width * ASPECT + 22)
        angle = round(-across * 6 / columns) if count <= 4 else 0
        rim = theme.TRUE if claim.covers(card) else theme.FALSE
        yield _Lying(card, Vector2(across * (width + 26), down), width, angle, rim)


def warm_spread(canvas: Canvas, claim: Claim, cards: Cards) -> Iterator[None]:
    for lying in _lay_out(claim, cards):
        yield from warm_card(canvas, None, lying.width, None, lying.angle)
    for card, _offset, width, angle, rim in _lay_out(claim, cards):
        yield from warm_card(canvas, card, width, rim, angle)


def draw_spread(canvas: Canvas, claim: Claim, cards: Cards, turned: list[float], y: float) -> None:
    spread = list(zip(_lay_out(claim, cards), turned, strict=True))
    for (card, offset, width, angle, rim), how_far in spread:
        draw_turning(canvas, card, offset + (960, y), width, angle, how_far, rim)
    for (card, offset, width, *_looks), how_far in spread:
        if how_far >= 1:
            _draw_verdict(canvas, claim.covers(card), offset + (960, y), width)
    if any(lying.card == JOKER and how_far >= 1 for lying, how_far in spread):
        top = min(lying.offset.y - lying.width * ASPECT / 2 for lying, _turned in spread)
        words = _("Jokers count as {ranks}").format(ranks=claim.rank.word(2))
        draw_tag(canvas, words, (960, y + top - 34), fill=theme.TRUE, style=_JOKER_NOTE)


def _draw_verdict(canvas: Canvas, true: bool, at: Vector2, width: int) -> None:
    fill, half = (theme.TRUE if true else theme.FALSE), Vector2(width, width * ASPECT) / 2
    if width < _WIDTHS[3] or not true:
        corner = at + (half.x - 16, 16 - half.y)
        draw_badge(canvas, "tick" if true else "cross", corner, max(60, width // 3), fill)
    if width >= _WIDTHS[3]:
        words, foot = (_TRUE if true else _FALSE), at + (0, half.y + 4)
        icon: Literal["tick", "cross"] = "tick" if true else "cross"
        draw_tag(canvas, words, foot, fill=fill, style=_VERDICT, icon=icon, room=width + 20)
