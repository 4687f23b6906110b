"""Which seat a free device is offered in a game under way, and whether it must be asked twice."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from game.seating import HandMode, Player
from scenes.shell.buttons import PAIRS, Device, Kind
from scenes.shell.owners import is_lent, is_signed, may_roam
from scenes.shell.stage import Stage


class Offer(NamedTuple):
    """``sure`` unless taking the seat might give the device a friend's hidden hand."""

    seat: int
    sure: bool


class SeatFinder:
    """For the seats as they are now. Bots' seats are on offer unless they are ``fixed``."""

    def __init__(
        self, stage: Stage, players: Sequence[Player], seated: Mapping[int, Device], fixed: bool
    ) -> None:
        self._stage, self._players, self._seated = stage, players, seated
        seats = list(enumerate(players))
        self.vacant = [seat for seat, player in seats if player.is_person and seat not in seated]
        self._lent = [seat for seat, player in seats if is_lent(player) and not fixed]
        bots = [seat for seat, player in seats if not player.is_person and not fixed]
        self.bots = sorted(bots, key=lambda seat: seat in self._lent)

    def own_seats(self, device: Device) -> list[int]:
        free = self.vacant + self._lent
        return self._stage.owners.seats_of(device, self._players, free)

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

    def _claimants(self, seat: int) -> list[Device]:
        here = [*self._stage.devices.pads, *PAIRS]
        free = [device for device in here if device not in self._seated.values()]
        return [device for device in free if seat in self.own_seats(device)]

    def _is_sure(self, device: Device, seat: int, own: Sequence[int]) -> bool:
        player = self._players[seat]
        if seat in self._seated:
            return may_roam(self._players)
        if seat in self.bots and seat not in self._lent:
            return True
        if seat in self.vacant and player.hand is HandMode.OPEN and not player.phone:
            return True
        # A save from before pads were known names none, so only one such seat is no riddle.
        unsigned = [s for s in self.vacant if not is_signed(self._players[s])]
        if device.kind is Kind.PAD and unsigned == [seat]:
            return not own
        is_only_match = list(own) == [seat] and set(self._claimants(seat)) <= {device}
        return is_only_match and (seat in self.vacant or not self.vacant)
