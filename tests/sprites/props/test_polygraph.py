from dataclasses import replace

import pytest
from pygame import FRect

from sprites.props.paper_roll import Roll, paper_tile
from sprites.props.polygraph import Strip, draw_heartbeat, draw_polygraph
from sprites.theme import CHARACTER_COLOURS, RED
from tests.sprites.inspection import (
    blank_canvas,
    cache_bytes,
    cleared,
    colour_at,
    count_of,
    legible_words,
    painted,
    pixels,
)

BOX = FRect(400, 800, 930, 160)


def level(_time):
    return 0.5


def hold(time, pen=0.5, channel=level):
    trace = [(step / 30, pen) for step in range(-20, int(time * 30))]
    return Strip(channel, 0.15, time, 3, pen, trace, [], [], "#FF8A2B")


def drawn(strip, canvas=None):
    canvas = cleared(canvas) if canvas else blank_canvas()
    draw_polygraph(canvas, BOX, strip)
    return canvas


def test_ink_is_red_only_outside_the_channel_and_after_the_start():
    assert count_of(drawn(hold(1, pen=0.8)), RED) > 200
    assert count_of(drawn(hold(1, pen=0.6)), RED) == 0
    assert count_of(drawn(hold(-0.1, pen=0.8)), RED) == 0


def test_the_channel_shows_more_than_a_second_ahead():
    bending = hold(0.5, channel=lambda time: 0.5 if time < 1.6 else 0.8)
    high_and_far = BOX.right - 32, BOX.top + 36
    assert colour_at(drawn(bending), high_and_far) != colour_at(drawn(hold(0.5)), high_and_far)


@pytest.mark.parametrize("half_width", [0.1, 0.173, 0.26])
def test_the_painted_channel_lies_where_the_pen_is_safe(half_width):
    def slope(time):
        return 0.4 + 0.3 * time

    roll = Roll(slope, half_width, 3, 110, 150, 1, False, lambda time: 1 - time / 4)
    tile = paper_tile(blank_canvas((1920, 1080)), roll, 1)
    for x in range(tile.width):
        time = (roll.tile + x + 0.5) / roll.x(1)
        greens = [y for y in range(tile.height) if tile.get_at((x, y)).r < 180]
        inside = [y for y in greens if abs(y - roll.y(slope(time))) < 150 * half_width + 3]
        top, foot = (roll.y(slope(time) + side * roll.half_width_at(time)) for side in (1, -1))
        assert inside == list(range(inside[0], inside[-1] + 1))
        banks = top - inside[0], inside[-1] + 1 - foot
        assert banks == pytest.approx((2, 2), abs=0.85)


def test_slips_tells_and_heckles_are_marked():
    strip = replace(hold(2), slips=[(1, False), (1.9, True)], heckles=[(1.3, "finn")])
    canvas = drawn(strip)
    assert sorted(legible_words(canvas, BOX)) == ["SLIP", "TELL"]
    assert count_of(canvas, CHARACTER_COLOURS["finn"]) > 50


@pytest.mark.parametrize("pen", [0, 1])
def test_a_whole_hold_keeps_to_its_box(pen):
    canvas = blank_canvas()
    for time in (-0.7, 0, 1, 2, 3):
        slips = [(at, True) for at in (0.2, 0.3, 1.9) if at <= time]
        drawn(replace(hold(time, pen), slips=slips), canvas)
        legible_words(canvas, BOX)
        assert BOX.inflate(4, 16).contains(painted(canvas))
        assert canvas.surface.get_clip() == canvas.surface.get_rect()


def test_another_hold_adds_nothing_to_the_art_cache():
    canvas = drawn(hold(1))
    before = cache_bytes(canvas)
    drawn(hold(1, channel=lambda _time: 0.45), canvas)
    assert cache_bytes(canvas) == before


def test_a_frame_does_not_depend_on_those_before_it():
    canvas = drawn(hold(1, pen=0.9))
    assert pixels(drawn(hold(1.2), canvas)) == pixels(drawn(hold(1.2)))


@pytest.mark.parametrize("still", [False, True])
def test_the_heart_swells_unless_motion_is_reduced(still):
    canvas = blank_canvas(reduced_motion=still)
    draw_heartbeat(canvas, (500, 500), 80, 1)
    assert (painted(canvas).w <= 80) == still
