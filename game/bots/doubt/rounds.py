"""Weighs plays, passes and doubts where a round keeps to one rank.

No rank falls due, so there is nothing to plan. A hand is judged by its work: about a play for each
rank in it. The lead saves one such play, and the less work a seat has, the likelier it is to win.
"""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Iterator

from game.bots.doubt.habits import alarm_at_cards_left, alarm_at_count
from game.bots.doubt.table_sense import TableSense
from game.rules.cards import Cards, Rank
from game.rules.claims import Claim, true_cards
from game.rules.doubt import BOUNTY, PAYBACK
from game.rules.spec import DECKS
from game.rules.views import SeatView

# Work, in plays.
_A_CARD = 0.1
_A_JOKER = -0.5  # it finishes a hand on any turn
_ONLY_JOKERS = -4.0
_THE_LEAD = 1.0
_STEEPNESS = 0.55  # what a play's work costs, in the log-odds of a win
# Chances.
_ONE_RANK = (1.0, 1.0, 0.4, 0.15, 0.05)  # by its size, that a hand goes out if it leads
_GOES_ON = 0.7  # that a round outlasts another seat's turn
_GIVES_ITSELF_AWAY = 0.45  # that a lie does, beyond the table's usual hunches
_STANDS = 0.3  # that all pass after a play, which wins the lead


class Rounds:
    """For one decision. Every worth is a chance to win."""

    def __init__(self, view: SeatView, sense: TableSense) -> None:
        self._view, self._sense = view, sense
        self._held = Counter(card.rank for card in view.hand)
        self._pile = Counter(sense.cards.likely_pile(view.pile_size - self._claimed))

    @property
    def _claimed(self) -> int:
        return self._view.claim.count if self._view.claim else 0

    def plays(self, keeps_jokers: bool) -> Iterator[tuple[float, Rank, Cards]]:
        """Each play that is worth a thought. One of no cards is a pass."""
        view = self._view
        if not view.leads:
            yield self._worth(self._held), view.rank, ()
        for rank in view.claimable:
            true = true_cards(view.hand, rank)[: view.most_cards]
            true = true[: self._held[rank] or 1] if keeps_jokers else true
            if view.leads and not true:
                continue
            junk = [card for card in view.junk_first() if card.rank not in (rank, Rank.JOKER)]
            risks = self._sense.proof_risks(rank)
            if true:
                yield self._if_true(true), rank, true
            for start in dict.fromkeys((true, ())):
                for extra in range(1, min(len(junk), view.most_cards - len(start)) + 1):
                    cards = (*start, *junk[:extra])
                    yield self._if_false(rank, cards, risks[len(cards)]), rank, cards

    def doubt_gains(self, claim: Claim, lie: float) -> float:
        """How many times better a doubt is than none."""
        view, held, pile = self._view, self._held, self._view.pile_size
        bounty = min(BOUNTY.of(view.options), len(view.hand) - 1)
        payback = min(PAYBACK.of(view.options), view.hand_sizes[claim.seat] - 1)
        kept = held - Counter(card.rank for card in view.junk_first()[:bounty])
        if_right = self._worth(kept, view.seat, (claim.seat, pile + bounty))
        taken = held + self._pile + Counter({claim.rank: claim.count})
        if_wrong = self._worth(taken, claim.seat, (claim.seat, -payback), payback)
        if_passed = self._if_it_stands(held, claim.seat, claim.rank)
        return (lie * if_right + (1 - lie) * if_wrong) / if_passed

    def _if_true(self, cards: Cards) -> float:
        left = self._held - Counter(card.rank for card in cards)
        doubted = min(1.0, self._sense.hunch_risk * alarm_at_count(len(cards)))
        leads = doubted + (1 - doubted) * _STANDS
        return leads * self._worth(left, self._view.seat) + (1 - leads) * self._worth(left)

    def _if_false(self, rank: Rank, cards: Cards, proof: float) -> float:
        view, left = self._view, self._held - Counter(card.rank for card in cards)
        alarm = alarm_at_count(len(cards)) * alarm_at_cards_left(left.total())
        hunch = min(0.95, (self._sense.hunch_risk + _GIVES_ITSELF_AWAY) * alarm)
        safe = (1 - proof) * (1 - hunch) if left else 0.0
        nearest = (view.seat + 1) % view.seats
        caught = self._worth(self._held + self._pile, nearest, extra=BOUNTY.of(view.options))
        return caught + safe * (self._if_it_stands(left, view.seat, rank) - caught)

    def _if_it_stands(self, held: Counter[Rank], player: int, rank: Rank) -> float:
        """With nobody doubting ``player``. The round may yet come to this seat's true cards."""
        view = self._view
        worth = _STANDS * self._worth(held, player) + (1 - _STANDS) * self._worth(held)
        if not held[rank]:
            return worth
        reaches = _GOES_ON ** ((view.seat - player - 1) % view.seats)
        return worth + reaches * (self._worth(held - Counter({rank: held[rank]})) - worth)

    def _worth(
        self,
        held: Counter[Rank],
        leader: int | None = None,
        gain: tuple[int, int] | None = None,
        extra: int = 0,
    ) -> float:
        """``gain`` is another seat and its change in cards. ``extra`` unknown cards come here."""
        view, jokers = self._view, held[Rank.JOKER]
        ranks = len(held) - bool(jokers)
        if not held or (leader == view.seat and ranks <= 1 and held.total() <= view.most_cards):
            return 1.0
        work = ranks + _A_CARD * (held.total() - jokers) + _A_JOKER * bool(jokers) + extra / 2
        strength = _strength(work if ranks else _ONLY_JOKERS, leader == view.seat)
        others, still_open = 0.0, 1.0
        for seat, size in enumerate(view.hand_sizes):
            if seat != view.seat:
                size += gain[1] if gain and gain[0] == seat else 0
                others += _strength(self._usual_work(size), seat == leader)
                if seat == leader and size < len(_ONE_RANK):
                    still_open = 1 - 0.99 * _ONE_RANK[size]
        return still_open * strength / (strength + others)

    def _usual_work(self, size: int) -> float:
        ranks, copies = len(self._view.options.ranks), 4 * DECKS.of(self._view.options)
        lacking = max(0.0, 1 - size / (ranks * copies)) ** copies
        return ranks * (1 - lacking) + _A_CARD * size


def _strength(work: float, leads: bool) -> float:
    return math.exp(-_STEEPNESS * (work - _THE_LEAD * leads))
