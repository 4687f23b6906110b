"""Opens and closes pads as they come and go, and names the controls that move on them."""

from __future__ import annotations

import contextlib
import hashlib
import itertools
import logging
from abc import ABC, abstractmethod
from typing import NamedTuple

import pygame
from pygame._sdl2 import controller

from game.words import _
from scenes.input import sdl
from scenes.input.controls import PAD_BUTTONS, PAD_STICKS, PAD_TRIGGERS, Layout
from scenes.input.sticks import Axis, Stick, StickAxis, Trigger

LONGEST_RUMBLE = 10.0  # seconds
PLUG_EVENTS = (
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
)
_AXIS_RANGE = 0x7FFF
_FAINTEST = 2 / 0xFFFF
_FAMILY_BY_TYPE = {
    **dict.fromkeys((1, 2), "xbox"),
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 13), "nintendo"),
    **dict.fromkeys((11, 12), "generic"),  # a Joy-Con is held sideways, which moves its letters
}
_FAMILY_BY_VENDOR = {0x045E: "xbox", 0x054C: "playstation", 0x057E: "nintendo"}

_log = logging.getLogger(__name__)


class Identity(NamedTuple):
    """What prompts need to know of a pad, which outlasts its unplugging."""

    name: str = _("Pad")
    layout: Layout = Layout.PAD
    family: str = "generic"
    fingerprint: str = ""  # the same at every plugging; pads of one model may share it


def _fingerprint(joystick: pygame.joystick.JoystickType) -> str:
    """A digest, since it is saved and a serial number is often a Bluetooth address."""
    serial = sdl.serial(joystick.get_instance_id()) or b""
    return hashlib.sha256(joystick.get_guid().encode() + serial).hexdigest()[:16]


class Pad(ABC):
    def __init__(self, joystick: pygame.joystick.JoystickType, identity: Identity) -> None:
        self.identity = identity._replace(fingerprint=_fingerprint(joystick))
        self._joystick = joystick
        claimed = sdl.has_rumble(joystick.get_instance_id())
        # A probe of strength 0 always succeeds, as SDL has nothing to change.
        self.can_rumble = joystick.rumble(_FAINTEST, 0, 1) if claimed is None else claimed

    @abstractmethod
    def handle(self, event: pygame.Event) -> list[tuple[str, bool]]:
        """The controls that went down (True) or up with this event."""

    def update(self, dt: float) -> list[tuple[str, bool]]:
        """The controls that time alone lets go of."""
        return []

    def rumble(self, low: float, high: float, seconds: float) -> None:
        if not seconds > 0:
            low = high = seconds = 0
        milliseconds = max(1, round(1000 * min(seconds, LONGEST_RUMBLE)))  # 0 is for ever
        with contextlib.suppress(pygame.error):  # pygame may have shut down first
            self._joystick.rumble(low, high, milliseconds)

    def close(self) -> None:
        self.rumble(0, 0, 0)
        with contextlib.suppress(pygame.error):
            self._joystick.quit()


class MappedPad(Pad):
    """A pad whose layout SDL knows. It sends every press as a JOY event too; those are ignored."""

    def __init__(self, joystick: pygame.joystick.JoystickType, index: int, name: str) -> None:
        self._controller = controller.Controller(index)
        vendor = int.from_bytes(bytes.fromhex(joystick.get_guid())[4:6], "little")
        family = _FAMILY_BY_TYPE.get(sdl.controller_type(index) or 0)
        family = family or _FAMILY_BY_VENDOR.get(vendor, "generic")
        super().__init__(joystick, Identity(name, Layout.PAD, family))
        self._sticks = [Stick(stick) for stick in PAD_STICKS]
        self._triggers = [Trigger(trigger) for trigger in PAD_TRIGGERS]
        for axis in (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT):
            self._axis(axis, self._controller.get_axis(axis))  # found down, it was not pulled
        self._dpad = Stick("dpad")
        self._dpad_down: dict[str, bool] = {}

    def handle(self, event: pygame.Event) -> list[tuple[str, bool]]:
        if event.type == pygame.CONTROLLERAXISMOTION:
            return self._axis(event.axis, event.value)
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            return self._button(event.button, event.type == pygame.CONTROLLERBUTTONDOWN)
        return []

    def _axis(self, axis: int, value: int) -> list[tuple[str, bool]]:
        if axis >= pygame.CONTROLLER_AXIS_TRIGGERLEFT:
            trigger = self._triggers[axis - pygame.CONTROLLER_AXIS_TRIGGERLEFT]
            return trigger.move(value / _AXIS_RANGE)
        # Each axis has its own event. Reading both shows no half-way position.
        stick = axis // 2
        x, y = (self._controller.get_axis(2 * stick + at) / _AXIS_RANGE for at in (0, 1))
        return self._sticks[stick].move(x, y)

    def _button(self, button: int, down: bool) -> list[tuple[str, bool]]:
        if button >= len(PAD_BUTTONS):
            return []
        control = PAD_BUTTONS[button]
        if not control.startswith("dpad_"):
            return [(control, down)]
        self._dpad_down[control.removeprefix("dpad_")] = down
        held = self._dpad_down.get
        return self._dpad.move(held("right", 0) - held("left", 0), held("down", 0) - held("up", 0))

    def close(self) -> None:
        with contextlib.suppress(pygame.error):
            self._controller.quit()
        super().close()


class RawPad(Pad):
    """A pad that SDL has no mapping for: numbered buttons, hats and axes."""

    def __init__(self, joystick: pygame.joystick.JoystickType, name: str) -> None:
        super().__init__(joystick, Identity(name, Layout.JOYSTICK))
        self._stick = Stick("stick")
        self._stick_axes: dict[int, StickAxis] = {}
        self._hats = [Stick(f"hat{hat + 1}") for hat in range(joystick.get_numhats())]
        self._axes: dict[int, Axis] = {}

    def handle(self, event: pygame.Event) -> list[tuple[str, bool]]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            return [(f"button{event.button + 1}", event.type == pygame.JOYBUTTONDOWN)]
        if event.type == pygame.JOYHATMOTION:
            x, y = event.value
            return self._hats[int(event.hat)].move(x, -y)
        if event.type == pygame.JOYAXISMOTION:
            return self._axis(event.axis, event.value)
        return []

    def _axis(self, axis: int, value: float) -> list[tuple[str, bool]]:
        # SDL's first event for an axis carries the value at which it found it.
        if axis >= 2:
            if axis not in self._axes:
                self._axes[axis] = Axis(f"axis{axis + 1}", rest=value)
            return self._axes[axis].move(value)
        self._stick_axes.setdefault(axis, StickAxis(rest=value))
        steering = [at for at, each in self._stick_axes.items() if each.steers]
        x, y = (self._joystick.get_axis(at) if at in steering else 0 for at in (0, 1))
        return self._stick.move(x, y)

    def update(self, dt: float) -> list[tuple[str, bool]]:
        for at, axis in self._stick_axes.items():
            axis.update(self._joystick.get_axis(at), dt)
        way = self._stick.way
        if way and not self._stick_axes[int(way in ("up", "down"))].steers:
            return self._stick.move(0, 0)
        return []


class Pads:
    """Every pad that is plugged in, by SDL's instance id, in the order of plugging."""

    def __init__(self) -> None:
        self.open: dict[int, Pad] = {}
        self._identities: dict[int, Identity] = {}
        self._newest_at_loss: dict[int, int] = {}
        try:
            pygame.joystick.init()
            controller.init()
        except pygame.error as error:
            _log.warning("Pads are not available: %s", error)  # not translated
        self.rescan()

    def identity(self, instance_id: int) -> Identity:
        return self._identities.get(instance_id) or Identity()

    def came_after(self, lost: int, instance_id: int) -> bool:
        """Whether a pad was plugged in only once another had gone. SDL's ids count up."""
        return lost in self._newest_at_loss and instance_id > self._newest_at_loss[lost]

    def rescan(self) -> list[int]:
        """Catch up with what is plugged in, and return the pads that have gone.

        A plug event only says that something changed: its index may be stale already.
        """
        present = {}
        for index in range(pygame.joystick.get_count() if pygame.joystick.get_init() else 0):
            try:
                joystick = pygame.Joystick(index)
            except pygame.error as error:
                _log.warning("A pad could not be opened: %s", error)  # not translated
            else:
                present[joystick.get_instance_id()] = joystick, index
        lost = [instance_id for instance_id in self.open if instance_id not in present]
        for instance_id in lost:
            self._newest_at_loss[instance_id] = max(self._identities)
            self.open.pop(instance_id).close()
        for instance_id in sorted(present.keys() - self.open.keys()):
            self.open[instance_id] = pad = self._adopt(*present[instance_id])
            self._identities[instance_id] = pad.identity
        return lost

    def close(self) -> None:
        while self.open:
            self.open.popitem()[1].close()

    def _adopt(self, joystick: pygame.joystick.JoystickType, index: int) -> Pad:
        taken = {pad.identity.name for pad in self.open.values()}
        names = (_("Pad {number}").format(number=number) for number in itertools.count(1))
        name = next(name for name in names if name not in taken)
        if controller.get_init() and controller.is_controller(index):
            try:
                return MappedPad(joystick, index, name)
            except pygame.error as error:
                _log.warning("%s is used without its mapping: %s", name, error)  # not translated
        return RawPad(joystick, name)
