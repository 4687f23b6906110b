"""Changing which key or pad button does what."""

from __future__ import annotations

from functools import partial

from pygame import FRect

from game.words import _
from scenes.app.services import Services
from scenes.input.actions import ACROSS, Action, Input
from scenes.input.buttons import DIRECTIONS, KEYBOARD, Button, Device, DeviceKind
from scenes.input.legends import JOBS
from scenes.manager import Scene
from scenes.ui.choices import change_settings
from scenes.ui.form import Form, cycled
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, goes_back
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_glyph_row
from sprites.ui.plates import Finish, draw_plate

_SECONDS_TO_PRESS = 5.0
_LABELS = {
    **{button: JOBS[button] for button in (*DIRECTIONS, Button.BACK, Button.PAUSE)},
    Button.CONFIRM: _("Pick or confirm"),
    Button.PLAY: _("Play the cards"),
    Button.PEEK: _("Ask for a peek"),
    Button.FIRST: _("True card; heckle, act"),
    Button.SECOND: _("Junk card; heckle, act"),
    Button.DOUBT: _("Doubt; face hold"),
}
_PAIR_LABELS = {
    Button.FIRST: _("Player {number}: doubt, hold, true card"),
    Button.SECOND: _("Player {number}: heckle, act, junk card"),
}


class RebindScene(Scene[None]):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        used = services.seats.last_used
        self._device = used if used.kind is DeviceKind.PAD else KEYBOARD
        self.message: str = _("Choose a row, then press the button that you want for it.")
        self._capturing_since = 0.0
        self.form = Form(services, self._items, index=1)

    def _items(self) -> list[Item]:
        devices = self.services.devices
        self._rows = devices.rebindable(self._device)
        self._per_column = (
            min(len(self._rows) // 2, 9) if self._device.kind is DeviceKind.PAD else 9
        )
        name = devices.name(self._device)
        items = [
            Item("device", _("Device"), FRect(980, 72, 830, 64), None, self._choose_device, name)
        ]
        for index, (device, button) in enumerate(self._rows):
            label = _LABELS[button]
            if device.kind is DeviceKind.PAIR:
                label = _PAIR_LABELS[button].format(number=device.number + 1)
            capture = partial(self._capture, device, button)
            items.append(
                Item(f"{device.number}:{button}", label, self._box(index), capture, custom=True)
            )
        return [
            *items,
            Item("reset", _("Reset all").upper(), FRect(110, 812, 830, 64), self._reset),
        ]

    def _box(self, index: int) -> FRect:
        side = index >= self._per_column
        row = index - side * self._per_column
        # The half pixel keeps the two columns out of each other's rows, for up and down.
        return FRect(980 if side else 110, 172 + row * 71 + side / 2, 830, 62)

    def _choose_device(self, step: int) -> None:
        self._device = cycled([KEYBOARD, *self.services.devices.pads], self._device, step)

    def _capture(self, device: Device, button: Button) -> None:
        self.services.devices.start_capture(device, button)
        self._capturing_since = self.time

    def _reset(self) -> None:
        self.services.devices.bindings.reset()
        self.message = _("Every key and button is back where it started.")
        change_settings(self.services, bindings={})

    def menu(self, phone: Device) -> Menu:
        return Menu(_("Buttons"), [*self.form.items, self.back_item()])

    def handle(self, event: Input) -> None:
        form = self.form
        if self.services.devices.capturing:
            if event.action in (Action.CLICK, Action.BACK):
                self._cancel()
        elif goes_back(self.services, event):
            self.finish(None)
        elif event.pressed and event.action in ACROSS and form.focus.custom:
            hop = self._per_column if form.index <= self._per_column else -self._per_column
            form.index = min(form.index + hop, len(self._rows))
            self.services.audio.play(Cue.MOVE)
        else:
            form.handle(event)

    def _cancel(self) -> None:
        self.services.devices.cancel_capture()
        self.message = _("Nothing was changed.")

    def update(self, dt: float) -> None:
        super().update(dt)
        devices = self.services.devices
        if rebound := devices.take_capture():
            self.message = rebound.message
            self.services.audio.play(Cue.JOIN if rebound.accepted else Cue.REFUSE)
            if rebound.accepted:
                change_settings(self.services, bindings=devices.bindings.to_json())
        if devices.capturing and self.time - self._capturing_since > _SECONDS_TO_PRESS:
            self._cancel()
        if not devices.is_connected(self._device):
            self._device = KEYBOARD
            self.form.refresh()

    def draw(self, canvas: Canvas) -> None:
        devices = self.services.devices
        draw_page(canvas, _("Buttons").upper(), room=850)
        self.form.draw(canvas)
        for item, (device, button) in zip(self.form.items[1:], self._rows, strict=False):
            box, focused = item.box, item is self.form.focus
            draw_plate(canvas, box, Finish(theme.FOCUS if focused else theme.INK, radius=20))
            style = theme.BODY.tinted(theme.INK if focused else theme.PAPER)
            at = (box.right - 22, box.centery)
            if focused and devices.capturing:
                keys = canvas.text(_("Press it now"), at, style, "midright", room=260)
            else:
                keys = draw_glyph_row(
                    canvas, devices.sources(device, button)[:3], at, 46, "midright"
                )
            at = box.x + 26, box.centery
            canvas.text(item.label, at, style, "midleft", room=keys.left - 16 - at[0])
        words = self.message
        if devices.capturing:
            left = _SECONDS_TO_PRESS - (self.time - self._capturing_since)
            words = _("Press the new button, or wait {seconds} s to leave it as it is.").format(
                seconds=round(left + 0.5)
            )
        canvas.text(words, (960, 922), theme.BODY.tinted(theme.FOCUS).outlined(), room=1700)
        draw_footer(canvas, self.services, [([self.services.confirm_glyph()], _("Change"))])
