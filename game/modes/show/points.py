"""What each seat earns in one of the Show's games. It is worked out only once that is over."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.modes.board import Calls
from game.review.recap import SettledPlay
from game.rules.events import Heckled

FOR_A_WIN, FOR_SECOND, FOR_LAST = 100, 70, 20
FOR_A_CATCH = 20
FOR_A_LIE = 30
# A game in the audience is worth about as much as one at the table, with votes or without a phone.
FOR_WATCHING, FOR_WAITING = 20, 80
IN_THE_FINAL = 1.2  # times, for placings. Any more, and a crowd's first four games hardly matter


class Sheet(NamedTuple):
    """One person's points from one game. ``votes`` has all that the audience earns."""

    placing: int = 0
    catches: int = 0
    lies: int = 0
    votes: int = 0


def placing_points(seat: int, cards_left: Sequence[int], is_final: bool) -> int:
    """By fewest cards, in round fives. Those who tie get the better place."""
    place = sorted(cards_left).index(cards_left[seat])
    drop = (FOR_SECOND - FOR_LAST) * (place - 1) / (len(cards_left) - 2)
    points = FOR_SECOND - drop if place else FOR_A_WIN
    return 5 * round(points * (IN_THE_FINAL if is_final else 1) / 5)


def deeds_of(seat: int, plays: Sequence[SettledPlay]) -> Counter[str]:
    """The keys are stored in saves."""
    own = [play for play in plays if play.seat == seat]
    doubted = [play for play in plays if seat in play.doubters]
    marks = (mark for play in plays for mark in play.hold)
    return Counter(
        lies=sum(play.got_through for play in own),
        caught=sum(play.caught for play in own),
        truths=sum(not play.lie for play in own),
        baits=sum(play.bait for play in own),
        clean_holds=sum(play.clean_hold for play in own),
        tells=sum(play.showed_tell for play in own),
        catches=sum(play.lie for play in doubted),
        wrong_doubts=sum(not play.lie for play in doubted),
        heckles=sum(isinstance(mark, Heckled) and mark.seat == seat for mark in marks),
    )


def sheet_of(placing: int, deeds: Counter[str]) -> Sheet:
    catches = Calls(deeds["catches"], deeds["wrong_doubts"]).net
    return Sheet(placing, catches * FOR_A_CATCH, deeds["lies"] * FOR_A_LIE)
