"""Playing cards on the table: whole cards, small tiles, and the face-down pile."""

from __future__ import annotations

import bisect
import random
from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect, Surface

from game.rules.cards import JOKER, Card
from sprites.cards.backs import back_design
from sprites.cards.fronts import ASPECT, card_face, index_art, stock
from sprites.cards.joker import joker_face, joker_mark
from sprites.cards.suits import suit_art, suit_colour
from sprites.engine.brush import halo, lay, mix, moved, oval, paint, pool, slab, tilted
from sprites.engine.canvas import Canvas, Point, repeatable
from sprites.theme import CARD_FACE, INK

_DIMMED = (172, 164, 194)
_FLYING_WIDTH = 130  # backs up to this width spin, so they come in few sizes and angles
_PILE_HEIGHTS = (1, 2, 3, 4, 6, 9, 13, 19, 28, 40)


@repeatable
def draw_card(
    canvas: Canvas,
    card: Card | None,
    at: Point,
    width: int,
    *,
    angle: float = 0,
    rim: str | None = None,
    flip: float = 1.0,
) -> FRect:
    """Draw a card, or the back for None, turned anticlockwise. Returns its upright outline."""
    box = FRect(0, 0, width * flip, width * ASPECT)
    box.center = at[0], at[1]
    angle, step = (angle + 180) % 360 - 180, 1
    if _flies(card, width):
        width, step = max(10, round(width / 10) * 10), 3
    if abs(angle) > 30:
        step = 10
    degrees = round(angle / step) * step
    image = _picture(canvas, card, width, rim, degrees)
    if flip < 0.99:
        image = pygame.transform.smoothscale(image, (max(1, image.width * flip), image.height))
    canvas.place(image, at)
    return box


def warm_card(
    canvas: Canvas, card: Card | None, width: int, rim: str | None = None, angle: int = 0
) -> Iterator[None]:
    """Paint a large card in steps, yielding after each."""
    keep = canvas.art_aside(_mount, width, round(width * ASPECT), width / 11, rim, passing=True)
    yield
    keep()
    design = card or canvas.outfit.back
    _face(canvas, design, width)
    yield
    if angle and not _flies(card, width):
        looks = design, width, rim

        def mount() -> Callable[[], Surface]:
            return partial(tilted, _card(canvas, *looks), angle)

        keep = canvas.art_aside(_turned_card, *looks, angle, passing=True, begin=mount)
        yield
        keep()
    _picture(canvas, card, width, rim, angle)
    yield


def _flies(card: Card | None, width: int) -> bool:
    return card is None and width <= _FLYING_WIDTH


def _picture(
    canvas: Canvas, card: Card | None, width: int, rim: str | None, degrees: int
) -> Surface:
    keep = canvas.art if _flies(card, width) else canvas.passing_art
    return keep(_turned_card, card or canvas.outfit.back, width, rim, degrees)


@repeatable
def draw_tile(
    canvas: Canvas,
    card: Card,
    at: Point,
    size: tuple[int, int],
    *,
    rim: str | None = None,
    dim: bool = False,
) -> FRect:
    """Draw a card that shows only its rank and suit. Returns its outline."""
    canvas.sprite(_tile, card, size, rim, dim, at=at)
    return FRect(at[0] - size[0] / 2, at[1] - size[1] / 2, *size)


@repeatable
def draw_pile(canvas: Canvas, count: int, at: Point) -> None:
    """Draw the heap of ``count`` face-down cards; for none, the mark where it will lie."""
    canvas.sprite(_pile, _pile_height(count), canvas.outfit.back, at=at)


def warm_pile(canvas: Canvas, count: int) -> Iterator[None]:
    keep = canvas.art_aside(_pile, _pile_height(count), canvas.outfit.back)
    yield
    keep()


def _pile_height(count: int) -> int:
    return _PILE_HEIGHTS[bisect.bisect(_PILE_HEIGHTS, count) - 1] if count > 0 else 0


def _mount(canvas: Canvas, width: int, height: int, radius: float, rim: str | None) -> Surface:
    """What lies under a card: its soft shadow, or its glowing rim."""
    if rim is None:
        shape = Surface((canvas.px(width), canvas.px(height)), pygame.SRCALPHA)
        pygame.draw.rect(shape, INK, shape.get_rect(), border_radius=canvas.px(radius))
        shadow = halo(shape, canvas.px(4 + width / 15), INK, 230)
        drop = canvas.px(width / 55)
        mount = Surface((shadow.width, shadow.height + 2 * drop), pygame.SRCALPHA)
        mount.blit(shadow, (0, 2 * drop))
        return mount
    band, line = 4 + width / 36, 2 + width / 110
    wide, high = width + 2 * band, height + 2 * band
    outline = slab(line / 2, line / 2, wide - line, high - line, radius + band, paint(rim, line))
    frame = canvas.svg(wide, high, outline)
    mount = halo(frame, canvas.px(8 + width / 14), rim)
    mount.blit(mount.copy(), (0, 0))
    lay(mount, frame, mount.width / 2, mount.height / 2)
    return mount


def _mounted(face: Surface, mount: Surface) -> Surface:
    image = mount.copy()
    lay(image, face, image.width / 2, image.height / 2)
    return image


def _face(canvas: Canvas, card: Card | str, width: int) -> Surface:
    """Of a card, or of the back of that name."""
    if card == JOKER:
        return canvas.passing_art(joker_face, width)
    if isinstance(card, Card):
        return canvas.passing_art(card_face, card, width)
    return canvas.art(_back, card, width)


def _card(canvas: Canvas, card: Card | str, width: int, rim: str | None) -> Surface:
    face = _face(canvas, card, width)
    return _mounted(face, canvas.passing_art(_mount, width, round(width * ASPECT), width / 11, rim))


def _back(canvas: Canvas, back: str, width: int) -> Surface:
    return canvas.svg(width, width * ASPECT, moved(back_design(back), scale=width / 100))


def _turned_card(
    canvas: Canvas, card: Card | str, width: int, rim: str | None, degrees: int
) -> Surface:
    upright = _card(canvas, card, width, rim)
    return tilted(upright, degrees) if degrees else upright


def _tile(canvas: Canvas, card: Card, size: tuple[int, int], rim: str | None, dim: bool) -> Surface:
    width, height = size
    radius = min(size) / 6
    face = canvas.art(stock, width, height, radius, 3).copy()
    if card == JOKER:
        face.blit(joker_mark(canvas, width, height))
    else:
        _print_index(canvas, face, card, size)
    if dim:
        face.fill(_DIMMED, special_flags=pygame.BLEND_RGB_MULT)
    return _mounted(face, canvas.art(_mount, width, height, radius, rim))


def _print_index(canvas: Canvas, face: Surface, card: Card, size: tuple[int, int]) -> None:
    width, height = size
    colour = suit_colour(canvas.theme, card.suit)
    if width > height:
        rank = index_art(canvas, card.rank, max(38, height * 0.66), width * 0.46, colour)
        suit = suit_art(canvas, card.suit, round(min(width * 0.36, height * 0.54)), colour)
        spots = (0.3, 0.5), (0.73, 0.5)
    else:
        rank = index_art(canvas, card.rank, max(38, height * 0.52), width - 12, colour)
        suit = suit_art(canvas, card.suit, round(min(width * 0.66, height * 0.38)), colour)
        spots = (0.5, 0.285), (0.5, 0.72)
    for part, (x, y) in zip((rank, suit), spots, strict=True):
        lay(face, part, face.width * x, face.height * y)


def _pile(canvas: Canvas, height: int, back: str) -> Surface:
    if height == 0:
        mark = paint(INK, 4, mix(CARD_FACE, INK, 0.1), 0.16)
        return canvas.svg(200, 100, oval(100, 50, 94, 44, mark))
    chance = random.Random(7)
    shown = min(height, 14)
    spread, rise = min(46, 8 + 5 * height), min(26, height * 0.8)
    body = pool(140, 112, 96 + spread, 62, INK, 0.75)
    for layer in range(shown):
        depth = (shown - 1 - layer) / max(1, shown - 1)
        x = 140 + (-1) ** layer * chance.uniform(0.4, 1) * spread * depth**0.6
        y = 98 + chance.uniform(-4, 6) - rise * (0.7 - depth)
        turn = chance.uniform(-80, 80) if depth else -24
        card = moved(
            moved(back_design(back, plain=layer < shown - 2), -50, -70), scale=0.98, turn=turn
        )
        body += f'<g transform="translate({x} {y}) scale(1 0.62)">{card}</g>'
    return canvas.svg(280, 196, body)
