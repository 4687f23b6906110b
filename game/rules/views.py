"""What the table, or one seat, may see of a game at a moment."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass

from game.rules.cards import Cards, Rank
from game.rules.claims import Claim
from game.rules.decisions import Choose, Decision, Offer, PlayCards, Prompt
from game.rules.events import Outcome
from game.rules.moves import Doubt, PlainMove
from game.rules.spec import GameOptions


@dataclass(frozen=True, slots=True)
class PublicView:
    """``rank`` is that of the play under doubt, if there is one, or else of the next play.

    ``claimable`` are the ranks that the next play may claim, from low to high. ``rank`` is among
    them, and means no more than that if the next player ``leads`` a round.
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
    claimable: tuple[Rank, ...]
    leads: bool

    @property
    def seats(self) -> int:
        return len(self.hand_sizes)

    @property
    def names_suits(self) -> bool:
        """Whether a play must name a different suit for each of its cards."""
        return self.options.spec.names_suits

    @property
    def offers(self) -> dict[type[PlainMove], Offer]:
        """What the seat on turn may do in place of a play."""
        prompt = self.decision and self.decision.prompt
        return {each.kind: each for each in prompt.offers} if isinstance(prompt, PlayCards) else {}


@dataclass(frozen=True, slots=True)
class SeatView(PublicView):
    seat: int
    hand: Cards

    @property
    def most_cards(self) -> int:
        """The largest play that this seat can make."""
        return min(self.options.max_play, len(self.hand))

    @property
    def prompt(self) -> Prompt | None:
        """What this seat is being asked, if the decision is its own."""
        return self.decision.prompt if self.decision and self.decision.seat == self.seat else None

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
            if self.claimable == (self.rank,):
                wait[self.rank] = -len(self.hand)
        wait[Rank.JOKER] = -len(self.hand) - 1
        return tuple(sorted(self.hand, key=lambda card: -wait[card.rank]))

    def ranks_before_my_turn(self) -> list[tuple[int | None, Rank]]:
        """What the others will claim before this seat plays again, and who, should nobody doubt.

        Where they have a choice, it is the ranks within their reach, with no seat.
        """
        due, options = self.decision, self.options
        if due is None or (isinstance(due.prompt, Choose) and due.leader is None):
            return []
        first = due.seat if due.leader is None else due.leader
        plays = range(first == self.seat, (self.seat - first) % self.seats or self.seats)
        if options.spec.ranks_are_fixed(options):
            return [((first + n) % self.seats, options.rank_after(self.rank, n)) for n in plays]
        if options.spec.has_rounds(options):
            return [] if self.leads else [(None, self.rank)]
        middle = self.claimable[len(self.claimable) // 2]
        reach = min(plays.stop, 3, (len(options.ranks) - 1) // 2)
        return [(None, options.rank_after(middle, n)) for n in range(-reach, reach + 1)]

    def ranks_ahead(self, turns: int) -> tuple[Rank, ...]:
        """The ranks of this seat's next turns, should nobody doubt and each claim go up one."""
        wait = 0
        if (due := self.decision) is not None:
            wait = (self.seat - (due.seat if due.leader is None else due.leader)) % self.seats
            if wait == 0 and due.kind is Doubt:
                wait = self.seats
        return tuple(
            self.options.rank_after(self.rank, wait + turn * self.seats) for turn in range(turns)
        )
