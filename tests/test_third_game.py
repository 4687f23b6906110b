"""A game that no source file knows of is played everywhere, once it is registered."""

import json

import pytest

import main
from game import catalog
from game.records.record import load_match, write_record
from game.rules.options import Options
from game.storage.store import Store
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.results.scene import ResultsScene
from scenes.turn.hand_panel import HandPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from tests.game.tables import random_game
from tests.phones.wire import Thumbs, play_until, sit_phones
from tests.support import sudden_death
from tests.support.couch import Couch, choose_game, enter_lobby, reach_choice
from tests.support.rig import Rig
from tests.support.sudden_death import PalmOff, Pinch, Resign
from tests.support.tables import deal_with, sit, table_of

NEW = {Pinch, PalmOff, Resign}


@pytest.fixture(autouse=True)
def third_game():
    with sudden_death.registered():
        yield


def kinds_in(match):
    return set(map(type, match.record().moves))


def test_it_goes_through_a_record_with_its_own_option(tmp_path, capsys):
    games = (random_game(Options("sudden").with_rules(lives=2), 2, seed) for seed in range(50))
    match, path = next(game for game in games if kinds_in(game) >= NEW), tmp_path / "game.json"
    write_record(match.record(), path)
    assert json.loads(path.read_text())["rules"] == {"lives": 2, "limit": 120}
    assert {"pinch", "palm", "resign"} <= set().union(*json.loads(path.read_text())["moves"])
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
        people = host, _ = rig.keys(), rig.keys(1)
        enter_lobby(rig, people)
        reach_choice(rig, people)
        assert "SUDDEN DEATH" in rig.labels
        rig.choose(host, "MORE RULES")
        host.tap(Button.RIGHT, Button.RIGHT)
        assert rig.shows("Sudden Death") and rig.shows("One doubt settles it.")
        rig.choose(host, "Lives")
        rig.choose(host, "DONE")
        choose_game(rig, host, "OUR RULES")
        rig.choose(host, "DEAL")
        Couch(rig, people).play_until(lambda: rig.session)
        assert rig.shows("Do not lose a doubt.")
        match = rig.match
        couch = Couch(rig, people, doubting=0.7)
        couch.play_until(PositionPanel)
        assert rig.shows("PINCH A CARD") and rig.shows("Pinch this one")
        couch.play_until(HandPanel)
        rig.wait(0.5)
        assert rig.scene.curtain.is_open and rig.shows("Pick a card to palm off")
        couch.play_until(ResultsScene)
        assert kinds_in(match) >= {Pinch, PalmOff}
        (winner,) = match.outcome.winners
        assert rig.shows(f"{rig.services.settings.last_table.players[winner].name} wins")
    assert Store(tmp_path).settings.last_table.options == Options("sudden").with_rules(lives=2)


def test_phones_play_it_to_a_winner(tmp_path):
    with Rig(tmp_path, size=(480, 270), dt=0.1) as rig:
        phones = sit_phones(rig, 2, Options("sudden", lives=2))
        match, thumbs = rig.match, Thumbs(phones, doubting=0.7)
        for title in ("Pinch a card", "Palm one off"):
            play_until(rig, thumbs, lambda t=title: t in (p.table.get("title") for p in phones))
        play_until(rig, thumbs, ResultsScene)
        assert kinds_in(match) >= {Pinch, PalmOff} and len(match.outcome.winners) == 1


@pytest.mark.parametrize("by_phone", [False, True])
def test_its_offer_is_taken_on_either_screen(tmp_path, by_phone):
    with Rig(tmp_path, size=(480, 270), dt=0.1) as rig:
        deal = deal_with(Options("sudden"), ["2C 2D 2H 2S 3C 3D", ""])
        if by_phone:
            (phone,) = sit_phones(rig, 1, deal.options, deal, bots=1)
            rig.until(lambda: "resign" in phone.table["can"])
            assert phone.table["offers"] == [
                ["resign", "Resign", ["Resign?", "You lose.", "Give up"]]
            ]
            phone.tap("offer", key="resign")
        else:
            sit(rig, table_of([HandMode.OPEN, None], deal.options), [keys := rig.keys()], deal)
            rig.until(PlayPanel)
            keys.tap(Button.LEFT)
            assert rig.shows("Give up the game")
            keys.tap(Button.CONFIRM)
        assert rig.match.record().moves == (Resign(0),)
        rig.until(ResultsScene)


def test_quick_play_offers_it(tmp_path):
    with Rig(tmp_path, size=(480, 270), dt=0.1) as rig:
        hands = rig.keys()
        rig.choose(hands, "QUICK PLAY")
        rig.choose(hands, catalog.GAMES["sudden"].spec.title.upper())
        assert rig.match.public_view().options.game == "sudden"
        Couch(rig, [hands], doubting=0.7).play_until(ResultsScene)


def test_a_key_cannot_be_taken_twice():
    with pytest.raises(ValueError, match="already called 'sudden'"):
        catalog.register(catalog.GAMES["sudden"])
