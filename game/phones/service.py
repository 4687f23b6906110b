"""Turning phones on: choosing an address, listening there, and the code that leads to it."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from game.phones.addresses import USUAL_PORT, Address, home_hosts
from game.phones.hub import Hub
from game.phones.site import site_files
from game.phones.transport import PhonesError, Transport


class Network(NamedTuple):
    """``hosts`` lists this computer's addresses, best first. Either may raise ``PhonesError``."""

    hosts: Callable[[], list[str]]
    listen: Callable[[Address], tuple[Transport, Address]]


@contextmanager
def _libraries() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        name = (error.name or "a library").partition(".")[0]
        raise PhonesError(f"Phones need {name}. Run: pip install -r requirements.txt") from None


@functools.lru_cache(maxsize=2)
def _qr_rows(text: str) -> tuple[bytes, ...]:
    import segno

    return tuple(map(bytes, segno.make_qr(text, error="m").matrix))


def home_network(art: Callable[[], Mapping[str, bytes]]) -> Network:
    """The real one. ``art`` gives the files that the page needs besides its own."""

    def listen(address: Address) -> tuple[Transport, Address]:
        with _libraries():
            import segno  # noqa: F401 - found missing now, not in the middle of a frame

            from game.phones.server import Server
        server = Server(address, site_files(art()))
        return server, server.address

    return Network(_hosts, listen)


def _hosts() -> list[str]:
    with _libraries():
        try:
            return home_hosts()
        except OSError:
            return []


class Service:
    """Listens on ``wanted``, or else where it did ``last`` if it can, or else on the likeliest.

    Raises ``PhonesError`` if it cannot.
    """

    def __init__(
        self, network: Network, wanted: Address | None = None, last: Address | None = None
    ) -> None:
        self._hosts, self._listen = network
        self.was_asked = wanted is not None
        transport, self.address = self._listen(wanted) if wanted else self._listen_at_home(last)
        self.hub = Hub(transport)

    def _listen_at_home(self, last: Address | None) -> tuple[Transport, Address]:
        if last:
            with suppress(PhonesError):
                return self._listen(last)
        hosts = self._hosts()
        if not hosts:
            raise PhonesError("This computer is not on a home network.")
        with suppress(PhonesError):
            return self._listen(Address(hosts[0], USUAL_PORT))
        return self._listen(Address(hosts[0], 0))

    @property
    def url(self) -> str:
        """A browser keeps the fragment to itself, so no log or preview sees the secret."""
        return f"http://{self.address.site}/#{self.hub.secret}"

    @property
    def qr(self) -> tuple[bytes, ...]:
        """The URL's code, without its margin: a byte for each module, 1 where it is dark."""
        return _qr_rows(self.url)

    def try_another_address(self) -> None:
        hosts, now = self._hosts(), self.address.host
        after = hosts.index(now) + 1 if now in hosts else 0
        others = [host for host in hosts[after:] + hosts[:after] if host != now]
        if not others:
            raise PhonesError("This computer has no other address on a home network.")
        transport, self.address = self._listen(Address(others[0], self.address.port))
        self.hub.move_to(transport)

    def close(self) -> None:
        self.hub.transport.close()
