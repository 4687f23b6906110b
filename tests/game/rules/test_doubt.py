from itertools import permutations

import pytest

from game.rules.cards import Rank
from game.rules.claims import Claim
from game.rules.decisions import Decision
from game.rules.doubt import Lead
from game.rules.events import Doubted, GameEnded, Outcome, Played, Reason
from game.rules.moves import Doubt, Play
from tests.game.tables import PASS, cards, doubt, doubt_game, events_of, play, run

HANDS = ("AS AH 9C 9D", "2S 2H 8C 8D", "3S 3H 7C 7D")


def due(match):
    assert match.decision.kind is Play
    return match.decision.seat, match.public_view().rank


def test_turns_go_left_and_ranks_go_from_ace_to_king_and_round_again():
    match = doubt_game("AS AH AC AD 5S 5H", "2S 2H 2C 2D 6S 6H")
    turns = []
    for _ in range(15):
        seat, rank = due(match)
        turns.append((seat, rank.label))
        run(match, play(seat, str(match.view(seat).hand[0])), PASS)
    assert [seat for seat, _ in turns] == [0, 1, 2] * 5
    assert " ".join(label for _, label in turns) == "A 2 3 4 5 6 7 8 9 10 J Q K A 2"


def test_a_player_who_holds_the_rank_may_still_lie_but_the_number_is_true():
    match = run(doubt_game(*HANDS), play(0, "9C 9D"))
    assert events_of(match, Played) == [Played(Claim(0, Rank.ACE, 2))]


def test_one_false_card_sends_the_whole_pile_to_the_liar_who_leads_the_next_rank():
    match = run(doubt_game(*HANDS), play(0, "9C"), PASS, play(1, "8C 2S"), doubt(3))
    assert match.view(1).hand == cards("2H 2S 8C 8D 9C")
    assert match.public_view().pile_size == 0
    assert due(match) == (1, Rank.THREE)
    [shown] = events_of(match, Doubted)
    assert shown.cards == cards("2S 8C")
    assert (shown.honest, shown.taker, shown.leader, shown.pile_size) == (False, 1, 1, 3)


def test_a_wrong_doubter_picks_up_and_leads_whatever_lies_deeper_in_the_pile():
    match = run(doubt_game(*HANDS), play(0, "9C"), PASS, play(1, "2S 2H"), doubt(0))
    assert match.view(0).hand == cards("AH AS 2H 2S 9C 9D")
    assert due(match) == (0, Rank.THREE)


@pytest.mark.parametrize("seats", list(permutations([0, 2, 3])))
def test_the_doubter_nearest_the_players_left_wins_a_tie(seats):
    match = run(doubt_game(*HANDS), play(0, "AS"), PASS, play(1, "2S"), doubt(*seats))
    [shown] = events_of(match, Doubted)
    assert (shown.doubter, shown.beaten) == (2, (3, 0))
    assert match.public_view().hand_sizes[:3] == (3, 3, 6)


@pytest.mark.parametrize(("laid", "taker"), [("AS", 2), ("9C", 0)])
def test_under_house_the_lead_goes_left_of_the_doubted_player(laid, taker):
    match = run(doubt_game(*HANDS, lead=Lead.LEFT), play(0, laid), doubt(2))
    assert cards(laid)[0] in match.view(taker).hand
    assert due(match) == (1, Rank.TWO)


@pytest.mark.parametrize(("last", "answer"), [("AS", PASS), ("9C", PASS), ("AS", doubt(1))])
def test_a_last_play_wins_once_it_has_passed_or_proved_true(last, answer):
    match = run(doubt_game(last, "2S"), play(0, last))
    assert match.outcome is None
    run(match, answer)
    assert (match.outcome, match.decision) == (Outcome((0,), Reason.WENT_OUT), None)
    assert all(shown.leader is None for shown in events_of(match, Doubted))


def test_a_false_last_play_that_is_doubted_does_not_win():
    match = run(doubt_game("9C", "2S"), play(0, "9C"), doubt(1))
    assert due(match) == (0, Rank.TWO)


def leaders_after_catches(match, catches):
    leaders = []
    for _ in range(catches):
        seat = match.decision.seat
        run(match, play(seat, ("KC", "KD")[seat]), doubt(2))
        assert events_of(match, Doubted)[-1].leader == match.decision.seat
        leaders.append(match.decision.seat)
    return leaders


@pytest.mark.parametrize(
    ("rules", "leaders"),
    [({}, [0, 0, 1, 1, 1, 2]), ({"streak": 1}, [1, 2]), ({"streak": 0}, [0] * 8)],
)
def test_a_liar_caught_too_often_running_picks_up_but_loses_the_lead(rules, leaders):
    match = doubt_game("KC", "KD", **rules)
    assert leaders_after_catches(match, len(leaders)) == leaders
    assert match.public_view().hand_sizes == (1, 1, 50)


def test_another_players_turn_ends_a_streak():
    match = doubt_game("KC KH KS", "KD QD")
    leaders_after_catches(match, 2)
    run(match, play(0, "KH"), PASS, play(1, "QD"), PASS, play(2, "AS"), PASS)
    assert leaders_after_catches(match, 3) == [0, 0, 1]


def test_a_true_third_play_running_leaves_the_lead_with_the_doubter():
    match = doubt_game("KC 3S", "KD")
    leaders_after_catches(match, 2)
    assert due(run(match, play(0, "3S"), doubt(2))) == (2, Rank.FOUR)


def test_two_decks_allow_eight_cards_and_equal_ones():
    aces = "AS AS AH AH AC AC AD AD"
    match = run(doubt_game(aces + " 9C", "2S", decks=2), play(0, aces), doubt(1))
    assert match.public_view().hand_sizes == (1, 9, 94)


def test_closing_time_waits_for_the_last_doubt_and_gives_it_to_the_fewest_cards():
    match = run(doubt_game(*HANDS, limit=2), play(0, "AS"), PASS, play(1, "8C 8D"))
    assert match.decision == Decision(Doubt, 1)
    run(match, doubt(2))
    assert match.outcome == Outcome((0,), Reason.FEWEST_CARDS)
    assert events_of(match, Doubted)[-1].leader is None
    assert events_of(match, GameEnded)[0].hands[1] == cards("AS 2H 2S 8C 8D")


def test_a_tie_at_closing_time_is_shared():
    match = run(doubt_game(*HANDS, limit=2), play(0, "AS"), PASS, play(1, "2S"), PASS)
    assert match.outcome == Outcome((0, 1), Reason.FEWEST_CARDS)


def test_going_out_on_the_closing_play_is_going_out():
    match = run(doubt_game("AS", "2S", limit=1), play(0, "AS"), PASS)
    assert match.outcome == Outcome((0,), Reason.WENT_OUT)


@pytest.mark.parametrize(("rules", "plays"), [({}, 120), ({"limit": 0}, 150)])
def test_closing_time_is_play_120_unless_it_is_off(rules, plays):
    match = doubt_game("KC QC", "KD", streak=0, **rules)
    while match.decision and match.public_view().plays < 150:
        run(match, play(0, "KC QC"), doubt(1))
    assert match.public_view().plays == plays
