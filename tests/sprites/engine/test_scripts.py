"""No name is drawn as empty boxes, whatever fonts the computer has."""

import string

import pygame
import pytest

from sprites.engine import lettering, scripts
from sprites.engine.lettering import fitted, render_line, width_of
from sprites.engine.scripts import FONTS, can_draw, has_letter, runs
from sprites.engine.stand_ins import PICTURES
from sprites.theme import BODY, NAME, Typeface
from tests.sprites.inspection import blank_canvas, font

SHIPPED = ["Zoë", "Łukasz", "Nguyễn", "Наташа", "Νίκος", "محمد", "שרה", "Արամ", "ნინო"]
OTHERS = ["美咲", "さくら", "민준", "अभिषेक", "สมชาย", "ሰላም", "🦊", "\U00010900"]


def forget():
    for cached in (runs, scripts._face_for, lettering._width_of, lettering._fitted):
        cached.cache_clear()


@pytest.fixture(autouse=True)
def fonts():
    blank_canvas((8, 8))


@pytest.fixture
def no_system_fonts(monkeypatch):
    forget()
    monkeypatch.setattr(scripts, "_system_font", lambda family: None)
    yield
    forget()


def drawn(words, typeface=Typeface.BODY):
    return "".join(run for run, _ in runs(words, typeface))


def assert_no_boxes(name):
    for typeface in Typeface:
        for run, face in runs(name, typeface):
            assert all(has_letter(face.path, letter) for letter in run), (run, face)
        assert render_line(name, BODY._replace(typeface=typeface), 1).get_bounding_rect().w > 8


def test_a_missing_letter_is_told_from_one_that_is_there():
    own = FONTS / Typeface.BODY.value
    assert has_letter(own, "é") and not has_letter(own, "美")
    assert font(Typeface.BODY, 24).render("美", True, "white").get_bounding_rect().w


@pytest.mark.parametrize("name", [*SHIPPED, string.punctuation + string.ascii_letters])
def test_the_shipped_fonts_draw_these_as_they_are(no_system_fonts, name):
    assert drawn(name) == name and can_draw(name)
    assert_no_boxes(name)


@pytest.mark.parametrize("name", OTHERS)
def test_other_scripts_have_no_boxes_with_this_computers_fonts(name):
    assert_no_boxes(name)


@pytest.mark.parametrize(
    ("name", "stand_in"),
    [
        ("さくら", "sakura"),
        ("민준", "minjun"),
        ("🐺", ":wolf:"),
        ("Jo 🦊", "Jo :fox:"),
        ("🇳🇿", "NZ"),
    ],
)
def test_with_no_font_a_name_is_spelt_out(no_system_fonts, name, stand_in):
    assert drawn(name) == stand_in and not can_draw(name)
    assert_no_boxes(name)


def test_names_that_no_font_can_draw_have_different_nameplates(no_system_fonts):
    names = [
        *OTHERS,
        "美",
        "咲",
        "咲美",
        "花子",
        "太郎",
        "อารี",
        "👍🏻",
        "👍🏿",
        "🔥" * 11,
        "🔥" * 12,
    ]
    names += [chr(code) for code in range(0x1F300, 0x1FA00) if chr(code).isprintable()]
    names = set(names)
    assert len({drawn(name) for name in names}) == len(names)
    plates = {render_line(*fitted(name, NAME, 184), 1).get_buffer().raw for name in "🐺🦊🐻美咲"}
    assert len(plates) == 5


def test_a_name_that_cannot_be_spelt_keeps_its_first_sound_and_stays_short(no_system_fonts):
    assert drawn("ሰላም").rstrip(PICTURES) == "Sa"
    assert drawn("🦊" * 12).rstrip(PICTURES) == ":fox:"
    assert all(has_letter(FONTS / "DejaVuSans-Bold.ttf", picture) for picture in PICTURES)


def shapes(words):
    """The sizes of the separate blots of ink, from left to right."""
    blots = pygame.mask.from_surface(render_line(words, BODY, 3)).connected_components()
    return [blot.count() for blot in sorted(blots, key=lambda blot: blot.centroid())]


def test_arabic_joins_up_and_hebrew_runs_leftwards():
    assert len(shapes("محمد")) == 1
    assert shapes("שר") == pytest.approx(shapes("ר") + shapes("ש"), rel=0.05)


def test_a_digit_in_a_heading_is_not_set_in_the_display_typeface():
    faces = [(run, face.path.name) for run, face in runs("SAM 7", Typeface.DISPLAY)]
    assert faces == [("SAM ", Typeface.DISPLAY.value), ("7", Typeface.BODY.value)]


def test_a_label_gets_narrower_before_it_loses_letters():
    assert fitted("Sam", NAME, 184) == ("SAM", NAME)
    assert fitted("Christopher", NAME, 184)[0] == "Christopher"
    words, style = fitted("W" * 12, NAME, 184)
    assert words.endswith("…") and width_of(words, style) <= 184
