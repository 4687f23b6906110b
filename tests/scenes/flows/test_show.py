"""The Show through the real app, on keys and pads."""

import pygame
import pytest

from game.modes.show.acts import SHORT
from game.storage.save_file import Mode
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.results.reel import ReelScene
from scenes.show.billing import BillingScene
from scenes.show.finale import FinaleScene
from scenes.show.standings import StandingsScene
from tests.support.couch import Couch
from tests.support.rig import Rig
from tests.support.shows import show_on_sofa


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, size=(320, 180), dt=1 / 10) as rig:
        yield rig


def saved(rig):
    return rig.store.load_save(Mode.PARTY).progress


def to_the_standings(rig, hands):
    rig.until(BillingScene)
    rig.wait(1.1)
    hands.tap(Button.CONFIRM)
    Couch(rig, [hands]).play_until(StandingsScene)
    rig.wait(4.2)


def to_the_picture(rig):
    rig.until(lambda: rig.at(FinaleScene) and rig.scene.is_on_picture)
    rig.wait(1)


@pytest.mark.parametrize("device", [Rig.keys, Rig.pad])
def test_one_device_plays_a_whole_show_and_the_host_keeps_its_picture(rig, device):
    show_on_sofa(rig, [hands := device(rig)], games=SHORT)
    for label in ("NEXT GAME", "THE FINAL", "TO THE PODIUM"):
        to_the_standings(rig, hands)
        best = saved(rig).board.places[0].entry
        assert rig.shows(str(best.points)) or rig.shows("?")
        assert rig.shows("?") == (label == "TO THE PODIUM")
        rig.choose(hands, label)
    to_the_picture(rig)
    assert rig.shows(best.player.name) and rig.shows(f"{best.points} points")
    [picture] = (rig.store.folder / "pictures").iterdir()
    assert pygame.image.load(picture).size == (1600, 900)
    rig.choose(hands, "ANOTHER SHOW")
    assert rig.store.load_save(Mode.PARTY) is None
    assert rig.at(BillingScene) and rig.shows("Game 1 of 3")


def test_it_is_left_between_games_and_continued_with_its_points(rig):
    show_on_sofa(rig, [keys := rig.keys()], games=SHORT)
    to_the_standings(rig, keys)
    rig.choose(keys, "LIE REEL")
    while rig.at(ReelScene):
        rig.wait(1)
        keys.tap(Button.BACK)
    before = saved(rig)
    rig.choose(keys, "MENU")
    rig.until(MenuScene)
    assert rig.shows("The Show, game 2 of 3")
    for label in ("CONTINUE", "PLAY ON"):
        rig.choose(keys, label)
    assert rig.at(BillingScene) and rig.scene.party.board == before.board


def test_a_second_tap_skips_no_twist_and_no_podium(rig):
    show_on_sofa(rig, [keys := rig.keys()])
    keys.tap(Button.CONFIRM, Button.CONFIRM)
    assert rig.at(BillingScene)
    show_on_sofa(rig, [keys], games=SHORT, played=SHORT)
    keys.tap(*[Button.CONFIRM] * 15)
    assert rig.scene.page == 0


def test_a_picture_that_cannot_be_written_leaves_the_show_saved(rig):
    (rig.store.folder / "pictures").write_text("in the way")
    show_on_sofa(rig, [keys := rig.keys()], games=SHORT, played=SHORT - 1)
    to_the_standings(rig, keys)
    rig.choose(keys, "TO THE PODIUM")
    to_the_picture(rig)
    assert saved(rig).finished and not rig.shows("pictures folder")
