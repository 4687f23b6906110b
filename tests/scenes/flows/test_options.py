"""Options and buttons, changed on screen and found again after a restart."""

import json
from dataclasses import replace

import pygame
import pytest

from game.settings import Settings
from game.table.seating import Holds
from game.words import languages
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.menus.choice import ChoiceScene
from scenes.turn.play_panel import PlayPanel
from tests.support.rig import post_key


def tap_key(app, scancode):
    post_key(scancode, True)
    post_key(scancode, False)
    app.step()


def open_buttons(app, hands):
    app.choose(hands, "OPTIONS")
    app.choose(hands, "BUTTONS")


def test_every_option_is_kept(launch, app, hands):
    app.choose(hands, "OPTIONS")
    for label in app.labels[:-2]:
        app.focus(hands, label)
        hands.tap(Button.LEFT)
    app = launch()
    switches = dict.fromkeys(("fullscreen", "reduced_motion", "four_colour", "high_contrast"), True)
    assert app.services.settings == Settings(
        0.5,
        0.7,
        0.7,
        0.9,
        speed=0.75,
        holds=Holds.OFF,
        doubt_seconds=10,
        language=languages()[-1],
        **switches,
    )
    assert app.app.canvas.theme.high_contrast


def test_an_option_changed_in_the_pause_menu_reaches_the_game(app):
    keys = app.keys()
    app.choose(keys, "QUICK PLAY")
    app.choose(keys, "CLASSIC")
    app.until(PlayPanel)
    keys.tap(Button.FIRST, Button.PAUSE)
    app.choose(keys, "OPTIONS")
    app.focus(keys, "Face hold")
    keys.tap(Button.LEFT, Button.BACK, Button.BACK, Button.PLAY)
    assert app.session.director.window.pen is None


def test_a_rebound_key_works_after_a_restart_until_the_reset(launch):
    app = launch()
    open_buttons(app, app.keys())
    app.choose(app.keys(), "Pick or confirm")
    tap_key(app, pygame.KSCAN_K)
    app = launch()
    keys = app.keys()
    app.choose(keys, "QUICK PLAY")
    assert app.at(MenuScene)
    tap_key(app, pygame.KSCAN_K)
    assert app.at(ChoiceScene)
    app.restart()
    for label in ("OPTIONS", "BUTTONS", "RESET ALL"):
        app.focus(keys, label)
        keys.tap(Button.PLAY)
    app = launch()
    app.choose(app.keys(), "QUICK PLAY")
    assert app.at(ChoiceScene)


@pytest.mark.parametrize("mapped", [True, False])
def test_a_clash_on_a_pad_is_explained_and_the_swap_is_kept(launch, mapped):
    app = launch()
    pad = app.pad(mapped)
    open_buttons(app, pad)
    app.choose(pad, "Pick or confirm")
    pad.tap(Button.PLAY)
    assert app.shows("was Play, which is now")
    app = launch()
    pad = app.pad(mapped)
    app.choose(pad, "QUICK PLAY")
    assert app.at(MenuScene)
    pad.tap(Button.PLAY)
    assert app.at(ChoiceScene)


def test_a_forbidden_key_or_no_key_changes_nothing(app):
    keys = app.keys()
    open_buttons(app, keys)
    keys.tap(Button.CONFIRM)
    tap_key(app, pygame.KSCAN_LSHIFT)
    assert app.shows("Shift cannot be used")
    keys.tap(Button.CONFIRM)
    app.wait(6)
    assert app.shows("Nothing was changed") and app.store.settings == Settings()


def test_the_home_button_is_refused(app):
    pad = app.pad()
    open_buttons(app, pad)
    pad.tap(Button.CONFIRM)
    pad.pad.press(pygame.CONTROLLER_BUTTON_GUIDE)
    app.step()
    assert app.shows("Home button cannot be used") and app.store.settings == Settings()


def test_bad_bindings_in_the_file_are_told_and_the_rest_is_used(launch, tmp_path):
    (tmp_path / "data").mkdir()
    written = {"format": 1, "music": 0.1, "bindings": {"keyboard.confirm": ["spaec"]}}
    (tmp_path / "data" / "settings.json").write_text(json.dumps(written))
    app = launch()
    assert app.shows("spaec") and replace(app.services.settings, bindings={}) == Settings(music=0.1)
    app.choose(app.keys(), "QUICK PLAY")
    assert app.at(ChoiceScene)
