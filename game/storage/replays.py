"""The latest finished games, each a plain record file."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from itertools import islice
from pathlib import Path
from typing import Generic, TypeVar

from game.fields import Document, Field, FormatError
from game.match import Match, Record
from game.records.files import encode, read_json, remove_file, write_atomically
from game.records.record import record_to_json, replay
from game.rules.moves import IllegalMoveError
from game.storage._replay_files import (
    MARK,
    Entry,
    File,
    entries_in,
    has_its_name,
    mark_earlier_replays,
    name_for,
    read_heading,
)
from game.storage.folder import Folder, Stamp, stamp_of

KEPT = 20

_T = TypeVar("_T")


@dataclass(frozen=True)
class Replay:
    """``when`` is in local time. ``path`` may not exist if the disk refused it."""

    path: Path
    when: datetime
    record: Record
    winners: tuple[int, ...]


class _Readings(Generic[_T]):
    """Twenty games take several frames to read, so each file is read only when it has changed."""

    def __init__(self, read: Callable[[Path], _T | None]) -> None:
        self._read = read
        self._known: dict[Path, tuple[Stamp | None, _T | None]] = {}

    def of(self, path: Path) -> _T | None:
        try:
            stamp = stamp_of(path)
            if path not in self._known or self._known[path][0] != stamp:
                self._known[path] = stamp, self._read(path)
        except OSError:
            return None
        return self._known[path][1]


class Replays:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "replays"
        self._unsaved: dict[Entry, Replay] = {}
        self._has_too_many = False
        self._games = _Readings(_read_replay)
        self._headings = _Readings(read_heading)

    def keep(self, game_id: str, record: Record) -> None:
        tag = sha256(ascii(game_id).encode()).hexdigest()[:10]
        entries = [*self._unsaved, *entries_in(self._path)]
        if any(entry.tag == tag for entry in entries):
            return
        number = max((entry.number for entry in entries), default=0) + 1
        path = self._path / name_for(number, record.deal.options.game, tag)
        when = datetime.now().replace(microsecond=0)
        self._unsaved[Entry(number, tag, path)] = _replay(path, when, Match.from_record(record))
        self.retry()

    @property
    def all_written(self) -> bool:
        return not self._unsaved

    def retry(self) -> None:
        """Write the games that the disk lacks, and then remove the oldest."""
        try:
            if self._unsaved:
                mark_earlier_replays(self._files())
            for entry, game in list(self._unsaved.items()):
                self._path.mkdir(parents=True, exist_ok=True)
                write_atomically(game.path, encode(_to_json(game)), durable=False)
                del self._unsaved[entry]
                self._has_too_many = True
        except OSError as error:
            self._folder.tell_of_disk(error)
            return
        if self._has_too_many:
            removed = [_remove(old.path) for old, heading in self._files()[KEPT:] if heading.mark]
            self._has_too_many = not all(removed)

    def latest(self) -> list[Replay]:
        entries = sorted({*self._unsaved, *(entry for entry, _ in self._files())}, reverse=True)
        found = (self._unsaved.get(entry) or self._games.of(entry.path) for entry in entries)
        return list(islice(filter(None, found), KEPT))

    def _files(self) -> list[File]:
        """Newest first. Files that the player has put here or renamed are left alone."""
        entries = sorted(entries_in(self._path), reverse=True)
        read = ((entry, self._headings.of(entry.path)) for entry in entries)
        return [
            (entry, heading) for entry, heading in read if heading and has_its_name(entry, heading)
        ]


def _replay(path: Path, when: datetime, match: Match) -> Replay:
    return Replay(path, when, match.record(), match.outcome.winners if match.outcome else ())


def _to_json(game: Replay) -> Document:
    document = record_to_json(game.record)
    heading = {MARK: game.path.name, "finished": game.when.isoformat()}
    return {"format": document["format"], **heading, **document}


def _read_replay(path: Path) -> Replay | None:
    try:
        document = Field(read_json(path))
        match = replay(document)
    except (FormatError, IllegalMoveError):
        return None
    try:
        when = document.fields()["finished"].parsed(datetime.fromisoformat).replace(tzinfo=None)
    except FormatError:
        when = datetime.fromtimestamp(path.stat().st_mtime)
    return _replay(path, when, match)


def _remove(path: Path) -> bool:
    """False if the disk refuses."""
    try:
        if path.is_symlink():
            path.unlink()  # What it leads to is the player's own.
        else:
            remove_file(path)
    except OSError:
        return False
    return True
