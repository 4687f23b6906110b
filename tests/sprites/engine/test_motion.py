import pytest

from sprites.engine.motion import Glide, ease_in_out, ease_out, overshoot, progress


@pytest.mark.parametrize("ease", [ease_out, ease_in_out, overshoot])
def test_easing_runs_from_0_to_1(ease):
    assert (ease(0), ease(1)) == pytest.approx((0, 1))


def test_overshoot_passes_1_by_about_a_tenth():
    assert max(overshoot(step / 100) for step in range(100)) == pytest.approx(1.1, abs=0.01)


def test_progress_stops_at_the_ends_of_its_span():
    assert [progress(time, 2, 4) for time in (0, 3, 9)] == [0, 0.25, 1]


def test_a_glide_keeps_its_pace_at_any_frame_rate_and_arrives():
    slow, fast = Glide(), Glide()
    slow.target = fast.target = 100
    slow.update(0.1)
    for _ in range(10):
        fast.update(0.01)
    assert 0 < slow.value < 100
    assert fast.value == pytest.approx(slow.value)
    fast.update(1)
    assert fast.value == 100


def test_a_glide_stops_creeping_once_it_is_near():
    glide = Glide(0, rate=1, near=4)
    glide.target = 10
    glide.update(0.5)
    assert glide.value == pytest.approx(3.93, abs=0.01)
    glide.update(0.5)
    assert glide.value == 10
