"""A Peek seat plays from memory, with no curtain, while its last look still serves."""

import pytest

from game.rules.moves import Doubt, Pass, Play
from game.rules.options import Options
from game.rules.spec import Preset
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.turn.curtain import SecretError, State
from scenes.turn.look_panel import LookPanel
from scenes.turn.memory_panel import MemoryPanel
from scenes.turn.panel import BAR
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

HOUSE = Options().with_preset(Preset.HOUSE)
HANDS = ["AS 4S 4H 7S 10S 10H QS", "2S 2H 5S 8S 8H JS KS", ""]


def seat_three(app, hands, options=HOUSE, dealt=HANDS, moves=()):
    """``hands`` has seat 1, which plays twos, fives and eights."""
    people = [app.keys(1), hands, app.keys(2)]
    sit(app, table_of([HandMode.PEEK] * 3, options), people, deal_with(options, dealt), moves)
    return Couch(app, people, doubting=0)


def to_turn(app, couch, seat=1):
    """Whether the seat's next turn is offered from memory."""

    def has_come():
        return isinstance(app.panel, MemoryPanel | PlayPanel) and app.panel.seat == seat

    couch.play_until(has_come)
    app.wait(0.5)
    return app.at(MemoryPanel)


def laid(app):
    return app.match.open_play.cards


def test_a_look_gives_two_counts_and_two_turns_need_no_curtain(app, hands):
    couch = seat_three(app, hands)
    couch.play_until(LookPanel)
    app.wait(0.5)
    assert app.panel.seat == 1 and app.shows("next turns 2 ×2 5 ×1")
    assert to_turn(app, couch) and app.scene.curtain.is_clear
    with pytest.raises(SecretError):
        app.scene.curtain.sight(1)
    hands.tap(Button.PLAY, *[hands.own] * 3, Button.BACK, Button.PLAY)
    assert set(laid(app)) == set(cards("2S 2H"))
    assert to_turn(app, couch) and app.shows("play fives from memory")
    hands.tap(hands.own, hands.own, Button.PLAY)
    assert laid(app)[0] == cards("5S")[0] and len(laid(app)) == 2
    assert not to_turn(app, couch)


def test_looking_is_one_press_away_and_gives_fresh_counts(app, hands):
    couch = seat_three(app, hands)
    to_turn(app, couch)
    hands.tap(hands.own, Button.SECOND)
    assert app.scene.curtain.state is State.WAITING
    hands.tap(Button.SECOND, hands.own)
    assert not app.scene.curtain.is_open
    couch.play_until(PlayPanel)
    app.wait(0.5)
    assert app.shows("Play one two") and app.shows("next turns 5 ×1 8 ×2")
    hands.tap(Button.PAUSE, Button.CONFIRM)
    assert not to_turn(app, couch)


def test_taps_left_over_and_other_peoples_keys_do_nothing(app, hands):
    couch = seat_three(app, hands)
    couch.play_until(lambda: app.at(MemoryPanel) and app.panel.seat == 1)
    hands.tap(hands.own, Button.SECOND, hands.own, Button.PLAY)
    app.wait(1)
    couch.people[0].tap(Button.FIRST, Button.SECOND, Button.CONFIRM, Button.PLAY)
    assert app.at(MemoryPanel) and app.shows("Add a card") and not app.session.looks.waiting


@pytest.mark.parametrize(("doubter", "remembers"), [(1, False), (2, True)])
def test_whoever_picks_up_the_pile_looks_first(app, hands, doubter, remembers):
    couch = seat_three(app, hands)
    couch.play_until(WindowPanel)
    app.until(lambda: not app.session.director.window.holding)
    couch.people[doubter].tap(Button.DOUBT)
    assert to_turn(app, couch) == remembers
    assert Doubt((doubter,)) in app.match.record().moves


def test_a_new_owner_looks_first(app, hands):
    couch = seat_three(app, hands)
    assert to_turn(app, couch)
    app.session.reseat(app.session.players, None)
    app.step()
    assert app.scene.curtain.state is State.WAITING


def test_a_continued_game_starts_with_a_look(app, hands):
    couch = seat_three(app, hands, moves=[Play(0, cards("AS")), Doubt()])
    assert not to_turn(app, couch)


def test_a_last_play_can_be_made_from_memory(app, hands):
    couch = seat_three(app, hands, dealt=[HANDS[0], "2S 2H", ""])
    assert to_turn(app, couch)
    hands.tap(*[hands.own] * 3, Button.PLAY)
    assert app.match.view(1).hand == ()


def test_a_round_is_followed_or_passed_from_memory_once_its_rank_is_seen(app, hands):
    couch = seat_three(app, hands, HOUSE.with_rules(claims="same", jokers=1))
    assert not to_turn(app, couch)
    hands.tap(Button.FIRST, Button.PLAY)
    assert to_turn(app, couch)
    hands.tap(Button.DOWN, Button.PLAY)
    assert app.match.record().moves[-1] == Pass(1)


def test_near_claims_always_have_the_curtain(app, hands):
    couch = seat_three(app, hands, HOUSE.with_rules(claims="near"))
    assert not to_turn(app, couch) and not app.shows("next turns")


def test_someone_alone_can_click_it_all(app):
    keys = app.keys()
    sit(app, table_of([None, HandMode.PEEK, None], HOUSE), {1: keys}, deal_with(HOUSE, HANDS))
    couch = Couch(app, {1: keys}, doubting=0)
    assert to_turn(app, couch)
    app.click(layout.RIGHT_BOX.center)
    app.click(layout.RIGHT_BOX.center)
    app.click_on("Take back")
    app.click(BAR)
    assert len(laid(app)) == 1
    assert to_turn(app, couch)
    app.click(layout.LEFT_BOX.center)
    assert app.scene.curtain.state is State.WAITING
