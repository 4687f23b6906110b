"""The real window. It imports little, so that it can open before the game has loaded."""

from __future__ import annotations

import os
from time import perf_counter
from typing import TYPE_CHECKING

import pygame
from pygame import Surface, Vector2

from scenes.shell.devices import prepare_sdl
from scenes.shell.heap import return_large_blocks
from sprites.canvas import Canvas
from sprites.theme import INK
from sprites.title import draw_opening, window_icon

if TYPE_CHECKING:
    from scenes.shell.app import App

TITLE = "Straight Face"
SMALLEST = (480, 270)
MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN)
_RESIZE_SETTLES = 0.12


class NoDisplayError(RuntimeError):
    pass


def size_that_fits(desktop: tuple[int, int]) -> tuple[int, int]:
    """The largest 16:9 window that leaves room for the desktop's own bars."""
    width = int(min(desktop[0] * 0.85, desktop[1] * 0.85 * 16 / 9)) // 16 * 16
    return max(width, SMALLEST[0]), max(width * 9 // 16, SMALLEST[1])


class Screen:
    """While the window is being dragged to a new size, frames are stretched to fit it."""

    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        return_large_blocks()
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

    def show_logo(self) -> None:
        """Something to look at while the rest of the game loads."""
        draw_opening(Canvas(self.surface))
        self.window.flip()

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen and not self.fullscreen:
            self.window.set_fullscreen(desktop=True)
        elif self.fullscreen and not fullscreen:
            self.window.set_windowed()
        self.fullscreen = fullscreen

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        """On a high-density display the mouse counts in coarser points."""
        if event.type not in MOUSE_EVENTS:
            return event
        at = Vector2(event.pos) * self._size[0] / self.window.size[0]
        return pygame.Event(event.type, event.dict | {"pos": at})

    def show(self, app: App) -> None:
        canvas, now = app.canvas, perf_counter()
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
