"""What every bot has: a seat, its own cards in the pile, and chance that asking never uses up."""

from __future__ import annotations

from abc import ABC, abstractmethod
from random import Random

from game.chance import stream
from game.hold.face_hold import HoldPlan
from game.rules.cards import Card, Cards
from game.rules.decisions import Answer, ChooseCards, ChooseFromHand, ChoosePosition, Position
from game.rules.events import CardsLaid, Event, PileCleared, PileTaken
from game.rules.moves import SeatMove
from game.rules.spec import GameOptions
from game.rules.views import SeatView


class SeatedBot(ABC):
    def __init__(self, options: GameOptions, seat: int, seed: int) -> None:
        self.options = options
        self.seat = seat
        self.seed = seed
        self.laid: list[Card] = []

    def observe(self, event: Event) -> None:
        if isinstance(event, CardsLaid):
            self.laid += event.cards
        elif isinstance(event, PileTaken | PileCleared):
            self.laid = []

    def dice(self, view: SeatView, purpose: str) -> Random:
        """The same rolls for the same decision, however often it is asked for."""
        return stream(self.seed, self.seat, view.plays, purpose)

    def move(self, view: SeatView) -> Answer:
        prompt = view.prompt
        if isinstance(prompt, ChoosePosition):
            place = self.dice(view, prompt.kind.key).randrange(view.hand_sizes[prompt.other])
            return Position(self.seat, place)
        if isinstance(prompt, ChooseCards):
            return prompt.kind(self.seat, self.choose(view, prompt))
        return self.play(view)

    @abstractmethod
    def play(self, view: SeatView) -> SeatMove:
        """A play, or what is offered in its place."""

    def choose(self, view: SeatView, prompt: ChooseCards) -> Cards:
        """Its junk, or from the deck any cards that it does not hold."""
        if isinstance(prompt, ChooseFromHand):
            return view.junk_first()[: prompt.count]
        others = sorted(set(view.options.deck()) - set(view.hand))
        return tuple(self.dice(view, prompt.kind.key).sample(others, prompt.count))

    def hold(self, view: SeatView) -> HoldPlan:
        return HoldPlan()

    def heckles(self, view: SeatView) -> bool:
        return False
