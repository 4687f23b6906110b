"""What happens in a game. Each event is either for everyone or for one seat alone."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from game.rules.cards import Card, Cards, Rank
from game.rules.claims import Claim
from game.rules.spec import GameOptions


class Reason(StrEnum):
    WENT_OUT = "went out"  # not translated
    RIGHT_GUESS = "right guess"  # not translated
    WRONG_GUESS = "wrong guess"  # not translated
    FEWEST_CARDS = "fewest cards"  # not translated


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    reason: Reason


@dataclass(frozen=True, slots=True)
class Public:
    """Known to the whole table."""


@dataclass(frozen=True, slots=True)
class Private:
    """Known to ``seat`` alone. Its cards are sorted, so their order tells nothing."""

    seat: int


Event = Public | Private


def reaches(event: Event, seat: int | None) -> bool:
    """Whether a seat, or the public if None, may know of an event."""
    return isinstance(event, Public) or event.seat == seat


@dataclass(frozen=True, slots=True)
class Dealt(Public):
    options: GameOptions
    dealer: int
    hand_sizes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TurnBegan(Public):
    """``choices`` are the ranks that may be claimed, if there are more than one."""

    seat: int
    rank: Rank
    choices: tuple[Rank, ...] = ()


@dataclass(frozen=True, slots=True)
class Played(Public):
    claim: Claim


@dataclass(frozen=True, slots=True)
class Passed(Public):
    """Nobody doubted."""

    claim: Claim


@dataclass(frozen=True, slots=True)
class Doubted(Public):
    """``beaten`` doubted too and lost the tie. ``leader`` is None if no play follows."""

    claim: Claim
    doubter: int
    beaten: tuple[int, ...]
    cards: Cards
    pile_size: int
    leader: int | None
    next_rank: Rank

    @property
    def honest(self) -> bool:
        return self.claim.is_true_of(self.cards)

    @property
    def taker(self) -> int:
        return self.doubter if self.honest else self.claim.seat


@dataclass(frozen=True, slots=True)
class Dug(Public):
    seat: int


@dataclass(frozen=True, slots=True)
class TurnPassed(Public):
    seat: int


@dataclass(frozen=True, slots=True)
class PileCleared(Public):
    """All the others passed after ``seat``'s play, so the pile leaves the game unseen."""

    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class Pulled(Public):
    seat: int
    victim: int


@dataclass(frozen=True, slots=True)
class PileTaken(Public):
    seat: int
    count: int


@dataclass(frozen=True, slots=True)
class BountyDue(Public):
    """``seat`` won a doubt against ``to``, and hands over ``count`` cards: a bounty or payback."""

    seat: int
    to: int
    count: int


@dataclass(frozen=True, slots=True)
class Gave(Public):
    seat: int
    to: int
    count: int


@dataclass(frozen=True, slots=True)
class GuessDue(Public):
    seat: int
    closing_time: bool


@dataclass(frozen=True, slots=True)
class Guessed(Public):
    seat: int


@dataclass(frozen=True, slots=True)
class GameEnded(Public):
    """``guesses`` has an entry for each seat, empty if it made none."""

    outcome: Outcome
    hands: tuple[Cards, ...]
    treasure: Cards
    guesses: tuple[Cards, ...]


@dataclass(frozen=True, slots=True)
class HandSeen(Private):
    cards: Cards


@dataclass(frozen=True, slots=True)
class CardsLaid(Private):
    cards: Cards


@dataclass(frozen=True, slots=True)
class PileSeen(Private):
    cards: Cards


@dataclass(frozen=True, slots=True)
class CardSeen(Private):
    """The card that this seat pulled."""

    card: Card


@dataclass(frozen=True, slots=True)
class BountySeen(Private):
    """The cards of a bounty or a payback. The giver and the taker are each told."""

    giver: int
    to: int
    cards: Cards


# The face hold. ``at`` is in seconds from the start of the strip.


@dataclass(frozen=True, slots=True)
class Slipped(Public):
    seat: int
    at: float
    tell: bool


@dataclass(frozen=True, slots=True)
class Heckled(Public):
    """``seat`` is the heckler."""

    seat: int
    at: float


@dataclass(frozen=True, slots=True)
class Acted(Private):
    at: float


@dataclass(frozen=True, slots=True)
class HoldEnded(Public):
    """Not ``complete`` if the window closed first."""

    seat: int
    at: float
    complete: bool


HoldMark = Slipped | Heckled | Acted | HoldEnded
