"""A hidden hand changes owner in the open, whatever the devices."""

from dataclasses import replace

import pytest

from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Assist, HandMode
from scenes.input.buttons import Button
from scenes.input.seats import phone_device
from scenes.lobby.seat_cards import LobbyRow, card_box, row_box
from scenes.phones.phone_seats import PhoneSeats
from scenes.phones.switch import turn_on
from scenes.seating import handover_question, seat_finder
from scenes.seating.handover_question import HandoverScene, Verdict, Wish
from scenes.seating.take_seats import TakeSeats
from scenes.turn.curtain import State
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from tests.benchmarks import handovers
from tests.phones.test_table import start
from tests.phones.wire import Phone, plug_in
from tests.support.couch import Couch, agree, open_lobby, question_of
from tests.support.tables import deal_with, sit, table_of

OPEN, PEEK = HandMode.OPEN, HandMode.PEEK
OTTOS = ["2S", "3H", "9C"]


def beside_keys(app):
    """Vix peeks with the keys, and Sam, who has help with the hold, is on a phone."""
    keys, wire = app.keys(), plug_in(app)
    turn_on(app.services)
    sam, setup = Phone(wire, name="Sam").join(), table_of([PEEK, PEEK, None])
    vix, otto, bot = setup.players
    otto = replace(otto, phone=sam.key, nickname="Sam", assist=Assist.AUTO, initials="SAM")
    deal = deal_with(Options(), ["AS 5H", " ".join(OTTOS), ""])
    sit(app, replace(setup, players=(vix, otto, bot)), [keys, sam], deal)
    app.until(lambda: sam.table.get("hand"))
    return keys, sam


@pytest.mark.long
def test_no_device_gets_a_hidden_hand_without_the_open_step(tmp_path):
    figures = handovers.soak(tmp_path, 25, seed=2)
    takers = ("phone", "pad", "keys", "the room")
    assert all(figures[f"to {taker}"] for taker in takers) and figures["curtains opened"]
    assert all(figures[f"agreed by {who}"] for who in ("its owner", "another player"))


def _anyone(seat, taker, here):
    return {taker, *(device for devices in here.values() for device in devices)} - {None}


def offer_seat(leader, name, owner):
    """Only a seat that a bot has can be offered."""
    leader.rig.wait(2.1)
    leader.do(f"Let a bot play for {owner}")
    leader.do(f"Seat {name} in place of {owner}")


def _at_once(phone_seats, seat, guest, press=None):
    phone_seats.settle(Wish(seat, phone_device(guest.key)), Verdict.SOMEONE_NEW)


@pytest.mark.parametrize(
    ("owner", "name", "stand_in"),
    [
        (seat_finder, "falls_to_host", lambda *_: True),
        (seat_finder, "judges", _anyone),
        (seat_finder.SeatFinder, "_is_sure", lambda *_: True),
        (PhoneSeats, "ask_back", _at_once),
        (handover_question, "TIME_TO_BE_SEEN", 0),
    ],
    ids=[
        "anyone answers",
        "the taker judges",
        "pads are not asked",
        "nor phones",
        "nobody can read it",
    ],
)
def test_without_the_rule_that_fails(tmp_path, monkeypatch, owner, name, stand_in):
    monkeypatch.setattr(owner, name, stand_in)
    with pytest.raises(handovers.LeakError):
        handovers.soak(tmp_path, 25, seed=1)


def test_a_phone_with_no_seat_cannot_give_itself_a_locked_phones_hand(app):
    keys, sam = beside_keys(app)
    eve = Phone(sam.wire, name="Eve").join()
    sam.drop()
    eve.do("Take the lead")
    offer_seat(eve, "Eve", "Sam")
    app.wait(2)
    assert app.shows("Give Sam's hand to Eve?") and eve.menu == ["NEVER MIND"]
    eve.tap("choose", id="SOMEONE_NEW", step=0)
    app.click_on("YES, EVE TAKES OVER")
    app.wait(1)
    assert "table" not in eve.shown and app.shows("Vix must answer")
    agree(app, keys)
    app.step()
    assert eve.table["hand"] == OTTOS


def test_the_leaders_tap_only_asks_and_the_owner_is_told_what_came_of_it(app):
    first, second, _ = start(app)
    second.drop()
    late = Phone(first.wire, name="Priya").join()
    offer_seat(first, "Priya", "Otto")
    first.tap("choose", id="SOMEONE_NEW", step=0)  # a double tap
    assert app.at(HandoverScene) and "table" not in late.shown
    assert [item["kind"] for item in first.shown["menu"]] == ["main", "button", "button"]
    first.choose("YES, PRIYA TAKES OVER")
    second.hello("")
    app.wait(1)
    assert late.table["hand"] == OTTOS and "table" not in second.shown
    assert "The table gave your seat to Priya." in second.told


def test_an_owner_who_wakes_while_the_table_is_asked_decides_alone(app):
    first, second, _ = start(app)
    second.drop()
    late = Phone(first.wire, name="Priya").join()
    offer_seat(first, "Priya", "Otto")
    second.hello("")
    app.wait(2)
    assert not first.menu and app.shows("Otto must answer")
    second.choose("NO")
    app.wait(1)
    assert second.table["hand"] == OTTOS and late.told == "The table said no."


def test_a_browser_that_has_lost_its_token_asks_for_its_seat_back(app):
    keys, sam = beside_keys(app)
    before, again = app.session.players[1], Phone(sam.wire).hello()
    app.step()
    again.tap("reclaim", guest=0)
    assert again.shown["away"] == [] and again.refusals == ["late"]
    sam.drop()
    again.say_it_is("Sam")
    assert app.labels == ["NO", "YES, THAT IS SAM"] and "table" not in again.shown
    agree(app, keys)
    sam.hello("")
    app.wait(1)
    assert again.table["hand"] == OTTOS and app.session.players[1] == before
    assert "table" not in sam.shown and "to another device" in sam.told


def test_a_phone_that_was_refused_cannot_keep_stopping_the_table(app):
    keys, sam = beside_keys(app)
    eve = Phone(sam.wire).hello()
    sam.drop()
    for _ in range(3):
        eve.say_it_is("Sam")
        agree(app, keys, answer=0)
    eve.tap("reclaim", guest=0)
    assert app.at(TurnScene) and eve.shown["away"] == []


def test_a_pad_gets_a_present_phones_hand_only_with_that_phones_consent(app):
    keys, sam = beside_keys(app)
    pad = app.pad()
    pad.tap(Button.PAUSE)
    app.choose(pad, "SEATS")
    pad.tap(Button.LEFT, Button.CONFIRM)
    for hands in (pad, keys):
        agree(app, hands)
    assert app.scene.devices[1] == sam.device and sam.shown["title"].startswith("Give Sam's hand")
    sam.choose("YES, SOMEONE NEW")
    app.choose(pad, "PLAY ON")
    player = app.session.players[1]
    assert (player.known_as, player.assist, player.phone) == ("OTT", Assist.NONE, "")


@pytest.mark.parametrize("name", ["Eve", ""])
def test_a_guest_who_takes_over_a_seat_inherits_nothing_but_its_cards(app, name):
    keys, sam = beside_keys(app)
    eve = Phone(sam.wire, name=name).join(assist="wide")
    sam.drop()
    eve.do("Take the lead")
    offer_seat(eve, name or eve.shown["character"].title(), "Sam")
    agree(app, keys, answer=1 if name else 2)
    player = app.session.players[1]
    assert (player.known_as, player.assist) == (name or "OTT", Assist.WIDE)


def test_a_later_arrival_does_not_take_the_seat_that_was_meant_for_another(app):
    keys, sam = beside_keys(app)
    priya = Phone(sam.wire, name="Priya").join()
    keys.tap(Button.PAUSE)
    app.choose(keys, "PHONES")
    app.focus(keys, "Seat Priya in place of Mudge")
    Phone(sam.wire, name="Eve").join()
    keys.tap(Button.CONFIRM)
    assert app.services.phones.phone_seats.session.players[2].phone == priya.key


def test_a_player_cannot_agree_to_a_second_hand_for_themselves(app):
    keys, sam = beside_keys(app)
    keys.tap(Button.PAUSE)
    sam.drop()
    for label in ("SEATS", "LET A BOT PLAY", "Seat"):
        app.focus(keys, label)
        keys.tap(*[Button.RIGHT] * (label == "Seat"), keys.own)
    app.wait(3)
    agree(app, keys)
    assert app.shows("Give Sam's hand") and app.scene.devices == {1: sam.device}


def test_a_pad_that_came_back_during_a_pause_still_has_its_say(app):
    pad, wire = app.pad(), plug_in(app)
    turn_on(app.services)
    sit(app, table_of([PEEK, None, None]), [pad])
    Phone(wire, name="Eve").join()
    pad.tap(Button.PAUSE)
    pad.pad.unplug()
    app.step()
    pad.pad.plug()
    for label in ("PHONES", "Seat Eve in place of Otto"):
        app.choose(app.keys(), label)
    assert app.shows("Otto is a bot") and app.shows("Vix must answer")


def test_a_pad_alone_can_go_on_with_a_game_that_was_saved_on_keys(launch):
    app = launch()
    sit(app, table_of([PEEK, None, None]), [app.keys()])
    app = launch()
    pad = app.pad()
    app.choose(pad, "CONTINUE")
    pad.tap(pad.own)
    agree(app, pad)
    assert app.scene.devices == {0: pad.device}


def test_a_guest_is_numbered_after_a_namesake_in_the_queue(app):
    keys, wire = app.keys(), plug_in(app)
    turn_on(app.services)
    *players, queued = table_of([PEEK, None, PEEK]).players
    setup = table_of([], Options(Game.TREASURE), waiting=(replace(queued, nickname="Sam"),))
    deal = deal_with(setup.options, ["10S", ""], "AS AH")
    session = sit(app, replace(setup, players=tuple(players)), [keys], deal)
    Phone(wire, name="Sam").join()
    keys.tap(Button.PAUSE)
    for label in ("PHONES", "Seat Sam 2 in place of Otto"):
        app.choose(keys, label)
    assert session.players[1].name == "Sam 2"


def test_someone_alone_opens_their_hand_with_the_mouse(app):
    sit(app, table_of([PEEK, None, None]), [app.keys()])
    app.keys().tap(Button.PAUSE)
    app.click_on("SEATS")
    box = next(item.box for item in app.scene.form.items if item.label == "Hand")
    app.click((box.right - 30, box.centery))
    assert app.scene.players[0].hand is OPEN


def test_the_mouse_cannot_open_a_friends_hand(app):
    vix, otto = app.pad(), app.pad(name="Second")
    sit(app, table_of([PEEK, PEEK, None]), [vix, otto])
    Couch(app, [vix, otto]).play_until(WindowPanel)
    vix.tap(Button.DOUBT)
    for words in ("Pause", "SEATS"):
        app.wait(0.5)
        app.click_on(words)
    box = next(item.box for item in app.scene.form.items if item.label == "Hand")
    while not question_of(app):
        app.click((box.right - 30, box.centery))
    app.wait(2)
    app.click_on("YES, SHOW IT")
    assert app.at(TakeSeats) and app.scene.players[0].hand is not OPEN


def test_nor_can_it_in_the_lobby(app):
    open_lobby(app, [app.pad(), app.pad(name="Second")])
    guests, box, modes = app.scene.guests, row_box(card_box(0), LobbyRow.HAND), set()
    for _ in HandMode:
        app.click((box.right - 20, box.centery))
        modes.add(guests.hand_of(guests.people[0]))
    assert modes == {PEEK, HandMode.FEEL}


def test_every_phone_says_to_look_away_for_as_long_as_a_curtain_is_down(app):
    keys, sam = beside_keys(app)
    phones, states = [sam, Phone(sam.wire, name="Eve").join(), Phone(sam.wire).hello()], set()

    def check():
        state = app.scene.curtain.state if app.at(TurnScene) else None
        states.add(state)
        for phone in phones:
            is_private = state in (State.WAITING, State.OPEN)
            assert phone.shown.get("avert") == (
                "Only Vix looks at the big screen." if is_private else None
            )
            assert not is_private or "Eyes on" not in str(phone.shown)

    app.watchers.append(check)
    Couch(app, [keys]).play_until(WindowPanel)
    assert states >= set(State)
