from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.rules.cards import Rank
from game.rules.events import Slipped
from tests.game.bots.tables import HOUSE, answers, cards, lay, pass_plays, seated, settle, table


def plays(match, seat=0, level=Level.SHARP):
    return {frozenset(play.cards) for play in answers(match, seat, "play", level)}


@pytest.mark.parametrize("level", Level)
def test_a_last_play_is_always_doubted(level):
    match = table(HOUSE, "AS", None, None, None)
    lay(match)
    assert all(answers(match, 2, "doubts", level, "mudge"))


@pytest.mark.parametrize("level", Level)
def test_it_goes_out_when_it_can(level):
    assert plays(table(HOUSE, "AS AD", None, None, None), level=level) == {
        frozenset(cards("AS AD"))
    }


def test_it_lies_with_the_card_that_will_not_come_round():
    # At four seats, its next rank is fives.
    assert plays(table(HOUSE, "5C 5D 2H", None, None, None)) == {frozenset(cards("2H"))}


def test_it_sneaks_in_an_extra_card_to_finish_on_the_truth():
    match = table(HOUSE, "AS AD 5C 5D 5H 7H", None, None, None)
    played = answers(match, 0, "play")
    assert all(set(play.cards) == set(cards("AS AD 7H")) for play in played)


def test_it_plays_honestly_near_the_end_once_the_table_doubts_everything():
    def plays_after(doubters):
        match = table(HOUSE, "AS 5S 9S KS 4C 8D 2H", None, None, None)
        for play in range(12):
            seat = match.decision.seat
            lay(match, None if seat else ("AS", "5S", "9S")[play // 4])
            settle(match, *(other for other in doubters if other != seat))
        return answers(match, 0, "play")

    assert all(len(play.cards) > 1 for play in plays_after(()))
    assert all(play.cards == cards("KS") for play in plays_after((1, 2, 3)))


def test_it_remembers_cards_that_a_pick_up_moved():
    match = table(HOUSE, "3C 3D 3H 3S 9C 9D", None, "4C 4D 5C 5D", None)
    lay(match, "3C 3D 3H 3S")
    settle(match)
    lay(match, str(next(card for card in match.view(1).hand if card.rank is Rank.TWO)))
    settle(match, 3)
    lay(match, "4C 4D")
    claim = match.public_view().claim
    sharp, rookie = (seated(match, 0, level)._sense for level in (Level.SHARP, Level.ROOKIE))
    assert sharp.cards.holding(3, Rank.THREE)[4] > 0.99
    assert sharp.lie_chance(claim) > 0.999
    assert rookie.cards.holding(3, Rank.THREE)[4] < 0.5
    assert all(answers(match, 0, "doubts"))


def test_it_risks_a_doubt_when_it_needs_the_small_pile():
    def doubts_holding(hand):
        match = table(HOUSE, "AC 3C 4C 7C 8C 9C", hand, None, None)
        lay(match, "AC")
        return answers(match, 1, "doubts")

    # Its ranks are twos, sixes and tens: two cards cannot last until the tens, but three can.
    assert all(doubts_holding("10C 10D"))
    assert not any(doubts_holding("2C 2D"))


def test_it_sheds_all_it_safely_can_at_closing_time():
    match = table(
        replace(HOUSE, limit=1), "AC AD AH 2C 2D 5C 5D 6C 6D 7C 8C 9C 9D JC JD", None, None, None
    )
    assert all(len(play) >= 3 for play in plays(match))


def test_tells_raise_suspicion_and_calm_slips_lower_it():
    def doubters(tell):
        match = table(HOUSE, "2C 2D 2H 3C 3D 3H", None, None, None)
        pass_plays(match, 4)
        lay(match)
        for at in (0.8, 1.8):
            match.mark_hold(Slipped(0, at, tell))
        return sum(answers(match, 1, "doubts", Level.REGULAR, seeds=20))

    assert doubters(True) > doubters(False) + 5
