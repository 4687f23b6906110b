"""The real command in a real window, under Xvfb, with keys sent by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.files import read_json
from tests.benchmarks import visuals
from tests.support.virtual_screen import running, virtual_screen

pytestmark = pytest.mark.long

ROOT = Path(__file__).parent.parent
# X11 keycodes, which are positions whatever the layout. A bare "9" would type the digit.
ESCAPE, Q, ENTER, UP = "09", "24", "36", "111"
PATIENCE = 30


@pytest.fixture
def screen():
    """The environment of a program on a screen of its own."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs Xvfb and xdotool")
    with virtual_screen() as env:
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


def test_a_window_with_an_alpha_channel_shows_the_same_picture(screen):
    screens, unlike = visuals.compare(screen, ["reveals"])
    assert len(screens) >= 5 and unlike == []
