from dataclasses import replace

import pytest

from game.match import Match
from game.rules.cards import Rank
from game.rules.moves import Dig, Give, IllegalMoveError, Pass, Play
from tests.game.tables import PASS, cards, doubt, doubt_game, guess, play, pull, run, treasure_game


def doubting(*moves, **rules):
    return run(doubt_game("AS AH AC AD 9H", "2S 2H", **rules), *moves).record()


def hunting(*moves, **rules):
    return run(treasure_game("10S 10H JD QD AS", **rules), *moves).record()


ACE, TEN = play(0, "AS"), play(0, "10S", "S")
SAME, LED = {"claims": "same"}, Play(0, cards("AS"), rank=Rank.ACE)
CASES = [
    (doubting, [], {}, Pass(0), 'passed only where claims are "same"'),
    (doubting, [], SAME, Pass(0), "seat 0 leads a round, and cannot pass"),
    (doubting, [], SAME, ACE, "must name its rank"),
    (doubting, [], SAME, replace(LED, rank=Rank.JOKER), "a rank of the deck, not jokers"),
    (doubting, [LED], SAME, Pass(1), "doubted or passed first"),
    (doubting, [LED, PASS], SAME, Pass(2), "seat 1's turn"),
    (doubting, [LED, PASS], SAME, Play(1, cards("2S"), rank=Rank.TWO), "must be aces, not twos"),
    (doubting, [LED, PASS, Pass(1)], SAME, PASS, "seat 2 must play"),
    (doubting, [LED, PASS, Pass(1), Pass(2)], SAME, Pass(0), "leads a round"),
    (doubting, [], {"jokers": 2}, play(0, "JOKER"), "seat 0 does not hold JOKER"),
    (doubting, [ACE, doubt(1)], {"payback": 2}, Give(0, cards("9H")), "payback is 2 cards, not 1"),
    (doubting, [ACE, doubt(1)], {"payback": 1}, Give(0, cards("AS")), "does not hold AS"),
    (doubting, [ACE, doubt(1)], {"payback": 1}, Give(1, cards("2S")), "seat 0's turn to give"),
    (hunting, [], {}, Pass(0), "Treasure has no pass"),
    (hunting, [TEN, PASS], {"limit": 1}, guess(1, "KH JOKER"), "JOKER is not in"),
    (doubting, [], {}, play(1, "2S"), "seat 0's turn"),
    (doubting, [], {}, play(3, "2S"), "no seat 3"),
    (doubting, [], {}, play(-1, "KS"), "no seat -1"),
    (doubting, [], {}, play(0, ""), "1 to 4 cards, not 0"),
    (doubting, [], {}, play(0, "AS AH AC AD 9H"), "1 to 4 cards, not 5"),
    (doubting, [], {"decks": 2}, play(0, "AS " * 9), "1 to 8 cards, not 9"),
    (doubting, [], {"single": True}, play(0, "AS AH"), "exactly 1 card"),
    (doubting, [], {"single": True, "decks": 2}, play(0, "AS AH"), "exactly 1 card"),
    (doubting, [], {}, play(0, "AS 9C"), "seat 0 does not hold 9C"),
    (doubting, [], {}, play(0, "AS AS"), "does not hold another AS"),
    (doubting, [], {}, play(0, "AS", "S"), "only in Treasure"),
    (doubting, [], {}, PASS, "must play"),
    (doubting, [], {}, Dig(0), "no dig"),
    (doubting, [], {}, pull(0, "2S"), "no pull"),
    (doubting, [], {}, guess(0, "2S 2H"), "no guess"),
    (doubting, [ACE], {}, play(1, "2S"), "doubted or passed first"),
    (doubting, [ACE], {}, doubt(1, 0), "its own play"),
    (doubting, [ACE], {}, doubt(1, 2, 1), "listed twice"),
    (doubting, [ACE], {}, doubt(1, 3), "no seat 3"),
    (doubting, [ACE], {}, doubt(-1), "no seat -1"),
    (doubting, [ACE, PASS], {}, doubt(2), "must play"),
    (doubting, [ACE, PASS], {"limit": 1}, play(1, "2S"), "game is over"),
    (hunting, [], {}, play(0, "10S"), "one suit"),
    (hunting, [], {}, play(0, "10S", "SH"), "one suit"),
    (hunting, [], {}, play(0, "10S 10H", "SS"), "named twice"),
    (hunting, [], {}, play(0, "10S 10H JD QD AS", "CDHSS"), "1 to 4 cards"),
    (hunting, [], {}, play(0, "KH", "H"), "does not hold KH"),
    (hunting, [], {}, guess(0, "KH AC"), "must play"),
    (hunting, [], {}, pull(0, "KS"), "must play"),
    (hunting, [], {"dig": True}, Dig(0), "no pile"),
    (hunting, [TEN], {"dig": True}, Dig(1), "doubted or passed first"),
    (hunting, [TEN, PASS], {}, Dig(1), "dig option"),
    (hunting, [TEN, PASS], {"dig": True}, Dig(0), "seat 1's turn"),
    (hunting, [TEN, doubt(1)], {}, play(1, "JS", "S"), "must pull"),
    (hunting, [TEN, doubt(1)], {}, pull(1, "JD"), "seat 0's turn"),
    (hunting, [TEN, doubt(1)], {}, pull(0, "10S"), "seat 1 does not hold 10S"),
    (hunting, [TEN, PASS], {"limit": 1}, guess(0, "KH AC"), "seat 1's turn"),
    (hunting, [TEN, PASS], {"limit": 1}, guess(1, "KH"), "two different"),
    (hunting, [TEN, PASS], {"limit": 1}, guess(1, "KH KH"), "two different"),
    (hunting, [TEN, PASS], {"limit": 1}, guess(1, "KH AC AS"), "two different"),
    (hunting, [TEN, PASS], {"limit": 1}, guess(1, "KH 9C"), "9C is not in"),
    (hunting, [TEN, PASS], {"limit": 1, "dig": True}, Dig(1), "must guess"),
]


@pytest.mark.parametrize(("game", "moves", "rules", "move", "reason"), CASES)
def test_an_illegal_move_is_refused_by_number_and_changes_nothing(game, moves, rules, move, reason):
    record = game(*moves, **rules)
    match, untouched = Match.from_record(record), Match.from_record(record)
    saves = []
    match.keep_with(saves.append)
    with pytest.raises(IllegalMoveError, match=f"^move {len(moves) + 1}: .*{reason}"):
        match.apply(move)
    assert (match.record(), saves) == (record, [])
    for seat in range(len(record.deal.hands)):
        assert match.view(seat) == untouched.view(seat)
        assert match.events(seat) == untouched.events(seat)
