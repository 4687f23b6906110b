"""Help for one seat, from its phone: what it does, and that it stays with its owner."""

import pytest

from game.people.regulars import Regular, regular_called
from game.phones.waiting import SECONDS_TO_A_LATE_NUDGE, SECONDS_TO_A_NUDGE
from game.rules.options import Options
from game.rules.spec import Preset
from game.table.aids import AIDS, SECONDS_TO_HOLD_A_DOUBT
from game.table.seating import Aid, Assist, Holds, TableSetup
from scenes.results.scene import ResultsScene
from scenes.ui.choices import change_settings
from tests.phones.wire import (
    Phone,
    Thumbs,
    open_phone_lobby,
    play_until,
    plug_in,
    seat_phones,
    sit_phones,
    start_game,
)
from tests.support.tables import deal_with

SHORT = TableSetup(Options(limit=4).with_preset(Preset.BLITZ, 4).with_rules(ranks=5))
HANDS = ["AS 5H 6H 7H", "AH AD AC 2S", "3S 3H 3D 9D"]
GRAN = Regular("Gran", "finn", Assist.AUTO, frozenset({Aid.SCREEN_READER, Aid.LARGE_TYPE}))


def on_turn(app, holds=Holds.OFF):
    change_settings(app.services, holds=holds)
    phones = sit_phones(app, 3, deal=deal_with(Options(), HANDS))
    app.until(lambda: "play" in phones[0].table["can"])
    return phones


def play(app, phone, *places):
    for place in places:
        phone.tap("pick", card=place)
    phone.tap("submit")
    app.until(lambda: phone.table["mode"] == "hold")


def player_of(app, phone):
    return next(player for player in app.session.players if player.phone == phone.key)


def regular(app, name):
    return regular_called(name, app.services.settings.regulars)


def test_help_is_chosen_before_joining_and_goes_to_the_table_and_the_name(app):
    sam = Phone(open_phone_lobby(app)).hello()
    app.step()
    for aid in Aid:
        sam.switch(aid)
    sam.switch(Aid.HINTS, False)
    sam.tap("aid", aid="wings", on=True)
    chosen = set(Aid) - {Aid.HINTS}
    assert set(sam.shown["aids"]) == chosen and sam.refusals == ["bad"]
    assert sam.shown["doubt_hold"] == SECONDS_TO_HOLD_A_DOUBT
    sam.tap("me", name="Sam", character="", assist="", ready=True)
    assert (regular(app, "Sam").aids, regular(app, "Sam").assist) == (chosen, Assist.AUTO)
    start_game(sam)
    app.session or sam.choose("DEAL")
    app.until(lambda: app.session)
    assert (player_of(app, sam).aids, player_of(app, sam).assist) == (chosen, Assist.AUTO)


def test_a_regular_on_a_new_phone_has_their_help_and_a_namesake_does_not(app):
    change_settings(app.services, regulars=(GRAN,))
    wire = open_phone_lobby(app)
    gran, namesake = (Phone(wire, name="Gran").join() for _ in range(2))
    app.wait(0.3)
    assert set(gran.shown["aids"]) == GRAN.aids and gran.shown["lobby"]["assist"] == "auto"
    assert namesake.shown["aids"] == [] and namesake.shown["lobby"]["assist"] == "none"
    gran.switch(Aid.MORE_TIME)
    gran.tap("me", name="Jo", character="", assist="", ready=True)
    app.wait(0.3)
    assert gran.shown["aids"] == [Aid.MORE_TIME], "what came with the name goes with it"
    assert gran.shown["lobby"]["assist"] == "none"


def test_a_latecomer_and_a_change_between_games_bring_their_help_to_the_next(app):
    change_settings(app.services, regulars=(GRAN,), holds=Holds.OFF)
    sam, jo = seat_phones(app, ["Sam", "Jo"], SHORT)
    app.until(lambda: app.session)
    gran = Phone(sam.wire, name="Gran").join()
    assert set(gran.shown["aids"]) == GRAN.aids
    play_until(app, Thumbs([sam, jo]), ResultsScene)
    jo.switch(Aid.HINTS)
    app.until(lambda: sam.menu)
    sam.choose(next(item["label"] for item in sam.shown["menu"] if item["kind"] == "main"))
    app.until(lambda: gran.table["mode"])
    assert (player_of(app, gran).aids, player_of(app, gran).assist) == (GRAN.aids, Assist.AUTO)
    assert [player_of(app, phone).aids for phone in (sam, jo)] == [set(), {Aid.HINTS}]


def test_help_follows_someone_with_no_name_to_another_browser(app):
    wire = open_phone_lobby(app)
    old = Phone(wire).join("finn")
    old.switch(Aid.MORE_TIME)
    old.drop()
    new = Phone(wire).hello()
    app.step()
    new.switch(Aid.LARGE_TYPE)
    new.say_it_is("Finn")
    app.wait(0.3)
    assert new.shown["aids"] == [Aid.LARGE_TYPE, Aid.MORE_TIME]
    assert app.scene.guests.people[0].aids == {Aid.LARGE_TYPE, Aid.MORE_TIME}


def test_a_change_in_mid_game_is_in_the_saved_game(launch):
    app = launch()
    (sam,) = seat_phones(app, [""], SHORT)
    app.until(lambda: app.session)
    sam.switch(Aid.HOLD_TO_DOUBT)
    app = launch()
    wire = plug_in(app)
    app.choose(app.keys(), "CONTINUE")
    back = Phone(wire, sam.token).hello("")
    app.wait(0.3)
    assert back.shown["aids"] == [Aid.HOLD_TO_DOUBT]


def test_more_time_counts_from_the_next_play_and_all_clocks_follow_when_it_is_given_back(app):
    sam, jo, al = on_turn(app)
    jo.switch(Aid.MORE_TIME)
    play(app, sam, 0)
    window, extra = app.session.director.window, AIDS[Aid.MORE_TIME].seconds
    before = al.clock["left"]
    assert "pass" in jo.table["can"] and "pass" not in al.table["can"]
    jo.tap("pass")
    assert window.seconds_left == pytest.approx(before - extra, abs=0.3)
    for phone in (sam, jo, al):
        assert phone.clock["left"] == pytest.approx(window.seconds_left, abs=0.01)


def test_a_screen_reader_takes_over_a_hold_that_waits_but_not_one_that_runs(app):
    sam, jo, _al = on_turn(app, Holds.EVERY)
    play(app, sam, 0)
    sam.switch(Aid.SCREEN_READER)
    assert app.session.director.window.held_by is None and sam.table["hold"] is None
    app.until(lambda: "play" in jo.table["can"], 60)
    play(app, jo, 0)
    jo.tap("press", down=True)
    window = app.session.director.window
    remote = window.remote
    jo.switch(Aid.SCREEN_READER)
    assert window.remote is remote and remote.running
    app.until(lambda: not window.holding)
    app.step()
    assert player_of(app, jo).assist is Assist.AUTO


@pytest.mark.parametrize("aid", [Aid.MORE_TIME, Aid.SCREEN_READER])
def test_someone_who_needs_time_is_nudged_later(app, aid):
    sam, *_ = on_turn(app)
    sam.switch(aid)
    waits = app.services.phones.phone_seats.waits
    (wait,) = waits.values()
    wait.seconds = SECONDS_TO_A_NUDGE
    app.step()
    assert not sam.call
    wait.seconds = SECONDS_TO_A_LATE_NUDGE
    app.step()
    assert sam.shown["call"]["nudges"]


def test_hints_are_on_their_owners_phone_alone_and_mark_a_lie(app):
    sam, jo, al = on_turn(app)
    assert "tip" not in sam.table
    heard = len(al.heard)
    sam.switch(Aid.HINTS)
    jo.switch(Aid.HINTS)
    assert sam.table["tip"]["words"].startswith("One card of yours fits")
    sam.tap("pick", card=0)
    assert (sam.table["tip"]["tone"], sam.table["tip"]["fibs"]) == ("truth", [False])
    sam.tap("pick", card=1)
    assert (sam.table["tip"]["tone"], sam.table["tip"]["fibs"]) == ("lie", [False, True])
    assert len(al.heard) == heard and "tip" not in jo.table
    play(app, sam)
    assert jo.table["tip"]["tone"] == "lie", "it holds three aces, so two cannot be true"
    assert "tip" not in sam.table and "tip" not in al.table
