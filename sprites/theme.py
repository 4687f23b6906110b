"""The palette, the type styles, and the player's display options."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from game.words import ENGLISH

INK = "#170B2B"
WALL_TOP = "#170B36"
PANEL = "#2C1A5C"
PANEL_EDGE = "#6F4BC4"
PAPER = "#FFF4DC"
SECONDARY = "#C9B8F5"
FOCUS = "#FFD23F"
MEDALS = {1: FOCUS, 2: "#D5DCF0", 3: "#F0A060"}  # by place
NEON_PINK = "#FF3D9A"
NEON_BLUE = "#35E8FF"
FELT = "#12A08E"
FELT_SHADE = "#063C4C"
RAIL = "#6E2168"
CARD_FACE = "#FFFBF0"
CARD_BACK = "#D81E74"
RED = "#CC1240"
TRUE = "#5CF2A5"
FALSE = "#FF7A8A"

CHARACTER_COLOURS = {
    "vix": "#FF8A2B",
    "otto": "#B79BFF",
    "mudge": "#86DB45",
    "duchess": "#FF8FCB",
    "baron": "#FFD23F",
    "rocco": "#FF6464",
    "coop": "#25E2C0",
    "finn": "#4FB0FF",
}


@dataclass(frozen=True, slots=True)
class Theme:
    reduced_motion: bool = False
    four_colour: bool = False
    high_contrast: bool = False
    language: str = ENGLISH


class Typeface(StrEnum):
    DISPLAY = "Bungee-Regular.ttf"  # never for digits: its 7 reads as "?"
    BODY = "Fredoka-SemiBold.ttf"


# The smallest sizes whose letters stand 26 px tall at 1080p.
SMALLEST = {Typeface.DISPLAY: 36, Typeface.BODY: 28}


class TextStyle(NamedTuple):
    typeface: Typeface
    size: int
    colour: str = PAPER
    outline: int = 0

    def tinted(self, colour: str) -> TextStyle:
        return TextStyle(self.typeface, self.size, colour, self.outline)

    def sized(self, size: int) -> TextStyle:
        return TextStyle(self.typeface, size, self.colour, self.outline)

    def outlined(self, width: int = 5) -> TextStyle:
        return TextStyle(self.typeface, self.size, self.colour, width)


HEADING = TextStyle(Typeface.DISPLAY, 72, outline=7)
CLAIM = TextStyle(Typeface.DISPLAY, 82, INK)
BUTTON = TextStyle(Typeface.DISPLAY, 48)
NAME = TextStyle(Typeface.DISPLAY, 40)
COUNT = TextStyle(Typeface.BODY, 56)
HINT = TextStyle(Typeface.BODY, 40)
BODY = TextStyle(Typeface.BODY, 34)
SMALL = TextStyle(Typeface.BODY, 29, SECONDARY)
