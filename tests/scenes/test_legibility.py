"""No text on any screen is clipped, overlaps other text, is too small or is outside the margin.

That holds in every language, and in a made-up longer one, where no English may be left.
"""

from itertools import combinations

import pytest
from pygame import FRect

from game import words
from sprites import theme
from sprites.engine import lettering
from sprites.engine.canvas import SAFE, TextMark
from sprites.ui import notice
from tests.gallery import TOURS
from tests.sprites.inspection import font
from tests.support.rig import Rig
from tests.words import made_up
from tests.words.names import NAMES

pytestmark = pytest.mark.long

SLACK = 3  # logical units: a real pixel or two at the sizes tried
LEAST_HEIGHT = 26


def letter_height(style):
    """From ascender to descender at 1080p; the display typeface has capitals only."""
    letters = font(style.typeface, style.size).render("dgH", True, "white")
    return letters.get_bounding_rect().height


def letters_box(mark):
    """Outlines of neighbouring lines may touch."""
    shrink = -2 * mark.style.outline - SLACK
    return mark.ink.inflate(shrink, shrink)


def faults(marks):
    for mark in marks:
        is_notice = mark.style == notice.STYLE and notice.LANE.colliderect(mark.ink)
        bounds = notice.LANE if is_notice else SAFE
        if not bounds.inflate(2 * SLACK, 2 * SLACK).contains(letters_box(mark)):
            yield f"{mark.words!r} is outside the margin"
        if mark.room is not None and mark.ink.width > mark.room + SLACK:
            yield f"{mark.words!r} does not fit"
        if letter_height(mark.style) < LEAST_HEIGHT:
            yield f"{mark.words!r} is too small"
        if mark.style.typeface is theme.Typeface.DISPLAY and any(map(str.isdigit, mark.words)):
            yield f"{mark.words!r} has digits in the display typeface"
    for one, other in combinations(marks, 2):
        if letters_box(one).colliderect(letters_box(other)):
            yield f"{one.words!r} overlaps {other.words!r}"


# The tours share the shapes between them; text is laid out alike in all.
SIZES = ((1280, 720), (1366, 768), (1024, 768), (1680, 720))


def faults_now(rig, language):
    """Each language is drawn on the same moment, which also tries a change in mid-game."""
    lettering.speak(language)
    lines = rig.words()
    assert lines, "there is no text"
    yield from faults(rig.app.canvas.text_log)
    if language == made_up.CODE:
        yield from (f"{each!r} is English" for each in lines if made_up.english_in(each, NAMES))


@pytest.mark.parametrize("number", range(len(TOURS)), ids=[tour.__name__ for tour in TOURS])
def test_all_text_is_legible(number, tmp_path):
    found = []
    with made_up.installed(), Rig(tmp_path, size=SIZES[number % len(SIZES)]) as rig:
        for name in TOURS[number](rig):
            for language in (*words.languages()[1:], words.ENGLISH):
                found += [f"{name}: {fault}" for fault in faults_now(rig, language)]
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.mark.parametrize(
    ("mark", "fault"),
    [
        (TextMark("Edge", theme.BODY, FRect(40, 500, 100, 30), None), "outside the margin"),
        (TextMark("Long", theme.BODY, FRect(400, 500, 300, 30), 200), "does not fit"),
        (TextMark("Tiny", theme.BODY.sized(24), FRect(400, 500, 60, 20), None), "too small"),
        (TextMark("7", theme.NAME, FRect(400, 500, 60, 30), None), "digits"),
        (TextMark("Over", theme.BODY, FRect(950, 210, 60, 30), None), "overlaps"),
    ],
)
def test_each_kind_of_fault_is_noticed(mark, fault):
    sound = TextMark("Fine", theme.BODY, FRect(900, 200, 100, 30), None)
    assert not list(faults([sound]))
    assert fault in " ".join(faults([sound, mark]))


def luminance(colour):
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    linear = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels)
    return sum(share * c for share, c in zip((0.2126, 0.7152, 0.0722), linear, strict=True))


def test_the_palette_has_enough_contrast():
    bright = [theme.PAPER, theme.SECONDARY, theme.FOCUS, theme.TRUE, theme.FALSE, theme.NEON_BLUE]
    bright += theme.CHARACTER_COLOURS.values()
    pairs = [(light, dark) for light in bright for dark in (theme.INK, theme.PANEL)]
    for light, dark in [*pairs, (theme.CARD_FACE, theme.RED)]:
        assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= 4.5, (light, dark)
