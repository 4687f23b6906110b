"""Who runs the party, and all that they can do from their phone."""

import pytest

from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Aid, HandMode, TableSetup
from scenes.lobby.seats_page import LobbyScene
from scenes.lobby.warm_up import WarmUpScene
from scenes.menu import IDLE_SECONDS, MenuScene
from scenes.menus.pause import PauseScene
from scenes.phones.switch import turn_on
from scenes.results.reel import ReelScene
from scenes.results.scene import ResultsScene
from scenes.turn.scene import TurnScene
from tests.phones.wire import (
    Phone,
    Thumbs,
    open_phone_lobby,
    play_until,
    plug_in,
    seat_phones,
    start_game,
)
from tests.support.couch import open_lobby
from tests.support.tables import sit, table_of

SHORT = TableSetup(Options().with_rules(ranks=5, limit=20))


def in_the_lobby(app, *names):
    wire = open_phone_lobby(app)
    phones = [Phone(wire, name=name).join() for name in names]
    app.step()
    return phones


def leaders(*phones):
    return {phone.shown["leader"] for phone in phones}


def test_the_first_to_be_ready_leads_whoever_scanned_first(app):
    wire = open_phone_lobby(app)
    slow = Phone(wire).hello()
    app.step()
    slow.tap("me", name="Jo", character="", assist="none", ready=False)
    sam = Phone(wire, name="Sam").join()
    assert "Play without Jo" in sam.menu and "Waiting for Jo" in sam.shown["menu"][-1]["help"]
    slow.tap("me", name="Jo", character="", assist="none", ready=True)
    app.wait(1)
    assert "START" in sam.menu and not slow.menu and leaders(sam, slow) == {"Sam"}
    assert app.shows("Leads") and app.shows("Start the game on Sam's phone")


def test_the_lead_outlasts_a_reload_and_stays_with_its_heir(app):
    sam, jo = in_the_lobby(app, "Sam", "Jo")
    for seconds, leader in ((3, "Sam"), (6, "Jo")):
        sam.drop()
        app.wait(seconds)
        sam.hello()
        app.wait(1)
        assert leaders(sam, jo) == {leader}
    assert sam.told == "The lead passed to Jo, as you were away." and "passed to you" in jo.told


def test_the_lead_is_handed_over_and_only_by_its_holder(app):
    sam, jo, al = seat_phones(app, ["Sam", "Jo", "Al"])
    app.until(TurnScene)
    hand_over = sam.chores["Let Al lead"]
    assert app.shows("Sam hosts") and "Let Al lead" not in jo.chores
    jo.tap("chore", id=hand_over)
    assert leaders(sam, jo, al) == {"Sam"}
    sam.do("Let Al lead")
    assert leaders(sam, jo, al) == {"Al"} and app.shows("Al hosts") and "Remove Sam" in al.chores


def test_a_leader_who_leaves_their_phone_awake_can_be_relieved(app):
    sam, jo = in_the_lobby(app, "Sam", "Jo")
    app.wait(40)
    sam.tap("here")
    app.wait(40)
    assert "Take the lead" not in jo.chores
    app.wait(6)
    assert jo.call == "Sam, who leads, is not answering."
    jo.do("Take the lead")
    assert "START" in jo.menu and "passed to Jo" in sam.told


def test_the_leaders_clock_runs_only_once_they_are_asked_about_a_slow_player(app):
    phones = seat_phones(app, ["Sam", "Jo", "Al"])
    sam, jo, al = phones
    jo.switch(Aid.MORE_TIME)
    play_until(app, Thumbs([sam, al], doubting=0), lambda: "play" in jo.table["can"])
    app.wait(55)
    assert not al.call and "Take the lead" not in al.chores
    app.wait(10)
    assert al.call == "Waiting for Jo." and "Let a bot play for Jo" in sam.chores
    app.wait(45)
    assert "Sam, who leads, is not answering." in al.call


def test_an_onlooker_does_not_inherit_the_lead_in_mid_game(app):
    sam, jo = seat_phones(app, ["Sam", "Jo"])
    late = Phone(sam.wire, name="Priya").join()
    sam.drop()
    jo.drop()
    app.wait(10)
    assert not late.shown["leads"] and not late.shown["pause"]
    jo.hello()
    app.wait(1)
    assert leaders(jo, late) == {"Jo"}


def test_no_phone_steers_a_game_that_has_none_in_it(app):
    wire = plug_in(app)
    turn_on(app.services)
    sam = Phone(wire, name="Sam").join()
    setup = table_of([HandMode.OPEN, None, None])
    open_lobby(app, [app.keys()])
    sam.do("Leave the party")
    sit(app, setup, [app.keys()])
    sam.tap("me", name="Sam", character="", assist="none", ready=True)
    app.wait(60)
    sam.tap("pause")
    assert list(sam.chores) == ["Leave the party"] and app.at(TurnScene)


@pytest.mark.parametrize("in_game", [False, True])
def test_the_leader_answers_a_knock(app, in_game):
    sam, jo = seat_phones(app, ["Sam", "Jo"]) if in_game else in_the_lobby(app, "Sam", "Jo")
    code = app.services.phones.service.hub.code
    priya, pest = (Phone(sam.wire).hello("", code=code, name=name) for name in ("Priya", "X"))
    app.wait(0.3)
    assert "Priya typed the code" in sam.call and not jo.call
    sam.do("Let Priya in")
    sam.do("Turn X away")
    assert priya.shown["name"] == "Priya" and pest.refusals == ["removed"] and not sam.call


def test_a_leader_who_has_lost_and_queues_can_still_pause(app):
    phones = seat_phones(app, ["Sam", "Jo", "Al"], TableSetup(Options(Game.TREASURE, limit=20)))
    phones[0].do("Let Al lead")
    app.until(TurnScene)
    assert "You are next" in phones[2].shown["note"]
    phones[2].tap("pause")
    assert app.at(PauseScene)


def test_the_leader_changes_the_options_and_is_asked_before_leaving(app):
    sam, _ = seat_phones(app, ["Sam", "Jo"])
    app.until(TurnScene)
    sam.tap("pause")
    sam.choose("OPTIONS")
    sam.choose("Game speed", step=1)
    sam.choose("DONE")
    assert app.services.settings.speed == app.session.director.pacing.speed == 1.25
    assert [item["label"] for item in sam.shown["menu"] if item["caution"]] == ["LEAVE"]


def test_the_reel_can_be_paged_and_ends_by_itself(app):
    phones = seat_phones(app, ["Sam", "Jo"], SHORT)
    play_until(app, Thumbs(phones), ResultsScene)
    app.until(ReelScene)
    for label, page in (("NEXT", 1), ("NEXT", 2), ("BACK", 1)):
        phones[0].choose(label)
        assert app.scene.page == page
    app.until(ResultsScene, 60)


def test_a_pause_in_the_warm_up_is_a_pause(app):
    sam, jo = in_the_lobby(app, "Sam", "Jo")
    start_game(sam)
    sam.choose("WARM UP")
    jo.tap("pause")
    app.wait(60)
    assert app.shows("PAUSED") and jo.menu == ["RESUME"]
    jo.choose("RESUME")
    app.until(lambda: app.at(WarmUpScene) and app.scene.warm_up.phase == "running")
    jo.tap("pause")
    sam.choose("SKIP AND DEAL")
    app.until(TurnScene)


def test_no_demo_starts_while_guests_wait_and_none_is_taken_for_a_game(app):
    wire = plug_in(app)
    turn_on(app.services)
    sam = Phone(wire, name="Sam").join()
    app.wait(IDLE_SECONDS + 5)
    assert app.at(MenuScene)
    sam.drop()
    app.until(lambda: not app.at(MenuScene), IDLE_SECONDS + 5)
    sam.hello()
    app.wait(1)
    assert sam.shown["note"] == "" and sam.menu == ["BACK TO THE MENU"]


def test_after_a_restart_open_pages_are_offered_their_game(launch):
    app = launch()
    before = seat_phones(app, ["Sam", "Jo", "Al"])
    play_until(app, Thumbs(before), lambda: app.match.move_count > 3)
    app, deal = launch(), app.match.record().deal
    wire = open_phone_lobby(app)
    sam, jo = (Phone(wire, phone.token).hello("the old secret") for phone in before[:2])
    app.wait(1)
    assert app.at(LobbyScene) and [seat["name"] for seat in jo.shown["seats"]] == ["Sam", "Jo"]
    assert app.shows("Continue it on Sam's phone")
    for _ in range(2):
        sam.choose(next(item["label"] for item in sam.shown["menu"] if item["kind"] == "main"))
    app.until(lambda: sam.table.get("hand") and jo.table.get("hand"))
    assert app.match.record().deal == deal


def test_the_leader_lends_the_seat_of_a_player_whose_pad_has_gone(launch):
    app = launch(rumble=0)
    wire, pad = open_phone_lobby(app), app.pad()
    pad.tap(pad.own, pad.own)
    sam = Phone(wire, name="Sam").join()
    for label in ("START", "BLITZ", "DEAL"):
        sam.choose(label)
    name = app.session.players[0].name
    pad.pad.unplug()
    for label in (f"Let a bot play for {name}", "PLAY ON"):
        sam.choose(label)
    assert app.scene.at_table and app.session.people == [1]


def test_a_pause_outlasts_the_last_player_going_home(app):
    (sam,) = seat_phones(app, ["Sam"])
    late = Phone(sam.wire, name="Priya").join()
    sam.tap("pause")
    sam.do("Leave the party")
    late.do("Take the lead")
    late.choose("RESUME")
    assert app.scene.at_table


def test_the_lead_stays_with_someone_who_takes_it_while_a_bot_has_their_seat(app):
    sam, jo = seat_phones(app, ["Sam", "Jo"], SHORT)
    jo.do("Let a bot play for me")
    play_until(app, Thumbs([sam]), lambda: app.match.move_count > 0)
    sam.tap("pause")
    app.wait(46)
    jo.do("Take the lead")
    app.wait(1)
    assert leaders(sam, jo) == {"Jo"}


def test_no_seat_is_lent_behind_the_back_of_the_seats_screen(app):
    sam, _ = seat_phones(app, ["Sam", "Jo"])
    sam.tap("pause")
    assert "Let a bot play for Jo" in sam.chores
    app.choose(app.keys(), "SEATS")
    assert "Let a bot play for Jo" not in sam.chores


def test_someone_who_cannot_scan_can_be_told_the_letters_in_mid_game(app):
    sam, jo = seat_phones(app, ["Sam", "Jo"])
    sam.tap("pause")
    words = f"127.0.0.1:7373 and type {app.services.phones.service.hub.code}"
    assert words in jo.shown["invitation"] and app.shows(words)
