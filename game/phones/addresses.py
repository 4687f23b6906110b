"""Where phones can reach this computer."""

from __future__ import annotations

import re
from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network
from typing import NamedTuple

USUAL_PORT = 7373
_HOME_NETWORKS = tuple(map(IPv4Network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|cni|tap|tun|utun|veth|virbr|wg|zt|ppp|ipsec)"
    r"|vpn|vmnet|vmware|vbox|virtual|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx",
    re.IGNORECASE,
)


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
    return any(host in network for network in _HOME_NETWORKS)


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
    if not (_is_at_home(ip) or ip.is_loopback or ip.is_link_local):
        raise ValueError(f"{ip} is not one private address, such as a home network gives")
    return Address(str(ip), int(port))


def ranked(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The private addresses among (adapter, address) pairs, the likeliest Wi-Fi or cable first."""

    def unlikeliness(adapter: tuple[str, str]) -> tuple[bool, list[bool]]:
        name, host = adapter
        return bool(_VIRTUAL.search(name)), [IPv4Address(host) not in n for n in _HOME_NETWORKS]

    private = [(name, host) for name, host in adapters if _is_at_home(IPv4Address(host))]
    return list(dict.fromkeys(host for _, host in sorted(private, key=unlikeliness)))


def home_hosts() -> list[str]:
    """This computer's private addresses, best first. Nothing is sent to find them."""
    import socket

    import psutil

    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    return ranked(
        (name, address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and is_up.get(name)
    )
