import pytest
from pygame import Color

from sprites.engine.lettering import fitted, render_line, width_of, wrap
from sprites.theme import BODY, INK, SMALLEST, TextStyle, Typeface
from tests.sprites.inspection import blank_canvas


@pytest.fixture(autouse=True)
def fonts():
    blank_canvas((8, 8))


@pytest.mark.parametrize("typeface", Typeface)
def test_the_smallest_type_stands_26_pixels_tall(typeface):
    assert (
        render_line("Hdgy", TextStyle(typeface, SMALLEST[typeface]), 1).get_bounding_rect().h >= 26
    )


@pytest.mark.parametrize("typeface", Typeface)
def test_capitals_are_centred_in_their_line(typeface):
    line = render_line("HE", TextStyle(typeface, 80), 1)
    assert line.get_bounding_rect().centery == pytest.approx(line.height / 2, abs=2)


def test_an_outline_is_ink_and_counts_towards_the_width():
    line = render_line("H", BODY.outlined(5), 1)
    assert line.width == width_of("H", BODY.outlined(5)) == width_of("H", BODY) + 10
    assert line.get_at((line.get_bounding_rect().left + 2, line.height // 2)) == Color(INK)


def test_wrapping_keeps_every_word_and_line_break():
    lines = wrap("the quick brown fox jumps over\nme", BODY, 220)
    assert " ".join(lines) == "the quick brown fox jumps over me"
    assert lines[-1] == "me"
    assert max(width_of(line, BODY) for line in lines) <= 220


def test_a_name_too_wide_for_its_label_is_cut_between_letters():
    letter = "q\u0323\u0307"
    cuts = {fitted(letter * 12, BODY, room)[0] for room in range(40, 160, 2)}
    assert len(cuts) > 3 and {cut.replace(letter, "") for cut in cuts} <= {"", "…"}
