import pytest

from game.rules.cards import Rank
from game.rules.decisions import Decision
from game.rules.events import (
    CardSeen,
    Doubted,
    GameEnded,
    GuessDue,
    Outcome,
    PileSeen,
    Pulled,
    Reason,
)
from game.rules.moves import Dig, Guess, Play, Pull
from tests.game.tables import PASS, cards, doubt, events_of, guess, play, pull, run, treasure_game

HAND = "10S 10H JD QD AS"
RIGHT, WRONG = "AC KH", "KH AS"


def test_turns_alternate_and_ranks_go_from_ten_to_ace_and_round_again():
    match = treasure_game(HAND)
    turns = []
    for _ in range(7):
        view = match.view(match.decision.seat)
        turns.append(f"{view.seat}:{view.rank.label}")
        run(match, play(view.seat, str(view.hand[0]), "C"), PASS)
    assert " ".join(turns) == "0:10 1:J 0:Q 1:K 0:A 1:10 0:J"


@pytest.mark.parametrize(
    ("laid", "named", "honest"),
    [
        ("10S 10H", "SH", True),
        ("10S 10H", "HS", True),
        ("10S 10H", "SC", False),
        ("10S", "H", False),
        ("JD", "D", False),
        ("10S JD", "SD", False),
    ],
)
def test_a_play_is_true_if_it_is_exactly_the_cards_named_in_any_order(laid, named, honest):
    match = run(treasure_game(HAND), play(0, laid, named), doubt(1))
    assert events_of(match, Doubted)[0].honest is honest
    assert match.decision == Decision(Pull, 0 if honest else 1)


@pytest.mark.parametrize(("named", "winner", "card"), [("S", 0, "KS"), ("C", 1, "AS")])
def test_the_loser_gives_a_pull_then_picks_up_and_the_caller_leads(named, winner, card):
    loser = 1 - winner
    match = run(treasure_game(HAND), play(0, "10S", named), doubt(1))
    held = match.view(loser).hand
    assert match.public_view().pile_size == 1
    run(match, pull(winner, card))
    assert set(match.view(loser).hand) == {*held, *cards("10S")}
    assert events_of(match, CardSeen, winner) == [CardSeen(winner, *cards(card))]
    assert events_of(match, PileSeen, loser) == [PileSeen(loser, cards("10S"))]
    assert (match.decision, match.public_view().rank) == (Decision(Play, 1), Rank.JACK)


def test_the_loser_never_learns_which_card_was_pulled():
    one, other = (
        run(treasure_game(HAND), play(0, "JD", "C"), doubt(1), pull(1, card))
        for card in ("AS", "QD")
    )
    assert (one.events(0), one.view(0)) == (other.events(0), other.view(0))
    assert events_of(one, Pulled, 0) == [Pulled(1, 0)]


def test_there_is_no_pull_from_an_empty_hand():
    match = run(treasure_game("JD"), play(0, "JD", "D"), doubt(1))
    assert match.decision == Decision(Play, 1)
    assert match.view(0).hand == cards("JD")


def test_a_true_last_play_earns_its_pull_before_the_guess():
    match = run(treasure_game("10S"), play(0, "10S", "S"), doubt(1), pull(0, "KS"))
    assert match.decision == Decision(Guess, 0)
    assert events_of(match, GuessDue) == [GuessDue(0, closing_time=False)]


@pytest.mark.parametrize(
    ("named", "outcome"),
    [
        ("KH AC", Outcome((0,), Reason.RIGHT_GUESS)),
        ("AC KH", Outcome((0,), Reason.RIGHT_GUESS)),
        ("KH AS", Outcome((1,), Reason.WRONG_GUESS)),
        ("KC AH", Outcome((1,), Reason.WRONG_GUESS)),
    ],
)
@pytest.mark.parametrize("limit", [1, 120])
def test_whoever_goes_out_must_name_both_cards_or_lose(named, outcome, limit):
    match = run(treasure_game("JD", limit=limit), play(0, "JD", "S"), PASS, guess(0, named))
    assert match.outcome == outcome
    assert events_of(match, GameEnded)[0].treasure == cards("AC KH")


def test_a_digger_gives_a_pull_takes_the_pile_and_still_plays_the_same_rank():
    match = run(treasure_game(HAND, dig=True), play(0, "QD", "S"), PASS)
    assert Dig in match.public_view().offers
    assert run(match, Dig(1)).decision == Decision(Pull, 0)
    view = run(match, pull(0, "KS")).view(1)
    assert cards("QD")[0] in view.hand
    assert (view.decision, view.rank, view.plays) == (Decision(Play, 1), Rank.JACK, 1)
    assert Dig not in view.offers


@pytest.mark.parametrize(
    ("first", "second", "outcome"),
    [
        (RIGHT, WRONG, Outcome((1,), Reason.RIGHT_GUESS)),
        (WRONG, RIGHT, Outcome((0,), Reason.RIGHT_GUESS)),
        (RIGHT, RIGHT, Outcome((0,), Reason.FEWEST_CARDS)),
        (WRONG, WRONG, Outcome((0,), Reason.FEWEST_CARDS)),
    ],
)
def test_at_closing_time_a_sole_right_guess_wins_or_else_the_fewest_cards(first, second, outcome):
    match = run(treasure_game(HAND, limit=1), play(0, "10S", "S"), PASS)
    assert run(match, guess(1, first), guess(0, second)).outcome == outcome


def test_equal_hands_share_the_win_at_closing_time():
    match = treasure_game("10S 10H 10C 10D JS JH JC JD QS", limit=2)
    run(match, play(0, "10S", "S"), PASS, play(1, "AS", "S"), PASS)
    assert run(match, guess(0, WRONG), guess(1, WRONG)).outcome.winners == (0, 1)


def test_the_first_closing_guess_is_secret():
    right, wrong = (
        run(treasure_game(HAND, limit=1), play(0, "10S", "S"), PASS, guess(1, named))
        for named in (RIGHT, WRONG)
    )
    assert (right.events(0), right.view(0)) == (wrong.events(0), wrong.view(0))


def test_a_call_on_the_closing_play_is_settled_and_the_caller_guesses_first():
    match = run(treasure_game(HAND, limit=1), play(0, "10S", "S"), doubt(1), pull(0, "KS"))
    assert match.public_view().hand_sizes == (4, 14)
    assert events_of(match, GuessDue) == [GuessDue(1, closing_time=True)]
