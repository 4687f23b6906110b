"""Keys by position, and the label that each has in the user's layout."""

from collections.abc import Callable

import pygame

from game.words import pgettext
from scenes.input import controls, sdl
from sprites.engine.scripts import FONTS, has_letter
from sprites.theme import Typeface

_SYSTEM_MODIFIERS = {
    "left_alt": pygame.KMOD_LALT,
    "right_alt": pygame.KMOD_RALT,
    "left_ctrl": pygame.KMOD_LCTRL,
    "right_ctrl": pygame.KMOD_RCTRL,
    "left_system": pygame.KMOD_LGUI,
    "right_system": pygame.KMOD_RGUI,
}
_US_CHARACTERS = {
    "minus": "-",
    "equals": "=",
    "left_bracket": "[",
    "right_bracket": "]",
    "backslash": "\\",
    "hash": "#",
    "semicolon": ";",
    "apostrophe": "'",
    "grave": "`",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "iso_backslash": "<",
}
# Translators: a key's cap, as short as on a keyboard.
KEY_NAMES = {
    "space": pgettext("key", "Space"),
    "enter": pgettext("key", "Enter"),
    "tab": pgettext("key", "Tab"),
    "escape": pgettext("key", "Esc"),
    "backspace": pgettext("key", "Bksp"),
    "insert": pgettext("key", "Ins"),
    "delete": pgettext("key", "Del"),
    "home": pgettext("key", "Home"),
    "end": pgettext("key", "End"),
    "page_up": pgettext("key", "PgUp"),
    "page_down": pgettext("key", "PgDn"),
    "pause": pgettext("key", "Pause"),
    "menu": pgettext("key", "Menu"),
    "scroll_lock": pgettext("key", "ScrLk"),
    "num_lock": pgettext("key", "NumLk"),
    "left_ctrl": pgettext("key", "L Ctrl"),
    "right_ctrl": pgettext("key", "R Ctrl"),
}
_KEYPAD_SIGNS = {"divide": "/", "multiply": "*", "minus": "-", "plus": "+", "period": "."}
_NOT_A_CHARACTER = "\uffff"


class Keyboard:
    def __init__(self) -> None:
        self._down: set[str] = set()
        self._labels: dict[str, str] = {}

    def handle(
        self, event: pygame.Event, is_bound: Callable[[str], bool] = lambda _: False
    ) -> list[tuple[str, bool]]:
        """The key that went down (True) or up, if this event is news of one.

        With Alt, Ctrl or Command it is the desktop's shortcut, unless that Ctrl ``is_bound``.
        """
        if event.type == pygame.KEYMAPCHANGED:
            self._labels.clear()
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return []
        key = controls.key_name(getattr(event, "scancode", 0))
        if event.type == pygame.KEYUP:
            self._down.discard(key)
            return [(key, False)]
        held = [name for name, bit in _SYSTEM_MODIFIERS.items() if getattr(event, "mod", 0) & bit]
        if key in self._down or any(name != key and not is_bound(name) for name in held):
            return []
        self._down.add(key)
        return [(key, True)]

    def forget_held(self) -> None:
        """Without focus, the window may never hear these keys come up."""
        self._down.clear()

    def label(self, key: str) -> str:
        if key not in self._labels:
            self._labels[key] = _typed_by(key) or _us_label(key)
        return self._labels[key]


def _us_label(key: str) -> str:
    """An arrow keeps its stored name, since it is drawn."""
    if key.startswith("keypad_"):
        key = key.removeprefix("keypad_")
        return pgettext("key", "Num {key}").format(key=_KEYPAD_SIGNS.get(key) or _us_label(key))
    if key.startswith("key"):
        return pgettext("key", "Key {number}").format(number=key.removeprefix("key"))
    known = KEY_NAMES.get(key) or _US_CHARACTERS.get(key)
    return known or (key if key in controls.WAYS else key.upper())


def _typed_by(key: str) -> str | None:
    """The character on the key's cap, if it has one that we can draw."""
    code = sdl.keycode(controls.scancode_of(key) or 0)
    if code is None or not ord(" ") < code < ord(_NOT_A_CHARACTER):
        return None
    typed = chr(code)
    capital = typed.upper() if len(typed.upper()) == 1 else typed  # not "SS" for "ß"
    return capital if capital.isprintable() and _can_draw(capital) else None


def _can_draw(character: str) -> bool:
    if character.isascii():
        return True
    pygame.font.init()
    return has_letter(FONTS / Typeface.BODY.value, character)
