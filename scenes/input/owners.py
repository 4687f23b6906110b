"""Whose seat a device is: what lets a pad or a pair of keys find its person again."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from game.table.seating import Player, TableSetup
from scenes.input.buttons import Device, DeviceKind
from scenes.input.devices import Devices

_Cast = tuple[str, ...]


class Owners:
    """A player keeps their pad's fingerprint, which is saved. Pads of one model may share that,
    so the very plugging that sat in each seat is remembered too, until the game is quit."""

    def __init__(self, devices: Devices) -> None:
        self._devices = devices
        self._sat: dict[tuple[_Cast, int], Device] = {}

    def signed(self, players: Sequence[Player], seated: Mapping[int, Device]) -> tuple[Player, ...]:
        """The players, each marked with the device that they sit with."""
        marked = list(players)
        for seat, device in seated.items():
            pad = self._devices.fingerprint(device)
            marked[seat] = replace(players[seat], keys=device.keys, pad=pad, phone=device.phone)
        return tuple(marked)

    def signed_table(self, setup: TableSetup, seated: Mapping[int, Device]) -> TableSetup:
        """For people who are about to play, so it also remembers where each device sits."""
        self.remember(setup.players, seated)
        return replace(setup, players=self.signed(setup.players, seated))

    def remember(self, players: Sequence[Player], seated: Mapping[int, Device]) -> None:
        self._sat |= {(_cast(players), seat): device for seat, device in seated.items()}

    def last_in(self, players: Sequence[Player], seat: int) -> Device | None:
        return self._sat.get((_cast(players), seat))

    def seats_of(self, device: Device, players: Sequence[Player], free: Sequence[int]) -> list[int]:
        """Those of the ``free`` seats that may be this device's own. Several means a lookalike."""
        if device.kind is DeviceKind.PHONE:
            return [seat for seat in free if players[seat].phone == device.phone]
        if device.kind is not DeviceKind.PAD:
            keys = device.keys
            return [seat for seat in free if keys is not None and players[seat].keys == keys]
        devices, fingerprint = self._devices, self._devices.fingerprint(device)
        seats = []
        for seat in (seat for seat in free if players[seat].pad == fingerprint):
            last = self.last_in(players, seat)
            if last == device:
                return [seat]
            is_stale = last is None or devices.fingerprint(last) != fingerprint
            if is_stale or (last and devices.may_be_same_pad(last, device)):
                seats.append(seat)
        return seats


def _cast(players: Sequence[Player]) -> _Cast:
    return tuple(player.character for player in players)
