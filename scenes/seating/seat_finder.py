"""Which seat a device may have in a game under way, and who must agree to that."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.people.handover import falls_to_host, is_lent, judges, may_roam
from game.table.seating import HandMode, Player
from scenes.app.services import Services
from scenes.input.actions import Input
from scenes.input.buttons import KEYBOARD, PAIRS, Device, DeviceKind
from scenes.input.seats import phone_device


class Offer(NamedTuple):
    """``sure`` unless taking the seat would show the device a hidden hand that is not its own."""

    seat: int
    sure: bool


class SeatFinder:
    """For the seats as they are now. Bots' seats are on offer unless they are ``fixed``."""

    def __init__(
        self,
        services: Services,
        players: Sequence[Player],
        seated: Mapping[int, Device],
        fixed: bool,
    ) -> None:
        seated = {seat: own for seat, own in seated.items() if services.devices.is_connected(own)}
        self._services, self.players, self._seated, self.fixed = services, players, seated, fixed
        seats = list(enumerate(players))
        self.vacant = [seat for seat, player in seats if player.is_person and seat not in seated]
        self._lent = [seat for seat, player in seats if is_lent(player) and not fixed]
        bots = [seat for seat, player in seats if not player.is_person and not fixed]
        self.bots = sorted(bots, key=lambda seat: seat in self._lent)

    def own_seats(self, device: Device) -> list[int]:
        free = self.vacant + self._lent
        return self._services.owners.seats_of(device, self.players, free)

    def offer(self, device: Device, marked: int, chosen: bool) -> Offer:
        """The ``marked`` seat if the device has ``chosen`` it, or else the likeliest."""
        own = self.own_seats(device)
        seats = [marked] if chosen else own or self._unawaited() or self.vacant or self.bots
        seat = marked if marked in seats or not seats else seats[0]
        if not (chosen or own) and seat in self._lent:
            seat = seats[0]
        return Offer(seat, self._is_sure(device, seat, own))

    def spare_pair(self, seat: int) -> Device | None:
        """For the shared keys and the mouse: the seat's own pair, or one that nobody waits for."""
        free = [pair for pair in PAIRS if pair not in self._seated.values()]
        ranked = sorted(free, key=lambda p: (seat not in self.own_seats(p), self.own_seats(p)))
        return next(iter(ranked), None)

    def _unawaited(self) -> list[int]:
        """The vacant seats whose own pad or keys are not here to take them."""
        return [seat for seat in self.vacant if not self._claimants(seat)]

    def _claimants(self, seat: int) -> set[Device]:
        free = {*self._services.devices.pads, *PAIRS} - set(self._seated.values())
        return {device for device in free if seat in self.own_seats(device)}

    def devices_of(self, seat: int) -> set[Device]:
        """Those present that are that seat's own, or cannot be told from it."""
        services, phone = self._services, self.players[seat].phone
        if own := self._seated.get(seat) or (phone and phone_device(phone)):
            return {own} if services.is_here(own) else set()
        has_keys = services.seats.keys_in_reach  # or someone with only a pad would be stuck
        return {each for each in self._claimants(seat) if has_keys or each.kind is DeviceKind.PAD}

    def _is_sure(self, device: Device, seat: int, own: Sequence[int]) -> bool:
        player = self.players[seat]
        if seat in self._seated:
            return may_roam(self.players)
        if seat in self.vacant and player.hand is HandMode.OPEN and not player.phone:
            return True
        is_only_match = list(own) == [seat] and self._claimants(seat) <= {device}
        return is_only_match and (seat in self.vacant or not self.vacant)

    @property
    def _here(self) -> dict[int, set[Device]]:
        return {seat: self.devices_of(seat) for seat in range(len(self.players))}

    def judges(self, seat: int, taker: Device | None) -> set[Device]:
        return judges(seat, taker, self._here)

    def falls_to_host(self, seat: int, taker: Device | None) -> bool:
        return falls_to_host(seat, taker, self._here)

    def is_judges_press(self, seat: int, taker: Device | None, event: Input) -> bool:
        """Anyone may have the mouse, and any typist the shared keys."""
        typists = {device for device in (*self._seated.values(), taker) if device in PAIRS}
        is_shared_key = event.device == KEYBOARD and event.at is None
        presser = typists.pop() if is_shared_key and len(typists) == 1 else event.device
        return presser in self.judges(seat, taker) or self.falls_to_host(seat, taker)

    def is_on_keys(self, seat: int, taker: Device | None) -> bool:
        """Whether a judge has no directions but the shared arrows."""
        return any(judge.kind is DeviceKind.PAIR for judge in self.judges(seat, taker))
