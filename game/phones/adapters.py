"""This computer's adapters, and which of them phones are likeliest to reach."""

from __future__ import annotations

import re
import socket
from collections.abc import Iterable
from enum import IntEnum
from ipaddress import IPv4Address
from typing import NamedTuple

from game.phones.addresses import HOME_NETWORKS, Address

_WINDOWS_HOTSPOT = "192.168.137.1"
_VIRTUAL = re.compile(
    r"^(br-|bridge|docker|lxc|lxd|podman|cni|tap|tun|utun|veth|feth|virbr|wg|zt|ppp|ipsec)"
    r"|vpn|vmnet|vmware|vbox|virtual|hyper-v|wsl|tailscale|zerotier|wireguard|nordlynx|mullvad",
    re.IGNORECASE,
)
_WIFI = re.compile(r"^wl|wi-?fi|wireless", re.IGNORECASE)
_CABLE = re.compile(r"eth|en", re.IGNORECASE)
# Windows calls these "Ethernet 2": VirtualBox, VMware's host side, TAP, and three makers' VPNs.
_VIRTUAL_HARDWARE = ("0a:00:27", "00:50:56:c0", "00:ff", "00:05:9a", "00:09:0f", "02:50:41")


class VirtualHost(str):
    """An address on a tunnel, a container or the like. It may work, but is the last resort."""


class _Kind(IntEnum):
    WIFI = 0
    CABLE = 1
    HOTSPOT = 2
    VIRTUAL = 3


class Adapter(NamedTuple):
    name: str
    host: str
    hardware: str = ""  # its MAC address


def _kind(adapter: Adapter) -> _Kind:
    name, host, hardware = adapter
    if host == _WINDOWS_HOTSPOT:
        return _Kind.HOTSPOT
    if _VIRTUAL.search(name) or hardware.lower().replace("-", ":").startswith(_VIRTUAL_HARDWARE):
        return _Kind.VIRTUAL
    if _WIFI.search(name):
        return _Kind.WIFI
    # A network's first address is its router's, so this computer has made that network up.
    if host.endswith(".1"):
        return _Kind.VIRTUAL
    # Names are translated and can be changed, but a tunnel has no hardware.
    return _Kind.CABLE if hardware or _CABLE.match(name) else _Kind.VIRTUAL


def ranked(adapters: Iterable[Adapter]) -> list[str]:
    """Their private addresses, best first."""

    def unlikeliness(adapter: Adapter) -> tuple[_Kind, list[bool]]:
        return _kind(adapter), [IPv4Address(adapter.host) not in each for each in HOME_NETWORKS]

    private = sorted((a for a in adapters if Address(a.host, 0).is_at_home), key=unlikeliness)
    hosts = (VirtualHost(a.host) if _kind(a) is _Kind.VIRTUAL else a.host for a in private)
    return list(dict.fromkeys(hosts))


def home_hosts() -> list[str]:
    """This computer's private addresses, best first. Nothing is sent to find them."""
    import psutil

    is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
    adapters = []
    for name, addresses in psutil.net_if_addrs().items():
        hardware = next((a.address for a in addresses if a.family == psutil.AF_LINK), "")
        hosts = [a.address for a in addresses if a.family == socket.AF_INET and is_up.get(name)]
        adapters += [Adapter(name, host, hardware) for host in hosts]
    return ranked(adapters)
