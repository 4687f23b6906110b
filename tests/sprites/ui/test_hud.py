import math

import pytest
from pygame import Color, FRect

from game.rules.cards import ACE_TO_KING
from sprites.theme import FOCUS
from sprites.ui.glyphs import Glyph
from sprites.ui.hud import draw_chip, draw_nameplate, draw_rank_strip, draw_timer
from tests.sprites.inspection import (
    blank_canvas,
    cleared,
    colour_at,
    legible_words,
    painted,
)


@pytest.mark.parametrize(("compact", "widest"), [(False, 370), (True, 212)])
@pytest.mark.parametrize("key", ["W", "Space"])
def test_the_fullest_nameplate_keeps_to_its_width(compact, widest, key):
    canvas, glyph = blank_canvas(), Glyph("key", key)
    box = draw_nameplate(
        canvas, "duchess", 104, (500, 500), glyph=glyph, compact=compact, lit=True, heckle=True
    )
    assert legible_words(canvas, box) == ["DUCHESS", "104", key]
    assert box.centerx == pytest.approx(500, abs=1)
    assert painted(canvas).w <= widest + 2


def test_passing_swaps_the_glyph_for_a_tick_and_moves_nothing():
    canvas, glyph = blank_canvas(), Glyph("key", "Space")
    before = draw_nameplate(canvas, "vix", None, (500, 500), glyph=glyph)
    after = draw_nameplate(cleared(canvas), "vix", None, (500, 500), glyph=glyph, passed=True)
    assert after == before
    assert legible_words(canvas) == ["VIX"]


@pytest.mark.parametrize("slide", [0, 1])
def test_the_rank_strip_reads_round_the_cycle(slide):
    canvas, strip = blank_canvas(), FRect(610, 56, 700, 88)
    for now in ACE_TO_KING:
        draw_rank_strip(cleared(canvas), ACE_TO_KING, now, slide)
        assert legible_words(canvas, strip)[4] == now.label
    assert legible_words(canvas) == ["Now", "Next", "J", "Q", "K", "A", "2", "3"]


def test_a_chip_holds_three_digits():
    canvas = blank_canvas()
    draw_chip(canvas, 104, (500, 500))
    assert legible_words(canvas, FRect(462, 462, 76, 76)) == ["104"]


def test_the_timer_lights_its_share_clockwise():
    canvas = blank_canvas()
    for share in [step / 20 for step in range(21)]:
        draw_timer(cleared(canvas), 1.8, share, (500, 500), 400)
        for turn in [(hour + 0.5) / 12 for hour in range(12)]:
            spot = 500 + 156 * math.sin(math.tau * turn), 500 - 156 * math.cos(math.tau * turn)
            if 0.05 < abs(turn - share) < 0.95:
                assert (colour_at(canvas, spot) == Color(FOCUS)) == (turn < share)


@pytest.mark.parametrize(
    ("seconds", "words"), [(1.8, "1.8s"), (0.01, "0.1s"), (-1, "0.0s"), (12.5, "13s")]
)
def test_the_timer_shows_zero_only_when_time_is_up(seconds, words):
    canvas = blank_canvas()
    draw_timer(canvas, seconds, 0.5, (500, 500))
    assert legible_words(canvas) == [words]
