"""The audience's page in real Chromium: its votes, and saving the picture."""

from pathlib import Path

import pytest

from game.modes.show.acts import SHORT
from tests.phones.browser import SMALL
from tests.phones.gallery import join_a_show, to_a_claim
from tests.phones.test_browser import chromium, drawer, handset, rig
from tests.phones.wire import Thumbs, play_until

__all__ = ["chromium", "drawer", "handset", "rig"]
pytestmark = pytest.mark.long

_IS_MENU_ALLOWED = """(element) =>
  element.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true }))"""


def votes_of(rig, phone):
    return rig.session.overlay.audience.board.entry_of(phone.guest.player).votes


def tally_of(phone):
    phone.catch_up()
    labels, counts = (phone.page.locator(f".tally {tag}").all_inner_texts() for tag in ("dt", "dd"))
    return dict(zip(labels, map(int, counts), strict=True))


def test_a_vote_is_locked_in_and_stays_sealed_unless_the_play_is_turned_over(rig, handset):
    phone = handset(SMALL)
    friends = join_a_show(rig, phone, 3)
    trusting, wary = Thumbs(friends, doubting=0), Thumbs(friends, doubting=1)
    to_a_claim(rig, phone, trusting)
    assert phone.shown["audience"]["claim"]["words"] in phone.text
    lie, truth = phone.find(".vote.lie"), phone.find(".vote.truth")
    assert [phone.said_by_tap(point) for point in (lie, truth)] == [["vote"], []]
    phone.until(lambda: "Locked in" in phone.text)
    assert votes_of(rig, phone) == "L" and phone.said_by_tap(truth) == []
    play_until(rig, trusting, lambda: phone.shown["audience"].get("kept"))
    unknown = {"Right": 0, "Wrong": 0, "Sealed": 1, "Points": 0}
    assert tally_of(phone) == unknown and "sealed until the game ends" in phone.text

    to_a_claim(rig, phone, trusting)
    phone.tap(".vote.truth")
    while "verdict" not in phone.shown:
        assert phone.shown["audience"]["sealed"] == 2, "the big screen has yet to stamp it"
        wary.act()
        rig.step()
    right = phone.shown["verdict"]["honest"]
    assert tally_of(phone) == unknown | {"Right": right, "Wrong": not right, "Points": 10 * right}
    assert ("You were right!" if right else "You were wrong.") in phone.text
    rig.until(lambda: "verdict" not in phone.shown)
    assert phone.shown["audience"]["result"]["right"] == right, "it outlasts the reveal"


def test_a_tap_meant_for_one_play_never_lands_on_the_next(rig, handset):
    phone = handset(SMALL)
    thumbs = Thumbs(join_a_show(rig, phone, 3), doubting=0)

    def to_the_next_claim():
        play_until(rig, thumbs, lambda: "claim" not in phone.shown["audience"])
        to_a_claim(rig, phone, thumbs)

    to_a_claim(rig, phone, thumbs)
    lie, said = phone.find(".vote.lie"), phone.said
    phone.rest()
    phone.fingers("touchStart", lie)
    to_the_next_claim()
    phone.rest()
    phone.fingers("touchEnd")
    assert phone.said == said, "it came down on the play before"
    to_the_next_claim()
    assert phone.said_by_tap(lie, after=600) == [], "the last play was there a moment ago"

    play_until(rig, thumbs, lambda: "claim" not in phone.shown["audience"])
    phone.catch_up()
    phone.rest()
    to_a_claim(rig, phone, thumbs)
    assert phone.said_by_tap(lie, after=100) == [], "nobody reads a claim so fast"
    assert phone.said_by_tap(lie, after=200) == ["vote"]
    phone.until(lambda: votes_of(rig, phone))
    assert votes_of(rig, phone) == "---L"


def test_someone_who_just_watches_can_ask_for_a_seat_and_give_it_up_again(rig, handset):
    phone = handset(SMALL)
    join_a_show(rig, phone, 3)
    assert phone.guest.watches and phone.guest.name == "Sam" and not phone.guest.has_seat
    rig.until(lambda: "audience" in phone.shown)
    phone.catch_up()
    phone.touch(".tool.party")
    phone.tap(words="I want a seat")
    assert phone.guest in phone.hub.guests.latecomers
    phone.tap(words="Just watch")
    assert phone.hub.guests.latecomers == []


def test_the_picture_waits_for_the_podium_and_is_saved_as_the_host_made_it(rig, handset, tmp_path):
    phone = handset(SMALL)
    join_a_show(rig, phone, 3, watches=False, games=SHORT, played=SHORT)
    assert phone.hub.guests.picture and not (phone.shown["picture"] or phone.shown["board"])
    rig.until(lambda: "award" in phone.shown)
    phone.catch_up()
    assert all(words in phone.text for words in phone.shown["award"])
    image = phone.page.locator(".keepsake img")
    phone.until(lambda: image.evaluate("(image) => image.naturalWidth") == 1600)
    assert image.evaluate(_IS_MENU_ALLOWED), "a long press must offer to save it"
    assert not phone.page.locator(".plaque").evaluate(_IS_MENU_ALLOWED)
    link = phone.guest.link
    with phone.page.expect_download() as download:
        phone.touch(words="Save the picture")
    (kept,) = tmp_path.rglob("*.jpg")
    assert download.value.suggested_filename == kept.name
    assert Path(download.value.path()).read_bytes() == kept.read_bytes()
    rig.until(lambda: "ANOTHER SHOW" in str(phone.shown.get("menu")), 60)
    phone.choose("MENU")
    rig.wait(0.5)
    phone.catch_up()
    phone.touch(".tool.cup")
    assert phone.find(words="Save the picture") and phone.guest.link == link
