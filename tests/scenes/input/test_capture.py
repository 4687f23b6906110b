import pygame
import pytest

from scenes.input.bindings import Bindings
from scenes.input.buttons import KEYBOARD, PAIRS, Button
from sprites.ui.glyphs import Glyph
from tests.scenes.input.rig import down, open_rig, tapped, up
from tests.support.virtual_pad import SONY, VirtualJoystick

rig = pytest.fixture(open_rig, name="rig")


def rebind_key(rig, device, button, scancode):
    rig.devices.start_capture(device, button)
    assert rig.key(scancode) + rig.key(scancode) + rig.devices.update(1) == []
    assert rig.key(scancode, False) == []
    assert not rig.devices.capturing
    return rig.devices.take_capture()


def test_the_rows_to_list(rig):
    _, device = rig.plug()
    assert rig.devices.rebindable(device) == [(device, button) for button in Button]
    rows = rig.devices.rebindable(KEYBOARD)
    assert len({rig.devices.glyph(*row) for row in rows}) == len(rows) == 19


def test_a_clash_swaps_and_says_so(rig):
    rebound = rebind_key(rig, KEYBOARD, Button.CONFIRM, pygame.KSCAN_Q)
    assert rebound == (True, "Q was Player 1's first key, which is now Space.")
    assert rig.devices.take_capture() is None
    assert rig.tap_key(pygame.KSCAN_Q) == tapped(KEYBOARD, Button.CONFIRM)
    assert rig.tap_key(pygame.KSCAN_SPACE) == tapped(PAIRS[0], Button.FIRST)
    assert rig.devices.name(PAIRS[0]) == "Keys Space W"


def test_a_free_key_replaces_the_old(rig):
    assert rebind_key(rig, KEYBOARD, Button.LEFT, pygame.KSCAN_A).message == "Left is now A."
    assert rebind_key(rig, KEYBOARD, Button.LEFT, pygame.KSCAN_A).message == "Left is still A."
    assert rig.tap_key(pygame.KSCAN_LEFT) == []
    assert rig.devices.axis_glyph(KEYBOARD, vertical=False) == Glyph("key", "A / Right")


@pytest.mark.parametrize(("key", "word"), [("RSHIFT", "Shift"), ("LALT", "Alt"), ("F11", "F11")])
def test_a_forbidden_key_is_refused(rig, key, word):
    rebound = rebind_key(rig, PAIRS[3], Button.SECOND, getattr(pygame, f"KSCAN_{key}"))
    assert not rebound.accepted
    assert rebound.message.startswith(f"{word} cannot be used: ")
    assert rig.devices.bindings == Bindings()


def test_a_key_held_across_a_rebinding_releases_what_it_pressed(rig):
    rig.key(pygame.KSCAN_SPACE)
    rebind_key(rig, KEYBOARD, Button.CONFIRM, pygame.KSCAN_Q)
    assert rig.key(pygame.KSCAN_SPACE, False) == [up(KEYBOARD, Button.CONFIRM)]


def test_only_that_pad_is_heard_and_mapped_pads_share_the_result(rig):
    (pad, device), (other, other_device) = rig.plug(vendor_id=SONY), rig.plug()
    raw, raw_device = rig.plug(VirtualJoystick)
    rig.devices.start_capture(device, Button.CONFIRM)
    assert rig.tap(other, 1) + rig.tap(raw, 1) + rig.tap_key(pygame.KSCAN_Q) == []
    assert rig.devices.capturing
    trigger = pygame.CONTROLLER_AXIS_TRIGGERLEFT
    assert rig.move(pad, trigger, 0.5) + rig.move(pad, trigger, 1) + rig.move(pad, trigger, 0) == []
    assert rig.devices.take_capture().message == "L2 was Doubt, which is now Square, Cross or R2."
    assert rig.move(other, trigger, 1) == [down(other_device, Button.CONFIRM)]
    assert rig.tap(raw, 0) == tapped(raw_device, Button.CONFIRM)


def test_a_rebound_direction_keeps_its_stick_and_prompts_stay_true(rig):
    pad, device = rig.plug()
    rig.devices.start_capture(device, Button.UP)
    rig.tap(pad, pygame.CONTROLLER_BUTTON_Y)
    assert [glyph.name for glyph in rig.devices.sources(device, Button.UP)] == [
        "north",
        "left_stick",
    ]
    assert rig.devices.axis_glyph(device, vertical=True) == Glyph("generic", "left_stick")
    rig.devices.start_capture(device, Button.PEEK)
    assert rig.tilt(pad, 0, -1) + rig.devices.update(1) + rig.tilt(pad, 0, 0) == []
    assert rig.devices.glyph(device, Button.PEEK) == Glyph("key", "Left stick up")
    assert rig.devices.axis_glyph(device, vertical=True).name == "Top button / D-pad down"


def test_cancelling_or_losing_the_pad_changes_nothing(rig):
    pad, device = rig.plug()
    rig.devices.start_capture(device, Button.PLAY)
    rig.devices.cancel_capture()
    assert rig.tap(pad, pygame.CONTROLLER_BUTTON_A) == tapped(device, Button.CONFIRM)
    assert rig.devices.take_capture() is None
    rig.devices.start_capture(device, Button.PLAY)
    pad.unplug()
    rig.frame()
    assert not rig.devices.capturing
    assert rig.devices.take_capture() == (False, "Pad 1 was unplugged, so nothing changed.")
    assert rig.devices.bindings == Bindings()
