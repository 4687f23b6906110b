"""Hats away from the table: in replays, and in the phones' style sheet."""

import gzip
import io
from dataclasses import replace

import pygame
import pytest

from game.match import Record
from game.people.cabinet import Cabinet
from game.people.characters import CHARACTERS
from game.phones.site import site_files
from game.rules.options import Options
from scenes.input.buttons import Button
from scenes.phones.art import hat_classes, page_art
from sprites.cast import rig
from sprites.cast.hats import HATS
from sprites.cast.outfit import Outfit
from tests.phones.test_browser import chromium  # noqa: F401 - a fixture
from tests.support.tables import deal_with

HEADS = pygame.Rect(250, 40, 80, 30)  # of the first replay on the shelf, in the small window


def test_a_replay_and_its_row_have_the_hats_of_its_names(app):
    record = Record(deal_with(Options(), ["9H", "2H", "3H"]), (), ("otto", "vix", "finn"))
    app.store.keep_replay("game", replace(record, nicknames=("", "", "Jo")))
    keys, rows = app.keys(), set()
    for won in ((), ("whopper",)):
        app.store.change_cabinets(lambda _, won=won: {"jo": Cabinet("Jo", won)})
        app.restart()
        app.choose(keys, "REPLAYS")
        app.wait(1)
        rows.add(pygame.image.tobytes(app.draw().subsurface(HEADS), "RGB"))
    keys.tap(Button.CONFIRM)
    assert len(rows) == 2
    assert app.session and app.app.canvas.outfit.hats == (("finn", "stetson"),)


def test_every_hat_has_a_rule_and_the_page_stays_light():
    files = site_files(page_art())
    sheet = files["/art.css"].body.decode()
    for hat in HATS:
        names = hat_classes(Outfit(tuple((character, hat) for character in CHARACTERS)))
        for name, character in zip(names, CHARACTERS, strict=True):
            assert f".{name} .face.{character}{{" in sheet
    assert hat_classes(Outfit((("vix", ""),))) == []
    assert sum(len(gzip.compress(file.body)) for file in files.values()) < 200_000


@pytest.mark.long
@pytest.mark.parametrize("box", ["width:220px;height:110px", "width:110px;height:220px"])
@pytest.mark.parametrize("mood", [rig.Mood.DEADPAN, rig.Mood.GLOATING, rig.Mood.SUSPICIOUS])
def test_a_phone_draws_a_hat_as_the_big_screen_does(chromium, box, mood):  # noqa: F811
    page = chromium.new_page(viewport={"width": 700, "height": 240})
    wearers = {"rocco": "stetson", "finn": "laurels", "baron": ""}
    look = f"display:inline-block;{box}"

    def picture(body, classes=""):
        page.set_content(
            f"<style>{page_art()['art.css'].decode()}</style><body class='{classes}'>{body}</body>"
        )
        return pygame.image.load(io.BytesIO(page.screenshot()))

    layered = "".join(
        f"<i class='face {each} {mood}' style='{look};background-size:contain;"
        "background-position:center;background-repeat:no-repeat'></i>"
        for each in wearers
    )
    whole = picture(
        "".join(
            f"<svg viewBox='-20 -24 440 440' style='{look}'>"
            f"{rig.bust(each, mood, rig.Pose(hat=hat))}</svg>"
            for each, hat in wearers.items()
        )
    )

    def pixels_wrong(image):
        alike = pygame.mask.from_threshold(image, (0, 0, 0), (90, 90, 90), whole)
        return image.width * image.height - alike.count()

    classes = " ".join(hat_classes(Outfit(tuple(wearers.items()))))
    assert pixels_wrong(picture(layered, classes)) < 20 < pixels_wrong(picture(layered))
    page.close()
