"""The paws, fins and wings that rest on the table's rail."""

from __future__ import annotations

import pygame
from pygame import Surface

from sprites.cast.rig import SIDE
from sprites.engine.brush import mix, moved, oval, paint, path
from sprites.engine.canvas import Canvas, Point, repeatable
from sprites.theme import INK

# Each is a left hand about the origin: its outline, then the lines drawn on it.
_PAW = ("M-38 14Q-40 -26 0 -26Q40 -26 38 14Q38 27 22 27H-22Q-38 27 -38 14Z", "M-13 6V26M13 6V26")
_FIN = ("M-38 -4Q-36 -30 -4 -30Q28 -28 28 -2Q26 22 40 46Q-34 42 -38 -4Z", "M-4 8Q0 22 12 30")
_WING = (
    "M-38 0Q-36 -28 0 -28Q36 -28 38 0Q42 30 26 34Q16 32 13 20Q12 42 0 42Q-12 42 -13 20"
    "Q-16 32 -26 34Q-42 30 -38 0Z",
    "M-13 20V4M13 20V4",
)
_WEB = (
    "M-28 -6Q-26 -26 0 -26Q26 -26 28 -6L35 10A11 11 0 1 1 20 20L10 14L9 22A11 11 0 1 1 -9 22"
    "L-10 14L-20 20A11 11 0 1 1 -35 10Z",
    "",
)
_FLIPPER = (
    "M-34 -4Q-32 -28 0 -28Q32 -28 34 -4L42 28Q28 40 14 32Q0 44 -14 32Q-28 40 -42 28Z",
    "M-14 31L-11 10M14 31L11 10",
)
_HANDS = {
    "vix": (_PAW, "#FF8A2B"),
    "otto": (_WING, "#A887FF"),
    "mudge": (_WEB, "#86DB45"),
    "duchess": (_PAW, "#FF8FCB"),
    "baron": (_FLIPPER, "#C98E66"),
    "rocco": (_PAW, "#6A5F8C"),
    "coop": (_WING, "#A9BCE8"),
    "finn": (_FIN, "#4FB0FF"),
}


@repeatable
def draw_paws(canvas: Canvas, character: str, at: Point, size: int) -> None:
    """Draw a hand on either side of ``at``."""
    for side in (-1, 1):
        reach = side * size * 0.33
        canvas.sprite(_hand, character, size, side, at=(at[0] + reach, at[1]))


def _hand(canvas: Canvas, character: str, size: int, side: int) -> Surface:
    (outline, creases), colour = _HANDS[character]
    body = (
        moved(path(outline, paint(INK, 8, opacity=0.3)), 0, 7)
        + path(outline, paint(mix(colour, "#5B2A9D", 0.22)))
        + moved(path(outline, paint(colour)), -2, -4, 0.86)
        + oval(-10, -14, 11, 4.5, paint("#FFFFFF", opacity=0.4))
        + path(creases, paint(line=6))
        + path(outline, paint(line=8))
    )
    unit = size / SIDE
    image = canvas.svg(110 * unit, 136 * unit, moved(body, 55 * unit, 68 * unit, unit, -6))
    return pygame.transform.flip(image, side > 0, False)
