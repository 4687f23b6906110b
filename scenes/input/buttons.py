"""The words of input: which device, which button, up or down."""

from enum import StrEnum
from typing import NamedTuple


class Button(StrEnum):
    """What a key or a pad's control means, whatever it is bound to."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    CONFIRM = "confirm"
    PLAY = "play"
    BACK = "back"
    PAUSE = "pause"
    PEEK = "peek"
    FIRST = "first"
    SECOND = "second"
    DOUBT = "doubt"


class DeviceKind(StrEnum):
    KEYBOARD = "keyboard"  # the keys that every keyboard player shares
    PAIR = "pair"  # one player's two keys
    PAD = "pad"
    PHONE = "phone"  # presses no buttons: see scenes.phones.bridge


class Device(NamedTuple):
    """What a person plays with. A pad's number is SDL's instance id, new at each plugging.

    A phone's is its key, which never changes.
    """

    kind: DeviceKind
    number: int

    @property
    def keys(self) -> int | None:
        return self.number if self.kind is DeviceKind.PAIR else None

    @property
    def phone(self) -> str:
        """A phone's key, as a player stores it. Empty for anything else."""
        return f"{self.number:032x}" if self.kind is DeviceKind.PHONE else ""


class PadMove(NamedTuple):
    """One of a pad's controls went down or up, whatever it is bound to."""

    pad: Device
    control: str
    down: bool


class ButtonEvent(NamedTuple):
    device: Device
    button: Button
    pressed: bool
    repeat: bool = False


KEYBOARD = Device(DeviceKind.KEYBOARD, 0)
PAIRS = tuple(Device(DeviceKind.PAIR, number) for number in range(5))
DIRECTIONS = (Button.UP, Button.DOWN, Button.LEFT, Button.RIGHT)
