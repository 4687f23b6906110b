"""One JSON file that survives kills, power cuts, damage and other versions of the game.

The file is replaced atomically on the caller's thread, which is all that a kill needs. Waiting
for the disk would drop frames, so a background thread then writes a backup and syncs that.
"""

from __future__ import annotations

import os
import shutil
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from game.fields import Document, Field, FormatError, NewerFormatError
from game.records.files import encode, read_json, remove_file, write_atomically
from game.storage.background import background
from game.storage.folder import Folder, Stamp, stamp_of
from game.words import _, joined

T = TypeVar("T")


class KeptFile(Generic[T]):
    """No method raises for a disk or file problem: each tells the player and carries on."""

    def __init__(
        self,
        folder: Folder,
        name: str,
        from_json: Callable[[Field], T],
        to_json: Callable[[T], Document],
    ) -> None:
        self._folder = folder
        self._path = folder.path / f"{name}.json"
        self._backup = folder.path / f"{name}.backup.json"
        self._from_json = from_json
        self._to_json = to_json
        self._known_good: dict[Path, Stamp | None] = {}
        self._latest: T | None = None
        self._to_back_up: deque[tuple[bytes, Stamp | None]] = deque(maxlen=1)
        self._refused_backup: tuple[bytes, Stamp | None] | None = None
        self._backup_is_due = False
        self.is_lost = False  # missing because it was beyond repair, not because it was removed

    def read(self) -> T | None:
        """What the file holds, or its last good copy, or None."""
        try:
            if stamp_of(self._path) is None:
                return None
            with self._folder.locked():
                return self._read_and_mend()
        except NewerFormatError:
            self._tell_of_newer()
            return None
        except OSError as error:
            self._folder.tell_of_disk(error)
            return self._read_in_place()

    def latest(self) -> T | None:
        """As ``read``, but from memory unless someone else has changed the file."""
        with suppress(OSError):
            stamp = stamp_of(self._path)
            if stamp and stamp == self._known_good.get(self._path):
                return self._latest
        return self.read()

    def is_missing(self) -> bool:
        """Raises ``OSError`` if the disk will not say."""
        return stamp_of(self._path) is None

    def write(self, value: T, durable: bool = False) -> bool:
        """Returns whether the disk has it. If ``durable``, it waits to be safe from a power cut."""

        def replace() -> None:
            self._check_before_replacing()
            self._replace(value, durable)

        return self._attempt(replace)

    def update(self, change: Callable[[T | None], T]) -> bool:
        """Read, change and write, with no other copy of the game in between."""
        return self._attempt(lambda: self._replace(change(self._read_and_mend())))

    def remove(self) -> bool:
        def unlink() -> None:
            self._check_before_replacing()
            self._to_back_up.clear()
            background().finish()
            if not self._backup_is_newer():
                remove_file(self._backup)
            remove_file(self._path)

        return self._attempt(unlink)

    def unused_name(self, label: str) -> Path:
        """NAME.LABEL-1.json or the next that is free. The game never reads these."""
        names = (self._path.with_suffix(f".{label}-{number}.json") for number in count(1))
        return next(name for name in names if not os.path.lexists(name))

    def keep_aside(self, value: T, aside: Path) -> Path:
        """Raises ``OSError``."""
        write_atomically(aside, encode(self._to_json(value)), durable=False)
        return aside

    def retry_backup(self) -> None:
        refused, self._refused_backup = self._refused_backup, None
        if refused and not self._to_back_up:
            self._back_up(*refused)

    def _attempt(self, action: Callable[[], None]) -> bool:
        try:
            with self._folder.locked():
                action()
        except NewerFormatError:
            self._tell_of_newer()
        except OSError as error:
            self._folder.tell_of_disk(error)
        else:
            return True
        return False

    def _load(self, path: Path) -> T:
        return self._from_json(Field(read_json(path)))

    def _is_known_good(self, path: Path) -> bool:
        return stamp_of(path) in (None, self._known_good.get(path))

    def _check_before_replacing(self) -> None:
        """Someone else's bytes may be a newer version's, or damage that must be set aside."""
        if not self._is_known_good(self._path):
            self._read_and_mend()

    def _replace(self, value: T, durable: bool = False) -> None:
        data = encode(self._to_json(value))
        write_atomically(self._path, data, durable=durable)
        self._now_holds(value, data)

    def _now_holds(self, value: T, data: bytes) -> None:
        stamp = self._known_good[self._path] = stamp_of(self._path)
        self._latest, self.is_lost = value, False
        self._back_up(data, stamp)

    def _back_up(self, data: bytes, stamp: Stamp | None) -> None:
        self._to_back_up.append((data, stamp))
        if not self._backup_is_due:
            self._backup_is_due = True
            background().soon(self._write_backup)

    def _read_and_mend(self) -> T | None:
        try:
            value = self._load(self._path)
        except FileNotFoundError:
            return None  # Deleted on purpose, so the backup is not wanted.
        except NewerFormatError:
            raise
        except FormatError as damage:
            value_kept = self._last_good_copy()
            self._set_aside(restore=value_kept is not None)
            self._tell_of_damage(damage, value_kept is not None)
            if value_kept is None:
                self.is_lost = True
                return None
            value = value_kept
        if not self._is_known_good(self._path):
            self._now_holds(value, encode(self._to_json(value)))
        return value

    def _read_in_place(self) -> T | None:
        """For a folder that cannot be written to."""
        try:
            return self._load(self._path)
        except NewerFormatError:
            self._tell_of_newer()
        except FormatError as damage:
            value = self._last_good_copy()
            self._tell_of_damage(damage, value is not None)
            return value
        except OSError:
            pass  # The player has just been told of the disk.
        return None

    def _last_good_copy(self) -> T | None:
        background().finish()
        try:
            return self._load(self._backup)
        except (FormatError, OSError):
            return None

    def _set_aside(self, restore: bool) -> None:
        aside = self.unused_name("damaged")
        try:
            if self._path.is_file():
                # Copied, so that a link stays one, and no kill finds the file missing.
                shutil.copyfile(self._path, aside)
            else:
                self._path.rename(aside)
            if restore:
                write_atomically(self._path, self._backup.read_bytes(), durable=False)
            else:
                remove_file(self._path)
        except OSError:
            if self._path.is_file():
                remove_file(aside)  # or every later try would leave another
            raise

    def _write_backup(self) -> None:
        self._backup_is_due = False  # First, so that data added from here on gets its own job.
        try:
            data, stamp = self._to_back_up.pop()
        except IndexError:
            return  # Removed since, or already written.
        try:
            # Once the file has moved on, here or in another copy, this would be an older save.
            if stamp_of(self._path) == stamp and not self._backup_is_newer():
                write_atomically(self._backup, data, durable=True)
                self._known_good[self._backup] = stamp_of(self._backup)
        except OSError:
            self._refused_backup = data, stamp

    def _backup_is_newer(self) -> bool:
        try:
            if not self._is_known_good(self._backup):
                self._load(self._backup)
        except (FormatError, FileNotFoundError) as error:
            return isinstance(error, NewerFormatError)
        return False

    def _tell_of_newer(self) -> None:
        self._folder.tell(
            _("{file} is from a newer version, so it is neither used nor changed.").format(
                file=self._path.name
            )
        )

    def _tell_of_damage(self, damage: FormatError, restored: bool) -> None:
        outcome = _("Using the last good copy.") if restored else _("Starting afresh.")
        fault = _("{file} is damaged ({fault}).").format(file=self._path.name, fault=str(damage))
        self._folder.tell(joined(" ", [fault, outcome]))
