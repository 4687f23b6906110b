"""The data folder: where it is, whose turn it is to write, and what the player must be told."""

from __future__ import annotations

import errno
import os
import sys
import tempfile
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from game.records.files import TEMPORARY_SUFFIX, cause_of
from game.words import _

LOCK_PATIENCE = 1.0
_NO_LOCKS = errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL
_LITTER_AGE = 60.0
_NAME = "straight-face"
# Translators: why the game cannot save.
_IN_USE = _("another copy of the game is using the files")

Stamp = tuple[int, int, int]


def default_folder() -> Path:
    """The platform's place for a user's data. It need not exist yet."""
    # platformdirs asks the Windows shell, and would miss an APPDATA that a launcher has set.
    moved = Path(os.environ.get("APPDATA", ""))  # not translated
    if sys.platform == "win32" and moved.is_absolute():
        return moved / _NAME
    try:
        return user_data_path(_NAME, appauthor=False, roaming=True)
    except RuntimeError:  # There is no home folder.
        return Path(tempfile.gettempdir(), _NAME)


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
        # With the file preserved there is no fallback to a soft lock, which a kill would not free.
        self._lock = FileLock(path / ".lock", preserve_lock_file=True)
        self._told: set[str] = set()
        self._notices: deque[str] = deque()

    def tell(self, notice: str, topic: str = "") -> None:
        """Each notice, or each ``topic``, is told once."""
        topic = topic or notice
        if topic not in self._told:
            self._told.add(topic)
            self._notices.append(notice)

    def tell_of_disk(self, error: OSError) -> None:
        cause = _IN_USE if error.args == (_IN_USE,) else cause_of(error)  # the system's is English
        self.tell(_("Cannot save ({cause}). Play goes on from memory.").format(cause=cause), "disk")

    def tell_of_recovery(self) -> None:
        """After this, the disk's next refusal is news again."""
        if "disk" in self._told:
            self._told.remove("disk")
            self._notices.append(_("Saving works again."))

    def take_notices(self) -> list[str]:
        return [self._notices.popleft() for _notice in range(len(self._notices))]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Make the folder, and shut other copies of the game out. A kill frees the lock."""
        with ExitStack() as held:
            try:
                held.enter_context(self._lock.acquire(self._patience, poll_interval=0.0005))
            except Timeout:
                self._patience = 0.0  # A frozen copy may stall one frame, not all of them.
                raise TimeoutError(_IN_USE) from None
            except OSError as error:
                # Some network drives have no locks. Writes there are still atomic.
                if error.errno not in _NO_LOCKS:
                    raise
            self._patience = LOCK_PATIENCE
            yield

    def sweep(self) -> None:
        """Remove the half-written files that kills have left behind."""
        with suppress(OSError):
            for pattern in (".*.json.*", "*/.*.json.*"):
                for path in self.path.glob(pattern + TEMPORARY_SUFFIX):
                    if time.time() - path.stat().st_mtime > _LITTER_AGE:
                        path.unlink()
