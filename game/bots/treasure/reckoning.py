"""Treasure by rule of thumb: each move is weighed by what either side would learn from it."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import combinations
from random import Random

from game.bots.odds import any_of
from game.bots.rival import Rival
from game.bots.treasure.hunt import Hunt, Setting
from game.bots.treasure.notebook import Notebook, named_cards
from game.rules.cards import Card, Cards, Rank, Suit
from game.rules.claims import Claim, true_cards
from game.rules.decisions import ChooseCards
from game.rules.events import Event, HandSeen
from game.rules.moves import Dig, Play
from game.rules.spec import LIMIT, Preset
from game.rules.treasure import MAY_DIG
from game.rules.views import SeatView

_CLOSING_IN_SIGHT = 12
_A_FAIR_GAMBLE = 3  # cards unseen; with more, it never chooses to go out
# Nudges to a move's worth, which is a chance to win.
_A_LIE = {Preset.CLASSIC: -0.03, Preset.HOUSE: -0.003}
_RESTLESSNESS = 0.025  # for each lie running without a call, so it never settles into the wall
_A_PROBE = 0.02
_KEEPING_UP = 0.1  # against someone who digs every turn, digging back beats calling
_PATIENCE = 0.15
_GETTING_ON = 0.02  # for each card shed, once it knows
_FOR_LYING = 0.03
_FOR_DOUBTING = 0.04


class ReckoningRival(Rival):
    _notes: Notebook | None = None

    def observe(self, event: Event) -> None:
        super().observe(event)
        if isinstance(event, HandSeen):
            self._notes = Notebook(self.options, event, self.skill, self._lapses)
        elif self._notes:
            self._notes.observe(event)

    @property
    def notes(self) -> Notebook:
        assert self._notes is not None
        return self._notes

    def play(self, view: SeatView) -> Play | Dig:
        dice = self.dice(view, "play")
        hunt = self._hunt(view, view.ranks_ahead(6)[1:])
        plays = list(self._candidates(view, dice))
        worths = [self._appeal(view, hunt, play) + self._whim(dice) for play in plays]
        best = max(worths)
        if Dig in view.offers:
            dug = hunt.after_losing()
            # It must still play, so compare like with like: one card goes back down.
            card = min(dug.hand, key=lambda card: self.notes.secrecy.get(card, 0.0))
            if dug.after_laying((card,)).worth() + self._urge_to_dig() > best:
                return Dig(self.seat)
        return plays[worths.index(best)]

    def doubts(self, view: SeatView) -> bool:
        claim, notes = view.claim, self.notes
        assert claim is not None
        named = named_cards(claim)
        lie = self._hunch(view, 1 - self._truth_chance(claim))
        hunt = self._hunt(view, view.ranks_ahead(5), named if lie < 1 else ())
        if_true = hunt.after_seeing(sum(card in notes.suspects for card in named))
        if_false = hunt.after_seeing(hunt.fresh * claim.count / hunt.their_laid)
        if_called = (
            lie * if_false.after_winning().worth() + (1 - lie) * if_true.after_losing().worth()
        )
        urge = 0.0
        if hunt.their_hand:
            urge = _FOR_DOUBTING * self.doubting + self._whim(self.dice(view, "call"))
            urge += _RESTLESSNESS * notes.lies_running * (1 - notes.drifting)
            urge -= _KEEPING_UP * notes.digging.value * (notes.left_to_see > 0)
        return if_called + urge > hunt.worth()

    def choose(self, view: SeatView, prompt: ChooseCards) -> Cards:
        pairs = self.notes.pairs()
        dice = self.dice(view, "guess")
        return max(pairs, key=lambda pair: (pairs[pair], dice.random()))

    def _urge_to_dig(self) -> float:
        notes = self.notes
        if not notes.left_to_see:
            return 0.0
        # A drifter will lay all its cards unasked, and each dig hands it a pull.
        return _KEEPING_UP * notes.digging.value - _PATIENCE * notes.drifting

    def _whim(self, dice: Random) -> float:
        return dice.gauss(0, 0.002 + 0.015 * self.skill.misjudging)

    def _hunt(self, view: SeatView, ahead: tuple[Rank, ...], just_named: Cards = ()) -> Hunt:
        notes, limit = self.notes, LIMIT.of(self.options)
        closing = max(0.0, 1 - (limit - view.plays) / _CLOSING_IN_SIGHT) if limit else 0.0
        setting = Setting(
            notes.secrecy,
            ahead,
            MAY_DIG.of(self.options),
            view.claim is not None,
            closing,
            self.skill.haste,
            notes.drifting,
        )
        their_hand, their_laid = view.hand_sizes[1 - self.seat], view.pile_size - len(self.laid)
        claims = tuple(dict.fromkeys((*just_named, *notes.claimed_in_pile)))[:their_laid]
        to_see = notes.left_to_see
        # A careful opponent lays seen cards first; a careless one, any.
        careful = max(0, min(their_laid, to_see - their_hand))
        careless = min(their_laid, to_see * their_laid / max(1, their_hand + their_laid))
        fresh = careless + min(1.0, max(0.0, notes.hiding.value)) * (careful - careless)
        secrets = sum(notes.secrecy.values())
        laid = tuple(self.laid)
        return Hunt(
            setting, view.hand, laid, to_see, secrets, their_hand, their_laid, claims, fresh
        )

    def _truth_chance(self, claim: Claim) -> float:
        notes, named = self.notes, named_cards(claim)
        available = math.prod(map(notes.with_opponent, named))
        if any(card in notes.claimed_in_pile for card in named):
            available *= 0.4
        honesty = notes.honesty.value
        return honesty * available / (honesty * available + (1 - honesty) * 0.8**claim.count)

    def _candidates(self, view: SeatView, dice: Random) -> Iterator[Play]:
        """Every true play, and for each size of lie the best cards and names."""
        notes, ahead = self.notes, view.ranks_ahead(5)
        true = list(true_cards(view.hand, view.rank))
        for count in range(1, len(true) + 1):
            for cards in combinations(true, count):
                yield Play(self.seat, cards, tuple(card.suit for card in cards))
        hand, suits = dice.sample(view.hand, len(view.hand)), dice.sample(tuple(Suit), len(Suit))
        suits.sort(key=lambda suit: notes.with_opponent(Card(view.rank, suit)))
        needed_last = sorted(hand, key=lambda card: -((ahead.index(card.rank) - 1) % len(ahead)))
        exposed_first = hand
        if dice.random() < self.skill.recall:
            exposed_first = sorted(hand, key=lambda card: notes.secrecy.get(card, 0.0))
        for count in range(1, view.most_cards + 1):
            for spare in (needed_last, exposed_first):
                yield Play(self.seat, tuple(spare[:count]), tuple(suits[:count]))
        for suit in suits[1:]:
            yield Play(self.seat, (exposed_first[0],), (suit,))

    def _appeal(self, view: SeatView, hunt: Hunt, play: Play) -> float:
        notes = self.notes
        named = [Card(view.rank, suit) for suit in play.claim]
        honest = set(named) == set(play.cards)
        proof = any_of(map(notes.with_opponent, named))
        hunch = notes.calls_on_a_hunch.value
        called = proof * max(hunch, notes.calls_with_proof.value) + (1 - proof) * hunch
        passed = hunt.after_laying(play.cards)
        if not passed.hand:
            if notes.left_to_see > _A_FAIR_GAMBLE:
                return -1.0  # only when there is nothing else
            called = max(called, 0.9)
        shown = passed.after_showing(play.cards)
        settled = shown.after_winning() if honest else shown.after_losing()
        appeal = called * settled.worth() + (1 - called) * passed.worth()
        if not notes.left_to_see:
            appeal += _GETTING_ON * len(play.cards) * (1 if honest else 1 - called)
        if not honest:
            appeal += _A_LIE[self.options.preset] + _FOR_LYING * self.lying
            appeal -= _RESTLESSNESS * notes.lies_running
            if self.skill.learns and len(named) == 1 and named[0] in notes.suspects:
                # Whether they call says whether they hold it.
                appeal += _A_PROBE * (1 - notes.drifting)
        return appeal
