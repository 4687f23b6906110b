"""Typing a name, spelling it, picking a regular, and being called by it."""

import json
from dataclasses import replace

import pygame
import pytest

from game.people.tally import Tally
from game.rules.options import Options
from game.table.seating import Assist, HandMode, Holds, Player, TableSetup
from scenes.arcade.initials import InitialsScene
from scenes.input.buttons import Button
from scenes.lobby.seats_page import LobbyScene
from scenes.manager import show
from scenes.results.reel import ReelScene
from scenes.turn.curtain import State
from scenes.turn.scene import TurnScene
from scenes.ui.name_speller import ACCENT, COLUMNS, DONE, ERASE, KEYS
from tests.game.tables import read_record
from tests.support.couch import Couch, after_results, get_ready, open_lobby, switch_help, take_seats
from tests.support.saves import clear_saves
from tests.support.tables import sit, table_of

UP, DOWN, LEFT, RIGHT = Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT
CONFIRM, ENTER, BACK, ESCAPE = Button.CONFIRM, Button.PLAY, Button.BACK, Button.PAUSE


def names(app):
    return [player.name for player in app.scene.guests.company().people]


def type_name(app, keys, name):
    keys.tap(UP)
    app.type(name)
    keys.tap(ENTER)


def spell(app, pad, keys):
    speller = app.scene.spellers[app.scene.guests.chair_of(pad.device)]
    for key in keys:
        rows, places = divmod(KEYS.index(key), COLUMNS)
        pad.tap(*[DOWN] * ((rows - speller.key // COLUMNS) % 4))
        pad.tap(*[RIGHT] * ((places - speller.key) % COLUMNS), CONFIRM)


def test_letters_that_are_players_keys_type_and_press_nothing(app):
    keys = app.keys()
    open_lobby(app, [keys])
    keys.tap(UP)
    app.type("Wong Qoz mx")
    keys.tap(BACK, BACK, BACK, ENTER)
    assert names(app) == ["Wong Qoz"] and not app.scene.guests.people[0].ready
    app.keys(1).tap(Button.FIRST)
    assert len(names(app)) == 2


def test_typing_replaces_the_old_name_and_escape_keeps_it(app):
    keys = app.keys()
    open_lobby(app, [keys])
    type_name(app, keys, "Ann")
    keys.tap(UP)
    app.type("Bo")
    keys.tap(ESCAPE)
    assert app.at(LobbyScene) and names(app) == ["Ann"]
    type_name(app, keys, "Bo")
    assert names(app) == ["Bo"]


def test_an_input_methods_enter_only_ends_its_composition(app):
    keys = app.keys()
    open_lobby(app, [keys])
    keys.tap(UP)
    pygame.event.post(pygame.Event(pygame.TEXTEDITING, text="みさき", start=3, length=0))
    keys.tap(ENTER)
    app.type("美咲")
    keys.tap(ENTER)
    assert names(app) == ["美咲"]


def test_two_pads_spell_at_once_while_the_keys_stay_buttons(app):
    keys, one, other = app.keys(), app.pad(), app.pad()
    open_lobby(app, [keys, one, other])
    one.tap(UP)
    other.tap(UP)
    spell(app, one, "JOS")
    spell(app, other, ["A", "X", ERASE, "L", " ", "B", DONE])
    keys.tap(keys.own)
    spell(app, one, ["E", ACCENT])
    one.tap(Button.PAUSE)
    assert names(app) == ["Vix", "José", "Al B"] and app.scene.guests.people[0].ready


def test_a_pads_name_can_be_typed_and_the_mouse_opens_any(app):
    pad = app.pad()
    open_lobby(app, [pad])
    pad.tap(UP)
    app.type("Quin")
    pad.tap(Button.PAUSE)
    assert names(app) == ["Quin"]
    app.click_on("Quin")
    app.type("Zed")
    app.click_on("Done")
    assert names(app) == ["Zed"]


def test_the_arrows_can_be_passed_on_and_namesakes_are_told_apart(app):
    people = [app.keys(pair) for pair in range(3)]
    open_lobby(app, people)
    for name in ("Sam", "sam", "Duchess"):
        people[0].tap(Button.PEEK)
        type_name(app, people[0], name)
    assert names(app) == ["Sam", "sam 2", "Duchess"]
    assert app.scene.guests.people[2].character == "duchess"


def test_a_name_follows_its_person_from_the_lobby_to_a_replay(launch):
    app = launch(holds=Holds.OFF)
    people = [app.keys(0), app.keys(1)]
    players = (Player("vix", nickname="Zoë"), Player("otto", nickname="<b>x</b>"))
    bot = table_of([None] * 3).players[2]
    sit(app, TableSetup(Options(limit=3), (*players, bot)), people)
    assert app.shows("ZOË") and app.shows("MUDGE") and not app.shows("Vix")

    app = launch()
    people = [app.keys(0), app.keys(1)]
    app.choose(people[0], "CONTINUE")
    assert app.shows("Zoë")
    take_seats(app, people)
    couch = Couch(app, people, doubting=1)
    couch.play_until(lambda: app.at(TurnScene) and app.scene.curtain.state is State.WAITING)
    app.wait(1)
    assert app.shows(f"ONLY {players[app.scene.curtain.seat].nickname} LOOKS")
    couch.play_until()
    after_results(app, people[0], "LIE REEL")
    said = []
    while app.at(ReelScene):
        app.wait(1.5)
        said += app.words()
        people[0].tap(CONFIRM)
    said += app.words()
    app.choose(people[0], "MENU")
    app.choose(people[0], "REPLAYS")
    people[0].tap(CONFIRM)
    replayed = app.words()
    assert "ZOË" in said and "ZOË" in replayed
    assert not [line for line in said + replayed if "vix" in line.lower() or "otto" in line.lower()]
    assert set(app.store.scores().lifetime) == {"Zoë", "<b>x</b>"}
    path = app.store.replays()[0].path
    assert json.loads(path.read_bytes())["format"] == 1
    assert read_record(path).nicknames == ("Zoë", "<b>x</b>", "")


def test_a_regular_is_picked_with_their_figures_character_and_assist(launch):
    app = launch()
    keys = app.keys()
    open_lobby(app, [keys])
    keys.tap(LEFT, DOWN, DOWN, RIGHT)
    switch_help(app, keys, "Face hold")
    type_name(app, keys, "Priya")
    get_ready(app, [keys])
    app.store.add_tallies("a game", {"PRIYA": Tally(games=7, wins=3)})
    clear_saves(app.store)

    app = launch(last_table=None)
    pad, other = app.pad(), app.pad()
    open_lobby(app, [pad, other])
    other.tap(UP, RIGHT)
    assert app.shows("Priya") and app.shows("Played 7, won 3")
    other.tap(CONFIRM)
    priya = app.scene.guests.company().players[1]
    assert (priya.name, priya.character, priya.assist) == ("Priya", "finn", Assist.WIDE)
    pad.tap(UP, RIGHT)
    assert not app.shows("Played 7")


def test_stored_initials_become_a_name_that_keeps_their_figures(launch):
    table = table_of([HandMode.OPEN, None, None], Options(limit=1))
    table = TableSetup(table.options, (Player("vix", initials="SAM"), *table.players[1:]))
    app = launch(last_table=table, holds=Holds.OFF)
    app.store.add_tallies("old", {"SAM": Tally(games=9), "VIX": Tally(games=2)})
    keys = app.keys()
    open_lobby(app, [keys])
    assert names(app) == ["SAM"]
    assert [each.name for each in app.scene.guests.regulars_for(app.scene.typist)] == ["SAM"]
    type_name(app, keys, "Sam")
    get_ready(app, [keys])
    Couch(app, [keys]).play_until()
    games = {name: tally.games for name, tally in launch().store.scores().lifetime.items()}
    assert games == {"Sam": 10, "VIX": 2}


@pytest.mark.parametrize(("typed", "initials"), [("qwo", "QWO"), ("é1", "É1X")])
def test_initials_can_be_typed(app, typed, initials):
    scene = InitialsScene(app.services, "TOP TEN!", "", "vix", "VIX")
    app.app.start(lambda services: show(scene))
    app.type(typed)
    app.keys().set(ENTER, True)
    app.step()
    assert scene.outcome == initials


def test_a_name_comes_back_only_with_the_keys_or_pad_that_it_sat_with(launch):
    app = launch()
    keys, pad = app.keys(1), app.pad(name="Jo's", can_rumble=False)
    players = (
        Player("vix", keys=1, nickname="Sam"),
        Player("otto", pad=app.services.devices.fingerprint(pad.device), initials="JO"),
        Player("finn", phone="a" * 32, nickname="Al"),
    )
    app.services.settings = replace(
        app.services.settings, last_table=TableSetup(Options(), players)
    )
    open_lobby(app, [app.keys(0), app.pad(name="A stranger's"), app.keys(2), pad, keys])
    called = [(chair.name, chair.initials) for chair in app.scene.guests.people]
    assert called == [("", "")] * 3 + [("JO", "JO"), ("Sam", "")]


def test_the_last_table_is_kept_when_only_its_devices_have_changed(launch):
    for device in ("keys", "pad"):
        app = launch()
        hands = getattr(app, device)()
        open_lobby(app, [hands])
        get_ready(app, [hands])
        clear_saves(app.store)
        assert bool(launch().store.settings.last_table.players[0].pad) == (device == "pad")
