"""The real window, and the loop that feeds the app."""

from __future__ import annotations

import os
import sys
import time

import pygame
from pygame import Surface, Vector2

from game.storage.store import Store
from scenes.shell.app import App, FlowMaker
from scenes.shell.choices import change_settings
from scenes.shell.devices import prepare_sdl
from sprites.theme import INK
from sprites.title import window_icon

TITLE = "Straight Face"
FRAME_RATE = 60
SMALLEST = (480, 270)
_LONGEST_FRAME = 0.1  # a stall must not eat a player's time to doubt
_PAINT_AHEAD_UNTIL = 0.005  # seconds into a frame
_RESIZE_SETTLES = 0.12
_ASLEEP_MILLISECONDS = 500
_MOUSE_HIDES_AFTER = 3.0
_ERRORS_TO_SURVIVE = 2
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)


class NoDisplayError(RuntimeError):
    pass


def size_that_fits(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that leaves room for the desktop's own bars."""
    width = int(min(desktop[0] * 0.85, desktop[1] * 0.85 * 16 / 9)) // 16 * 16
    return max(width, SMALLEST[0]), max(width * 9 // 16, SMALLEST[1])


class Screen:
    """While the window is being dragged to a new size, frames are stretched to fit it."""

    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        prepare_sdl()
        try:
            pygame.display.init()
            # With no display SDL falls back to an invisible one, and the game would seem to hang.
            is_blind = pygame.display.get_driver() in ("offscreen", "dummy")
            if is_blind and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError("no display was found")
            size = size or size_that_fits(pygame.display.get_desktop_sizes()[0])
            self.window = pygame.Window(TITLE, size, resizable=True, allow_high_dpi=True)
            self.window.minimum_size = SMALLEST
            self.fullscreen = False
            self.set_fullscreen(fullscreen)
            self.surface = self.window.get_surface()
        except pygame.error as error:
            raise NoDisplayError(str(error)) from None
        pygame.font.init()
        pygame.key.stop_text_input()  # or an input method may swallow held letter keys
        self.window.set_icon(window_icon())
        self._size = self.surface.size
        self._resized_at = 0.0
        self._stand_in: Surface | None = None

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
        self.fullscreen = fullscreen

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        """On a high-density display the mouse counts in coarser points."""
        if event.type not in _MOUSE_EVENTS:
            return event
        at = Vector2(event.pos) * self._size[0] / self.window.size[0]
        return pygame.Event(event.type, event.dict | {"pos": at})

    def show(self, app: App) -> None:
        canvas, now = app.canvas, time.perf_counter()
        surface = self.window.get_surface()
        if surface.size != self._size:
            if self._stand_in is None:
                self._stand_in = Surface(self._size)
            self._size, self._resized_at = surface.size, now
        if self._stand_in and now - self._resized_at >= _RESIZE_SETTLES:
            self._stand_in = None
            canvas.fit(surface)
        canvas.surface = self._stand_in or surface
        app.draw()
        if self._stand_in:
            box = self._stand_in.get_rect().fit(surface.get_rect())
            surface.fill(INK)
            surface.blit(pygame.transform.smoothscale(self._stand_in, box.size), box)
        self.window.flip()


class Loop:
    def __init__(self, screen: Screen, app: App) -> None:
        self.screen, self.app = screen, app
        self.closed = False
        self.minimised = False
        self._setting_was = app.stage.settings.fullscreen
        self._mouse_still_for = 0.0

    def frame(self, events: list[pygame.Event], dt: float) -> None:
        began, app = time.perf_counter(), self.app
        self._mouse_still_for += dt
        was_minimised = self.minimised
        for event in events:
            self._take(event)
        pygame.mouse.set_visible(self._mouse_still_for < _MOUSE_HIDES_AFTER)
        app.step(map(self.screen.in_pixels, events), dt)
        if app.stage.settings.fullscreen != self._setting_was:
            self._setting_was = app.stage.settings.fullscreen
            self.screen.set_fullscreen(self._setting_was)
        self.closed |= not app.running
        # The frame that minimises is still shown: a taskbar preview must not keep an open hand.
        if not self.closed and not (self.minimised and was_minimised):
            self.screen.show(app)
            app.paint_ahead(began + _PAINT_AHEAD_UNTIL)

    def _take(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.closed = True
        elif event.type in (pygame.WINDOWMINIMIZED, pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
            self.minimised = event.type == pygame.WINDOWMINIMIZED
            self.app.stage.audio.suspend(self.minimised)
        elif event.type in _MOUSE_EVENTS:
            self._mouse_still_for = 0.0
        elif event.type == pygame.KEYDOWN and _asks_for_fullscreen(event):
            self._setting_was = not self.screen.fullscreen
            self.screen.set_fullscreen(self._setting_was)
            change_settings(self.app.stage, fullscreen=self._setting_was)

    def run(self) -> None:
        clock, dt = pygame.Clock(), 0.0
        while not self.closed:
            if self.minimised:
                self.frame([pygame.event.wait(_ASLEEP_MILLISECONDS)], 0.0)
                clock.tick(FRAME_RATE)
            else:
                self.frame(pygame.event.get(), dt)
                dt = min(clock.tick(FRAME_RATE) / 1000, _LONGEST_FRAME)


def _asks_for_fullscreen(event: pygame.Event) -> bool:
    is_enter = event.scancode in (pygame.KSCAN_RETURN, pygame.KSCAN_KP_ENTER)
    return event.scancode == pygame.KSCAN_F11 or (is_enter and bool(event.mod & pygame.KMOD_ALT))


def run_to_the_end(loop: Loop, store: Store, restart: FlowMaker) -> int:
    """Returns the exit status. Every move is already saved, so an error only costs the scene."""
    for _ in range(_ERRORS_TO_SURVIVE + 1):
        try:
            loop.run()
            return 0
        except KeyboardInterrupt:
            return 130
        except Exception as error:
            log = store.write_crash_log(error)
            where = f"The log is in {log}" if log else f"No log could be written: {error!r}"
            words = f"Something went wrong. Any game in progress is saved. {where}"
            print(f"straight-face: {words}", file=sys.stderr)
            loop.app.start(restart)
            loop.app.stage.notify(words)
    return 1
