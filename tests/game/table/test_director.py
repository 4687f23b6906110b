from dataclasses import replace
from itertools import permutations

import pytest

from game.clock import TICK, ticks
from game.hold.face_hold import LEAD_IN
from game.match import Match, Record
from game.rules.decisions import Position
from game.rules.events import CardSeen, Doubted, HoldEnded
from game.rules.moves import IllegalMoveError, Play, Pull
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from game.table.seating import Holds
from tests.game.tables import (
    PASS,
    Puppet,
    doubt,
    doubt_game,
    events_of,
    play,
    run,
    treasure_game,
)

HOLD = LEAD_IN + 1.5  # a bot's, at low stakes
NO_HOLD = Pacing(Holds.OFF)
HANDS = ("AS 9C 9D 9H 9S 10C 10D", "2S 8C", "3S 7C")


def after_a_play(*controllers, pacing=NO_HOLD, seed=1, laid="AS"):
    """Seat 0 has played. Seats with no controller given are quiet bots."""
    seats = [*controllers, *(Puppet() for _ in range(4 - len(controllers)))]
    return Director(run(doubt_game(*HANDS), play(0, laid)), seats, pacing, seed)


def wait(director, seconds):
    for _ in range(ticks(seconds)):
        director.update(TICK)


def seconds_until(director, happened):
    for count in range(ticks(30)):
        if happened():
            return count * TICK
        director.update(TICK)
    pytest.fail("still waiting after 30 seconds")


def seconds_to_next_move(director):
    moves = director.match.move_count
    return seconds_until(director, lambda: director.match.move_count > moves)


def last_move(director):
    return director.match.record().moves[-1]


@pytest.mark.parametrize(
    ("pacing", "seconds"),
    [
        (Pacing(), HOLD + 1.5),
        (Pacing(doubt_seconds=10), HOLD + 10),
        (Pacing(speed=2), HOLD + 1.5),
        (Pacing(Holds.OFF), 3),
        (Pacing(Holds.OFF, doubt_seconds=5), 5),
    ],
)
def test_the_window_is_the_hold_and_then_the_wait(pacing, seconds):
    director = after_a_play(Puppet(), Person(), pacing=pacing)
    assert seconds_to_next_move(director) == pytest.approx(seconds)
    assert (last_move(director), director.window) == (PASS, None)


@pytest.mark.parametrize(("laid", "held"), [("AS", False), ("9C", False), ("9C 9D 9H 9S", True)])
def test_holds_can_be_kept_for_high_stakes(laid, held):
    assert after_a_play(pacing=Pacing(Holds.HIGH_STAKES), laid=laid).window.holding is held


def test_the_timer_shows_what_is_left():
    director = after_a_play(Puppet(), Person())
    wait(director, 1)
    assert (director.window.seconds_left, director.window.share_left) == pytest.approx((2, 2 / 3))


@pytest.mark.parametrize("order", list(permutations([1, 2, 3])))
@pytest.mark.parametrize("gap", [0, 0.125])
def test_doubts_within_250_ms_are_at_once_in_any_order(order, gap):
    director = after_a_play(Puppet(), Person(), Person(), Person())
    window = director.window
    for seat in order:
        assert window.doubt(seat)
        wait(director, gap)
    seconds_until(director, lambda: window.closed)
    [shown] = events_of(director.match, Doubted)
    assert (shown.doubter, shown.beaten) == (1, (2, 3))


def test_a_later_doubt_misses_and_a_second_one_does_not_stretch_the_window():
    director = after_a_play(Puppet(), Person(), Person(), Person())
    window = director.window
    window.doubt(3)
    wait(director, 0.2)
    window.doubt(2)
    wait(director, 0.06)
    assert not window.doubt(1)
    assert last_move(director) == doubt(2, 3)


def test_a_person_has_the_same_250_ms_after_a_bots_doubt():
    director = after_a_play(Puppet(), Person(), Puppet(doubts=True))
    window = director.window
    seconds_until(director, lambda: window.doubters)
    wait(director, 0.25)
    assert window.doubt(1)


def test_a_doubt_at_the_last_instant_still_gets_its_250_ms():
    director = after_a_play(Puppet(), Person(), Person())
    wait(director, 3 - TICK)
    director.window.doubt(2)
    wait(director, 0.2)
    director.window.doubt(1)
    seconds_to_next_move(director)
    assert last_move(director) == doubt(1, 2)


def test_nobody_doubts_their_own_play_or_twice():
    window = after_a_play(Person(), Person()).window
    assert [window.doubt(0), window.doubt(1), window.doubt(1)] == [False, True, False]


def test_a_doubt_cuts_the_hold_short_and_ties_with_a_bot_that_would_have_doubted():
    director = after_a_play(Puppet(), Puppet(doubts=True), Person(), pacing=Pacing())
    wait(director, 1)
    director.window.doubt(2)
    assert director.match.foreseen_record().moves[-1] == doubt(1, 2)
    assert seconds_to_next_move(director) == pytest.approx(0.25, abs=0.01)
    [shown] = events_of(director.match, Doubted)
    assert (shown.doubter, shown.beaten) == (1, (2,))
    assert [end.complete for end in events_of(director.match, HoldEnded)] == [False]


@pytest.mark.parametrize("seed", range(5))
def test_bots_doubt_after_the_hold_at_a_moment_that_gives_nothing_away(seed):
    moments = set()
    for laid, others_doubt in (("AS", False), ("9C", False), ("9C", True)):
        bots = Puppet(), Puppet(doubts=True), Puppet(doubts=others_doubt)
        director = after_a_play(*bots, pacing=Pacing(), seed=seed, laid=laid)
        moments.add(seconds_until(director, director.window.doubters.copy))
    [moment] = moments
    assert HOLD < moment < HOLD + 1.5


def test_a_bots_play_passes_at_once_when_every_person_lets_it():
    director = after_a_play(Puppet(), Person(), Person(), pacing=Pacing())
    director.window.let_pass(1)
    wait(director, 1)
    assert director.window.people_deciding == [2]
    director.window.let_pass(2)
    assert seconds_to_next_move(director) == TICK
    assert last_move(director) == PASS


def test_bots_still_get_their_say_when_the_people_pass():
    director = after_a_play(Puppet(), Person(), Puppet(doubts=True), pacing=Pacing())
    director.window.let_pass(1)
    assert seconds_to_next_move(director) < 0.3
    assert last_move(director) == doubt(2)


def test_passing_cannot_cut_a_persons_hold_short():
    match = run(treasure_game("10S JD"), play(0, "10S", "S"))
    director = Director(match, [Person(), Person()], Pacing(), 1)
    assert [director.window.let_pass(seat) for seat in (0, 1)] == [False, True]
    whole = LEAD_IN + director.window.pen.length
    assert seconds_to_next_move(director) == pytest.approx(whole, abs=0.02)


def test_a_persons_play_gets_its_full_time_while_another_could_doubt_it():
    director = after_a_play(Person(), Person())
    assert [director.window.let_pass(seat) for seat in (0, 1)] == [False, False]
    assert seconds_to_next_move(director) == pytest.approx(3)


def test_a_person_who_faces_only_bots_may_move_on():
    director = after_a_play(Person())
    assert director.window.let_pass(0)
    assert seconds_to_next_move(director) == TICK


@pytest.mark.parametrize(("answer", "move"), [("let_pass", PASS), ("doubt", doubt(1))])
def test_in_treasure_a_person_takes_as_long_as_they_like(answer, move):
    match = run(treasure_game("10S JD"), play(0, "10S", "S"))
    director = Director(match, [Puppet(), Person()], Pacing(), 1)
    director.update(120)
    assert not director.window.timed
    getattr(director.window, answer)(1)
    assert seconds_to_next_move(director) < 0.3
    assert last_move(director) == move


def test_a_bot_thinks_as_long_over_a_lie_and_speed_hurries_it():
    def thinking(hand, speed=1):
        bots = [Puppet() for _ in range(3)]
        return seconds_to_next_move(Director(doubt_game(hand, "2S"), bots, Pacing(speed=speed), 1))

    assert thinking("AS KS") == thinking("9C KS") == pytest.approx(2 * thinking("AS KS", 2), 0.03)


def test_a_long_frame_stops_at_one_move():
    director = Director(doubt_game(*HANDS), [Puppet() for _ in range(4)], NO_HOLD, 1)
    director.update(60)
    assert director.match.move_count == 1
    assert director.window.share_left == 1


def test_a_persons_turn_waits_for_a_legal_move():
    director = Director(doubt_game(*HANDS), [Person() for _ in range(4)], NO_HOLD, 1)
    director.update(60)
    with pytest.raises(IllegalMoveError, match="person"):
        director.skip_wait()
    with pytest.raises(IllegalMoveError, match="move 1"):
        director.submit(play(0, "2S"))
    assert director.window is None
    director.submit(play(0, "AS"))
    assert director.window.claim.words == "one ace"


def at_a_pull(seed):
    match = run(treasure_game("10S JD QD KD AD"), play(0, "10S", "C"), doubt(1))
    return Director(match, [Person(), Person()], NO_HOLD, seed)


def pulled(seed, position):
    director = at_a_pull(seed)
    director.submit(Position(1, position))
    return str(events_of(director.match, CardSeen, 1)[0].card)


def test_a_pull_is_from_a_shuffled_hand():
    hand = {"JD", "QD", "KD", "AD"}
    assert {pulled(1, position) for position in range(4)} == hand
    assert {pulled(seed, 0) for seed in range(30)} == hand


@pytest.mark.parametrize("position", [-1, 4])
def test_a_pull_from_outside_the_fan_is_refused(position):
    director = at_a_pull(1)
    with pytest.raises(IllegalMoveError, match="no card at"):
        director.submit(Position(1, position))
    assert director.match.decision.kind is Pull


def bots_at(match):
    seats = match.public_view().seats
    bots = [Puppet(doubts=seat == 1, heckles=True) for seat in range(seats)]
    return Director(match, bots, Pacing(), 7), bots


def short_games():
    return [doubt_game(*HANDS, limit=5), treasure_game("10S JD QD KD AD", limit=5)]


@pytest.mark.parametrize("game", range(2))
def test_skipping_the_waits_plays_the_same_game_and_bots_see_only_their_own_seat(game):
    watched, bots = bots_at(short_games()[game])
    while watched.match.decision:
        watched.update(1 / 30)
    skipped, _ = bots_at(short_games()[game])
    skipped.run_to_end()
    assert skipped.match.record() == watched.match.record()
    for seat, bot in enumerate(bots):
        assert bot.heard == watched.match.events(seat)
        assert {view.seat for view in bot.views} == {seat}


@pytest.mark.parametrize("game", range(2))
def test_a_game_resumed_after_any_move_goes_on_as_it_would_have(game):
    whole, _ = bots_at(short_games()[game])
    whole.run_to_end()
    record = whole.match.record()
    for count, last in enumerate(record.moves):
        saved = replace(last, hold=()) if isinstance(last, Play) else last
        for as_saved in {last, saved}:
            moves = (*record.moves[:count], as_saved)
            resumed, _ = bots_at(Match.from_record(Record(record.deal, moves)))
            resumed.run_to_end()
            assert resumed.match.record() == record


def test_a_bot_that_takes_over_a_seat_learns_its_past_and_decides_for_it():
    match = run(treasure_game("10S JD"), play(0, "10S", "S"))
    director = Director(match, [Person(), Person()], NO_HOLD, 1)
    bot = Puppet(doubts=True)
    director.hand_over(1, bot)
    seconds_to_next_move(director)
    assert (last_move(director), bot.heard) == (doubt(1), match.events(1))
    assert not director.is_person(1)
