from dataclasses import replace

import pytest

from game.chance import stream
from game.clock import Ticker, ticks
from game.hold.course import Channel
from game.hold.face_hold import HoldPlan, Nerves, Pen, stakes_of
from game.match import Match
from game.rules.events import Acted, Heckled, HoldEnded, Slipped
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from game.table.seating import Assist
from tests.game.tables import PASS, Puppet, doubt_game, events_of, play, run
from tests.support.friends import SHARP_HAND

TRUTH, LIE = "AS", "9C"
QUIET_SEED = 5  # no slip shows a tell on the truth
CLEAN_SEED = 1  # an automatic hold does not slip


def hold(laid=LIE, seed=1, holder=None, others=None, match=None):
    """Seat 0 has played, at a table of four."""
    match = match or run(doubt_game("AS 9C 9D 9H 9S 10C", "2S 8C", "3S 7C"), play(0, laid))
    return Director(match, [holder or Person(), *(others or [Person()] * 3)], Pacing(), seed)


def finish(director):
    while director.window.holding:
        director.update(0.1)
    return director.match


def tells(match):
    return [slip.tell for slip in events_of(match, Slipped)]


def next_own_play(director):
    """Play round the table to seat 0's next hold."""
    director.skip_wait()
    while True:
        seat = director.match.decision.seat
        director.submit(play(seat, str(director.match.view(seat).hand[-1])))
        if seat == 0:
            return director.window
        director.skip_wait()


@pytest.mark.parametrize("rate", [30, 60, 144])
def test_a_minute_of_frames_is_a_minute_of_ticks(rate):
    ticker = Ticker()
    assert sum(ticker.due(1 / rate) for _ in range(60 * rate)) == ticks(60)


@pytest.mark.parametrize("holder", [Person, Puppet])
@pytest.mark.parametrize("seed", range(3))
def test_a_hold_is_the_same_at_30_60_and_144_frames_a_second(holder, seed):
    def at_rate(rate):
        director = hold(seed=seed, holder=holder())
        window, presses = director.window, stream(seed, "presses")
        for sixth in range(24):  # all three rates have a frame every sixth of a second
            window.press(0, presses.random() < 0.5)
            if sixth == 9:
                window.heckle(2)
            for _ in range(rate // 6):
                director.update(1 / rate)
        assert not window.holding
        return window.pen.trace, director.match.record()

    assert at_rate(30) == at_rate(60) == at_rate(144)


def test_the_pen_rises_while_held_sinks_when_let_go_and_answers_the_holder_alone():
    director = hold()
    window = director.window
    window.press(0, True)
    window.press(1, False)
    director.update(1 / 60)
    assert window.pen.height > 0.5
    window.press(0, False)
    director.update(0.5)
    assert window.pen.height < 0.5


@pytest.mark.parametrize("down", [False, True])
def test_a_still_button_slips_three_times_at_most_with_grace_between(down):
    for seed in range(5):
        director = hold(seed=seed)
        director.window.press(0, down)
        times = [slip.at for slip in events_of(finish(director), Slipped)]
        assert len(times) == 3
        assert times[0] > 0.12
        assert min(times[1] - times[0], times[2] - times[1]) > 0.7
        assert events_of(director.match, HoldEnded) == [HoldEnded(0, 2.4, True)]


@pytest.mark.parametrize(("seconds", "slips"), [(0.1, 0), (0.13, 1)])
def test_a_brush_with_the_edge_is_not_a_slip(seconds, slips):
    pen = Pen(lambda time: 2.0 if 1 < time <= 1 + seconds else pen.height, stakes=0)
    while not pen.finished:
        pen.step(False)
    assert pen.slips == slips


def test_the_stakes_rise_with_the_pile_the_claim_and_the_end_in_sight():
    view = hold().match.public_view()
    higher = [
        replace(view, pile_size=12),
        replace(view, pile_size=3, claim=replace(view.claim, count=3)),
        replace(view, hand_sizes=(1, 2, 2, 46)),
    ]
    assert all(stakes_of(view) < stakes_of(other) <= 1 for other in higher)
    channel = Channel.drawn_from(stream(1))
    assert Pen(channel, 1).half_width < Pen(channel, 0).half_width


def test_assists_widen_the_channel_or_work_the_button():
    assert hold(holder=Person(Assist.WIDE)).window.pen.half_width > hold().window.pen.half_width
    slips = [len(tells(finish(hold(seed=seed, holder=Person(Assist.AUTO))))) for seed in range(20)]
    assert 8 <= slips.count(0) < 20


@pytest.mark.parametrize(("lying", "share"), [(True, 0.8), (False, 0.2)])
def test_a_slip_shows_the_tell_80_percent_of_the_time_on_a_lie_and_20_on_the_truth(lying, share):
    rng = stream(1, "tells")
    shown = [Nerves(lying, rng).shows_tell(slip) for slip in (1, 2, 3) * 1000]
    assert sum(shown) / len(shown) == pytest.approx(share, abs=0.025)


def test_only_the_tells_differ_between_a_truth_and_a_lie():
    shown = {TRUTH: 0, LIE: 0}
    for seed in range(12):
        directors = {laid: hold(laid, seed) for laid in shown}
        for laid, director in directors.items():
            shown[laid] += sum(tells(finish(director)))
        assert directors[TRUTH].window.pen.trace == directors[LIE].window.pen.trace
    assert shown[TRUTH] < 12 and shown[LIE] > 24


def test_a_clean_hold_leaks_nothing_even_with_an_act():
    truth, lie = (hold(laid, holder=Person(Assist.AUTO), seed=CLEAN_SEED) for laid in (TRUTH, LIE))
    truth.window.act(0)
    assert tells(finish(truth)) == []
    assert truth.match.events(1) == finish(lie).events(1)


def test_an_act_makes_every_later_slip_show_the_tell():
    assert tells(finish(hold(TRUTH, seed=QUIET_SEED))) == [False] * 3
    director = hold(TRUTH, seed=QUIET_SEED)
    while not tells(director.match):
        director.update(0.1)
    director.window.act(0)
    assert tells(finish(director)) == [False, True, True]


def test_each_player_has_two_acts_a_game_even_across_a_resume():
    hands = "AS 9C 9D 9H", "2S 8C 8D 8H", "3S 7C 7D 7H"
    director = hold(match=run(doubt_game(*hands), play(0, "AS")))
    for seat in (0, 0, 1):
        director.window.act(seat)
    assert [len(events_of(director.match, Acted, seat)) for seat in (0, 1)] == [1, 0]
    next_own_play(director).act(0)
    director = hold(match=Match.from_record(director.match.record()))
    next_own_play(director).act(0)
    assert len(events_of(director.match, Acted, 0)) == 2


def test_a_bot_that_acts_slips_on_purpose():
    actors = (hold(TRUTH, seed, Puppet(plan=HoldPlan(SHARP_HAND, act=True))) for seed in range(10))
    assert sum(any(tells(finish(director))) for director in actors) >= 9


def test_a_heckle_jolts_the_pen():
    calm, heckled = (hold(holder=Person(Assist.AUTO)) for _ in range(2))
    for director in (calm, heckled):
        director.update(1)
    heckled.window.heckle(1)
    for director in (calm, heckled):
        director.update(0.35)
    assert abs(calm.window.pen.height - heckled.window.pen.height) > 0.05


def test_each_rival_has_one_heckle_and_two_at_most_land_on_a_hold():
    director = hold()
    director.update(1)
    thrown = [director.window.heckle(seat) for seat in (0, 1, 1, 2, 3)]
    assert thrown == [False, True, False, True, False]
    assert [director.has_heckle(seat) for seat in range(4)] == [True, False, False, True]


def test_a_heckle_is_refilled_on_the_hecklers_own_turn():
    director = hold()
    director.update(1)
    director.window.heckle(2)
    director.skip_wait()
    director.submit(play(1, "2S"))
    director.update(1)
    assert not director.window.heckle(2)
    director.skip_wait()
    director.submit(play(2, "3S"))
    assert director.has_heckle(2)


def test_a_heckle_that_could_not_land_is_not_spent():
    director = hold()
    assert not director.window.heckle(1)
    finish(director)
    assert not director.window.heckle(1)
    assert director.has_heckle(1)


def test_bots_heckle_within_the_same_limits():
    match = finish(hold(others=[Puppet(heckles=True) for _ in range(3)]))
    assert len({heckle.seat for heckle in events_of(match, Heckled)}) == 2


@pytest.mark.parametrize("laid", [TRUTH, LIE])
@pytest.mark.parametrize("seed", range(4))
def test_resuming_in_mid_hold_never_rerolls_a_tell(laid, seed):
    director = hold(laid, seed)
    saves = [director.match.record()]
    director.match.keep_with(saves.append)
    expected = tells(finish(director))
    for record in saves:
        resumed = hold(seed=seed, match=Match.from_record(record))
        resumed.window.press(0, True)
        match = finish(resumed)
        assert match.open_play.hold[: len(record.moves[0].hold)] == record.moves[0].hold
        assert tells(match) == expected[: len(tells(match))]
        assert len(events_of(match, HoldEnded)) == 1
        resumed.skip_wait()
        assert match.record().moves[-1] == PASS


def test_an_act_and_spent_heckles_outlast_a_resume():
    director = hold(TRUTH, seed=QUIET_SEED)
    director.update(0.5)
    director.window.act(0)
    director.window.heckle(1)
    director.window.heckle(2)
    resumed = hold(seed=QUIET_SEED, match=Match.from_record(director.match.record()))
    assert not resumed.window.heckle(3)
    assert set(tells(finish(resumed))) == {True}


def test_a_resumed_hold_does_not_show_where_an_act_came():
    director = hold(holder=Person(Assist.AUTO), seed=CLEAN_SEED)
    director.update(2)
    without = director.match.record()
    director.window.act(0)
    pens = [hold(match=Match.from_record(r)).window.pen for r in (without, director.match.record())]
    assert pens[0].tick == pens[1].tick
