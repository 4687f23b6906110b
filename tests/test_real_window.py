"""The real command in a real window, under Xvfb, with keys sent by xdotool."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.records.files import read_json
from tests.benchmarks import display, visuals
from tests.support.virtual_screen import running, virtual_screen, with_renderer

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
    save = tmp_path / "save.json"

    def xdotool(*words):
        subprocess.run(
            ["xdotool", *words], env=screen, check=True, timeout=PATIENCE, capture_output=True
        )

    def has_played():
        return any(move.get("seat") == 0 for move in read_json(save)["record"]["moves"])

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
        press_until(has_played, Q, ENTER)
        # Pause, and Leave at the bottom; then Quit, at the bottom of the menu.
        xdotool("key", "--delay", "40", ESCAPE, UP, ENTER, UP, ENTER)
        assert (game.wait(PATIENCE), game.stderr.read()) == (0, "")
    assert has_played()
    assert list(tmp_path.glob("*.log")) == []


@pytest.mark.parametrize(
    ("seconds", "seen"),
    [(2, "whole blank blank whole RendererDisplay"), (6, "whole blank whole whole SurfaceDisplay")],
)
def test_uploads_that_fail_cost_only_frames(seconds, seen, screen, tmp_path):
    command = [sys.executable, "-m", "tests.support.lost_device", str(seconds)]
    done = subprocess.run(
        [*command, "--data-dir", tmp_path],
        cwd=ROOT,
        env=with_renderer(screen),
        capture_output=True,
        text=True,
        timeout=3 * PATIENCE,
    )
    assert list(tmp_path.glob("*.log")) == []
    assert (done.returncode, done.stderr, done.stdout.split()) == (0, "", seen.split())


@pytest.mark.parametrize("driver", display.DRIVERS)
def test_unconverted_uploads_give_the_same_opaque_pixels(driver, screen):
    assert display.measure("pixels", screen, driver) == {"frames": 41, "unlike": 0}


def test_the_app_with_no_console_shows_a_box_until_it_is_dismissed(screen, tmp_path):
    script = "import sys, main; sys.frozen = True; sys.exit(main.main(sys.argv[1:]))"
    faulty = screen | {"SDL_VIDEODRIVER": "absent"}
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}

    def xdotool(*words):
        assert time.monotonic() < deadline
        time.sleep(0.1)
        return subprocess.check_output(["xdotool", *words], env=screen, timeout=PATIENCE)

    deadline = time.monotonic() + PATIENCE
    bare = xdotool("mousemove", "320", "130", "getmouselocation")  # it names the window there
    with running(
        [sys.executable, "-c", script, "--data-dir", tmp_path], cwd=ROOT, env=faulty, **streams
    ) as app:
        while xdotool("getmouselocation").split()[-1] == bare.split()[-1]:
            assert app.poll() is None
        while app.poll() is None:
            xdotool("key", ENTER)
        assert app.returncode == 1


def test_a_window_with_an_alpha_channel_shows_the_same_picture(screen):
    screens, unlike = visuals.compare(screen, ["reveals"])
    assert len(screens) >= 5 and unlike == []
