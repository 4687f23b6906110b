"""A rival's picture of an I Doubt It table: where the cards are, and how everyone plays."""

from __future__ import annotations

from collections import Counter
from functools import cache
from operator import mul
from random import Random

from game.bots.doubt.habits import (
    DoubtingHabits,
    PlayingHabits,
    Ways,
    alarm_at_cards_left,
    alarm_at_count,
)
from game.bots.doubt.tracker import CardTracker
from game.bots.odds import Rate, any_of, weighed
from game.bots.skill import Skill
from game.rules import events as ev
from game.rules.cards import Cards, Rank
from game.rules.claims import Claim
from game.rules.doubt import BOUNTY
from game.rules.spec import DECKS, GameOptions

_MEMORY = 0.95  # how much of the table's doubting is still in mind a play later
# Cards a play, from one deck, and how far each play moves that average.
_USUAL_PACE = 1.6
_BRISK_PACE = 2.3
_PACE_OF_CHANGE = 0.35
_DOUBTS_ON_PROOF = 0.15  # as a share of all plays
_CHOOSES_TO_LIE = 0.2  # of players who could have claimed another rank truly
_THRIFT = 4  # the power of a card's wait for its turn, in how readily its holder lies with it
_THRIFTY = 0.5  # the first guess at the chance that a player chooses false cards that way
_OFF_PATTERN = 0.15  # the share of even such a player's false cards that might be any
_INSIGHT = 2.0  # how much likelier a hunch is to strike a lie than just any play
_A_FLUKE = 0.15  # the chance that a wrong doubt was no sign of such hunches


class TableSense:
    def __init__(
        self,
        options: GameOptions,
        sizes: tuple[int, ...],
        seen: ev.HandSeen,
        skill: Skill,
        rng: Random,
    ) -> None:
        self._options, self._seat, self._skill, self._rng = options, seen.seat, skill, rng
        self._copies = options.most_true
        self._has_rounds, self._leads = options.spec.has_rounds(options), False
        self._others = [seat for seat in range(len(sizes)) if seat != seen.seat]
        self._playing = {seat: PlayingHabits() for seat in self._others}
        self._doubting = {seat: DoubtingHabits() for seat in self._others}
        self._discards = len(sizes)
        hands = (*sizes, 0) if self._has_rounds else sizes
        self.cards = CardTracker(seen.seat, hands, options.deck(), seen.cards)
        self._rank = options.ranks[0]
        self.doubt_rate = Rate(0.12, 10)
        self._doubted_by_others = {seat: Rate(0.12, 10) for seat in self._others}
        self._pace = dict.fromkeys(self._others, _USUAL_PACE)
        self._wrong_doubts = 0
        self._spare = _spare_ranks(options, len(sizes)) if skill.learns else {}
        # With no bounty a game is long enough to learn from, and a plan reaches far ahead.
        self._takes_long_view = skill.learns and not BOUNTY.of(options)
        self._thrifty = dict.fromkeys(self._others, _THRIFTY)
        self._whole_game_doubts = Rate(0.12, 10)

    def observe(self, event: ev.Event, face_evidence: float) -> None:
        match event:
            case ev.TurnBegan():
                self._rank, self._leads = event.rank, self._has_rounds and bool(event.choices)
            case ev.TurnPassed() if event.seat != self._seat:
                self.cards.left_unplayed(event.seat, self._rank)
                if self._skill.learns:
                    self._playing[event.seat].bluffing.add(0)
            case ev.PileCleared():
                self.cards.give_pile(self._discards, event.count)
            case ev.Played() if event.claim.seat != self._seat:
                pace = self._pace[event.claim.seat]
                self._pace[event.claim.seat] = pace + _PACE_OF_CHANGE * (event.claim.count - pace)
            case ev.CardsLaid():
                self._lay_own(event.cards)
            case ev.Passed():
                self._count_doubt(())
                self._passed(event.claim, face_evidence)
            case ev.Doubted():
                self._count_doubt((event.doubter, *event.beaten))
                self._doubted(event)
            case ev.PileTaken() if event.seat != self._seat:
                self.cards.give_pile(event.seat, event.count)
            case ev.PileSeen():
                self.cards.take_pile(event.cards)
            case ev.Gave():
                self.cards.pass_on(event.seat, event.to, event.count)
            case ev.BountySeen() if event.giver == self._seat:
                self.cards.give_own(event.cards, event.to)
            case ev.BountySeen():
                self.cards.take_from(event.giver, event.cards)

    def lie_chance(self, claim: Claim) -> float:
        """Of the play that awaits its doubt, from the cards alone."""
        held = self.cards.holding(claim.seat, claim.rank)
        ways = _overall(held, self._ways(claim, len(held)))
        return ways.lie / (ways.lie + ways.true)

    def proof_risks(self, rank: Rank) -> list[float]:
        """By the number claimed, the chance that someone can disprove a lie, and does."""
        seen = [self.cards.witnessing(seat, rank) for seat in self._others]
        keenness = [self._doubting[seat].with_proof for seat in self._others]
        by_number_seen = list(zip(*seen, strict=True))
        risks, witnesses, catchers = [0.0], 0.0, 0.0
        for count in range(1, self._options.max_play + 1):
            if (enough := self._copies - count + 1) < len(by_number_seen):
                # A card in one hand is in no other, so the witnesses' chances add up.
                witnesses += sum(by_number_seen[enough])
                catchers += sum(map(mul, by_number_seen[enough], keenness))
            several = witnesses > 1
            risks.append(1 - (1 - catchers / witnesses) ** witnesses if several else catchers)
        return risks

    @property
    def hunch_risk(self) -> float:
        """The chance that someone doubts an ordinary play without proof."""
        risk = any_of(habits.on_a_hunch for habits in self._doubting.values())
        if self._skill.learns:
            return risk * (1 + (_INSIGHT - 1) * self.goes_by_hunches)
        # Even a rival who studies nobody notices a table that doubts a great deal.
        return max(risk, self.doubt_rate.value - _DOUBTS_ON_PROOF)

    @property
    def goes_by_hunches(self) -> float:
        """The chance that the others doubt without proof, which only a wrong doubt can show."""
        return 1 - _A_FLUKE**self._wrong_doubts

    @property
    def last_play_risk(self) -> float:
        return any_of(habits.with_proof for habits in self._doubting.values())

    @property
    def doubt_rate_ahead(self) -> float:
        """The share of plays to expect doubted. A short memory would mistake luck for a trend."""
        return (self._whole_game_doubts if self._takes_long_view else self.doubt_rate).value

    def doubt_rate_without(self, seat: int) -> float:
        """The share of recent plays that were doubted by anyone but ``seat``."""
        return self._doubted_by_others[seat].value

    def haste(self, seat: int) -> float:
        """How many times faster than usual ``seat`` has lately been shedding; at least 1."""
        return max(1.0, self._pace[seat] / (_BRISK_PACE * DECKS.of(self._options)))

    def _count_doubt(self, doubters: tuple[int, ...]) -> None:
        self._whole_game_doubts.add(bool(doubters))
        self.doubt_rate.fade(_MEMORY)
        self.doubt_rate.add(bool(doubters))
        for seat, rate in self._doubted_by_others.items():
            rate.fade(_MEMORY)
            rate.add(any(doubter != seat for doubter in doubters))

    def _lay_own(self, cards: Cards) -> None:
        forgotten = tuple(card for card in cards if self._rng.random() > self._skill.recall)
        self.cards.lay_own(tuple((Counter(cards) - Counter(forgotten)).elements()), forgotten)
        if self._skill.fading:
            self.cards.blur(self._skill.fading)

    def _ways(self, claim: Claim, holdings: int) -> list[Ways]:
        most = min(self._options.max_play, self.cards.sizes[claim.seat])
        habits = self._playing[claim.seat]
        ways = [habits.ways(held, claim.count, most) for held in range(holdings)]
        if self._leads:
            # A leader names a rank that it holds, and the more of it the likelier.
            ways = [Ways(*(way * (held + 0.3) ** 2 for way in by)) for held, by in enumerate(ways)]
        elif self._has_rounds:
            ways[0] = ways[0]._replace(forced=ways[0].forced * habits.bluffing.value)
        elif not self._options.spec.ranks_are_fixed(self._options):
            # With three ranks to choose from, a lie is forced only on a hand with none of them.
            share = self.cards.sizes[claim.seat] / (self._copies * len(self._options.ranks))
            no_other = max(_CHOOSES_TO_LIE, (1 - share) ** (2 * self._copies))
            ways[0] = ways[0]._replace(forced=ways[0].forced * no_other)
        return ways

    def _passed(self, claim: Claim, face: float) -> None:
        if claim.seat != self._seat:
            held = self.cards.holding(claim.seat, claim.rank)
            by_held = [way._replace(true=way.true / face) for way in self._ways(claim, len(held))]
            ways = _overall(held, by_held)
            true_cards = ways.true * claim.count
            true_cards += sum(n * held[n] * way.padded for n, way in enumerate(by_held))
            fits, spare = [sum(way) for way in by_held], self._spare_for(claim)
            self.cards.lay_unseen(claim, fits, true_cards / sum(ways), spare)
            if self._skill.learns:
                self._playing[claim.seat].learn(ways, claim.count)
        self._learn_doubting(claim, (), honest=False)

    def _doubted(self, event: ev.Doubted) -> None:
        claim = event.claim
        if claim.seat != self._seat:
            self._learn_thrift(claim, event.cards)
            self.cards.lay_shown(claim, event.cards)
            if self._skill.learns:
                self._playing[claim.seat].learn(_shown_way(event), claim.count)
        self._learn_doubting(claim, (event.doubter, *event.beaten), event.honest)

    def _spare_for(self, claim: Claim) -> dict[Rank, float] | None:
        """How readily this player would have lied with each other rank."""
        if not (self._spare and self._takes_long_view):
            return self._spare.get(claim.rank)
        thrifty = self._thrifty[claim.seat]
        return {rank: 1 + thrifty * (lean - 1) for rank, lean in self._leanings(claim).items()}

    def _learn_thrift(self, claim: Claim, cards: Cards) -> None:
        """A lie that is turned up shows whether its player keeps the ranks that are due soon."""
        false = [card.rank for card in cards if not claim.covers(card)]
        if false and self._spare and self._takes_long_view:
            leanings = self._leanings(claim)
            lean = sum(leanings[rank] for rank in false) / len(false)
            evidence = _OFF_PATTERN + (1 - _OFF_PATTERN) * lean
            self._thrifty[claim.seat] = weighed(self._thrifty[claim.seat], evidence)

    def _leanings(self, claim: Claim) -> dict[Rank, float]:
        """How many times likelier each rank is in a thrifty lie than in a careless one."""
        spare = self._spare[claim.rank]
        held = [self.cards.expected(claim.seat, rank) for rank in spare]
        usual = sum(map(mul, held, spare.values())) / sum(held)
        return {rank: weight / usual for rank, weight in spare.items()}

    def _learn_doubting(self, claim: Claim, doubters: tuple[int, ...], honest: bool) -> None:
        if not self._skill.learns:
            return
        left = self.cards.sizes[claim.seat]
        alarm = alarm_at_count(claim.count) * alarm_at_cards_left(left)
        for seat in self._others:
            if seat == claim.seat:
                continue
            proof = 0.0
            if not honest:
                seen = self.cards.witnessing(seat, claim.rank)
                proof = min(1.0, sum(seen[self._copies - claim.count + 1 :]))
            self._wrong_doubts += honest and left > 0 and seat in doubters
            self._doubting[seat].learn(seat in doubters, proof if left else 1.0, alarm)


@cache
def _spare_ranks(options: GameOptions, seats: int) -> dict[Rank, dict[Rank, float]]:
    """By the rank claimed, how readily a liar uses each other: most, those it will need last."""
    if not options.spec.ranks_are_fixed(options):
        return {}
    ranks, spare = options.ranks, {}
    for claimed in ranks:
        ahead = [options.rank_after(claimed, turn * seats) for turn in range(1, len(ranks))]
        waits = {rank: ahead.index(rank) + 1 if rank in ahead else len(ranks) for rank in ranks}
        spare[claimed] = {rank: wait**_THRIFT for rank, wait in waits.items() if rank != claimed}
    return spare


def _overall(held: list[float], by_held: list[Ways]) -> Ways:
    true = padded = forced = wild = 0.0
    for chance, ways in zip(held, by_held, strict=True):
        true += chance * ways.true
        padded += chance * ways.padded
        forced += chance * ways.forced
        wild += chance * ways.wild
    return Ways(true, padded, forced, wild)


def _shown_way(event: ev.Doubted) -> Ways:
    if event.honest:
        return Ways(true=1.0)
    if any(event.claim.covers(card) for card in event.cards):
        return Ways(padded=0.9, wild=0.1)
    wild = (0.05, 0.2, 0.6)[min(event.claim.count, 3) - 1]
    return Ways(forced=1 - wild, wild=wild)
