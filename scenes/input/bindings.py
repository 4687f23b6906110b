"""Which control presses which button, and how that is stored."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scenes.input import controls
from scenes.input.buttons import DIRECTIONS, PAIRS, Button
from scenes.input.controls import Layout


class Slot(NamedTuple):
    """A button that controls are bound to."""

    layout: Layout
    button: Button
    pair: int | None = None  # whose key it is, for a key that is not shared

    @property
    def entry(self) -> str:
        owner = self.layout if self.pair is None else f"pair{self.pair + 1}"
        return f"{owner}.{self.button}"


_SHARED_KEYS = {
    **{way: (way.value,) for way in DIRECTIONS},
    Button.CONFIRM: ("space",),
    Button.PLAY: ("enter", "keypad_enter"),
    Button.BACK: ("backspace",),
    Button.PAUSE: ("escape",),
    Button.PEEK: ("tab",),
}
_PAIR_KEYS = ("qw", "op", "zx", "nm", "gh")
_PAD = {
    **{way: (f"dpad_{way}", f"left_stick_{way}") for way in DIRECTIONS},
    Button.CONFIRM: ("south",),
    Button.PLAY: ("north",),
    Button.BACK: ("east",),
    Button.PAUSE: ("start",),
    Button.PEEK: ("back",),
    Button.FIRST: ("right_shoulder",),
    Button.SECOND: ("left_shoulder",),
    Button.DOUBT: ("west", "left_trigger", "right_trigger"),
}
# Plain USB pads mostly count four face buttons, two shoulders, two triggers, Select, Start.
_JOYSTICK = {
    **{way: (f"hat1_{way}", f"stick_{way}") for way in DIRECTIONS},
    Button.CONFIRM: ("button1",),
    Button.PLAY: ("button4",),
    Button.BACK: ("button2",),
    Button.PAUSE: ("button10",),
    Button.PEEK: ("button9",),
    Button.FIRST: ("button6",),
    Button.SECOND: ("button5",),
    Button.DOUBT: ("button3", "button7", "button8"),
}

SHARED_BUTTONS = tuple(_SHARED_KEYS)
PAIR_BUTTONS = (Button.FIRST, Button.SECOND)
_DEFAULTS: dict[Slot, tuple[str, ...]] = {
    **{Slot(Layout.KEYBOARD, button): keys for button, keys in _SHARED_KEYS.items()},
    **{
        Slot(Layout.KEYBOARD, button, pair.number): (key,)
        for pair, keys in zip(PAIRS, _PAIR_KEYS, strict=True)
        for button, key in zip(PAIR_BUTTONS, keys, strict=True)
    },
    **{Slot(Layout.PAD, button): bound for button, bound in _PAD.items()},
    **{Slot(Layout.JOYSTICK, button): bound for button, bound in _JOYSTICK.items()},
}


class Bindings:
    """Every button has at least one control, and no control has two buttons."""

    def __init__(self) -> None:
        self._bound = dict(_DEFAULTS)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Bindings) and self._bound == other._bound

    @classmethod
    def from_json(cls, data: Mapping[str, Sequence[str]]) -> Bindings:
        """Read what ``to_json`` wrote, or a person edited. Missing entries take defaults."""
        if not isinstance(data, Mapping):
            raise ValueError('bindings: expected entries such as "keyboard.confirm": ["space"]')
        slots = {slot.entry: slot for slot in _DEFAULTS}
        given: dict[Slot, tuple[str, ...]] = {}
        for entry, names in data.items():
            slot = slots.get(str(entry).strip().lower())
            if slot is None:
                raise ValueError(f"binding {entry!r}: there is no such button")
            if slot in given:
                raise ValueError(f"binding {slot.entry!r}: it is listed twice")
            given[slot] = _read_controls(slot, names)
        bindings = cls()
        bindings._bound.update(given)
        for slot, bound in given.items():
            for control in bound:
                for other in bindings._slots_of(slot.layout, control):
                    if other != slot:
                        raise ValueError(
                            f"binding {slot.entry!r}: {control!r} is also bound to {other.entry!r}"
                        )
        return bindings

    def to_json(self) -> dict[str, list[str]]:
        return {slot.entry: list(bound) for slot, bound in self._bound.items()}

    def reset(self) -> None:
        self._bound = dict(_DEFAULTS)

    def controls(self, slot: Slot) -> tuple[str, ...]:
        """Everything bound to the slot. The first is the one that prompts show."""
        return self._bound[slot]

    def slot_of(self, layout: Layout, control: str) -> Slot | None:
        return next(iter(self._slots_of(layout, control)), None)

    def bind(self, slot: Slot, control: str) -> Slot | None:
        """Make this the slot's first control, and return the other slot that had it, if any.

        The two controls trade places, so that spare ones (the stick, the triggers) stay.
        """
        old = self._bound[slot][0]
        owner = self.slot_of(slot.layout, control)
        trade = {old: control, control: old}
        for changed in {slot, owner or slot}:
            self._bound[changed] = tuple(trade.get(name, name) for name in self._bound[changed])
        return None if owner == slot else owner

    def _slots_of(self, layout: Layout, control: str) -> list[Slot]:
        return [s for s, bound in self._bound.items() if control in bound and s.layout is layout]


def _read_controls(slot: Slot, names: object) -> tuple[str, ...]:
    where = f"binding {slot.entry!r}"  # not translated
    if not isinstance(names, list | tuple) or not all(isinstance(name, str) for name in names):
        raise ValueError(f'{where}: expected a list of names, such as ["{_DEFAULTS[slot][0]}"]')
    if not names:
        raise ValueError(f"{where}: the list is empty, so nothing would press it")
    bound = tuple(dict.fromkeys(name.strip().lower() for name in names))
    for control in bound:
        if not controls.exists(slot.layout, control):
            raise ValueError(f"{where}: a {slot.layout} has no {control!r}")
        if control in controls.FORBIDDEN_KEYS:
            raise ValueError(f"{where}: {controls.FORBIDDEN_KEYS[control]}")
    return bound
