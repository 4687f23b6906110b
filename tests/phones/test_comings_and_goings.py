"""Guests who are away, idle, late, removed, renamed or back in another browser."""

from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.bots.roster import make_bot
from game.match import Match
from game.modes.party import Party
from game.phones.waiting import SECONDS_FOR_A_PHONE, SECONDS_TO_A_NUDGE
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.storage.save_file import Mode
from game.storage.store import Store
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.seating import Aid, HandMode, Holds, Player, TableSetup
from scenes.phones.switch import turn_on
from scenes.results.scene import ResultsScene
from scenes.turn.scene import TurnScene
from tests.phones.test_lead import SHORT, in_the_lobby
from tests.phones.wire import Phone, Thumbs, open_phone_lobby, play_until, plug_in, seat_phones
from tests.support.tables import sit, table_of

TREASURE = TableSetup(Options(Game.TREASURE, limit=20), games=2)
HELP = [Aid.LARGE_TYPE, Aid.SCREEN_READER]
NAMES = ["Sam", "Jo", "Al", "Kim", "Lou", "Max", "Ada", "Bo"]


def names(players):
    return [player.name for player in players if player.is_person]


def saved_party(app):
    """As the next launch would read it."""
    return Store(app.store.folder).load_save(Mode.PARTY).progress


def next_game(app, phones, leader=None):
    """Plays to the results, and on to the next game's first turn."""
    play_until(app, Thumbs(phones), ResultsScene)
    leader = leader or phones[0]
    app.until(lambda: leader.menu)
    leader.choose(leader.menu[0])
    app.until(TurnScene)


def until_awaited(app, phone, others):
    seat = next(s for s, p in enumerate(app.session.players) if p.phone == phone.key)

    def must_move():
        due = app.match.decision
        return app.at(TurnScene) and due.prompt and due.seat == seat and not app.session.table.busy

    play_until(app, Thumbs(others, doubting=0), must_move)
    return seat


def test_with_one_of_six_phones_always_locked_the_table_waits_only_for_its_move(app):
    phones = seat_phones(app, NAMES[:6], TableSetup(Options(limit=40)))
    locked, waited = phones.pop(3), []
    locked.drop()

    def watch():
        assert app.scene.at_table or app.at(ResultsScene), "the table was stopped"
        if phones[0].call:
            waited.append((app.match.decision.seat, bool(app.match.decision.prompt)))

    app.watchers.append(watch)
    play_until(app, Thumbs(phones), ResultsScene)
    next_game(app, phones)
    play_until(app, Thumbs(phones), ResultsScene)
    assert set(waited) == {(3, True)}
    assert len(waited) * app.dt == pytest.approx(SECONDS_FOR_A_PHONE, abs=0.3)


def test_the_table_says_whom_it_waits_for_and_the_seat_comes_back_by_itself(app):
    sam, jo, al = seat_phones(app, NAMES[:3])
    jo.drop()
    seat = until_awaited(app, jo, [sam, al])
    app.wait(3)
    assert app.shows("Waiting for Jo, whose phone is away. A bot plays in")
    assert al.call.startswith("Waiting for Jo") and "Wait for them" not in al.chores
    app.wait(SECONDS_FOR_A_PHONE)
    assert not app.session.director.is_person(seat) and not al.call
    jo.hello()
    app.until(lambda: jo.table.get("hand"))
    assert jo.told == "A bot played your cards while you were away."


def test_the_leader_can_hold_the_table_for_someone(app):
    sam, jo, al = seat_phones(app, NAMES[:3])
    jo.drop()
    seat = until_awaited(app, jo, [sam, al])
    sam.do("Wait for them")
    app.wait(300)
    assert app.session.director.is_person(seat) and "bot" not in al.call
    sam.do("Let a bot play for Jo")
    assert not app.session.director.is_person(seat)


def test_no_bot_plays_on_while_every_phone_is_away(app):
    phones = seat_phones(app, NAMES[:3])
    for phone in phones:
        phone.drop()
    app.wait(300)
    assert names(app.session.players) == NAMES[:3]
    phones[2].hello()
    app.wait(SECONDS_FOR_A_PHONE - 1)
    assert names(app.session.players) == NAMES[:3]


@pytest.mark.parametrize("idler", [0, 1], ids=["the leader", "another"])
def test_someone_idle_is_nudged_and_a_bot_can_be_sent_in(app, idler):
    phones = seat_phones(app, NAMES[:3])
    idle = phones.pop(idler)
    seat = until_awaited(app, idle, phones)
    app.wait(SECONDS_TO_A_NUDGE - 1)
    assert not idle.call
    app.wait(2)
    assert idle.shown["call"]["nudges"] and app.shows(f"Waiting for {idle.name}.")
    if idle.shown["leads"]:
        app.wait(SECONDS_TO_A_NUDGE)
        phones[0].do("Take the lead")
    assert phones[0].shown["call"]["chores"][0]["caution"]
    phones[0].do(f"Let a bot play for {idle.name}")
    app.wait(1)
    assert idle.shown["note"] == "A bot is playing your cards." and phones[0].shown["leads"]
    idle.tap(idle.shown["offer"][0])
    assert app.session.director.is_person(seat)


@pytest.mark.parametrize("is_locked", [True, False])
def test_a_lent_seat_comes_back_for_the_next_game(app, is_locked):
    sam, jo = seat_phones(app, NAMES[:2], SHORT)
    is_locked and jo.drop()
    sam.do("Let a bot play for Jo")
    play_until(app, Thumbs([sam]), ResultsScene)
    is_locked and jo.hello()
    next_game(app, [sam])
    assert names(app.session.players) == ["Sam", "Jo"] and jo.table["hand"]


def test_a_latecomer_is_announced_may_change_and_takes_a_bots_place(app):
    phones = seat_phones(app, NAMES[:2], table_of([None] * 4, SHORT.options))
    late = Phone(phones[0].wire, name="Pria").join("finn")
    assert app.shows("Pria is here, and plays in the next game") and "Pria" in phones[0].told
    late.tap("me", name="Priya", character="", assist="wide", ready=True)
    assert late.shown["note"] == "You are in the next game."
    next_game(app, phones)
    _, _, priya = app.session.players  # three need no bot
    assert (priya.name, priya.character, priya.assist) == ("Priya", "finn", "wide")
    assert late.table["hand"]
    assert "Priya" in [regular.name for regular in app.services.settings.regulars]


def test_a_latecomer_gets_a_new_seat_in_mid_match_and_the_deck_follows(app):
    blitz = table_of([None] * 4, Options().with_preset(Preset.BLITZ, 4), games=3)
    phones = seat_phones(app, NAMES[:4], blitz)
    late = Phone(phones[0].wire, name="Sam").join(phones[0].shown["character"])
    next_game(app, phones)
    party = saved_party(app)
    assert names(party.setup.players) == [*NAMES[:4], "Sam 2"] and party.standings[4] == 0
    assert party.setup.options == Options().with_preset(Preset.BLITZ, 5)
    assert "so you are Sam 2" in late.told and "Vix is taken, so your character is" in late.told


def test_a_ninth_guest_is_told_and_gets_the_seat_of_one_who_is_removed(app):
    phones = seat_phones(app, NAMES, SHORT)
    late = Phone(phones[0].wire, name="Priya").join()
    assert "Every seat is taken" in late.shown["note"]
    phones[0].do("Remove Bo")
    assert phones.pop().refusals == ["removed"] and late.shown["note"].endswith("next game.")
    next_game(app, phones)
    assert names(app.session.players) == [*NAMES[:7], "Priya"]


@pytest.mark.parametrize("games", [1, 4])
def test_a_latecomer_to_treasure_challenges_the_winner(app, games):
    phones = seat_phones(app, NAMES[:2], replace(TREASURE, games=games))
    late = Phone(phones[0].wire, name="Priya").join()
    play_until(app, Thumbs(phones), ResultsScene)
    winner = app.scene.results.rows[0].label
    next_game(app, phones)
    party = saved_party(app)
    assert names(party.setup.players) == [winner, "Priya"] and late.table["hand"]
    assert party.standings == (float(games > 1), 0, 0)


def test_someone_who_is_away_keeps_their_place_in_the_queue(app):
    sam, jo, al, kim = seat_phones(app, NAMES[:4], replace(TREASURE, games=4))
    al.drop()
    next_game(app, [sam, jo])
    assert "Kim" in names(app.session.players) and app.session.waiting[0].name == "Al"
    al.hello()
    app.step()
    assert "You keep your place" in al.told
    next_game(app, [sam, jo, kim])
    assert "Al" in names(app.session.players)


def test_someone_who_leaves_the_queue_is_not_played_for(app):
    sam, jo, al = seat_phones(app, NAMES[:3], TREASURE)
    al.do("Leave the party")
    play_until(app, Thumbs([sam, jo]), ResultsScene)
    assert "Al" not in app.scene.results.reason and len(app.scene.results.rows) == 2
    next_game(app, [sam, jo])
    assert sorted(names(app.session.players)) == ["Jo", "Sam"]


def test_a_guest_who_is_away_keeps_their_place_in_the_lobby_and_is_dealt_in(app):
    sam, jo = in_the_lobby(app, "Sam", "Jo")
    character = jo.shown["character"]
    jo.drop()
    sam.choose("START")
    app.wait(5)
    sam.choose("BACK")
    app.wait(1)
    away = {"name": "Jo", "character": character, "ready": True, "away": True}
    assert sam.shown["seats"][1] == away and app.shows("Away")
    for label in ("START", "BLITZ", "DEAL"):
        sam.choose(label)
    assert names(app.session.players) == ["Sam", "Jo"]


def test_each_change_that_is_made_for_a_guest_is_told_until_they_touch_the_phone(app):
    (sam,) = in_the_lobby(app, "Sam")
    other = Phone(sam.wire, name="sam").join(sam.shown["character"])
    assert other.shown["notices"] == [
        "There is already a sam here, so you are sam 2.",
        "Vix is taken, so your character is Otto.",
    ]
    other.tap("me", name="sam 2", character="", assist="none", ready=False)
    assert other.told == ""
    other.drop()
    sam.choose("Play without sam 2")
    other.hello()
    app.wait(60)
    assert "you were not ready" in other.told and not other.shown["lobby"]["joined"]


def again_as(name, phone):
    """Their browser has forgotten them."""
    phone.drop()
    again = Phone(phone.wire).hello()
    again.say_it_is(name)
    phone.rig.step()
    return again


def test_another_browser_takes_over_a_place_in_the_lobby(app):
    sam, jo = in_the_lobby(app, "Sam", "Jo")
    again = again_as("Jo", jo)
    jo.hello()
    app.wait(1)
    assert [seat["name"] for seat in sam.shown["seats"]] == ["Sam", "Jo"]
    assert again.shown["lobby"]["ready"] and "another phone or browser" in jo.told


def test_someone_who_gave_their_name_again_is_still_offered_their_old_place(app):
    sam, jo = in_the_lobby(app, "Sam", "Jo")
    jo.drop()
    again = Phone(sam.wire, name="Jo").join()
    again.say_it_is("Jo")
    app.wait(1)
    assert [seat["name"] for seat in sam.shown["seats"]] == ["Sam", "Jo"]


def test_another_browser_takes_over_a_place_in_the_queue_or_between_games(app):
    sam, jo, al = seat_phones(app, NAMES[:3], replace(TREASURE, games=4))
    al = again_as("Al", al)
    assert "You are next" in al.shown["note"] or not app.at(TurnScene)
    play_until(app, Thumbs([sam, jo]), ResultsScene)
    jo = again_as("Jo", jo)
    next_game(app, [sam])
    everyone = saved_party(app).setup.everyone
    assert {player.phone for player in everyone} == {sam.key, jo.key, al.key}
    assert sorted(names(everyone)) == ["Al", "Jo", "Sam"] and al.table["hand"]


def test_a_place_that_was_taken_with_no_question_brings_no_saved_hand(app):
    sam, jo = seat_phones(app, NAMES[:2])
    app.until(TurnScene)
    sam.tap("pause")
    sam.choose("LEAVE")
    impostor = again_as("Jo", jo)
    for label in ("CONTINUE", "PLAY ON"):
        sam.choose(label)
    app.wait(30)
    jo.hello()
    app.until(lambda: jo.table.get("hand"))
    assert not any('"hand"' in text for _, text in impostor.heard)
    assert "did not say yes" in impostor.told and impostor.shown["name"] == "Jo 2"


def continued_in_new_browsers(launch):
    """A saved party, after a restart at another address. Jo has help."""
    app = launch()
    _, jo = seat_phones(app, NAMES[:2])
    app.until(TurnScene)
    for aid in HELP:
        jo.switch(aid)
    app.wait(1)
    app = launch()
    wire = open_phone_lobby(app)
    sam, jo = (Phone(wire, name=name).join() for name in NAMES[:2])
    sam.choose("CONTINUE THE SAVED GAME")
    app.wait(1)
    return app, sam, jo


def test_continue_in_new_browsers_keeps_help_and_offers_each_their_seat(launch):
    app, sam, jo = continued_in_new_browsers(launch)
    assert jo.shown["aids"] == HELP and "not a party" not in jo.shown["note"]
    assert [place["name"] for place in jo.shown["away"] if place["likely"]] == ["Jo"]
    sam.choose("PLAY ON")
    app.wait(5)
    assert jo.shown["aids"] == HELP and not any('"hand"' in text for _, text in jo.heard)


def test_one_claim_before_play_goes_on_is_enough_and_the_table_is_still_asked(launch):
    app, sam, jo = continued_in_new_browsers(launch)
    for phone in (sam, jo):
        phone.say_it_is(phone.name)
    sam.choose("PLAY ON")
    app.wait(3)
    assert app.shows("Give Sam's hand") and not (sam.table.get("hand") or jo.table.get("hand"))
    assert (jo.shown["name"], jo.shown["aids"]) == ("Jo", HELP)
    app.choose(app.keys(), "YES, THAT IS SAM")
    sam.choose("YES, THAT IS JO")
    app.until(lambda: sam.table.get("hand") and jo.table.get("hand"))
    assert [each["name"] for each in jo.shown["party"]] == ["Sam", "Jo"]
    assert jo.shown["aids"] == HELP and jo.told == "Welcome back, Jo."


def test_a_latecomer_does_not_get_to_see_the_hand_of_someone_who_was_alone(app):
    keys, wire = app.keys(), plug_in(app)
    turn_on(app.services)
    Phone(wire, name="Priya").join()
    session = sit(app, table_of([HandMode.OPEN, None, None]), [keys])
    assert names(session.players) == ["Vix", "Priya"] and session.mode_of(0) is HandMode.PEEK


def test_a_latecomer_does_not_inherit_the_wins_of_the_place_that_they_take(app):
    phones = seat_phones(app, NAMES[:2], replace(TREASURE, games=4))
    late = Phone(phones[0].wire, name="Priya").join()
    play_until(app, Thumbs(phones), ResultsScene)
    winner, loser = sorted(phones, key=lambda each: each.name != app.scene.results.rows[0].label)
    winner.do("Leave the party")
    next_game(app, [loser])
    assert late.table["hand"] and saved_party(app).standings == (0, 0)


@pytest.mark.parametrize("missed", range(1, 6))
def test_a_match_does_not_end_before_a_latecomer_to_its_queue_has_played(missed):
    people = table_of([HandMode.PEEK] * 4).players
    party = Party(replace(TREASURE, players=people[:2], waiting=people[2:], games=4), seed=missed)
    while not (party.finished and party.arrivals):
        if len(party.results) == missed or party.finished:
            party = party.joined_by(Player("finn"))
        party = party.after(bots_game(party))
    assert any("finn" in bout for bout in party.bouts)


def bots_game(party):
    match, options = Match(party.deal()), party.setup.options
    bots = [make_bot(options, seat, party.game_seed, Level.ROOKIE, "vix") for seat in range(2)]
    Director(match, bots, Pacing(Holds.OFF), party.game_seed).run_to_end()
    return match.record()


def test_continue_does_not_bring_back_someone_who_has_gone_home(app):
    sam, jo, _ = seat_phones(app, NAMES[:3])
    sam.tap("pause")
    sam.choose("LEAVE")
    jo.do("Leave the party")
    for label in ("CONTINUE", "PLAY ON"):
        sam.choose(label)
    app.step()
    assert names(app.session.players) == ["Sam", "Al"] and "table" not in jo.shown


def test_a_guest_with_no_name_who_changes_browser_is_not_dealt_in_twice(app):
    sam, old = seat_phones(app, ["Sam", ""], SHORT)
    new = again_as("Otto", old)
    sam.choose("YES, THAT IS OTTO")
    next_game(app, [sam, new])
    assert [player.phone for player in app.session.players if player.phone] == [sam.key, new.key]
