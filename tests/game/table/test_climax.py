"""The doubt window over a play that would win, in company, and for someone's first hold."""

import pytest

from game.hold.face_hold import LEAD_IN
from game.match import Match
from game.settings import Settings
from game.storage.store import Store
from game.table.director import Director
from game.table.doubt_window import HUSH, LONGEST_WAIT_FOR_A_HOLDER, Pacing, Person
from game.table.seating import Assist, Holds
from scenes.flows.game import pacing_of
from tests.game.table.test_director import (
    after_a_play,
    last_move,
    seconds_to_next_move,
    seconds_until,
    wait,
)
from tests.game.tables import Puppet, doubt, doubt_game, play, run

PATIENT = Pacing(patient=True)


def last_card(*controllers, holds=Holds.EVERY, **pacing):
    match = run(doubt_game("AS", "2S 8C", "3S 7C"), play(0, "AS"))
    seats = [*controllers, *(Puppet() for _ in range(4 - len(controllers)))]
    return Director(match, seats, Pacing(holds, **pacing), 1)


@pytest.mark.parametrize(
    ("pacing", "seconds"),
    [
        ({}, LEAD_IN + 4.8 + 6),
        ({"holds": Holds.HIGH_STAKES, "speed": 2}, LEAD_IN + 4.8 + 6),
        ({"holds": Holds.OFF}, 6),
        ({"holds": Holds.OFF, "doubt_seconds": 10}, 10),
    ],
)
def test_a_play_that_would_win_has_a_hush_a_long_hold_and_six_seconds(pacing, seconds):
    director = last_card(Puppet(), Person(), **pacing)
    assert director.window.would_win and not after_a_play().window.would_win
    assert seconds_to_next_move(director) == pytest.approx(HUSH + seconds)


def test_doubts_in_the_hush_wait_for_its_end_and_keep_their_quarter_of_a_second():
    director = last_card(Puppet(), Person(), Person(), Person())
    for seat, counts in ((3, True), (2, True), (1, False)):
        assert director.window.doubt(seat) is counts
        wait(director, 0.2)
    assert seconds_to_next_move(director) == pytest.approx(HUSH - 0.6, abs=0.01)
    assert last_move(director) == doubt(2, 3)


def test_a_habit_of_passing_does_not_give_the_game_away_in_the_hush():
    director = last_card(Puppet(), Person())
    assert not director.window.let_pass(1)
    wait(director, HUSH)
    assert director.window.let_pass(1)


def test_bots_leave_people_time_to_doubt_a_winning_play_first():
    director = last_card(Puppet(), Person(), Puppet(doubts=True), holds=Holds.OFF)
    assert seconds_until(director, director.window.doubters.copy) > HUSH + 2.7


@pytest.mark.parametrize(
    ("settings", "alone", "in_company"),
    [
        (Settings(), 1.5, 3),
        (Settings(doubt_seconds=2), 2, 2),
        (Settings(short_doubt_chosen=True), 1.5, 1.5),
    ],
)
def test_company_has_three_seconds_unless_a_time_was_chosen(tmp_path, settings, alone, in_company):
    store = Store(tmp_path)
    store.save_settings(settings)
    store.flush()
    pacing = pacing_of(Store(tmp_path).settings)
    for second, seconds in ((Puppet(), alone), (Person(), in_company)):
        director = after_a_play(Puppet(), Person(), second, pacing=pacing)
        seconds_until(director, lambda window=director.window: not window.holding)
        assert director.window.seconds_left == pytest.approx(seconds)


def test_a_brisk_table_hurries_bots_but_no_person_and_no_last_play():
    def waits(briskness):
        pacing = Pacing(Holds.OFF, briskness=briskness)
        by_bots = after_a_play(Person(), pacing=pacing).window.seconds_left
        by_a_person = after_a_play(Puppet(), Person(), pacing=pacing).window.seconds_left
        last = last_card(Person(), holds=Holds.OFF, briskness=briskness).window.seconds_left
        thinker = Director(doubt_game("AS 5S", "2S"), [Puppet()] * 4, pacing, 1)
        return by_bots * briskness, seconds_to_next_move(thinker) * briskness, by_a_person, last

    assert waits(2) == pytest.approx(waits(1), abs=0.05)


def test_a_persons_first_hold_waits_for_their_press_and_their_second_does_not():
    director = after_a_play(Person(), pacing=PATIENT)
    wait(director, 10)
    assert director.window.waiting and director.window.pen.time == pytest.approx(-LEAD_IN)
    director.window.press(0, True)
    wait(director, 1)
    assert director.window.pen.time > 0
    while director.match.decision.seat != 0 or director.window:
        director.skip_wait()
    director.submit(play(0, "9C"))
    assert not director.window.waiting
    resumed = Match.from_record(director.match.record())
    assert not Director(resumed, [Person()] * 4, PATIENT, 1).window.waiting


def test_nobody_can_stall_the_table_or_dodge_a_doubt_by_not_starting():
    stalled, doubted = (after_a_play(Person(), Person(), pacing=PATIENT) for _ in range(2))
    waited = seconds_until(stalled, lambda: not stalled.window.waiting)
    assert waited == pytest.approx(LONGEST_WAIT_FOR_A_HOLDER)
    doubted.window.doubt(1)
    assert seconds_to_next_move(doubted) < 0.3


@pytest.mark.parametrize("holder", [Puppet(), Person(Assist.AUTO)])
def test_a_hold_that_plays_itself_waits_for_nobody(holder):
    assert not after_a_play(holder, pacing=PATIENT).window.waiting
