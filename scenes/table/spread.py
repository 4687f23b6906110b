"""A play laid out large, for the reveal and the lie reel."""

from __future__ import annotations

from pygame import Vector2

from game.rules.cards import Card, Cards
from game.rules.views import Claim
from sprites import theme
from sprites.canvas import Canvas, Point
from sprites.cards import ASPECT, draw_card
from sprites.widgets import draw_badge, draw_tag

FLIP_SECONDS = 0.2
_WIDTHS = {1: 320, 2: 320, 3: 240, 4: 190}
_TWO_ROW_WIDTH = 150
_VERDICT = theme.NAME.sized(36).tinted(theme.INK)


def false_last(claim: Claim, cards: Cards) -> Cards:
    return tuple(sorted(cards, key=lambda card: not claim.covers(card)))


def draw_turning(
    canvas: Canvas, card: Card, at: Point, width: int, angle: int, turned: float, rim: str | None
) -> None:
    """``turned`` runs from 0, face down, to 1, face up."""
    side = 2 * turned - 1
    face = card if side > 0 else None
    rim = rim if turned >= 1 else None
    draw_card(canvas, face, at, width, angle=angle, flip=abs(side), rim=rim)


def draw_spread(canvas: Canvas, claim: Claim, cards: Cards, turned: list[float], y: float) -> None:
    count = len(cards)
    width = _WIDTHS.get(count, _TWO_ROW_WIDTH)
    columns = count if count <= 4 else (count + 1) // 2
    spots = []
    for index in range(count):
        row, place = divmod(index, columns)
        in_row = min(columns, count - row * columns)
        across = place - (in_row - 1) / 2
        down = 0.0 if count <= 4 else (row - 0.5) * (width * ASPECT + 22)
        at = Vector2(960 + across * (width + 22), y + down)
        rim = theme.TRUE if claim.covers(cards[index]) else theme.FALSE
        angle = round(-across * 6 / columns) if count <= 4 else 0
        draw_turning(canvas, cards[index], at, width, angle, turned[index], rim)
        spots.append(at)
    for card, at, how_far in zip(cards, spots, turned, strict=True):
        if how_far >= 1:
            _draw_verdict(canvas, claim.covers(card), at, width)


def _draw_verdict(canvas: Canvas, true: bool, at: Vector2, width: int) -> None:
    fill, half = (theme.TRUE if true else theme.FALSE), Vector2(width, width * ASPECT) / 2
    if width < _WIDTHS[3] or not true:
        corner = at + (half.x - 16, 16 - half.y)
        draw_badge(canvas, "tick" if true else "cross", corner, max(60, width // 3), fill)
    if width >= _WIDTHS[3]:
        words, foot = ("TRUE" if true else "FALSE"), at + (0, half.y + 4)
        draw_tag(canvas, words, foot, fill=fill, style=_VERDICT, icon="tick" if true else "cross")
