"""A rival at I Doubt It."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache

from game.bots.odds import logistic
from game.bots.plan import Climate, Plan, Turn
from game.bots.race import Race
from game.bots.rival import Rival
from game.bots.table_sense import TableSense
from game.rules.cards import Card, Cards, Rank
from game.rules.events import Dealt, Event, HandSeen, Passed
from game.rules.moves import Play
from game.rules.options import Lead
from game.rules.views import Claim, SeatView

_CARDS_A_PLAY = 1.5
_SMALL_PILE = 3
_PLAYS_IN_SIGHT = 56
_WORTH_A_THOUGHT = 0.55
_SUREST_FEELING = 0.95
_GUESSED_PILE = 0.85  # a pile is never as good as its guessed contents
# Beyond these shares of plays doubted, a rival leaves more of the doubting to others.
_LIVELY = 0.15
_ROWDY = 0.25


class DoubtRival(Rival):
    _sizes: tuple[int, ...]
    _sense: TableSense

    def observe(self, event: Event) -> None:
        super().observe(event)
        if isinstance(event, Dealt):
            self._sizes = event.hand_sizes
        elif isinstance(event, HandSeen):
            self._sense = TableSense(self.options, self._sizes, event, self.skill, self._lapses)
        else:
            self._sense.observe(event, self._face_evidence() if isinstance(event, Passed) else 1.0)

    def play(self, view: SeatView) -> Play:
        true = [card for card in view.hand if card.rank == view.rank]
        if len(true) == len(view.hand) <= view.most_cards:
            return Play(self.seat, view.hand)
        ranks = [card.rank for card in view.hand]
        plan = self._plan(
            view, ranks, view.hand_sizes, view.pile_size, self.seat, self._sense.proof_risks
        )
        dice = self.dice(view, "play")
        # Needless lies cost more than needless truths, so scruples may weigh more.
        relish = self.lying * (0.11 if self.lying > 0 else 0.22)
        relish += dice.gauss(0, 0.01 + 0.05 * self.skill.misjudging)
        _, count = max(
            (worth * math.exp(relish * max(0, count - len(true)) ** 0.5), count)
            for worth, count in plan.choices()
        )
        if count <= len(true):
            return Play(self.seat, tuple(true[:count]))
        return Play(self.seat, self._spare_cards(view, plan.kept_for_later(count))[:count])

    def doubts(self, view: SeatView) -> bool:
        claim = view.claim
        assert claim is not None
        if view.hand_sizes[claim.seat] == 0:
            return True
        lie = self._hunch(view, self._sense.lie_chance(claim))
        if self.skill.weighs_doubts:
            return self._doubt_pays(view, claim, lie)
        return self._feels_sure(view, claim, lie)

    def _feels_sure(self, view: SeatView, claim: Claim, lie: float) -> bool:
        """A rule of thumb: be surer for a big pile, and less sure to stop someone going out."""
        caution = self.skill.caution - self.doubting + 0.05 * min(view.pile_size, 15)
        caution += 0.12 * (min(view.hand_sizes[claim.seat], 16) - 6) + 8 * self._clamour(_LIVELY)
        if self.options.lead == Lead.TAKER:
            caution += 1.1  # any doubt shifts the ranks, and spoils its own plan too
        caution += self.dice(view, "nerve").gauss(0, 0.8)
        return min(lie, _SUREST_FEELING) > logistic(caution)

    def _doubt_pays(self, view: SeatView, claim: Claim, lie: float) -> bool:
        """Plans for each outcome. Losing can pay too, if a small pile holds what it needs."""
        suspicious = lie >= _WORTH_A_THOUGHT
        if not suspicious and view.pile_size > _SMALL_PILE:
            return False
        risks = cache(self._sense.proof_risks)
        hand, sizes, pile = [card.rank for card in view.hand], view.hand_sizes, view.pile_size
        left = (claim.seat + 1) % view.seats
        taker_leads = self.options.lead == Lead.TAKER
        if_right = if_passed = self._plan(view, hand, sizes, pile, left, risks).worth
        if suspicious:
            burdened = [size + pile * (seat == claim.seat) for seat, size in enumerate(sizes)]
            leader = claim.seat if taker_leads else left
            if_right = self._plan(view, hand, burdened, 0, leader, risks).worth

        shortfall = if_passed * (1 + 2 * self._clamour(_ROWDY))
        shortfall -= lie * if_right * math.exp(0.15 * self.doubting)
        trust = (1 - lie) * _GUESSED_PILE
        if not 0 <= shortfall < trust:
            return shortfall < 0
        hand += self._sense.cards.likely_pile(pile - claim.count) + [claim.rank] * claim.count
        leader = self.seat if taker_leads else left
        return trust * self._plan(view, hand, sizes, 0, leader, risks).worth > shortfall

    def _clamour(self, bearable: float) -> float:
        return max(0.0, self._sense.doubt_rate.value - bearable)

    def _plan(
        self,
        view: SeatView,
        hand: list[Rank],
        sizes: Sequence[int],
        pile: float,
        leader: int,
        risks: Callable[[Rank], Sequence[float]],
    ) -> Plan:
        """For ``hand``, should ``leader`` make the next play."""
        options, sense, seats = self.options, self._sense, view.seats
        wait = (self.seat - leader) % seats
        opponents = [
            (size, (seat - leader) % seats < wait)
            for seat, size in enumerate(sizes)
            if seat != self.seat
        ]
        in_sight = min(self.skill.foresight, len(hand), _PLAYS_IN_SIGHT // seats)
        closes_after = None
        if options.limit:
            closes_after = math.ceil((options.limit - view.plays - wait) / seats)
            in_sight = min(in_sight, closes_after)

        quiet, held, turns = 1 - sense.doubt_rate.value, Counter(hand), []
        settled = _CARDS_A_PLAY * quiet / (1 - quiet)
        for turn in range(in_sight):
            plays = wait + turn * seats
            rank = options.rank_after(view.rank, plays + (view.claim is not None))
            expected_pile = settled + (pile - settled) * quiet**plays
            turns.append(Turn(held[rank], risks(rank), round(expected_pile)))
        order_holds = quiet**seats if options.lead == Lead.TAKER else 1.0
        climate = Climate(sense.hunch_risk, sense.last_play_risk, order_holds, options.max_play)
        return Plan(len(hand), turns, climate, Race(opponents, closes_after))

    def _spare_cards(self, view: SeatView, kept: list[int]) -> Cards:
        """The hand, with the cards that it can best do without first."""
        ahead = view.ranks_ahead(self.skill.foresight + 1)[1:]
        needed = dict(zip(ahead, kept, strict=False))
        held = Counter(card.rank for card in view.hand)
        dice = self.dice(view, "spare")
        order: list[tuple[bool, bool, int, int, float, Card]] = []
        counted: Counter[Rank] = Counter()
        for card in view.hand:
            rank = card.rank
            counted[rank] += 1
            planned = counted[rank] <= needed.get(rank, 0)
            wait = ahead.index(rank) if rank in ahead else len(ahead)
            order.append((planned, rank != view.rank, -wait, held[rank], dice.random(), card))
        return tuple(entry[-1] for entry in sorted(order))
