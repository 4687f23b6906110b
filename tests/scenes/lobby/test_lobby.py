"""Joining and leaving."""

from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.rules.doubt import Lead
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Assist, HandMode
from scenes.deal import DealScene
from scenes.input.buttons import Button
from scenes.lobby.seat_cards import LobbyRow
from scenes.lobby.seats_page import LobbyScene
from tests.support.couch import (
    choose_game,
    enter_lobby,
    get_ready,
    open_lobby,
    reach_choice,
    switch_help,
)
from tests.support.saves import clear_saves, latest_save

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
CONFIRM, BACK = Button.CONFIRM, Button.BACK


def joined(app):
    return list(app.scene.guests.devices().values())


def go_to(app, hands, row):
    chair = app.scene.guests.chair_of(hands.device)
    rows = app.scene.rows
    hands.tap(*[DOWN] * ((rows.index(row) - rows.index(app.scene.cursors[chair])) % len(rows)))


def test_joining_leaving_and_unplugging(app):
    host, keys, pad = app.pad(), app.keys(2), app.pad()
    open_lobby(app, [host, keys, pad])
    assert joined(app) == [host.device, keys.device, pad.device]
    keys.tap(Button.SECOND)
    host.tap(BACK)
    assert app.at(LobbyScene) and joined(app) == [pad.device]
    pad.pad.unplug()
    app.wait(3)
    assert app.at(LobbyScene) and joined(app) == []
    keys.tap(keys.own)
    get_ready(app, [keys])
    assert app.services.seats.devices == {0: keys.device} and len(app.session.players) == 4
    assert app.session.mode_of(0) is HandMode.OPEN


def test_the_deal_waits_for_everyone_and_can_be_called_off(app):
    first, second = app.keys(), app.pad(can_rumble=False)
    open_lobby(app, [first, second])
    first.tap(first.own)
    app.wait(3)
    second.tap(CONFIRM, BACK)
    app.wait(3)
    assert app.at(LobbyScene) and len(joined(app)) == 2
    get_ready(app, [second])
    assert app.session.in_mode(HandMode.PEEK) == [0, 1]


@pytest.mark.parametrize(
    ("presses", "seats"), [([LEFT] * 3, 3), ([RIGHT] * 2, 6), ([RIGHT] * 6, 8)], ids=str
)
def test_three_to_eight_seats(app, presses, seats):
    keys = app.keys()
    open_lobby(app, [keys])
    go_to(app, keys, LobbyRow.SEATS)
    keys.tap(*presses)
    get_ready(app, [keys])
    assert len(app.match.record().deal.hands) == seats
    assert len({player.character for player in app.session.players}) == seats


def test_five_keyboard_players_and_three_pads_fill_the_table(app):
    people = [*map(app.keys, range(5)), *(app.pad(can_rumble=False) for _ in range(3))]
    open_lobby(app, people)
    late = app.pad()
    late.tap(CONFIRM)
    assert app.shows("Every seat is taken")
    go_to(app, people[-1], LobbyRow.SEATS)
    people[-1].tap(LEFT)
    get_ready(app, people)
    assert app.services.seats.devices == {seat: hands.device for seat, hands in enumerate(people)}


def test_the_arrows_go_to_the_newest_typist_who_cannot_take_anothers_character(app):
    first, second = app.keys(0), app.keys(1)
    open_lobby(app, [first, second])
    second.tap(LEFT, second.own)
    first.tap(RIGHT)
    get_ready(app, [first])
    assert [app.session.name(seat) for seat in (0, 1)] == ["Otto", "Finn"]


@pytest.mark.parametrize("count", [1, 2])
def test_treasure_sends_away_the_bots_that_it_has_no_seat_for(app, count):
    people = [app.keys(pair) for pair in range(count)]
    open_lobby(app, people, Game.TREASURE)
    get_ready(app, people)
    assert len(app.session.people) == count and len(app.session.players) == 2
    assert not app.session.waiting


def test_the_last_table_and_rules_are_remembered(launch):
    app = launch()
    keys = app.keys()
    enter_lobby(app, [keys])
    go_to(app, keys, LobbyRow.HELP)
    keys.tap(RIGHT)
    switch_help(app, keys, "Face hold")
    for row in (LobbyRow.CHARACTER, LobbyRow.SEATS, LobbyRow.LEVEL, LobbyRow.RIVALS):
        go_to(app, keys, row)
        keys.tap(RIGHT)
    go_to(app, keys, LobbyRow.CHARACTER)
    keys.tap(UP)
    app.type("Pat")
    keys.tap(Button.PLAY)
    reach_choice(app, [keys])
    app.choose(keys, "MORE RULES")
    keys.tap(DOWN, LEFT, LEFT)
    for label in ("Match", "Cards a play", "Decks", "Liar loses the lead", "Closing time"):
        app.choose(keys, label)
    app.focus(keys, "Rules")
    keys.tap(RIGHT)
    assert "Liar loses the lead" not in app.labels  # under House it never arises
    app.choose(keys, "DONE")
    choose_game(app, keys)
    setup = latest_save(app.store).progress.setup
    assert setup.options == Options(lead=Lead.LEFT, single=True, decks=2, streak=4, limit=200)
    assert setup.games == 3
    you, *bots = setup.players
    assert (you.character, you.assist, you.name) == ("otto", Assist.WIDE, "Pat")
    assert [bot.level for bot in bots] == [Level.REGULAR] * 4

    clear_saves(app.store)
    app = launch()
    pad = app.pad()
    enter_lobby(app, [pad])
    get_ready(app, [pad])
    again = latest_save(app.store).progress.setup
    assert app.at(DealScene) and again == replace(setup, bots_asked=False)


def test_an_open_hand_is_not_inherited_by_company(launch):
    app = launch()
    keys = app.keys()
    open_lobby(app, [keys])
    get_ready(app, [keys])
    assert app.session.mode_of(0) is HandMode.OPEN
    clear_saves(app.store)
    app = launch()
    people = [app.keys(0), app.keys(1)]
    open_lobby(app, people)
    get_ready(app, people)
    assert app.session.in_mode(HandMode.PEEK) == [0, 1]
