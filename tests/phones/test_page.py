"""The page in real Chromium: that every screen fits, and a tap does what its owner meant."""

import gzip
import os

import pytest

from game.phones.site import site_files
from game.rules.cards import Rank
from game.rules.moves import Doubt, Pass, Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Holds
from scenes.lobby.seats_page import LobbyScene
from scenes.phones.art import page_art
from tests.phones import axe, gallery
from tests.phones.browser import SMALL, SMALL_SIDEWAYS, Handset, open_lobby, scan, sit_alone
from tests.phones.double_taps import DoubleTaps
from tests.phones.layout import faults_at_every_size
from tests.phones.test_browser import chromium, drawer, handset, rig
from tests.support.tables import cards, deal_with

__all__ = ["chromium", "drawer", "handset", "rig"]
pytestmark = pytest.mark.long
forks = pytest.mark.skipif(not hasattr(os, "fork"), reason="a copy of the game must answer")

HANDS = ["AS AH 5H 6H", "2S 2H 2D 9C", "3S 3H 3D 9D"]


def on_turn(rig, handset, holds=Holds.EVERY, size=SMALL):
    return sit_alone(rig, handset(size), deal_with(Options(), HANDS), holds)


def at_the_hold(rig, handset):
    phone = on_turn(rig, handset)
    phone.tap("[data-card=AS]")
    phone.tap(words="Play “")
    phone.catch_up()
    return phone


def before_a_bots_play(rig, handset):
    """The page has yet to be shown the play."""
    phone = on_turn(rig, handset, Holds.OFF)
    phone.tap("[data-card=AS]")
    phone.tap(words="Play “")
    rig.until(lambda: phone.table["mode"] == "watch")
    phone.catch_up()
    return phone


def until_it_may_doubt(rig, phone):
    rig.until(lambda: "doubt" in phone.table["can"])
    phone.catch_up()


@forks
@pytest.mark.parametrize("tour", gallery.TOURS, ids=lambda tour: tour.__name__)
@pytest.mark.usefixtures("with_made_up")
def test_every_screen_fits_is_accessible_and_a_double_tap_does_no_more_than_one(
    chromium, rig, tour
):
    axe.skip_without_it()
    phone, faults, screens, controls = Handset(chromium, rig, SMALL), [], 0, 0
    taps = DoubleTaps(phone)
    for name in tour(rig, phone):
        if phone.guest:
            phone.catch_up()
        faults += [f"{name}, {fault}" for fault in faults_at_every_size(phone)]
        for size in (SMALL_SIDEWAYS, SMALL):
            phone.resize(size)
            count, found = taps.sweep()
            controls += count
            faults += [f"{name}, {size}: {fault}" for fault in found]
        faults += [f"{name}, {fault}" for fault in axe.violations_by_eye_and_by_ear(phone)]
        screens += 1
    phone.context.close()
    print(f"{screens} screens, {controls} double taps")
    assert controls > screens and not faults + phone.errors, "\n".join(faults + phone.errors)


def test_axe_sees_a_lost_name_faint_words_and_a_ban_on_zooming(rig, handset):
    axe.skip_without_it()
    phone = on_turn(rig, handset)
    phone.catch_up()
    assert axe.violations(phone) == []
    phone.page.evaluate("""() => {
      document.querySelector(".pause").textContent = "";
      document.querySelector(".hint").style.color = "#54407f";
      document.querySelector("[name=viewport]").content += ", user-scalable=no";
    }""")
    rules = {each.partition(":")[0] for each in axe.violations(phone)}
    assert rules >= {"button-name", "color-contrast", "meta-viewport"}


@forks
def test_the_sweep_sees_a_second_tap_that_counts(chromium, rig):
    phone = sit_alone(rig, Handset(chromium, rig, SMALL), deal_with(Options(), HANDS))
    phone.tap("[data-card=AS]")
    phone.catch_up()
    _, faults = DoubleTaps(phone).sweep(gap=2000)
    phone.context.close()
    assert any("Play “" in fault and "then Hold to start" in fault for fault in faults)


def test_a_double_tap_on_ready_does_not_deal_before_the_friends_have_joined(rig, handset):
    open_lobby(rig)
    phone = handset(SMALL).open(scan(rig))
    point = phone.find(words="I'm ready")
    phone.tap(words="I'm ready")
    rig.until(lambda: "menu" in phone.shown)
    phone.catch_up()
    assert phone.find(words="Start")[1] == pytest.approx(point[1], abs=5)
    assert phone.said_by_tap(point, after=300) == [] and "Start alone?" not in phone.text
    assert phone.said_by_tap(point) == [] and "Start alone?" in phone.text
    assert phone.said_by_tap(phone.find(".sheet .doubt"), after=100) == [] and rig.at(LobbyScene)
    assert phone.said_by_tap(phone.find(".sheet .doubt")) == ["choose"]


def test_a_doubt_is_at_once_for_a_thumb_at_rest_and_not_for_one_that_was_tapping(rig, handset):
    phone, low = before_a_bots_play(rig, handset), (180, 560)
    assert phone.said_by_tap(low) == []
    until_it_may_doubt(rig, phone)
    assert phone.said_by_tap(low, after=200) == []
    phone = before_a_bots_play(rig, handset)
    phone.rest()
    phone.fingers("touchStart", low)
    phone.rest()
    until_it_may_doubt(rig, phone)
    phone.fingers("touchEnd")
    assert phone.said_by_tap(low, after=0) == ["doubt"]


def test_a_doubt_that_comes_late_does_not_pass_the_turn(rig, handset):
    deal = deal_with(Options().with_rules(claims="same"), HANDS)
    led = Play(0, cards("AS"), rank=Rank.ACE)
    moves = [led, Doubt(), Pass(1), Play(2, cards("AD"))]
    phone = sit_alone(rig, handset(SMALL), deal, Holds.OFF, moves, until="doubt")
    phone.catch_up()
    phone.rest()
    rig.until(lambda: "play" in phone.table["can"])
    phone.catch_up()
    point = phone.find(".outright")
    assert phone.said_by_tap(point, after=600) == []
    assert phone.said_by_tap(point, after=300) == ["offer"]


def test_closing_the_notebook_as_a_play_lands_calls_no_bluff(rig, handset):
    deal = deal_with(Options(Game.TREASURE), ["10S 10H JH JC QD QS KC KH AD", ""], "AS AH")
    phone = sit_alone(rig, handset(SMALL), deal, Holds.OFF, notebook=True)
    phone.tap(words="+ true")
    phone.tap(words="Play “")
    rig.until(lambda: phone.table["mode"] == "watch" and "offer" not in phone.shown)
    phone.catch_up()
    phone.touch(words="Notes")
    close = phone.find(words="Close")
    phone.rest()
    until_it_may_doubt(rig, phone)
    assert phone.said_by_tap(close, after=150) == []
    assert phone.said_by_tap(close) == ["doubt"]


def test_a_touch_that_began_before_its_control_appeared_never_counts(rig, handset):
    phone = before_a_bots_play(rig, handset)
    phone.rest()
    phone.fingers("touchStart", (180, 600))
    while "play" not in phone.table["can"]:
        rig.step()
    rig.session.port(0).selection().add_junk()
    phone.guest.shown = None
    phone.until(lambda: "Play “" in phone.text)
    assert phone.find(words="Play “")[1] == pytest.approx(600, abs=20)
    phone.rest()
    said = phone.said
    phone.fingers("touchEnd")
    assert phone.said == said


def test_quick_controls_stay_quick_and_work_beside_a_resting_finger(rig, handset):
    phone = on_turn(rig, handset)
    phone.catch_up()
    true, rest = phone.find(words="+ true"), (3, 300)
    said = [phone.said_by_tap(true, after) for after in (2000, 60, 60)]
    assert said == [["true"], ["true"], []], "there are only two aces"
    phone.until(lambda: len(phone.table["picked"]) == 2)
    phone.catch_up()
    assert phone.page.inner_text(".marker") == "True" and "None left" in phone.text
    five = phone.find("[data-card='5H']")
    phone.fingers("touchStart", rest)
    phone.fingers("touchStart", rest, five)
    phone.fingers("touchEnd", None, five)
    phone.until(lambda: "A lie" in phone.text)
    phone.fingers("touchEnd")
    phone.touch(".eye")
    assert "A lie" not in phone.text and "None left" not in phone.text


def test_an_impatient_second_tap_is_not_sent_while_the_first_is_on_its_way(rig, handset):
    phone = on_turn(rig, handset)
    phone.catch_up()
    pause = phone.find(".pause")
    assert [phone.said_by_tap(pause) for _ in range(2)] == [["pause"], []]


def test_a_hold_lasts_while_any_finger_is_on_it(rig, handset):
    phone = at_the_hold(rig, handset)
    x, y = phone.find(".lever")
    left, right, act = (x - 90, y), (x + 90, y), phone.find(".act")

    def is_held_after(*touch):
        phone.fingers(*touch)
        return phone.page.locator(".lever.pressed").count() == 1

    phone.rest()
    assert is_held_after("touchStart", left) and is_held_after("touchStart", left, right)
    assert is_held_after("touchEnd", left) and is_held_after("touchStart", act, right)
    phone.until(lambda: phone.table["acting"])
    assert not is_held_after("touchEnd", None, right)
    phone.fingers("touchEnd")


def test_a_second_tap_on_play_starts_no_hold_unless_it_stays_down(rig, handset):
    phone = at_the_hold(rig, handset)
    assert phone.said_by_tap((180, 595), after=200) == []
    phone.fingers("touchStart", (180, 595))
    phone.until(lambda: not rig.session.director.window.awaits_holder)
    phone.fingers("touchEnd")


def test_enter_goes_on_and_knocks_at_the_door_and_readies_nobody(rig, handset):
    open_lobby(rig)
    phone = handset(SMALL)
    phone.page.goto(f"http://{rig.services.phones.service.address}")
    phone.touch("#name")
    phone.page.keyboard.type(f"Jo\n{phone.hub.code}\n\n")
    phone.until(lambda: list(phone.hub.knocks.values()) == ["Jo"])
    phone.let_in()
    phone.touch("#name")
    phone.page.keyboard.press("End")
    phone.page.keyboard.type("e\n\n")
    phone.until(lambda: phone.guest.joined)
    assert phone.said == ["me"] and phone.guest.name == "Joe" and not phone.guest.ready


def test_a_video_keeps_the_screen_on_from_the_first_tap_until_it_is_switched_off(rig, handset):
    phone = on_turn(rig, handset)

    def video(expression):
        return phone.page.eval_on_selector("video", f"(video) => {expression}")

    phone.tap("[data-card=AS]")
    phone.until(lambda: video("video.currentTime > 0 && video.webkitAudioDecodedByteCount > 0"))
    assert video("!video.muted && !video.loop && video.playsInline && video.duration > 5")
    video("void (video.currentTime = 4.5)")
    phone.until(lambda: video("video.currentTime < 1 && !video.paused"))
    video("video.pause(), document.dispatchEvent(new Event('visibilitychange'))")
    assert not video("video.paused")
    phone.touch(".tool.party")
    phone.touch(".switch")
    assert video("video.paused")
    phone.page.reload()
    phone.until(lambda: "Your turn" in phone.text)
    phone.tap("[data-card=AS]")
    assert video("video.paused")


def test_the_page_is_small():
    assert sum(len(gzip.compress(file.body)) for file in site_files(page_art()).values()) < 200_000
