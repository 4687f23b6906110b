"""What uploads cost, and whom the wait for vsync stops: ``python -m tests.benchmarks.display``.

It needs Xvfb, and tries each of SDL's renderers there. Each figure is given beside that of pygame's
plain call, which converts the picture or keeps the interpreter's lock.
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import threading
import time
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import SRCALPHA, Rect, Surface
from pygame._sdl2.video import Texture

from scenes.window.display import Mirror
from scenes.window.screen import Screen
from tests.benchmarks.visuals import visual_of_depth
from tests.support.virtual_screen import virtual_screen, with_renderer

ROOT = Path(__file__).parents[2]
SMALL, FULL_HD, UHD = (640, 360), (1920, 1080), (3840, 2160)
DRIVERS = "opengl", "opengles2", "software"
NAP = 0.001


@contextmanager
def opened(size):
    screen = Screen(size, fullscreen=False)
    yield screen, screen.display._renderer
    screen.window.destroy()


def scribble(picture, area, rng):
    """Random bytes, the unused fourth of each pixel too."""
    memory = picture.get_buffer()
    for y in range(area.top, area.bottom):
        memory.write(rng.randbytes(4 * area.w), y * picture.get_pitch() + 4 * area.x)


def pixels(size=(637, 355), parts=40):
    """Frames read back from a window with alpha, against those of a converted picture."""
    if os.environ.get("SDL_RENDER_DRIVER") != "software":  # which cannot keep a window's alpha
        os.environ["SDL_VIDEO_X11_WINDOW_VISUALID"] = hex(visual_of_depth(32))
    rng, unlike = random.Random(1), 0
    with opened(size) as (screen, renderer):
        picture, whole = screen.surface, screen.surface.get_rect()

        def read_back(texture):
            renderer.clear()
            texture.draw()
            return renderer.to_surface(Surface(size, SRCALPHA)).get_buffer().raw

        picture.fill("orange")  # which leaves the fourth byte 0
        mirror, plain = Mirror(renderer, picture), Texture(renderer, size, streaming=True)
        for _ in range(parts + 1):
            plain.update(picture)
            shown = read_back(mirror.texture)
            meant = pygame.image.tobytes(picture, "BGRA")
            unlike += not (shown == read_back(plain) == meant)
            area = Rect([rng.randrange(side) + extra for extra in (0, 1) for side in size])
            scribble(picture, area.clip(whole), rng)
            mirror.upload(area.clip(whole))
    return {"frames": parts + 1, "unlike": unlike}


def upload(size, repeats=40):
    with opened(size) as (screen, renderer):
        picture, whole = screen.surface, screen.surface.get_rect()
        scribble(picture, whole, random.Random(1))
        mirror, plain = Mirror(renderer, picture), Texture(renderer, size, streaming=True)
        # Mesa keeps textures as RGBA, and reorders any other bytes itself.
        rgba = pygame.image.frombytes(picture.get_buffer().raw, size, "RGBA")
        native = Texture.from_surface(renderer, rgba)
        times = {
            lambda: mirror.upload(whole): [],
            lambda: plain.update(picture): [],
            lambda: native.update(rgba): [],
        }
        for _ in range(repeats):
            for send, taken in times.items():
                time.sleep(1 / 60)
                began = time.process_time()
                send()
                taken.append(time.process_time() - began)
    ours, converted, least = (1000 * statistics.median(taken) for taken in times.values())
    return {"ms": ours, "converted_ms": converted, "share": ours / converted, "rgba_ms": least}


def naps_during(show, frames):
    """How long each of a second thread's short sleeps really took."""
    naps, done = [], threading.Event()

    def doze():
        while not done.is_set():
            began = time.perf_counter()
            time.sleep(NAP)
            naps.append(time.perf_counter() - began)

    thread = threading.Thread(target=doze)
    thread.start()
    for _ in range(frames):
        show()
    done.set()
    thread.join()
    return naps


def wait(frames=120):
    figures = {}
    with opened(SMALL) as (screen, renderer):
        picture = screen.surface
        for prefix, show in (
            ("", lambda: screen.display.show(picture, [], picture.get_rect())),
            ("locked_", renderer.present),
        ):
            began = time.perf_counter()
            naps = naps_during(show, frames)
            figures[f"{prefix}frame_ms"] = 1000 * (time.perf_counter() - began) / frames
            figures[f"{prefix}wakes_a_frame"] = len(naps) / frames
            figures[f"{prefix}median_nap_ms"] = 1000 * statistics.median(naps)
    return figures


MEASURES = {
    "pixels": pixels,
    "upload_1080p": lambda: upload(FULL_HD),
    "upload_4k": lambda: upload(UHD),
    "wait": wait,
}


def measure(name, env, driver):
    command = [sys.executable, "-m", "tests.benchmarks.display", "--here", name]
    output = subprocess.check_output(command, cwd=ROOT, env=with_renderer(env, driver))
    return json.loads(output.splitlines()[-1])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--here", choices=MEASURES, help="take one measure on your own display")
    args = parser.parse_args()
    if args.here:
        print(json.dumps(MEASURES[args.here]()))
        return
    with virtual_screen() as env:
        print(" " * 26 + "".join(f"{driver:>11}" for driver in DRIVERS))
        for name in MEASURES:
            print(name)
            found = [measure(name, env, driver) for driver in DRIVERS]
            for label in found[0]:
                row = "".join(f"{round(figures[label], 2):>11}" for figures in found)
                print(f"  {label.replace('_', ' '):24}{row}")


if __name__ == "__main__":
    main()
