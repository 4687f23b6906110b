"""Pads that go, windows that lose focus, and seats that change hands in mid-game."""

from dataclasses import replace

import pytest

from game.rules.moves import Play
from game.table.seating import Assist, HandMode
from scenes.input.buttons import Button
from scenes.menus.pause import PauseScene
from scenes.seating.take_seats import TakeSeats
from scenes.turn.curtain import State
from scenes.turn.play_panel import PlayPanel
from tests.support.couch import Couch, agree, get_ready, open_lobby, take_seats
from tests.support.saves import latest_save
from tests.support.tables import sit, table_of

OPEN, PEEK, _ = HandMode


@pytest.fixture
def pads(app):
    """Two people with hidden hands. Vix is behind the curtain, and has picked a card."""
    pads = [app.pad(), app.pad()]
    setup = table_of([PEEK, PEEK, None])
    vix = replace(setup.players[0], assist=Assist.WIDE, initials="ANN")
    sit(app, replace(setup, players=(vix, *setup.players[1:])), pads)
    Couch(app, pads).play_until(PlayPanel)
    pads[0].tap(Button.FIRST)
    return pads


def assert_the_curtain_must_be_opened_again(app, hands):
    app.wait(3)
    assert app.scene.curtain.state is State.WAITING and app.match.move_count == 0
    hands.tap(hands.own)
    assert app.at(PlayPanel) and len(app.panel.picker.picked) == 1


@pytest.mark.parametrize("stand_in", ["the same pad", "keys"])
def test_a_lost_pad_stops_the_game_until_its_seat_is_taken(app, pads, stand_in):
    pads[0].pad.unplug()
    app.wait(5)
    assert app.at(TakeSeats) and app.shows("Vix's pad came unplugged")
    pads[1].tap(Button.CONFIRM, Button.BACK)
    app.choose(pads[1], "RESUME")
    assert app.scene.vacant == [0]
    pads[0].pad.plug()
    app.step()
    hands = app.keys(2) if stand_in == "keys" else pads[0]
    take_seats(app, [hands])
    assert app.services.seats.devices == {0: hands.device, 1: pads[1].device}
    assert_the_curtain_must_be_opened_again(app, hands)


def test_a_spare_pad_comes_and_goes_unnoticed(app, pads):
    spare = app.pad()
    spare.tap(Button.FIRST, Button.PLAY)
    spare.pad.unplug()
    app.step()
    assert app.at(PlayPanel) and len(app.panel.picker.picked) == 1


def test_lost_focus_pauses_and_closes_the_private_view(app, pads):
    app.lose_focus()
    assert app.at(PauseScene) and app.app.manager.stack[0].curtain.hides_table
    app.gain_focus()
    pads[1].tap(Button.PAUSE)
    assert_the_curtain_must_be_opened_again(app, pads[0])


def test_lost_focus_lets_go_of_the_hold_and_stops_its_clock(app):
    keys = app.keys()
    app.choose(keys, "QUICK PLAY")
    app.choose(keys, "CLASSIC")
    app.until(PlayPanel)
    keys.tap(Button.FIRST, Button.PLAY)
    keys.set(Button.DOUBT, True)
    pen = app.session.director.window.pen
    app.until(lambda: pen.time > 0.5)
    app.lose_focus()
    time, height = pen.time, pen.height
    app.wait(10)
    assert pen.time == time and app.services.devices.held == []
    keys.tap(Button.PAUSE)
    app.until(lambda: pen.time > time + 1)
    assert pen.height < height


def test_a_bot_takes_a_seat_and_its_owner_takes_it_back(app, pads):
    vix = app.session.players[0]
    pads[0].pad.unplug()
    app.step()
    app.choose(pads[1], "LET A BOT PLAY")
    app.choose(pads[1], "PLAY ON")
    assert app.session.people == [1] and app.session.mode_of(1) is PEEK
    assert not latest_save(app.store).progress.setup.players[0].is_person
    Couch(app, {1: pads[1]}).play_until(lambda: app.at(PlayPanel))
    assert app.match.record().moves[0].seat == 0

    back = app.pad()
    pads[1].tap(Button.PAUSE)
    app.choose(back, "SEATS")
    take_seats(app, [back])
    assert app.services.seats.devices == {0: back.device, 1: pads[1].device}
    assert app.session.players[0] == vix == latest_save(app.store).progress.setup.players[0]
    assert app.session.mode_of(1) is PEEK and not app.at(PlayPanel)
    couch = Couch(app, [back, pads[1]])
    couch.play_until(lambda: app.at(PlayPanel) and app.panel.seat == 0)
    moves = app.match.move_count
    app.wait(10)
    assert app.match.move_count == moves  # the bot has let go
    back.tap(Button.FIRST, Button.PLAY)
    assert isinstance(app.match.record().moves[moves], Play)


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_a_newcomer_joins_someone_who_plays_alone(app, device):
    owner, newcomer = app.keys(), app.keys(1) if device == "keys" else app.pad()
    app.choose(owner, "QUICK PLAY")
    app.choose(owner, "CLASSIC")
    app.until(PlayPanel)
    newcomer.tap(Button.PAUSE)
    app.focus(newcomer, "SEATS")
    newcomer.tap(newcomer.own)
    take_seats(app, [newcomer])
    assert app.services.seats.devices == {0: owner.device, 1: newcomer.device}
    assert app.session.in_mode(PEEK) == [0, 1] and not app.at(PlayPanel)


def test_someone_alone_may_change_device_without_asking(app):
    keys, pad = app.keys(), app.pad()
    app.choose(keys, "QUICK PLAY")
    app.choose(keys, "CLASSIC")
    app.until(PlayPanel)
    pad.tap(Button.FIRST)
    keys.tap(Button.FIRST)
    pad.pad.unplug()
    app.step()
    assert app.at(PlayPanel) and len(app.panel.picker.picked) == 2


def test_only_its_owner_can_open_a_hand(app, pads):
    pads[0].tap(Button.PAUSE)
    app.choose(pads[0], "SEATS")
    app.focus(pads[1], "Hand")
    pads[1].tap(Button.LEFT)
    assert app.shows("Show Vix's hand to everyone?")
    for hands in (pads[1], app.keys()):
        agree(app, hands)
    app.click_on("YES, SHOW IT")
    assert app.scene.players[0].hand is PEEK
    agree(app, pads[0])
    assert app.scene.players[0].hand is OPEN


def test_continue_gives_keys_their_own_seats_whoever_presses_first(launch):
    app = launch()
    people = [app.keys(), app.pad(can_rumble=False), app.keys(3)]
    open_lobby(app, people)
    get_ready(app, people)
    app = launch()
    people = [app.keys(), app.pad(), app.keys(3)]
    app.choose(people[0], "CONTINUE")
    take_seats(app, people[::-1])
    assert app.services.seats.devices == {seat: hands.device for seat, hands in enumerate(people)}
