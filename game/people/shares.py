"""Each person's own share of a finished game, in which seats may have changed hands."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from game.match import Record
from game.people.names import name_key
from game.review.recap import SettledPlay, settled_plays, winners_of
from game.rules.moves import Play, SeatMove
from game.table.seating import Player


class Stint(NamedTuple):
    """``player`` gave up ``seat`` when the game had had ``until`` moves."""

    seat: int
    until: int
    player: Player


@dataclass(frozen=True, slots=True)
class Share:
    """``doubts`` are the plays that they doubted, and ``part`` is of all their seat's turns."""

    player: Player
    seat: int
    plays: tuple[SettledPlay, ...]
    doubts: tuple[SettledPlay, ...]
    part: Fraction
    seat_won: bool


def _who(player: Player) -> str | None:
    return name_key(player.known_as) if player.is_person else None


def stints_ended(before: Sequence[Player], after: Sequence[Player], moves: int) -> Iterator[Stint]:
    for seat, (old, new) in enumerate(zip(before, after, strict=True)):
        if moves and _who(old) != _who(new):
            yield Stint(seat, moves, old)


def shares_of(
    record: Record, players: Sequence[Player], stints: Sequence[Stint] = ()
) -> Iterator[Share]:
    """``players`` had the seats at the end. Raises ``ValueError`` while the game is on."""
    winners, moves = winners_of(record), list(enumerate(record.moves))
    laid_at = (number for number, move in moves if isinstance(move, Play))
    plays = dict(zip(laid_at, settled_plays(record), strict=True))
    for seat, last in enumerate(players):
        held = [*(stint for stint in stints if stint.seat == seat), Stint(seat, len(moves), last)]
        people = {_who(stint.player): stint.player for stint in held}
        spans = [(_who(stint.player), stint.until) for stint in held]
        holders = [next(who for who, until in spans if number < until) for number, _ in moves]
        turns = [n for n, move in moves if isinstance(move, SeatMove) and move.seat == seat]
        counted = turns or range(len(moves))  # a short game may not reach every seat
        for who, player in people.items():
            mine = {number for number, holder in enumerate(holders) if holder == who}
            part = Fraction(len(mine.intersection(counted)), len(counted))
            own = tuple(p for at, p in plays.items() if p.seat == seat and at in mine)
            doubts = tuple(p for at, p in plays.items() if seat in p.doubters and at + 1 in mine)
            if who is not None and (part or doubts):
                yield Share(player, seat, own, doubts, part, seat in winners)
