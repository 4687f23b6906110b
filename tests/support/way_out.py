"""Steers from any screen back to the menu with one device, whatever it has been rebound to."""

import pygame

from scenes.arcade.initials import InitialsScene
from scenes.input.bindings import Slot
from scenes.input.buttons import Button, DeviceKind
from scenes.input.controls import PAD_BUTTONS, PAD_STICKS, PAD_TRIGGERS, Layout, scancode_of
from scenes.lobby.feel_lesson import FeelLesson
from scenes.lobby.seats_page import LobbyScene
from scenes.lobby.warm_up import WarmUpScene
from scenes.menu import MenuScene
from scenes.menus.naming import NameScene
from scenes.menus.party_choice import PartyChoiceScene
from scenes.menus.pause import PauseScene
from scenes.results.scene import ResultsScene
from scenes.show.billing import BillingScene
from scenes.show.finale import FinaleScene
from scenes.show.standings import StandingsScene
from scenes.table.table_scene import TableScene
from tests.support.couch import DOUBLE_TAP
from tests.support.rig import JOYSTICK_HAT, Hands, Joystick, post_key

_EXITS = ("MENU", "LEAVE", "GOT IT", "FINISH")
_MOST_PRESSES = 60


def move_control(hands, control, down):
    """Work a key or a pad's control by its stored name."""
    if hands.device.kind is not DeviceKind.PAD:
        post_key(scancode_of(control), down)
    elif isinstance(hands, Joystick):
        _move_raw_control(hands.pad, control, down)
    elif control in PAD_BUTTONS:
        (hands.pad.press if down else hands.pad.release)(PAD_BUTTONS.index(control))
    elif control in PAD_TRIGGERS:
        hands.pad.axis(pygame.CONTROLLER_AXIS_TRIGGERLEFT + PAD_TRIGGERS.index(control), down)
    else:
        stick, _, way = control.rpartition("_")
        axis = 2 * PAD_STICKS.index(stick) + (way in ("up", "down"))
        hands.pad.axis(axis, down * (-1 if way in ("up", "left") else 1))


def _move_raw_control(pad, control, down):
    part, _, way = control.partition("_")
    travel = down * (-1 if way in ("up", "left", "minus") else 1)
    if part.startswith("button"):
        (pad.press if down else pad.release)(int(part.removeprefix("button")) - 1)
    elif part.startswith("hat"):
        pad.hat(JOYSTICK_HAT[Button(way)] if down else pygame.HAT_CENTERED)
    elif part == "stick":
        pad.axis(int(way in ("up", "down")), travel)
    else:
        pad.axis(int(part.removeprefix("axis")) - 1, travel)


class Reader(Hands):
    """Hands that press what the prompts say."""

    def __init__(self, hands):
        self.rig, self._hands, self._down = hands.rig, hands, {}

    def control_of(self, button):
        device = self._hands.device
        if device.kind is DeviceKind.PAD:
            slot = Slot(
                Layout.JOYSTICK if isinstance(self._hands, Joystick) else Layout.PAD, button
            )
        elif button in (Button.FIRST, Button.SECOND, Button.DOUBT):
            own = Button.SECOND if button is Button.SECOND else Button.FIRST
            slot = Slot(Layout.KEYBOARD, own, device.number)
        else:
            slot = Slot(Layout.KEYBOARD, button)
        return self.rig.services.devices.bindings.controls(slot)[0]

    def set(self, button, down):
        if down:
            self._down[button] = self.control_of(button)
        move_control(self._hands, self._down[button], down)


def steer_to_menu(rig, hands):
    reader, route = Reader(hands), []
    while not rig.at(MenuScene):
        route.append(type(rig.scene).__name__)
        assert len(route) < _MOST_PRESSES, f"{hands.device} found no way out: {route}"
        if rig.services.devices.capturing:
            rig.until(lambda: not rig.services.devices.capturing, 10)
        elif rig.at(BillingScene) or (rig.at(FinaleScene) and not rig.scene.is_on_picture):
            rig.wait(1.1)
            reader.tap(Button.CONFIRM)
        elif rig.at(StandingsScene) or rig.at(FinaleScene):
            rig.wait(5)
            rig.choose(reader, "MENU")
        elif rig.at(ResultsScene) and rig.scene.form:
            rig.wait(1)
            rig.choose(reader, next(label for label in _EXITS if label in rig.labels))
        elif _ignores_double_taps(rig, hands):
            rig.wait(DOUBLE_TAP)
            reader.tap(Button.BACK)
        elif rig.at(PauseScene):
            rig.choose(reader, "LEAVE")
        elif rig.at(TableScene) or rig.at(FeelLesson) or rig.at(WarmUpScene):
            reader.tap(Button.PAUSE)
        elif rig.scene.typing and hands.device.kind is not DeviceKind.PAD:
            hands.tap(Button.PLAY)  # Enter, however the keys are bound
        elif rig.at(InitialsScene) or rig.at(NameScene) or _is_spelling(rig, hands):
            reader.tap(Button.PLAY)
        else:
            reader.tap(Button.BACK)


def _ignores_double_taps(rig, hands):
    is_typing = rig.scene.typing and hands.device.kind is not DeviceKind.PAD
    in_lobby = rig.at(LobbyScene) and not (is_typing or _is_spelling(rig, hands))
    return in_lobby or rig.at(PartyChoiceScene)


def _is_spelling(rig, hands):
    if not rig.at(LobbyScene):
        return False
    on_pad = hands.device.kind is DeviceKind.PAD
    chair = rig.scene.guests.chair_of(hands.device) if on_pad else rig.scene.typist
    return chair in rig.scene.spellers
