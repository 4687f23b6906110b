"""The loop that feeds the app from the real window."""

from __future__ import annotations

import sys
import time

import pygame

from game.storage.store import Store
from game.words import _, joined
from scenes.app.app import App, FlowMaker
from scenes.ui.choices import change_settings
from scenes.window.pacer import FRAME_RATE, Pacer, frame_seconds
from scenes.window.screen import MOUSE_EVENTS, Screen

_LONGEST_FRAME = 0.1  # a stall must not eat a player's time to doubt
_PAINTS_UNTIL, _PAINTS_OVERDUE_UNTIL = 0.0025, 0.009  # seconds into a frame
_OVERDUE_AFTER = 4  # frames; a slow machine has no light ones
_MOST_FRAMES_WEIGHED = 120
_ASLEEP_MILLISECONDS = 500
_MOUSE_HIDES_AFTER = 3.0
_ERRORS_TO_SURVIVE = 2
_PAUSES_AFTER, _GIVES_UP_RENDERER_AFTER = 0.25, 5.0  # seconds with no picture


class Loop:
    def __init__(self, screen: Screen, app: App) -> None:
        self.screen, self.app = screen, app
        self.closed = False
        self.minimised = False
        self._setting_was = app.services.settings.fullscreen
        self._mouse_still_for = 0.0
        self._lost_for = 0.0
        self._frames_unpainted = 0
        self._usual_frame = 0.001  # seconds
        self._frames_weighed = 0

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        began, was_minimised = time.perf_counter(), self.minimised
        with self.app.services.audio.synthesising_last():
            self._step(events, dt)
            # The frame that minimises is shown: a taskbar preview must not keep an open hand.
            if self.closed or (self.minimised and was_minimised and not self.screen.is_lost):
                return
            self.screen.show(self.app)
            began += self.screen.waited
            self._give_way(time.perf_counter() - began)
        self._paint_ahead(began)

    def _step(self, events: list[pygame.Event], dt: float) -> None:
        app = self.app
        self._mouse_still_for += dt
        for event in events:
            self._take(event)
        pygame.mouse.set_visible(self._mouse_still_for < _MOUSE_HIDES_AFTER)
        app.step(map(self.screen.in_pixels, events), dt)
        if app.services.settings.fullscreen != self._setting_was:
            self._setting_was = app.services.settings.fullscreen
            self.screen.set_fullscreen(self._setting_was)
        self._bear_loss(dt)
        self.closed |= not app.running

    def _bear_loss(self, dt: float) -> None:
        """Nobody can play without a picture, and a lost device may never come back."""
        before = self._lost_for
        self._lost_for = before + dt if self.screen.is_lost else 0.0
        if before < _PAUSES_AFTER <= self._lost_for and self.app.running:
            self.app.look_away()
        if before < _GIVES_UP_RENDERER_AFTER <= self._lost_for:
            self.screen.give_up_renderer()

    def _give_way(self, seconds: float) -> None:
        """Whatever this frame took beyond the usual comes off the synthesiser's share."""
        self.app.services.audio.give_way(seconds - self._usual_frame)
        # It creeps toward the median, which a few long frames cannot drag as they would a mean.
        self._frames_weighed = min(self._frames_weighed + 1, _MOST_FRAMES_WEIGHED)
        step = 1 + 1 / self._frames_weighed
        self._usual_frame *= step if seconds > self._usual_frame else 1 / step

    def _paint_ahead(self, began: float) -> None:
        app = self.app
        self._frames_unpainted += 1
        while not app.canvas.is_painting_aside:
            is_overdue = self._frames_unpainted >= _OVERDUE_AFTER
            if time.perf_counter() - began > (
                _PAINTS_OVERDUE_UNTIL if is_overdue else _PAINTS_UNTIL
            ):
                return
            self._frames_unpainted = 0
            if not app.paint_ahead():
                return

    def _take(self, event: pygame.Event) -> None:
        self.screen.notice(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.closed = True
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
            self.app.services.audio.suspend(self.minimised)
        elif event.type in MOUSE_EVENTS:
            self._mouse_still_for = 0.0
        elif event.type == pygame.KEYDOWN and _asks_for_fullscreen(event):
            self._setting_was = not self.screen.fullscreen
            self.screen.set_fullscreen(self._setting_was)
            change_settings(self.app.services, fullscreen=self._setting_was)

    def run(self) -> None:
        pacer, dt = Pacer(), 0.0
        while not self.closed:
            if self.minimised:
                # A resting stick sends events faster than one a frame, so take all that wait.
                self.frame([pygame.event.wait(_ASLEEP_MILLISECONDS), *pygame.event.get()], 0.0)
                pacer.wait(1 / FRAME_RATE)
            else:
                self.frame(pygame.event.get(), dt)
                dt = min(pacer.wait(frame_seconds(self.screen.refresh_rate)), _LONGEST_FRAME)


def _asks_for_fullscreen(event: pygame.Event) -> bool:
    is_enter = event.scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
    return event.scancode == pygame.KSCAN_F11 or (is_enter and bool(event.mod & pygame.KMOD_ALT))


def run_to_the_end(loop: Loop, store: Store, restart: FlowMaker) -> int:
    """Returns the exit status. Every move is already saved, so an error only costs the scene."""
    for _attempt in range(_ERRORS_TO_SURVIVE + 1):
        try:
            loop.run()
            return 0
        except KeyboardInterrupt:
            return 130
        except Exception as error:
            log = store.write_crash_log(error)
            where = _("The log is in {path}").format(path=str(log))
            if not log:
                where = _("No log could be written: {fault}").format(fault=repr(error))
            saved = _("Any game in progress is saved.")
            if not store.is_saved():
                saved = _("The game in progress could not be saved.")
            words = joined(" ", [_("Something went wrong."), saved, where])
            print(f"straight-face: {words}", file=sys.stderr)  # not translated
            loop.app.start(restart)
            loop.app.services.notify(words)
    return 1
