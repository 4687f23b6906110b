"""A screen of its own, from Xvfb, for a program that opens a real window."""

import os
import subprocess
from contextlib import contextmanager


@contextmanager
def running(command, **details):
    with subprocess.Popen(command, text=True, **details) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            finally:
                process.kill()


@contextmanager
def virtual_screen():
    """Gives the environment in which to start the program."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp"]
    with running([*command, "-noreset"], stdout=subprocess.PIPE) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        env = os.environ | {"DISPLAY": f":{number}", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        for name in ("SDL_VIDEODRIVER", "WAYLAND_DISPLAY"):
            env.pop(name, None)
        yield env | {"SDL_AUDIODRIVER": "dummy"}


def with_renderer(env, driver="opengl"):
    """The same screen, shown through SDL's renderer as on a graphics card."""
    return env | {"SDL_FRAMEBUFFER_ACCELERATION": "1", "SDL_RENDER_DRIVER": driver}
