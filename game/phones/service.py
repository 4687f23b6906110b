"""Turning phones on: choosing an address, listening there, and the code that leads to it."""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import NamedTuple

from game.phones.adapters import VirtualHost, home_hosts
from game.phones.addresses import USUAL_PORT, Address
from game.phones.hub import Hub
from game.phones.lookout import Hosts, Lookout, only_after_changes
from game.phones.site import site_files
from game.phones.transport import PhonesError, Transport
from game.words import _, joined

_LOOKS_TO_BE_LOST = 2  # Wi-Fi blinks as it roams, or renews its lease


class Network(NamedTuple):
    """``hosts`` lists this computer's addresses, best first. Either may raise ``PhonesError``."""

    hosts: Hosts
    listen: Callable[[Address], tuple[Transport, Address]]


@contextmanager
def _libraries() -> Iterator[None]:
    try:
        yield
    except ImportError as error:
        name = error.name.partition(".")[0] if error.name else _("a library")
        words = _("Phones need {library}. Run: pip install -r requirements.txt")
        raise PhonesError(words.format(library=name)) from None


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

    return Network(only_after_changes(_hosts) if sys.platform == "win32" else _hosts, listen)


def _hosts() -> list[str]:
    with _libraries():
        try:
            return home_hosts()
        except OSError:
            return []


def _real(hosts: list[str]) -> list[str]:
    return [host for host in hosts if not isinstance(host, VirtualHost)]


def _are_neighbours(one: str, other: str) -> bool:
    return one.rpartition(".")[0] == other.rpartition(".")[0]


class Service:
    """Listens on ``wanted`` and nowhere else, or without that on the likeliest address.

    ``last`` is where the game was before. If it is ``awaited`` there by a saved game's pages, it
    stays, unless that address has gone or is virtual. Raises ``PhonesError`` if it cannot listen.
    """

    def __init__(
        self,
        network: Network,
        wanted: Address | None = None,
        last: Address | None = None,
        awaited: bool = False,
    ) -> None:
        self._hosts, self._listen = network
        self._last, self._awaited = last, awaited
        self.was_asked = wanted is not None
        self._was_chosen = False  # by the host, who may know better than the ranking
        self._seen = [] if wanted else self._hosts()  # at the last look that found the address
        self._misses = 0
        if wanted:
            transport, self.address = self._listen(wanted)
        elif self._seen:
            transport, self.address = self._listen_on(self._best(self._seen))
        else:
            raise PhonesError(_("This computer is not on a home network."))
        self._lookout = Lookout(self._hosts) if (wanted or self.address).is_at_home else None
        self.hub = Hub(transport)

    def _best(self, hosts: list[str]) -> str:
        if self._awaited and self._last and self._last.host in (_real(hosts) or hosts):
            return self._last.host
        return hosts[0]

    def _listen_on(self, host: str) -> tuple[Transport, Address]:
        """A browser keeps a guest's name and token by address and port, so the last comes first."""
        ports = [self._last.port] if self._last and self._last.host == host else []
        for port in dict.fromkeys([*ports, USUAL_PORT]):
            with suppress(PhonesError):
                return self._listen(Address(str(host), port))
        return self._listen(Address(str(host), 0))

    @property
    def url(self) -> str:
        """A browser keeps the fragment to itself, so no log or preview sees the secret."""
        return f"http://{self.address.site}/#{self.hub.secret}"

    @property
    def invitation(self) -> str:
        words = _("Or open {address} and type {code}")
        return words.format(address=self.address.site, code=self.hub.code)

    @property
    def qr(self) -> tuple[bytes, ...]:
        """The URL's code, without its margin: a byte for each module, 1 where it is dark."""
        return _qr_rows(self.url)

    def update(self, dt: float) -> str:
        """Follows changes of network. Returns a line of news for the host, or nothing."""
        hosts = self._lookout.update(dt) if self._lookout else None
        if hosts is None:
            return ""
        is_there, was_lost = self.address.host in hosts, self._misses >= _LOOKS_TO_BE_LOST
        if is_there:
            self._seen, self._misses = hosts, 0
        elif self._seen:
            self._misses += 1
        if host := self._safe_move(hosts):
            with suppress(PhonesError):
                self._move_to(host, hosts)
                scan = (
                    _("Phones must scan the new code.")
                    if self.hub.guests
                    else _("The code is new.")
                )
                moved = _("The game has moved to {address}.").format(address=self.address.site)
                return joined(" ", [moved, scan])
        if self._misses == _LOOKS_TO_BE_LOST:
            may_move = _real(hosts) and not self.was_asked
            advice = (
                _("Reconnect, or try another in Phones.") if may_move else _("Check its Wi-Fi.")
            )
            return joined(" ", [_("This computer has lost the phones' address."), advice])
        return _("The phones' address works again.") if is_there and was_lost else ""

    def _safe_move(self, hosts: list[str]) -> str | None:
        """Open pages cannot follow a move, and a tunnel may lead to anyone's network."""
        now, real = self.address.host, _real(hosts)
        is_lost = self._misses >= _LOOKS_TO_BE_LOST
        if self.was_asked or not real or now in real:
            return None
        is_mistake = now not in _real(self._seen) and not self._was_chosen
        if not self.hub.transport.visited and (is_mistake or (is_lost and not self.hub.guests)):
            return self._best(real)
        # Only a new lease on the same network shows that the old address will not come back.
        leases = (host for host in real if host not in self._seen and _are_neighbours(host, now))
        return next(leases, None) if is_lost else None

    def try_another_address(self) -> None:
        hosts, now = self._hosts(), self.address.host
        after = hosts.index(now) + 1 if now in hosts else 0
        others = [host for host in hosts[after:] + hosts[:after] if host != now]
        if not others:
            raise PhonesError(_("This computer has no other address on a home network."))
        self._move_to(others[0], hosts)
        self._was_chosen = True

    def _move_to(self, host: str, hosts: list[str]) -> None:
        transport, self.address = self._listen_on(host)
        self.hub.move_to(transport)
        self._seen, self._misses, self._was_chosen = hosts, 0, False
        self._lookout = self._lookout and Lookout(self._hosts)  # a look under way is out of date

    def close(self) -> None:
        self.hub.transport.close()
