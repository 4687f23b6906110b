"""A rival at I Doubt It."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence

from game.bots.doubt.closing import doubt_at_the_close
from game.bots.doubt.outlook import Outlook
from game.bots.doubt.rounds import Rounds
from game.bots.doubt.table_sense import TableSense
from game.bots.odds import logistic, weighed
from game.bots.rival import Rival
from game.rules.cards import Card, Cards, Rank
from game.rules.claims import Claim, true_cards
from game.rules.decisions import ChooseCards
from game.rules.doubt import BOUNTY, LEAD, PAYBACK, Lead
from game.rules.events import Dealt, Event, HandSeen, Passed
from game.rules.moves import Pass, Play
from game.rules.spec import LIMIT
from game.rules.views import SeatView

_SMALL_PILE = 3
_NEAR_A_FINISH = 8  # cards; a bigger hand has no use for a small pile
# The least chance of a lie that it plans a doubt for. A bounty would repay longer odds, but then
# two plays in three are doubted, so it takes those only after a tell.
_WORTH_A_THOUGHT = 0.55
_WORTH_A_GAMBLE = 0.2
_LIES_A_BOUNTY = 0.7  # players lie less for each card of it, which scales the odds of a lie
_SUREST_FEELING = 0.95
_GUESSED_PILE = 0.85  # a pile is never as good as its guessed contents
_RESERVE = 0.33  # the most by which a table of gamblers makes it surer, and warier of a pile
# Beyond these shares of plays doubted, a rival leaves more of the doubting to others.
_LIVELY = 0.12
_ROWDY = 0.3
_ROOM_A_BOUNTY = 0.1  # added to each, for a card of bounty
# What takes caution away, in log-odds: each card of bounty, and shedding at twice a brisk pace.
_FOR_A_BOUNTY = 0.4
_FOR_A_TELL = 0.8  # more for each card of bounty, after a tell
_FOR_HASTE = 8.0
_A_GOOD_CASE = 1.3  # the log-odds of a lie that it still wants against a fast shedder
# In a game that runs past the usual closing time, it tires of doubting between these plays.
_TIRING, _TIRED = 120, 240
_SHYNESS = 0.1  # in a round, the log of the gain that it wants from a doubt
_FOR_A_PAYBACK = 0.3  # what each card of it adds to caution
_HECKLES_A_BOUNTY = 0.5  # how much more it heckles, for each card of bounty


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

    def play(self, view: SeatView) -> Play | Pass:
        for rank in view.claimable:
            if len(true_cards(view.hand, rank)) == len(view.hand) <= view.most_cards:
                return self._claiming(view, rank, view.hand)
        # Needless lies cost more than needless truths, so scruples may weigh more.
        relish = self.lying * (0.11 if self.lying > 0 else 0.22)
        relish += self.dice(view, "play").gauss(0, 0.01 + 0.05 * self.skill.misjudging)
        if self._has_rounds:
            return self._play_in_a_round(view, relish)
        return self._play_to_a_plan(view, relish)

    def _play_in_a_round(self, view: SeatView, relish: float) -> Play | Pass:
        _, rank, cards = max(
            (worth * math.exp(relish * (true_cards(cards, rank) != cards)), rank, cards)
            for worth, rank, cards in Rounds(view, self._sense).plays(self._looks_ahead)
        )
        return self._claiming(view, rank, cards) if cards else Pass(self.seat)

    def _play_to_a_plan(self, view: SeatView, relish: float) -> Play:
        held = Counter(card.rank for card in view.hand)
        outlook = Outlook(view, self._sense, self.skill)
        plans = {rank: outlook.plan(self.seat, claiming=rank) for rank in view.claimable}
        _, count, rank = max(
            (worth * math.exp(relish * max(0, count - held[rank]) ** 0.5), count, rank)
            for rank, plan in plans.items()
            for worth, count in plan.choices()
        )
        cards = true_cards(view.hand, rank)
        if count > max(held[rank], plans[rank].true_now):
            cards = self._spare_cards(view, [0, *plans[rank].kept_for_later(count)], rank)
        return self._claiming(view, rank, cards[:count])

    def choose(self, view: SeatView, prompt: ChooseCards) -> Cards:
        if self._has_rounds:
            return super().choose(view, prompt)
        assert view.decision is not None and view.decision.leader is not None
        plan = Outlook(view, self._sense, self.skill).plan(
            view.decision.leader, giving=prompt.count
        )
        return self._spare_cards(view, plan.kept(), None)[: prompt.count]

    def doubts(self, view: SeatView) -> bool:
        claim = view.claim
        assert claim is not None
        if view.hand_sizes[claim.seat] == 0:
            return True
        lie = self._hunch(view, self._sense.lie_chance(claim))
        if view.plays == LIMIT.of(self.options):
            return doubt_at_the_close(view, lie, self._bounty(view), self._payback(view, claim))
        if self._is_tired(view, claim):
            return False
        if self._has_rounds and self._looks_ahead:
            gain = Rounds(view, self._sense).doubt_gains(claim, lie)
            return gain > math.exp(_SHYNESS - 0.15 * self.doubting)
        if self.skill.weighs_doubts:
            return self._doubt_pays(view, claim, lie)
        return self._feels_sure(view, claim, lie)

    def _urge_to_heckle(self, view: SeatView) -> float:
        """A bounty makes a slip worth provoking."""
        return super()._urge_to_heckle(view) * (1 + _HECKLES_A_BOUNTY * BOUNTY.of(self.options))

    def _claiming(self, view: SeatView, rank: Rank, cards: Cards) -> Play:
        return Play(self.seat, cards, rank=rank if view.leads or rank != view.rank else None)

    @property
    def _has_rounds(self) -> bool:
        return self.options.spec.has_rounds(self.options)

    @property
    def _looks_ahead(self) -> bool:
        """In a round: whether it keeps a joker to finish with, and knows what the lead is worth."""
        return self.skill.foresight > 1

    def _payback(self, view: SeatView, claim: Claim) -> int:
        return min(PAYBACK.of(self.options), view.hand_sizes[claim.seat] - 1)

    def _bounty(self, view: SeatView) -> int:
        return min(BOUNTY.of(self.options), len(view.hand) - 1)

    def _is_tired(self, view: SeatView, claim: Claim) -> bool:
        """Players who count cards can catch every forced lie, and then nobody ever goes out."""
        if view.plays <= _TIRING or self._sense.haste(claim.seat) > 1:
            return False
        return self.dice(view, "tired").uniform(_TIRING, _TIRED) < view.plays

    def _feels_sure(self, view: SeatView, claim: Claim, lie: float) -> bool:
        """A rule of thumb: be surer for a big pile, and less sure to stop someone going out."""
        wariness, pile = self.skill.wariness, 0.05 * min(view.pile_size, 15)
        caution = self.skill.caution + pile + 8 * self._clamour(claim, _LIVELY)
        caution += 0.12 * (min(view.hand_sizes[claim.seat], 16) - 6)
        if self._has_rounds or LEAD.of(self.options) == Lead.TAKER:
            caution += 1.1  # any doubt shifts the ranks, and spoils its own plan too
        # Whoever sheds fast must be stopped when there is a good case, but not on a poor one.
        hurried = caution - wariness * _FOR_HASTE * (self._sense.haste(claim.seat) - 1)
        caution = min(caution, max(hurried, _A_GOOD_CASE + pile))
        caution -= self.doubting + wariness * _FOR_A_BOUNTY * self._bounty(view)
        caution += _FOR_A_PAYBACK * self._payback(view, claim)
        if self._face_evidence() > 1:
            caution -= wariness * _FOR_A_TELL * self._bounty(view)
        caution += self.dice(view, "nerve").gauss(0, 0.8)
        return min(lie, _SUREST_FEELING) > logistic(caution)

    def _doubt_pays(self, view: SeatView, claim: Claim, lie: float) -> bool:
        """Plans for each outcome. Losing can pay too, if a small pile holds what it needs."""
        bounty, pile = self._bounty(view), view.pile_size
        lie = weighed(lie, _LIES_A_BOUNTY**bounty)
        prompted = bounty > 0 and self._face_evidence() > 1
        # With no bounty to win, a gamble is better left to a table that will take it.
        reserve = 0.0 if BOUNTY.of(self.options) else _RESERVE * self._sense.goes_by_hunches
        suspicious = lie >= (_WORTH_A_GAMBLE if prompted else _WORTH_A_THOUGHT + reserve)
        if not suspicious and (pile > _SMALL_PILE or len(view.hand) > _NEAR_A_FINISH):
            return False
        outlook, left = Outlook(view, self._sense, self.skill), (claim.seat + 1) % view.seats
        taker_leads = LEAD.of(self.options) == Lead.TAKER
        if_right = if_passed = outlook.plan(left).worth
        if suspicious:
            leader = claim.seat if taker_leads else left
            if_right = outlook.plan(leader, taker=claim.seat, giving=bounty).worth

        shortfall = if_passed
        if taker_leads:
            # Each doubt then spoils every plan at the table, and too many would never end a game.
            clamour = self._clamour(claim, _ROWDY) / self._sense.haste(claim.seat) ** 2
            shortfall *= 1 + 2 * clamour
        shortfall -= lie * if_right * math.exp(0.15 * self.doubting)
        trust = (1 - lie) * (_GUESSED_PILE - reserve)
        if not 0 <= shortfall < trust:
            return shortfall < 0
        if_wrong = outlook.plan(self.seat if taker_leads else left, taker=self.seat).worth
        return trust * if_wrong > shortfall

    def _clamour(self, claim: Claim, bearable: float) -> float:
        """How far it can leave this play to others. A player's own doubts will not catch them."""
        bearable += _ROOM_A_BOUNTY * BOUNTY.of(self.options)
        return max(0.0, self._sense.doubt_rate_without(claim.seat) - bearable)

    def _spare_cards(self, view: SeatView, kept: Sequence[int], claimed: Rank | None) -> Cards:
        """The hand, with the cards that it can best do without first.

        ``kept`` is how many true cards the plan uses on each turn, from the next.
        """
        ahead: Sequence[Rank] = ()
        if self.options.spec.ranks_are_fixed(self.options):
            ahead = view.ranks_ahead(self.skill.foresight + 1)
        needed: Counter[Rank] = Counter()
        for rank, count in zip(ahead, kept, strict=False):
            needed[rank] += count
        ahead = ahead[claimed is not None :]
        held = Counter(card.rank for card in view.hand)
        dice = self.dice(view, "spare")
        order: list[tuple[bool, bool, int, int, float, Card]] = []
        counted: Counter[Rank] = Counter()
        for card in view.hand:
            rank = card.rank
            counted[rank] += 1
            planned = counted[rank] <= needed[rank] or rank is Rank.JOKER
            wait = ahead.index(rank) if rank in ahead else len(ahead)
            wait = -1 if rank is Rank.JOKER else wait
            order.append((planned, rank != claimed, -wait, held[rank], dice.random(), card))
        return tuple(entry[-1] for entry in sorted(order))
