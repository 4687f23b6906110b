"""Treasure's twenty cards laid out on a map, for the notebook and the guess."""

from __future__ import annotations

from collections.abc import Collection

from pygame import FRect, Vector2

from game.rules.cards import Card, Suit
from game.rules.treasure import RANKS
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.engine.canvas import Canvas
from sprites.props.treasure import draw_cross, draw_map
from sprites.ui.widgets import draw_badge, draw_pointer

MAP = FRect(440, 190, 1040, 720)
_TILE = (150, 104)
_STEP = Vector2(180, 128)
_CENTRE = Vector2(960, 610)


def tile_box(card: Card) -> FRect:
    box = FRect((0, 0), _TILE)
    offset = Vector2(RANKS.index(card.rank) - 2, card.suit - 1.5)
    box.center = _CENTRE + offset.elementwise() * _STEP
    return box


def all_cards() -> list[Card]:
    return [Card(rank, suit) for suit in Suit for rank in RANKS]


def draw_grid(
    canvas: Canvas,
    title: str,
    note: str,
    seen: Collection[Card],
    chosen: Collection[Card] = (),
    cursor: Card | None = None,
) -> None:
    draw_map(canvas, MAP)
    canvas.cover_text(MAP)
    canvas.text(title, (960, 262), theme.BUTTON.tinted(theme.INK))
    canvas.text(note, (960, 318), theme.BODY.tinted(theme.INK), room=900)
    for card in all_cards():
        box = tile_box(card)
        rim = theme.FOCUS if card == cursor else theme.RED if card in chosen else None
        draw_tile(canvas, card, box.center, _TILE, rim=rim, dim=card in seen)
        if card in chosen:
            draw_cross(canvas, (box.right - 8, box.top + 10), 70)
        elif card in seen:
            draw_badge(canvas, "eye", (box.right - 8, box.top + 8), 42, theme.SECONDARY)
    if cursor:
        draw_pointer(canvas, Vector2(tile_box(cursor).midleft) - (12, 0), "right", 44, theme.FOCUS)
