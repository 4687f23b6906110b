"""The Show through the real app, on keys and pads."""

import os
from pathlib import Path

import pygame
import pytest

from game.modes.board import Entry, Place
from game.modes.show.acts import SHORT
from game.storage.save_file import Mode
from game.table.seating import Player
from game.words import ENGLISH, _, said
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.results.reel import ReelScene
from scenes.show import podium
from scenes.show.billing import BillingScene
from scenes.show.finale import FinaleScene
from scenes.show.folder_name import folder_name
from scenes.show.standings import StandingsScene
from tests.support.couch import Couch
from tests.support.rig import Rig
from tests.support.shows import show_on_sofa
from tests.words import made_up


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
    assert rig.shows("in the folder") and rig.shows(str(picture.parent)[-40:])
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
    assert rig.shows("Short Show, game 2 of 3")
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
    assert saved(rig).finished and not rig.shows("in the folder")


def test_the_picture_is_in_the_big_screens_language_and_leaves_it_so(tmp_path):
    pictures = []
    for language in (ENGLISH, made_up.CODE):
        with made_up.installed(), Rig(tmp_path / language, dt=1 / 10, language=language) as rig:
            show_on_sofa(rig, [rig.keys()], games=SHORT, played=SHORT)
            rig.until(FinaleScene)
            assert rig.shows(said(_("And the champion is..."), language))
            pictures += [path.read_bytes() for path in rig.store.folder.glob("pictures/*")]
    assert len(set(pictures)) == 2


def test_a_billing_stays_up_longer_in_longer_words_and_goes_to_phones_in_theirs(tmp_path):
    with made_up.installed(), Rig(tmp_path, dt=1 / 10, language=made_up.CODE) as rig:
        show_on_sofa(rig, [keys := rig.keys()], played=1)
        billing = rig.scene
        menu = billing.menu(keys.device)
        assert len(said(menu.note, made_up.CODE).splitlines()) == 3
        for words in (menu.title, menu.note):
            assert not made_up.english_in(said(words, made_up.CODE), ())
        rig.until(lambda: rig.scene is not billing)
        assert billing.time > 11


@pytest.mark.parametrize(("character", "crowns"), [("vix", 1), ("duchess", 0)])
def test_the_duchess_is_not_given_a_second_crown(rig, monkeypatch, character, crowns):
    given = []
    monkeypatch.setattr(podium, "draw_crown", lambda *args: given.append(args))
    podium.draw_podium(rig.app.canvas, [Place(1, Entry(Player(character)))], 960, 400, 9)
    assert len(given) == crowns


@pytest.mark.skipif(os.name == "nt", reason="Windows is shown the whole path")
def test_a_folder_is_named_from_home_and_a_long_or_garbled_one_can_be_drawn(monkeypatch):
    monkeypatch.setenv("HOME", "/home/jo")
    assert folder_name(Path("/home/jo/games/pictures")) == "~/games/pictures"
    assert folder_name(Path("/home/joe/pictures")) == "/home/joe/pictures"
    assert folder_name(Path("/caf\udce9")) == "/caf\ufffd"
    long = folder_name(Path("/deep" * 30, "pictures"))
    assert len(long) == 64 and long.startswith("…") and long.endswith("/deep/pictures")
