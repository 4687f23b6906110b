import math

import pytest

from sprites.ui.wipe import draw_wipe
from tests.sprites.inspection import (
    BACKDROP,
    blank_canvas,
    cleared,
    count_of,
)


def uncovered(canvas, progress):
    draw_wipe(cleared(canvas), progress)
    return count_of(canvas, BACKDROP) / math.prod(canvas.surface.size)


@pytest.mark.parametrize("size", [(320, 180), (420, 180), (240, 181)])
def test_the_wipe_steadily_uncovers_the_whole_window(size):
    shares = [uncovered(blank_canvas(size), step / 5) for step in range(6)]
    assert shares == sorted(set(shares))
    assert (shares[0], shares[-1]) == (0, 1)


def test_reduced_motion_has_no_wipe():
    assert uncovered(blank_canvas((320, 180), reduced_motion=True), 0) == 1
