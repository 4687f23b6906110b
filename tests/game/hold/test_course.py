import json
from dataclasses import replace
from itertools import pairwise

import pytest

from game.chance import stream
from game.hold.course import Channel, Shape, course_for
from game.hold.face_hold import AVERAGE_HAND, ModelledHand, Pen, pen_for
from tests.game.tables import doubt_game, play, run


def courses(stakes, **more):
    return [course_for(stakes, stream(seed), **more) for seed in range(40)]


def slips(pen, hand=None):
    while not pen.finished:
        pen.step(hand.is_down(pen) if hand else False)
    return pen.slips


def test_higher_stakes_bring_longer_holds_and_harsher_shapes():
    assert {c.shape for c in courses(0)} == {Shape.WAVE, Shape.ZIGZAG, Shape.STEP}
    assert {c.shape for c in courses(1)} == set(Shape) - {Shape.WAVE, Shape.FINALE}
    assert [{c.length for c in courses(stakes)} for stakes in (0, 0.5, 1)] == [{2.4}, {2.7}, {3}]


def test_a_bots_hold_is_short_only_at_low_stakes():
    assert {c.length for c in courses(0.2, by_bot=True)} == {1.5}
    assert courses(0.5, by_bot=True) == courses(0.5)


@pytest.mark.parametrize("shape", Shape)
@pytest.mark.parametrize(("stakes", "by_bot"), [(0, True), (0, False), (1, False)])
def test_every_course_starts_in_the_middle_and_stays_on_the_paper(shape, stakes, by_bot):
    for course in courses(stakes, shape=shape, by_bot=by_bot):
        pen = Pen(course, stakes)
        assert course(-1) == course(0) == 0.5
        assert all(earlier < later for earlier, later in pairwise(course.times))
        assert all(abs(course(t) - 0.5) + pen.half_width_at(t) <= 0.5 for t in course.times)
        assert (course.dark is not None) == (shape in (Shape.LIGHTS_OUT, Shape.FINALE))


@pytest.mark.parametrize("shape", Shape)
def test_every_shape_is_a_fair_fight_for_an_average_hand_and_beats_an_idle_one(shape):
    drawn = courses(0.5, shape=shape)
    tries = [slips(Pen(c, 0.5), ModelledHand(AVERAGE_HAND, stream(n))) for n, c in enumerate(drawn)]
    assert 10 <= tries.count(0) <= 28
    assert all(slips(Pen(course, 0, wide=True)) for course in drawn[:5])


def test_only_a_play_that_would_win_gets_the_finale():
    view = run(doubt_game("AS 9C", "2S", "3S"), play(0, "AS")).public_view()
    last = replace(view, hand_sizes=(0, *view.hand_sizes[1:]))
    assert pen_for(view, stream(1)).course.shape is not Shape.FINALE
    assert pen_for(last, stream(1), by_bot=True).course.shape is Shape.FINALE


def test_a_pens_data_carries_its_whole_course_through_json():
    course = course_for(1, stream(1), shape=Shape.FINALE)
    data = json.loads(json.dumps(Pen(course, 1).as_data()))
    assert [tuple(data[key]) for key in ("times", "middles", "widths", "dark")] == [
        course.times,
        course.middles,
        course.widths,
        course.dark,
    ]
    with pytest.raises(ValueError, match="on a course"):
        Pen(Channel.drawn_from(stream(1)), 0).as_data()
