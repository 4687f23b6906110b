import pygame
import pytest

from scenes.input import sdl
from scenes.input.buttons import KEYBOARD, PAIRS, Button
from sprites.ui.glyphs import Glyph
from tests.scenes.input.rig import down, open_rig, tapped, up

rig = pytest.fixture(open_rig, name="rig")


def test_default_keys(rig):
    shared = {way: Button[way] for way in ("UP", "DOWN", "LEFT", "RIGHT")}
    shared |= {"SPACE": "confirm", "RETURN": "play", "KP_ENTER": "play", "BACKSPACE": "back"}
    shared |= {"ESCAPE": "pause", "TAB": "peek"}
    for key, button in shared.items():
        assert rig.tap_key(getattr(pygame, f"KSCAN_{key}")) == tapped(KEYBOARD, button)
    for pair, keys in zip(PAIRS, ("QW", "OP", "ZX", "NM", "GH"), strict=True):
        for key, button in zip(keys, (Button.FIRST, Button.SECOND), strict=True):
            assert rig.tap_key(getattr(pygame, f"KSCAN_{key}")) == tapped(pair, button)


def test_other_keys_and_events_do_nothing(rig):
    assert rig.tap_key(pygame.KSCAN_F11) == []
    assert rig.tap_key(pygame.KSCAN_RETURN, pygame.KMOD_LALT) == []
    assert rig.tap_key(pygame.KSCAN_TAB, pygame.KMOD_LALT) == []
    assert rig.devices.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, button=1)) == []
    assert rig.devices.handle(pygame.Event(pygame.JOYBUTTONDOWN, instance_id=10**6, button=0)) == []


def test_a_button_is_down_while_any_of_its_keys_is(rig):
    assert rig.key(pygame.KSCAN_RETURN) == [down(KEYBOARD, Button.PLAY)]
    assert rig.key(pygame.KSCAN_RETURN) + rig.key(pygame.KSCAN_KP_ENTER) == []
    assert rig.key(pygame.KSCAN_RETURN, False) == []
    assert rig.devices.held == [(KEYBOARD, Button.PLAY)]
    assert rig.key(pygame.KSCAN_KP_ENTER, False) == [up(KEYBOARD, Button.PLAY)]


def test_losing_focus_releases_keys_that_never_come_up(rig):
    rig.key(pygame.KSCAN_UP)
    assert rig.devices.release_all() == [up(KEYBOARD, Button.UP)]
    assert rig.devices.held == rig.devices.update(5) == []
    assert rig.tap_key(pygame.KSCAN_UP) == tapped(KEYBOARD, Button.UP)


@pytest.mark.parametrize("rate", [30, 60, 240])
def test_the_newest_direction_repeats_by_time(rig, rate):
    for key in (pygame.KSCAN_UP, pygame.KSCAN_LEFT, pygame.KSCAN_SPACE):
        rig.key(key)
    assert rig.devices.update(0.3) == []
    events = [event for _ in range(rate) for event in rig.devices.update(1 / rate)]
    assert events == [(KEYBOARD, Button.LEFT, True, True)] * 11


def test_repeats_never_burst_and_stop_with_the_scene(rig):
    rig.key(pygame.KSCAN_DOWN)
    assert len(rig.devices.update(3)) == 1
    rig.devices.stop_repeats()
    assert rig.devices.update(3) == []
    assert rig.key(pygame.KSCAN_DOWN, False) == [up(KEYBOARD, Button.DOWN)]
    rig.key(pygame.KSCAN_DOWN)
    assert len(rig.devices.update(3)) == 1


def test_keyboard_prompts(rig):
    glyph = rig.devices.glyph
    assert [glyph(PAIRS[1], button).name for button in Button] == [
        "up",
        "down",
        "left",
        "right",
        "Space",
        "Enter",
        "Bksp",
        "Esc",
        "Tab",
        "O",
        "P",
        "O",
    ]
    assert glyph(KEYBOARD, Button.DOUBT) == Glyph("key", "Q")
    assert [key.name for key in rig.devices.sources(KEYBOARD, Button.PLAY)] == [
        "Enter",
        "Num Enter",
    ]
    assert rig.devices.axis_glyph(PAIRS[4], vertical=False) == Glyph("key", "leftright")
    assert rig.devices.name(PAIRS[2]) == "Keys Z X"


@pytest.mark.parametrize(
    ("typed", "label"), [("a", "A"), ("'", "'"), ("é", "É"), ("ß", "ß"), ("й", "Q"), (None, "Q")]
)
def test_labels_follow_the_layout_where_they_can(rig, monkeypatch, typed, label):
    assert rig.devices.glyph(PAIRS[0], Button.FIRST).name == "Q"
    monkeypatch.setattr(sdl, "keycode", lambda _: typed and ord(typed))
    rig.devices.handle(pygame.Event(pygame.KEYMAPCHANGED))
    assert rig.devices.glyph(PAIRS[0], Button.FIRST).name == label
