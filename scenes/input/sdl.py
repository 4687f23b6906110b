"""The few SDL calls that pygame does not wrap. Each gives None where SDL cannot be reached."""

import ctypes
import functools
import sys

import pygame


@functools.cache
def library() -> ctypes.CDLL | None:
    """pygame's own copy of SDL; a system copy would have separate state."""
    try:
        if sys.platform == "win32":
            return ctypes.CDLL("SDL2.dll")  # a bare name gives the copy that is already loaded
        # Symbol look-up on an extension module also searches what it links to.
        return ctypes.CDLL(pygame.joystick.__file__)
    except (OSError, AttributeError):
        return None


def _call(name: str, argument: int | ctypes.c_void_p, returns: type = ctypes.c_int) -> int | None:
    function = getattr(library(), name, None)
    if function is None:
        return None
    function.restype = returns
    result: int | None = function(argument)
    return result


def keycode(scancode: int) -> int | None:
    """What the key at this position types in the user's layout."""
    return _call("SDL_GetKeyFromScancode", scancode)


def controller_type(index: int) -> int | None:
    """The ``SDL_GameControllerType``, which also knows other makers' copies of a pad."""
    return _call("SDL_GameControllerTypeForIndex", index)


def serial(instance_id: int) -> bytes | None:
    """An open pad's serial number. Sony's and Nintendo's tell theirs; many others do not."""
    handle = _call("SDL_JoystickFromInstanceID", instance_id, ctypes.c_void_p)
    if not handle:
        return None
    text = _call("SDL_JoystickGetSerial", ctypes.c_void_p(handle), ctypes.c_void_p)
    return ctypes.string_at(text) if text else None


def has_rumble(instance_id: int) -> bool | None:
    """Whether an open pad claims to have motors."""
    handle = _call("SDL_JoystickFromInstanceID", instance_id, ctypes.c_void_p)
    answer = _call("SDL_JoystickHasRumble", ctypes.c_void_p(handle)) if handle else None
    return None if answer is None else bool(answer)


def display_index(window_id: int) -> int | None:
    """Which display has the middle of a window."""
    handle = _call("SDL_GetWindowFromID", window_id, ctypes.c_void_p)
    return _call("SDL_GetWindowDisplayIndex", ctypes.c_void_p(handle)) if handle else None


def present(window_id: int) -> None:
    """Show a renderer's frame. pygame's own call stops every thread while it waits for vsync."""
    window = _call("SDL_GetWindowFromID", window_id, ctypes.c_void_p)
    renderer = ctypes.c_void_p(_call("SDL_GetRenderer", ctypes.c_void_p(window), ctypes.c_void_p))
    # SDL queues drawing, and presenting would not say that it failed.
    is_drawn = _call("SDL_RenderFlush", renderer) == 0
    _call("SDL_RenderPresent", renderer)
    if not is_drawn:
        raise pygame.error(pygame.get_error())
