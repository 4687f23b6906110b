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
        HOUSE.with_rules(limit=1), "AC AD AH 2C 2D 5C 5D 6C 6D 7C 8C 9C 9D JC JD", None, None, None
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


@pytest.mark.parametrize("level", Level)
def test_it_doubts_when_passing_loses_for_certain(level):
    match = table(HOUSE.with_rules(limit=1), "AS 2C 3C", "4C 5C 6C", None)
    lay(match, "AS")
    assert all(answers(match, 1, "doubts", level, "mudge"))


@pytest.mark.parametrize("level", Level)
def test_it_lets_even_a_proved_lie_pass_when_that_wins(level):
    match = table(HOUSE.with_rules(limit=1), "2C 3C 4C 5C 6C 7C", "AC AD AH", None)
    lay(match, "2C")
    assert not any(answers(match, 1, "doubts", level, "finn"))


def test_a_players_own_doubts_do_not_quiet_the_table_for_them():
    match = table(HOUSE, None, None, None, None)
    for _ in range(12):
        lay(match)
        settle(match, *{0} - {match.decision.seat})
    sense = seated(match, 1, Level.REGULAR)._sense
    assert sense.doubt_rate_without(0) < 0.1 < 0.4 < sense.doubt_rate_without(2)


def test_a_bounty_makes_it_readier_to_doubt_a_tell():
    def doubters(bounty):
        match = table(HOUSE.with_rules(bounty=bounty), "2C 2D 2H 3C 3D 3H", None, None, None)
        lay(match)
        match.mark_hold(Slipped(0, 0.8, True))
        return sum(answers(match, 1, "doubts", Level.REGULAR, seeds=60))

    assert doubters(2) > doubters(0) + 8


def test_its_bounty_leaves_a_hand_that_finishes_on_the_truth():
    # It leads next, with twos and then sixes.
    match = table(HOUSE.with_rules(bounty=2), "KS KD QS", "2C 6C 6D 9C 4H", None, None)
    lay(match, "KS")
    settle(match, 1)
    assert {frozenset(give.cards) for give in answers(match, 1, "move")} == {
        frozenset(cards("9C 4H"))
    }


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize(("hand", "rank"), [("KC KD KH", Rank.KING), ("AC AD AH 7C", Rank.ACE)])
def test_under_near_it_claims_the_rank_that_it_holds(level, hand, rank):
    match = table(HOUSE.with_rules(claims="near"), "AS 9C", hand, None, None)
    pass_plays(match, 1)
    assert {play.rank for play in answers(match, 1, "play", level)} == {rank}


def test_it_keeps_a_card_to_finish_with_when_few_ranks_come_round():
    # Eight ranks at four seats: it only ever plays sevens and jacks.
    match = table(HOUSE.with_rules(ranks=8), "7C 8C 9C 10C QC KC", None, None, None)
    assert all(cards("7C")[0] not in play for play in plays(match))


def test_sharp_takes_a_liar_to_have_kept_the_ranks_that_come_round_soonest():
    match = table(HOUSE, None, "AC AD AH 2C", None, None)
    pass_plays(match, 1)
    # After aces, that seat's next rank is fives, and its last is tens.
    soon, late = (
        seated(match, 1, Level.SHARP)._sense.cards.holding(0, rank)[0]
        for rank in (Rank.FIVE, Rank.TEN)
    )
    assert soon < late - 0.03


def test_a_lie_turned_up_shows_sharp_how_its_player_picks_false_cards():
    def thrift_after_a_lie_with(card):
        match = table(HOUSE, "5S 10S 3S", None, None, None)
        lay(match, card)
        settle(match, 2)
        return seated(match, 1, Level.SHARP)._sense._thrifty[0]

    # After aces, that seat's next rank is fives, and its last is tens.
    assert thrift_after_a_lie_with("5S") < 0.5 < thrift_after_a_lie_with("10S")


def test_sharp_plans_by_the_whole_games_doubts_and_regular_by_the_latest():
    match = table(HOUSE, None, None, None, None)
    pass_plays(match, 24)
    for _ in range(3):
        lay(match)
        settle(match, (match.public_view().claim.seat + 1) % 4)
    sharp, regular = (seated(match, 1, level)._sense for level in (Level.SHARP, Level.REGULAR))
    assert sharp.doubt_rate_ahead < regular.doubt_rate_ahead - 0.05


def test_only_a_wrong_doubt_shows_sharp_that_the_table_goes_by_hunches():
    def after_a_doubt_of(card):
        match = table(HOUSE, "AS 2S 3S", None, None, None)
        lay(match, card)
        settle(match, 2)
        return seated(match, 1, Level.SHARP)._sense.goes_by_hunches

    assert after_a_doubt_of("2S") == 0 < after_a_doubt_of("AS")


def test_a_bounty_makes_it_heckle_more():
    def hecklers(bounty):
        match = table(HOUSE.with_rules(bounty=bounty), None, None, None, None)
        lay(match)
        return sum(answers(match, 1, "heckles", Level.REGULAR, seeds=60))

    assert hecklers(2) > hecklers(0)
