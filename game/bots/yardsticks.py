"""Fixed, simple players that the arena measures the real ones against."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random

from game.bots.seated import SeatedBot
from game.bots.treasure.sightings import Sightings
from game.rules.cards import Card, Cards, Rank, Suit
from game.rules.claims import is_true, true_cards
from game.rules.decisions import ChooseCards, ChooseFromHand
from game.rules.events import Event
from game.rules.moves import Pass, Play
from game.rules.spec import Game, GameOptions
from game.rules.views import SeatView

_SMALL_PILE = 8


class Yardstick(SeatedBot):
    games: tuple[Game, ...] = tuple(Game)

    def __init__(self, options: GameOptions, seat: int, seed: int) -> None:
        super().__init__(options, seat, seed)
        self._treasure = options.spec.cards_are_clues
        self._sightings = Sightings(options, seat)

    def observe(self, event: Event) -> None:
        super().observe(event)
        if self._treasure:
            self._sightings.observe(event)

    def play(self, view: SeatView) -> Play | Pass:
        true = list(true_cards(view.hand, self._rank(view)))[: view.most_cards]
        if true:
            return self._lay(view, true, (card.suit for card in true))
        if Pass in view.offers:
            return Pass(self.seat)
        dice = self.dice(view, "play")
        return self._lay(view, [dice.choice(view.hand)], [dice.choice(tuple(Suit))])

    def doubts(self, view: SeatView) -> bool:
        return False

    def choose(self, view: SeatView, prompt: ChooseCards) -> Cards:
        if isinstance(prompt, ChooseFromHand):
            return super().choose(view, prompt)
        return tuple(self.dice(view, "guess").sample(self._sightings.unseen, 2))

    def _rank(self, view: SeatView) -> Rank:
        """The one that is due, or for a leader the one that it has most of."""
        ranks = view.claimable if view.leads else (view.rank,)
        return max(ranks, key=lambda rank: len(true_cards(view.hand, rank)))

    def _lay(self, view: SeatView, cards: Iterable[Card], suits: Iterable[Suit] = ()) -> Play:
        named = tuple(suits) if self._treasure else ()
        return Play(self.seat, tuple(cards), named, rank=self._rank(view) if view.leads else None)


class Honest(Yardstick):
    """All its true cards, else a pass or one random card. Never doubts."""


class Haphazard(Yardstick):
    """One to four random cards. Doubts half the time."""

    def play(self, view: SeatView) -> Play:
        dice = self.dice(view, "play")
        count = dice.randint(1, min(4, view.most_cards))
        return self._lay(view, dice.sample(view.hand, count), dice.sample(tuple(Suit), count))

    def doubts(self, view: SeatView) -> bool:
        return self.dice(view, "doubt").random() < 0.5


class Certain(Honest):
    """Doubts any last play, and any that its hand and its own cards in the pile disprove."""

    def doubts(self, view: SeatView) -> bool:
        claim = view.claim
        assert claim is not None
        if view.hand_sizes[claim.seat] == 0:
            return True
        mine = sum(claim.covers(card) for card in (*view.hand, *self.laid))
        in_deck = len(claim.suits) or self.options.most_true
        return mine + claim.count > in_deck


class Planner(Certain):
    """Lies with the card it will need last, and adds it to a lone true card on a small pile."""

    games = (Game.DOUBT,)

    def play(self, view: SeatView) -> Play | Pass:
        rank = self._rank(view)
        true = list(true_cards(view.hand, rank))[: view.most_cards]
        padding = view.pile_size <= _SMALL_PILE and len(view.hand) > 2 and view.most_cards > 1
        if true and not (len(true) == 1 and padding):
            return self._lay(view, true)
        if Pass in view.offers and not padding:
            return Pass(self.seat)
        junk = [card for card in view.junk_first() if not is_true(card, rank)]
        return self._lay(view, [*true, *junk[:1]])


class Stonewall(Yardstick):
    """One card a turn, always a lie, exposed cards first. Never calls."""

    games = (Game.TREASURE,)

    def play(self, view: SeatView) -> Play:
        dice = self.dice(view, "play")
        exposed = [card for card in view.hand if card in self._sightings.exposed]
        card = dice.choice(exposed or view.hand)
        return self._lay(view, [card], [self._false_suit(view, card, dice)])

    def _false_suit(self, view: SeatView, card: Card, dice: Random) -> Suit:
        return dice.choice([suit for suit in Suit if Card(view.rank, suit) != card])


YARDSTICKS: dict[str, type[Yardstick]] = {
    "random": Haphazard,
    "honest": Honest,
    "certain": Certain,
    "planner": Planner,
    "stonewall": Stonewall,
}
