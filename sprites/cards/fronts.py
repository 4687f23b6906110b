"""What is printed on a card: indices, pips, court portraits and the back."""

from __future__ import annotations

import pygame
from pygame import FRect, Surface

from game.rules.cards import Card, Rank, Suit
from sprites.cards.suits import suit_art, suit_colour
from sprites.cast.faces import portrait
from sprites.cast.rig import Mood
from sprites.engine.brush import lay, moved, oval, paint, path, slab
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import render_line
from sprites.theme import CARD_BACK, CARD_FACE, FOCUS, INK, PAPER, TextStyle, Typeface

ASPECT = 1.4
_TWO_WAY_WIDTH = 230  # narrower cards keep one jumbo index, so that they read in a fan
_COURT = {
    Rank.JACK: ("rocco", "#BFE3FF"),
    Rank.QUEEN: ("duchess", "#FFE28A"),
    Rank.KING: ("baron", "#C9F2D8"),
}
# Rows of pips from -1 (top) to 1: first in the side columns, then in the middle one.
_PIP_ROWS: dict[int, tuple[tuple[float, ...], tuple[float, ...]]] = {
    2: ((), (-0.8, 0.8)),
    3: ((), (-1, 0, 1)),
    4: ((-0.9, 0.9), ()),
    5: ((-0.9, 0.9), (0,)),
    6: ((-1, 0, 1), ()),
    7: ((-1, 0, 1), (-0.5,)),
    8: ((-1, 0, 1), (-0.5, 0.5)),
    9: ((-1, -0.36, 0.36, 1), (0,)),
    10: ((-1, -0.33, 0.33, 1), (-0.67, 0.67)),
}


def smiley() -> str:
    """The game's deadpan face, of radius 50 about the origin."""
    eye = (
        oval(0, 0, 14, 14, paint("#FFFFFF"))
        + oval(0, 3, 6.5, 7, paint(INK))
        + path("M-14 0A14 14 0 0 1 14 0Z", paint("#FF9F2B", 4.5))
        + oval(0, 0, 14, 14, paint(line=4))
    )
    return (
        oval(0, 0, 50, 50, paint("#F5A623"))
        + oval(-3, -4, 45, 45, paint(FOCUS))
        + oval(0, 0, 50, 50, paint(line=6))
        + moved(eye, -19, -10)
        + moved(eye, 19, -10)
        + path("M-19 23H19", paint(line=6.5))
    )


def back_svg(plain: bool = False) -> str:
    """The back in a 100×140 box. A ``plain`` one will be mostly hidden."""
    body = slab(1.6, 1.6, 96.8, 136.8, 9, paint(PAPER, 3.2))
    body += slab(8.5, 8.5, 83, 123, 4, paint(CARD_BACK))
    body += path("M50 14L87 70L50 126L13 70Z", paint("#A3125E"))
    if plain:
        return body
    body += path("M50 22L81.5 70L50 118L18.5 70Z", paint(line=1.4, edge="#FF6FB1"))
    for x in (21, 79):
        for y in (24, 116):
            body += path(f"M{x} {y - 8}l5.5 8l-5.5 8l-5.5 -8Z", paint("#FF8FC4"))
    return body + moved(smiley(), 50, 70, 0.5)


def stock(canvas: Canvas, width: int, height: int, radius: float, line: float) -> Surface:
    """A blank card."""
    outline = slab(line / 2, line / 2, width - line, height - line, radius, paint(CARD_FACE, line))
    return canvas.svg(width, height, outline)


def index_art(canvas: Canvas, rank: Rank, size: float, room: float, colour: str) -> Surface:
    """The rank at full height. A 10 is narrowed to fit ``room``."""
    image = render_line(rank.label, TextStyle(Typeface.BODY, round(size), colour), canvas.scale)
    if image.width > canvas.px(room):
        return pygame.transform.smoothscale(image, (canvas.px(room), image.height))
    return image


class Front:
    """A blank card, and where its picture and corners go."""

    def __init__(self, canvas: Canvas, width: int) -> None:
        height = round(width * ASPECT)
        self.face = canvas.art(stock, width, height, width / 11, 2 + width / 110).copy()
        self.two_way = width >= _TWO_WAY_WIDTH
        self.middle = (0.5 if self.two_way else 0.635) * self.face.width, self.face.height / 2
        self.column = width * (0.235 if self.two_way else 0.31)

    def with_corner(self, corner: Surface) -> Surface:
        face, inset = self.face, round(self.face.width * 0.025)
        face.blit(corner, (inset, inset))
        if self.two_way:
            place = corner.get_rect(bottomright=(face.width - inset, face.height - inset))
            face.blit(pygame.transform.flip(corner, True, True), place)
        return face


def panel_size(width: int) -> tuple[float, float]:
    """Of the picture on a card of this width."""
    return (width * 0.5, width * 1.14) if width >= _TWO_WAY_WIDTH else (width * 0.59, width * 1.2)


def card_face(canvas: Canvas, card: Card, width: int) -> Surface:
    front, colour = Front(canvas, width), suit_colour(canvas.theme, card.suit)
    face, middle = front.face, front.middle
    if card.rank in _COURT:
        lay(face, canvas.art(_court, card.rank, width), *middle)
        if not front.two_way:
            pip = canvas.art(suit_art, card.suit, round(width * 0.24), colour)
            lay(face, pip, middle[0], face.width * 0.31)
    else:
        _print_pips(canvas, face, card, width, middle)
    return front.with_corner(_corner(canvas, card, front.column, colour))


def _corner(canvas: Canvas, card: Card, column: float, colour: str) -> Surface:
    corner = Surface((canvas.px(column), canvas.px(column * 2.1)), pygame.SRCALPHA)
    rank = index_art(canvas, card.rank, column * 1.16, column * 0.92, colour)
    suit = canvas.art(suit_art, card.suit, round(column * 0.74), colour)
    lay(corner, rank, corner.width / 2, corner.width * 0.6)
    lay(corner, suit, corner.width / 2, corner.width * 1.54)
    return corner


def _print_pips(
    canvas: Canvas, face: Surface, card: Card, width: int, middle: tuple[float, float]
) -> None:
    colour = suit_colour(canvas.theme, card.suit)
    if card.rank is Rank.ACE:
        lay(
            face,
            canvas.art(
                _ace, card.suit, round(width * (0.72 if width >= _TWO_WAY_WIDTH else 0.62)), colour
            ),
            *middle,
        )
        return
    sides, centre = _PIP_ROWS[card.rank]
    size = 0.3 if card.rank <= 3 else 0.225 if card.rank <= 6 else 0.2 if card.rank <= 8 else 0.18
    upright = canvas.art(suit_art, card.suit, round(width * size), colour)
    inverted = pygame.transform.flip(upright, False, True)
    spots = [(column, row) for row in sides for column in (-1, 1)] + [(0, row) for row in centre]
    for column, row in spots:
        x, y = middle[0] + column * 0.145 * face.width, middle[1] + row * 0.43 * face.width
        lay(face, inverted if row > 0 else upright, x, y)


def _ace(canvas: Canvas, suit: Suit, size: int, colour: str) -> Surface:
    ray = path("M0 -48L3.5 -39H-3.5Z", paint("#F0B030"))
    wreath = "".join(moved(ray, turn=turn) for turn in range(0, 360, 20))
    wreath += oval(0, 0, 37, 37, paint("#FFEDB8"))
    image = canvas.svg(size, size, moved(wreath, size / 2, size / 2, size / 100))
    pip = suit_art(canvas, suit, round(size * 0.68), colour)
    lay(image, pip, image.width / 2, image.height / 2)
    return image


def _court(canvas: Canvas, rank: Rank, width: int) -> Surface:
    character, tint = _COURT[rank]
    two_way = width >= _TWO_WAY_WIDTH
    wide, high = panel_size(width)
    line = 1.4 + width / 150
    frame = line / 2, line / 2, wide - line, high - line, width / 22
    panel = canvas.svg(wide, high, slab(*frame, paint(tint)))
    if two_way:
        bust = portrait(canvas, character, Mood.DEADPAN, round(wide), FRect(28, 0, 344, 380))
        seam = panel.height // 2
        panel.blit(bust, (0, seam - bust.height))
        panel.blit(pygame.transform.flip(bust, True, True), (0, seam))
    else:
        bust = portrait(canvas, character, Mood.DEADPAN, round(wide), FRect(44, 0, 312, 388))
        panel.blit(bust, (0, panel.height - bust.height - canvas.px(line)))
    seam_line = path(f"M{line} {high / 2}H{wide - line}", paint(line=line)) if two_way else ""
    panel.blit(canvas.svg(wide, high, slab(*frame, paint(line=line)) + seam_line), (0, 0))
    return panel
