"""The thread that waits for the disk, so that no frame has to."""

from __future__ import annotations

import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from threading import Event

# Saves come in bursts, and a sync in the middle of one can hold up the next rename.
_SETTLE = 0.25


class Background:
    def __init__(self) -> None:
        # Python lets an executor finish its jobs before it exits.
        self._worker = ThreadPoolExecutor(max_workers=1, thread_name_prefix="backups")
        self._hurry = Event()

    def soon(self, job: Callable[[], None]) -> None:
        due = time.monotonic() + _SETTLE

        def settle_and_run() -> None:
            self._hurry.wait(max(0.0, due - time.monotonic()))
            job()

        try:
            self._worker.submit(settle_and_run)
        except RuntimeError:  # Python is already exiting.
            job()

    def finish(self) -> None:
        """Run every job now, and wait for them."""
        self._hurry.set()
        with suppress(RuntimeError):
            self._worker.submit(self._hurry.clear).result()


def background() -> Background:
    return _of_process(os.getpid())


@cache
def _of_process(pid: int) -> Background:
    """A forked process has none of its parent's threads."""
    return Background()
