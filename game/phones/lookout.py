"""Looks at this computer's addresses now and then, without holding up a frame."""

from __future__ import annotations

import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from game.phones.transport import PhonesError

Hosts = Callable[[], list[str]]
SECONDS_BETWEEN_LOOKS = 2.0


class Lookout:
    def __init__(self, hosts: Hosts) -> None:
        self._hosts = hosts
        self._due_in = 0.0
        self._thread: threading.Thread | None = None
        self._found: deque[list[str]] = deque()

    def update(self, dt: float) -> list[str] | None:
        """What a look has found, once, when it has ended."""
        if self._thread and self._thread.is_alive():
            return None
        if self._found:
            return self._found.pop()
        self._due_in -= dt
        if self._due_in <= 0:
            self._due_in = SECONDS_BETWEEN_LOOKS
            self._thread = threading.Thread(target=self._look, name="lookout", daemon=True)
            self._thread.start()
        return None

    def _look(self) -> None:
        with suppress(PhonesError):
            self._found.append(self._hosts())


def only_after_changes(hosts: Hosts) -> Hosts:
    """For Windows, where psutil 7 holds the GIL through slow calls, so a thread is not enough.

    Windows lists its own addresses under its own name, and that call lets frames go on. A change
    is looked into twice, in case the first look came too soon.
    """
    signs: deque[set[str]] = deque(maxlen=2)
    found: list[str] = []

    def look() -> list[str]:
        nonlocal found
        try:
            sign = set(socket.gethostbyname_ex(socket.gethostname())[2])
        except (OSError, UnicodeError):
            return hosts()
        if list(signs) != [sign, sign]:
            found = hosts()
        signs.append(sign)
        return found

    return look
