"""Winning trophies at a table, and choosing their prizes."""

from dataclasses import replace

import pytest

from game.people.cabinet import Cabinet, with_cabinet
from game.people.feats import TROPHIES
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.table.seating import HandMode
from scenes.flows.trophies import _ribbon
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.results.scene import ResultsScene
from scenes.turn.play_panel import PlayPanel
from sprites.cast.outfit import Outfit
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

CONFIRM, RIGHT = Button.CONFIRM, Button.RIGHT


def give(app, *cabinets):
    for cabinet in cabinets:
        app.store.change_cabinets(lambda kept, new=cabinet: with_cabinet(kept, new))


def named(setup, *names):
    players = [replace(p, nickname=name) for p, name in zip(setup.players, names, strict=True)]
    return replace(setup, players=tuple(players))


def after_a_lie(app, keys):
    """Sam has got a lie through, and holds one true card."""
    setup = named(table_of([HandMode.OPEN, None, None]), "Sam", "", "")
    deal = deal_with(Options(), ["9H 4S", "2H 5H", "3H"])
    laid = (Play(seat, cards(card)) for seat, card in enumerate(["9H", "2H", "3H"]))
    sit(app, setup, [keys], deal, [move for play in laid for move in (play, Doubt())])
    app.until(PlayPanel)


def go_out(app, keys):
    keys.tap(Button.FIRST, Button.PLAY)
    Couch(app, [keys]).play_until(ResultsScene)


def test_a_lie_wins_its_trophy_only_when_the_game_is_over_and_only_once(app):
    keys = app.keys()
    for is_first in (True, False):
        after_a_lie(app, keys)
        if is_first:
            assert not app.store.scores().cabinets and not app.services.outfit.hat_of("vix")
        go_out(app, keys)
        app.wait(2)
        assert app.shows("Sam wins a trophy: White Lie") == is_first
        assert app.services.outfit == Outfit((("vix", "party_hat"),))
    assert app.store.scores().cabinets == {"sam": Cabinet("Sam", ("white_lie",))}


@pytest.mark.parametrize(("seconds", "told_again"), [(1, True), (4, False)])
def test_a_notice_tells_of_a_trophy_that_was_hurried_past(app, seconds, told_again):
    keys = app.keys()
    after_a_lie(app, keys)
    go_out(app, keys)
    app.wait(seconds)
    app.choose(keys, "MENU")
    assert app.at(MenuScene) and app.shows("Sam wins a trophy: White Lie.") == told_again


def test_everyone_wears_their_own_hat_and_the_dealers_cards_are_used(app):
    give(app, Cabinet("Sam", ("white_lie", "gotcha")), Cabinet("Jo", ("whopper", "ice_cold")))
    setup = named(table_of([HandMode.PEEK, None, HandMode.PEEK]), "sam", "", "Jo")
    sit(app, setup, {0: app.pad(), 2: app.pad()})
    app.step()
    outfit = app.app.canvas.outfit
    assert app.match.public_view().dealer == 2 and outfit.back == "frost"
    assert [outfit.hat_of(p.character) for p in setup.players] == ["party_hat", "", "stetson"]


def test_trophies_kept_under_initials_follow_their_owners_first_name(launch):
    app = launch(initials="SJT", welcomed=True)
    give(app, Cabinet("SJT", ("gotcha",)))
    keys = app.keys()
    app.focus(keys, "QUICK PLAY")
    keys.tap(Button.PEEK)
    app.type("Sam")
    keys.tap(Button.PLAY)
    assert app.store.scores().cabinets == {"sam": Cabinet("Sam", ("gotcha",))}


def test_someone_else_chooses_a_hat_and_a_back_and_nothing_locked(app, hands):
    give(app, Cabinet("Jo", ("white_lie", "gotcha", "whopper")))
    app.choose(hands, "TROPHIES")
    assert app.shows("0 of 20")
    hands.tap(Button.UP, RIGHT, Button.DOWN)
    assert app.shows("3 of 20") and app.services.outfit.hat_of("vix") == "stetson"
    hands.tap(CONFIRM, RIGHT, CONFIRM, RIGHT, CONFIRM)
    assert app.shows("Not won yet") and app.services.outfit == Outfit((("vix", "party_hat"),), "")
    hands.tap(Button.BACK)
    assert app.at(MenuScene) and app.services.outfit == Outfit()
    (kept,) = app.store.scores().cabinets.values()
    assert (kept.name, kept.hat, kept.back) == ("Jo", "party_hat", "")


@pytest.mark.parametrize(
    ("count", "ending"), [(3, "and Stone Face."), (8, "and six more."), (20, "and 18 more.")]
)
def test_a_ribbon_counts_the_trophies_that_it_does_not_name(count, ending):
    ribbon = _ribbon("Sam", list(TROPHIES.values())[:count])
    assert ribbon.detail.startswith(f"White Lie, Gotcha {ending}")
