"""A claim or a rank as a numeral and a small card, which need no reading."""

from __future__ import annotations

from typing import NamedTuple

from pygame import Surface

from game.rules.cards import Rank, Suit
from game.rules.claims import Claim
from sprites.cards.fronts import index_art, stock
from sprites.cards.suits import suit_art, suit_colour
from sprites.engine.brush import lay, tilted
from sprites.engine.canvas import Canvas, Point, repeatable
from sprites.engine.lettering import width_of
from sprites.theme import COUNT, INK, TextStyle

# Shares of the card's height.
_WIDTH, _NAMED_SUIT, _NUMERAL, _GAP = 0.74, 0.44, 0.8, 0.14
_TILT = -5
_LEAST_FOR_PIPS = 64  # of the height; on a lower card they would be specks
_ANY_SUIT = Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS


class Emblem(NamedTuple):
    """Without a number of ``cards``, it is the card alone."""

    rank: Rank
    cards: int | None = None
    suits: tuple[Suit, ...] = ()


def emblem_of(claim: Claim) -> Emblem:
    return Emblem(claim.rank, claim.count, claim.suits)


def emblem_width(emblem: Emblem, height: int) -> float:
    card = _card_width(emblem.suits, height)
    if emblem.cards is None:
        return card
    return width_of(_times(emblem), _numeral_style(height)) + height * _GAP + card


@repeatable
def draw_emblem(
    canvas: Canvas, emblem: Emblem, at: Point, height: int, colour: str = INK, outline: int = 0
) -> None:
    """``at`` is its middle. ``colour`` and ``outline`` are the numeral's."""
    half = emblem_width(emblem, height) / 2
    if emblem.cards is not None:
        style = _numeral_style(height).tinted(colour).outlined(outline)
        canvas.text(_times(emblem), (at[0] - half - outline, at[1]), style, "midleft")
    middle = at[0] + half - _card_width(emblem.suits, height) / 2, at[1]
    canvas.sprite(_card, emblem.rank, emblem.suits, height, at=middle)


@repeatable
def draw_emblem_and_words(
    canvas: Canvas,
    emblem: Emblem,
    words: str,
    at: Point,
    height: int,
    style: TextStyle,
    room: float,
) -> None:
    """Both in one line, centred on ``at``."""
    own, gap = emblem_width(emblem, height), 2 * height * _GAP
    room -= own + gap
    left = at[0] - (own + gap + min(width_of(words, style), room)) / 2
    draw_emblem(canvas, emblem, (left + own / 2, at[1]), height, style.colour, style.outline)
    canvas.text(words, (left + own + gap, at[1]), style, "midleft", room=room)


def _times(emblem: Emblem) -> str:
    return f"{emblem.cards} ×"


def _numeral_style(height: int) -> TextStyle:
    return COUNT.sized(round(height * _NUMERAL))


def _card_width(suits: tuple[Suit, ...], height: int) -> int:
    return round(height * (_WIDTH + _NAMED_SUIT * len(suits)))


def _card(canvas: Canvas, rank: Rank, suits: tuple[Suit, ...], height: int) -> Surface:
    """Named suits widen it, as on a tile. With none named, it shows all four, small."""
    face = stock(canvas, _card_width(suits, height), height, height / 7, 2 + height / 32)
    unit = height * canvas.scale

    def print_suit(suit: Suit, size: float, x: float, y: float) -> None:
        pip = canvas.art(suit_art, suit, round(height * size), suit_colour(canvas.theme, suit))
        lay(face, pip, x * unit, y * unit)

    has_pips = not suits and height >= _LEAST_FOR_PIPS
    index = index_art(canvas, rank, height * 0.68, height * 0.56, INK)
    lay(face, index, unit * _WIDTH / 2, unit * (0.39 if has_pips else 0.5))
    for place, suit in enumerate(suits):
        print_suit(suit, 0.42, _WIDTH - 0.08 + _NAMED_SUIT * (place + 0.5), 0.5)
    for place, suit in enumerate(_ANY_SUIT if has_pips else ()):
        print_suit(suit, 0.145, _WIDTH / 2 + 0.145 * (place - 1.5), 0.79)
    return tilted(face, _TILT / (1 + len(suits)))
