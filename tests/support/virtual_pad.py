"""Real SDL virtual gamepads, for tests that drive a pygame-ce game in-process.

The pads are attached to the SDL 2 library that pygame has already loaded, so the
game sees the same events as it does from hardware.

* Make ``Devices`` first, or call ``pygame._sdl2.controller.init()``; ``pygame.init()`` does not.
* Set ``SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS=1`` before initialising pygame: SDL
  drops presses while no window has keyboard focus.
* SDL polls a pad's state, so pump events between ``press`` and ``release``.
"""

from __future__ import annotations

import ctypes
import functools
import itertools
from ctypes import POINTER, c_char_p, c_int, c_int16, c_uint8, c_uint16, c_uint32, c_void_p
from typing import NamedTuple, Self

import pygame
from pygame._sdl2 import controller

from scenes.input import sdl

MICROSOFT, SONY, NINTENDO = 0x045E, 0x054C, 0x057E  # USB vendor ids

_DESC_VERSION = 1
_TYPE_UNKNOWN = 0
_TYPE_GAMECONTROLLER = 1
_BUTTON_COUNT = 15  # CONTROLLER_BUTTON_A to CONTROLLER_BUTTON_DPAD_RIGHT
_AXIS_COUNT = 6  # two sticks, then two triggers
_TRIGGERS = (pygame.CONTROLLER_AXIS_TRIGGERLEFT, pygame.CONTROLLER_AXIS_TRIGGERRIGHT)

_UpdateCallback = ctypes.CFUNCTYPE(None, c_void_p)
_RumbleCallback = ctypes.CFUNCTYPE(c_int, c_void_p, c_uint16, c_uint16)


class Rumble(NamedTuple):
    """A change of motor strengths, each 0 to 1. ``(0, 0)`` is the motors stopping."""

    low: float
    high: float


class _Desc(ctypes.Structure):
    """``SDL_VirtualJoystickDesc`` (SDL 2.24 and later)."""

    _fields_ = (
        ("version", c_uint16),
        ("type", c_uint16),
        ("naxes", c_uint16),
        ("nbuttons", c_uint16),
        ("nhats", c_uint16),
        ("vendor_id", c_uint16),
        ("product_id", c_uint16),
        ("padding", c_uint16),
        ("button_mask", c_uint32),
        ("axis_mask", c_uint32),
        ("name", c_char_p),
        ("userdata", c_void_p),
        ("update", _UpdateCallback),
        ("set_player_index", c_void_p),
        ("rumble", _RumbleCallback),
        ("rumble_triggers", c_void_p),
        ("set_led", c_void_p),
        ("send_effect", c_void_p),
    )


@functools.cache
def _sdl() -> ctypes.CDLL:
    lib = sdl.library()
    if lib is None:
        raise RuntimeError("pygame's SDL library cannot be loaded")
    lib.SDL_GetError.restype = c_char_p
    lib.SDL_JoystickAttachVirtualEx.argtypes = (POINTER(_Desc),)
    lib.SDL_JoystickFromInstanceID.restype = c_void_p
    lib.SDL_JoystickSetVirtualButton.argtypes = (c_void_p, c_int, c_uint8)
    lib.SDL_JoystickSetVirtualAxis.argtypes = (c_void_p, c_int, c_int16)
    lib.SDL_JoystickSetVirtualHat.argtypes = (c_void_p, c_int, c_uint8)
    return lib


def _check(result: int) -> int:
    if result < 0:
        raise pygame.error(_sdl().SDL_GetError().decode())
    return result


# One module-level callback serves every pad: SDL keeps the pointer for as long as
# a pad is attached, which can be longer than its VirtualPad object lives.
_rumble_logs: dict[int, list[Rumble]] = {}
_log_keys = itertools.count(1)


def _record_rumble(key: int, low: int, high: int) -> int:
    _rumble_logs[key].append(Rumble(round(low / 0xFFFF, 3), round(high / 0xFFFF, 3)))
    return 0


_rumble_callback = _RumbleCallback(_record_rumble)

# SDL takes an axis's rest from the poll that it makes while opening the pad, and only
# this callback can move one before that.
_throttles: dict[int, tuple[VirtualPad, tuple[int, ...]]] = {}


def _rest_throttles(key: int) -> None:
    if key in _throttles:
        pad, axes = _throttles.pop(key)
        for axis in axes:
            pad.axis(axis, -1)


_update_callback = _UpdateCallback(_rest_throttles)


class VirtualPad:
    """A gamepad that is plugged in when made, and unplugged on leaving a ``with``."""

    _type = _TYPE_GAMECONTROLLER
    _hat_count = 0
    _triggers: tuple[int, ...] = _TRIGGERS

    def __init__(
        self,
        name: str = "Virtual Pad",
        *,
        can_rumble: bool = True,
        vendor_id: int = 0,
        product_id: int = 0,
    ) -> None:
        self.rumbles: list[Rumble] = []
        self.instance_id = -1
        key = next(_log_keys)
        _rumble_logs[key] = self.rumbles
        self._desc = _Desc(
            version=_DESC_VERSION,
            type=self._type,
            naxes=_AXIS_COUNT,
            nbuttons=_BUTTON_COUNT,
            nhats=self._hat_count,
            vendor_id=vendor_id,
            product_id=product_id,
            name=name.encode(),
            userdata=key,
            rumble=_rumble_callback if can_rumble else _RumbleCallback(),
        )
        self.plug()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.unplug()

    @property
    def is_open(self) -> bool:
        """Whether it is plugged in and the game has opened it, so that it can be pressed."""
        plugged = self._device_index() is not None
        return plugged and _sdl().SDL_JoystickFromInstanceID(self.instance_id) is not None

    def plug(self) -> None:
        """Plug in, if unplugged. Like hardware, the pad gets a new ``instance_id``."""
        if not controller.get_init():
            raise RuntimeError("call pygame._sdl2.controller.init() first")
        if self._device_index() is None:
            index = _check(_sdl().SDL_JoystickAttachVirtualEx(self._desc))
            self.instance_id = _sdl().SDL_JoystickGetDeviceInstanceID(index)

    def unplug(self) -> None:
        """Pull the cable, if plugged in."""
        index = self._device_index()
        if index is not None:
            _check(_sdl().SDL_JoystickDetachVirtual(index))

    def press(self, button: int) -> None:
        """Hold down a ``pygame.CONTROLLER_BUTTON_*``."""
        _check(_sdl().SDL_JoystickSetVirtualButton(self._handle(), button, 1))

    def release(self, button: int) -> None:
        """Let go of a ``pygame.CONTROLLER_BUTTON_*``."""
        _check(_sdl().SDL_JoystickSetVirtualButton(self._handle(), button, 0))

    def axis(self, axis: int, value: float) -> None:
        """Move a ``pygame.CONTROLLER_AXIS_*``: sticks -1 to 1, triggers 0 (rest) to 1."""
        lowest = 0 if axis in self._triggers else -1
        if not lowest <= value <= 1:
            raise ValueError(f"axis {axis} takes {lowest} to 1, not {value}")
        if axis in self._triggers:
            value = value * 2 - 1  # a raw trigger rests at -32768, not at 0
        raw = min(round(value * 0x8000), 0x7FFF)
        _check(_sdl().SDL_JoystickSetVirtualAxis(self._handle(), axis, raw))

    def _device_index(self) -> int | None:
        """Look the index up each time: it shifts when another pad is unplugged."""
        if controller.get_init():
            for index in range(controller.get_count()):
                if _sdl().SDL_JoystickGetDeviceInstanceID(index) == self.instance_id:
                    return index
        return None

    def _handle(self) -> int:
        """Borrow the game's handle, so that a game which never opens the pad fails."""
        if self._device_index() is None:
            raise RuntimeError("the pad is unplugged")
        handle: int | None = _sdl().SDL_JoystickFromInstanceID(self.instance_id)
        if handle is None:
            raise RuntimeError("the game has not opened this pad; run a frame first")
        return handle


class VirtualJoystick(VirtualPad):
    """A pad that SDL has no mapping for: 15 buttons, a hat, and 6 axes that run from -1 to 1.

    Buttons and axes are numbered from 0. The axes listed in ``throttles`` rest at -1.
    """

    _type = _TYPE_UNKNOWN
    _hat_count = 1
    _triggers = ()

    def __init__(
        self,
        name: str = "Virtual Joystick",
        *,
        can_rumble: bool = False,
        throttles: tuple[int, ...] = (),
    ) -> None:
        self._throttles = throttles
        super().__init__(name, can_rumble=can_rumble)

    def plug(self) -> None:
        if self._throttles and self._device_index() is None:
            self._desc.update = _update_callback
            _throttles[self._desc.userdata] = self, self._throttles
        super().plug()

    def hat(self, position: int) -> None:
        """Move the hat to a ``pygame.HAT_*``."""
        _check(_sdl().SDL_JoystickSetVirtualHat(self._handle(), 0, position))
