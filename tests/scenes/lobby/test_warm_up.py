import pytest

from game.modes.warm_up import Drill, Phase
from game.table.aids import SECONDS_TO_HOLD_A_DOUBT
from game.table.seating import Aid
from scenes.input.buttons import Button
from scenes.lobby.warm_up import WarmUpScene
from tests.support.couch import wants_to_rise
from tests.support.tables import warm_up_with


def until(app, warm_up, drill, phase):
    app.until(lambda: (warm_up.drill, warm_up.phase) == (drill, phase), 60)


def test_a_sofa_that_presses_nothing_is_through_in_under_a_minute(app):
    warm_up_with(app, [app.keys(0), app.keys(1)])
    app.until(lambda: not app.at(WarmUpScene), 59)


def test_a_drill_starts_once_everyone_has_found_their_button(app):
    people = [app.keys(), app.pad(), app.keys(4)]
    warm_up = warm_up_with(app, people)
    for hands in people:
        app.wait(1.5)
        assert warm_up.phase is Phase.BRIEFING
        hands.tap(Button.DOUBT)
    assert warm_up.phase is Phase.RUNNING


def test_everyone_holds_their_own_pen_at_once(app):
    app.dt = 1 / 30
    people = [app.keys(), app.pad(), app.keys(1)]
    warm_up = warm_up_with(app, people)
    until(app, warm_up, Drill.HOLD, Phase.RUNNING)
    down = [False, False]
    while warm_up.phase is Phase.RUNNING:
        for seat in (0, 1):
            if down[seat] != wants_to_rise(warm_up.lanes[seat].pen):
                down[seat] = not down[seat]
                people[seat].set(Button.DOUBT, down[seat])
        app.step()
    assert [lane.pen.slips > 0 for lane in warm_up.lanes.values()] == [False, False, True]
    assert app.words().count("Clean!") == 2


@pytest.mark.parametrize("count", [1, 3])
def test_each_has_one_tomato_for_the_next_pen_and_someone_alone_gets_a_partner(app, count):
    people = [app.keys(pair) for pair in range(count)]
    warm_up = warm_up_with(app, people)
    until(app, warm_up, Drill.HECKLE, Phase.RUNNING)
    app.wait(0.7)
    for hands in people:
        hands.tap(Button.SECOND, Button.SECOND)
    until(app, warm_up, Drill.HECKLE, Phase.VERDICT)
    lanes = warm_up.lanes.items()
    hit_by = [[mark.seat for mark in lane.marks if mark.seat != seat] for seat, lane in lanes]
    assert hit_by == ([[1], [0]] if count == 1 else [[2], [0], [1]])


def test_the_quickest_doubt_of_the_lie_wins_but_mashing_does_not(app):
    masher, sharp, slow, asleep = people = [app.keys(pair) for pair in range(4)]
    warm_up = warm_up_with(app, people)
    app.until(lambda: warm_up.claimed, 60)
    masher.tap(Button.DOUBT)
    assert app.shows("That was true!")
    app.until(lambda: warm_up.is_lie)
    for hands in (masher, sharp, slow):
        hands.tap(Button.DOUBT)
    until(app, warm_up, Drill.DOUBT, Phase.VERDICT)
    assert warm_up.quickest == [people.index(sharp)]
    assert warm_up.lanes[people.index(asleep)].caught_in is None and app.shows("Fooled!")


def test_pause_skips_it_and_a_stray_back_does_not(app, hands):
    warm_up_with(app, [hands])
    hands.tap(Button.BACK)
    assert app.at(WarmUpScene)
    hands.tap(Button.PAUSE)
    assert not app.at(WarmUpScene)


def test_a_drill_that_loses_focus_starts_again_when_someone_is_back(app):
    people = [app.keys(0), app.keys(1)]
    warm_up = warm_up_with(app, people)
    until(app, warm_up, Drill.HECKLE, Phase.RUNNING)
    app.lose_focus()
    app.wait(20)
    assert (warm_up.drill, warm_up.phase) == (Drill.HECKLE, Phase.BRIEFING)
    app.gain_focus()
    people[0].tap(Button.SECOND)
    app.until(lambda: not app.at(WarmUpScene), 45)


def test_whoever_must_hold_to_doubt_learns_that_and_has_their_time(app, hands):
    warm_up = warm_up_with(app, [hands], [Aid.HOLD_TO_DOUBT, Aid.MORE_TIME])
    until(app, warm_up, Drill.DOUBT, Phase.BRIEFING)
    lane = warm_up.lanes[0]
    assert app.shows("Hold it down")
    app.until(lambda: warm_up.claimed, 20)
    hands.tap(Button.DOUBT)
    assert app.shows("Hold longer!") and not lane.too_soon
    app.until(lambda: warm_up.is_lie)
    app.wait(6)
    hands.set(Button.DOUBT, True)
    app.wait(SECONDS_TO_HOLD_A_DOUBT + 0.1)
    assert warm_up.quickest == [0]
