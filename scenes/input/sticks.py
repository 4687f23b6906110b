"""Turns analogue travel into presses. Each lets go later than it presses, so none chatters."""

from dataclasses import dataclass

STICK_PRESS = 0.55  # worn sticks drift, and a flicked one springs back past the centre
STICK_RELEASE = 0.35
STICK_TURN = 0.25  # how far another direction must lead to take over
TRIGGER_PRESS = 0.35
TRIGGER_RELEASE = 0.2
_SPRUNG_BACK = 0.4  # a worn trigger never gets home, but it falls this far
_CENTRED, _AT_AN_END = 0.15, 0.95
_SECONDS_TO_PROVE_A_STICK, _SECONDS_TO_PROVE_A_PEDAL = 1.0, 5.0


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
    furthest: float = 0.0

    def move(self, travel: float) -> list[tuple[str, bool]]:
        self.furthest = max(self.furthest, travel) if self.down else travel
        sprang_back = travel < self.press_at and self.furthest - travel > _SPRUNG_BACK
        down = (
            travel > self.release_at and not sprang_back if self.down else travel >= self.press_at
        )
        if down == self.down:
            return []
        self.down = down
        return [(self.name, down)]


class StickAxis:
    """One of a joystick's first two axes, which steers unless it rests at an end.

    Pedals do, and mice that pose as joysticks. Only lying still shows where an axis rests: a pedal
    passes through the centre, and a stick may have been held over as it was plugged in.
    """

    def __init__(self, rest: float) -> None:
        self.steers = abs(rest) < STICK_RELEASE
        self._proving_for = 0.0

    def update(self, value: float, dt: float) -> None:
        disagrees = abs(value) > _AT_AN_END if self.steers else abs(value) < _CENTRED
        self._proving_for = self._proving_for + dt if disagrees else 0.0
        proof = _SECONDS_TO_PROVE_A_PEDAL if self.steers else _SECONDS_TO_PROVE_A_STICK
        if self._proving_for >= proof:
            self.steers, self._proving_for = not self.steers, 0.0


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
