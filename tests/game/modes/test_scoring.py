from collections import Counter

import pytest

from game.modes.arcade.scoring import Points, Scorer, score_of
from game.people.shares import shares_of
from game.people.tally import tally_of
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Player
from tests.game.story import story
from tests.game.tables import (
    PASS,
    clean_hold,
    doubt,
    doubt_game,
    guess,
    play,
    random_game,
    run,
    slipped_hold,
    treasure_game,
)


def scored(match, seat=0):
    scorer = Scorer(seat, 0)
    match.subscribe(scorer.observe, seat)
    return scorer


def test_points_are_paid_in_order_and_lies_at_the_streak_they_were_told_on():
    scorer = score_of(story(), 0, 0)
    assert scorer.awards == [
        Points("Clean hold", 50),
        Points("Right doubt", 180),
        Points("Bait", 420),
        Points("Lie got through", 250),
        Points("Lie got through", 300),
        Points("Table won", 2500),
    ]
    assert (scorer.total, scorer.streak, scorer.multiplier) == (3700, 3, 2)
    assert ("Lie got through", 2, 550) in scorer.breakdown()


def test_the_last_table_pays_double():
    assert score_of(story(), 0, 5).total == 2 * score_of(story(), 0, 0).total


def test_nothing_shows_a_lie_until_the_game_ends():
    hand = "AS 4S 9C 9D KS"
    shown = {}
    for first, second in (("AS", "4S"), ("9C", "9D")):
        match = doubt_game(hand, "2S 8C 8D 8H 8S 7S", limit=5)
        scorer, steps = scored(match), shown.setdefault(first, [])
        match.subscribe(
            lambda _, s=scorer, steps=steps: steps.append(
                (s.total, s.streak, s.multiplier, list(s.awards), s.breakdown())
            )
        )
        run(match, play(0, first, hold=clean_hold(0)), PASS, play(1, "8C"), PASS)
        run(match, play(2, "3S"), PASS, play(0, second, hold=slipped_hold(0, True)), PASS)
        run(match, play(1, "8D"), PASS)
    assert shown["AS"][:-1] == shown["9C"][:-1]
    assert shown["AS"][-1][0] < shown["9C"][-1][0]


@pytest.mark.parametrize(("tell", "reasons"), [(True, ["Bait"]), (False, [])])
def test_a_bait_needs_a_tell(tell, reasons):
    match = run(doubt_game("AS 9C", "2S"), play(0, "AS", hold=slipped_hold(0, tell)), doubt(1))
    assert [award.reason for award in scored(match).awards] == reasons


@pytest.mark.parametrize(
    ("moves", "streak"),
    [
        ([doubt(1)], 0),
        ([PASS, play(1, "2S"), doubt(0)], 0),
        ([PASS, play(1, "2S"), doubt(2)], 1),
        ([PASS, play(1, "8C"), doubt(0)], 2),
    ],
)
def test_being_caught_or_doubting_wrongly_ends_the_streak(moves, streak):
    match = run(doubt_game("AS 9C", "2S 8C"), play(0, "9C", hold=clean_hold(0)), *moves)
    assert scored(match).streak == streak


def test_the_multiplier_grows_every_third_deed_up_to_four():
    match = doubt_game("AS 9C", "2S", streak=0)
    for _ in range(14):
        run(match, play(0, "AS 9C"), doubt(1))
    multiples = [award.points // 170 for award in scored(match, 1).awards]
    assert multiples == [1] * 3 + [2] * 3 + [3] * 3 + [4] * 5


def test_a_wrong_suit_is_a_lie_in_treasure():
    match = run(treasure_game("10S JD", limit=1), play(0, "10S", "H"), PASS)
    record = run(match, guess(1, "KH AC"), guess(0, "KH AC")).record()
    assert ("Lie got through", 1, 150) in score_of(record, 0, 0).breakdown()


@pytest.mark.parametrize(("game", "seats"), [(Game.DOUBT, 4), (Game.TREASURE, 2)])
def test_the_breakdown_adds_up_and_agrees_with_the_tally(game, seats):
    for seed in range(8):
        record = random_game(Options(game, limit=25), seats, seed).record()
        scorer, tally = (
            score_of(record, 1, 3),
            tally_of([*shares_of(record, [Player("vix")] * len(record.deal.hands))][1]),
        )
        times = Counter({reason: count for reason, count, _ in scorer.breakdown()})
        assert sum(points for *_, points in scorer.breakdown()) == scorer.total
        assert [
            times[r] for r in ("Table won", "Lie got through", "Right doubt", "Clean hold")
        ] == [
            tally.wins,
            tally.lies_through,
            tally.right_doubts,
            tally.clean_holds,
        ]
