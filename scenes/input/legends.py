"""How controls and buttons are shown to players: as glyphs, and in sentences."""

import re
from collections.abc import Sequence

from game.words import _, in_a_list, joined, pgettext
from scenes.input.bindings import Slot
from scenes.input.buttons import DIRECTIONS, Button
from scenes.input.controls import PAD_BUTTONS, PAD_TRIGGERS, WAYS
from scenes.input.keyboard import Keyboard
from sprites.ui.glyphs import OPTIONS, SELECT, SHARE, START, Glyph

_POSITIONS = (
    *("south", "east", "west", "north"),
    *("left_shoulder", "right_shoulder", *PAD_TRIGGERS, "back", "start"),
)
_LETTERS = {
    "xbox": ("A", "B", "X", "Y", "LB", "RB", "LT", "RT"),  # not translated
    "nintendo": ("B", "A", "Y", "X", "L", "R", "ZL", "ZR"),  # not translated
}
_SHAPES = (
    pgettext("pad button", "Cross"),
    pgettext("pad button", "Circle"),
    pgettext("pad button", "Square"),
    pgettext("pad button", "Triangle"),
)
_PRINTED = {
    family: dict(zip(_POSITIONS, names, strict=True))
    for family, names in {
        "xbox": (*_LETTERS["xbox"], pgettext("pad button", "View"), pgettext("pad button", "Menu")),
        "playstation": (*_SHAPES, "L1", "R1", "L2", "R2", SHARE, OPTIONS),
        "nintendo": (
            *_LETTERS["nintendo"],
            pgettext("pad button", "Minus"),
            pgettext("pad button", "Plus"),
        ),
    }.items()
}
_UNPRINTED = {
    "south": _("Bottom button"),
    "east": _("Right button"),
    "west": _("Left button"),
    "north": _("Top button"),
    "back": SELECT,
    "start": START,
    "share": SHARE,
    "touchpad": _("Touchpad"),
    "left_stick": _("Left stick click"),
    "right_stick": _("Right stick click"),
    "left_shoulder": pgettext("pad button", "Left shoulder"),
    "right_shoulder": pgettext("pad button", "Right shoulder"),
    "left_trigger": pgettext("pad button", "Left trigger"),
    "right_trigger": pgettext("pad button", "Right trigger"),
}
_PARTS = {
    "dpad": _("D-pad {direction}"),
    "stick": _("Stick {direction}"),
    "left_stick": _("Left stick {direction}"),
    "right_stick": _("Right stick {direction}"),
    "hat": pgettext("pad button", "Hat {number} {direction}"),
    "axis": _("Axis {number} {direction}"),
    "button": _("Button {number}"),
    "paddle": pgettext("pad button", "Paddle {number}"),
}
_PART = re.compile(r"([a-z_]+?)(\d*)(?:_(up|down|left|right|plus|minus))?")
_DIRECTIONS = {
    "up": pgettext("direction", "up"),
    "down": pgettext("direction", "down"),
    "left": pgettext("direction", "left"),
    "right": pgettext("direction", "right"),
    "plus": pgettext("direction", "plus"),
    "minus": pgettext("direction", "minus"),
}
_KEYS_IN_FULL = {
    "backspace": pgettext("key", "Backspace"),
    "up": _("Up arrow"),
    "down": _("Down arrow"),
    "left": _("Left arrow"),
    "right": _("Right arrow"),
}
_DRAWN = frozenset((*PAD_BUTTONS[: PAD_BUTTONS.index("dpad_up")], *PAD_TRIGGERS))
_STICKS = {"left_stick": "left_stick", "right_stick": "right_stick", "stick": "left_stick"}
JOBS = {
    **{button: _DIRECTIONS[button].capitalize() for button in DIRECTIONS},
    Button.CONFIRM: pgettext("a button's job", "Confirm"),
    Button.PLAY: pgettext("a button's job", "Play"),
    Button.BACK: pgettext("a button's job", "Back"),
    Button.PAUSE: pgettext("a button's job", "Pause"),
    Button.PEEK: pgettext("a button's job", "Peek"),
    Button.DOUBT: pgettext("a button's job", "Doubt"),
    Button.FIRST: pgettext("a button's job", "the first pick"),
    Button.SECOND: pgettext("a button's job", "the second pick"),
}
_PAIR_JOBS = {
    Button.FIRST: _("Player {number}'s first key"),
    Button.SECOND: _("Player {number}'s second key"),
}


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
        part, _bar, way = control.rpartition("_")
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
            names = [JOBS[Button(e.name)] if e.name in WAYS else e.name for e in ends]
            return Glyph("key", joined(" / ", names))
        return Glyph("key", joined(" / ", [self.word(less[0]), self.word(more[0])]))

    def word(self, control: str) -> str:
        if self._family == "key":
            return _KEYS_IN_FULL.get(control) or self._keyboard.label(control)
        if known := _PRINTED.get(self._family, {}).get(control) or _UNPRINTED.get(control):
            return known
        found = _PART.fullmatch(control.replace("hat1_", "dpad_"))
        if not (found and found[1] in _PARTS):
            return control
        return _PARTS[found[1]].format(number=found[2], direction=_DIRECTIONS.get(found[3], ""))

    def words(self, controls: Sequence[str]) -> str:
        """Alternatives, as in "X, LT or RT"."""
        return in_a_list(map(self.word, controls), _("{others} or {last}"))


def role(slot: Slot) -> str:
    """What a slot is called in the middle of a sentence."""
    if slot.pair is not None:
        return _PAIR_JOBS[slot.button].format(number=slot.pair + 1)
    return JOBS[slot.button]
