"""The installed package as a library, each case in a process of its own."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """The source as the wheel lays it out."""
    package = tmp_path_factory.mktemp("site") / "straight_face"
    for name in ("game", "scenes", "sounds", "sprites"):
        shutil.copytree(ROOT / name, package / name, copy_function=shutil.copy)  # Wine lacks copy2
    shutil.copy(ROOT / "main.py", package)
    return package.parent


@pytest.fixture
def run(site, tmp_path):
    def run(source, name="caller.py"):
        (tmp_path / name).write_text(source)
        env = os.environ | {"PYTHONPATH": str(site)}
        return subprocess.run(
            [sys.executable, name], cwd=tmp_path, env=env, capture_output=True, text=True
        )

    return run


PLAY_A_MOVE = (ROOT / "tests/support/library_user.py").read_text()
MAIN = "from straight_face.main import main\ncode = main(['arena', '--games', '1'])\n"


@pytest.mark.parametrize("before", ["", MAIN, "import straight_face.sounds.cues\n"])
def test_it_plays_a_move_and_loads_each_module_once(run, before):
    done = run(before + PLAY_A_MOVE)
    assert (done.stderr, done.stdout.splitlines()[-1]) == ("", "played 1 move")


def test_a_script_called_game_and_a_folder_of_sounds_are_no_obstacle(run, tmp_path):
    (tmp_path / "sounds").mkdir()
    assert run(PLAY_A_MOVE, name="game.py").stdout == "played 1 move\n"


@pytest.mark.parametrize("before", ["", "import game\n"])
def test_a_callers_own_game_module_gets_a_clear_error(run, tmp_path, before):
    (tmp_path / "game.py").write_text("")
    last_line = run(before + "import straight_face.game.match").stderr.splitlines()[-1]
    assert last_line.startswith("ImportError: Straight Face needs the module name 'game'")
    assert "game.py" in last_line


def test_the_command_says_the_same_in_one_line(run, tmp_path):
    (tmp_path / "game.py").write_text("")
    done = run("import game\n" + MAIN + "raise SystemExit(code)")
    assert done.returncode == 1
    assert len(done.stderr.splitlines()) == 1 and "module name 'game'" in done.stderr


def test_a_module_that_is_not_there_is_not_found(run):
    assert "ModuleNotFoundError" in run("import straight_face.game.poker").stderr
