"""People first, then a few named choices, with the settings behind them."""

import re
from dataclasses import replace

import pytest

from game.modes.programmes import OURS, key_of, usual_rules
from game.rules.options import Options
from game.rules.spec import JOKERS, Game, Preset
from game.settings import Shout
from game.storage.store import Store
from game.table.seating import Company, HandMode, Player
from scenes.flows.launch import from_the_title
from scenes.input.buttons import Button
from scenes.lobby.seats_page import LobbyScene
from scenes.menu import MenuScene
from scenes.menus.party_choice import PartyChoiceScene
from scenes.menus.question import QuestionScene
from scenes.reveal import RevealScene
from scenes.show.billing import BillingScene
from tests.phones.wire import Phone, Thumbs, open_phone_lobby, play_until, plug_in
from tests.support.couch import DOUBLE_TAP, choose_game, enter_lobby, get_ready, reach_choice
from tests.support.saves import clear_saves, latest_save
from tests.support.shows import host, name_of, show_of, show_on_phones
from tests.support.tables import sit, table_of

CONFIRM, BACK, PEEK, RIGHT = Button.CONFIRM, Button.BACK, Button.PEEK, Button.RIGHT


def names(app):
    return [player.name for player in app.scene.guests.company().people]


def at_the_choice(app, *people):
    enter_lobby(app, people)
    reach_choice(app, people)


def phones_in(app, count):
    wire = open_phone_lobby(app)
    return [Phone(wire, name=name_of(number)).join() for number in range(count)]


@pytest.mark.parametrize("has_save", [False, True])
def test_the_code_for_phones_is_at_most_three_presses_from_launch(app, hands, has_save):
    if has_save:
        sit(app, table_of([HandMode.PEEK, None, None], games=3), [hands])
        app.restart()
    plug_in(app)
    for button in [Button.DOWN] * has_save + [CONFIRM, PEEK]:
        assert app.services.phones is None
        hands.tap(button)
        app.wait(DOUBLE_TAP)
    assert app.shows("Scan to play") and app.shows(app.services.phones.service.hub.code)


@pytest.mark.parametrize("touched", [False, True])
def test_the_hosts_chair_goes_when_phones_come_unless_it_was_touched(app, hands, touched):
    wire = plug_in(app)
    enter_lobby(app, [hands])
    hands.tap(*[RIGHT] * touched, PEEK)
    sam, *_ = (Phone(wire, name=name).join() for name in ("Sam", "Jo", "Al"))
    assert names(app) == ["Otto"] * touched + ["Sam", "Jo", "Al"]
    assert len(app.scene.guests.chairs) == 3 + touched
    assert next(item["on"] for item in sam.shown["menu"] if item["id"] == "start") is not touched


def test_a_double_tap_skips_no_screen(app, hands):
    def double_tap(button, lands_on):
        hands.tap(button)
        app.wait(0.15)
        hands.tap(button)
        app.wait(2)
        assert app.at(lands_on)

    sit(app, table_of([HandMode.PEEK, None, None], games=3), [hands])
    app.restart()
    plug_in(app)
    app.focus(hands, "PARTY")
    double_tap(CONFIRM, LobbyScene)
    double_tap(PEEK, LobbyScene)
    reach_choice(app, [hands])
    double_tap(BACK, LobbyScene)
    assert names(app) == ["Vix"]
    reach_choice(app, [hands])
    for button in (BACK, Button.PLAY):
        app.choose(hands, "MORE RULES")
        app.focus(hands, "DONE")
        double_tap(button, PartyChoiceScene)
    double_tap(CONFIRM, QuestionScene)


def test_back_from_the_choice_loses_nobody_and_back_again_must_be_meant(app):
    people = keys, pad = app.keys(), app.pad()
    enter_lobby(app, people)
    pad.tap(RIGHT)
    company = app.scene.guests.company()
    reach_choice(app, people)
    pad.tap(BACK)
    app.wait(3)
    keys.tap(BACK)
    app.wait(1)
    assert app.scene.guests.company() == company and app.shows("Press that again")
    keys.tap(BACK)
    assert app.at(MenuScene)


def test_the_cards_give_their_minutes_for_this_many_people(app):
    def minutes(count):
        app.restart()
        at_the_choice(app, *map(app.keys, range(count)))
        assert app.labels[:4] == ["THE SHOW", "BLITZ", "BLUFF", "TREASURE"]
        assert app.scene.form.index == 0 and app.shows("also called Cheat, BS or Bluff")
        return [int(n) for n in re.findall(r"About (\d+) min", " ".join(app.words()))]

    show, blitz, _, _, short_show, classic = five = minutes(5)
    assert blitz < short_show < show and blitz < classic
    assert all(few < many for few, many in zip(minutes(1), five, strict=True))


def test_our_rules_outlast_other_games_and_the_last_choice_is_remembered(launch):
    app = launch()
    at_the_choice(app, keys := app.keys())
    for labels in (["DONE"], ["Jokers", "DONE"]):
        assert "OUR RULES" not in app.labels
        for label in ("MORE RULES", *labels):
            app.choose(keys, label)
        app.wait(DOUBLE_TAP)
    ours = Options().with_preset(Preset.BLITZ, 4).with_rules(jokers=1)
    assert app.scene.form.focus.label == "OUR RULES"
    for label in ("TREASURE", "SHORT SHOW", "BLUFF", "OUR RULES"):
        choose_game(app, keys, label)
        app.until(lambda app=app: app.session)
        options = app.match.record().deal.options
        clear_saves(app.store)
        app = launch()
        at_the_choice(app, keys := app.keys())
        assert app.scene.form.focus.label == label
    assert options == ours
    app.choose(keys, "MORE RULES")
    assert JOKERS.of(app.scene.setup.options) == 1


def test_a_deck_that_was_picked_stays_and_a_presets_follows_the_table():
    four, three = (Company(table_of([HandMode.PEEK] * n).players) for n in (4, 3))
    blitz = usual_rules(Game.DOUBT)
    assert key_of(blitz.at(four)) == key_of(blitz.at(three)) == "doubt.blitz"
    picked = blitz._replace(options=blitz.at(three).options)
    assert picked.at(four).options == picked.options != blitz.options
    assert key_of(picked.at(four)) == OURS


def test_the_game_flag_puts_that_game_first(app):
    app.app.start(from_the_title(app.store, 1, Game.TREASURE))
    at_the_choice(app, keys := app.keys())
    assert app.scene.form.focus.label == "TREASURE"
    app.choose(keys, "MORE RULES")
    assert app.scene.setup.options.game == Game.TREASURE


def test_the_shout_is_kept_and_is_on_the_phones_and_the_big_screen(app):
    phones = phones_in(app, 3)
    phones[0].choose("START")
    phones[0].choose("Shout", step=1)
    for label in ("BLITZ", "DEAL"):
        phones[0].choose(label)
    play_until(app, Thumbs(phones[::2], doubting=0), lambda: phones[1].table["mode"] == "doubt")
    assert (phones[1].table["cry"], phones[1].table["button"]) == ("CHEAT!", "")
    play_until(app, Thumbs(phones, doubting=1), RevealScene)
    app.until(lambda: "CHEAT!" in app.words(), 3)
    app.store.flush()
    assert Store(app.store.folder).settings.shout is Shout.CHEAT


def test_twelve_phones_all_get_on_the_board_but_not_one_that_only_watches(app):
    phones = phones_in(app, 13)
    phones[1].tap("watch", on=True)
    assert len(names(app)) == 8 and app.shows("+5 in the audience") and app.scene.code_at
    for label in ("START", "THE SHOW", "DEAL"):
        phones[0].choose(label)
    assert app.at(BillingScene) and len(app.scene.party.setup.players) == 6
    board = {entry.player.name for entry in app.scene.party.board.entries}
    assert board == {phone.name for phone in phones} - {phones[1].name}


def test_a_guest_who_leaves_during_the_choice_is_not_replaced_by_a_bot(app):
    phones = phones_in(app, 4)
    phones[0].choose("START")
    app.until(PartyChoiceScene)
    phones[3].do("Leave the party")
    for label in ("BLITZ", "DEAL"):
        phones[0].choose(label)
    assert [player.name for player in app.session.players] == ["Ana", "Ben", "Cleo"]


def test_a_show_never_opens_as_the_last_did_even_from_the_same_seed(launch):
    orders = []
    for _ in range(2):
        app = launch()
        enter_lobby(app, [app.keys()])
        get_ready(app, [app.keys()])
        app.until(lambda app=app: app.session)
        orders.append(latest_save(app.store).progress.acts)
        clear_saves(app.store)
    assert orders[0][:2] != orders[1][:2]
    assert app.store.settings.our_rules is None
    assert key_of(app.store.settings.last_table) == "doubt.blitz"


def leave_the_finale(app):
    while not app.scene.is_on_picture:
        app.wait(5)
        app.keys().tap(CONFIRM)
    app.wait(2)
    app.choose(app.keys(), "NEW TABLE")
    app.wait(DOUBLE_TAP)


def test_a_new_table_after_a_show_has_everyone_and_none_of_its_rules(app):
    phones = show_on_phones(app, 12, played=5)
    leave_the_finale(app)
    assert len(names(app)) == 8 and app.shows("+4 in the audience")
    leader = next(phone for phone in phones if phone.shown["leads"])
    for label in ("START", "THE SHOW", "DEAL"):
        leader.choose(label)
    assert {e.player.name for e in app.scene.party.board.entries} == {p.name for p in phones}
    assert app.store.settings.our_rules is None
    assert key_of(app.store.settings.last_table) == "doubt.blitz"


def test_so_it_has_on_the_sofa(app):
    cast = Player("vix", nickname="Sam", keys=0), Player("otto", nickname="Jo", keys=1)
    show = show_of([*cast, replace(cast[0], character="finn", nickname="Al", keys=2)], played=5)
    host(app, show, {s: app.keys(p.keys).device for s, p in enumerate(show.setup.players)})
    leave_the_finale(app)
    assert sorted(names(app)) == ["Al", "Jo", "Sam"]
