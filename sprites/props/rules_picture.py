"""A few cards that show at a glance what is special about a set of rules."""

from __future__ import annotations

from pygame import Vector2

from game.rules.cards import JOKER, Card, Suit
from game.rules.spec import JOKERS, GameOptions
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.props.treasure import draw_chest
from sprites.ui.widgets import draw_pointer

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS)


def draw_rules_picture(canvas: Canvas, at: Vector2, options: GameOptions) -> None:
    """It fits a box of 320 by 260."""
    if options.spec.set_aside:
        for side in (-1, 1):
            spot = at + (side * 52, -36)
            draw_card(canvas, None, spot, 112, angle=-side * 12, rim=theme.FOCUS)
        draw_chest(canvas, at + (0, 54), 200)
        return
    for place, card in _fan(options):
        draw_card(canvas, card, at + (place * 66, abs(place) * 12), 140, angle=-place * 14)
    if not (options.spec.ranks_are_fixed(options) or options.spec.has_rounds(options)):
        draw_pointer(canvas, at + (-132, 84), "down", 64, theme.NEON_BLUE)
        draw_pointer(canvas, at + (132, -84), "up", 64, theme.NEON_BLUE)


def _fan(options: GameOptions) -> list[tuple[int, Card]]:
    """A short deck is shown by its court, and the full one by how it begins."""
    ranks = options.ranks[:3] if len(options.ranks) == 13 else options.ranks[-4:-1]
    if options.spec.has_rounds(options):
        ranks = (ranks[1],) * 3
    cards = [Card(rank, suit) for rank, suit in zip(ranks, _SUITS, strict=True)]
    jokers = min((JOKERS.of(options) + 1) // 2, 2)
    cards[3 - jokers :] = [JOKER] * jokers
    return [(0, cards[-1])] if options.max_play == 1 else list(enumerate(cards, -1))
