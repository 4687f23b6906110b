"""The command line."""

import json
import os
import re
import runpy
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from unittest.mock import MagicMock

import pygame
import pytest

import main
from game.rules.spec import Game
from game.storage.store import Store
from scenes.menu import MenuScene
from scenes.window.loop import Loop
from scenes.window.screen import Screen
from tests.support.rig import post_key
from tests.support.saves import latest_save

ROOT = Path(__file__).parent.parent
RECORDS = sorted((ROOT / "tests" / "records").glob("*.json"))
ENTER, DOWN, ESCAPE = pygame.KSCAN_RETURN, pygame.KSCAN_DOWN, pygame.KSCAN_ESCAPE
NOT_ON_WINDOWS = pytest.mark.skipif(sys.platform == "win32", reason="anyone may have a home there")


def run(*words):
    try:
        return main.main([str(word) for word in words])
    except SystemExit as leaving:
        return leaving.code


def python(*words, env=None):
    command = [sys.executable, *words]
    return subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True, timeout=60)


def tap(loop, *keys):
    for key in keys:
        post_key(key, True)
        post_key(key, False)
        loop.frame(pygame.event.get(), 0.1)


def match_of(loop):
    return loop.app.manager.top.session.director.match


@pytest.fixture
def launch(tmp_path, monkeypatch):
    """Runs main with ``visit(loop)`` in place of the endless loop, and returns its result."""
    monkeypatch.setattr(pygame, "quit", lambda: None)  # other tests keep fonts that it would free

    def launch(visit, *flags, status=0):
        seen = []

        def run_briefly(loop):
            loop.frame([], 0.0)
            seen.append(visit(loop))

        monkeypatch.setattr(Loop, "run", run_briefly)
        assert run("--data-dir", tmp_path / "data", "--size", "480x270", *flags) == status
        return seen[-1] if seen else None

    return launch


def test_version_and_help(capsys):
    assert run("--version") == 0
    assert capsys.readouterr().out == f"Straight Face {main.VERSION}\n"
    assert run("--help") == 0
    manual = (ROOT / "docs" / "reference.md").read_text(encoding="utf-8")
    flags = {word.strip("[],") for word in capsys.readouterr().out.split() if "--" in word}
    assert len(flags) == 10
    assert [flag for flag in flags if f"`{flag}" not in manual] == []


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["--fast"], "--fast"),
        (["--full"], "--full"),
        (["--game", "poker"], "poker"),
        (["--seed", "x"], "--seed"),
        (["--size", "big"], "1280x720"),
        (["--size", "10x10"], "480x270"),
        (["--data-dir"], "--data-dir"),
        (["--data-dir", ""], "empty"),
        pytest.param(["--data-dir", "~no-such-user/saves"], "home folder", marks=NOT_ON_WINDOWS),
        (["play"], "play"),
        (["replay"], "FILE"),
        (["--seed", "5", "arena"], "after the word arena"),
    ],
)
def test_a_wrong_flag_gets_one_clear_line(words, named, capsys):
    assert run(*words) == 2
    out, error = capsys.readouterr()
    assert out == "" and error.count("\n") == 1
    assert error.startswith("straight-face") and named in error


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_one_clear_line(tmp_path):
    env = {"XDG_DATA_HOME": str(tmp_path), "SDL_AUDIODRIVER": "dummy"}
    done = python("main.py", env=env)
    assert (done.returncode, done.stdout) == (1, "")
    assert done.stderr == "straight-face: cannot open a window: no display was found\n"


@pytest.mark.parametrize("name", ["pygame-ce", "filelock", "platformdirs"])
def test_a_missing_library_gets_one_clear_line(name, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, name.removesuffix("-ce"), None)
    monkeypatch.delitem(sys.modules, "game.storage.folder")
    assert run() == 1
    assert f": {name} is missing; run: pip install" in capsys.readouterr().err


@pytest.fixture
def boxes(monkeypatch):
    """The words of each message box that the stand-alone app shows."""
    shown = []
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")  # so that it is put back
    monkeypatch.setattr(pygame, "quit", lambda: None)
    monkeypatch.setattr(pygame.display, "message_box", lambda _, words, __: shown.append(words))
    return shown


def run_with_streams(stream, *words):
    with pytest.MonkeyPatch.context() as patch:
        for name in ("stdout", "stderr"):
            patch.setattr(sys, name, stream)
        return run(*words)


@pytest.mark.parametrize(
    ("words", "named"),
    [
        (["--fast"], "--fast"),
        (["--size", "big"], "1280x720"),
        (["replay", "absent\udcff.json"], "absent"),
        (["--" + "x" * 5000], "unrecognized"),
    ],
)
def test_the_app_with_no_console_shows_a_wrong_flag_in_a_box(words, named, boxes):
    assert run_with_streams(None, *words) == 2
    (box,) = boxes
    assert named in box and len(box.encode()) < 600 and max(map(len, box.splitlines())) <= 80


def test_the_app_with_no_console_says_that_it_has_no_window(boxes, monkeypatch, tmp_path):
    def refuse(*_, **__):
        raise pygame.error("no such mode")

    monkeypatch.setattr(pygame, "Window", refuse)
    assert run_with_streams(None, "--data-dir", tmp_path) == 1
    assert boxes == ["Straight Face cannot run.\n\ncannot open a window: no such mode"]


@pytest.mark.parametrize("module", ["game.storage.store", "scenes.window.screen", "scenes.app.app"])
def test_the_app_with_no_console_names_a_failing_import(module, boxes, monkeypatch, tmp_path):
    monkeypatch.setitem(sys.modules, module, None)
    assert run_with_streams(None, "--size", "480x270", "--data-dir", tmp_path) == 1
    (box,) = boxes
    assert module in box


@pytest.mark.skipif(sys.platform == "win32", reason="a windowed app has no streams there")
def test_the_null_device_is_no_console(boxes):
    with Path(os.devnull).open("w") as null:
        assert run_with_streams(null, "--fast") == 2
    assert len(boxes) == 1


def test_a_box_that_cannot_be_shown_leaves_the_status_as_it_is(boxes, monkeypatch):
    monkeypatch.setattr(pygame.display, "message_box", MagicMock(side_effect=pygame.error))
    assert run_with_streams(None, "--fast") == 2


def test_there_is_no_box_if_all_went_well_or_the_complaint_is_heard(boxes, monkeypatch, tmp_path):
    monkeypatch.setattr(Loop, "run", lambda loop: None)
    assert run_with_streams(None, "--mute", "--size", "480x270", "--data-dir", tmp_path) == 0
    with (tmp_path / "log").open("w") as log:
        assert run_with_streams(log, "--fast") == 2
    monkeypatch.delattr(sys, "frozen")
    assert run_with_streams(None, "--fast") == 2
    assert boxes == [] and "--fast" in (tmp_path / "log").read_text()


def test_the_macos_app_has_an_identifier(monkeypatch, tmp_path):
    tools = {name: MagicMock() for name in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
    places = {"SPECPATH": str(ROOT / ".ci"), "workpath": str(tmp_path)}
    pygame.font.init()
    monkeypatch.setattr(sys, "path", [*sys.path])
    monkeypatch.setattr(sys, "platform", "darwin")
    runpy.run_path(str(ROOT / ".ci" / "app.spec"), tools | places)
    identifier = tools["BUNDLE"].call_args.kwargs["bundle_identifier"]
    assert re.fullmatch(r"[a-z0-9-]+(\.[a-z0-9-]+){2,}", identifier)


def test_the_menu_shows_before_the_game_is_loaded_and_loads_it_while_idle(tmp_path):
    script = (
        "import sys, main; from scenes.window import loop\n"
        "loaded = lambda: print('scenes.turn.scene' in sys.modules)\n"
        "def run(loop):\n"
        "    loop.screen.show(loop.app), loaded()\n"
        "    while loop.app.paint_ahead(): pass\n"
        "    loaded()\n"
        "loop.Loop.run = run\n"
        f"main.main(['--size', '480x270', '--mute', '--data-dir', {str(tmp_path)!r}])"
    )
    assert python("-c", script).stdout.split() == ["False", "True"]


def test_replay_prints_where_each_record_ends_and_needs_no_pygame():
    script = (
        "import sys, main\n"
        "assert not any(main.main(['replay', path, '--json']) for path in sys.argv[1:])\n"
        "assert main.main(['arena', '--games', '1', '--seats', 'random,honest,honest']) == 0\n"
        "assert 'pygame' not in sys.modules"
    )
    done = python("-c", script, *RECORDS)
    assert (done.returncode, done.stderr) == (0, "")
    assert len(RECORDS) == 13
    for path, line in zip(RECORDS, done.stdout.splitlines()[: len(RECORDS)], strict=True):
        found, expected = json.loads(line), json.loads(path.read_text())["expect"]
        for state in (found, expected):
            state["hands"] = [sorted(hand) for hand in state["hands"]]
        assert found == expected, path.name


@pytest.mark.parametrize("flags", [["--json"], []])
@pytest.mark.parametrize(
    ("fault", "named"), [("missing", "no such"), ("cut", "line"), ("illegal", "move 2")]
)
def test_a_bad_record_gets_one_line_and_status_2(fault, named, flags, tmp_path, capsys):
    path, record = tmp_path / "game.json", json.loads(RECORDS[0].read_text())
    record["moves"].insert(1, record["moves"][0])
    if fault != "missing":
        path.write_text(json.dumps(record)[: 50 if fault == "cut" else None])
    assert run("replay", path, *flags) == 2
    out, error = capsys.readouterr()
    assert out == "" and error.count("\n") == 1
    assert "game.json" in error and named in error


def test_status_2_reaches_the_shell():
    assert python("main.py", "replay", "absent.json").returncode == 2


def test_replay_opens_a_window_on_the_record_and_leaving_quits(launch):
    def visit(loop):
        options = match_of(loop).public_view().options
        tap(loop, ESCAPE)
        return options.game, loop.closed

    assert launch(visit, "replay", RECORDS[-1], "--mute") == (Game.TREASURE, True)


def test_size_and_fullscreen(launch):
    def screen(loop):
        return loop.screen.window.size, loop.screen.fullscreen

    assert launch(screen, "--mute", "--size", " 640 X 400") == ((640, 400), False)
    assert launch(screen, "--mute", "--fullscreen")[1]


def test_mute(launch):
    def audible(loop):
        return loop.app.services.audio.audible

    assert launch(audible) and not launch(audible, "--mute")


def test_game_and_seed_fix_quick_play_which_is_saved_in_the_data_dir(launch, tmp_path):
    def quick_play(loop):
        tap(loop, *[DOWN] * (loop.app.manager.top.form.focus.label == "CONTINUE"), DOWN, ENTER)
        return match_of(loop).record().deal

    first, again, other = (
        launch(quick_play, "--mute", "--game", "treasure", "--seed", seed) for seed in (7, 7, 8)
    )
    assert first == again != other and first.options.game is Game.TREASURE
    assert latest_save(Store(tmp_path / "data")).record.deal == other
    unseeded = ("--mute", "--game", "doubt")
    assert launch(quick_play, *unseeded) != launch(quick_play, *unseeded)


def test_demo_has_only_bots_until_a_key_is_pressed(launch):
    def visit(loop):
        people = loop.app.manager.top.session.people
        tap(loop, DOWN)
        return people, type(loop.app.manager.top)

    assert launch(visit, "--mute", "--demo") == ([], MenuScene)


def test_an_unexpected_error_keeps_the_game_and_says_where_the_log_is(launch, tmp_path, capsys):
    before = []

    def visit(loop):
        if not before:
            tap(loop, DOWN, ENTER, ENTER, ENTER, pygame.KSCAN_Q, ENTER)
            before.append(match_of(loop).record())
            loop.app.manager.top.panel = None
            loop.frame([], 0.1)
        notice = loop.app.services.notices[0]
        tap(loop, ENTER, ENTER, ENTER)
        return notice, match_of(loop).record()

    notice, resumed = launch(visit, "--mute", "--seed", "1")
    (log,) = (tmp_path / "data").glob("*.log")
    assert "AttributeError" in log.read_text()
    assert str(log) in notice and capsys.readouterr().err == f"straight-face: {notice}\n"
    assert resumed == before[0] and len(resumed.moves) == 1


@pytest.mark.parametrize(("error", "status"), [(ValueError, 1), (KeyboardInterrupt, 130)])
def test_endless_errors_or_an_interrupt_end_it_without_a_traceback(error, status, launch, capsys):
    def visit(loop):
        raise error

    launch(visit, "--mute", status=status)
    assert "Traceback" not in capsys.readouterr().err


@pytest.mark.parametrize(("text", "full"), [(None, True), ("[", False), ("[]", False)])
def test_the_logo_is_fullscreen_if_the_last_game_was(text, full, launch, tmp_path, monkeypatch):
    store, shown = Store(tmp_path / "data"), []
    store.save_settings(replace(store.settings, fullscreen=True))
    store.flush()
    if text:
        (tmp_path / "data" / "settings.json").write_text(text)
    logo = Screen.show_logo
    monkeypatch.setattr(Screen, "show_logo", lambda it: shown.append(it.fullscreen) or logo(it))
    launch(lambda loop: None, "--mute")
    assert shown == [full]
