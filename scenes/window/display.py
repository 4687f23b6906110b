"""The two ways from the game's own picture to a window: SDL's renderer, or the window's surface."""

from __future__ import annotations

import ctypes
import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface
from pygame._sdl2.sdl2 import error as SdlError
from pygame._sdl2.video import Renderer, Texture

from scenes.input import sdl
from sprites.theme import INK

DEVICE_ERRORS = pygame.error, SdlError  # neither is a kind of the other
_MOST_PIXELS = 3840 * 2160
_BLOCK = 16  # pixels
_CELL = 8  # SDL steps by eighths exactly, so a part is enlarged just as the whole would be
_ZERO, _ONE, _ADD = 1, 2, 1  # from SDL_blendmode.h
_REPLACE, _KEEP = (_ONE, _ZERO, _ADD), (_ZERO, _ONE, _ADD)


class Fit(NamedTuple):
    """A window of ``size`` pixels, whose picture is drawn at so many ``eighths`` of that."""

    size: tuple[int, int]
    eighths: int

    @classmethod
    def of(cls, size: tuple[int, int]) -> Fit:
        share = math.sqrt(_MOST_PIXELS / max(size[0] * size[1], 1))
        return cls(size, max(1, min(_CELL, int(_CELL * share))))

    @property
    def is_capped(self) -> bool:
        return self.eighths < _CELL

    @property
    def box(self) -> Rect:
        """Where the picture goes. A capped one may overhang by a few pixels."""
        cell = _CELL if self.is_capped else 1
        width, height = (math.ceil(max(side, 1) / cell) * cell for side in self.size)
        return Rect(0, 0, width, height)

    @property
    def picture_size(self) -> tuple[int, int]:
        box = self.box
        return box.w * self.eighths // _CELL, box.h * self.eighths // _CELL


class Display(Protocol):
    """While its device is lost, ``size`` and ``show`` may raise one of ``DEVICE_ERRORS``."""

    has_vsync: bool

    @property
    def size(self) -> tuple[int, int]:
        """Of the window, in real pixels."""

    def forget(self) -> None:
        """What was shown may be lost: send all of the next picture."""

    def show(self, picture: Surface, changed: Sequence[Rect], box: Rect) -> None:
        """Fill ``box`` of the window with the picture, and leave no older pixel anywhere."""


class SurfaceDisplay:
    has_vsync = False

    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self._shown: tuple[Surface, Rect] | None = None

    @property
    def size(self) -> tuple[int, int]:
        return self._window.get_surface().size

    def forget(self) -> None:
        self._shown = None

    def show(self, picture: Surface, changed: Sequence[Rect], box: Rect) -> None:
        surface = self._window.get_surface()
        if self._shown != (picture, box):
            self._shown, changed = (picture, box), [picture.get_rect()]
            if not box.contains(surface.get_rect()):
                surface.fill(INK)
        fit = Fit.of(surface.size)
        if box.size == picture.size:
            for area in map(_in_whole_blocks, changed):
                surface.blit(picture, area.move(box.topleft), area)
        elif (box, picture.size) == (fit.box, fit.picture_size):
            for area in changed:
                _enlarge(surface, picture, area, fit.eighths)
        elif changed:
            surface.blit(pygame.transform.smoothscale(picture, box.size), box)
        self._window.flip()


def _in_whole_blocks(area: Rect) -> Rect:
    """A little wider, which SDL copies almost twice as fast."""
    left = area.left // _BLOCK * _BLOCK
    return Rect(left, area.y, math.ceil((area.right - left) / _BLOCK) * _BLOCK, area.h)


def _enlarge(onto: Surface, picture: Surface, area: Rect, eighths: int) -> None:
    left, top = area.left // eighths, area.top // eighths
    wide, high = math.ceil(area.right / eighths) - left, math.ceil(area.bottom / eighths) - top
    part = picture.subsurface(left * eighths, top * eighths, wide * eighths, high * eighths)
    larger = pygame.transform.scale(part, (wide * _CELL, high * _CELL))
    onto.blit(larger, (left * _CELL, top * _CELL))


class Mirror:
    """A texture that is kept like a picture."""

    def __init__(self, renderer: Renderer, picture: Surface) -> None:
        self.picture = picture
        # The picture's own memory, named as the texture's format so that nothing converts it.
        # ``get_buffer`` would lock the picture against blits.
        memory = ctypes.c_char * (picture.get_pitch() * picture.height)
        pixels = memoryview(memory.from_address(picture._pixels_address))
        self._as_texture = pygame.image.frombuffer(pixels, picture.size, "BGRA")  # not translated
        # With no depth it takes the renderer's first format, which OpenGL ES has in another order.
        self.texture = Texture(renderer, picture.size, depth=32, streaming=True)
        with suppress(SdlError):  # the software renderer has no such mode
            # What now passes for alpha is often 0, and must not reach a window that has alpha.
            self.texture.blend_mode = Renderer.compose_custom_blend_mode(_REPLACE, _KEEP)
        self.upload(picture.get_rect())

    def upload(self, area: Rect) -> None:
        # Given a Rect and not a tuple, pygame-ce 2.5.8 loses its position.
        self.texture.update(self._as_texture.subsurface(area), (area.x, area.y, area.w, area.h))


class RendererDisplay:
    """The picture is mirrored in a texture, which the graphics card scales and shows."""

    has_vsync = True

    def __init__(self, window: pygame.Window, renderer: Renderer) -> None:
        self._window, self._renderer = window, renderer
        self._mirror: Mirror | None = None
        renderer.draw_color = pygame.Color(INK)

    @property
    def size(self) -> tuple[int, int]:
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def forget(self) -> None:
        self._mirror = None

    def show(self, picture: Surface, changed: Sequence[Rect], box: Rect) -> None:
        try:
            self._renderer.clear()
            self._mirrored(picture, changed).draw(dstrect=box)
        finally:
            # After a failure too: the last frame may show a hand that has closed since, and
            # presenting is where SDL resets a lost Direct3D device.
            sdl.present(self._window.id)

    def _mirrored(self, picture: Surface, changed: Sequence[Rect]) -> Texture:
        if self._mirror is None or self._mirror.picture is not picture:
            self._mirror = Mirror(self._renderer, picture)
        else:
            for area in changed:
                self._mirror.upload(area)
        return self._mirror.texture
