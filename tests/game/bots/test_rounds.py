"""Rivals and yardsticks with rounds, jokers and payback."""

import pytest

from game.bots.bot import Level
from game.rules.cards import Rank
from game.rules.moves import Pass, Play
from tests.game.bots.tables import HOUSE, answers, cards, lay, seated, settle, table
from tests.game.bots.test_yardsticks import ask

BLUFF = HOUSE.with_rules(claims="same", jokers=2)


def led(match, text, rank):
    match.apply(Play(match.decision.seat, cards(text), rank=rank))
    return match


@pytest.mark.parametrize("level", Level)
def test_a_leader_goes_out_on_one_rank_and_its_jokers(level):
    match = table(BLUFF, "9C 9D JOKER", None, None)
    assert set(answers(match, 0, "play", level)) == {Play(0, cards("9C 9D JOKER"), rank=Rank.NINE)}


def test_sharp_keeps_its_joker_to_finish_with():
    match = table(BLUFF, "9C 9D JOKER 4C 4D 6C 6D", None, None, None)
    assert all(cards("JOKER")[0] not in play.cards for play in answers(match, 0, "play"))


def test_it_passes_rather_than_lie_onto_a_big_pile():
    match = led(table(BLUFF, "9C 9D 9H 9S 2C", "4C 4D 5C 5D", None), "9C 9D 9H 9S", Rank.NINE)
    settle(match)
    assert set(answers(match, 1, "play")) == {Pass(1)}
    assert set(ask("honest", match, 1, "play")) == {Pass(1)}


def test_a_pass_says_that_a_hand_lacks_the_rank_and_a_cleared_pile_is_in_none():
    match = led(table(BLUFF.with_rules(jokers=0), "9C 2C", None, None), "9C", Rank.NINE)
    settle(match)

    def nines(seat):
        return seated(match, 0)._sense.cards.expected(seat, Rank.NINE)

    before = nines(1)
    match.apply(Pass(1))
    assert nines(1) < 0.9 * before
    match.apply(Pass(2))
    assert nines(1) + nines(2) == pytest.approx(3, abs=0.01)


@pytest.mark.parametrize(("jokers", "is_proof"), [(0, True), (1, False)])
def test_a_joker_out_of_sight_spoils_a_proof(jokers, is_proof):
    match = table(HOUSE.with_rules(jokers=jokers), "AS 2C 3C", "AC AD AH", None)
    lay(match, "AS 2C")
    assert ask("certain", match, 1, "doubts", 1) == [is_proof]
    assert (seated(match, 1)._sense.lie_chance(match.public_view().claim) > 0.999) == is_proof


def test_a_joker_stands_in_for_a_forced_lie():
    # At four seats, its next rank is fives.
    match = table(HOUSE.with_rules(jokers=1), "5C 5D JOKER", None, None, None)
    assert {play.cards for play in answers(match, 0, "play")} == {cards("JOKER")}


def test_payback_makes_it_slower_to_doubt():
    def doubters(payback):
        options = HOUSE.with_rules(bounty=2, payback=payback)
        match = table(options, "2C 2D 2H 3C 3D 3H", "AC AD 5C 6C", None, None)
        lay(match, "2C 2D")
        return sum(answers(match, 1, "doubts", Level.ROOKIE, seeds=100))

    assert doubters(2) < doubters(0)
