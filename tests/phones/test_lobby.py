"""Getting in, and running a party from the leader's phone."""

import sys

import pytest

from game.phones.addresses import Address
from game.phones.service import home_network
from game.rules.options import Options
from game.rules.spec import LIMIT, Game
from game.table.seating import Assist, TableSetup
from scenes.input.buttons import Button
from scenes.lobby.rules_page import RulesScene
from scenes.lobby.seats_page import LobbyScene
from scenes.lobby.warm_up import WarmUpScene
from scenes.menus.pause import PauseScene
from scenes.phones.guests_page import GuestsScene
from scenes.phones.switch import turn_on
from scenes.results.scene import ResultsScene
from scenes.turn.scene import TurnScene
from tests.phones.wire import Phone, Thumbs, open_phone_lobby, play_until, plug_in, seat_phones
from tests.support.couch import open_lobby

SHORT = TableSetup(Options().with_rules(ranks=5, limit=20))


def hub(app):
    return app.services.phones.service.hub


def names(app):
    return [app.scene.guests.player(chair).name for chair in app.scene.guests.people]


@pytest.mark.parametrize("device", ["keys", "pad"])
def test_nothing_listens_until_the_host_has_been_told_and_agrees(app, device):
    hands = getattr(app, device)()
    plug_in(app)
    open_lobby(app, [hands])
    assert app.shows("firewall") and app.services.phones is None
    hands.tap(*[Button.DOWN] * (len(app.scene.rows) - 1), Button.CONFIRM)
    assert app.shows(f"127.0.0.1:7373 and type {hub(app).code}") and len(names(app)) == 1
    app.wait(19)
    assert not app.shows("Nobody yet?")
    app.wait(2)
    assert app.shows("Nobody yet?")
    hands.tap(Button.PEEK)
    assert app.shows("not a guest network")
    app.choose(hands, "TURN PHONES OFF")
    assert app.at(LobbyScene) and app.services.phones is None


@pytest.mark.parametrize("library", ["websockets", "segno", "psutil"])
def test_a_missing_library_gets_one_line_and_play_goes_on(app, monkeypatch, library):
    for name in [name for name in sys.modules if name.partition(".")[0] == library]:
        monkeypatch.delitem(sys.modules, name)
    monkeypatch.setitem(sys.modules, library, None)
    monkeypatch.delitem(sys.modules, "game.phones.server", raising=False)
    if library == "psutil":
        app.services.network = home_network(dict)._replace(listen=None)
    line = turn_on(app.services)
    assert line == f"Phones are off. Phones need {library}. Run: pip install -r requirements.txt"
    assert app.services.phones is None and app.shows(f"Phones need {library}")
    open_lobby(app, [app.keys()])


def test_no_network_and_a_busy_port_each_get_one_line(app):
    real = app.services.network
    app.services.network = real._replace(hosts=list)
    assert turn_on(app.services) == "Phones are off. This computer is not on a home network."
    other, address = real.listen(Address("127.0.0.1", 0))
    line = turn_on(app.services, address)
    other.close()
    assert line == f"Phones are off. Port {address.port} is in use by another program."


def test_names_are_cleaned_and_a_character_is_never_taken_from_a_person(app):
    wire = open_phone_lobby(app)
    first = Phone(wire, name="<b>x</b>").join("finn", assist="wide")
    second = Phone(wire, name="\u202eSam\x00\n" + "m" * 40).join("finn")
    Phone(wire, name="<B>X</B>").join()
    assert names(app) == ["<b>x</b>", "Sam mmmmmmmm", "<B>X</B> 2"]
    assert first.shown["character"] == "finn" != second.shown["character"]
    assert app.scene.guests.people[0].assist is Assist.WIDE and app.shows("<b>x</b>")


def test_eight_sit_down_on_any_mix_and_a_ninth_waits_for_a_seat(app):
    wire, keys, pad = open_phone_lobby(app), app.keys(), app.pad()
    for hands in (keys, pad):
        hands.tap(hands.own)
    phones = [Phone(wire, name=f"P{number}").join() for number in range(7)]
    assert len(names(app)) == 8 and "Every seat is taken" in phones[-1].shown["note"]
    phones[2].do("Leave the party")
    assert "P6" in names(app) and "P2" not in names(app)


def test_only_the_first_phone_starts_and_only_when_all_are_ready(app):
    wire, keys = open_phone_lobby(app), app.keys()
    first, second = (Phone(wire, name=name).join() for name in ("Sam", "Jo"))
    keys.tap(keys.own)
    first.tap("choose", id="start", step=0)
    keys.tap(keys.own)
    second.tap("choose", id="start", step=0)
    app.wait(3)
    assert (first.refusals, second.refusals) == (["not_now"], ["late"]) and app.at(LobbyScene)
    first.choose("START")
    app.until(lambda: not app.at(LobbyScene))


def test_a_pad_lost_at_the_last_call_stops_the_deal(app):
    wire, pad = open_phone_lobby(app), app.pad()
    pad.tap(pad.own, pad.own)
    Phone(wire, name="Sam").join().choose("START")
    pad.pad.unplug()
    app.wait(3)
    assert app.at(LobbyScene)


def test_a_party_needs_no_other_device(app):
    wire = open_phone_lobby(app)
    phones = [Phone(wire, name=name).join() for name in ("Sam", "Jo", "Al")]
    first, thumbs = phones[0], Thumbs(phones)
    first.choose("START")
    first.choose("MORE RULES")
    assert app.at(RulesScene)
    while LIMIT.of(app.scene.setup.options) != 20:
        first.choose("Closing time", step=-1)
    first.choose("DONE")
    first.choose("OUR RULES")
    first.choose("WARM UP")
    warm_up = app.scene.warm_up
    app.until(lambda: phones[1].table.get("cry"), 60)
    app.until(lambda: warm_up.is_lie)
    phones[1].tap("doubt")
    assert app.at(WarmUpScene) and warm_up.quickest == [1]
    play_until(app, thumbs, lambda: app.at(TurnScene) and app.match.move_count > 2)
    assert [player.name for player in app.session.players] == ["Sam", "Jo", "Al"]
    phones[1].tap("pause")
    assert app.at(PauseScene) and phones[1].menu == ["RESUME"] and app.shows("Jo paused")
    assert first.menu == ["RESUME", "OPTIONS", "LEAVE"]
    phones[2].choose("RESUME")
    play_until(app, thumbs, ResultsScene)
    assert phones[2].shown["title"] == app.scene.results.headline
    first.choose("REMATCH")
    play_until(app, thumbs, ResultsScene)
    first.choose("NEW TABLE")
    assert names(app) == ["Sam", "Jo", "Al"]
    for label in ("START", "TREASURE"):
        first.choose(label)
    app.until(TurnScene)
    assert app.match.record().deal.options.game == Game.TREASURE


def test_the_winner_stays_on_and_the_queue_waits_on_its_phones(app):
    phones = seat_phones(app, ["Sam", "Jo", "Al"], TableSetup(Options(Game.TREASURE, limit=20)))
    app.until(TurnScene)
    assert "table" not in phones[2].shown and "Winner stays on" in phones[2].shown["note"]
    play_until(app, Thumbs(phones), ResultsScene)
    app.until(lambda: phones[0].menu)
    phones[0].choose(phones[0].menu[0])
    app.until(lambda: phones[2].table.get("hand"))
    assert sum("table" in phone.shown for phone in phones) == 2


def test_a_wrong_secret_or_a_name_alone_gets_nothing(app):
    wire = open_phone_lobby(app)
    Phone(wire, name="Sam").join()
    stranger, hasty = Phone(wire).hello("é" * 22, name="Sam"), Phone(wire)
    hasty.link = wire.open(hasty._hear)
    hasty.say("here", at="1")
    hasty.send(
        {
            "do": "hello",
            "secret": hub(app).secret,
            "token": "",
            "code": "",
            "name": "",
            "language": "",
        }
    )
    app.step(2)
    for phone in (stranger, hasty):
        assert phone.refusals == ["stranger"] and len(phone.heard) == 1 and not phone.is_linked
    assert len(hub(app).guests) == 1


def test_the_short_code_only_knocks_and_wrong_tries_lock_it(app):
    wire, keys = open_phone_lobby(app), app.keys()
    code = hub(app).code
    welcome, other = (Phone(wire).hello("", code=code.lower(), name=name) for name in ("Jo", "X"))
    app.wait(1)
    assert not welcome.shown and app.shows("Jo typed the code")
    keys.tap(Button.PEEK)
    app.choose(keys, "Let Jo in")
    assert app.scene.form.focus.label == "DONE"  # a second press must not let the next one in
    app.choose(keys, "Turn X away")
    assert welcome.shown["name"] == "Jo" and other.refusals == ["removed"] and not other.shown
    tries = [Phone(wire).hello("", code=each, name="X") for each in ["AAAA"] * 5 + [code]]
    app.step()
    assert [phone.refusals for phone in tries] == [["wrong_code"]] * 5 + [["locked"]]
    app.wait(61)
    Phone(wire).hello("", code=code, name="X")
    app.step()
    assert list(hub(app).knocks.values()) == ["X"]


def test_the_host_can_remove_a_guest_and_change_the_secret(app):
    wire, keys = open_phone_lobby(app), app.keys()
    stays, goes = (Phone(wire, name=name).join() for name in ("Sam", "Jo"))
    old = hub(app).secret
    keys.tap(Button.PEEK)
    assert app.at(GuestsScene)
    app.choose(keys, "Remove Jo")
    app.choose(keys, "CHANGE THE SECRET")
    app.choose(keys, "DONE")
    assert names(app) == ["Sam"] and goes.refusals == ["removed"]
    stays.drop()
    newcomer = Phone(wire)
    for phone in (stays, goes, newcomer):
        phone.hello(old)
    app.step()
    assert stays.is_linked and not goes.is_linked and newcomer.refusals == ["stranger"]


def test_the_help_follows_a_hand_that_company_hides(app):
    wire, keys = open_phone_lobby(app), app.keys()
    keys.tap(keys.own)
    assert app.shows("Open: your hand stays on screen")
    Phone(wire, name="Sam").join()
    app.step()
    assert app.shows("Peek:") and not app.shows("Open: your hand stays on screen")


def test_a_watcher_is_not_given_the_character_of_someone_on_the_sofa(app):
    wire, keys = open_phone_lobby(app), app.keys()
    keys.tap(keys.own)
    gran = Phone(wire).hello()
    app.step()
    offered = gran.shown["character"]
    gran.tap("watch", on=True)
    gran.tap("me", name="Gran", character="", assist="none", ready=True)
    app.step()
    assert gran.shown["character"] == offered != app.scene.guests.people[0].character
