from game.hold.face_hold import AVERAGE_HAND
from tests.benchmarks.acts import accuracy, slipped_holds


def test_an_act_slips_and_looks_like_an_honest_slip():
    honest, _ = slipped_holds(AVERAGE_HAND, False, 100, seed=1)
    acted, slipped = slipped_holds(AVERAGE_HAND, True, 100, seed=1)
    assert slipped > 0.97
    assert accuracy(honest, acted) < 0.63
    later = [[at + 0.6, *rest] for at, *rest in acted]
    assert accuracy(honest, later) > 0.75
