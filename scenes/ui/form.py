"""Buttons, choices and sliders under one cursor, for any device or the mouse."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from pygame import FRect, Vector2

from game.words import pgettext
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.ui.menu import Item
from sounds.cues import Cue
from sprites.engine.canvas import Canvas

T = TypeVar("T")


def cycled(values: Sequence[T], current: T, step: int) -> T:
    """The value ``step`` places on, wrapping round; the first, if ``current`` is not listed."""
    if current not in values:
        return values[0]
    return values[(values.index(current) + step) % len(values)]


def on_off(flag: object) -> str:
    return pgettext("a switch", "On") if flag else pgettext("a switch", "Off")


class Form:
    """``items`` is called afresh after every change, so that it always shows current values."""

    def __init__(self, services: Services, items: Callable[[], list[Item]], index: int = 0) -> None:
        self._services = services
        self._make_items = items
        self.items = items()
        self.index = index % len(self.items)

    @property
    def focus(self) -> Item:
        return self.items[self.index]

    def refresh(self) -> None:
        self.items = self._make_items()
        self.index = min(self.index, len(self.items) - 1)

    def handle(self, event: Input, shown: range | None = None) -> None:
        """``shown`` limits the mouse to the items on screen, for a list with pages."""
        if not event.pressed:
            return
        action = event.action
        if event.at is not None:
            self._use_mouse(event.at, action is Action.CLICK, shown or range(len(self.items)))
        elif action is Action.CONFIRM:
            self._use(1, prefer_press=True)
        elif action in ACROSS and self.focus.change:
            self._use(ACROSS[action])
        elif action in ACROSS or action in DOWNWARD:
            self._move(Vector2(ACROSS.get(action, 0), DOWNWARD.get(action, 0)))

    def _use_mouse(self, at: Vector2, clicked: bool, shown: range) -> None:
        for index in shown:
            item = self.items[index]
            if item.box.collidepoint(at):
                self._focus_on(index)
                if clicked:
                    self._use(item.step_for_click(at), prefer_press=item.is_on_label(at))
                return

    def _use(self, step: int, prefer_press: bool = False) -> None:
        item = self.focus
        if not item.enabled:
            self._services.audio.play(Cue.REFUSE)
            return
        if item.change and not (prefer_press and item.press):
            item.change(step)
        elif item.press:
            item.press()
        self._services.audio.play(Cue.SELECT)
        self.refresh()

    def _move(self, way: Vector2) -> None:
        if way.y:
            # Up and down follow the list, so that every item is reached whatever the layout.
            level = self.focus.box.centery
            for hop in range(1, len(self.items)):
                index = (self.index + hop * int(way.y)) % len(self.items)
                item = self.items[index]
                if item.box.centery != level or item.change or self.focus.change:
                    self._focus_on(index)
                    return
        row = [i for i, item in enumerate(self.items) if item.box.centery == self.focus.box.centery]
        self._focus_on(cycled(row, self.index, int(way.x + way.y)))

    def _focus_on(self, index: int) -> None:
        if index != self.index:
            self.index = index
            self._services.audio.play(Cue.MOVE)

    def draw(self, canvas: Canvas) -> None:
        for index, item in enumerate(self.items):
            item.draw(canvas, index == self.index)


def column(
    left: float, top: float, width: float, height: float, gap: float = 14
) -> Iterator[FRect]:
    """Boxes for one row after another."""
    return (FRect(left, top + row * (height + gap), width, height) for row in count())


def across(buttons: int) -> list[FRect]:
    """Boxes for a row of buttons along the foot of the screen."""
    width = 1728 / max(buttons, 3)
    left = 960 - width * buttons / 2
    return [FRect(left + n * width + 14, 920, width - 28, 88) for n in range(buttons)]
