import pytest
from pygame import Color, FRect

from game.rules.cards import Rank, Suit
from sprites.cards.emblem import Emblem
from sprites.engine.canvas import SAFE
from sprites.theme import CLAIM, FOCUS, HINT
from sprites.ui import widgets
from sprites.ui.bubble import bubble_size, draw_bubble
from sprites.ui.glyphs import Glyph
from tests.sprites.inspection import (
    blank_canvas,
    cleared,
    colour_at,
    count_of,
    legible_words,
    painted,
)

ROW = FRect(200, 200, 760, 66)
BUTTONS = [Glyph("xbox", "west"), Glyph("key", "Enter")]


@pytest.mark.parametrize("focused", [False, True])
@pytest.mark.parametrize("icon", [None, Suit.CLUBS])
def test_only_a_focused_button_is_yellow(focused, icon):
    canvas = blank_canvas()
    widgets.draw_button(canvas, ROW, "7 PLAYERS", focused=focused, icon=icon)
    assert legible_words(canvas, ROW) == ["7 PLAYERS"]
    assert (colour_at(canvas, (ROW.right - 40, ROW.centery)) == Color(FOCUS)) == focused


@pytest.mark.parametrize("label", ["Pace", "Who leads after a doubt"])
@pytest.mark.parametrize("value", ["On", "High stakes only"])
def test_a_choice_keeps_its_label_and_value_apart(label, value):
    canvas = blank_canvas()
    widgets.draw_choice(canvas, ROW, label, value, focused=True)
    assert legible_words(canvas, ROW) == [label, value]


def test_a_slider_fills_with_its_share():
    canvas, filled = blank_canvas(), []
    for share, words in ((-1, "0%"), (0.5, "50%"), (1, "100%")):
        widgets.draw_slider(cleared(canvas), ROW, "Music", share, focused=False)
        assert legible_words(canvas, ROW) == ["Music", words]
        filled.append(count_of(canvas, FOCUS))
    assert filled[0] < filled[1] < filled[2]


def test_tags_and_action_bars_fit_their_words():
    canvas = blank_canvas()
    tag = widgets.draw_tag(canvas, "+14 cards", (500, 500), icon="tick")
    assert legible_words(canvas, tag) == ["+14 cards"]
    bar = widgets.draw_action_bar(cleared(canvas), BUTTONS, "Play two sevens", (960, 960))
    assert legible_words(canvas, bar) == ["X", "Enter", "Play two sevens"]


def test_a_hint_box_wraps_its_glyphs_and_leaves_none_off():
    canvas, box = blank_canvas(), FRect(100, 800, 250, 150)
    widgets.draw_hint_box(canvas, "HECKLE", [*BUTTONS, Glyph("key", "Backspace")], box)
    grown = box.union(box.move(0, -50))
    assert sorted(legible_words(canvas, grown)) == ["Backspace", "Enter", "HECKLE", "X"]


@pytest.mark.parametrize("covers", [False, True])
def test_a_panel_hides_text_only_when_asked(covers):
    canvas = blank_canvas()
    canvas.text("Under", ROW.center, HINT)
    widgets.draw_panel(canvas, ROW, covers=covers)
    assert legible_words(canvas) == ([] if covers else ["Under"])


def test_a_bubble_stays_on_the_safe_part_of_the_screen():
    canvas, emblem = blank_canvas(), Emblem(Rank.SEVEN, 2, (Suit.HEARTS,))
    box = draw_bubble(canvas, "TWO SEVENS", (1900, 0), (1500, 400), emblem=emblem)
    assert SAFE.inflate(0.1, 0.1).contains(box)
    assert box.size == pytest.approx(bubble_size("TWO SEVENS", CLAIM, emblem))
    assert legible_words(canvas, box) == ["2 ×", "TWO SEVENS"]


@pytest.mark.parametrize(
    ("tip", "side"),
    [((0, 540), "left"), ((1900, 540), "right"), ((900, 0), "top"), ((900, 1000), "bottom")],
)
def test_a_bubble_has_a_short_tail_towards_the_speaker(tip, side):
    canvas = blank_canvas()
    box = draw_bubble(canvas, "LIAR!", (960, 540), tip)
    assert 40 < abs(getattr(painted(canvas), side) - getattr(box, side)) <= 90


@pytest.mark.parametrize("still", [False, True])
def test_a_bubble_grows_in_unless_motion_is_reduced(still):
    canvas = blank_canvas(reduced_motion=still)
    box = draw_bubble(canvas, "TWO SEVENS", (960, 540), (960, 900), pop=0.05)
    assert (painted(canvas).w > box.w * 0.9) == still
    assert legible_words(canvas) == (["TWO SEVENS"] if still else [])


def test_long_words_stay_in_their_widgets():
    canvas, words = blank_canvas(), "WIEDERHOLUNGEN"
    small, row = FRect(200, 200, 253, 60), FRect(200, 200, 380, 50)
    widgets.draw_button(canvas, small, words, focused=False)
    assert legible_words(canvas, small) == [words]
    widgets.draw_choice(cleared(canvas), row, "Kartenhand", "Verdecken", focused=False)
    assert legible_words(canvas, row) == ["Kartenhand", "Verdecken"]
    tag = widgets.draw_tag(cleared(canvas), words, (SAFE.right, 500), room=300)
    assert tag.w == 300
    assert legible_words(canvas, tag.clip(SAFE.inflate(4, 4))) == [words]
