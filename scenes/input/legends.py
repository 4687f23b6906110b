"""How controls and buttons are shown to players: as glyphs, and in sentences."""

import re
from collections.abc import Sequence

from scenes.input.bindings import Slot
from scenes.input.buttons import Button
from scenes.input.controls import PAD_BUTTONS, PAD_TRIGGERS, WAYS
from scenes.input.keyboard import Keyboard
from sprites.ui.glyphs import Glyph

_POSITIONS = (
    *("south", "east", "west", "north", "back", "start"),
    *("left_shoulder", "right_shoulder", *PAD_TRIGGERS),
)
_PRINTED = {
    family: dict(zip(_POSITIONS, names.split(), strict=True))
    for family, names in {
        "xbox": "A B X Y View Menu LB RB LT RT",
        "playstation": "Cross Circle Square Triangle Share Options L1 R1 L2 R2",
        "nintendo": "B A Y X Minus Plus L R ZL ZR",
    }.items()
}
_UNPRINTED = {
    "south": "Bottom button",
    "east": "Right button",
    "west": "Left button",
    "north": "Top button",
    "back": "Select",
    "left_stick": "Left stick click",
    "right_stick": "Right stick click",
    **{f"dpad_{way}": f"D-pad {way}" for way in WAYS},
    **{f"hat1_{way}": f"D-pad {way}" for way in WAYS},
}
_KEYS_IN_FULL = {"Bksp": "Backspace", **{way: f"{way.title()} arrow" for way in WAYS}}
_DRAWN = frozenset((*PAD_BUTTONS[: PAD_BUTTONS.index("dpad_up")], *PAD_TRIGGERS))
_STICKS = {"left_stick": "left_stick", "right_stick": "right_stick", "stick": "left_stick"}
_PAD_ROLES = {Button.FIRST: "the first pick", Button.SECOND: "the second pick"}


class Legend:
    """The markings on one family of hardware; the keyboard's family is "key"."""

    def __init__(self, family: str, keyboard: Keyboard) -> None:
        self._family = family
        self._keyboard = keyboard

    def glyph(self, control: str, button: Button) -> Glyph:
        if self._family == "key":
            return Glyph("key", self._keyboard.label(control))
        if control in _DRAWN:
            return Glyph(self._family, control)
        if control.startswith("button"):
            return Glyph(self._family, control.removeprefix("button"))
        part, _, way = control.rpartition("_")
        if part in ("dpad", "hat1"):
            return Glyph(self._family, way)
        if part in _STICKS and way == button:
            return Glyph(self._family, _STICKS[part])
        return Glyph("key", self.word(control))  # no picture would say which way to push

    def axis_glyph(self, less: Sequence[str], more: Sequence[str], vertical: bool) -> Glyph:
        """One glyph for two opposite directions, given the controls bound to each."""
        back, forth = (Button.UP, Button.DOWN) if vertical else (Button.LEFT, Button.RIGHT)
        ends = self.glyph(less[0], back), self.glyph(more[0], forth)
        if (ends[0].name, ends[1].name) == (back, forth):
            return Glyph(self._family, back + forth)
        for stick, picture in _STICKS.items():
            if f"{stick}_{back}" in less and f"{stick}_{forth}" in more:
                return Glyph(self._family, picture)
        if self._family == "key":
            return Glyph("key", " / ".join(e.name[0].upper() + e.name[1:] for e in ends))
        return Glyph("key", f"{self.word(less[0])} / {self.word(more[0])}")

    def word(self, control: str) -> str:
        if self._family == "key":
            label = self._keyboard.label(control)
            return _KEYS_IN_FULL.get(label, label)
        known = _PRINTED.get(self._family, {}).get(control) or _UNPRINTED.get(control)
        return known or re.sub(r"(\d+)", r" \1", control).replace("_", " ").capitalize()

    def words(self, controls: Sequence[str]) -> str:
        """Alternatives, as in "X, LT or RT"."""
        *others, last = map(self.word, controls)
        return f"{', '.join(others)} or {last}" if others else last


def role(slot: Slot) -> str:
    """What a slot is called in the middle of a sentence."""
    if slot.pair is not None:
        return f"Player {slot.pair + 1}'s {slot.button} key"
    return _PAD_ROLES.get(slot.button) or slot.button.title()
