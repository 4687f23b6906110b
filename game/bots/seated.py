"""What every bot has: a seat, its own cards in the pile, and chance that asking never uses up."""

from __future__ import annotations

from random import Random

from game.chance import stream
from game.hold.face_hold import HoldPlan
from game.rules.cards import Card, Cards
from game.rules.events import CardsLaid, Event, PileTaken
from game.rules.spec import GameOptions
from game.rules.views import SeatView


class SeatedBot:
    def __init__(self, options: GameOptions, seat: int, seed: int) -> None:
        self.options = options
        self.seat = seat
        self.seed = seed
        self.laid: list[Card] = []

    def observe(self, event: Event) -> None:
        if isinstance(event, CardsLaid):
            self.laid += event.cards
        elif isinstance(event, PileTaken):
            self.laid = []

    def dice(self, view: SeatView, purpose: str) -> Random:
        """The same rolls for the same decision, however often it is asked for."""
        return stream(self.seed, self.seat, view.plays, purpose)

    def pull(self, view: SeatView) -> int:
        return self.dice(view, "pull").randrange(view.hand_sizes[1 - self.seat])

    def guess(self, view: SeatView) -> Cards:
        raise ValueError("only Treasure has a guess")

    def hold(self, view: SeatView) -> HoldPlan:
        return HoldPlan()

    def heckles(self, view: SeatView) -> bool:
        return False
