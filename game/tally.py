"""A player's lifetime figures."""

from __future__ import annotations

from dataclasses import astuple, dataclass
from operator import add

from game.match import Record
from game.recap import settled_plays, winners_of


@dataclass(frozen=True, slots=True)
class Tally:
    games: int = 0
    wins: int = 0
    lies_through: int = 0
    right_doubts: int = 0
    clean_holds: int = 0

    def __add__(self, other: Tally) -> Tally:
        return Tally(*map(add, astuple(self), astuple(other)))


def tally_of(record: Record, seat: int) -> Tally:
    """One seat's figures from a finished game. A shared win is a win."""
    plays = settled_plays(record)
    own = [play for play in plays if play.seat == seat]
    return Tally(
        games=1,
        wins=int(seat in winners_of(record)),
        lies_through=sum(play.got_through for play in own),
        right_doubts=sum(play.lie and seat in play.doubters for play in plays),
        clean_holds=sum(play.clean_hold for play in own),
    )
