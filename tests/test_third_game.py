"""A game that no source file knows of is played everywhere, once it is registered."""

import json

import pytest

import main
from game import catalog
from game.records.record import load_match, write_record
from game.rules.options import Options
from game.storage.store import Store
from scenes.input.buttons import Button
from scenes.lobby.seats_page import LobbyScene
from scenes.results.scene import ResultsScene
from tests.game.tables import random_game
from tests.support import sudden_death
from tests.support.couch import Couch, get_ready
from tests.support.rig import Rig


@pytest.fixture(autouse=True)
def third_game():
    with sudden_death.registered():
        yield


def test_it_goes_through_a_record_with_its_own_option(tmp_path, capsys):
    match, path = random_game(Options("sudden").with_rules(lives=2), 2, 1), tmp_path / "game.json"
    write_record(match.record(), path)
    assert json.loads(path.read_text())["rules"] == {"lives": 2, "limit": 120}
    assert load_match(path).record() == match.record()
    assert main.main(["replay", str(path), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["winners"] == list(match.outcome.winners)


def test_the_arena_plays_it_by_its_own_option(capsys):
    def figures(*rule):
        assert main.main(["arena", "--game", "sudden", "--games", "40", "--json", *rule]) == 0
        return json.loads(capsys.readouterr().out)

    short, long = figures(), figures("--rule", "lives=3")
    assert sum(seat["wins"] for seat in short["seats"]) == 40
    assert long["rules"]["lives"] == 3
    assert long["plays"]["mean"] > 2 * short["plays"]["mean"]


def test_a_party_plays_it_from_the_menu_to_a_winner(tmp_path):
    with Rig(tmp_path, size=(480, 270), dt=0.1) as rig:
        people = host, guest = rig.keys(), rig.keys(1)
        rig.choose(host, "PARTY")
        host.tap(Button.RIGHT, Button.RIGHT)
        assert rig.shows("Sudden Death") and rig.shows("One doubt settles it.")
        rig.choose(host, "Lives")
        rig.choose(host, "TAKE YOUR SEATS")
        rig.until(LobbyScene)
        guest.tap(guest.own)
        get_ready(rig, people)
        Couch(rig, people).play_until(lambda: rig.session)
        assert rig.shows("Do not lose a doubt.")
        match = rig.match
        Couch(rig, people, doubting=0.7).play_until(ResultsScene)
        (winner,) = match.outcome.winners
        assert rig.shows(f"{rig.services.settings.last_table.players[winner].name} wins")
    assert Store(tmp_path).settings.last_table.options == Options("sudden").with_rules(lives=2)


def test_quick_play_offers_it(tmp_path):
    with Rig(tmp_path, size=(480, 270), dt=0.1) as rig:
        hands = rig.keys()
        rig.focus(hands, "QUICK PLAY")
        for _ in range(8):
            if rig.scene.game != "sudden":
                hands.tap(Button.RIGHT)
        hands.tap(Button.CONFIRM)
        assert rig.match.public_view().options.game == "sudden"
        Couch(rig, [hands], doubting=0.7).play_until(ResultsScene)


def test_a_key_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="already called 'sudden'"):
        catalog.register(catalog.GAMES["sudden"])
