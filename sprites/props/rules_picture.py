"""A few cards that show at a glance what is special about a set of rules."""

from __future__ import annotations

from pygame import Vector2

from game.rules.cards import JOKER, Card, Suit
from game.rules.spec import GameOptions
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.props.treasure import draw_chest

_SUITS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS)


def draw_rules_picture(canvas: Canvas, at: Vector2, options: GameOptions) -> None:
    """It fits a box of 320 by 260."""
    ranks = options.ranks
    if options.spec.set_aside:
        for side in (-1, 1):
            spot = at + (side * 52, -36)
            draw_card(canvas, None, spot, 112, angle=-side * 12, rim=theme.FOCUS)
        draw_chest(canvas, at + (0, 54), 200)
        return
    # A short deck is shown by its court, and the full one by how it begins.
    shown = ranks[:3] if len(ranks) == 13 else ranks[-4:-1]
    if options.spec.has_rounds(options):
        shown = (shown[1],) * 3
    fan = [Card(rank, suit) for rank, suit in zip(shown, _SUITS, strict=True)]
    if JOKER in options.deck():
        fan[-1] = JOKER
    for place, card in enumerate(fan, -1):
        draw_card(canvas, card, at + (place * 66, abs(place) * 12), 140, angle=-place * 14)
