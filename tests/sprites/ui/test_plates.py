import pytest
from pygame import Color, FRect

from sprites.theme import FOCUS, INK, PANEL
from sprites.ui.plates import Finish, draw_plate
from tests.sprites.inspection import blank_canvas, cache_bytes, colour_at, painted


@pytest.mark.parametrize("window", [(640, 360), (1366, 768)])
@pytest.mark.parametrize("size", [(1700, 900), (333, 71), (40, 300)])
def test_a_plate_fills_its_box_without_seams(window, size):
    canvas, box = blank_canvas(window), FRect((101, 83), size)
    draw_plate(canvas, box, Finish(PANEL, FOCUS, radius=24))
    assert tuple(painted(canvas)) == pytest.approx(tuple(box), abs=3)
    assert colour_at(canvas, box.center) == Color(PANEL)
    top = {tuple(colour_at(canvas, (x, 87))) for x in range(131, int(box.right) - 30)}
    side = {tuple(colour_at(canvas, (105, y))) for y in range(113, int(box.bottom) - 30)}
    assert top | side == {tuple(Color(INK))}


def test_resizing_a_plate_adds_nothing_to_the_cache():
    canvas = blank_canvas()
    draw_plate(canvas, FRect(0, 0, 100, 100), Finish(PANEL))
    before = cache_bytes(canvas)
    draw_plate(canvas, FRect(0, 0, 900, 400), Finish(PANEL))
    assert cache_bytes(canvas) == before


def test_a_plate_may_hang_off_the_screen():
    canvas = blank_canvas()
    draw_plate(canvas, FRect(-200, -200, 400, 400), Finish(PANEL))
    assert painted(canvas) == (0, 0, 200, 200)
