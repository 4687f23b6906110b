"""A rival's notes on Treasure: the pairs that could be hidden, and what the opponent knows."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations
from random import Random

from game.bots.odds import Rate, any_of, weighed
from game.bots.skill import Skill
from game.rules import events as ev
from game.rules.cards import Card, Cards
from game.rules.claims import Claim
from game.rules.spec import GameOptions

TREASURE_SIZE = 2
_STILL_BLIND = 4


def named_cards(claim: Claim) -> Cards:
    return tuple(Card(claim.rank, suit) for suit in claim.suits)


class Notebook:
    """``suspects`` weighs each card not seen; a pair is as likely as its weights multiplied.

    ``secrecy`` is, for each card dealt to this seat, the chance that the opponent has not seen it.
    ``hiding`` is how surely the opponent replays seen cards, and ``drifting`` the chance that it
    will play itself out blind.
    """

    def __init__(self, options: GameOptions, seen: ev.HandSeen, skill: Skill, rng: Random) -> None:
        self._seat, self._skill, self._rng = seen.seat, skill, rng
        self._deck = options.deck()
        self._hand = list(seen.cards)
        self._laid: list[Card] = []
        self._unchecked: list[Claim] = []
        self.suspects = {card: 1.0 for card in self._deck if card not in seen.cards}
        self.secrecy = dict.fromkeys(seen.cards, 1.0)
        self.honesty = Rate(0.62, 3)
        self.calls_with_proof = Rate(0.7, 1.5)
        self.calls_on_a_hunch = Rate(0.2, 2.5)
        self.hiding = Rate(0.5, 2)
        self.digging = Rate(0.0, 1.5)
        self.drifting = 0.3 if skill.learns else 0.0
        self.lies_running = 0

    @property
    def left_to_see(self) -> int:
        return len(self.suspects) - TREASURE_SIZE

    @property
    def claimed_in_pile(self) -> list[Card]:
        """What the opponent says it has put there, in plays that went uncalled."""
        return [card for claim in self._unchecked for card in named_cards(claim)]

    def pairs(self) -> dict[Cards, float]:
        """Each candidate for the treasure, and its chance."""
        weights = self.suspects
        pairs: dict[Cards, float] = {
            (one, other): weights[one] * weights[other] for one, other in combinations(weights, 2)
        }
        total = sum(pairs.values())
        return {pair: weight / total for pair, weight in pairs.items()}

    def in_treasure(self, card: Card) -> float:
        weight = self.suspects.get(card, 0.0)
        total = sum(self.suspects.values())
        all_pairs = (total**2 - sum(each**2 for each in self.suspects.values())) / 2
        return weight * (total - weight) / all_pairs

    def with_opponent(self, card: Card) -> float:
        """The chance that the opponent holds the card, or put it on the pile."""
        return 0.0 if card in self._hand or card in self._laid else 1 - self.in_treasure(card)

    def observe(self, event: ev.Event) -> None:
        match event:
            case ev.Played() if event.claim.seat != self._seat:
                self.digging.add(0)
                if event.claim.count > 1 and sum(self.secrecy.values()) > _STILL_BLIND:
                    self._sign_of_drifting(2.0**event.claim.count)
            case ev.CardsLaid():
                self._lay(event.cards)
            case ev.Passed() if event.claim.seat == self._seat:
                self._answered(event.claim, called=False)
            case ev.Passed():
                self._let_pass(event.claim)
            case ev.Doubted():
                self._shown(event)
            case ev.Pulled() if event.victim == self._seat:
                for card in self._hand:
                    self._expose(card, 1 / len(self._hand))
            case ev.Dug() if event.seat != self._seat and self._skill.learns:
                self.digging.add(1, tries=0)
                self._sign_of_drifting(0.02)
            case ev.CardSeen():
                self._cross_off([event.card])
            case ev.PileTaken() if event.seat != self._seat:
                for card in self._laid:
                    self._expose(card)
                self._laid, self._unchecked = [], []
            case ev.PileSeen():
                self._take(event.cards)

    def _lay(self, cards: Cards) -> None:
        self._hand = [card for card in self._hand if card not in cards]
        self._laid += cards
        for card in self._deck:
            out_of_sight = card not in self._hand and card not in self.suspects
            if out_of_sight and self._rng.random() < self._skill.lapses:
                # It still seems faintly familiar.
                self.suspects[card] = 0.5

    def _answered(self, claim: Claim, called: bool) -> None:
        """People call when they hold the card named, so the answer is a clue to where it is."""
        named = named_cards(claim)
        lied = not claim.is_true_of(tuple(self._laid[-claim.count :]))
        self.lies_running = self.lies_running + 1 if lied else 0
        for card in named:
            self._expose(card, 0.15)
        if not self._skill.learns or not self._hand:
            return
        sure, hunch = self.calls_with_proof.value, self.calls_on_a_hunch.value
        if_held, if_not = (max(sure, hunch), hunch) if called else (1 - sure, 1 - hunch)
        held = {card: self.with_opponent(card) for card in named}
        for card in named:
            others = any_of(chance for other, chance in held.items() if other != card)
            self._reweigh(card, others + (1 - others) * if_not / if_held)
        proof = any_of(held.values())
        self._sign_of_drifting(proof if called else 2.3)
        proof = proof * if_held / (proof * if_held + (1 - proof) * if_not)
        self.calls_with_proof.add(called * proof, proof)
        self.calls_on_a_hunch.add(called * (1 - proof), 1 - proof)

    def _let_pass(self, claim: Claim) -> None:
        named = named_cards(claim)
        if all(self.with_opponent(card) for card in named):
            self._unchecked.append(claim)
            if self._skill.learns:
                for card in named:
                    self._reweigh(card, 1 - 0.9 * self.honesty.value)

    def _shown(self, event: ev.Doubted) -> None:
        claim = event.claim
        if claim.seat == self._seat:
            self._answered(claim, called=True)
        else:
            self.lies_running = 0
            if self._skill.learns and all(map(self.with_opponent, named_cards(claim))):
                self.honesty.add(event.honest)
            if self._skill.learns and not event.honest and 0 < self.left_to_see < self._theirs():
                for card in event.cards:
                    share = self.left_to_see / self._theirs()
                    self.hiding.add(share - (card in self.suspects), share)
        for card in event.cards:
            self._expose(card)
        self._cross_off(event.cards)

    def _sign_of_drifting(self, ratio: float) -> None:
        self.drifting = min(0.998, weighed(self.drifting, max(0.02, ratio)))

    def _theirs(self) -> int:
        """How many cards the opponent holds, or has put on the pile."""
        return len(self._deck) - TREASURE_SIZE - len(self._hand) - len(self._laid)

    def _take(self, cards: Cards) -> None:
        if self._skill.learns:
            for claim in self._unchecked:
                self.honesty.add(all(card in cards for card in named_cards(claim)))
        self._cross_off(cards)
        self._hand += cards
        self._laid, self._unchecked = [], []

    def _cross_off(self, cards: Iterable[Card]) -> None:
        for card in cards:
            self.suspects.pop(card, None)

    def _reweigh(self, card: Card, ratio: float) -> None:
        if card in self.suspects:
            # Bounded, since a clue can be planted.
            self.suspects[card] = min(20.0, max(0.05, self.suspects[card] * ratio))

    def _expose(self, card: Card, chance: float = 1.0) -> None:
        if card in self.secrecy:
            self.secrecy[card] *= 1 - chance
