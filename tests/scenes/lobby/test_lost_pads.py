"""A pad that leaves the lobby decides nothing for those who stay."""

import pytest

from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.lobby.seats_page import LobbyScene
from tests.support.couch import get_ready, open_lobby


@pytest.mark.parametrize("both_ready", [False, True])
def test_a_lost_pad_starts_no_game_and_opens_no_hand(app, both_ready):
    keys, pad = app.keys(), app.pad(can_rumble=False)
    open_lobby(app, [keys, pad])
    keys.tap(keys.own)
    pad.tap(*[pad.own] * both_ready)
    pad.pad.unplug()
    app.wait(5)
    assert app.at(LobbyScene) and app.shows("pad came unplugged")
    get_ready(app, [keys])
    assert app.session.mode_of(0) is HandMode.PEEK


def test_someone_who_leaves_does_not_deal_the_other_an_open_hand(app):
    keys, pad = app.keys(), app.pad(can_rumble=False)
    open_lobby(app, [keys, pad])
    keys.tap(keys.own)
    pad.tap(Button.BACK)
    app.wait(5)
    assert app.at(LobbyScene)


def test_a_chair_waits_for_its_own_pad(app):
    host = app.keys()
    first, second, stranger = (app.pad(name=name, can_rumble=False) for name in "ABC")
    open_lobby(app, [host, first, second])
    for hands in (first, second):
        hands.pad.unplug()
    app.step()
    for hands in (stranger, second, first):
        hands.pad.plug()
        app.step()
        hands.tap(hands.own)
    order = [hands.device for hands in (host, first, second, stranger)]
    assert list(app.scene.guests.devices().values()) == order


def test_a_double_tap_on_a_spare_pad_does_not_take_everyone_back(app):
    host, spare = app.keys(), app.pad()
    open_lobby(app, [host])
    spare.tap(Button.BACK, Button.BACK)
    assert app.at(LobbyScene)
    app.wait(0.5)
    spare.tap(Button.BACK)
    assert not app.at(LobbyScene)
