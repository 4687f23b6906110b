"""A press does what its owner meant, once, through the real app."""

import pygame
import pytest

from game.rules.moves import Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode
from scenes.flows.options import adjust_options
from scenes.input.buttons import Button
from scenes.menus.pause import PauseScene
from scenes.reveal import RevealScene
from scenes.table.looks import Look
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from tests.support.couch import Couch, open_lobby
from tests.support.rig import Rig, post_key
from tests.support.tables import cards, deal_with, sit, table_of

OPEN, PEEK = HandMode.OPEN, HandMode.PEEK
CONFIRM, DOWN = Button.CONFIRM, Button.DOWN
TREASURE = Options(Game.TREASURE)


@pytest.fixture
def rig(tmp_path):
    """At the options, a long list whose cursor counts presses."""
    with Rig(tmp_path, size=(320, 180), dt=1 / 30, flow=lambda _: adjust_options) as rig:
        yield rig


def together(rig, *presses, lag=0):
    """Each of ``presses`` is hands and a button. All but the first may come a frame late."""
    for down in (True, False):
        for place, (hands, button) in enumerate(presses):
            hands.set(button, down)
            rig.step(lag * (place == 0))
        rig.step(3)


def alone_at_a_turn(rig, hands):
    sit(rig, table_of([OPEN, None, None]), [hands])
    Couch(rig, [hands]).play_until(PlayPanel)
    return rig.panel.picker


def after_a_lie(rig, people, mode=PEEK):
    deal = deal_with(Options(), ["9S 8S", "3S 4S", ""])
    sit(rig, table_of([mode] * 3), people, deal, [Play(0, cards("9S"))])
    Couch(rig, people).play_until(WindowPanel)
    people[0].tap(Button.DOUBT)
    rig.wait(0.5)
    rig.session.looks.waiting.clear()
    return rig.session.director.window


# Focus and modifiers


@pytest.mark.parametrize("leaving", [pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED])
def test_pads_do_nothing_until_the_window_has_the_focus_again(rig, leaving):
    pad = rig.pad()
    picker = alone_at_a_turn(rig, pad)
    pygame.event.post(pygame.Event(leaving))
    pad.tap(*Button)
    assert rig.at(PauseScene) and rig.scene.form.index == 0 and rig.shows("Click this one")
    pad.set(CONFIRM, True)
    rig.step()
    rig.gain_focus()
    pad.set(CONFIRM, False)
    assert rig.at(PauseScene)
    pad.tap(Button.UP, DOWN, CONFIRM, Button.FIRST)
    assert len(picker.picked) == 1


def test_a_pad_alone_gets_the_game_back_by_holding_start(rig):
    pad = rig.pad()
    alone_at_a_turn(rig, pad)
    rig.lose_focus()
    for seconds, is_back in ((1.5, False), (2.1, True)):
        pad.set(Button.PAUSE, True)
        rig.wait(seconds)
        pad.set(Button.PAUSE, False)
        assert rig.at(PauseScene)
        pad.tap(CONFIRM)
        assert rig.at(PauseScene) != is_back


@pytest.mark.parametrize(
    "name", ["LGUI", "RGUI", "LCTRL", "RCTRL", "LALT", "RALT", "LSHIFT", "CAPS"]
)
def test_a_desktops_shortcut_picks_no_card(rig, name):
    picker = alone_at_a_turn(rig, rig.keys())
    for down in (True, False):
        post_key(pygame.KSCAN_Q, down, getattr(pygame, f"KMOD_{name}"))
    rig.step()
    assert len(picker.picked) == (name in ("LSHIFT", "CAPS"))


def test_ctrl_is_no_modifier_once_it_is_somebodys_key(tmp_path):
    with Rig(tmp_path, size=(320, 180), dt=0.1, bindings={"pair2.first": ["right_ctrl"]}) as rig:
        picker = alone_at_a_turn(rig, rig.keys())
        post_key(pygame.KSCAN_Q, True, pygame.KMOD_RCTRL)
        rig.step()
        assert len(picker.picked) == 1


def test_a_chord_with_the_home_button_is_not_the_games(rig):
    pad = rig.pad()
    pad.pad.press(pygame.CONTROLLER_BUTTON_GUIDE)
    rig.step()
    pad.tap(DOWN)
    assert rig.scene.form.index == 0


# Echoes


@pytest.mark.parametrize("lag", [0, 1])
@pytest.mark.parametrize("echo", ["a twin", "an unmapped twin", "keys"])
def test_a_press_that_is_reported_twice_acts_once(rig, echo, lag):
    other = rig.keys() if echo == "keys" else rig.pad(mapped=echo == "a twin")
    pad = rig.pad()
    for presses in (1, 2, 3):
        together(rig, (pad, DOWN), (other, DOWN), lag=lag)
        assert rig.scene.form.index == presses
    together(rig, (other, DOWN), (pad, DOWN), lag=lag)
    assert rig.scene.form.index == 4


def test_a_trigger_that_also_clicks_presses_no_button(rig):
    pad, settings = rig.pad(), rig.services.settings
    at = rig.app.canvas.to_pixels(rig.scene.form.focus.box.center)
    for travel, kind in ((1, pygame.MOUSEBUTTONDOWN), (0, pygame.MOUSEBUTTONUP)):
        pad.pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, travel)
        pygame.event.post(pygame.Event(kind, pos=at, button=1))
        rig.step(3)
    assert rig.services.settings == settings
    rig.wait(1)
    rig.click(rig.scene.form.focus.box.center)
    rig.wait(0.2)
    assert rig.services.settings != settings


def test_a_key_sent_over_and_over_while_the_pad_is_held_adds_nothing(rig):
    pad, keys = rig.pad(), rig.keys()
    together(rig, (pad, DOWN), (keys, DOWN))
    pad.set(DOWN, True)
    keys.tap(DOWN, DOWN, DOWN)
    assert rig.scene.form.index == 2


def test_a_twin_takes_one_chair_and_a_friend_who_pressed_with_it_takes_another(app):
    host, pad, twin, friend = app.keys(), app.pad(), app.pad(), app.pad()
    open_lobby(app, [host])
    friend.set(CONFIRM, True)
    together(app, (pad, CONFIRM), (twin, CONFIRM))
    friend.set(CONFIRM, False)
    app.step()
    assert list(app.scene.guests.devices().values()) == [host.device, pad.device, friend.device]


def test_friends_mistaken_for_twins_lose_one_press_only(rig):
    first, second = rig.pad(), rig.pad()
    together(rig, (first, DOWN), (second, DOWN))
    together(rig, (second, DOWN))
    assert rig.scene.form.index == 2
    together(rig, (first, DOWN), (second, DOWN))
    assert rig.scene.form.index == 4


def test_a_twin_carries_on_when_the_other_is_unplugged(rig):
    pad, twin = rig.pad(), rig.pad()
    together(rig, (pad, DOWN), (twin, DOWN))
    pad.pad.unplug()
    rig.step(2)
    twin.tap(DOWN)
    assert rig.scene.form.index == 2


def test_people_with_seats_are_never_taken_for_echoes(rig):
    people = [rig.pad(), rig.pad(), rig.keys(1)]
    window = after_a_lie(rig, people, OPEN)
    for hands in people[1:]:
        hands.set(Button.DOUBT, True)
    rig.step()
    assert window.doubters == {1, 2}


# Pedals and triggers


def moves_in(rig, seconds):
    rig.services.audio.log = []
    rig.wait(seconds)
    return len(rig.services.audio.log)


def test_a_pedal_never_steers_but_a_stick_found_held_over_does(rig):
    wheel = rig.pad(mapped=False, throttles=(1,)).pad
    for value in (-0.6, -0.1, 0.5, 1, 0, -1):
        wheel.axis(1, value)
        assert moves_in(rig, 0.4) == 0
    wheel.axis(1, 0)
    rig.wait(1.2)
    wheel.axis(1, 1)
    assert moves_in(rig, 0.1) == 1


def test_a_pedal_that_read_centred_until_it_was_used_is_found_out(rig):
    wheel = rig.pad(mapped=False).pad
    wheel.axis(1, -1)
    rig.wait(5.2)
    assert moves_in(rig, 1) == 0 and rig.services.devices.held == []
    wheel.axis(0, 1)
    rig.step()
    assert [button for _, button in rig.services.devices.held] == [Button.RIGHT]


def test_a_jammed_stick_stops_scrolling_and_the_d_pad_still_works(rig):
    pad = rig.pad()
    pad.pad.axis(1, 1)
    rig.wait(10.1)
    assert moves_in(rig, 1) == 0
    index = rig.scene.form.index
    pad.tap(DOWN)
    assert rig.scene.form.index != index


def test_a_stuck_trigger_leaves_its_owner_a_way_to_doubt(rig):
    people = [rig.pad() for _ in range(3)]
    people[1].pad.axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT, 1)
    rig.wait(1)
    window = after_a_lie(rig, people, OPEN)
    assert not window.doubters
    people[1].tap(Button.DOUBT)
    assert window.doubters == {1}


def test_a_worn_trigger_that_never_gets_home_still_lets_go(rig):
    pad = rig.pad().pad
    for travel, held in ((1, 1), (0.27, 0), (0.9, 1), (0.3, 0)):
        pad.axis(pygame.CONTROLLER_AXIS_TRIGGERRIGHT, travel)
        rig.step()
        assert len(rig.services.devices.held) == held


# The shared peek key


@pytest.mark.parametrize(("presses", "peeker"), [(1, 0), (3, 2), (4, None)])
def test_tab_steps_through_the_typists_and_changes_nobodys_key(rig, presses, peeker):
    people = [rig.keys(pair) for pair in range(3)]
    window = after_a_lie(rig, people)
    people[2].tap(*[Button.PEEK] * presses)
    assert rig.shows("Peek for") == (peeker is not None)
    people[1].tap(Button.DOUBT)
    assert window.doubters == {1}
    rig.wait(1.6)
    assert rig.session.looks.waiting == [Look(peeker)] * (peeker is not None)


def test_the_only_typists_tab_asks_at_once(rig):
    people = [rig.pad(), rig.keys(), rig.pad()]
    after_a_lie(rig, people)
    people[1].tap(Button.PEEK)
    assert rig.session.looks.waiting == [Look(1)]


# Leftover taps


def mash(rig, hands, button, until):
    while not until():
        hands.tap(button)
        rig.wait(0.15)


@pytest.mark.parametrize("device", [Rig.keys, Rig.pad])
def test_taps_left_over_from_a_hold_do_not_skip_the_reveal(rig, device):
    people = [device(rig), rig.pad(), rig.pad()]
    after_a_lie(rig, people, OPEN)
    people[1].tap(Button.DOUBT)
    mash(rig, people[0], people[0].own, lambda: rig.at(RevealScene))
    reveal = rig.scene
    mash(rig, people[0], people[0].own, lambda: reveal.time > 0.7)
    assert not reveal.stamped
    mash(rig, people[0], people[0].own, lambda: reveal.time > 2)
    assert rig.scene is reveal
    rig.wait(0.4)
    people[0].tap(people[0].own)
    assert rig.scene is not reveal


def test_taps_left_over_from_a_hold_do_not_cut_the_wait_short(rig):
    pad = rig.pad()
    alone_at_a_turn(rig, pad)
    pad.tap(Button.FIRST, Button.PLAY)
    rig.until(WindowPanel)
    window = rig.session.director.window
    mash(rig, pad, CONFIRM, lambda: not window.holding)
    pad.tap(CONFIRM)
    assert not window.passers and not window.closed


def test_taps_that_let_a_play_pass_do_not_run_on_into_picking_cards(rig):
    pad = rig.pad()
    deal = deal_with(Options(), ["AS AH AD 8S 9S 7S 6S", "AC 3S 4S", ""])
    sit(rig, table_of([None, OPEN, None]), {1: pad}, deal, [Play(0, cards("AS"))])
    rig.until(WindowPanel)
    rig.wait(1)
    mash(rig, pad, CONFIRM, lambda: rig.at(PlayPanel))
    pad.tap(CONFIRM)
    assert rig.match.move_count == 2 and not rig.panel.picker.picked
    rig.wait(0.4)
    pad.tap(CONFIRM)
    assert rig.panel.picker.picked


@pytest.mark.parametrize("taps", [2, 6])
def test_a_warning_must_be_seen_before_it_is_answered(rig, taps):
    pad = rig.pad()
    sit(rig, table_of([OPEN, None], TREASURE), [pad], deal_with(TREASURE, ["10C", ""], "AH AS"))
    Couch(rig, [pad]).play_until(PlayPanel)
    pad.tap(Button.FIRST)
    for _ in range(taps):
        pad.tap(Button.PLAY)
        rig.wait(0.15)
    assert rig.panel.warning and rig.match.move_count == 0
    rig.wait(0.4)
    pad.tap(Button.PLAY)
    assert rig.match.move_count == 1
