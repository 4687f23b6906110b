"""The four suit shapes and their colours."""

from __future__ import annotations

from pygame import Surface

from game.rules.cards import Suit
from sprites.engine.canvas import Canvas
from sprites.theme import INK, RED, Theme

_PATHS = {
    Suit.CLUBS: (
        "M50 2A22 22 0 0 1 67 38A22.5 22.5 0 1 1 55 69Q56 88 69 98H31Q44 88 45 69"
        "A22.5 22.5 0 1 1 33 38A22 22 0 0 1 50 2Z"
    ),
    Suit.DIAMONDS: "M50 0Q68 28 91 50Q68 72 50 100Q32 72 9 50Q32 28 50 0Z",
    Suit.HEARTS: (
        "M50 96C32 76 3 58 3 32C3 16 14 6 28 6C38 6 46 12 50 23"
        "C54 12 62 6 72 6C86 6 97 16 97 32C97 58 68 76 50 96Z"
    ),
    Suit.SPADES: (
        "M50 1C64 22 95 37 95 60C95 73 85 81 74 81C66 81 59 77 55 71Q56 89 69 98H31"
        "Q44 89 45 71C41 77 34 81 26 81C15 81 5 73 5 60C5 37 36 22 50 1Z"
    ),
}
_TWO_COLOURS = {Suit.CLUBS: INK, Suit.DIAMONDS: RED, Suit.HEARTS: RED, Suit.SPADES: INK}
_FOUR_COLOURS = _TWO_COLOURS | {Suit.CLUBS: "#0A7A38", Suit.DIAMONDS: "#1559D6"}


def suit_path(suit: Suit) -> str:
    """SVG path data in a 100×100 box."""
    return _PATHS[suit]


def suit_colour(theme: Theme, suit: Suit) -> str:
    """The suit's colour on a card face."""
    return (_FOUR_COLOURS if theme.four_colour else _TWO_COLOURS)[suit]


def pip(suit: Suit, x: float, y: float, size: float, paint: str, turn: float = 0) -> str:
    """An SVG element centred on (x, y); ``paint`` is its attributes, such as ``fill="#fff"``."""
    place = f"translate({x} {y}) rotate({turn}) scale({size / 100}) translate(-50 -50)"
    return f'<path transform="{place}" d="{_PATHS[suit]}" {paint}/>'


def suit_art(canvas: Canvas, suit: Suit, size: int, colour: str) -> Surface:
    return canvas.svg(size, size, pip(suit, size / 2, size / 2, size, f'fill="{colour}"'))
