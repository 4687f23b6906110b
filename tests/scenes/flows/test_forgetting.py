"""Forgetting a regular, from the page that asks for a name and from the trophies."""

import pytest

from game.people.cabinet import Cabinet
from game.people.regulars import Regular
from game.people.tally import Tally
from scenes.input.buttons import Button, DeviceKind
from scenes.menus.naming import NameScene
from scenes.menus.trophies import TrophiesScene


@pytest.fixture
def app(launch):
    app = launch(name="Sam", regulars=(Regular("Sam", "otto"), Regular("Jo")), welcomed=True)
    app.store.add_tallies("game", {"Sam": Tally(12, 5)})
    app.store.change_cabinets(lambda _: {"sam": Cabinet("Sam", ("gotcha",))})
    return app


def assert_sam_is_gone(app, launch):
    assert not app.shows("Forget Sam")
    store = launch().store
    assert store.settings.regulars == (Regular("Jo"),) and not store.settings.lone_name
    assert not store.scores().lifetime and not store.scores().cabinets


def test_from_the_name_page_it_asks_first_and_says_what_goes(app, hands, launch):
    on_pad = hands.device.kind is DeviceKind.PAD
    forget = Button.PEEK if on_pad else Button.UP
    app.focus(hands, "QUICK PLAY")
    hands.tap(Button.PEEK, forget)
    assert app.shows("figures of 12 games and 1 trophy")
    hands.tap(Button.CONFIRM)
    assert app.at(NameScene) and app.shows("Played 12")
    hands.tap(forget)
    app.choose(hands, "FORGET THEM")
    assert app.scene.speller.text == ""
    hands.tap(Button.PAUSE)
    assert_sam_is_gone(app, launch)


def test_from_the_trophies(app, hands, launch):
    app.choose(hands, "TROPHIES")
    hands.tap(Button.PEEK)
    app.choose(hands, "FORGET THEM")
    assert app.at(TrophiesScene) and app.shows("0 of 20")
    assert_sam_is_gone(app, launch)


@pytest.mark.parametrize("page", ["Not Sam?", "TROPHIES"])
def test_with_the_mouse(app, launch, page):
    app.focus(app.keys(), "QUICK PLAY")
    for words in (page, "Forget Sam", "FORGET THEM"):
        app.click_on(words)
    assert_sam_is_gone(app, launch)
