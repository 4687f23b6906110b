"""A wrong pygame or a broken standard output gets one clear line."""

import io
import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest

import main
from tests.test_main import run

ROOT = Path(__file__).parent.parent
RECORD = ROOT / "tests" / "records" / "treasure-right-guess-wins.json"
PRINTERS = [
    ["--version"],
    ["--help"],
    ["replay", str(RECORD), "--json"],
    ["arena", "--games", "1", "--seats", "random,honest,honest"],
]
REFUSED = "straight-face: cannot write to standard output: "


def printing_to(output, words, **env):
    command, env = [sys.executable, "main.py", *words], os.environ | env
    return subprocess.run(
        command, cwd=ROOT, env=env, stdout=output, stderr=subprocess.PIPE, text=True, timeout=60
    )


@pytest.mark.parametrize(
    ("stand_in", "advice"),
    [
        (SimpleNamespace(), "pip uninstall -y pygame pygame-ce"),
        (
            SimpleNamespace(IS_CE=1, version=SimpleNamespace(vernum=(2, 5, 5), ver="2.5.5")),
            "2.5.5 is too old",
        ),
    ],
)
def test_the_wrong_pygame_gets_one_clear_line(stand_in, advice, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "pygame", stand_in)
    assert main.main([]) == 1
    out, error = capsys.readouterr()
    assert out == "" and error.count("\n") == 1 and advice in error


def test_the_oldest_pygame_accepted_is_the_oldest_installed():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    oldest = ".".join(map(str, main._OLDEST_PYGAME))
    assert any(line.startswith(f"pygame-ce>={oldest},") for line in project["dependencies"])


@pytest.mark.parametrize("words", PRINTERS, ids=lambda words: words[0])
def test_a_closed_output_gets_one_clear_line(words, capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        assert run(*words) == 1
    assert capsys.readouterr().err == REFUSED + "it is closed\n"


def test_an_output_that_nobody_reads_gets_one_clear_line():
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "wb") as pipe:
        done = printing_to(pipe, PRINTERS[2])
    assert done.returncode == 1
    assert done.stderr.startswith(REFUSED) and done.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize("words", PRINTERS[1:3], ids=lambda words: words[0])
def test_a_full_output_gets_one_clear_line(words):
    with Path("/dev/full").open("wb") as full:
        done = printing_to(full, words)
    assert (done.returncode, done.stderr) == (1, REFUSED + "no space left on device\n")


def test_an_output_that_lacks_a_letter_still_gets_the_rest():
    done = printing_to(subprocess.PIPE, PRINTERS[3], PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "") and "honest" in done.stdout


@pytest.mark.parametrize("encoding", ["ascii", "cp437", "cp1252", "utf-8"])
def test_a_name_in_any_script_is_printed_on_any_terminal(encoding, tmp_path):
    name, path = "Zoë 李", tmp_path / "game.json"
    record = json.loads(RECORD.read_text()) | {"people": [name, ""]}
    for changes, status in (({}, 0), ({"dealer": name}, 2)):
        path.write_text(json.dumps(record | changes))
        command = [sys.executable, "main.py", "replay", path, "--json"]
        env = os.environ | {"PYTHONIOENCODING": encoding}
        done = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, timeout=60)
        assert done.returncode == status
    assert name.encode(encoding, "backslashreplace") in done.stderr


def test_standard_output_escapes_what_it_cannot_spell(monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "ascii")
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(main, "VERSION", "Zoë")
    assert run("--version") == 0
    assert output.buffer.getvalue().strip() == rb"Straight Face Zo\xeb"


def test_with_no_standard_error_a_complaint_stays_out_of_the_output(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", None)
        assert main.main(["replay", "absent.json", "--json"]) == 2
    assert capsys.readouterr().out == ""


def test_phones_carry_on_when_their_address_cannot_be_printed(capsys, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", None)
        main._report_phones("http://127.0.0.1:1/", "")
    assert capsys.readouterr().err == REFUSED + "it is closed\n"
