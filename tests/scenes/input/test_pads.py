import os
import random

import pygame
import pytest
from pygame._sdl2 import controller

from scenes.input import sdl
from scenes.input.bindings import Bindings
from scenes.input.buttons import KEYBOARD, PAIRS, Button
from scenes.input.devices import Devices, prepare_sdl
from sprites.ui.glyphs import Glyph
from tests.scenes.input.rig import down, open_rig, tapped, up
from tests.support.virtual_pad import MICROSOFT, NINTENDO, SONY, VirtualJoystick, VirtualPad

rig = pytest.fixture(open_rig, name="rig")
SOUTH = pygame.CONTROLLER_BUTTON_A
LEFT_TRIGGER = pygame.CONTROLLER_AXIS_TRIGGERLEFT


def test_each_default_button_acts_once(rig):
    pad, device = rig.plug()
    buttons = {f"DPAD_{way}": Button[way] for way in ("UP", "DOWN", "LEFT", "RIGHT")}
    buttons |= {"A": "confirm", "Y": "play", "B": "back", "X": "doubt", "START": "pause"}
    buttons |= {"BACK": "peek", "RIGHTSHOULDER": "first", "LEFTSHOULDER": "second"}
    for name, button in buttons.items():
        assert rig.tap(pad, getattr(pygame, f"CONTROLLER_BUTTON_{name}")) == tapped(device, button)


def test_triggers_share_doubt_and_do_not_chatter(rig):
    pad, device = rig.plug()
    assert rig.move(pad, LEFT_TRIGGER, 0.3) == []
    assert rig.move(pad, LEFT_TRIGGER, 0.4) == [down(device, Button.DOUBT)]
    assert rig.move(pad, LEFT_TRIGGER, 0.3) + rig.tap(pad, pygame.CONTROLLER_BUTTON_X) == []
    assert rig.move(pad, pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 1) == []
    assert rig.move(pad, LEFT_TRIGGER, 0) == []
    assert rig.move(pad, pygame.CONTROLLER_AXIS_TRIGGERRIGHT, 0.1) == [up(device, Button.DOUBT)]


@pytest.mark.parametrize("kind", [VirtualPad, VirtualJoystick])
def test_a_stick_points_one_way_with_hysteresis(rig, kind):
    pad, device = rig.plug(kind)
    assert rig.frame() + rig.tilt(pad, 0.3, -0.45) == []
    assert rig.tilt(pad, 0.65, 0.75) == [down(device, Button.DOWN)]
    assert rig.tilt(pad, 0.75, 0.65) + rig.tilt(pad, 0, 0.45) == []
    assert rig.tilt(pad, 0.9, 0.4) == [up(device, Button.DOWN), down(device, Button.RIGHT)]
    assert rig.tilt(pad, 0.75, 0.65) == []
    assert rig.tilt(pad, 0, 0) == [up(device, Button.RIGHT)]


def test_a_thumb_rolling_on_the_d_pad_gives_one_direction(rig):
    pad, device = rig.plug()
    pad.press(pygame.CONTROLLER_BUTTON_DPAD_RIGHT)
    assert rig.frame() == [down(device, Button.RIGHT)]
    assert rig.tap(pad, pygame.CONTROLLER_BUTTON_DPAD_UP) == []
    assert rig.devices.update(0.4) == [(device, Button.RIGHT, True, True)]


def test_an_unmapped_pad_has_buttons_and_a_hat(rig):
    pad, device = rig.plug(VirtualJoystick)
    assert not controller.is_controller(0)
    assert rig.tap(pad, 0) == tapped(device, Button.CONFIRM)
    assert rig.tap(pad, 9) == tapped(device, Button.PAUSE)
    pad.hat(pygame.HAT_UP)
    assert rig.frame() == [down(device, Button.UP)]
    pad.hat(pygame.HAT_LEFTUP)
    assert rig.frame() == []
    pad.hat(pygame.HAT_LEFT)
    assert rig.frame() == [up(device, Button.UP), down(device, Button.LEFT)]
    assert rig.devices.glyph(device, Button.DOUBT) == Glyph("generic", "3")
    assert rig.devices.axis_glyph(device, vertical=True) == Glyph("generic", "updown")


def test_axes_that_rest_at_an_end_press_nothing_until_pulled(rig):
    pad, device = rig.plug(VirtualJoystick, throttles=(1, 2, 3))
    rig.devices.start_capture(device, Button.DOUBT)
    assert rig.frame() + rig.move(pad, 2, -0.9) == []
    assert rig.devices.capturing
    assert rig.move(pad, 2, 1) + rig.move(pad, 2, -1) == []
    assert rig.devices.take_capture().message == "Doubt is now Axis 3 plus, Button 7 or Button 8."
    assert rig.move(pad, 2, 0) + rig.move(pad, 2, -1) == tapped(device, Button.DOUBT)


def test_identical_pads_stay_apart_as_they_come_and_go(rig):
    pads, devices = zip(*(rig.plug() for _ in range(9)), strict=True)
    assert rig.devices.pads == list(devices)
    pads[2].press(SOUTH)
    rig.frame()
    pads[2].unplug()
    assert rig.frame() == [up(devices[2], Button.CONFIRM)]
    assert not rig.devices.is_connected(devices[2])
    assert [rig.devices.name(device) for device in devices[2:4]] == ["Pad 3", "Pad 4"]
    assert rig.tap(pads[3], SOUTH) == tapped(devices[3], Button.CONFIRM)
    rig.devices.rumble(devices[3], 1, 0, 1)
    assert [at for at, pad in enumerate(pads) if pad.rumbles] == [3]
    _, newcomer = rig.plug()
    assert (rig.devices.pads[-1], rig.devices.name(newcomer)) == (newcomer, "Pad 3")


def test_pads_already_present_are_opened(rig):
    pad, device = rig.plug()
    rig.devices.close()
    rig.devices = Devices(Bindings())
    assert rig.tap(pad, SOUTH) == tapped(device, Button.CONFIRM)


def test_a_stick_held_through_lost_focus_must_be_pushed_anew(rig):
    pad, device = rig.plug()
    rig.tilt(pad, 1, 0)
    assert rig.devices.release_all() == [up(device, Button.RIGHT)]
    assert rig.tilt(pad, 0.9, 0) + rig.tilt(pad, 0, 0) == []
    assert rig.tilt(pad, 1, 0) == [down(device, Button.RIGHT)]


def test_keys_work_when_the_joystick_subsystem_fails(rig, monkeypatch):
    def fail():
        raise pygame.error("no udev")

    with monkeypatch.context() as patch:
        patch.setattr(pygame.joystick, "init", fail)
        patch.setattr(pygame.joystick, "get_init", lambda: False)
        patch.setattr(pygame.joystick, "get_count", fail)
        rig.devices = Devices(Bindings())
        assert rig.devices.pads == []
        assert rig.tap_key(pygame.KSCAN_SPACE) == tapped(KEYBOARD, Button.CONFIRM)


@pytest.mark.parametrize(
    ("vendor", "product", "family"),
    [
        (MICROSOFT, 0x02EA, "xbox"),
        (SONY, 0x0CE6, "playstation"),
        (NINTENDO, 0x2009, "nintendo"),
        (NINTENDO, 0x2006, "generic"),  # a left Joy-Con, held sideways
        (NINTENDO, 0x2007, "generic"),  # a right one
        (NINTENDO, 0x2008, "nintendo"),  # the two as one pad
        (0x0F0D, 0x0055, "playstation"),  # a Hori pad for the PS4
        (SONY, 0x7777, "playstation"),  # newer than SDL's list
        (0, 0, "generic"),
    ],
)
def test_glyphs_are_the_makers_even_after_unplugging(rig, vendor, product, family):
    pad, device = rig.plug(vendor_id=vendor, product_id=product)
    pad.unplug()
    rig.frame()
    assert rig.devices.glyph(device, Button.DOUBT) == Glyph(family, "west")


def test_rumble_reaches_only_motors_and_is_logged(rig):
    (pad, device), (_, still), (lost_pad, lost) = (
        rig.plug(can_rumble=motors) for motors in (True, False, True)
    )
    lost_pad.unplug()
    rig.frame()
    everyone = (device, still, lost, KEYBOARD, PAIRS[0]._replace(number=device.number))
    assert [each for each in everyone if rig.devices.can_rumble(each)] == [device]
    assert pad.rumbles == []
    rig.devices.rumble_log = []
    for each in everyone:
        rig.devices.rumble(each, 0.5, 1, 2)
    rig.devices.stop_rumble()
    assert pad.rumbles == [(0.5, 1), (0, 0)]
    assert rig.devices.rumble_log == [(device, 0.5, 1, 2)]


@pytest.mark.parametrize("seconds", [0.0001, 0, -1])
def test_no_rumble_runs_for_ever(rig, seconds):
    pad, device = rig.plug()
    rig.devices.rumble(device, 0.5, 0.5, 5)
    rig.devices.rumble(device, 1, 1, seconds)
    pygame.time.wait(5)
    rig.frame()
    assert pad.rumbles[-1] == (0, 0)


def test_motors_are_found_unfelt_where_sdl_cannot_be_asked(rig, monkeypatch):
    monkeypatch.setattr(sdl, "has_rumble", lambda _: None)
    (pad, device), (_, still) = rig.plug(), rig.plug(can_rumble=False)
    assert [rig.devices.can_rumble(each) for each in (device, still)] == [True, False]
    assert set(pad.rumbles) == {(0, 0)}


def test_hints_give_way_to_the_users(monkeypatch):
    monkeypatch.setattr(os, "environ", {"SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "0"})
    prepare_sdl()
    assert os.environ["SDL_JOYSTICK_HIDAPI_PS4_RUMBLE"] == "0"
    assert os.environ["SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS"] == "1"


def test_sdl_is_told_to_keep_joy_cons_apart():
    prepare_sdl()
    assert sdl.library().SDL_GetHintBoolean(b"SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", True) == 0


def test_random_use_leaves_no_button_stuck(rig, steps=4000, seed=1):
    chance = random.Random(seed)
    devices = rig.devices
    pads = [rig.plug(kind)[0] for kind in [VirtualPad] * 6 + [VirtualJoystick] * 2]
    held, seen = set(), set()

    def follow(events):
        for device, button, pressed, _ in events:
            assert ((device, button) in held) != pressed
            held.symmetric_difference_update({(device, button)})
            seen.add(button)
        assert held == set(devices.held)

    for _ in range(steps):
        pad, roll = chance.choice(pads), chance.random()
        if roll < 0.1:
            chance.choice((pad.plug, pad.plug, pad.unplug))()
        elif roll < 0.12:
            row = chance.choice(devices.rebindable(chance.choice([KEYBOARD, *devices.pads])))
            devices.start_capture(*row)
        elif roll < 0.13:
            chance.choice((devices.bindings.reset, lambda: follow(devices.release_all())))()
        elif roll < 0.3:
            follow(rig.key(chance.randrange(90), chance.random() < 0.5))
        elif pad.is_open and roll < 0.6:
            axis = chance.randrange(6)
            pad.axis(axis, chance.uniform(-1 if axis < 4 else 0, 1))
        elif pad.is_open:
            chance.choice((pad.press, pad.release))(chance.randrange(15))
        if chance.random() < 0.4:
            follow(rig.frame())
            assert {event[:2] for event in devices.update(0.1)} <= held
    for pad in pads:
        pad.unplug()
    for scancode in range(90):
        follow(rig.key(scancode, False))
    assert (held, devices.pads, seen) == (set(), [], set(Button))
