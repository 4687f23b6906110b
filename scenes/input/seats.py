"""Which device belongs to which seat, and so whose action a button is."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from scenes.input.actions import Action, Context, Input, meaning
from scenes.input.buttons import KEYBOARD, PAIRS, Button, ButtonEvent, Device, DeviceKind

_SECONDS_TO_NAME_A_PEEKER = 1.5
_BURST_GAP, _LONGEST_BURST = 0.35, 1.5
_PICKING = (Context.HAND, Context.FEEL, Context.MEMORY)


class _Burst(NamedTuple):
    """When a button was last tapped, and when last while a play could be doubted."""

    tapped_at: float
    in_window_at: float


class Seats:
    def __init__(self) -> None:
        self.devices: dict[int, Device] = {}
        self.last_used: Device = KEYBOARD
        self.keys_in_reach = False  # one has been pressed since the launch
        self._held: dict[tuple[Device, Button], list[Input]] = {}
        self.peeker: int | None = None  # whom the shared peek key has come round to
        self._now = self._peek_due = 0.0
        self._bursts: dict[tuple[Device, Button], _Burst] = {}

    def assign(self, devices: Mapping[int, Device]) -> None:
        self.devices = dict(devices)
        self.peeker = None

    @property
    def alone(self) -> int | None:
        """The seat of the only person at the table, unless a phone keeps it to itself."""
        seats = [
            seat for seat, device in self.devices.items() if device.kind is not DeviceKind.PHONE
        ]
        return seats[0] if len(seats) == len(self.devices) == 1 else None

    @property
    def held(self) -> list[Input]:
        return [press for presses in self._held.values() for press in presses]

    def seat_of(self, device: Device) -> int | None:
        return next((seat for seat, own in self.devices.items() if own == device), None)

    def update(self, dt: float) -> list[Input]:
        """The request for a peek, once the shared key has rested on a name."""
        self._now += dt
        if self.peeker is None or self._now < self._peek_due:
            return []
        seat, self.peeker = self.peeker, None
        return [Input(Action.PEEK, True, seat)]

    def release_all(self) -> list[Input]:
        """Let go of everything: a button that is still down must be pressed anew."""
        releases = [press._replace(pressed=False) for press in self.held]
        self._held.clear()
        return releases

    def route(
        self, event: ButtonEvent, context: Context, floor: Sequence[int], roaming: bool = True
    ) -> list[Input]:
        """``floor`` lists the seats being asked; shared keys go to the first on the keyboard.

        With ``roaming``, any device may stand in for someone alone.
        """
        device, button = event.device, event.button
        self.keys_in_reach |= device.kind is not DeviceKind.PAD
        if not event.pressed:
            return [p._replace(pressed=False) for p in self._held.pop((device, button), [])]
        # The button for a heckle also acts, and prompts that turned to its device would tell.
        if meaning(context, device.kind, button, alone=False) is not Action.HECKLE:
            self.last_used = device
        # Pausing is how a newcomer asks for a seat, so it must not hand them the lone player's.
        if roaming and context is not Context.MENU and button is not Button.PAUSE:
            self._follow_lone_player(device)
        if self._is_left_over(device, button, context):
            return []
        action = meaning(context, device.kind, button, self.alone is not None)
        seats: Sequence[int | None] = [self.seat_of(device)]
        if device.kind is DeviceKind.KEYBOARD:
            if action is Action.PEEK and context is not Context.MENU and len(self.devices) > 1:
                return [self._name_a_peeker()]
            lone = self.alone if roaming or self._typists else None
            typists = [seat for seat in floor if self._is_typist(seat)]
            seats = (typists if action is Action.PASS else typists[:1]) or [lone]
        presses = [Input(action, True, seat, device) for seat in seats]
        if not event.repeat:
            self._held[device, button] = presses
        return presses

    def _is_left_over(self, device: Device, button: Button, context: Context) -> bool:
        """Taps that held a face, doubted or passed must not run on into picking cards."""
        burst, now = self._bursts.pop((device, button), None), self._now
        if context is Context.WINDOW:
            self._bursts[device, button] = _Burst(now, now)
        elif (
            burst
            and now - burst.tapped_at < _BURST_GAP
            and now - burst.in_window_at < _LONGEST_BURST
        ):
            self._bursts[device, button] = burst._replace(tapped_at=now)
            return context in _PICKING
        return False

    def _name_a_peeker(self) -> Input:
        """The key is everyone's, so it steps through their names, and leaves their keys alone."""
        typists = self._typists
        if len(typists) == 1:
            return Input(Action.PEEK, True, typists[0])
        later = [seat for seat in typists if self.peeker is None or seat > self.peeker]
        self.peeker = next(iter(later), None)
        self._peek_due = self._now + _SECONDS_TO_NAME_A_PEEKER
        return Input(Action.OTHER)

    @property
    def _typists(self) -> list[int]:
        return sorted(filter(self._is_typist, self.devices))

    def _is_typist(self, seat: int) -> bool:
        return seat in self.devices and self.devices[seat].kind is DeviceKind.PAIR

    def _follow_lone_player(self, device: Device) -> None:
        """Someone alone may put down one device and pick up another."""
        seat = self.alone
        if seat is None:
            return
        if device.kind is DeviceKind.PAD:
            self.devices[seat] = device
        elif device in (KEYBOARD, PAIRS[0]) and not self._is_typist(seat):
            self.devices[seat] = PAIRS[0]


def phone_device(key: str) -> Device:
    return Device(DeviceKind.PHONE, int(key, 16))


def seat_device(device: Device) -> Device:
    """What a person who pressed ``device`` sits down with: the shared keys bring the first pair."""
    return PAIRS[0] if device.kind is DeviceKind.KEYBOARD else device
