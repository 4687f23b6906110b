"""Turns analogue travel into presses. Each lets go later than it presses, so none chatters."""

from dataclasses import dataclass

STICK_PRESS = 0.55  # worn sticks drift, and a flicked one springs back past the centre
STICK_RELEASE = 0.35
STICK_TURN = 0.25  # how far another direction must lead to take over
TRIGGER_PRESS = 0.35
TRIGGER_RELEASE = 0.2


@dataclass
class Stick:
    """A stick, hat or D-pad, which points one way at most. ``y`` grows downwards."""

    name: str
    way: str | None = None

    def move(self, x: float, y: float) -> list[tuple[str, bool]]:
        travel = {"up": -y, "down": y, "left": -x, "right": x}
        furthest = max(travel, key=travel.__getitem__)
        old, new = self.way, furthest if travel[furthest] >= STICK_PRESS else None
        if old and travel[old] > STICK_RELEASE:
            new = new if new and travel[new] > travel[old] + STICK_TURN else old
        if new == old:
            return []
        self.way = new
        return [(f"{self.name}_{way}", down) for way, down in ((old, False), (new, True)) if way]


@dataclass
class Trigger:
    """Anything that travels from 0 at rest to 1."""

    name: str
    press_at: float = TRIGGER_PRESS
    release_at: float = TRIGGER_RELEASE
    down: bool = False

    def move(self, travel: float) -> list[tuple[str, bool]]:
        down = travel > self.release_at if self.down else travel >= self.press_at
        if down == self.down:
            return []
        self.down = down
        return [(self.name, down)]


class Axis:
    """An axis of unknown purpose: a trigger or throttle if it rests at an end, else a stick's."""

    def __init__(self, name: str, rest: float) -> None:
        self._rest = 0 if abs(rest) < STICK_PRESS else 1 if rest > 0 else -1
        limits = (TRIGGER_PRESS, TRIGGER_RELEASE) if self._rest else (STICK_PRESS, STICK_RELEASE)
        self._plus = Trigger(f"{name}_plus", *limits)
        self._minus = Trigger(f"{name}_minus", *limits)

    def move(self, value: float) -> list[tuple[str, bool]]:
        travel = (value - self._rest) / (2 if self._rest else 1)
        return self._plus.move(travel) + self._minus.move(-travel)
