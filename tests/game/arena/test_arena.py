import argparse
import json
import sys

import pytest

import main
from game.arena import command as arena
from game.arena.figures import Figures, wilson_interval
from game.arena.series import Series, entrants
from game.records.record import load_match
from game.rules.options import Options
from game.rules.spec import Game

QUICK = "--seats certain,planner,random --preset house --games 6"


@pytest.fixture
def command(capsys):
    def run(line, *more):
        parser = argparse.ArgumentParser()
        arena.add_arguments(parser)
        status = arena.run(parser.parse_args([*line.split(), *map(str, more)]), main._print)
        return status, *capsys.readouterr()

    return run


def test_the_table_has_a_line_for_each_seat(command):
    status, out, err = command(QUICK)
    assert (status, err) == (0, "")
    assert out.startswith("I Doubt It, House rules, faces off: 6 games from seed 1\n")
    names = [line.split()[1] for line in out.splitlines() if "% to " in line]
    assert names == ["certain", "planner", "random"]


def test_json_agrees_with_the_records(command, tmp_path):
    report = json.loads(command(QUICK, "--json", "--records", tmp_path / "new" / "folder")[1])
    matches = [load_match(path) for path in sorted(tmp_path.glob("new/folder/*"))]
    views = [match.public_view() for match in matches]
    assert [view.dealer for view in views] == [0, 1, 2, 0, 1, 2]
    assert matches[0].record().names == ("certain", "planner", "random")
    assert " ".join(report) == (
        "format game preset rules faces seed games seats plays doubt_rate closing_time_rate"
    )
    assert report["plays"]["max"] == max(view.plays for view in views)
    for seat, row in enumerate(report["seats"]):
        wins = sum(view.outcome.winners == (seat,) for view in views)
        assert list(row) == ["seat", "name", "wins", "win_rate", "interval"]
        assert (row["wins"], row["win_rate"]) == pytest.approx((wins, wins / 6), abs=1e-6)
        assert row["interval"][0] <= row["win_rate"] <= row["interval"][1]


def test_bluff_counts_passes_apart_from_plays(command, tmp_path):
    line = "--preset bluff --seats sharp,honest,certain,planner,random --games 3"
    report = json.loads(command(line, "--json", "--records", tmp_path)[1])
    keys = [move.key for path in tmp_path.iterdir() for move in load_match(path).record().moves]
    passes, plays = keys.count("pass"), keys.count("play")
    assert passes and report["pass_rate"] == pytest.approx(passes / (passes + plays), abs=1e-6)
    assert report["plays"]["mean"] == pytest.approx(plays / 3)
    assert "Turns passed" in command(line)[1]


def test_a_seed_fixes_the_series(command):
    line = "--game treasure --preset house --seats rookie:vix,Sharp --games 2 --json --seed"
    first, again, other = (json.loads(command(line, seed)[1]) for seed in (4, 4, 5))
    assert first == again
    assert first["plays"] != other["plays"]


def test_faces_are_held_only_on_request_and_no_series_overwrites_another(command, tmp_path):
    for flag in ("", "--faces"):
        command(f"--game treasure --seats honest,certain --games 1 {flag} --records", tmp_path)
    held = [bool(load_match(path).record().moves[0].hold) for path in sorted(tmp_path.iterdir())]
    assert held == [True, False]


def test_a_shared_win_counts_as_its_share():
    seats = entrants("honest,honest,honest,honest", Game.DOUBT)
    tied = Series(Options(limit=4, single=True), seats, 1, 1)
    figures = Figures(tied)
    figures.add(tied.play(0))
    assert figures.wins == [0.25] * 4
    assert figures.closing_time_rate == 1


def test_the_interval_is_wilsons():
    assert wilson_interval(250, 1000) == pytest.approx((0.2242, 0.2778), abs=1e-4)
    assert wilson_interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_a_terminal_gets_a_progress_bar(command, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    _, out, err = command(QUICK, "--json")
    assert "3/6" in err and err.endswith(" \r")
    assert json.loads(out)["games"] == 6


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("--seats sharp,wizard,rookie", "no bot is called 'wizard'"),
        ("--seats sharp,,rookie", "no bot is called ''"),
        ("--seats sharp:bob,rookie,rookie", "no character is called 'bob'"),
        ("--seats honest:vix,rookie,rookie", "only a level takes a character"),
        ("--seats sharp,rookie", "I Doubt It needs 3 to 8 seats, not 2"),
        ("--game treasure --seats sharp", "Treasure needs 2 seats, not 1"),
        ("--game treasure --seats sharp,planner", "planner does not play Treasure"),
        ("--seats stonewall,sharp,sharp", "stonewall does not play I Doubt It"),
        ("--games 0", "--games must be 1 or more"),
    ],
)
def test_bad_input_gets_one_line(command, line, complaint):
    status, out, err = command(line)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert complaint in err


def test_records_need_a_folder(command, tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("keep me")
    status, _, err = command(QUICK, "--records", file)
    assert (status, file.read_text()) == (2, "keep me")
    assert "not a folder" in err


def test_a_rule_changes_the_preset_and_names_its_records(capsys, tmp_path):
    rules = ["--rule", "limit=5", "--rule", " Single = TRUE", "--rule", "lead=left"]
    assert main.main(["arena", "--games", "1", "--json", "--records", str(tmp_path), *rules]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert figures["rules"].items() >= {"limit": 5, "single": True, "lead": "left"}.items()
    assert figures["plays"]["max"] == 5
    assert next(tmp_path.iterdir()).name.startswith("doubt-house-single_true-limit_5-")


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ("limit", "is not NAME=VALUE"),
        ("dig=true", "'dig' is not an option of I Doubt It"),
        ("decks=3", "decks: must be 2 or less"),
        ("limit=soon", "limit: must be a whole number"),
        ("single=1", "single: must be true or false"),
        ("lead=", "lead: must be taker or left"),
    ],
)
def test_a_bad_rule_gets_one_clear_line(capsys, rule, cause):
    assert main.main(["arena", "--rule", rule]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("arena: --rule: ") and cause in line
