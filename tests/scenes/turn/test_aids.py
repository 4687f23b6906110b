"""Help for one seat at the big screen: hold to doubt, more time and hints."""

import re
from dataclasses import replace

import pygame
import pytest

from game.rules.cards import Suit
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.aids import AIDS, SECONDS_TO_HOLD_A_DOUBT
from game.table.hints import is_impossible
from game.table.seating import Aid, HandMode, Holds
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.table import hand
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.memory_panel import MemoryPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from tests.gallery.aids import helped
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode
DEAL = deal_with(Options(), ["5S 6S 7S", "AS AH AD 9C", "2H 3H", ""])
NEARLY = SECONDS_TO_HOLD_A_DOUBT - 0.2
HINTS = ("of yours fit", "This is a lie", "This is the truth", "Doubt it", "could be true")


def facing(app, people, play="5S", aids=(Aid.HOLD_TO_DOUBT,), modes=(OPEN, None)):
    """Seat 1 has the aids, and a bot has just claimed aces. Returns the window."""
    table = table_of([None, *modes, None])
    first, second, *rest = table.players
    table = replace(table, players=(first, replace(second, aids=frozenset(aids)), *rest))
    session = sit(app, table, dict(enumerate(people, 1)), DEAL, [Play(0, cards(play))])
    app.until(WindowPanel)
    app.wait(1)
    return session.director.window


def shows_a_hint(app):
    words = " ".join(app.words())
    return any(hint in words for hint in HINTS)


def test_a_tap_only_reminds_and_a_hold_doubts(app, hands):
    window = facing(app, [hands])
    assert app.shows("Hold it down")
    hands.tap(Button.DOUBT)
    assert app.shows("Hold longer!")
    app.wait(NEARLY)
    hands.set(Button.DOUBT, True)
    app.wait(NEARLY)
    assert not window.doubters
    app.wait(0.3)
    assert 1 in window.doubters
    app.until(RevealScene)


def test_many_taps_never_add_up_to_a_hold(app, hands):
    window = facing(app, [hands])
    hands.tap(*[Button.DOUBT] * 8)
    assert not window.doubters


def test_the_meter_fills_while_the_button_is_down(app, hands):
    facing(app, [hands])
    meter = app.app.canvas.to_pixels((1560, 894)), (64, 12)
    hands.set(Button.DOUBT, True)
    pictures = set()
    for _ in range(4):
        pictures.add(pygame.image.tobytes(app.draw().subsurface(meter), "RGB"))
        app.step()
    assert len(pictures) == 4


def test_the_mouse_must_be_held_too(app):
    window = facing(app, [app.keys()])
    app.click_on("Hold it down")
    app.wait(SECONDS_TO_HOLD_A_DOUBT + 0.1)
    assert not window.doubters
    at = app.app.canvas.to_pixels((1700, 820))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1))
    app.wait(SECONDS_TO_HOLD_A_DOUBT + 0.1)
    assert 1 in window.doubters


@pytest.mark.parametrize("how", ["pause", "focus"])
def test_an_interruption_cancels_a_hold(app, hands, how):
    window = facing(app, [hands])
    hands.set(Button.DOUBT, True)
    app.wait(0.2)
    if how == "pause":
        hands.tap(Button.PAUSE)
    else:
        app.lose_focus()
        app.gain_focus()
    app.wait(0.5)
    hands.tap(Button.PAUSE)
    assert app.at(WindowPanel)
    app.wait(2 * SECONDS_TO_HOLD_A_DOUBT)
    assert not window.doubters and not app.shows("Hold longer!")


def test_a_neighbour_with_no_help_still_doubts_at_a_tap(app):
    people = [app.keys(0), app.keys(1)]
    window = facing(app, people, modes=(OPEN, OPEN))
    people[1].tap(Button.DOUBT)
    assert 2 in window.doubters and 1 not in window.doubters


def test_a_seats_own_face_hold_answers_at_once(app, hands):
    sit(app, helped(table_of([OPEN, None, None, None])), [hands], DEAL, [Play(0, cards("5S"))])
    app.until(WindowPanel)
    hands.set(Button.DOUBT, True)
    app.step()
    assert app.session.director.window.is_pressed and not app.shows("Hold it down")


def test_the_timer_counts_down_the_extra_time_too(launch):
    def seconds_shown(app):
        return next(float(w[:-1]) for w in app.words() if re.fullmatch(r"[0-9.]+s", w))

    app = launch(holds=Holds.OFF)
    facing(app, [app.keys()], aids=())
    usual = seconds_shown(app)
    window = facing(app, [app.keys()], aids=[Aid.MORE_TIME])
    longer, share = seconds_shown(app), window.share_left
    assert longer == pytest.approx(usual + AIDS[Aid.MORE_TIME].seconds, abs=0.11)
    app.wait(3)
    assert seconds_shown(app) == pytest.approx(longer - 3, abs=0.11)
    assert window.share_left / share == pytest.approx((longer - 3) / longer, abs=0.03)


def crosses_on(app, monkeypatch):
    badges = []
    with monkeypatch.context() as patched:
        patched.setattr(hand, "draw_badge", lambda _, icon, *rest: badges.append(icon))
        app.words()
    return badges.count("cross")


@pytest.mark.parametrize("aids", [[Aid.HINTS], []])
def test_a_child_is_told_what_fits_and_each_false_card_is_marked(app, hands, monkeypatch, aids):
    deal, is_helped = deal_with(Options(), ["AS AH 4C 7D", "2H", ""]), bool(aids)
    sit(app, helped(table_of([OPEN, None, None]), aids), [hands], deal)
    app.until(PlayPanel)
    app.wait(0.5)
    assert app.shows("2 cards of yours fit") == is_helped
    hands.tap(Button.FIRST, Button.FIRST)
    assert app.shows("This is the truth") == is_helped and not crosses_on(app, monkeypatch)
    hands.tap(Button.FIRST)
    assert app.shows("This is a lie") == is_helped
    assert crosses_on(app, monkeypatch) == is_helped


@pytest.mark.parametrize(("play", "hint"), [("5S", "could be true"), ("5S 6S", "Doubt it!")])
def test_an_open_hand_has_a_hint_on_a_claim(app, play, hint):
    facing(app, [app.keys()], play, [Aid.HINTS])
    assert app.shows(hint)
    facing(app, [app.keys()], play, [])
    assert not shows_a_hint(app)


def test_of_two_open_hands_the_one_with_a_hint_is_shown(app):
    table = table_of([None, OPEN, OPEN, None])
    table = replace(table, players=(*table.players[:2], *helped(table).players[2:]))
    sit(app, table, {1: app.keys(0), 2: app.keys(1)}, DEAL, [Play(0, cards("5S"))])
    app.until(WindowPanel)
    app.wait(1)
    assert app.shows("Mudge holds no aces") and app.shows("could be true")


def test_a_peek_during_a_claim_has_its_hint(app):
    people, options = [app.keys(), app.pad()], Options(Game.TREASURE)
    deal = deal_with(options, ["JD QC", "10H"], "KH AC")
    claim = Play(0, cards("JD"), (Suit.HEARTS,))
    sit(app, helped(table_of([PEEK, PEEK], options)), people, deal, [claim])
    Couch(app, people).play_until(lambda: app.at(LookPanel) and app.panel.seat == 1)
    app.wait(0.5)
    assert app.shows("Your own cards show that this is a lie")


def test_a_hidden_hand_has_hints_behind_the_curtain_and_nowhere_else(app):
    people, options = [app.keys(0), app.keys(1), app.pad()], Options().with_preset(Preset.BLITZ, 3)
    sit(app, helped(table_of([PEEK, PEEK, FEEL], options), [Aid.HINTS]), people)
    hinted, plain = set(), set()

    def watch():
        if app.at(TurnScene) and app.frames % 3 == 0:
            is_open = app.scene.curtain.state is State.OPEN
            (hinted if shows_a_hint(app) else plain).add((type(app.panel), is_open))

    app.watchers.append(watch)
    wanted = {(FeelPanel, False), (MemoryPanel, False), (WindowPanel, False)}
    Couch(app, people, doubting=0).play_until(lambda: wanted <= plain, minutes=3)
    assert hinted == {(PlayPanel, True)}


def test_a_hint_that_all_can_see_keeps_quiet_about_the_cards_in_the_pile(app):
    """The hand was hidden when they were laid, or the sofa has forgotten them."""
    deal = deal_with(Options(), ["2S 2H 2D 9C", "5S 6S 7S", ""])
    moves = [Play(0, cards("2S 2H 2D")), Doubt(), Play(1, cards("5S 6S"))]
    table = helped(table_of([OPEN, None, OPEN]), [Aid.HINTS])
    table = replace(
        table, players=(*table.players[:2], replace(table.players[2], aids=frozenset()))
    )
    session = sit(app, table, {0: app.keys(0), 2: app.keys(1)}, deal, moves)
    app.until(WindowPanel)
    app.wait(1)
    assert is_impossible(session.port(0).account(False), session.director.window.claim)
    assert app.shows("could be true")


@pytest.mark.parametrize("aids", [[Aid.HINTS], []])
def test_no_tomato_is_offered_over_a_childs_hold(app, aids):
    table = helped(table_of([OPEN, OPEN, None, None]), aids)
    sit(app, table, [child := app.keys(0), app.keys(1)], DEAL, [Play(0, cards("5S"))])
    app.until(WindowPanel)
    child.set(Button.DOUBT, True)
    app.wait(0.5)
    assert app.shows("HECKLE") != bool(aids)


def test_the_meter_and_its_box_leave_every_count_in_sight_on_a_full_sofa(app, monkeypatch):
    deal = deal_with(Options(), ["5S 6S", "AS", "2H", "3H", "4H", "5H", "6H", ""])
    sofa = dict(enumerate([app.pad(), *map(app.keys, range(5))], 1))
    table = helped(table_of([None, *[OPEN] * 6, None]), [Aid.HOLD_TO_DOUBT])
    sit(app, table, sofa, deal, [Play(0, cards("5S"))])
    app.until(WindowPanel)
    app.wait(1)
    app.words()
    canvas = app.app.canvas
    count = next(mark.ink for mark in canvas.text_log if mark.words == "44")
    area = canvas.to_pixels(count.topleft), pygame.Vector2(count.size) * canvas.scale
    with_box = pygame.image.tobytes(app.draw().subsurface(area), "RGB")
    monkeypatch.setattr(WindowPanel, "_draw_doubt_box", lambda *_: None)
    assert pygame.image.tobytes(app.draw().subsurface(area), "RGB") == with_box
