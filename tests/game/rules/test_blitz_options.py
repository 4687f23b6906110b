"""The short deck, the bounty and near claims."""

import json
from math import gcd

import pytest

from game.fields import FormatError
from game.match import Match
from game.records.record import record_to_json, summary
from game.rules.cards import Rank
from game.rules.decisions import Decision
from game.rules.doubt import LEAD
from game.rules.events import BountySeen, Reason
from game.rules.moves import Give, IllegalMoveError, Play
from game.rules.options import Options
from game.rules.spec import Preset
from tests.game.tables import PASS, cards, doubt, doubt_game, events_of, play, record_from_json, run


def claim(seat, text, rank):
    return Play(seat, cards(text), rank=rank)


def test_a_short_deck_has_the_top_ranks_with_the_ace_high():
    options = Options().with_rules(ranks=9, decks=2)
    assert " ".join(rank.label for rank in options.ranks) == "6 7 8 9 10 J Q K A"
    assert len(options.deck()) == 72 and options.rank_after(Rank.ACE) is Rank.SIX
    assert doubt_game("6S", "7S", ranks=9).public_view().rank is Rank.SIX
    assert Options().with_rules(ranks=12).ranks[0] is Rank.THREE


@pytest.mark.parametrize("seats", range(3, 9))
def test_under_blitz_everyone_meets_every_rank(seats):
    options = Options().with_preset(Preset.BLITZ, seats)
    assert gcd(len(options.ranks), seats) == 1 and len(options.ranks) < 13
    assert LEAD.of(options) == "left" and options.rules["bounty"] > 0
    assert Options().with_preset(Preset.BLITZ).fitted_to(seats) == options


def test_classic_is_called_that_only_when_it_is_by_the_book():
    assert Options(single=True, decks=2).rules_title == "Classic rules"
    assert Options().with_rules(bounty=1).rules_title == "Custom rules"


@pytest.mark.parametrize(
    ("hand", "owed"), [("2S", 0), ("2S 3S", 1), ("2S 3S 4S", 2), ("2S 3S 4S 5S", 2)]
)
def test_the_doubter_always_keeps_a_card(hand, owed):
    match = run(doubt_game("9S 9H", hand, bounty=2), play(0, "9S"), doubt(1))
    assert getattr(match.view(1).prompt, "count", 0) == owed
    assert match.decision == (Decision(Give, 1) if owed else Decision(Play, 0))


def test_a_bounty_goes_to_the_liar_and_only_those_two_see_it():
    match = run(doubt_game("9S 9H", "2S 3S 4S", bounty=2), play(0, "9S"), doubt(2, 1))
    assert summary(match)["turn"] is None
    match.apply(Give(1, cards("4S 2S")))
    assert (match.view(0).hand, match.view(1).hand) == (cards("2S 4S 9H 9S"), cards("3S"))
    told = [[e.cards for e in events_of(match, BountySeen, seat)] for seat in (0, 1, 2, None)]
    assert told == [[cards("2S 4S")], [cards("2S 4S")], [], []]
    assert match.decision == Decision(Play, 0)


def test_a_wrong_doubt_earns_no_bounty():
    match = run(doubt_game("AS 9H", "2S 3S 4S", bounty=1), play(0, "AS"), doubt(1))
    assert match.decision == Decision(Play, 1)


@pytest.mark.parametrize(
    ("move", "cause"),
    [
        (Give(1, cards("2S")), "the bounty is 2 cards, not 1"),
        (Give(1, cards("2S 9H")), "does not hold 9H"),
        (Give(1, cards("2S 2S")), "does not hold another 2S"),
        (Give(0, cards("9S 9H")), "it is seat 1's turn to give"),
        (play(0, "9S"), "seat 1 must give now"),
    ],
)
def test_a_wrong_bounty_changes_nothing(move, cause):
    match = run(doubt_game("9S 9H", "2S 3S 4S", bounty=2), play(0, "9S"), doubt(1))
    before = match.view(0), match.view(1)
    with pytest.raises(IllegalMoveError, match=cause):
        match.apply(move)
    assert (match.view(0), match.view(1)) == before


def test_a_bounty_comes_before_closing_time():
    match = run(doubt_game("9S 9H", "2S 3S 4S", bounty=2, limit=1), play(0, "9S"), doubt(1))
    assert match.outcome is None
    match.apply(Give(1, cards("2S 3S")))
    assert (match.outcome.winners, match.outcome.reason) == ((1,), Reason.FEWEST_CARDS)


def test_near_claims_begin_with_the_first_rank_and_wrap_round():
    match = doubt_game("AS 9H", "KS 3S", claims="near", lead="left")
    assert match.public_view().claimable == (Rank.ACE,)
    with pytest.raises(IllegalMoveError, match="must be aces, not twos"):
        match.apply(claim(0, "AS", Rank.TWO))
    run(match, play(0, "AS"), PASS)
    assert match.public_view().claimable == (Rank.KING, Rank.ACE, Rank.TWO)
    assert summary(match)["rank"] == "2"
    with pytest.raises(IllegalMoveError, match="must be kings, aces or twos, not threes"):
        match.apply(claim(1, "3S", Rank.THREE))
    run(match, claim(1, "KS", Rank.KING), doubt(0))
    assert len(match.view(0).hand) == 3
    assert match.public_view().claimable == (Rank.QUEEN, Rank.KING, Rank.ACE)


def test_without_near_claims_only_the_due_rank_may_be_named():
    match = doubt_game("AS 9H", "KS")
    with pytest.raises(IllegalMoveError, match="must be aces, not kings"):
        match.apply(claim(0, "AS", Rank.KING))
    written = record_to_json(run(match, claim(0, "AS", Rank.ACE)).record())
    assert written["format"] == 1 and written["moves"] == [{"seat": 0, "play": ["AS"]}]
    assert list(written["rules"]) == ["lead", "single", "decks", "streak", "limit"]


def test_a_record_with_the_new_options_is_format_2():
    match = doubt_game("9S 9H", "6S 7S 8S", ranks=9, bounty=1, claims="near")
    run(match, play(0, "9S"), doubt(1), Give(1, cards("8S")), claim(0, "9H", Rank.ACE))
    written = json.loads(json.dumps(record_to_json(match.record())))
    assert written["format"] == 2
    assert written["rules"].items() >= {"ranks": 9, "bounty": 1, "claims": "near"}.items()
    assert written["moves"][2:] == [
        {"seat": 1, "give": ["8S"]},
        {"seat": 0, "play": ["9H"], "rank": "A"},
    ]
    assert Match.from_record(record_from_json(written)).events(0) == match.events(0)
    with pytest.raises(FormatError, match="format: must be 2 for these rules"):
        record_from_json(written | {"format": 1})
