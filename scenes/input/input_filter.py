"""Stands before the app, and passes only the presses that were meant for this game."""

from __future__ import annotations

from collections.abc import Collection, Iterable

import pygame

from scenes.input.buttons import KEYBOARD, Button, Device, PadMove
from scenes.input.controls import key_name
from scenes.input.devices import Devices
from scenes.input.echoes import Echoes, Report

_SECONDS_TO_TAKE_BACK = 2.0
_DOWN = (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN)
_KEYS = (pygame.KEYDOWN, pygame.KEYUP)
_CLICKS = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_COMES_BACK = (pygame.WINDOWFOCUSGAINED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)

Happening = pygame.Event | PadMove


class InputFilter:
    """Pads are heard even while another program has the focus, and their presses are then its."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._echoes: Echoes[Happening] = Echoes()
        self._focused, self._minimised = True, False
        self._home_down: set[Device] = set()
        self._pause_held_for: dict[Device, float] = {}
        self.turned_away: Device | None = None  # a pad that pressed without focus, this frame

    @property
    def has_focus(self) -> bool:
        return self._focused and not self._minimised

    def sift(
        self, events: Iterable[pygame.Event], dt: float, seated: Collection[Device]
    ) -> list[Happening]:
        """A frame's events in their order, with each pad's read as the controls that moved."""
        self.turned_away = None
        meant = [happening for event in events for happening in self._read(event)]
        self._count_pause_holds(dt)
        reports = {at: report for at, h in enumerate(meant) if (report := self._report(h))}
        pads = self._devices.pads_best_first if reports else self._devices.pads
        late, passes = self._echoes.sift(list(reports.values()), dt, pads, seated)
        echoes = {at for at, passed in zip(reports, passes, strict=True) if not passed}
        if not self.has_focus:
            self._echoes.forget_held()
            late = []
        kept = [happening for at, happening in enumerate(meant) if at not in echoes]
        return [*(report.carried for report in late), *kept]

    def _read(self, event: pygame.Event) -> list[Happening]:
        if (moves := self._devices.read_pad(event)) is not None:
            return [move for move in moves if self._is_meant(move)]
        if event.type == pygame.WINDOWFOCUSLOST:
            self._focused = False
        elif event.type == pygame.WINDOWMINIMIZED:
            self._minimised = True
        # Only the window with the focus gets keys and clicks, whatever it was told.
        elif event.type in _COMES_BACK or event.type in _DOWN:
            self._minimised = False
            self._focused |= event.type == pygame.WINDOWFOCUSGAINED or event.type in _DOWN
        elif event.type == pygame.MOUSEMOTION and not self.has_focus:
            return []
        return [event]

    def _is_meant(self, move: PadMove) -> bool:
        pad, control, down = move
        if control == "guide":
            (self._home_down.add if down else self._home_down.discard)(pad)
            return self.has_focus
        is_pause = self._devices.meaning(pad, control) == (pad, Button.PAUSE)
        if not down:
            if is_pause:
                self._pause_held_for.pop(pad, None)
            return True
        if not self.has_focus:
            self.turned_away = pad
            if is_pause and not self._minimised:
                self._pause_held_for[pad] = 0.0
        return self.has_focus and pad not in self._home_down  # Home's chords are Steam's

    def _count_pause_holds(self, dt: float) -> None:
        """Someone with only a pad cannot click the window."""
        holds = self._pause_held_for.items()
        self._pause_held_for = {p: held + dt for p, held in holds if self._devices.is_connected(p)}
        if any(held >= _SECONDS_TO_TAKE_BACK for held in self._pause_held_for.values()):
            self._focused, self._pause_held_for = True, {}

    def _report(self, happening: Happening) -> Report[Happening] | None:
        if isinstance(happening, PadMove):
            return Report(*happening, happening.pad, happening)
        if happening.type in _KEYS:
            control = key_name(getattr(happening, "scancode", 0))
        elif happening.type in _CLICKS:
            control = f"click{happening.button}"
        else:
            return None
        owner, _ = self._devices.meaning(KEYBOARD, control) or (KEYBOARD, None)
        return Report(KEYBOARD, control, happening.type in _DOWN, owner, happening)
