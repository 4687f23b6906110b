"""From the menu to the winner, by real key events or SDL's virtual pads."""

import pytest

from game.match import Match
from game.rules.moves import Doubt, Guess, Play
from game.rules.spec import Game
from game.table.seating import Assist, HandMode
from scenes.deal import DealScene
from scenes.input.buttons import Button
from scenes.lobby.feel_lesson import FeelLesson
from scenes.menu import MenuScene
from scenes.results.chest import ChestScene
from scenes.reveal import RevealScene
from scenes.turn.scene import TurnScene
from tests.support.couch import Couch, after_results, get_ready, open_lobby


def play_to_the_winner(app, people, game):
    assert app.at(DealScene)
    session, match, shown = app.session, app.match, set()
    app.watchers.append(lambda: shown.add(type(app.scene)))
    Couch(app, people, doubting=0.4 if game is Game.DOUBT else 0.6).play_until()
    assert shown >= {TurnScene, RevealScene} and (ChestScene in shown) == (game is Game.TREASURE)
    record = match.record()
    assert record.deal.options.game is game and session.people == list(range(len(people)))
    for seat in session.people:
        assert any(isinstance(move, Play) and move.seat == seat for move in record.moves)
        assert any(isinstance(move, Doubt) and seat in move.seats for move in record.moves)
    assert any(isinstance(move, Guess) for move in record.moves) == (game is Game.TREASURE)
    for winner in Match.from_record(record).outcome.winners:
        assert session.name(winner) in app.scene.results.headline
    assert app.shows(app.scene.results.headline)
    after_results(app, people[0], "MENU")
    assert app.at(MenuScene) and "CONTINUE" not in app.labels
    assert [replay.record for replay in app.store.replays()] == [record]
    assert [tally.games for tally in app.store.scores().lifetime.values()] == [1] * len(people)
    return session


@pytest.mark.parametrize("game", Game)
def test_quick_play_alone(app, hands, game):
    app.choose(hands, "QUICK PLAY")
    app.choose(hands, "TREASURE" if game is Game.TREASURE else "BLITZ")
    session = play_to_the_winner(app, [hands], game)
    assert session.mode_of(0) is HandMode.OPEN
    assert len(session.players) == (4 if game is Game.DOUBT else 2)


@pytest.mark.parametrize("game", Game)
@pytest.mark.parametrize("device", ["keys", "pads"])
def test_a_party_with_company(app, device, game):
    if device == "keys":
        people = [app.keys(pair) for pair in range(3)]
    else:
        people = [app.pad(), app.pad(mapped=False), app.pad(can_rumble=False)]
    people = people[: 3 if game is Game.DOUBT else 2]
    open_lobby(app, people, game, house=True, limit=40, games=1)
    get_ready(app, people)
    feels = device == "pads" and game is Game.DOUBT
    assert app.at(FeelLesson) == feels
    if feels:
        app.wait(6)
        people[0].tap(*[Button.RIGHT] * app.scene.pupils[people[0].device].kicks, Button.CONFIRM)
        app.until(DealScene)
    session = play_to_the_winner(app, people, game)
    first = HandMode.FEEL if feels else HandMode.PEEK
    assert [session.players[seat].hand for seat in (0, 1)] == [first, HandMode.PEEK]
    assert {player.assist for player in session.players} == {Assist.NONE}
