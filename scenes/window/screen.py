"""The real window. It imports little, so that it can open before the game has loaded."""

from __future__ import annotations

import os
from collections.abc import Sequence
from contextlib import suppress
from time import perf_counter
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Vector2

from scenes.input.devices import prepare_sdl
from scenes.input.sdl import display_index
from scenes.window.display import DEVICE_ERRORS, Display, Fit, RendererDisplay, SurfaceDisplay
from scenes.window.graphics_card import accelerated_renderer
from scenes.window.heap import return_large_blocks
from sprites.engine.canvas import Canvas
from sprites.engine.formats import opaque
from sprites.rooms.title import draw_opening, window_icon

if TYPE_CHECKING:
    from scenes.app.app import App

TITLE = "Straight Face"  # not translated
SMALLEST = (480, 270)
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
_RESIZE_SETTLES = 0.12
_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # or Windows enlarges the picture, and blurs it
    "SDL_RENDER_SCALE_QUALITY": "linear",
    "SDL_RENDER_BATCHING": "1",  # so that all waiting for the card is in ``sdl.present``
}
# After any of these, the system may have thrown away what the window showed.
_LOSSES = (
    pygame.WINDOWSIZECHANGED,
    pygame.WINDOWEXPOSED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWDISPLAYCHANGED,
    pygame.RENDER_TARGETS_RESET,
    pygame.RENDER_DEVICE_RESET,
)


class NoDisplayError(RuntimeError):
    pass


def size_that_fits(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that leaves room for the desktop's own bars."""
    width = int(min(desktop[0] * 0.85, desktop[1] * 0.85 * 16 / 9)) // 16 * 16
    return max(width, SMALLEST[0]), max(width * 9 // 16, SMALLEST[1])


class Screen:
    """The game draws on ``surface``, which is opaque, its own, and no larger than 4K.

    While the window is being dragged to a new size, frames are stretched to fit it.
    """

    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        return_large_blocks()
        prepare_sdl()
        for hint, value in _HINTS.items():
            os.environ.setdefault(hint, value)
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
            renderer = accelerated_renderer(self.window)
            self.display: Display = (
                RendererDisplay(self.window, renderer) if renderer else SurfaceDisplay(self.window)
            )
            self._fit = Fit.of(self.display.size)
        except DEVICE_ERRORS as error:
            raise NoDisplayError(str(error)) from None
        pygame.font.init()
        pygame.key.stop_text_input()  # or an input method may swallow held letter keys
        self.window.set_icon(window_icon())
        self.surface = opaque(self._fit.picture_size)
        self.waited = 0.0  # for the display, in showing the last frame
        self.is_lost = False  # the last frame did not reach the window
        self._resized_at: float | None = None
        self._box = self._fit.box

    def show_logo(self) -> Canvas:
        """Something to look at while the rest of the game loads. The canvas keeps its art."""
        canvas = Canvas(self.surface)
        draw_opening(canvas)
        self._send([self.surface.get_rect()])
        return canvas

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
        self.fullscreen = fullscreen

    @property
    def refresh_rate(self) -> int | None:
        """Of the display that the window is on: None without vsync, and 0 if it is not known."""
        if not self.display.has_vsync:
            return None
        rates = pygame.display.get_desktop_refresh_rates()
        index = display_index(self.window.id) or 0
        return rates[index] if 0 <= index < len(rates) else 0

    def notice(self, event: pygame.Event) -> None:
        if event.type in _LOSSES:
            self.display.forget()

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        """The mouse counts in the window's points, which need not be the picture's pixels."""
        if event.type not in MOUSE_EVENTS:
            return event
        in_window = Vector2(event.pos) * self._fit.size[0] / self.window.size[0]
        at = (in_window - self._box.topleft) * self.surface.width / self._box.w
        return pygame.Event(event.type, event.dict | {"pos": at})

    def show(self, app: App) -> None:
        self._follow_size(app.canvas)
        self._send(app.draw())

    def give_up_renderer(self) -> None:
        """Use the window's surface from now on."""
        self.display = SurfaceDisplay(self.window)

    def _send(self, changed: Sequence[Rect]) -> None:
        began = perf_counter()
        try:
            self.display.show(self.surface, changed, self._box)
            self.is_lost = False
        except DEVICE_ERRORS:
            self.display.forget()
            self.is_lost = True
        self.waited = perf_counter() - began if self.display.has_vsync else 0.0

    def _follow_size(self, canvas: Canvas) -> None:
        size, now = self._fit.size, perf_counter()
        with suppress(*DEVICE_ERRORS):
            size = self.display.size
        if size != self._fit.size and min(size) > 0:
            self._fit, self._resized_at = Fit.of(size), now
            self._box = self.surface.get_rect().fit(Rect((0, 0), size))
            self.display.forget()
        elif self._resized_at is not None and now - self._resized_at >= _RESIZE_SETTLES:
            self._resized_at, self._box = None, self._fit.box
            if self.surface.size != self._fit.picture_size:
                self.surface = opaque(self._fit.picture_size)
        if canvas.surface is not self.surface:
            canvas.fit(self.surface)


def system_languages() -> list[str]:
    """Such as ``de_AT``, the favourite first."""
    locales = pygame.system.get_pref_locales()
    return [f"{each['language']}_{each['country'] or ''}" for each in locales]
