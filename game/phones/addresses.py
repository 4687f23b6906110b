"""Where phones can reach this computer."""

from __future__ import annotations

import re
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

USUAL_PORT = 7373
HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_SHARED = IPv4Network("100.64.0.0/10")  # a campus's, a carrier's or Tailscale's


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"{self.host}:{self.port}"

    @property
    def site(self) -> str:
        """As a browser writes it."""
        return self.host if self.port == 80 else str(self)

    @property
    def is_at_home(self) -> bool:
        """The game picks no other kind by itself."""
        return _is_at_home(IPv4Address(self.host))


def _is_at_home(host: IPv4Address) -> bool:
    return any(host in network for network in HOME_NETWORKS)


def parse_address(text: str) -> Address:
    """Read ``ADDRESS:PORT``. Raises ``ValueError`` unless it is one private or loopback address."""
    host, _, port = text.strip().rpartition(":")
    try:
        ip = IPv4Address("127.0.0.1" if host.lower() == "localhost" else host)
        if not re.fullmatch(r"[0-9]{1,5}", port) or int(port) > 65535:
            raise ValueError(port)
    except ValueError:
        example = f"192.168.1.20:{USUAL_PORT}"
        raise ValueError(f"{text[:40]!r} is not an address and port such as {example}") from None
    if not (_is_at_home(ip) or ip.is_loopback or ip.is_link_local or ip in _SHARED):
        raise ValueError(f"{ip} is not one private address, such as a home network gives")
    return Address(str(ip), int(port))
