"""What the frame loop needs of a network, so that the rest can run without one."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from game.phones.site import File


class PhonesError(Exception):
    """Phones cannot be turned on. The message is one line for the host."""

    def __init__(self, words: str) -> None:
        super().__init__(words)
        self.words = words


class Arrival(NamedTuple):
    """One message from a connection, or its end if ``text`` is None."""

    link: int
    text: str | None


class Transport(Protocol):
    """No method waits. A link that has gone is ignored."""

    @property
    def visited(self) -> bool:
        """Whether any browser has asked for anything."""

    def receive(self) -> list[Arrival]:
        """A bounded number of arrivals, oldest first."""

    def send(self, link: int, text: str) -> None: ...

    def trust(self, link: int) -> None:
        """Lift the time limit on a link that has shown its secret."""

    def hang_up(self, link: int) -> None:
        """Close a link, once what was sent to it has gone."""

    def serve(self, path: str, file: File) -> None:
        """Add to the files that a browser may ask for."""

    def close(self) -> None: ...
