"""The stored name of every key and pad control. Saved bindings use them: never change one."""

import re
from enum import StrEnum
from string import ascii_lowercase

from game.words import _


class Layout(StrEnum):
    """A set of controls that is bound as a whole. No control has two meanings in one."""

    KEYBOARD = "keyboard"
    PAD = "pad"  # every pad that SDL has a mapping for
    JOYSTICK = "joystick"  # every other pad


def _run(first: int, *names: str) -> dict[int, str]:
    return dict(enumerate(names, first))


# By scancode, which is a position; each is named for what a US keyboard has there.
_KEYS = {
    **dict(enumerate(ascii_lowercase + "1234567890", 4)),
    **_run(40, "enter", "escape", "backspace", "tab", "space", "minus", "equals"),
    **_run(47, "left_bracket", "right_bracket", "backslash", "hash", "semicolon", "apostrophe"),
    **_run(53, "grave", "comma", "period", "slash", "caps_lock"),
    **{57 + number: f"f{number}" for number in range(1, 13)},
    **_run(70, "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete"),
    **_run(77, "end", "page_down", "right", "left", "down", "up", "num_lock"),
    **_run(84, "keypad_divide", "keypad_multiply", "keypad_minus", "keypad_plus", "keypad_enter"),
    **{89 + at: f"keypad_{digit}" for at, digit in enumerate("1234567890")},
    **_run(99, "keypad_period", "iso_backslash", "menu"),
    **_run(224, "left_ctrl", "left_shift", "left_alt", "left_system"),
    **_run(228, "right_ctrl", "right_shift", "right_alt", "right_system"),
}
_SCANCODE_COUNT = 512

_SHIFT = _("Shift cannot be used: tapping it turns on Sticky Keys.")
_ALT = _("Alt cannot be used: Alt+Enter switches to full screen.")
_SYSTEM = _("The Windows or Command key cannot be used: it belongs to the desktop.")
FORBIDDEN_KEYS = {
    "left_shift": _SHIFT,
    "right_shift": _SHIFT,
    "left_alt": _ALT,
    "right_alt": _ALT,
    "left_system": _SYSTEM,
    "right_system": _SYSTEM,
    "f11": _("F11 cannot be used: it switches to full screen."),
    "print_screen": _("Print Screen cannot be used: it belongs to the desktop."),
    "caps_lock": _("Caps Lock cannot be used: some keyboards cannot hold it down."),
    "guide": _("The Home button cannot be used: it opens overlays, and lets go late."),
    "key0": _("That key cannot be used: the keyboard does not say which it is."),
}

WAYS = ("up", "down", "left", "right")
# In the order of SDL_GameControllerButton.
PAD_BUTTONS = (
    *("south", "east", "west", "north", "back", "guide", "start"),
    *("left_stick", "right_stick", "left_shoulder", "right_shoulder"),
    *(f"dpad_{way}" for way in WAYS),
    *("share", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad"),
)
PAD_STICKS = ("left_stick", "right_stick")
PAD_TRIGGERS = ("left_trigger", "right_trigger")
_PAD_CONTROLS = frozenset(
    (*PAD_BUTTONS, *PAD_TRIGGERS, *(f"{stick}_{way}" for stick in PAD_STICKS for way in WAYS))
)
# Numbered from 1, as pads print them. The stick is axes 1 and 2.
_JOYSTICK_CONTROL = re.compile(
    r"button[1-9][0-9]{0,2}"
    r"|(stick|hat[1-9][0-9]{0,2})_(up|down|left|right)"
    r"|axis([3-9]|[1-9][0-9]{1,2})_(plus|minus)"
)


def key_name(scancode: int) -> str:
    return _KEYS.get(scancode) or f"key{scancode}"


def scancode_of(name: str) -> int | None:
    return next((code for code in range(_SCANCODE_COUNT) if key_name(code) == name), None)


def is_analogue(control: str) -> bool:
    """Whether a pad's control is a stick's travel, a trigger or some other axis."""
    return control in PAD_TRIGGERS or "stick_" in control or control.startswith("axis")


def exists(layout: Layout, control: str) -> bool:
    if layout is Layout.KEYBOARD:
        return scancode_of(control) is not None
    if layout is Layout.PAD:
        return control in _PAD_CONTROLS
    return _JOYSTICK_CONTROL.fullmatch(control) is not None
