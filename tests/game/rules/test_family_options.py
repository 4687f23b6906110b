"""Payback, jokers, and rounds of one rank."""

import json

import pytest

from game.match import Match
from game.records.record import record_to_json, summary
from game.rules.cards import JOKER, Rank
from game.rules.decisions import Decision
from game.rules.events import BountySeen, Reason
from game.rules.moves import Give, IllegalMoveError, Pass, Play
from game.rules.options import Options
from game.rules.spec import Preset
from tests.game.tables import PASS, cards, doubt, doubt_game, events_of, play, record_from_json, run


def lead(seat, text, rank):
    return Play(seat, cards(text), rank=rank)


@pytest.mark.parametrize(("hand", "owed"), [("AS 2S", 0), ("AS 2S 3S", 1), ("AS 2S 3S 4S 5S", 2)])
def test_whoever_was_doubted_on_the_truth_pays_back_but_keeps_a_card(hand, owed):
    match = run(doubt_game(hand, "9S", payback=2), play(0, "AS"), doubt(1))
    assert getattr(match.view(0).prompt, "count", 0) == owed
    assert match.decision == (Decision(Give, 0) if owed else Decision(Play, 1))


def test_only_those_two_see_a_payback_and_a_liar_earns_none():
    match = run(doubt_game("AS 2S 3S", "9S 8S", payback=1), play(0, "AS"), doubt(1))
    match.apply(Give(0, cards("3S")))
    assert [len(events_of(match, BountySeen, seat)) for seat in (0, 1, 2, None)] == [1, 1, 0, 0]
    assert match.view(1).hand == cards("AS 3S 8S 9S")
    assert run(match, play(1, "9S"), doubt(0)).decision == Decision(Play, 1)


@pytest.mark.parametrize("decks", [1, 2])
def test_jokers_join_the_deck_once_however_many_decks_there_are(decks):
    deck = Options(jokers=3, decks=decks).deck()
    assert (deck.count(JOKER), len(deck)) == (3, 52 * decks + 3)


def test_a_joker_is_true_in_a_last_play_but_does_not_cover_a_lie():
    won = run(doubt_game("AS JOKER", "9S", jokers=1), play(0, "JOKER AS"), doubt(1))
    assert (won.outcome.winners, won.outcome.reason) == ((0,), Reason.WENT_OUT)
    caught = run(doubt_game("2S JOKER", "9S", jokers=1), play(0, "JOKER 2S"), doubt(1))
    assert summary(caught)["hands"][0] == ["2S", "JOKER"]


def test_someone_who_passed_may_doubt_and_play_again():
    match = doubt_game("5S 5H 9S", "5D 2S", claims="same")
    run(match, lead(0, "5S", Rank.FIVE), PASS, Pass(1), play(2, "5C"), PASS, Pass(0))
    run(match, play(1, "2S"), doubt(0))
    assert len(match.view(1).hand) == 4
    assert summary(match).items() >= {"turn": 0, "rank": None, "pile": 0}.items()


def test_a_pile_that_all_the_others_pass_leaves_the_game_unseen():
    match = doubt_game("5S 9S 9H", "2S", claims="same", limit=2)
    run(match, lead(0, "9S 9H", Rank.FIVE), PASS, Pass(1))
    assert summary(match).items() >= {"turn": 2, "rank": "5", "pile": 2}.items()
    state = summary(run(match, Pass(2)))
    assert state.items() >= {"over": False, "turn": 0, "rank": None, "pile": 0}.items()
    assert sum(map(len, state["hands"])) == 50


@pytest.mark.parametrize("rules", [{"lead": "left"}, {"streak": 1}])
@pytest.mark.parametrize(("card", "winner"), [("5S", 0), ("9S", 2)])
def test_whoever_wins_a_doubt_leads_whatever_the_other_rules_say(rules, card, winner):
    match = doubt_game("5S 9S", "2S", claims="same", **rules)
    assert run(match, lead(0, card, Rank.FIVE), doubt(2)).decision == Decision(Play, winner)


def test_a_leader_names_only_a_rank_of_a_short_deck():
    with pytest.raises(IllegalMoveError, match="a rank of the deck, not fives"):
        doubt_game("6S", "7S", claims="same", ranks=9).apply(lead(0, "6S", Rank.FIVE))


def test_only_a_record_that_uses_these_rules_is_format_3():
    match = doubt_game("JOKER 9H", "2S", claims="same", jokers=1)
    run(match, lead(0, "JOKER", Rank.KING), PASS, Pass(1), play(2, "KC"))
    written = json.loads(json.dumps(record_to_json(match.record())))
    assert written["format"] == 3
    assert written["moves"] == [
        {"seat": 0, "play": ["JOKER"], "rank": "K"},
        {"doubt": []},
        {"seat": 1, "pass": True},
        {"seat": 2, "play": ["KC"]},
    ]
    assert Match.from_record(record_from_json(written)).events(0) == match.events(0)
    older = record_to_json(doubt_game("AS", "2S", bounty=1).record())
    assert older["format"] == 2 and not older["rules"].keys() & {"payback", "jokers"}


def test_blitz_has_payback_and_a_deck_for_each_table():
    tables = [Options().with_preset(Preset.BLITZ, seats).rules for seats in range(3, 9)]
    decks = [f"{rules['ranks']}x{rules['decks']}" for rules in tables]
    assert decks == ["8x1", "9x1", "11x1", "7x2", "9x2", "9x2"]
    assert {rules["payback"] for rules in tables} == {2}
    assert Options().with_preset(Preset.BLITZ, 8).with_preset(Preset.CLASSIC) == Options()
