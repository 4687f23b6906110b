"""What a phone is told is true, and what is kept goes to the right person."""

from dataclasses import replace
from random import Random

import pytest

from game.bots.bot import Level
from game.bots.roster import make_bot
from game.match import Match
from game.modes.party import Party
from game.people.regulars import Regular
from game.people.tally import Tally
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.seating import Assist, HandMode, Holds
from scenes.flows.people import lone_player
from scenes.input.buttons import Button
from scenes.menus.party_choice import PartyChoiceScene
from scenes.phones.switch import turn_on
from scenes.results.scene import ResultsScene
from scenes.turn.scene import TurnScene
from tests.phones.test_lobby import names
from tests.phones.test_table import pick, start
from tests.phones.wire import (
    Phone,
    Thumbs,
    open_phone_lobby,
    play_until,
    plug_in,
    sit_phones,
    start_game,
)
from tests.support.couch import Couch, take_seats
from tests.support.tables import cards, deal_with, sit, table_of


@pytest.mark.parametrize(("hand", "limit"), [("10S", 20), ("10S KC", 1)], ids=["out", "closing"])
def test_the_last_pull_is_shown_before_the_guess(launch, hand, limit):
    app = launch(holds=Holds.OFF)
    first, second = start(app, Options(Game.TREASURE, limit=limit), [hand, "JS"], "AS AH")
    pick(first, "10S")
    first.tap("submit")
    second.tap("doubt")
    play_until(app, Thumbs([first, second]), lambda: any("CardSeen" in str(e) for e in told(app)))
    pulled = str(app.match.record().moves[2].card)
    while first.table["mode"] != "mark":
        Thumbs([second]).act()
        app.step()
    assert first.table["news"]["cards"] == [pulled] and pulled in first.table["grid"]["seen"]


def told(app):
    return app.match.events(0)


def test_true_cards_are_true_in_whichever_order_their_suits_are_named(app):
    first, _ = start(app, Options(Game.TREASURE), ["10S 10H KC", "JS"], "AS AH")
    pick(first, "10S", "10H")
    seen = {}
    for place in Random(1).choices(range(2), k=80):
        first.tap("suit", card=first.table["picked"][place])
        seen[tuple(first.table["named"])] = first.table["truly"]
    assert seen["10H", "10S"] == [True, True]
    assert all(truly == [name in ("10S", "10H") for name in named] for named, truly in seen.items())


def test_a_rank_that_was_chosen_stays_chosen(app):
    options = Options().with_rules(claims="near")
    deal = deal_with(options, ["KS QS 5H", "2S 3S", "AS 4S", ""])
    played = [
        Play(0, cards("5H")),
        Doubt(),
        Play(1, cards("2S"), rank=cards("KS")[0].rank),
        Doubt(),
    ]
    played += [
        Play(2, cards("AS")),
        Doubt(),
        Play(3, cards("KH"), rank=cards("KS")[0].rank),
        Doubt(),
    ]
    first, *_ = sit_phones(app, 4, options, deal, played)
    app.until(lambda: "play" in first.table["can"])
    pick(first, "QS")
    assert first.table["words"] == "Play “one queen”"
    pick(first, "QS")
    first.tap("rank", rank="A")
    pick(first, "QS")
    assert first.table["words"] == "Play “one ace”"


def test_no_phones_clock_runs_while_the_pen_waits_after_a_pause(app):
    first, second, _ = start(app)
    pick(first, "2C")
    first.tap("submit")
    first.tap("press", down=True)
    app.wait(1.5)
    pen = app.session.director.window.pen
    first.tap("pause")
    stopped_at = pen.time
    first.choose("RESUME")
    app.wait(3)
    assert pen.time == stopped_at and first.table["timer"] == second.table["timer"] == ""
    first.tap("press", down=True)
    assert second.table["timer"] == "hold"
    assert second.clock["left"] == pytest.approx(pen.length - stopped_at, abs=0.11)


def test_namesakes_keep_their_names_through_the_choice_of_game(app):
    wire = open_phone_lobby(app)
    early = Phone(wire).hello()
    sam = Phone(wire, name="Sam").join()
    early.tap("me", name="Sam", character="", assist="none", ready=True)
    for away in (None, sam):
        sam.choose("START")
        app.until(PartyChoiceScene)
        if away:
            away.drop()
        app.wait(6)
        (early if away else sam).choose("BACK")
        app.wait(1)
        early.tap("me", name="Sam", character="", assist="none", ready=True)
        sam.hello()
        app.wait(1)
        assert (sam.shown["name"], early.shown["name"]) == ("Sam", "Sam 2")
        assert sorted(names(app)) == ["Sam", "Sam 2"]


def test_a_regulars_help_with_the_hold_goes_with_their_name(launch):
    app = launch(regulars=(Regular("Sam", "otto", Assist.AUTO),))
    wire = open_phone_lobby(app)
    sam, namesake = (Phone(wire, name="Sam").join() for _ in range(2))
    assert [phone.shown["lobby"]["assist"] for phone in (sam, namesake)] == ["auto", "none"]
    sam.tap("me", name="Jo", character="", assist="auto", ready=True)
    assert sam.shown["lobby"]["assist"] == "none"


def test_a_newcomer_to_the_lobby_does_not_inherit_a_chairs_help(launch):
    setup = table_of([HandMode.PEEK, HandMode.PEEK, None])
    vix, otto, bot = setup.players
    people = replace(vix, keys=0, assist=Assist.AUTO), replace(otto, keys=1, assist=Assist.WIDE)
    app = launch(last_table=replace(setup, players=(*people, bot)))
    open_phone_lobby(app)
    for hands in (app.keys(1), app.pad()):
        hands.tap(hands.own)
    assert [chair.assist for chair in app.scene.guests.people] == [Assist.NONE, Assist.WIDE]


def test_a_latecomer_gets_no_figures_or_trophies_for_what_a_bot_did(launch):
    app = launch()
    keys, wire, setup = app.keys(), plug_in(app), table_of([HandMode.OPEN, None, None])
    setup = replace(setup, options=Options(limit=20))
    turn_on(app.services)
    match = Match(Party(setup, 1).deal())
    bots = [make_bot(setup.options, seat, seat, Level.REGULAR) for seat in range(3)]
    Director(match, bots, Pacing(Holds.OFF), 1).run_to_end()
    sit(app, setup, [keys], match.record().deal, match.record().moves[:-1])
    app.until(TurnScene)
    late = Phone(wire, name="Priya").join()
    keys.tap(Button.PAUSE)
    for label in ("PHONES", "Seat Priya in place of Otto", "DONE", "LEAVE"):
        app.choose(keys, label)
    app = launch()  # whose moves were whose is saved
    plug_in(app)
    keys = app.keys()
    app.choose(keys, "CONTINUE")
    Phone(app.services.phones.service.hub.transport, late.token).hello()
    take_seats(app, [keys])
    Couch(app, [keys], doubting=0).play_until()
    scores = app.store.scores()
    assert list(scores.lifetime) == ["VIX"] and "priya" not in scores.cabinets


def test_a_guest_whose_phone_locks_near_the_end_keeps_their_figures(launch):
    app = launch(holds=Holds.OFF)
    first, second, third = start(app, Options(limit=4), ["5S 6S 7S", "2S 3H", "3S 4H"])
    play_until(app, Thumbs([first, second, third], doubting=0), lambda: app.match.move_count == 7)
    first.do("Let a bot play for me")
    first.drop()
    play_until(app, Thumbs([second, third], doubting=0), ResultsScene)
    assert app.store.scores().lifetime["VIX"] == Tally(games=1, wins=1, lies_through=2)


def test_a_doubt_that_was_shouted_stays_with_whoever_shouted_it(launch):
    app = launch(holds=Holds.OFF)
    first, second, third = start(app, Options(limit=1))
    pick(first, "5D")
    first.tap("submit")
    second.tap("doubt")
    first.tap("pause")
    second.drop()
    app.wait(3)
    eve = Phone(first.wire, name="Eve").join()
    first.do("Let a bot play for Otto")
    first.do("Seat Eve in place of Otto")
    for label in ("YES, EVE TAKES OVER", "RESUME"):
        first.choose(label)
    play_until(app, Thumbs([first, eve, third], doubting=0), ResultsScene)
    lifetime = app.store.scores().lifetime
    assert lifetime["OTT"].right_doubts == 1 and "Eve" not in lifetime


@pytest.mark.parametrize("company", [False, True])
def test_a_guest_does_not_become_the_computers_owner(app, company):
    app.store.add_tallies("solo", {"VIX": Tally(games=30)})
    wire = open_phone_lobby(app)
    if company:
        keys = app.keys()
        keys.tap(keys.own, Button.UP)
        app.type("Jo")
        keys.tap(Button.PLAY, keys.own)
    start_game(Phone(wire, name="Sam").join())
    assert app.services.settings.regulars and lone_player(app.services).known_as == "VIX"
