"""Which buttons are down, and the auto-repeat of held directions."""

from dataclasses import dataclass

from scenes.input.buttons import DIRECTIONS, Button, ButtonEvent, Device

REPEAT_DELAY = 0.35  # seconds
REPEAT_INTERVAL = 0.09
_LONGEST_REPEAT = 10.0  # by then it is a jammed stick, or a book on the keyboard
_RESTING_AFTER = 1.0  # a control down for this long gives way to another for the same button


@dataclass
class _Repeat:
    button: Button
    wait: float = REPEAT_DELAY
    age: float = 0.0


class Held:
    """Remembers what each control pressed, so that rebinding it meanwhile leaves nothing stuck."""

    def __init__(self) -> None:
        self._pressed: dict[tuple[Device, str], tuple[Device, Button]] = {}
        self._repeats: dict[Device, _Repeat] = {}  # each device's newest direction
        self._down_for: dict[tuple[Device, str], float] = {}

    def buttons(self) -> list[tuple[Device, Button]]:
        return list(dict.fromkeys(self._pressed.values()))

    def press(
        self, hardware: Device, control: str, device: Device, button: Button
    ) -> list[ButtonEvent]:
        if (hardware, control) in self._pressed:
            return []
        # Or a stuck trigger would leave its owner no way to doubt.
        resting = [
            other
            for other, pressed in self._pressed.items()
            if pressed == (device, button) and self._down_for[other] >= _RESTING_AFTER
        ]
        releases = [event for other in resting for event in self.release(*other)]
        already_down = (device, button) in self._pressed.values()
        self._pressed[hardware, control] = device, button
        self._down_for[hardware, control] = 0.0
        if already_down:
            return []
        if button in DIRECTIONS:
            self._repeats[device] = _Repeat(button)
        return [*releases, ButtonEvent(device, button, True)]

    def release(self, hardware: Device, control: str) -> list[ButtonEvent]:
        pressed = self._pressed.pop((hardware, control), None)
        if pressed is None or pressed in self._pressed.values():
            return []
        device, button = pressed
        if device in self._repeats and self._repeats[device].button is button:
            del self._repeats[device]
        return [ButtonEvent(device, button, False)]

    def release_all(self, only: Device | None = None) -> list[ButtonEvent]:
        return [
            event
            for hardware, control in list(self._pressed)
            if only in (None, hardware)
            for event in self.release(hardware, control)
        ]

    def update(self, dt: float) -> list[ButtonEvent]:
        self._down_for = {control: self._down_for[control] + dt for control in self._pressed}
        events = []
        for device, repeat in self._repeats.items():
            repeat.wait -= dt
            repeat.age += dt
            if repeat.wait <= 0 and repeat.age < _LONGEST_REPEAT:
                # One at most: a slow frame must not throw the cursor across the menu.
                repeat.wait = REPEAT_INTERVAL - (-repeat.wait % REPEAT_INTERVAL)
                events.append(ButtonEvent(device, repeat.button, True, repeat=True))
        return events

    def stop_repeats(self) -> None:
        self._repeats.clear()
