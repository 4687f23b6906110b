from random import Random

import pytest

from game.match import Match
from game.rules.cards import Suit
from game.rules.dealing import shuffled_deal
from game.rules.events import Played
from game.rules.options import Options
from game.rules.spec import Game
from game.table.clues import seen_cards
from game.table.picking import Picker
from game.table.selection import Tap
from tests.game.tables import (
    PASS,
    cards,
    doubt,
    doubt_game,
    events_of,
    guess,
    play,
    pull,
    run,
    treasure_game,
)

SHCD = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS)


def doubting(hand, **rules):
    """At a table of four, seat 0's ranks are A 5 9 K 4 8 Q 3 7 J 2 6 10."""
    return Picker(doubt_game(hand, "2D", "3D", **rules).view(0), SHCD)


def hunting(hand, picks=""):
    picker = Picker(treasure_game(hand).view(0), SHCD)
    for card in cards(picks):
        picker.tap(picker.cards.index(card))
    return picker


def names(picker):
    return "".join(picker.named(index).label for index in picker.picked)


def test_a_hand_is_shown_in_the_games_rank_order_and_then_by_suit():
    assert doubting("KS AD 10H AS").cards == cards("AS AD 10H KS")
    assert hunting("KS AD 10H AS").cards == cards("10H KS AS AD")


def test_cards_are_picked_and_put_back_until_the_play_is_full():
    picker = doubting("AS 2S 3S 4S 5S")
    assert [picker.tap(index) for index in (3, 0, 1, 2, 4)] == [Tap.PICKED] * 4 + [Tap.FULL]
    assert picker.tap(0) is Tap.PUT_BACK and picker.undo()
    assert picker.move() == play(0, "4S 2S")
    assert (picker.claim.words, picker.named(3)) == ("two aces", None)
    assert [picker.undo() for _ in range(3)] == [True, True, False]


def test_a_one_card_play_swaps_its_card():
    picker = doubting("AS 2S", single=True)
    assert picker.tap(0) is picker.tap(1) is Tap.PICKED
    assert picker.picked == [1]


def test_equal_cards_from_two_decks_are_picked_apart():
    picker = doubting("AS AS", decks=2)
    assert (picker.add_true(), picker.add_true()) == (0, 1)


def test_a_play_that_empties_a_treasure_hand_comes_with_a_caution():
    assert hunting("10S 10H", "10S").caution is None
    assert hunting("10S 10H", "10S 10H").caution.heading == "That empties your hand"


@pytest.mark.parametrize(
    ("button", "hand", "picks"),
    [
        (Picker.add_true, "AS AH 5S 10S 2S", "AS AH 10S 2S"),
        (Picker.add_junk, "AS 5S KS 6S 10S", "10S 6S KS 5S"),
        (Picker.add_junk, "AS 5S", "5S AS"),
    ],
)
def test_quick_pick_falls_back_and_junk_is_what_comes_round_last(button, hand, picks):
    picker = doubting(hand)
    while button(picker) is not None:
        pass
    assert picker.move().cards == cards(picks)


@pytest.mark.parametrize("rules", [{}, {"single": True}, {"decks": 2}])
def test_quick_pick_succeeds_alike_whatever_the_hand_holds(rules):
    presses = [Picker.add_true, Picker.add_junk] * 3
    answers = {
        tuple(press(picker) is None for press in presses)
        for picker in (doubting(hand, **rules) for hand in ("AS AH AC", "AS 9H 9C", "8S 9H 9C"))
    }
    assert len(answers) == 1


@pytest.mark.parametrize(
    ("hand", "picks", "named"),
    [
        ("10D 10C JS", "10D 10C", "DC"),
        ("10D JS QS", "JS QS", "DS"),
        ("10D JS QS", "10D JS", "DS"),
        ("10D JS QS", "JS 10D", "SD"),
        ("10D 10C JS", "JS 10C", "DC"),
    ],
)
def test_true_cards_are_named_truly_and_junk_hides_behind_a_kept_card(hand, picks, named):
    assert names(hunting(hand, picks)) == named


@pytest.mark.parametrize(("step", "named"), [(1, "HCDS"), (-1, "DCHS")])
def test_a_name_cycles_through_the_suits(step, named):
    picker, seen = hunting("JS QS", "JS"), ""
    for _ in range(4):
        picker.rename(0, step)
        picker.rename(1, step)  # not picked, so nothing happens
        seen += names(picker)
    assert seen == named


def test_a_taken_suit_is_swapped_and_given_back_once_passed():
    picker = hunting("10H JS QS", "10H JS")
    picker.rename(1, 1)
    assert names(picker) == "SH"
    picker.rename(1, 1)
    assert names(picker) == "HC"


def test_a_chosen_name_is_not_displaced():
    picker = hunting("10H JS QS", "JS")
    picker.rename(1, 1)
    picker.rename(1, -1)
    picker.tap(0)
    assert names(picker) == "HS"
    picker.tap(1)
    assert names(picker) == "H"


@pytest.mark.parametrize("game", Game)
def test_any_presses_make_a_legal_play_that_matches_the_claim(game):
    for seed in range(60):
        rng, seats = Random(seed), 2 if game is Game.TREASURE else 4
        match = Match(shuffled_deal(Options(game), seats, seats - 1, rng))
        picker = Picker(match.view(0), SHCD)
        for _ in range(20):
            picker.tap(rng.randrange(9))
            rng.choice([picker.add_true, picker.add_junk, picker.undo, picker.undo])()
            picker.rename(rng.randrange(9), rng.choice([1, -1]))
        picker.add_true()
        match.apply(picker.move())
        assert events_of(match, Played) == [Played(picker.claim)]


def test_the_notebook_has_the_hand_shown_cards_pulls_and_piles_but_not_the_ending():
    match = treasure_game("10S JD QD", limit=4)
    run(match, play(0, "JD", "C"), PASS, play(1, "KS", "H"), PASS)
    assert seen_cards(match.events(0)) == set(cards("10S JD QD"))
    run(match, play(0, "10S", "S"), doubt(1), pull(1, "QD"))
    run(match, play(1, "AD", "H"), doubt(0), pull(0, "AH"), guess(0, "KH AC"), guess(1, "KH AC"))
    assert seen_cards(match.events(0)) == set(cards("10S JD QD KS AD AH"))
