"""What the table, or one seat, may see of a game at a moment."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum

from game.rules.cards import Card, Cards, Rank, Suit
from game.rules.spec import GameOptions

NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")


def count_words(count: int, rank: Rank) -> str:
    """For example "two sevens"."""
    return f"{NUMBERS[count]} {rank.word(count)}"


class Step(StrEnum):
    PLAY = "play"
    DOUBT = "doubt"
    PULL = "pull"
    GUESS = "guess"
    GIVE = "give"


@dataclass(frozen=True, slots=True)
class Decision:
    """What the game waits for. For a doubt, ``seat`` made the play and the others decide."""

    step: Step
    seat: int
    # Who plays once a pull or a bounty is over, which need not be this seat.
    leader: int | None = field(default=None, compare=False)
    # For a bounty: who is handed cards, and how many.
    to: int | None = field(default=None, compare=False)
    count: int = field(default=0, compare=False)


@dataclass(frozen=True, slots=True)
class Claim:
    """A play as announced. Only Treasure names ``suits``, always in suit order."""

    seat: int
    rank: Rank
    count: int
    suits: tuple[Suit, ...] = ()

    @property
    def words(self) -> str:
        return count_words(self.count, self.rank)

    def covers(self, card: Card) -> bool:
        return card.rank == self.rank and (not self.suits or card.suit in self.suits)

    def is_true_of(self, cards: Cards) -> bool:
        return all(self.covers(card) for card in cards)


class Reason(StrEnum):
    WENT_OUT = "went out"
    RIGHT_GUESS = "right guess"
    WRONG_GUESS = "wrong guess"
    FEWEST_CARDS = "fewest cards"


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    reason: Reason


@dataclass(frozen=True, slots=True)
class PublicView:
    """``rank`` is that of the play under doubt, if there is one, or else of the next play.

    Where the next player has a choice, it is the one above the last claim: see ``claimable``.
    """

    options: GameOptions
    dealer: int
    hand_sizes: tuple[int, ...]
    pile_size: int
    plays: int
    rank: Rank
    claim: Claim | None
    decision: Decision | None
    outcome: Outcome | None

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def claimable(self) -> tuple[Rank, ...]:
        """The ranks that the next play may claim, from low to high. ``rank`` is among them."""
        is_open = self.plays > 0 and self.claim is None
        return self.options.spec.claimable(self.options, self.rank) if is_open else (self.rank,)

    @property
    def names_suits(self) -> bool:
        """Whether a play must name a different suit for each of its cards."""
        return self.options.spec.names_suits

    @property
    def may_dig(self) -> bool:
        playing = self.decision is not None and self.decision.step is Step.PLAY
        return playing and bool(self.options.rules.get("dig")) and self.pile_size > 0


@dataclass(frozen=True, slots=True)
class SeatView(PublicView):
    seat: int
    hand: Cards

    @property
    def most_cards(self) -> int:
        """The largest play that this seat can make."""
        return min(self.options.max_play, len(self.hand))

    @property
    def owed(self) -> int:
        """How many cards this seat must hand to the liar that it has just caught."""
        due = self.decision
        return due.count if due and due.step is Step.GIVE and due.seat == self.seat else 0

    def junk_first(self) -> Cards:
        """The hand, from the card that this seat will need last to the one that it needs next."""
        ranks = self.options.ranks
        if self.options.spec.ranks_are_fixed(self.options):
            ahead = self.ranks_ahead(len(ranks))
            # In a short deck, some ranks may never come round to a seat.
            wait = {rank: ahead.index(rank) if rank in ahead else len(ranks) for rank in ranks}
        else:
            held = Counter(card.rank for card in self.hand)
            wait = {rank: -held[rank] for rank in ranks}  # a set goes in one play
        return tuple(sorted(self.hand, key=lambda card: -wait[card.rank]))

    def ranks_before_my_turn(self) -> list[tuple[int | None, Rank]]:
        """What the others will claim before this seat plays again, and who, should nobody doubt.

        Where they have a choice, it is the ranks within their reach, with no seat.
        """
        due, options = self.decision, self.options
        if due is None or due.step is Step.GUESS:
            return []
        first = due.seat if due.leader is None else due.leader
        plays = range(first == self.seat, (self.seat - first) % self.seats or self.seats)
        if options.spec.ranks_are_fixed(options):
            return [((first + n) % self.seats, options.rank_after(self.rank, n)) for n in plays]
        middle = self.claimable[len(self.claimable) // 2]
        reach = min(plays.stop, 3, (len(options.ranks) - 1) // 2)
        return [(None, options.rank_after(middle, n)) for n in range(-reach, reach + 1)]

    def ranks_ahead(self, turns: int) -> tuple[Rank, ...]:
        """The ranks of this seat's next turns, should nobody doubt and each claim go up one."""
        wait = 0
        if (due := self.decision) is not None:
            wait = (self.seat - (due.seat if due.leader is None else due.leader)) % self.seats
            if wait == 0 and due.step is Step.DOUBT:
                wait = self.seats
        return tuple(
            self.options.rank_after(self.rank, wait + turn * self.seats) for turn in range(turns)
        )
