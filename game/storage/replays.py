"""The latest finished games, each a plain record file."""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from game.fields import Document, Field, FormatError, NewerFormatError
from game.files import encode, read_json, remove_file, write_atomically
from game.match import Match, Record
from game.record import FORMAT, record_to_json, replay
from game.rules.moves import IllegalMoveError
from game.storage.folder import Folder, Stamp, stamp_of

KEPT = 20
# Numbered rather than dated, so that a wrong clock cannot make the newest game the first to go.
_NAME = r"(?P<number>[0-9]{4,12})-[a-z]+-(?P<tag>[0-9a-f]{10})\.json"


@dataclass(frozen=True)
class Replay:
    """``when`` is in local time. ``path`` may not exist if the disk refused it."""

    path: Path
    when: datetime
    record: Record
    winners: tuple[int, ...]


@dataclass(frozen=True, order=True)
class _Entry:
    number: int
    tag: str
    path: Path


class Replays:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._path = folder.path / "replays"
        self._unsaved: dict[_Entry, Replay] = {}
        self._has_too_many = False
        self._read: dict[Path, tuple[Stamp | None, Replay | None]] = {}

    def keep(self, game_id: str, record: Record) -> None:
        tag = sha256(ascii(game_id).encode()).hexdigest()[:10]
        entries = self._entries()
        if any(entry.tag == tag for entry in entries):
            return
        number = entries[0].number + 1 if entries else 1
        path = self._path / f"{number:04}-{record.deal.options.game}-{tag}.json"
        when = datetime.now().replace(microsecond=0)
        self._unsaved[_Entry(number, tag, path)] = _replay(path, when, Match.from_record(record))
        self.retry()

    @property
    def all_written(self) -> bool:
        return not self._unsaved

    def retry(self) -> None:
        """Write the games that the disk lacks, and then remove the oldest."""
        try:
            for entry, game in list(self._unsaved.items()):
                self._path.mkdir(parents=True, exist_ok=True)
                write_atomically(game.path, encode(_to_json(game)), durable=False)
                del self._unsaved[entry]
                self._has_too_many = True
        except OSError as error:
            self._folder.tell_of_disk(error)
            return
        if self._has_too_many:
            removed = [_remove_unless_newer(old.path) for old in self._entries()[KEPT:]]
            self._has_too_many = not all(removed)

    def latest(self) -> list[Replay]:
        found = (self._unsaved.get(entry) or self._load(entry.path) for entry in self._entries())
        return [game for game in found if game is not None][:KEPT]

    def _entries(self) -> list[_Entry]:
        """Newest first. Files that the player has put here or renamed are left alone."""
        entries = set(self._unsaved)
        with suppress(OSError):
            for path in self._path.iterdir():
                if name := re.fullmatch(_NAME, path.name):
                    entries.add(_Entry(int(name["number"]), name["tag"], path))
        return sorted(entries, reverse=True)

    def _load(self, path: Path) -> Replay | None:
        """Replaying twenty games takes several frames, so each is read only once."""
        try:
            stamp = stamp_of(path)
            if path not in self._read or self._read[path][0] != stamp:
                self._read[path] = stamp, _read_replay(path)
        except OSError:
            return None
        return self._read[path][1]


def _replay(path: Path, when: datetime, match: Match) -> Replay:
    return Replay(path, when, match.record(), match.outcome.winners if match.outcome else ())


def _to_json(game: Replay) -> Document:
    document = record_to_json(game.record)
    return {"format": document["format"], "finished": game.when.isoformat(), **document}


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


def _remove_unless_newer(path: Path) -> bool:
    """False if the disk refuses."""
    try:
        if path.is_symlink():
            path.unlink()  # What it leads to is the player's own.
        elif path.is_file() and not _is_newer(path):
            remove_file(path)
    except OSError:
        return False
    return True


def _is_newer(path: Path) -> bool:
    try:
        FORMAT.open(Field(read_json(path)))
    except FormatError as error:
        return isinstance(error, NewerFormatError)
    return False
