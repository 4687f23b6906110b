"""Turns a position in I Doubt It, or what a doubt would make of it, into a plan."""

from __future__ import annotations

import math
from collections import Counter
from functools import cache

from game.bots.doubt.plan import Climate, Plan, Turn
from game.bots.doubt.race import Race
from game.bots.doubt.table_sense import TableSense
from game.bots.skill import Skill
from game.rules.cards import Rank
from game.rules.doubt import BOUNTY, LEAD, PAYBACK, Lead
from game.rules.spec import LIMIT
from game.rules.views import SeatView

_CARDS_A_PLAY = 1.5
_PLAYS_IN_SIGHT = 56
_TOO_UNLIKELY = 0.05  # it does not plan for a turn whose rank has less chance than this to hold
_HUNCHES_A_BOUNTY = 0.3  # how much more a table doubts without proof, for each card of bounty
_RISK_A_PAYBACK = 0.15  # a card: such a table doubts on evidence, which strikes lies most
_MOST_WRONGED = 0.6


class Outlook:
    """For one decision."""

    def __init__(self, view: SeatView, sense: TableSense, skill: Skill) -> None:
        self._view, self._sense, options = view, sense, view.options
        self._risks = cache(sense.proof_risks)
        self._bounty = BOUNTY.of(options)
        self._quiet = 1 - sense.doubt_rate_ahead
        self._is_fixed = options.spec.ranks_are_fixed(options)
        holds = self._quiet**view.seats if LEAD.of(options) == Lead.TAKER else 1.0
        hunch = sense.hunch_risk * (1 + _HUNCHES_A_BOUNTY * self._bounty)
        payback, wronged = PAYBACK.of(options), min(_MOST_WRONGED, sense.hunch_risk)
        hunch += _RISK_A_PAYBACK * payback
        self._climate = Climate(
            hunch, sense.last_play_risk, holds, options.max_play, payback, wronged
        )
        self._in_sight = min(skill.foresight, _PLAYS_IN_SIGHT // view.seats, len(options.ranks))
        while self._in_sight > 1 and holds ** (self._in_sight - 1) < _TOO_UNLIKELY:
            self._in_sight -= 1

    def plan(
        self, leader: int, taker: int | None = None, giving: int = 0, claiming: Rank | None = None
    ) -> Plan:
        """Should ``leader`` play next, after ``taker`` picks up and this seat gives some cards."""
        view, limit, seats = self._view, LIMIT.of(self._view.options), self._view.seats
        held, pile = Counter(card.rank for card in view.hand), view.pile_size
        gains = {} if taker is None else {taker: pile + giving}
        if taker == view.seat and view.claim:
            payback = min(PAYBACK.of(view.options), view.hand_sizes[view.claim.seat] - 1)
            gains[view.claim.seat], giving = -payback, -payback
            held.update(self._sense.cards.likely_pile(pile - view.claim.count))
            held[view.claim.rank] += view.claim.count
        wait = (view.seat - leader) % seats
        opponents = [
            (
                math.ceil((size + gains.get(seat, 0)) / self._sense.haste(seat)),
                (seat - leader) % seats < wait,
            )
            for seat, size in enumerate(view.hand_sizes)
            if seat != view.seat
        ]
        # Only counts matter to a plan, so it is free to give away whatever it will not use.
        cards = held.total() - giving
        in_sight, closes_after = min(self._in_sight, cards), None
        if limit:
            closes_after = math.ceil((limit - view.plays - wait) / seats)
            in_sight = min(in_sight, closes_after)
        ranks = self._ranks_ahead(wait, in_sight, claiming)
        settled = _CARDS_A_PLAY * (1 / max(0.02, 1 - self._quiet) - 1)
        excess = (pile if taker is None else 0) - settled
        turns = [
            Turn(
                true,
                self._risks(rank),
                round(settled + excess * self._quiet ** (wait + turn * seats)) + self._bounty,
            )
            for turn, (rank, true) in enumerate(zip(ranks, _with_jokers(held, ranks), strict=True))
        ]
        return Plan(cards, turns, self._climate, Race(opponents, closes_after))

    def _ranks_ahead(self, wait: int, turns: int, claiming: Rank | None) -> list[Rank]:
        view = self._view
        if not self._is_fixed:
            return [] if claiming is None else [claiming]  # the others choose what comes after
        ranks, seats = view.options.ranks, view.seats
        first = ranks.index(view.rank) + wait + (view.claim is not None)
        return [ranks[(first + n * seats) % len(ranks)] for n in range(turns)]


def _with_jokers(held: Counter[Rank], ranks: list[Rank]) -> list[int]:
    """The true cards for each turn. Jokers stand in for the first lies, or else wait to the end."""
    true = _shared_out(held, ranks)
    for _ in range(held[Rank.JOKER] if true else 0):
        true[true.index(0) if 0 in true else -1] += 1
    return true


def _shared_out(held: Counter[Rank], ranks: list[Rank]) -> list[int]:
    """The true cards for each turn. If a rank comes round again, one is saved to finish with."""
    if len(set(ranks)) == len(ranks):
        return [held.get(rank, 0) for rank in ranks]
    if sum(held[rank] for rank in set(ranks)) == held.total():
        return [0 if rank in ranks[:turn] else held[rank] for turn, rank in enumerate(ranks)]
    return [
        min(1, held[rank]) if rank in ranks[:turn] else max(0, held[rank] - (ranks.count(rank) > 1))
        for turn, rank in enumerate(ranks)
    ]
