"""Which device belongs to which seat, and so whose action a button is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from scenes.shell.actions import Action, Context, Input, meaning
from scenes.shell.buttons import KEYBOARD, PAIRS, Button, ButtonEvent, Device, Kind

_SECONDS_TO_OWN_A_PEEK = 3.0


class Seats:
    def __init__(self) -> None:
        self.devices: dict[int, Device] = {}
        self.last_used: Device = KEYBOARD
        self._held: dict[tuple[Device, Button], list[Input]] = {}
        self._peek_unowned_for = 0.0

    def assign(self, devices: Mapping[int, Device]) -> None:
        self.devices = dict(devices)

    @property
    def alone(self) -> int | None:
        """The seat of the only person at the table."""
        return next(iter(self.devices)) if len(self.devices) == 1 else None

    @property
    def awaits_peek_owner(self) -> bool:
        """The shared peek key was pressed, and the next first key says whose peek it is."""
        return self._peek_unowned_for > 0

    @property
    def held(self) -> list[Input]:
        return [press for presses in self._held.values() for press in presses]

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, own in self.devices.items() if own == device), None)

    def update(self, dt: float) -> None:
        self._peek_unowned_for -= dt

    def release_all(self) -> list[Input]:
        """Let go of everything: a button that is still down must be pressed anew."""
        releases = [press._replace(pressed=False) for press in self.held]
        self._held.clear()
        self._peek_unowned_for = 0.0
        return releases

    def route(self, event: ButtonEvent, context: Context, floor: Sequence[int]) -> list[Input]:
        """``floor`` lists the seats being asked; shared keys go to the first on the keyboard."""
        device, button = event.device, event.button
        if not event.pressed:
            return [p._replace(pressed=False) for p in self._held.pop((device, button), [])]
        self.last_used = device
        # Pausing is how a newcomer asks for a seat, so it must not hand them the lone player's.
        if context is not Context.MENU and button is not Button.PAUSE:
            self._follow_lone_player(device)
        action = meaning(context, device.kind, button, self.alone is not None)
        seats: Sequence[int | None] = [self.seat_of(device)]
        if device.kind is Kind.KEYBOARD:
            if action is Action.PEEK and context is not Context.MENU and len(self.devices) > 1:
                self._peek_unowned_for = _SECONDS_TO_OWN_A_PEEK
                return [Input(Action.OTHER)]
            typists = [seat for seat in floor if self._is_typist(seat)]
            seats = (typists if action is Action.PASS else typists[:1]) or [self.alone]
        elif self.awaits_peek_owner and device.kind is Kind.PAIR and button is Button.FIRST:
            self._peek_unowned_for = 0.0
            action = Action.PEEK
        presses = [Input(action, True, seat, device) for seat in seats]
        if not event.repeat:
            self._held[device, button] = presses
        return presses

    def _is_typist(self, seat: int) -> bool:
        return seat in self.devices and self.devices[seat].kind is Kind.PAIR

    def _follow_lone_player(self, device: Device) -> None:
        """Someone alone may put down one device and pick up another."""
        seat = self.alone
        if seat is None:
            return
        if device.kind is Kind.PAD:
            self.devices[seat] = device
        elif device in (KEYBOARD, PAIRS[0]) and not self._is_typist(seat):
            self.devices[seat] = PAIRS[0]


def keys_of(device: Device) -> int | None:
    return device.number if device.kind is Kind.PAIR else None


def seat_device(device: Device) -> Device:
    """What a person who pressed ``device`` sits down with: the shared keys bring the first pair."""
    return PAIRS[0] if device.kind is Kind.KEYBOARD else device
