"""The real command in a real window, under Xvfb, with keys sent by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.files import read_json

ROOT = Path(__file__).parent.parent
# X11 keycodes, which are positions whatever the layout. A bare "9" would type the digit.
ESCAPE, Q, ENTER, UP = "09", "24", "36", "111"
PATIENCE = 30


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


@pytest.fixture
def screen():
    """The environment of a program on a screen of its own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs Xvfb and xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "640x360x24", "-nolisten", "tcp"]
    with running([*command, "-noreset"], stdout=subprocess.PIPE) as server:
        number = server.stdout.readline().strip()
        assert number, "Xvfb did not start"
        env = os.environ | {"DISPLAY": f":{number}", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        del env["SDL_VIDEODRIVER"]
        env.pop("WAYLAND_DISPLAY", None)
        yield env


def test_a_play_is_made_and_the_game_is_quit_by_real_keys(screen, tmp_path):
    save = tmp_path / "save-quick.json"

    def xdotool(*words):
        subprocess.run(
            ["xdotool", *words], env=screen, check=True, timeout=PATIENCE, capture_output=True
        )

    def press_until(done, *keys):
        deadline = time.monotonic() + PATIENCE
        while not done():
            assert game.poll() is None, game.stderr.read()
            assert time.monotonic() < deadline, f"nothing came of {keys}"
            xdotool("key", *keys)
            time.sleep(0.1)

    command = [
        sys.executable,
        "main.py",
        "--size",
        "640x360",
        "--seed",
        "1",
        "--data-dir",
        tmp_path,
    ]
    with running(command, cwd=ROOT, env=screen, stderr=subprocess.PIPE) as game:
        xdotool("mousemove", "600", "200")  # with no window manager, focus follows the pointer
        press_until(save.exists, ENTER)
        press_until(lambda: read_json(save)["record"]["moves"], Q, ENTER)
        # Pause, and Leave at the bottom; then Quit, at the bottom of the menu.
        xdotool("key", "--delay", "40", ESCAPE, UP, ENTER, UP, ENTER)
        assert (game.wait(PATIENCE), game.stderr.read()) == (0, "")
    assert read_json(save)["record"]["moves"][0]["seat"] == 0
    assert list(tmp_path.glob("*.log")) == []
