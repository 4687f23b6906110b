"""Bots play while nobody else does."""

import pytest

from game.rules.spec import Game
from game.table.seating import Holds
from scenes.deal import DealScene
from scenes.flows.launch import from_the_title
from scenes.input.buttons import Button
from scenes.menu import IDLE_SECONDS, MenuScene
from scenes.menus.scores import ScoresScene
from scenes.results.scene import ResultsScene
from scenes.turn.scene import TurnScene
from tests.support.saves import latest_save


def test_an_idle_menu_shows_bots_then_the_top_ten_and_keeps_the_save(app):
    keys = app.keys()
    app.choose(keys, "QUICK PLAY")
    app.choose(keys, "CLASSIC")
    keys.tap(Button.PAUSE)
    app.choose(keys, "LEAVE")
    save = latest_save(app.store)
    app.wait(IDLE_SECONDS - 1)
    keys.tap(Button.DOWN)
    app.wait(IDLE_SECONDS - 1)
    assert app.at(MenuScene)
    app.until(TurnScene)
    match = app.match
    app.lose_focus()
    assert app.at(TurnScene) and app.session.people == [] and app.shows("Press any button")
    app.until(ScoresScene, 60)
    assert match.move_count > 4
    app.until(MenuScene, 15)
    assert latest_save(app.store) == save and app.store.replays() == []


@pytest.mark.parametrize("screen", [DealScene, ScoresScene])
def test_any_button_returns_to_the_menu_and_starts_nothing(app, hands, screen):
    for button in Button if screen is DealScene else [Button.CONFIRM]:
        app.until(screen, 120)
        hands.tap(button)
        assert app.at(MenuScene)


def test_the_demo_plays_one_game_after_another(launch):
    app = launch(
        flow=lambda store: from_the_title(store, 1, Game.TREASURE, demo_first=True),
        holds=Holds.OFF,
    )
    first = app.match
    app.until(ResultsScene, 3600)
    app.until(DealScene)
    assert first.outcome and app.match.record().deal != first.record().deal
    app.click((960, 540))
    assert app.at(MenuScene)
