"""Help for one seat: chosen in the lobby, the pause menu or the options, and kept with a name."""

from dataclasses import replace

import pytest

from game.people.regulars import Regular, regular_called
from game.rules.options import Options
from game.table.aids import AIDS
from game.table.seating import Aid, Assist, HandMode, Player, TableSetup
from scenes.input.buttons import Button
from scenes.lobby.seats_page import LobbyScene
from scenes.menus.pause import PauseScene
from scenes.turn.play_panel import PlayPanel
from scenes.ui.choices import change_settings
from tests.phones.wire import Phone, plug_in
from tests.support.couch import get_ready, open_lobby, switch_help
from tests.support.saves import clear_saves, latest_save
from tests.support.tables import sit, table_of

UP, DOWN, RIGHT = Button.UP, Button.DOWN, Button.RIGHT
CONFIRM, BACK, PAUSE = Button.CONFIRM, Button.BACK, Button.PAUSE
HOLD, TIME, HINTS = Aid.HOLD_TO_DOUBT, Aid.MORE_TIME, Aid.HINTS
SAM = Regular("Sam", "finn", aids=frozenset({TIME}))


def aids_in_lobby(app):
    return [player.aids for player in app.scene.guests.company().people]


def type_name(app, keys, name):
    keys.tap(UP)
    app.type(name)
    keys.tap(Button.PLAY)


def rename_alone(app, keys, name):
    app.focus(keys, "QUICK PLAY")
    keys.tap(Button.PEEK)
    app.type(name)
    keys.tap(Button.PLAY)


def quick_player(app, hands):
    app.choose(hands, "QUICK PLAY")
    app.choose(hands, "CLASSIC")
    return app.session.players[0]


def help_in_pause(app, hands, *labels):
    hands.tap(PAUSE)
    app.choose(hands, "EXTRA HELP")
    switch_help(app, hands, *labels)
    assert app.at(PauseScene)


def test_help_is_explained_and_switched_in_the_lobby(app, hands):
    change_settings(app.services, rumble=0)  # or there would be a lesson in Feel
    open_lobby(app, [hands, other := app.pad()])
    hands.tap(DOWN, DOWN)
    assert app.shows("hints for a child")
    hands.tap(CONFIRM)
    assert all(app.shows(offer.about) != offer.needs_phone for offer in AIDS.values())
    switch_help(app, hands, "Hold to doubt", "More time", "Hints", "More time")
    assert aids_in_lobby(app) == [{HOLD, HINTS}, set()]
    assert app.shows("Extra help On") and app.shows("Extra help Off")
    get_ready(app, [hands, other])
    assert [player.aids for player in latest_save(app.store).progress.setup.players[:2]] == [
        {HOLD, HINTS},
        set(),
    ]


def test_presses_that_run_together_count_once(app, hands):
    open_lobby(app, [hands])
    hands.tap(DOWN, DOWN, CONFIRM, CONFIRM, CONFIRM)
    assert aids_in_lobby(app) == [set()]
    app.wait(1)
    hands.tap(*[CONFIRM] * 4, DOWN)
    hands.set(RIGHT, True)
    app.wait(2)
    hands.set(RIGHT, False)
    hands.tap(*[BACK] * 6)
    app.wait(1)
    assert app.at(LobbyScene) and not app.scene.helping
    assert aids_in_lobby(app) == [{HOLD, TIME}]


def test_other_players_cannot_stray_into_it_but_a_parent_can_click(app):
    keys, child, other = app.keys(), app.pad(), app.pad()
    open_lobby(app, [keys, child, other])
    child.tap(DOWN, DOWN, CONFIRM)
    for hands, button in ((keys, CONFIRM), (keys, Button.FIRST), (other, CONFIRM), (other, BACK)):
        app.wait(0.6)
        hands.tap(button)
    app.click_on("Hints")
    assert aids_in_lobby(app) == [set(), {HINTS}, set()]
    assert not any(chair.ready for chair in app.scene.guests.people)


def test_phones_join_meanwhile_and_a_lost_pad_closes_it(app):
    pad, wire = app.pad(), plug_in(app)
    open_lobby(app, [pad])
    pad.tap(Button.PEEK)
    app.wait(0.6)
    pad.tap(DOWN, DOWN, CONFIRM)
    Phone(wire, name="Jo").join()
    assert len(app.scene.guests.people) == 2 and app.scene.helping
    app.pads.pop().pad.unplug()
    app.wait(0.3)
    assert app.shows("Who's in?")


def test_it_comes_back_for_a_regular_and_not_for_the_next_in_the_chair(launch):
    app = launch()
    open_lobby(app, [keys := app.keys()])
    keys.tap(DOWN, DOWN, CONFIRM)
    switch_help(app, keys, "Hints")
    type_name(app, keys, "Kit")
    get_ready(app, [keys])
    clear_saves(app.store)
    app = launch()
    open_lobby(app, [keys := app.keys()])
    assert aids_in_lobby(app) == [{HINTS}]
    type_name(app, keys, "Jo")
    assert aids_in_lobby(app) == [set()]
    app.pad().tap(CONFIRM, UP, RIGHT, CONFIRM)
    assert app.shows("Kit") and aids_in_lobby(app) == [set(), {HINTS}]


@pytest.mark.parametrize(("name", "aids"), [("Sam", {TIME}), ("Jo", set())])
def test_a_nameless_players_help_does_not_pass_to_whoever_names_the_chair(launch, name, aids):
    child = Player("vix", keys=0, aids=frozenset({HINTS}))
    app = launch(
        regulars=(SAM,),
        last_table=TableSetup(Options(), (child, *table_of([None] * 3).players[1:])),
    )
    open_lobby(app, [keys := app.keys()])
    assert aids_in_lobby(app) == [{HINTS}]
    type_name(app, keys, name)
    assert aids_in_lobby(app) == [aids]


def test_help_that_came_from_a_phone_can_be_switched_off_at_a_pad(launch):
    app = launch(
        name="Sam", regulars=(Regular("Sam", "finn", Assist.AUTO, frozenset({Aid.SCREEN_READER})),)
    )
    app.choose(pad := app.pad(), "OPTIONS")
    app.choose(pad, "EXTRA HELP")
    switch_help(app, pad, "Screen reader")
    assert app.services.settings.regulars == (Regular("Sam", "finn"),)


def test_a_change_in_mid_party_is_for_whoever_paused_and_is_saved(app):
    people = [app.keys(), app.pad()]
    setup = table_of([HandMode.OPEN, HandMode.OPEN, None])
    vix, otto, bot = setup.players
    sit(app, replace(setup, players=(vix, replace(otto, nickname="Jo"), bot)), people)
    app.until(PlayPanel)
    people[1].tap(PAUSE)
    app.choose(people[1], "Extra help")
    switch_help(app, people[1], "More time")
    for players in (app.session.players, latest_save(app.store).progress.setup.players):
        assert [player.aids for player in players] == [set(), {TIME}, set()]
    assert regular_called("Jo", app.services.settings.regulars).aids == {TIME}
    app.focus(people[1], "Extra help")
    people[1].tap(RIGHT)
    app.click_on("Extra help")
    assert app.scene.player.name == "Vix"


def test_the_lobby_has_what_a_regular_chose_since_their_last_party(launch):
    app = launch(name="Sam", regulars=(SAM,))
    open_lobby(app, [keys := app.keys()])
    type_name(app, keys, "Sam")
    get_ready(app, [keys])
    help_in_pause(app, keys, "More time", "Hints")
    clear_saves(app.store)
    app = launch()
    open_lobby(app, [app.keys()])
    assert aids_in_lobby(app) == [{HINTS}]


def test_someone_alone_chooses_in_the_options_and_keeps_it_by_taking_a_name(launch):
    app = launch(welcomed=True)
    app.choose(keys := app.keys(), "OPTIONS")
    app.choose(keys, "EXTRA HELP")
    assert app.shows("Add your name")
    switch_help(app, keys, "Hold to doubt", "Face hold")
    keys.tap(BACK)
    rename_alone(app, keys, "Kit")
    app = launch()
    you = quick_player(app, app.keys())
    assert (you.name, you.aids, you.assist) == ("Kit", {HOLD}, Assist.WIDE)


def test_the_next_person_to_play_alone_starts_without_it(launch):
    app = launch(welcomed=True, name="Sam", regulars=(SAM,))
    rename_alone(app, keys := app.keys(), "Jo")
    assert quick_player(app, keys).aids == set()
    assert regular_called("Sam", app.services.settings.regulars) == SAM


def test_a_change_in_the_arcade_is_saved_with_the_run_and_reaches_the_next_game(app, hands):
    app.choose(hands, "ARCADE")
    app.choose(hands, "DEAL ME IN")
    help_in_pause(app, hands, "More time")
    assert latest_save(app.store).progress.player.aids == {TIME}
    app.choose(hands, "LEAVE")
    assert quick_player(app, hands).aids == {TIME}


def test_a_lesson_has_the_pupils_help_and_can_change_it(launch):
    app = launch(name="Sam", regulars=(SAM,))
    app.choose(keys := app.keys(), "HOW TO PLAY")
    app.choose(keys, "I DOUBT IT")
    assert app.session.players[0].aids == {TIME}
    help_in_pause(app, keys, "Hold to doubt")
    assert app.services.settings.regulars == (replace(SAM, aids={TIME, HOLD}),)


def test_another_pad_can_close_it_once_its_owners_has_gone(app):
    stays, goes = app.pad(), app.pad()
    sit(app, table_of([HandMode.OPEN, HandMode.OPEN, None]), [stays, goes])
    goes.tap(PAUSE)
    app.choose(goes, "Extra help")
    stays.tap(BACK)
    app.wait(1)
    assert not app.at(PauseScene)
    app.pads.pop().pad.unplug()
    stays.tap(BACK)
    app.until(PauseScene, 1)


def test_a_nameless_player_who_is_told_that_a_name_keeps_their_help_keeps_it(launch):
    child = Player("vix", keys=0, aids=frozenset({HINTS}))
    app = launch(last_table=TableSetup(Options(), (child, *table_of([None] * 3).players[1:])))
    open_lobby(app, [keys := app.keys()])
    keys.tap(DOWN, DOWN, CONFIRM)
    assert app.shows("Add your name")
    switch_help(app, keys)
    type_name(app, keys, "Kit")
    assert aids_in_lobby(app) == [{HINTS}]


def test_a_regulars_name_tried_on_the_way_does_not_take_ones_own_help_away(launch):
    app = launch(regulars=(SAM,))
    open_lobby(app, [keys := app.keys()])
    keys.tap(DOWN, DOWN, CONFIRM)
    switch_help(app, keys, "More time")
    type_name(app, keys, "Sam")
    type_name(app, keys, "Kit")
    assert aids_in_lobby(app) == [{TIME}]


@pytest.mark.parametrize(
    ("name", "way_in"), [("", ("QUICK PLAY", "CLASSIC")), ("Sam", ("ARCADE", "DEAL ME IN"))]
)
def test_what_is_chosen_in_the_options_reaches_a_saved_game(launch, name, way_in):
    app = launch(welcomed=True, name=name, regulars=(SAM,))
    keys = app.keys()
    for label in way_in:
        app.choose(keys, label)
    keys.tap(PAUSE)
    for label in ("LEAVE", "OPTIONS", "EXTRA HELP"):
        app.choose(keys, label)
    switch_help(app, keys, "Hints")
    keys.tap(BACK)
    app.choose(keys, "CONTINUE")
    app.choose(keys, "PLAY ON")
    assert HINTS in app.session.players[0].aids
