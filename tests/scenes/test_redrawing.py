import pytest

from tests.benchmarks.redraw import whole_game
from tests.support.twin_canvas import TwinCanvas

pytestmark = pytest.mark.long


@pytest.mark.parametrize("seed", range(3))
def test_every_frame_of_a_game_is_the_same_in_part_as_in_full(app, seed):
    """So nothing of a private view outlives it."""
    twin = TwinCanvas(app)
    app.watchers.append(twin.compare)
    whole_game(app, seed, limit=3)
    assert twin.frames > 100 and twin.shares / twin.frames < 0.7
