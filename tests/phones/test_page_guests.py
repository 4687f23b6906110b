"""The page in real Chromium, for every guest: languages, pictured claims, and help."""

import time

import pytest

from game.storage.save_file import Mode
from game.table.aids import SECONDS_TO_HOLD_A_DOUBT
from game.table.seating import Aid, Holds, TableSetup
from game.words import _, said
from scenes.results.scene import ResultsScene
from scenes.turn.scene import TurnScene
from tests.phones.browser import SMALL, TALL, Handset, open_lobby, scan
from tests.phones.test_browser import SHORT, chromium, deal, drawer, handset, rig
from tests.phones.test_page import before_a_bots_play, on_turn, until_it_may_doubt
from tests.phones.wire import seat_phones
from tests.words.made_up import CODE, make_up

__all__ = ["chromium", "drawer", "handset", "rig"]
pytestmark = pytest.mark.long

_NOTE_EVERY_SCREEN = """window.everSeen = "";
new MutationObserver(() => (window.everSeen += document.getElementById("app")?.textContent ?? ""))
  .observe(document, { subtree: true, childList: true, characterData: true });"""
_SIZE = "(element) => parseFloat(getComputedStyle(element).fontSize)"


def language_of(phone):
    return phone.page.evaluate("document.documentElement.lang")


def test_four_phones_in_four_languages_finish_one_game(chromium, rig):
    open_lobby(rig, TableSetup(SHORT))
    locales = {"de": "de-AT", "en": "en-US", "es": "es-MX", "fr": "fr-CA"}
    four = {code: Handset(chromium, rig, SMALL, locale) for code, locale in locales.items()}
    for phone, name in zip(four.values(), ("Sam", "Jo", "Ana", "Zoë"), strict=True):
        phone.context.add_init_script(_NOTE_EVERY_SCREEN)
        phone.join(scan(rig), name)
    assert [language_of(phone) for phone in four.values()] == list(locales)
    deal(rig, four["de"])
    while not rig.at(ResultsScene):
        assert rig.frames < 3600 / rig.dt
        doubts = rig.match.public_view().plays == 2
        if not any(phone.take_turn(doubts) for phone in four.values()):
            rig.step()
    the_pages = _("Your cards show only here.\nKeep your phone tilted."), _("Throw a tomato")
    the_hosts = (
        _("Catch a liar and they take the pile. Be wrong, and you do."),
        rig.scene.results.headline,
    )
    for code, phone in four.items():
        phone.catch_up()
        seen = phone.page.evaluate("everSeen")
        for words in (*the_pages, *the_hosts):
            assert [each for each in locales if said(words, each) in seen] == [code], words
        assert phone.layout_faults() == phone.errors == []
        phone.context.close()


@pytest.mark.usefixtures("with_made_up")
def test_the_door_speaks_the_browsers_language_and_the_globe_changes_it_for_good(chromium, rig):
    open_lobby(rig)
    phone = Handset(chromium, rig, SMALL, "qq-AT")
    phone.context.add_init_script(_NOTE_EVERY_SCREEN)
    phone.page.goto(f"http://{rig.services.phones.service.address}")
    phone.page.fill("#name", "Jo")
    phone.page.fill("#code", "AAAA")
    phone.touch(".main")
    phone.until(lambda: make_up("That is not the code on the big screen.") in phone.text)
    assert language_of(phone) == CODE and "Knock" not in phone.page.evaluate("everSeen")
    phone.touch(".globe")
    phone.touch(".language", "English")
    assert language_of(phone) == "en" and "That is not the code" in phone.text
    assert phone.page.input_value("#name") == "Jo"
    phone.open(scan(rig))
    assert phone.language == language_of(phone) == "en" and phone.errors == []
    phone.context.close()


@pytest.mark.usefixtures("with_made_up")
def test_an_unknown_language_is_english_and_another_can_be_chosen_in_mid_turn(chromium, rig):
    phone = on_turn(rig, lambda size: Handset(chromium, rig, size, "tlh"))
    phone.tap("[data-card=AS]")
    assert language_of(phone) == "en"
    phone.touch(".tool.party")
    phone.touch(".globe")
    phone.touch(f".language[lang={CODE}]")
    phone.until(lambda: said(phone.table["words"], CODE) in phone.text)
    assert make_up("Your turn") in phone.text and phone.page.locator(".picked").count() == 1
    phone.context.close()


def test_prompts_plays_claims_and_verdicts_are_a_numeral_and_a_card(rig, handset):
    phone = on_turn(rig, handset, Holds.OFF)

    def pictured(within):
        phone.catch_up()
        return phone.page.text_content(f"{within} .pictured")

    assert pictured(".heading") == "1–4 ×A"
    for card in ("AS", "5H"):
        phone.tap(f"[data-card='{card}']")
    assert pictured(".main") == "2 ×A"
    phone.tap(words="Play “")
    until_it_may_doubt(rig, phone)
    claim = rig.session.director.window.claim
    assert pictured(".claim") == f"{claim.count} ×2"
    phone.tap(".big.doubt")
    rig.until(lambda: "verdict" in phone.shown)
    assert pictured(".verdict") == f"{claim.count} ×2"


def with_a_doubt_to_hold(rig, handset):
    phone = before_a_bots_play(rig, handset)
    phone.touch(".tool.party")
    phone.touch(".helper")
    phone.page.get_by_role("switch", name="Hold to doubt", exact=True, checked=False).wait_for()
    phone.tap(".aid", "Hold to doubt")
    phone.touch(words="Close")
    until_it_may_doubt(rig, phone)
    phone.rest()
    return phone


def test_a_doubt_must_be_held_and_the_finger_may_wobble_but_not_slide_away(rig, handset):
    phone = with_a_doubt_to_hold(rig, handset)
    x, y = point = phone.find(".big.doubt")
    assert phone.said_by_tap(point) == [] and "Hold the button down" in phone.text
    phone.fingers("touchStart", point)
    phone.fingers("touchMove", (x, y - 300))
    time.sleep(SECONDS_TO_HOLD_A_DOUBT + 0.1)
    phone.fingers("touchEnd")
    assert "doubt" not in phone.said
    began = time.monotonic()
    phone.fingers("touchStart", point)
    for wobble in (30, -30, 20):
        phone.fingers("touchMove", (x + 2 * wobble, y + wobble))
    phone.until(lambda: rig.session.director.window.doubters)
    assert time.monotonic() - began >= SECONDS_TO_HOLD_A_DOUBT
    phone.fingers("touchEnd")
    assert phone.said.count("doubt") == 1


def test_a_doubt_that_must_be_held_counts_at_once_from_a_keyboard(rig, handset):
    phone = with_a_doubt_to_hold(rig, handset)
    phone.page.press(".big.doubt", "Enter")
    assert phone.said[-1] == "doubt"


def test_a_hint_marks_the_card_that_lies_and_is_hidden_with_the_hand(rig, handset):
    phone = on_turn(rig, handset)
    phone.guest.switch(Aid.HINTS, True)
    for card in ("AS", "5H"):
        phone.tap(f"[data-card='{card}']")
    phone.catch_up()
    assert phone.page.text_content(".tip.lie").startswith("This is a lie")
    assert phone.page.get_attribute(".fib", "data-card") == "5H"
    phone.touch(".eye")
    assert phone.page.locator(".tip, .fib").count() == 0


def test_type_follows_the_switch_and_the_browsers_own_size_and_a_finger_scrolls_it(chromium, rig):
    phone = on_turn(rig, lambda size: Handset(chromium, rig, size))
    phone.catch_up()
    usual = phone.page.eval_on_selector(".hint", _SIZE)
    phone.guest.switch(Aid.LARGE_TYPE, True)
    phone.tap("[data-card=AS]")
    phone.catch_up()
    assert phone.page.eval_on_selector(".hint", _SIZE) == pytest.approx(1.4 * usual, abs=0.1)
    settings = phone.context.new_cdp_session(phone.page)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    phone.resize(SMALL)
    assert phone.page.eval_on_selector(".hint", _SIZE) == pytest.approx(2 * usual, abs=0.1)
    assert phone.layout_faults() == []
    said_before, (x, y) = phone.said, phone.find("[data-card=AH]")
    top = phone.page.eval_on_selector("main", "(main) => main.scrollTop")
    phone.rest()
    phone.fingers("touchStart", (x, y))
    for rise in (20, 50, 90):
        phone.fingers("touchMove", (x, y - rise))
    phone.fingers("touchEnd")
    phone.until(lambda: phone.page.eval_on_selector("main", "(main) => main.scrollTop") > top, 5)
    assert phone.said == said_before, "a drag picks no card"
    phone.context.close()


@pytest.mark.parametrize("size", [SMALL, TALL])
def test_larger_type_makes_no_card_smaller_and_cuts_no_short_name(chromium, rig, size):
    open_lobby(rig)
    phone = Handset(chromium, rig, size, "de")
    phone.join(scan(rig), "Oma Jürgen")
    deal(rig, phone)
    rig.until(lambda: phone.table["mode"] in ("play", "doubt") and phone.table["can"])
    phone.catch_up()
    usual = phone.page.eval_on_selector(".felt .card", "(card) => card.offsetWidth")
    phone.guest.switch(Aid.LARGE_TYPE, True)
    rig.until(lambda: phone.shown["aids"])
    phone.catch_up()
    phone.page.wait_for_selector(".scrolls")
    assert phone.page.eval_on_selector(".felt .card", "(card) => card.offsetWidth") >= usual
    assert phone.page.eval_on_selector(
        ".who b", "(name) => name.scrollWidth <= name.clientWidth + 1"
    )
    assert phone.layout_faults() == phone.errors == []
    phone.context.close()


def test_a_new_browser_with_a_saved_name_is_offered_that_seat_unasked(chromium, rig, launch):
    saved = launch()
    seat_phones(saved, ["Sam", "Jo"])
    saved.until(TurnScene)
    rig.store.save(saved.store.load_save(Mode.PARTY))
    open_lobby(rig)
    phone = Handset(chromium, rig, SMALL)
    phone.join(rig.services.phones.service.url, "Jo")
    phone.tap(words="Continue the saved game")
    phone.until(lambda: "has a seat with your name" in phone.text)
    assert "I'm Sam" not in phone.text and phone.layout_faults() == []
    phone.tap_and_agree("I'm Jo")
    phone.until(lambda: "Welcome back, Jo." in phone.text)
    assert phone.page.locator(".sheet").count() == 0 and phone.errors == []
    phone.context.close()
