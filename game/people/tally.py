"""A player's lifetime figures."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import astuple, dataclass, replace
from operator import add

from game.people.shares import Share


@dataclass(frozen=True, slots=True)
class Tally:
    games: int = 0
    wins: int = 0
    lies_through: int = 0
    right_doubts: int = 0
    clean_holds: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(*map(add, astuple(self), astuple(other)))


def tally_of(share: Share) -> Tally:
    """A shared win is a win. A seat's goes to whoever took most of its turns."""
    return Tally(
        games=int(share.part > 0),
        wins=int(share.seat_won and 2 * share.part > 1),
        lies_through=sum(play.got_through for play in share.plays),
        right_doubts=sum(play.lie for play in share.doubts),
        clean_holds=sum(play.clean_hold for play in share.plays),
    )


def tallies_of(shares: Iterable[Share]) -> dict[str, Tally]:
    """By name. Someone who sat in two seats has still played one game."""
    tallies: dict[str, Tally] = {}
    for share in shares:
        total = tallies.get(share.player.known_as, Tally()) + tally_of(share)
        once = replace(total, games=min(total.games, 1), wins=min(total.wins, 1))
        tallies[share.player.known_as] = once
    return tallies
