"""The page in real Chromium, as a screen reader has it. No real screen reader takes part."""

import re
from collections import Counter
from itertools import cycle

import pytest

from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Aid, Holds, TableSetup
from tests.phones.browser import open_lobby, sit_alone
from tests.phones.gallery import Friends, join_a_show
from tests.phones.listener import account_of, account_owed, sentences
from tests.phones.screen_reader import DOUBLE_TAPS, ScreenReader
from tests.phones.test_browser import chromium, rig
from tests.phones.wire import Phone, Thumbs
from tests.support.couch import offer_first
from tests.support.tables import deal_with

__all__ = ["chromium", "rig"]
pytestmark = pytest.mark.long

HANDS = ["AS AH 5H 6H", "2S 2H 2D 9C 9H", "3S 3H 3D 9D 9S"]
# What a sentence asks of the listener. The last to be heard is the one that stands.
_CUES = {
    "nothing": r"No doubts|.* (doubted|called) it|You (get|hand|pulled).*|.* pulled a card",
    "own": r"You claim: .*",
    "claim": r"(?!Shown|Picked|Named|Rank)\w+: .*",
    "verdict": r".* takes? \d+",
    "turn": r"Your turn",
    "gift": r"Choose a (bounty|payback)",
    "pull": r"Pull a card",
    "guess": r"Make your guess",
    "end": r".* wins?",
}


class Fibber(Thumbs):
    """So that there is a bounty to be won."""

    def _take_turn(self, phone, table):
        phone.say("submit" if table["picked"] else "junk")


@pytest.fixture
def reader(chromium, rig):
    reader = ScreenReader(chromium, rig)
    yield reader
    assert reader.handset.errors == []
    reader.handset.context.close()


def come_in(reader, rig, options):
    """By the four letters, which a friend reads out."""
    open_lobby(rig)
    offer_first(rig, TableSetup(options))
    phone = reader.handset
    reader.page.goto(f"http://{rig.services.phones.service.address}")
    first = reader.page.get_by_role("switch").or_(reader.page.get_by_role("button")).first
    assert first.aria_snapshot() == '- switch "Screen reader"'
    reader.use("Screen reader", "switch")
    reader.control("Your name", "textbox").fill("Sam")
    for code in ("AAAA", "AAAA", phone.hub.code):
        reader.control("Code", "textbox").fill(code)
        told = len(reader.heard)
        reader.use("Knock")
        phone.until(lambda told=told: reader.wait(0.3) or reader.heard[told:])
    assert [words[:12] for words in reader.heard] == ["That is not "] * 2 + ["You have kno"]
    phone.let_in()
    phone.until(lambda: phone.guest.listens, 10)
    reader.hear_out()
    assert "headphones" in reader.heard[-1] and reader.is_on("I'm ready")
    reader.use("mudge")
    assert reader.focus == 'button "mudge" [pressed]'
    reader.use("I'm ready")


def play_by_ear(reader, doubt):
    """Returns how often each cue was answered."""
    done, told, doubts = Counter(), 0, cycle([False, True, True, True])
    while not done["end"]:
        assert reader.rig.frames < 4000, reader.heard[-5:]
        reader.wait(0.3)
        if not _cue_in(reader.heard[told:]):
            continue
        if _cue_in(reader.heard[told:]) != "own":  # an act cannot wait
            reader.hear_out()
        cue, told = _cue_in(reader.heard[told:]), len(reader.heard)
        done[cue] += 1
        where = cue, reader.focus, reader.heard[-3:]
        if cue == "claim":
            assert reader.focus == f'button "{doubt}"', where
            reader.use() if next(doubts) else reader.use("Let it pass")
        elif cue == "own" and done[cue] == 1:
            assert reader.is_on("Act") and reader.use() == ["act"], where
        elif cue == "verdict" and reader.has("Seen it"):
            assert reader.is_on("Seen it") and reader.use() == ["next"], where
        elif cue == "turn":
            assert reader.is_on(r"\+ (true|junk)") and reader.use(), where
            reader.hear_out()
            assert reader.heard[-1].startswith("Picked: "), where
            assert reader.use("^Play “") == ["submit"]
        elif cue == "gift":
            assert reader.is_on("Give (it|them) to") and reader.use() == ["submit"], where
        elif cue == "pull":
            assert reader.is_on("Card 1") and reader.use() == ["position"], where
        elif cue == "guess":
            unseen = reader.page.get_by_role("button", name=re.compile(r"of \w+$"), pressed=False)
            assert reader.is_on(r'\w+ of \w+"') and reader.use() == ["pick"], where
            reader.wait(1)
            reader.double_tap(unseen.first)
            reader.hear_out()
            assert reader.is_on("Open the chest") and reader.use() == ["submit"], reader.focus
    return done


def _cue_in(heard):
    said = reversed(sentences(heard))
    return next((cue for each in said for cue in _CUES if re.fullmatch(_CUES[cue], each)), None)


def play_and_check(reader, rig, doubt):
    reader.until_it_says("Your hand: ")
    match, names = rig.match, [player.name for player in rig.session.players]
    seat, before = names.index("Sam"), reader.heard[:-1]
    del reader.heard[:-1]
    done = play_by_ear(reader, doubt)
    assert account_of(reader.heard) == account_owed(match, seat, names)
    assert sum("headphones" in words for words in before + reader.heard) == 1
    assert reader.cut_short == [] and "Not yet." not in reader.heard
    reader.wait(1)
    assert reader.is_on("Rematch|Next"), reader.focus
    return done


def test_blitz_is_played_by_ear_from_the_door_through_the_warm_up_to_its_end(reader, rig):
    come_in(reader, rig, Options(limit=12).with_preset(Preset.BLITZ, 4))
    thumbs = Fibber([Phone(Friends(rig, reader.handset.hub), name="Jo").join()], doubting=0)
    reader.hear_out()
    assert reader.is_on("Start") and reader.use() == ["choose"]
    reader.until_it_says("What shall we play")
    assert reader.is_on("Our rules") and reader.use() == ["choose"]
    reader.hear_out()
    reader.use("Warm up")
    reader.meanwhile = thumbs.act
    reader.until_it_says("two kings")
    assert reader.is_on("Doubt") and reader.use() == ["doubt"]
    done = play_and_check(reader, rig, "DOUBT")
    assert done.keys() >= {"claim", "turn", "own", "gift"}
    assert "Choose a bounty" in sentences(reader.heard)


def test_treasure_is_played_by_ear_from_the_door_to_its_end(reader, rig):
    come_in(reader, rig, Options(Game.TREASURE, limit=8))
    reader.hear_out()
    reader.use()
    assert reader.is_on("Start alone", "dialog")
    reader.wait(1)
    reader.double_tap(reader.page.get_by_role("dialog").get_by_role("button", name="Start"))
    reader.until_it_says("What shall we play")
    assert reader.is_on("Our rules") and reader.use() == ["choose"]
    done = play_and_check(reader, rig, "CALL IT")
    assert done.keys() >= {"claim", "turn", "verdict", "pull", "guess"}


def on_turn(reader, rig, *aids):
    phone = sit_alone(rig, reader.handset, deal_with(Options(), HANDS), Holds.OFF)
    for aid in aids:
        phone.guest.switch(aid, True)
    reader.hear_out()
    return phone


def to_a_claim(reader, rig):
    reader.use("ace of spades")
    reader.use("^Play “")
    rig.until(lambda: "doubt" in reader.handset.table["can"])
    reader.handset.catch_up()


@pytest.mark.parametrize("style", DOUBLE_TAPS)
def test_each_kind_of_double_tap_works_once_after_a_real_touch_and_on_a_held_doubt(
    reader, rig, style
):
    phone = on_turn(reader, rig, Aid.HOLD_TO_DOUBT)
    assert reader.double_tap(reader.control("five of hearts"), style) == ["pick"]
    assert reader.control("five of hearts").aria_snapshot().split("\n")[0].count("[pressed]")
    to_a_claim(reader, rig)
    phone.rest()
    assert reader.double_tap(reader.control("^Doubt"), style) == ["doubt"]
    assert reader.heard == [], "nothing is told without the switch"


def test_a_double_tap_meant_for_the_last_screen_is_no_doubt(reader, rig):
    on_turn(reader, rig, Aid.SCREEN_READER)
    reader.use("ace of spades")
    reader.use("^Play “")
    assert reader.is_on("Doubt") and reader.double_tap() == []
    reader.until_it_says("You hold")
    assert reader.focus == 'button "DOUBT"' and reader.double_tap() == []
    assert reader.use() == ["doubt"]


def test_the_state_is_told_on_demand_but_not_a_hidden_hand_and_focus_stays_in_mid_choice(
    reader, rig
):
    phone = on_turn(reader, rig, Aid.SCREEN_READER)
    for question, answer in {
        "My hand": "Your hand: two aces, one five, one six.",
        "The pile": "The pile: 0 cards.",
        "What now": "Your turn. Play aces. You hold two aces.",
    }.items():
        reader.use(question)
        reader.hear_out()
        assert reader.heard[-1] == answer
    reader.use("six of hearts")
    phone.guest.tell("Jo is here.")
    reader.hear_out()
    assert reader.focus == 'button "six of hearts" [pressed]' and "Jo is here." in reader.heard[-1]
    reader.use("Hide my cards")
    told = len(reader.heard)
    reader.use(r"\+ junk")
    reader.use("My hand")
    reader.hear_out()
    assert reader.heard[told:] == ["Your cards are hidden."]


def test_sheets_give_focus_back_a_language_repeats_nothing_and_a_reload_sums_up(reader, rig):
    phone = on_turn(reader, rig, Aid.SCREEN_READER)
    told = len(reader.heard)
    reader.use("^Party")
    assert reader.is_on("Party", "dialog")
    reader.use("Language")
    reader.use("Deutsch")
    phone.until(lambda: phone.language == "de")
    reader.hear_out()
    assert reader.is_on("Party") and reader.heard[told:] == []
    link = phone.guest.link
    reader.page.reload()
    phone.until(lambda: phone.guest.link not in (None, link))
    reader.page.evaluate(f"clock = {10**12 + 10**6}")
    reader.hear_out()
    assert len(reader.heard[told:]) == 1 and "zwei Asse" in reader.heard[-1]


def test_the_audience_votes_by_ear_and_keeps_its_place_on_the_ballot(reader, rig):
    friends = join_a_show(rig, reader.handset, 4)
    reader.use("Screen reader", "switch")
    trusting, wary = Thumbs(friends, doubting=0), Thumbs(friends, doubting=1)
    reader.meanwhile = trusting.act
    reader.until_it_says("No doubts")
    for vote in ("Truth", None):
        reader.meanwhile = trusting.act
        reader.until_it_says(r"\w: \w+ \w+\.")
        assert reader.is_on("Lie" if vote else "Truth") and reader.use(vote) == ["vote"]
        reader.meanwhile = wary.act
        reader.until_it_says("You were (right|wrong)")
        assert reader.focus == 'button "Truth" [disabled]'
