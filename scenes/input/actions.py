"""What a button means, which depends on what its owner is being asked."""

from __future__ import annotations

from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2

from scenes.input.buttons import KEYBOARD, Button, Device, DeviceKind


class Action(Enum):
    UP = auto()
    DOWN = auto()
    LEFT = auto()
    RIGHT = auto()
    CONFIRM = auto()
    PLAY = auto()
    BACK = auto()
    PAUSE = auto()
    PEEK = auto()
    ADD_TRUE = auto()
    ADD_JUNK = auto()
    LOOK = auto()  # at your hand, in place of playing from memory
    DOUBT = auto()  # also the face hold, on your own play
    HECKLE = auto()  # also the act, on your own play
    PASS = auto()
    OTHER = auto()  # a button with no meaning here, for "press any button"
    POINT = auto()
    CLICK = auto()
    UNCLICK = auto()


class Context(Enum):
    MENU = auto()
    WATCH = auto()
    HAND = auto()
    FEEL = auto()
    MEMORY = auto()
    WINDOW = auto()


class Input(NamedTuple):
    """``device`` is for screens where seats are taken; ``at`` is the mouse, in logical units."""

    action: Action
    pressed: bool = True
    seat: int | None = None
    device: Device = KEYBOARD
    at: Vector2 | None = None

    @property
    def is_press(self) -> bool:
        return self.pressed and self.action is not Action.POINT


ACROSS = {Action.LEFT: -1, Action.RIGHT: 1}
DOWNWARD = {Action.UP: -1, Action.DOWN: 1}

_EVERYWHERE = {
    Button.UP: Action.UP,
    Button.DOWN: Action.DOWN,
    Button.LEFT: Action.LEFT,
    Button.RIGHT: Action.RIGHT,
    Button.CONFIRM: Action.CONFIRM,
    Button.PLAY: Action.PLAY,
    Button.BACK: Action.BACK,
    Button.PAUSE: Action.PAUSE,
    Button.PEEK: Action.PEEK,
}
_QUICK_PICK = {Button.FIRST: Action.ADD_TRUE, Button.SECOND: Action.ADD_JUNK}
_ADD_OR_LOOK = {Button.FIRST: Action.ADD_TRUE, Button.SECOND: Action.LOOK}
_MEANINGS: dict[tuple[Context, DeviceKind], dict[Button, Action]] = {
    (Context.MENU, DeviceKind.KEYBOARD): {Button.PLAY: Action.CONFIRM, Button.PAUSE: Action.BACK},
    (Context.MENU, DeviceKind.PAIR): {Button.FIRST: Action.CONFIRM, Button.SECOND: Action.BACK},
    (Context.WATCH, DeviceKind.KEYBOARD): {Button.PLAY: Action.CONFIRM},
    (Context.WATCH, DeviceKind.PAIR): {Button.FIRST: Action.CONFIRM},
    (Context.HAND, DeviceKind.PAIR): _QUICK_PICK,
    (Context.HAND, DeviceKind.PAD): _QUICK_PICK,
    (Context.FEEL, DeviceKind.PAD): _QUICK_PICK
    | {Button.CONFIRM: Action.ADD_TRUE, Button.DOUBT: Action.ADD_JUNK},
    (Context.MEMORY, DeviceKind.PAIR): _ADD_OR_LOOK,
    (Context.MEMORY, DeviceKind.PAD): _ADD_OR_LOOK
    | {Button.CONFIRM: Action.ADD_TRUE, Button.DOUBT: Action.LOOK},
    (Context.WINDOW, DeviceKind.KEYBOARD): {Button.PLAY: Action.PASS},
    (Context.WINDOW, DeviceKind.PAIR): {Button.FIRST: Action.DOUBT, Button.SECOND: Action.HECKLE},
    (Context.WINDOW, DeviceKind.PAD): {
        Button.DOUBT: Action.DOUBT,
        Button.FIRST: Action.HECKLE,
        Button.SECOND: Action.HECKLE,
        Button.CONFIRM: Action.PASS,
    },
}


def meaning(context: Context, kind: DeviceKind, button: Button, alone: bool) -> Action:
    if alone and (context, kind, button) == (Context.WINDOW, DeviceKind.KEYBOARD, Button.CONFIRM):
        return Action.DOUBT
    special = _MEANINGS.get((context, kind), {})
    return special.get(button) or _EVERYWHERE.get(button, Action.OTHER)
