"""Finds out whether a window can have a renderer that really is accelerated."""

from __future__ import annotations

import ctypes
import os

import pygame
from pygame._sdl2.video import Renderer

from scenes.input import sdl
from scenes.window.display import DEVICE_ERRORS

_GL_RENDERER = 0x1F01
# SDL calls these accelerated, yet they take 24 ms of the processor to show a frame.
_SOFTWARE_OPENGL = (b"llvmpipe", b"softpipe", b"swrast", b"swiftshader", b"gdi generic")
_SWITCH = "SDL_FRAMEBUFFER_ACCELERATION"


def accelerated_renderer(window: pygame.Window) -> Renderer | None:
    """SDL's own variables are obeyed: one turns it off, and the other insists on a driver."""
    driver = pygame.display.get_driver()
    if driver in ("dummy", "offscreen") or os.environ.get(_SWITCH, "").lower() in ("0", "false"):
        return None
    library = sdl.library()
    if library is None:  # frames are presented through it
        return None
    try:
        renderer = Renderer(window, accelerated=1, vsync=True)
    except DEVICE_ERRORS:
        return None
    if os.environ.get("SDL_RENDER_DRIVER") or not _is_software_opengl(library):
        return renderer
    if driver == "x11":  # or SDL shows the window's surface through that same renderer
        os.environ[_SWITCH] = "0"
    return None


def _is_software_opengl(library: ctypes.CDLL) -> bool:
    library.SDL_GL_GetCurrentContext.restype = ctypes.c_void_p
    library.SDL_GL_GetProcAddress.restype = ctypes.c_void_p
    address = library.SDL_GL_GetCurrentContext() and library.SDL_GL_GetProcAddress(b"glGetString")
    if not address:
        return False
    prototype = getattr(ctypes, "WINFUNCTYPE", ctypes.CFUNCTYPE)
    name = prototype(ctypes.c_char_p, ctypes.c_uint)(address)(_GL_RENDERER) or b""
    return any(word in name.lower() for word in _SOFTWARE_OPENGL)
