"""The page, in real Chromium. Without that or Playwright these skip, except in CI."""

import base64
import os
import struct
import sys
import time
from dataclasses import replace
from random import Random

import pytest

from game.clock import ticks
from game.hold.face_hold import AVERAGE_HAND, ModelledHand
from game.rules.moves import Doubt, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import HandMode, Holds, TableSetup
from scenes.input.buttons import Button
from scenes.results.scene import ResultsScene
from tests.phones import browser as phones
from tests.phones.browser import SIDEWAYS, SMALL, SMALL_SIDEWAYS, TALL, Handset, scan
from tests.phones.trials import some_pen
from tests.phones.wire import sit_phones, start_game
from tests.support.couch import Couch, agree
from tests.support.rig import Rig
from tests.support.tables import deal_with

pytestmark = pytest.mark.long

SHORT = Options(limit=8).with_preset(Preset.BLITZ, 4).with_rules(ranks=5)


@pytest.fixture(scope="module")
def chromium():
    try:
        import zxingcpp  # noqa: F401 - reads the QR code
        from playwright.sync_api import sync_playwright
    except ImportError:
        sync_playwright = None
    if not (sync_playwright and phones.chromium_path()):
        is_needed = os.environ.get("CI") == "true" and sys.platform == "linux"
        (pytest.fail if is_needed else pytest.skip)("Chromium, Playwright and zxing-cpp are needed")
    with sync_playwright() as playwright:
        browser = phones.launch_chromium(playwright)
        yield browser
        browser.close()


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, size=(960, 540), dt=0.1) as rig:
        yield rig


@pytest.fixture(scope="module")
def drawer():
    return []


@pytest.fixture
def handset(chromium, drawer, rig):
    """Makes phones, and checks each screen's layout as it first appears."""
    made, checked = [], set()

    def look(phone):
        screen = phone.size, phone.table["mode"], len(phone.table.get("hand", ())), *phone.shown
        if screen not in checked:
            checked.add(screen)
            assert phone.layout_faults() == []

    def take(size):
        phone = drawer.pop() if drawer else Handset(chromium, rig, size)
        made.append(phone.take_to(rig, size, look))
        return phone

    yield take
    for phone in made:
        if phone.page.url != "about:blank":
            phone.put_away()
        drawer.append(phone)
    assert [error for phone in made for error in phone.errors] == []
    assert all(url.startswith(f"http://{phones.SITE}:") for p in made for url in p.requests)


def deal(rig, first):
    start_game(first)
    if not rig.session:
        first.choose("DEAL")


def finish(rig, handsets, otherwise=None):
    deadline = rig.frames + 3600 / rig.dt
    while not rig.at(ResultsScene):
        assert rig.frames < deadline
        doubts = rig.match.public_view().plays == 2
        if not any(phone.take_turn(doubts) for phone in handsets):
            (otherwise or rig.step)()
    for phone in handsets:
        phone.catch_up()
        assert rig.scene.results.headline in phone.text
    assert len(rig.store.scores().lifetime) >= len(handsets)


def test_four_phones_scan_the_screen_and_finish_i_doubt_it(rig, handset):
    phones.open_lobby(rig, TableSetup(SHORT.with_rules(claims="near")))
    url, names = scan(rig), ["Sam", "<b>x</b>", "Zoë", "Maximilianus"]
    sizes = SMALL, TALL, SIDEWAYS, SMALL_SIDEWAYS
    four = [handset(size).join(url, name) for size, name in zip(sizes, names, strict=True)]
    assert not four[0].page.evaluate("isSecureContext")
    for phone in four:
        phone.catch_up()
        assert "<b>x</b>" in phone.text and phone.page.locator("bdi b").count() == 0
    four[2].tap(words="Change")
    four[2].tap(words="I'm ready")
    assert [phone.guest.name for phone in four] == names
    deal(rig, four[0])
    finish(rig, four)
    assert set().union(*(phone.tried for phone in four)) == {"act", "heckle", "rank"}


def test_two_phones_finish_treasure_with_websockets_blocked(rig, handset):
    setup = TableSetup(Options(Game.TREASURE, limit=4, dig=True), notebook=True)
    phones.open_lobby(rig, setup, sockets=False)
    two = [handset(size).join(scan(rig), name) for size, name in ((SMALL, "Sam"), (SIDEWAYS, "Jo"))]
    deal(rig, two[0])
    finish(rig, two)
    assert all("suit" in phone.tried for phone in two)
    assert all(any(url.endswith("/say") for url in phone.requests) for phone in two)


def test_a_phone_a_pad_and_keys_finish_together(rig, handset):
    phones.open_lobby(rig, TableSetup(SHORT))
    phone = handset(TALL).join(scan(rig), "Sam", "finn")
    people = {1: rig.pad(can_rumble=False), 2: rig.keys()}
    for hands in people.values():
        hands.tap(hands.own, hands.own)
    deal(rig, phone)
    assert [rig.session.mode_of(seat) for seat in range(3)] == [None, HandMode.PEEK, HandMode.PEEK]
    finish(rig, [phone], Couch(rig, people).act)


def test_the_pages_pen_and_the_hosts_agree_on_every_tick(rig, handset):
    phones.open_lobby(rig)
    holds, heights = [], []
    for seed in range(1000):
        pen, rng, downs = some_pen(seed), Random(seed), ""
        hand, heckles = ModelledHand(AVERAGE_HAND, rng), rng.sample(range(-20, 200), seed % 3)
        holds.append({"pen": pen.as_data(), "start": [pen.tick, 0.5, 0], "jolts": []})
        while not pen.finished:
            if pen.tick in heckles:
                holds[-1]["jolts"].append(ticks(pen.jolt()))
            down = hand.is_down(pen) if seed % 10 else seed % 20 == 0  # some hit the paper's edge
            pen.step(down)
            downs += "01"[down]
            heights.append(pen.height)
        holds[-1]["downs"] = downs
    theirs = handset(SMALL).open(scan(rig)).run_pens(holds)
    assert base64.b64decode(theirs) == struct.pack(f"{len(heights)}d", *heights)


def test_a_held_touch_moves_the_hosts_pen_and_a_cancelled_one_lets_go(rig, handset):
    phone = phones.sit_alone(rig, handset(SMALL), deal_with(Options(), ["AS 5H", "2S", "3S"]))
    phone.tap("[data-card=AS]")
    phone.tap(words="Play “")
    phone.catch_up()
    window = rig.session.director.window
    phone.rest()
    phone.fingers("touchStart", phone.find(".lever"))
    phone.until(lambda: not window.waiting)
    rig.app.step([], 0.02)
    phone.catch_up()
    time.sleep(0.3)
    phone.fingers("touchCancel")
    phone.until(lambda: window.remote._confirmed == window.pen.as_data()["last_tick"])
    reported = list(window.remote._flips)
    rig.until(lambda: not window.holding)
    assert window.remote.applied == reported and len(reported) == 2
    assert reported[1] - reported[0] >= ticks(0.29)


def test_a_hundred_cards_stay_in_view_and_a_tap_hides_them(rig, handset):
    options = Options(decks=2)
    hundred = deal_with(options, ["", "2S 2S", "3S 3S"], rest_to=0)
    phone = phones.sit_alone(rig, handset(SMALL), hundred, Holds.OFF)
    assert len(phone.table["hand"]) == 100
    for _ in range(3):
        phone.tap("[data-rank=K]")
    phone.catch_up()
    counts = phone.page.locator(".stack small").all_text_contents()
    assert sum(int(count[1:]) for count in counts) == 100 and "three aces" in phone.text
    phone.touch(".eye")
    assert phone.page.locator(".card").count() == 0 and "Next ranks" not in phone.text
    phone.touch(words="Tap to see")
    phone.tap(words="Play “")
    assert [card.rank.label for card in rig.match.open_play.cards] == ["K"] * 3


def test_a_phone_comes_back_from_every_mishap_with_no_typing(rig, handset):
    phone = phones.sit_alone(rig, handset(SMALL), deal_with(Options(), ["AS 5H 6H 7H", "2S", "3S"]))
    for picked, kind in enumerate(phones.MISHAPS, 1):
        phone.tap_through(kind, ".cards button", place=picked - 1)
        assert phone.page.locator(".picked").count() == picked, kind
    old = phone.context.pages[0]
    assert "open in another tab" in old.evaluate("document.body.textContent")


def test_a_shared_link_brings_no_cards_and_a_forgetful_browser_asks_for_its_seat(rig, handset):
    phone = phones.sit_alone(rig, handset(SMALL), deal_with(Options(), ["AS 9S", "3S", ""]))
    phone.tap("[data-card=AS]")
    url, token = phone.page.url, phone.page.evaluate("localStorage.token")
    assert url == rig.services.phones.service.url
    friend = handset(TALL).open(f"{url}.{token}")  # as an earlier release's page would share it
    assert "table" not in friend.shown and friend.page.url == url and phone.guest.link is not None
    phone.put_away()
    phone.until(lambda: phone.guest.link is None)
    rig.until(lambda: phone.guest.is_missing)
    forgetful = handset(SMALL_SIDEWAYS).open(url)
    forgetful.tap_and_agree("I'm Sam")
    agree(rig, answer=0)
    forgetful.until(lambda: "The table said no." in forgetful.text)
    assert forgetful.layout_faults() == []
    forgetful.touch(words="Had a seat")
    forgetful.tap_and_agree("I'm Sam")
    assert rig.shows("Give Sam's hand to a new phone?") and "table" not in forgetful.shown
    agree(rig)
    rig.until(lambda: "play" in forgetful.table["can"])
    forgetful.catch_up()
    assert forgetful.page.locator(".card").count() == 2 and forgetful.shown["name"] == "Sam"


def test_the_page_shows_the_last_pull_beside_the_guess_and_true_names_as_true(rig, handset):
    deal = deal_with(Options(Game.TREASURE), ["10S 10H", ""], "AS AH")
    phone = phones.sit_alone(rig, handset(SMALL), deal, Holds.OFF)
    for _ in range(2):
        phone.tap(words="+ true")
    wanted = phone.table["named"][::-1]
    for place in Random(1).choices(range(2), k=200):
        if phone.table["named"] != wanted:
            phone.tap(".naming", place=place)
    assert phone.table["named"] == wanted
    phone.catch_up()
    assert phone.page.locator(".naming small").all_text_contents() == ["true", "true"]
    card = deal.hands[1][0]
    moves = [
        Play(0, deal.hands[0], tuple(c.suit for c in deal.hands[0])),
        Doubt((1,)),
        Pull(0, card),
    ]
    phones.sit_alone(rig, phone, deal, Holds.OFF, moves, until="guess").catch_up()
    assert f"You pulled: {card.words}" in phone.text and phone.layout_faults() == []


def test_a_rank_that_was_chosen_stays_whatever_is_picked(rig, handset):
    spades = " ".join(str(card) for card in Options().deck() if str(card).endswith("S"))
    deal = deal_with(Options().with_rules(claims="near"), [spades, "2H 3H 4H", "2D 3D 4D"])
    phone = phones.sit_alone(rig, handset(SMALL), deal, Holds.OFF)
    phone.tap(words="+ true")
    phone.tap(words="Play “")
    rig.until(lambda: len(phone.table.get("ranks", ())) > 1)
    chosen = phone.table["rank"]
    other = next(rank for rank in phone.table["ranks"] if rank not in (chosen, "A"))
    phone.tap(".rank[aria-pressed=true]")
    phone.tap(f"[data-card='{other}S']")
    phone.catch_up()
    assert phone.page.inner_text(".rank[aria-pressed=true]") == chosen
    assert phone.page.inner_text(".marker") == "A lie"


def test_a_bounty_takes_two_from_one_stack_and_new_cards_tint_theirs(rig, handset):
    hand = " ".join(str(card) for card in Options().deck() if card.rank.label in "A234567")
    deal = replace(deal_with(Options(bounty=2), [hand, "KS KH", ""]), dealer=0)
    moves = [Play(1, deal.hands[1][:1]), Doubt((0,))]
    phone = phones.sit_alone(rig, handset(SMALL), deal, Holds.OFF, moves, until="give")
    for _ in range(2):
        phone.tap("[data-rank='4']")
    assert [phone.table["hand"][place][:-1] for place in phone.table["picked"]] == ["4", "4"]
    deal = deal_with(Options(), [hand, "KS KH", ""])
    moves = [Play(0, deal.hands[0][-1:]), Doubt((1,))]
    phones.sit_alone(rig, phone, deal, Holds.OFF, moves).catch_up()
    assert phone.page.locator(".stack.fresh b").all_text_contents() == [
        moves[0].cards[0].rank.label
    ]


def test_a_name_of_twelve_letters_can_be_typed_in_any_script(rig, handset):
    phones.open_lobby(rig)
    phone = handset(SMALL).open(scan(rig))
    phone.page.locator("#name").press_sequentially("प्रियंका शर्मा")
    phone.tap(words="I'm ready")
    assert phone.guest.name == "प्रियंका शर्मा"


def test_an_open_page_finds_its_seat_after_continue(chromium, drawer, tmp_path):
    with Rig(tmp_path, size=(960, 540), dt=0.1) as rig:
        phones.open_lobby(rig)
        phone = drawer.pop().take_to(rig, SMALL) if drawer else Handset(chromium, rig, SMALL)
        phone.join(scan(rig), "Sam")
        deal(rig, phone)
        rig.until(lambda: phone.table.get("hand"))
        hand, port = phone.table["hand"], rig.services.phones.service.address.port
    with Rig(tmp_path, size=(960, 540), dt=0.1, phone_address=f"127.0.0.1:{port}") as rig:
        phones.use_test_site(rig)
        rig.choose(rig.keys(), "CONTINUE")
        phone.rig = rig
        phone.guest = phone.hub.guests[phone.guest.key]
        phone.until(lambda: phone.guest.shown)
        phone.choose("PLAY ON")
        rig.until(lambda: phone.table.get("hand"))
        phone.catch_up()
        cards = phone.page.eval_on_selector_all(".card", "all => all.map((c) => c.dataset.card)")
        assert cards == hand
    phone.context.close()


def test_the_short_code_gets_in_once_the_host_agrees(rig, handset):
    phones.open_lobby(rig)
    phone, keys = handset(SMALL), rig.keys()
    phone.page.goto(f"http://{rig.services.phones.service.address}")
    for code, answer in (("AAAA", "not the code"), (phone.hub.code, "You have knocked")):
        phone.page.fill("#name", "Jo")
        phone.page.fill("#code", code)
        phone.touch(words="Knock")
        phone.until(lambda answer=answer: answer in phone.text)
    keys.tap(Button.PEEK)
    rig.choose(keys, "Let Jo in")
    phone.until(lambda: "I'm ready" in phone.text)
    assert phone.page.input_value("#name") == "Jo"


def test_the_small_code_can_be_scanned_in_mid_game(chromium, rig):
    sit_phones(rig, 3)
    rig.wait(8)
    assert phones.scan(rig) == rig.services.phones.service.url
