"""A whole deck laid out on a map, for the notebook and for naming cards."""

from __future__ import annotations

from collections.abc import Collection, Sequence

from pygame import FRect, Vector2

from game.rules.cards import Card, Rank, Suit
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.engine.canvas import Canvas
from sprites.props.treasure import draw_cross, draw_map
from sprites.ui.widgets import draw_badge, draw_pointer

MAP = FRect(440, 190, 1040, 720)
_CENTRE = Vector2(960, 610)


class Grid:
    def __init__(self, ranks: Sequence[Rank]) -> None:
        self.ranks = ranks
        self.cards = [Card(rank, suit) for suit in Suit for rank in ranks]
        self._step = Vector2(min(180, 960 / len(ranks)), 128)

    def box(self, card: Card) -> FRect:
        box = FRect(0, 0, self._step.x * 5 / 6, 104)
        offset = Vector2(self.ranks.index(card.rank) - (len(self.ranks) - 1) / 2, card.suit - 1.5)
        box.center = _CENTRE + offset.elementwise() * self._step
        return box

    def draw(
        self,
        canvas: Canvas,
        title: str,
        note: str,
        seen: Collection[Card],
        chosen: Collection[Card] = (),
        cursor: Card | None = None,
    ) -> None:
        draw_map(canvas, MAP)
        canvas.cover_text(MAP)
        canvas.text(title, (960, 262), theme.BUTTON.tinted(theme.INK), room=900)
        canvas.text(note, (960, 318), theme.BODY.tinted(theme.INK), room=900)
        for card in self.cards:
            box = self.box(card)
            rim = theme.FOCUS if card == cursor else theme.RED if card in chosen else None
            draw_tile(canvas, card, box.center, (round(box.w), 104), rim=rim, dim=card in seen)
            if card in chosen:
                draw_cross(canvas, (box.right - 8, box.top + 10), 70)
            elif card in seen:
                draw_badge(canvas, "eye", (box.right - 8, box.top + 8), 42, theme.SECONDARY)
        if cursor:
            at = Vector2(self.box(cursor).midleft) - (12, 0)
            draw_pointer(canvas, at, "right", 44, theme.FOCUS)
