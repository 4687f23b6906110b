"""The data folder: where it is, whose turn it is to write, and what the player must be told."""

from __future__ import annotations

import os
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from game.records.files import TEMPORARY_SUFFIX, cause_of

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

LOCK_PATIENCE = 1.0
_LITTER_AGE = 60.0

Stamp = tuple[int, int, int]


def default_folder() -> Path:
    """The platform's place for a user's data. It need not exist yet."""
    if sys.platform == "win32":
        return _named_by("APPDATA", "AppData/Roaming") / "straight-face"
    usual = "Library/Application Support" if sys.platform == "darwin" else ".local/share"
    return _named_by("XDG_DATA_HOME", usual) / "straight-face"


def _named_by(variable: str, under_home: str) -> Path:
    named = Path(os.environ.get(variable, ""))
    if named.is_absolute():
        return named
    try:
        return Path.home() / under_home
    except RuntimeError:
        return Path(tempfile.gettempdir())


def stamp_of(path: Path) -> Stamp | None:
    """Changes whenever the file does. None if there is no file."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._patience = LOCK_PATIENCE
        self._is_locked = False
        self._told: set[str] = set()
        self._notices: deque[str] = deque()

    def tell(self, notice: str, topic: str = "") -> None:
        """Each notice, or each ``topic``, is told once."""
        topic = topic or notice
        if topic not in self._told:
            self._told.add(topic)
            self._notices.append(notice)

    def tell_of_disk(self, error: OSError) -> None:
        self.tell(f"Cannot save ({cause_of(error)}). Play goes on from memory.", "disk")

    def tell_of_recovery(self) -> None:
        """After this, the disk's next refusal is news again."""
        if "disk" in self._told:
            self._told.remove("disk")
            self._notices.append("Saving works again.")

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _ in range(len(self._notices))]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Make the folder, and shut other copies of the game out. A kill frees the lock."""
        if self._is_locked:
            yield
            return
        self.path.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(self.path / ".lock", os.O_RDWR | os.O_CREAT, 0o666)
        try:
            deadline = time.monotonic() + self._patience
            while not _try_lock(descriptor):
                if time.monotonic() > deadline:
                    self._patience = 0.0  # A frozen copy may stall one frame, not all of them.
                    raise TimeoutError("another copy of the game is using the files")
                time.sleep(0.0005)
            self._patience = LOCK_PATIENCE
            self._is_locked = True
            yield
        finally:
            self._is_locked = False
            os.close(descriptor)

    def sweep(self) -> None:
        """Remove the half-written files that kills have left behind."""
        with suppress(OSError):
            for pattern in (".*.json.*", "*/.*.json.*"):
                for path in self.path.glob(pattern + TEMPORARY_SUFFIX):
                    if time.time() - path.stat().st_mtime > _LITTER_AGE:
                        path.unlink()


def _try_lock(descriptor: int) -> bool:
    try:
        if sys.platform == "win32":
            msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
        else:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except (BlockingIOError, PermissionError):
        return False
    except OSError:
        return True  # This file system has no locks. Writes are still atomic.
    return True
