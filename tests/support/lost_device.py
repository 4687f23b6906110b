"""Plays the demo while uploads fail for a time, and prints what the X server shows at each stage.

``python -m tests.support.lost_device SECONDS FLAGS...``
"""

import ctypes
import ctypes.util
import sys
import time
from ctypes import c_int, c_ulong, c_void_p

import pygame
from pygame._sdl2.sdl2 import error as SdlError
from pygame._sdl2.video import Texture

import main
from scenes.window import display
from scenes.window.loop import Loop
from sprites.theme import INK

_Z_PIXMAP, _ALL_PLANES = 2, 0xFFFFFFFF


class FailingTexture(Texture):
    is_lost = False

    def update(self, *args):
        if FailingTexture.is_lost:
            raise SdlError("the device is lost")
        super().update(*args)


class _Image(ctypes.Structure):
    _fields_ = (("head", c_int * 4), ("data", c_void_p))


def grab(window):
    """The window's pixels as RGB, from the X server."""
    xlib = ctypes.CDLL(ctypes.util.find_library("X11"))
    xlib.XOpenDisplay.restype, xlib.XDefaultRootWindow.restype = c_void_p, c_ulong
    xlib.XGetImage.restype = ctypes.POINTER(_Image)
    server = c_void_p(xlib.XOpenDisplay(None))
    root = c_ulong(xlib.XDefaultRootWindow(server))
    image = xlib.XGetImage(
        server, root, *window.position, *window.size, c_ulong(_ALL_PLANES), _Z_PIXMAP
    )
    raw = ctypes.string_at(image.contents.data, 4 * window.size[0] * window.size[1])
    xlib.XDestroyImage(image)
    xlib.XCloseDisplay(server)
    return pygame.image.tobytes(pygame.image.frombuffer(raw, window.size, "BGRA"), "RGB")


def look(screen):
    for _ in range(20):  # the server may be a moment behind
        time.sleep(0.05)
        shown = grab(screen.window)
        if shown == pygame.image.tobytes(screen.surface, "RGB"):
            return "whole"
    return "blank" if shown == bytes(pygame.Color(INK))[:3] * (len(shown) // 3) else "wrong"


def stages(screen, lost):
    """Yields the seconds to play before it goes on."""
    yield 1
    print(look(screen))
    FailingTexture.is_lost = True
    yield 1
    print(look(screen))
    screen.window.size = 530, 300
    yield lost - 1
    print(look(screen))
    FailingTexture.is_lost = False
    yield 0.5
    print(look(screen), type(screen.display).__name__)


def play(lost, flags):
    real_frame, script, left = Loop.frame, None, 0.0

    def frame(loop, events, dt):
        nonlocal script, left
        script = script or stages(loop.screen, lost)
        real_frame(loop, events, dt)
        left -= dt
        if left <= 0:
            left = next(script, None)
            loop.closed = left is None

    display.Texture, Loop.frame = FailingTexture, frame
    return main.main(["--demo", "--seed", "1", "--size", "480x270", *flags])


if __name__ == "__main__":
    sys.exit(play(float(sys.argv[1]), sys.argv[2:]))
