"""Every keyboard and pad as one source of button events, with their prompts and rumble."""

import os
import sys
from typing import NamedTuple

import pygame

from game.words import _
from scenes.input.bindings import PAIR_BUTTONS, SHARED_BUTTONS, Bindings, Slot
from scenes.input.buttons import KEYBOARD, PAIRS, Button, ButtonEvent, Device, DeviceKind, PadMove
from scenes.input.controls import FORBIDDEN_KEYS, Layout
from scenes.input.held import Held
from scenes.input.keyboard import Keyboard
from scenes.input.legends import Legend, role
from scenes.input.pads import PLUG_EVENTS, Pad, Pads
from sprites.ui.glyphs import Glyph

_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",  # or presses are dropped without focus
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",  # Nintendo buttons by position, like the rest
    "SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS": "0",  # or two friends get one seat
    "SDL_JOYSTICK_HIDAPI_PS4_RUMBLE": "1",  # rumble over Bluetooth
    "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE": "1",
}
_SIGNS_OF_A_DESKTOP = {"DISPLAY", "XDG_RUNTIME_DIR"}  # not translated


def prepare_sdl() -> None:
    """Call before pygame is initialised. What the user has set stands."""
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    if sys.platform == "linux" and not _SIGNS_OF_A_DESKTOP & os.environ.keys():
        # Wayland cannot work here. Given a full path, its library fails without printing so.
        os.environ.setdefault("WAYLAND_DISPLAY", os.devnull)


class Rebound(NamedTuple):
    """How a capture ended, with a sentence for the player."""

    accepted: bool
    message: str


class _Capture(NamedTuple):
    hardware: Device  # KEYBOARD or a pad
    slot: Slot


class Devices:
    """Keep one at a time: pygame would give two the same pad objects, for either to close."""

    def __init__(self, bindings: Bindings) -> None:
        pygame.display.init()  # the event queue and the keyboard's layout come with it
        self.bindings = bindings
        # Set to a list to record (pad, low, high, seconds) for each rumble that reaches a motor.
        self.rumble_log: list[tuple[Device, float, float, float]] | None = None
        self._keyboard = Keyboard()
        self._pads = Pads()
        self._held = Held()
        self._capture: _Capture | None = None
        self._rebound: Rebound | None = None
        self._glyphs: dict[tuple[Device, Button], tuple[Slot, str, Glyph]] = {}

    def close(self) -> None:
        self.cancel_capture()
        self.release_all()
        self._pads.close()

    # Buttons

    def handle(self, event: pygame.Event) -> list[ButtonEvent]:
        """The presses and releases that an event of any type amounts to."""
        if event.type in PLUG_EVENTS or event.type == pygame.KEYMAPCHANGED:
            self._glyphs.clear()
        if event.type in PLUG_EVENTS:
            lost = [Device(DeviceKind.PAD, number) for number in self._pads.rescan()]
            return [release for device in lost for release in self._lose(device)]
        if (moves := self.read_pad(event)) is not None:
            return [button for move in moves for button in self.take(move)]
        events = []
        for key, down in self._keyboard.handle(event, self._is_bound):
            events += (self._press if down else self._held.release)(KEYBOARD, key)
        return events

    def read_pad(self, event: pygame.Event) -> list[PadMove] | None:
        """The first half of ``handle``, for an open pad's event; None for any other."""
        pad = self._pads.open.get(getattr(event, "instance_id", -1))
        if pad is None or event.type in PLUG_EVENTS:
            return None
        return [
            PadMove(Device(DeviceKind.PAD, event.instance_id), *move) for move in pad.handle(event)
        ]

    def take(self, move: PadMove) -> list[ButtonEvent]:
        """The second half."""
        if move.down and self.is_connected(move.pad):
            return self._press(move.pad, move.control)
        return self._held.release(move.pad, move.control)

    def meaning(self, hardware: Device, control: str) -> tuple[Device, Button] | None:
        """Whose button a key or a pad's control is bound to, and which."""
        slot = self.bindings.slot_of(self._layout(hardware), control)
        if slot is None:
            return None
        return hardware if slot.pair is None else PAIRS[slot.pair], slot.button

    def _is_bound(self, key: str) -> bool:
        return self.meaning(KEYBOARD, key) is not None

    def update(self, dt: float) -> list[ButtonEvent]:
        """Repeats of the directions that are held, and the release of one that proves a pedal."""
        moves = [
            PadMove(Device(DeviceKind.PAD, number), *move)
            for number, pad in self._pads.open.items()
            for move in pad.update(dt)
        ]
        return [button for move in moves for button in self.take(move)] + self._held.update(dt)

    def release_all(self) -> list[ButtonEvent]:
        """Let go of everything. What is still held does nothing until it is pressed anew."""
        self._keyboard.forget_held()
        return self._held.release_all()

    def stop_repeats(self) -> None:
        """Held directions stop repeating until they are pressed anew."""
        self._held.stop_repeats()

    @property
    def held(self) -> list[tuple[Device, Button]]:
        return self._held.buttons()

    def _press(self, hardware: Device, control: str) -> list[ButtonEvent]:
        if self._capture:
            if hardware == self._capture.hardware:
                self._rebound = self._rebind(self._capture, control)
                self._capture = None
            return []
        meaning = self.meaning(hardware, control)
        return self._held.press(hardware, control, *meaning) if meaning else []

    def _lose(self, pad: Device) -> list[ButtonEvent]:
        if self._capture and self._capture.hardware == pad:
            self._abandon_capture(pad)
        return self._held.release_all(only=pad)

    # Pads

    @property
    def pads(self) -> list[Device]:
        """Those plugged in, in the order of plugging."""
        return [Device(DeviceKind.PAD, number) for number in self._pads.open]

    @property
    def pads_best_first(self) -> list[Device]:
        """Those with a mapping, and of those the ones with motors."""
        return sorted(
            self.pads, key=lambda pad: (self._layout(pad) != Layout.PAD, not self.can_rumble(pad))
        )

    def is_connected(self, device: Device) -> bool:
        """A phone always counts: the table waits for a missing one in its own way."""
        return device.kind is not DeviceKind.PAD or device.number in self._pads.open

    def fingerprint(self, device: Device) -> str:
        """What tells a pad at its next plugging, as far as anything does. Empty for keys."""
        return (
            self._pads.identity(device.number).fingerprint if device.kind is DeviceKind.PAD else ""
        )

    def may_be_same_pad(self, lost: Device, pad: Device) -> bool:
        """Two that were ever plugged in together are not, however alike."""
        alike = self.fingerprint(lost) == self.fingerprint(pad) != ""
        return alike and self._pads.came_after(lost.number, pad.number)

    def can_rumble(self, device: Device) -> bool:
        """Whether it claims to have motors. Some pads claim what they lack."""
        return self._with_motors(device) is not None

    def rumble(self, device: Device, low: float, high: float, seconds: float) -> None:
        """Run the two motors, each from 0 to 1, in place of any rumble still going."""
        if pad := self._with_motors(device):
            pad.rumble(low, high, seconds)
            if self.rumble_log is not None:
                self.rumble_log.append((device, low, high, seconds))

    def stop_rumble(self) -> None:
        for pad in self._pads.open.values():
            pad.rumble(0, 0, 0)

    def _with_motors(self, device: Device) -> Pad | None:
        pad = self._pads.open.get(device.number) if device.kind is DeviceKind.PAD else None
        return pad if pad and pad.can_rumble else None

    # Prompts. An unplugged pad keeps its name and glyphs, so that a screen can ask for it back.

    def name(self, device: Device) -> str:
        if device.kind is DeviceKind.PAD:
            return self._pads.identity(device.number).name
        if device.kind is DeviceKind.KEYBOARD:
            return _("Keyboard")
        if device.kind is DeviceKind.PHONE:
            return _("Phone")
        first, second = (self._controls(device, button)[0] for button in PAIR_BUTTONS)
        legend = self._legend(device)
        return _("Keys {first} {second}").format(
            first=legend.word(first), second=legend.word(second)
        )

    def glyph(self, device: Device, button: Button) -> Glyph:
        if device.kind is DeviceKind.PHONE:
            return Glyph("generic", "phone")
        if known := self._glyphs.get((device, button)):
            slot, control, glyph = known
            if self.bindings.controls(slot)[0] == control:
                return glyph
        control = self._controls(device, button)[0]
        glyph = self._legend(device).glyph(control, button)
        self._glyphs[device, button] = self._slot(device, button), control, glyph
        return glyph

    def word(self, device: Device, button: Button) -> str:
        """What a sentence calls the button's ``glyph``."""
        return self._legend(device).word(self._controls(device, button)[0])

    def sources(self, device: Device, button: Button) -> list[Glyph]:
        """Everything bound to the button, beginning with its ``glyph``."""
        legend = self._legend(device)
        return [legend.glyph(control, button) for control in self._controls(device, button)]

    def axis_glyph(self, device: Device, vertical: bool) -> Glyph:
        ends = (Button.UP, Button.DOWN) if vertical else (Button.LEFT, Button.RIGHT)
        less, more = (self._controls(device, button) for button in ends)
        return self._legend(device).axis_glyph(less, more, vertical)

    def _legend(self, device: Device) -> Legend:
        family = (
            self._pads.identity(device.number).family if device.kind is DeviceKind.PAD else "key"
        )
        return Legend(family, self._keyboard)

    def _layout(self, device: Device) -> Layout:
        if device.kind is DeviceKind.PAD:
            return self._pads.identity(device.number).layout
        return Layout.KEYBOARD

    def _slot(self, device: Device, button: Button) -> Slot:
        if device.kind is DeviceKind.PAD or button in SHARED_BUTTONS:
            return Slot(self._layout(device), button)
        own_key = Button.FIRST if button is Button.DOUBT else button
        return Slot(Layout.KEYBOARD, own_key, device.number)  # KEYBOARD borrows the first pair

    def _controls(self, device: Device, button: Button) -> tuple[str, ...]:
        return self.bindings.controls(self._slot(device, button))

    # Rebinding

    def rebindable(self, device: Device) -> list[tuple[Device, Button]]:
        """The rows of the rebinding screen. A pair lists the whole keyboard."""
        if device.kind is DeviceKind.PAD:
            return [(device, button) for button in Button]
        shared = [(KEYBOARD, button) for button in SHARED_BUTTONS]
        return shared + [(pair, button) for pair in PAIRS for button in PAIR_BUTTONS]

    @property
    def capturing(self) -> bool:
        return self._capture is not None

    def start_capture(self, device: Device, button: Button) -> None:
        """Bind the next control pressed on that keyboard or pad. Until then nothing presses."""
        self.stop_repeats()
        self._rebound = None
        hardware = device if device.kind is DeviceKind.PAD else KEYBOARD
        self._capture = _Capture(hardware, self._slot(device, button))
        if not self.is_connected(device):
            self._abandon_capture(device)

    def cancel_capture(self) -> None:
        self._capture = None

    def take_capture(self) -> Rebound | None:
        """How the last capture ended, once. None while it waits, or after ``cancel_capture``."""
        rebound, self._rebound = self._rebound, None
        return rebound

    def _abandon_capture(self, pad: Device) -> None:
        self._capture = None
        words = _("{pad} was unplugged, so nothing changed.")
        self._rebound = Rebound(False, words.format(pad=self.name(pad)))

    def _rebind(self, capture: _Capture, control: str) -> Rebound:
        if control in FORBIDDEN_KEYS:
            return Rebound(False, FORBIDDEN_KEYS[control])
        legend = self._legend(capture.hardware)
        before = self.bindings.controls(capture.slot)
        other = self.bindings.bind(capture.slot, control)
        bound = legend.words(self.bindings.controls(other or capture.slot))
        if other:
            # Translators: as in "Q was Pause, which is now Esc."
            words = _("{button} was {job}, which is now {buttons}.")
            return Rebound(
                True, words.format(button=legend.word(control), job=role(other), buttons=bound)
            )
        words = (
            _("{job} is still {buttons}.") if control in before else _("{job} is now {buttons}.")
        )
        return Rebound(True, words.format(job=role(capture.slot), buttons=bound).capitalize())
