import pytest
from pygame import FRect

from sprites.theme import CHARACTER_COLOURS
from sprites.ui.chart import draw_hand_chart
from tests.sprites.inspection import blank_canvas, cleared, count_of, legible_words

BOX = FRect(160, 200, 1600, 680)
DUEL = [("vix", [26, 20, 10, 0]), ("finn", [26, 26, 40, 40])]


@pytest.mark.parametrize(("plays", "last"), [(1, 0), (37, 104), (500, 3)])
def test_eight_level_players_are_all_named(plays, last):
    canvas = blank_canvas()
    lines = [(character, [7] * plays + [last]) for character in CHARACTER_COLOURS]
    marks = [(0, 1, kind) for kind in ("lie", "caught", "wrong_doubt", "knew")]
    draw_hand_chart(canvas, BOX, lines, marks)
    assert {name.upper() for name in CHARACTER_COLOURS} <= set(legible_words(canvas, BOX))


def test_names_stand_in_the_order_of_their_lines_and_the_legend_lists_what_happened():
    canvas = blank_canvas()
    draw_hand_chart(canvas, BOX, DUEL, [(0, 1, "lie")])
    heights = {mark.words: mark.ink.y for mark in canvas.text_log}
    assert heights["FINN"] < heights["VIX"]
    assert "Lie got through" in heights
    assert "Caught lying" not in heights


def test_the_lines_wipe_in():
    canvas, lengths = blank_canvas(), []
    for shown in (0, 0.4, 0.8):
        draw_hand_chart(cleared(canvas), BOX, DUEL, [], shown)
        lengths.append(count_of(canvas, CHARACTER_COLOURS["vix"]))
    assert 0 == lengths[0] < lengths[1] < lengths[2]
