"""Finds a font for each letter of a line, so that no name is drawn as empty boxes."""

from __future__ import annotations

import functools
import unicodedata
import warnings
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

import pygame

from sprites.engine.stand_ins import stand_in
from sprites.theme import Typeface

FONTS = Path(__file__).parents[1] / "fonts"
_WIDE_RANGING = FONTS / "DejaVuSans-Bold.ttf"
_NOT_A_CHARACTER = "\uffff"
# What Windows, macOS and Linux ship for the scripts that would take megabytes to bring along.
_SYSTEM_FONTS = (
    *("microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "ebrima"),
    *("myanmartext", "segoeuisymbol", "pingfang", "hiraginosansgb", "applesdgothicneo"),
    *("thonburi", "arialunicodems", "notosanscjksc", "droidsansfallback", "wenquanyimicrohei"),
)
# Scripts whose letters join, reorder or run leftwards, by the first word of their Unicode names.
_SHAPED = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr"},
    **{"ORIYA": "Orya", "TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "THAI": "Thai"},
    **{"MALAYALAM": "Mlym", "SINHALA": "Sinh", "LAO": "Laoo", "KHMER": "Khmr"},
    **{"MYANMAR": "Mymr", "TIBETAN": "Tibt"},
}
_LEFTWARD = ("Arab", "Hebr", "Syrc", "Thaa", "Nkoo")


class Face(NamedTuple):
    """A font file, and the script to shape with it if that needs saying."""

    path: Path
    script: str = ""


@functools.lru_cache(maxsize=64)
def open_face(face: Face, pixels: int) -> pygame.Font:
    font = pygame.Font(face.path, max(pixels, 1))
    if face.path.parent != FONTS and "bold" not in font.style_name.lower():
        font.bold = True  # a thin stroke is lost from the sofa
    if face.script:
        font.set_script(face.script)
    if face.script in _LEFTWARD:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@functools.lru_cache(maxsize=512)
def runs(words: str, typeface: Typeface) -> tuple[tuple[str, Face], ...]:
    """The line from left to right, in stretches that one font can draw."""
    words = _drawable(words, typeface)
    letters = [(each, _face_for(each, typeface) or Face(_WIDE_RANGING)) for each in words]
    for at in range(1, len(letters)):
        text, before = letters[at][0], letters[at - 1][1]
        between = text == " " and at + 1 < len(letters) and letters[at + 1][1] == before
        if between or (_is_accent(words[at]) and has_letter(before.path, words[at])):
            letters[at] = words[at], before
    stretches = groupby(letters, key=lambda letter: letter[1])
    return tuple(("".join(text for text, _ in stretch), face) for face, stretch in stretches)


def can_draw(words: str) -> bool:
    """Whether every letter is drawn as itself on this computer."""
    return all(_face_for(character, Typeface.BODY) for character in words)


@functools.lru_cache(maxsize=4096)
def has_letter(path: Path, character: str) -> bool:
    """``Font.metrics`` answers for a missing letter too, so compare with the box drawn for one."""
    try:
        font = open_face(Face(path), 24)
        return _pixels(font, character) != _pixels(font, _NOT_A_CHARACTER)
    except (pygame.error, OSError, ValueError):
        return False


def _pixels(font: pygame.Font, character: str) -> bytes:
    return pygame.image.tobytes(font.render(f" {character} ", True, "white"), "RGBA")


def _is_accent(character: str) -> bool:
    return unicodedata.category(character).startswith("M")


def _drawable(words: str, typeface: Typeface) -> str:
    stretches = groupby(words, key=lambda character: _face_for(character, typeface) is None)
    return "".join(stand_in("".join(run)) if lacks else "".join(run) for lacks, run in stretches)


@functools.lru_cache(maxsize=4096)
def _face_for(character: str, typeface: Typeface) -> Face | None:
    if character.isascii():
        return Face(FONTS / (Typeface.BODY if character.isdigit() else typeface).value)
    script = unicodedata.name(character, "").partition(" ")[0]
    for path in _candidates(typeface, script):
        if has_letter(path, character):
            return Face(path, _SHAPED.get(script, ""))
    return None


def _candidates(typeface: Typeface, script: str) -> Iterator[Path]:
    """The system is asked last, because listing its fonts takes a moment."""
    yield from (FONTS / typeface.value, FONTS / Typeface.BODY.value, _WIDE_RANGING)
    own = script.lower()
    for family in (f"notosans{own}", f"{own}sangammn", f"kohinoor{own}", *_SYSTEM_FONTS):
        if path := _system_font(family):
            yield path


@functools.cache
def _system_font(family: str) -> Path | None:
    with warnings.catch_warnings(action="ignore"):  # of a system with no font list
        found = pygame.font.match_font(family, bold=True)
    return Path(found) if found else None
