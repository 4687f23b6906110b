"""A phone's seat in a game."""

from dataclasses import replace

import pytest

from game.rules.cards import Rank, Suit
from game.rules.moves import Dig, Doubt, Give, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.doubt_window import EXTRA_FOR_PHONES
from game.table.seating import HandMode, Holds, TableSetup
from scenes.input.buttons import Button
from scenes.phones.switch import turn_on
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.seating.take_seats import TakeSeats
from scenes.turn.curtain import State
from scenes.turn.scene import TurnScene
from tests.phones.wire import (
    Phone,
    Thumbs,
    open_phone_lobby,
    play_until,
    plug_in,
    seat_phones,
    sit_phones,
)
from tests.support.couch import take_seats
from tests.support.tables import cards, deal_with, sit, table_of

HANDS = ["AS AH 2C 5D", "2S 3H 9C", "3S 4H KC"]


def start(app, options=None, hands=HANDS, treasure="", **extras):
    options = options or Options()
    phones = sit_phones(app, len(hands), options, deal_with(options, hands, treasure), **extras)
    app.until(lambda: "play" in phones[0].table["can"])
    return phones


def pick(phone, *names):
    for name in names:
        phone.tap("pick", card=phone.table["hand"].index(name))


def moves(app):
    return app.match.record().moves


@pytest.mark.parametrize(
    "options",
    [
        Options(limit=20).with_preset(Preset.BLITZ, 3).with_rules(claims="near", bounty=2),
        Options(limit=20, single=True, decks=2),
        Options(Game.TREASURE, limit=20, dig=True),
    ],
)
def test_phones_finish_a_game_and_no_curtain_ever_falls(app, options):
    phones = sit_phones(app, 2, options, bots=options.spec.seats[0] - 2, notebook=True)
    states = set()
    app.watchers.append(lambda: app.at(TurnScene) and states.add(app.scene.curtain.state))
    play_until(app, Thumbs(phones, doubting=0.4), ResultsScene)
    assert states == {State.AWAY}
    assert {refusal for phone in phones for refusal in phone.refusals} <= {"late", "not_now"}


def test_a_near_claim_and_a_chosen_bounty(launch):
    app = launch(holds=Holds.OFF)
    first, second, _ = start(app, Options().with_rules(claims="near", bounty=1))
    pick(first, "AS")
    first.tap("submit")
    app.until(lambda: "play" in second.table["can"])
    assert second.table["ranks"] == ["K", "A", "2"]
    second.tap("rank", rank="7")
    second.tap("rank", rank="K")
    pick(second, "9C")
    second.tap("submit")
    assert second.refusals == ["bad"] and moves(app)[-1].rank is Rank.KING
    first.tap("doubt")
    app.until(lambda: first.table["mode"] == "choose")
    assert len(first.table["picked"]) == 1
    first.tap("stack", card=0)
    assert [first.table["hand"][place] for place in first.table["picked"]] in (["AH"], [])
    pick(first, "5D")
    first.tap("submit")
    assert moves(app)[-1] == Give(0, cards("5D"))
    app.until(lambda: second.table["news"])
    assert second.table["news"]["cards"] == ["5D"] and first.table["news"] is None


def test_treasure_names_suits_digs_pulls_and_keeps_a_notebook(launch):
    app = launch(holds=Holds.OFF)
    options = Options(Game.TREASURE, dig=True)
    first, second = start(app, options, ["10S JH QD KC", "JS"], "AS AH", notebook=True)
    pick(first, "10S")
    assert first.table["named"] == ["10S"]
    while first.table["named"] != ["10D"]:
        first.tap("suit", card=0)
    first.tap("submit")
    assert moves(app)[-1] == Play(0, cards("10S"), (Suit.DIAMONDS,))
    app.wait(30)
    assert second.table["claim"]["cards"] == ["10D"] and not second.table["timer"]
    second.tap("pass")
    app.until(lambda: "dig" in second.table["can"])
    second.tap("offer", key="dig")
    assert moves(app)[-1] == Dig(1)
    app.until(lambda: first.table["mode"] == "position")
    first.tap("position", card=first.table["most"])
    first.tap("position", card=3)
    app.until(lambda: first.table["news"])
    pulled = str(moves(app)[-1].card)
    assert first.refusals == ["bad"] and first.table["news"]["cards"] == [pulled]
    assert set(first.table["notebook"]["seen"]) == {"10S", "JH", "QD", "KC", pulled}


def test_an_act_is_counted_on_its_own_phone_and_a_heckle_reaches_the_holder(app):
    first, second, _ = start(app)
    pick(first, "2C")
    first.tap("submit")
    first.tap("press", down=True)
    first.tap("act")
    assert (first.table["acts"], first.table["acting"]) == (1, True)
    app.until(lambda: "heckle" in second.table["can"])
    second.tap("heckle")
    assert len(first.table["hold"]["jolts"]) == 1 and "heckle" not in second.table["can"]


def test_the_window_is_longer_with_phones(launch):
    app = launch(holds=Holds.OFF)
    first, second, _ = start(app)
    pick(first, "AS")
    first.say("submit")
    app.app.step([], 0)
    assert second.clock["left"] == pytest.approx(3 + EXTRA_FOR_PHONES)


def test_late_repeated_and_out_of_turn_messages_change_nothing(launch):
    app = launch(holds=Holds.OFF)
    first, second, third = start(app)
    second.tap("pick", card=0)
    first.say("pick", card=0)
    first.send(first.unheard[-1])
    first.tap("pick", card=99)
    assert first.table["picked"] == [0] and first.refusals == ["repeated", "bad"]
    first.tap("submit")
    stale = third.shown["at"]
    app.until(lambda: "play" in second.table["can"])
    pick(second, "9C")
    second.tap("submit")
    third.tap("doubt", at=stale)
    second.tap("doubt")
    app.until(lambda: len(moves(app)) == 4)
    assert moves(app)[-1] == Doubt() and third.refusals == ["late"]
    assert second.refusals == ["not_now", "not_now"]


def test_a_reload_keeps_the_picks_and_does_not_stop_the_table(app):
    first, *_ = start(app)
    pick(first, "AS", "5D")
    before = first.table
    first.drop()
    app.wait(1)
    again = Phone(first.wire, first.token).hello("")
    app.step()
    assert again.table == before and app.at(TurnScene)


def test_the_newest_tab_wins(app):
    first, *_ = start(app)
    tab = Phone(first.wire, first.token).hello("")
    first.say("pick", card=0)
    app.step(2)
    assert first.refusals == ["replaced"] and not first.is_linked and tab.table["picked"] == []


def test_a_bot_keeps_the_seat_until_its_phone_returns(app):
    first, second, third = start(app, hands=["AS AH 2C 5D 6D 7D 8D 9D 10D JD", *HANDS[1:]])
    first.drop()
    second.do("Let a bot play for Vix")
    play_until(app, Thumbs([second, third], doubting=0), lambda: app.match.move_count >= 4)
    assert not app.session.director.is_person(0)
    first = Phone(first.wire, first.token).hello("")
    app.until(lambda: first.table.get("hand"))
    assert sorted(first.table["hand"]) == sorted(map(str, app.match.view(0).hand))


def test_a_latecomer_takes_a_true_bots_seat_by_name_and_sees_no_open_hand(app):
    keys, wire = app.keys(), plug_in(app)
    turn_on(app.services)
    you, lent, bot = table_of([HandMode.OPEN, None, None]).players
    sit(app, TableSetup(Options(), (you, replace(lent, keys=1, nickname="Jo"), bot)), [keys])
    app.until(TurnScene)
    late = Phone(wire, name="Priya").join()
    keys.tap(Button.PAUSE)
    for label in ("PHONES", f"Seat Priya in place of {bot.name}", "DONE", "RESUME"):
        app.choose(keys, label)
    app.until(lambda: late.table.get("hand"))
    assert app.session.mode_of(0) is HandMode.PEEK
    assert [actor.name for actor in app.session.table.actors] == ["Vix", "Jo", "Priya"]


def test_a_removed_guest_loses_the_seat_to_a_bot(app):
    keys = app.keys()
    *_, last = start(app)
    keys.tap(Button.PAUSE)
    app.choose(keys, "PHONES")
    app.choose(keys, "Remove Mudge")
    app.choose(keys, "DONE")
    app.choose(keys, "RESUME")
    last.hello()
    app.wait(3)
    assert app.at(TurnScene) and not app.session.director.is_person(2)
    assert last.refusals == ["removed", "removed"]


def test_a_pad_cannot_play_or_take_a_lone_phones_seat(app):
    (phone,) = sit_phones(app, 1, bots=2)
    pad, keys = app.pad(), app.keys()
    play_until(app, Thumbs([phone], doubting=0), lambda: phone.table["mode"] == "doubt")
    pad.tap(Button.DOUBT)
    keys.tap(Button.CONFIRM, Button.FIRST)
    assert app.services.seats.devices == {0: phone.device} and not phone.table.get("doubted")


def continued(launch):
    app = launch()
    wire = plug_in(app)
    assert app.services.phones is None
    app.choose(app.keys(), "CONTINUE")
    return app, wire


def test_after_continue_each_phone_finds_its_seat_and_learns_no_doubt_early(launch):
    app = launch()
    phones = seat_phones(app, ["Sam", "Jo", "Al"])
    play_until(app, Thumbs(phones, doubting=1), RevealScene)
    assert not any(phone.token in path.read_text() for phone in phones for path in saved(app))
    app, wire = continued(launch)
    again = [Phone(wire, phone.token).hello("an old secret") for phone in reversed(phones)][::-1]
    again[0].choose("PLAY ON")
    app.until(RevealScene)
    assert [phone.table["hand"] for phone in again] == [[], [], []]
    app.until(lambda: again[0].table["hand"])
    for seat, phone in enumerate(again):
        assert sorted(phone.table["hand"]) == sorted(map(str, app.match.view(seat).hand))
    assert [phone.shown["name"] for phone in again] == ["Sam", "Jo", "Al"]


def saved(app):
    app.store.flush()
    paths = list(app.store.folder.glob("*.json"))
    assert paths
    return paths


def test_without_a_network_a_saved_game_goes_on_with_keys(launch):
    app = launch()
    seat_phones(app, ["Sam", "Jo"])
    app.until(TurnScene)
    app = launch(phone_address="")
    app.services.network = app.services.network._replace(hosts=list)
    people = [app.keys(0), app.keys(1)]
    app.choose(people[0], "CONTINUE")
    assert app.at(TakeSeats) and app.scene.vacant == [0, 1] and app.shows("not on a home network")
    take_seats(app, people)
    app.until(lambda: app.at(TurnScene) and app.scene.curtain.state is State.WAITING)
    assert not any(player.phone for player in app.session.players)


def test_a_new_phone_that_came_by_the_lobby_can_be_given_a_seat_after_continue(launch):
    app = launch()
    sam, _ = seat_phones(app, ["Sam", "Jo"])
    app.until(TurnScene)
    app = launch()
    wire = open_phone_lobby(app)
    sam, new = Phone(wire, sam.token, "Sam").join(), Phone(wire, name="Jo").join()
    for label in ("CONTINUE THE SAVED GAME", "PLAY ON"):
        sam.choose(label)
    new.say_it_is("Jo")
    sam.choose("YES, THAT IS JO")
    app.until(lambda: new.table.get("hand"))


def test_a_phone_is_told_which_game_continues_and_can_back_out_of_one_without_it(launch):
    app = launch()
    sit(app, table_of([HandMode.OPEN, None, None]), [app.keys()])
    app = launch()
    wire = plug_in(app)
    turn_on(app.services)
    phone = Phone(wire, name="Sam").join()
    assert "I Doubt It, Classic" in phone.shown["note"]
    phone.choose("CONTINUE")
    assert app.at(TakeSeats) and phone.menu == ["BACK"]
    phone.choose("BACK")
    assert "PARTY" in phone.menu
