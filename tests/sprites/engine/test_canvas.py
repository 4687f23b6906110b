import threading

import pytest
from pygame import SRCALPHA, Surface

from sprites.theme import HINT, PAPER, SMALL, Theme
from tests.sprites.inspection import (
    blank_canvas,
    cache_bytes,
    colour_at,
    legible_words,
    painted,
)


def square(canvas, side, colour="#FF0000"):
    return canvas.svg(side, side, f'<rect width="{side}" height="{side}" fill="{colour}"/>')


def slab(canvas, _number):
    return Surface((500, 500), SRCALPHA)


@pytest.mark.parametrize("size", [(640, 360), (840, 360), (400, 300)])
def test_the_stage_is_centred_in_any_window(size):
    canvas = blank_canvas(size)
    assert canvas.to_pixels((960, 540)) == pytest.approx((size[0] / 2, size[1] / 2), abs=0.01)
    assert canvas.view.inflate(0.1, 0.1).contains((0, 0, 1920, 1080))
    assert tuple(canvas.to_logical(canvas.to_pixels((30, 70)))) == pytest.approx((30, 70), abs=0.01)


def test_a_sprite_lands_on_its_anchor_and_moves_with_the_shake():
    canvas = blank_canvas()
    canvas.shake.x = 10
    assert canvas.sprite(square, 100, at=(400, 300), anchor="midright") == (300, 250, 100, 100)
    assert painted(canvas) == (310, 250, 100, 100)


def test_fading_a_sprite_leaves_the_cached_one_solid():
    canvas = blank_canvas()
    canvas.sprite(square, 100, at=(100, 100), alpha=128)
    canvas.sprite(square, 100, at=(300, 100))
    assert colour_at(canvas, (100, 100)).r == pytest.approx(128, abs=2)
    assert colour_at(canvas, (300, 100)).r == 255


def test_art_is_kept_until_the_theme_or_size_changes():
    canvas = blank_canvas()
    first = canvas.art(square, 40)
    canvas.restyle(Theme())
    assert canvas.art(square, 40) is first
    canvas.restyle(Theme(four_colour=True))
    assert canvas.art(square, 40) is not first
    canvas.fit(Surface((480, 270)))
    assert canvas.art(square, 40).width == 10


def test_a_full_cache_drops_what_was_used_longest_ago():
    canvas = blank_canvas((192, 108))
    favourite, forgotten = canvas.art(slab, "favourite"), canvas.art(slab, "forgotten")
    for number in range(30):
        canvas.art(slab, number)
        assert canvas.art(slab, "favourite") is favourite
    assert canvas.art(slab, "forgotten") is not forgotten
    assert cache_bytes(canvas) < 15_000_000


def test_text_shrinks_to_its_room_but_not_below_the_smallest_size():
    canvas = blank_canvas()
    wide = canvas.text("Two sevens", (500, 100), HINT).w
    assert canvas.text("Two sevens", (500, 200), HINT, room=wide * 0.85).w <= wide * 0.85
    canvas.text("Two sevens", (500, 300), HINT, room=10)
    assert canvas.text_log[-1].style.size == 28


def test_high_contrast_brightens_secondary_text():
    canvas = blank_canvas(high_contrast=True)
    canvas.text("Hint", (500, 100), SMALL)
    assert canvas.text_log[0].style.colour == PAPER


def test_a_paragraph_stays_in_its_box_until_a_veil_hides_it():
    canvas = blank_canvas()
    box = canvas.paragraph("one two three four five six", (500, 100), HINT, 250)
    assert len(legible_words(canvas, box)) > 1
    canvas.veil()
    assert canvas.text_log == []


def test_art_painted_aside_is_kept_unless_the_window_has_changed_meanwhile():
    canvas = blank_canvas()
    keep, too_late = canvas.art_aside(square, 40), canvas.art_aside(square, 80)
    keep()
    assert cache_bytes(canvas) > 0
    canvas.fit(Surface((480, 270)))
    too_late()
    assert canvas.art(square, 80).width == 20


def test_art_that_is_needed_while_it_is_being_painted_aside_is_painted_once():
    canvas, begun, painted_by = blank_canvas(), threading.Event(), []

    def slow(canvas, side):
        painted_by.append(threading.current_thread())
        begun.set()
        return square(canvas, side)

    keep = canvas.art_aside(slow, 40)
    assert begun.wait(30)
    image = canvas.art(slow, 40)
    keep()
    assert canvas.art(slow, 40) is image
    assert len(painted_by) == 1 and painted_by != [threading.current_thread()]


def test_art_that_waits_behind_another_job_is_painted_at_once_when_needed():
    canvas, go_on = blank_canvas(), threading.Event()
    keep_first = canvas.art_aside(lambda canvas: go_on.wait(30) and square(canvas, 8))
    keep_second = canvas.art_aside(square, 40)
    image = canvas.art(square, 40)
    was_painting = canvas.is_painting_aside
    go_on.set()
    keep_first()
    keep_second()
    assert was_painting and not canvas.is_painting_aside
    assert canvas.art(square, 40) is image
