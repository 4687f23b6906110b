"""Carries out the ``arena`` command: plays the series, keeps its records, prints its figures."""

from __future__ import annotations

import argparse
import json
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.arena_figures import Figures
from game.arena_series import ArenaError, Series, entrants
from game.match import Record
from game.record import write_record
from game.rules.options import Game, Options, Preset

_DEFAULT_SEATS = {Game.DOUBT: "sharp,regular,regular,regular", Game.TREASURE: "sharp,regular"}
_BAR_WIDTH = 30


def run_arena(args: argparse.Namespace) -> int:
    game = Game(args.game)
    options = Options(game).with_preset(Preset(args.preset))
    seats = _DEFAULT_SEATS[game] if args.seats is None else args.seats
    try:
        series = Series(options, entrants(seats, game), args.games, args.seed, args.faces)
        figures = _play(series, args.records)
    except ArenaError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    print(json.dumps(figures.as_json(), indent=2) if args.json else figures.as_text())
    return 0


def _play(series: Series, folder: Path | None) -> Figures:
    figures = Figures(series)
    if folder:
        _make_folder(folder)
    with _progress_line():
        for number, match in enumerate(series, start=1):
            figures.add(match)
            if folder:
                _keep(match.record(), folder / _record_name(series, number))
            _show_progress(number, series.games)
    return figures


def _make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except FileExistsError:
        raise ArenaError(f"--records: {str(folder)!r} is a file, not a folder") from None
    except OSError as error:
        raise ArenaError(f"--records: cannot make {str(folder)!r}: {error.strerror}") from None


def _keep(record: Record, path: Path) -> None:
    try:
        write_record(record, path)
    except OSError as error:
        raise ArenaError(f"--records: cannot write {str(path)!r}: {error.strerror}") from None


def _record_name(series: Series, number: int) -> str:
    """Spells out all that fixes the game, so that another series never overwrites it."""
    seats = (each.name.replace(":", "_") for each in series.entrants)
    faces = ["faces"] if series.faces else []
    digits = max(4, len(str(series.games)))
    parts = (series.options.game, series.options.preset, *faces, *seats, f"seed{series.seed}")
    return f"{'-'.join(parts)}-{number:0{digits}}.json"


def _show_progress(done: int, games: int) -> None:
    filled = _BAR_WIDTH * done // games
    _overprint(f"[{'#' * filled:.<{_BAR_WIDTH}}] {done:,}/{games:,}")


@contextmanager
def _progress_line() -> Iterator[None]:
    try:
        yield
    finally:
        _overprint(" " * 2 * _BAR_WIDTH + "\r")


def _overprint(text: str) -> None:
    if sys.stderr.isatty():
        print("\r" + text, end="", file=sys.stderr, flush=True)
