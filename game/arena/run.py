"""Carries out the ``arena`` command: plays the series, keeps its records, prints its figures."""

from __future__ import annotations

import argparse
import json
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.arena.figures import Figures
from game.arena.series import ArenaError, Series, entrants
from game.catalog import GAMES
from game.fields import Field, FormatError, fold, listed, quote
from game.match import Record
from game.records.record import read_rule, write_record
from game.rules.spec import GameOptions, Preset, Spec, Value

_BAR_WIDTH = 30
_FLAGS = {"true": True, "on": True, "false": False, "off": False}


def run_arena(args: argparse.Namespace, show: Callable[[str], int]) -> int:
    definition = GAMES[args.game]
    seats = definition.arena_seats if args.seats is None else args.seats
    try:
        players = entrants(seats, definition.spec.key)
        options = _options(definition.spec, args, len(players))
        series = Series(options, players, args.games, args.seed, args.faces)
        figures = _play(series, args.records)
    except ArenaError as error:
        print(f"arena: {error}", file=sys.stderr)
        return 2
    return show(json.dumps(figures.as_json(), indent=2) if args.json else figures.as_text())


def _options(spec: Spec, args: argparse.Namespace, seats: int) -> GameOptions:
    if args.preset not in spec.presets:
        raise ArenaError(
            f"{spec.title} has no {args.preset} preset (choose {listed([*spec.presets])})"
        )
    rules = dict(_rule(spec, text) for text in args.rule)
    return GameOptions(spec).with_preset(Preset(args.preset), seats).with_rules(**rules)


def _rule(spec: Spec, text: str) -> tuple[str, Value]:
    """Read ``NAME=VALUE``, with the value spelt as in a record."""
    name, equals, word = map(fold, text.partition("="))
    if not equals:
        raise ArenaError(f"--rule: {quote(text)} is not NAME=VALUE, as in limit=60")
    if name not in spec.option_names:
        choices = listed(spec.option_names)
        raise ArenaError(
            f"--rule: {quote(name)} is not an option of {spec.title} (choose {choices})"
        )
    value = int(word) if re.fullmatch(r"-?[0-9]{1,30}", word) else _FLAGS.get(word, word)
    try:
        return name, read_rule(spec.option(name), Field(value, name))
    except FormatError as error:
        raise ArenaError(f"--rule: {error}") from None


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
    options = series.options
    rules = (f"{name}_{value}".lower() for name, value in series.changed_rules.items())
    parts = (options.game, options.preset, *rules, *faces, *seats, f"seed{series.seed}")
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
