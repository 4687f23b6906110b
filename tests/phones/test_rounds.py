"""Rounds of one rank, jokers and payback, on phones."""

import json

import pytest

from game.rules.cards import JOKER, Rank, Suit
from game.rules.moves import Doubt, Give, Pass, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Holds
from scenes.results.scene import ResultsScene
from tests.phones.test_table import moves, pick
from tests.phones.wire import Phone, Thumbs, play_until, sit_phones
from tests.support.tables import cards, deal_with

BLUFF = Options().with_preset(Preset.BLUFF, 3)
HANDS = ["7S 7H 9C KD JOKER", "8S 8H 9D", "10S 10H JOKER"]
LED = Play(0, cards("7S"), rank=Rank.SEVEN), Doubt()


@pytest.fixture
def app(launch):
    app = launch(holds=Holds.OFF)
    app.dt = 0.1
    return app


def start(app, played=(), options=BLUFF):
    phones = sit_phones(app, 3, options, deal_with(options, HANDS), played)
    app.until(lambda: any(phone.table["can"] for phone in phones))
    return phones


def refusal(app, phone, do, **fields):
    """Its one line, once it is seen to have changed nothing."""
    before, heard = (moves(app), phone.table), len(phone.heard)
    phone.say(do, **fields)
    app.app.step([], 0)
    assert (moves(app), phone.table) == before
    (line,) = (
        json.loads(text)["why"]["en"] for _, text in phone.heard[heard:] if "refused" in text
    )
    return line


def test_a_leader_names_any_rank_and_a_joker_is_true_as_it(app):
    vix, otto, _ = start(app)
    assert dict(zip(vix.table["ranks"], vix.table["held"], strict=True))["7"] == 2
    assert vix.table["offers"] == [] and "joker counts" in vix.table["hint"]
    vix.tap("rank", rank="Q")
    pick(vix, "JOKER")
    assert (vix.table["words"], vix.table["lie"]) == ("Play “one queen”", False)
    vix.tap("submit")
    assert moves(app)[-1] == Play(0, (JOKER,), rank=Rank.QUEEN)
    otto.tap("doubt")
    app.until(lambda: "verdict" in otto.shown)
    assert otto.shown["verdict"]["cards"] == [["JOKER", True]]


def test_phones_are_told_who_passed_and_that_the_pile_has_gone(app):
    vix, otto, mudge = start(app, LED)
    otto.tap("offer", key="pass")
    app.until(lambda: "play" in mudge.table["can"])
    assert vix.table["hint"] == mudge.table["hint"] == "Otto passed."
    mudge.tap("offer", key="pass")
    app.until(lambda: "play" in vix.table["can"])
    assert moves(app)[-2:] == (Pass(1), Pass(2)) and vix.table["title"] == "New round"
    assert "pile of 1 left the game" in otto.table["hint"] and otto.table["pile"] == 0


def test_believing_a_play_and_passing_a_turn_are_never_taken_for_each_other(app):
    _, otto, _ = start(app, LED[:1])
    assert "pass" not in otto.table["believe"].lower()
    assert refusal(app, otto, "offer", key="pass") == "That is not yours to do now."
    app.until(lambda: "play" in otto.table["can"])
    assert refusal(app, otto, "pass") == "That is not yours to do now."


def test_an_illegal_pass_rank_or_joker_gets_one_line(app):
    vix, otto, _ = start(app)
    assert "you must play" in refusal(app, vix, "offer", key="pass")
    assert "not yours" in refusal(app, otto, "offer", key="pass")
    assert "cannot be claimed" in refusal(app, vix, "rank", rank="2")
    assert "joker is never claimed" in refusal(app, vix, "rank", rank="JOKER")
    _, otto, _ = start(app, LED)
    assert "cannot be claimed" in refusal(app, otto, "rank", rank="8")
    vix, *_ = start(app, options=BLUFF.with_rules(claims="next"))
    assert "no passing" in refusal(app, vix, "offer", key="pass")


def test_the_loser_of_a_tie_is_told_and_a_wrong_doubter_is_paid_back(app):
    vix, otto, mudge = start(app, LED[:1], BLUFF.with_rules(payback=2))
    mudge.say("doubt")
    otto.tap("doubt")
    app.until(lambda: "verdict" in mudge.shown)
    story = mudge.shown["verdict"]["story"]
    assert "Mudge doubted too" in story and "Otto" in story
    app.until(lambda: vix.table["mode"] == "choose")
    assert vix.table["title"] == "Your payback"
    pick(vix, "JOKER", "7H", "7H")
    assert refusal(app, vix, "submit") == "The rules do not allow that move."
    assert "not yours" in refusal(app, otto, "submit")
    assert "not yours" in refusal(app, vix, "offer", key="pass")
    pick(vix, "7H")
    vix.tap("submit")
    app.until(lambda: otto.table["news"])
    assert moves(app)[-1] == Give(0, (JOKER, *cards("7H")))
    assert otto.table["news"]["cards"] == ["7H", "JOKER"] and mudge.table["news"] is None


def test_a_bot_starts_a_round_for_a_guest_who_is_away_and_the_game_is_finished(app):
    options = BLUFF.with_rules(ranks=5, limit=20)
    vix, *others = sit_phones(app, 3, options, deal_with(options, ["10S JH QD KC AS", "JS KS", ""]))
    match = app.match
    vix.drop()
    app.until(lambda: match.move_count)
    vix = Phone(vix.wire, vix.token).hello("")
    play_until(app, Thumbs([vix, *others]), ResultsScene)
    assert match.record().moves[0].rank and "A bot played" in str(vix.heard)


def test_only_the_player_who_is_running_out_blind_is_advised_to_dig(app):
    options = Options(Game.TREASURE, dig=True)
    deal = deal_with(options, ["10S JH QD", ""], "AS AH")
    plays = (Play(seat, hand[:1], (Suit.SPADES,)) for seat, hand in enumerate(deal.hands))
    vix, otto = sit_phones(app, 2, options, deal, [m for play in plays for m in (play, Doubt())])
    app.until(lambda: "dig" in vix.table["can"])
    assert "Dig" in vix.table["advice"] and vix.table["advice"] not in str(otto.heard)
