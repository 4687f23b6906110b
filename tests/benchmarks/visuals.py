"""Every gallery screen, in a real window on a 24-bit visual and on a 32-bit one. Needs Xvfb.

A 32-bit X11 visual has an alpha channel, as every window on macOS has.
"""

import argparse
import ctypes
import ctypes.util
import json
import os
import subprocess
import sys
import tempfile
import zlib
from datetime import datetime
from pathlib import Path
from unittest.mock import patch

import pygame

from scenes.window.screen import Screen
from tests import gallery
from tests.support.rig import Rig
from tests.support.virtual_screen import virtual_screen

ROOT = Path(__file__).parents[2]
SIZE = 640, 360
TRUE_COLOUR = 4


class StoppedClock(datetime):
    @classmethod
    def now(cls, tz=None):
        return cls(2026, 1, 1, tzinfo=tz)


def visual_of_depth(depth):
    xlib = ctypes.CDLL(ctypes.util.find_library("X11"))
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    display, info = ctypes.c_void_p(xlib.XOpenDisplay(None)), (ctypes.c_ulong * 16)()
    assert display and xlib.XMatchVisualInfo(display, 0, depth, TRUE_COLOUR, info)
    xlib.XCloseDisplay(display)
    return info[1]


def checksums(depth, tours):
    """Of what each screen leaves in the window, where no pixel may be see-through."""
    os.environ["SDL_VIDEO_X11_WINDOW_VISUALID"] = hex(visual_of_depth(depth))
    found = {}
    for tour in (tour for tour in gallery.TOURS if not tours or tour.__name__ in tours):
        with tempfile.TemporaryDirectory() as data, Rig(Path(data), size=(64, 36)) as rig:
            screen = Screen(SIZE, fullscreen=False)
            pygame.event.set_blocked(pygame.WINDOWFOCUSLOST)
            screen.show(rig.app)
            for name in tour(rig):
                screen.display.forget()  # a tour draws frames of its own, to read them
                screen.show(rig.app)
                window = screen.window.get_surface()
                assert bool(window.get_masks()[3]) == (depth == 32)
                shown = pygame.image.tobytes(window, "RGBA")
                assert set(shown[3::4]) == {255}, name
                found[name] = zlib.crc32(shown)
            screen.window.destroy()
    return found


def compare(env, tours=()):
    """The screens seen, and those that differ."""

    def on(depth):
        command = [sys.executable, "-m", "tests.benchmarks.visuals", "--depth", depth, *tours]
        return json.loads(subprocess.check_output(command, cwd=ROOT, env=env).splitlines()[-1])

    plain, deep = on("24"), on("32")
    return list(plain), [name for name in plain if plain[name] != deep[name]]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tours", nargs="*", help="of the gallery; all if none is named")
    parser.add_argument("--depth", type=int, choices=(24, 32), help="print one visual's checksums")
    args = parser.parse_args()
    if args.depth:
        with patch("game.storage.replays.datetime", StoppedClock):
            print(json.dumps(checksums(args.depth, args.tours)))
        return
    with virtual_screen() as env:
        screens, unlike = compare(env, args.tours)
    print(f"{len(unlike)} of {len(screens)} screens differ", *unlike)
    sys.exit(bool(unlike))


if __name__ == "__main__":
    main()
