"""What the director asks of a bot."""

from __future__ import annotations

from enum import StrEnum
from typing import Protocol

from game.hold.face_hold import HoldPlan
from game.rules.decisions import Answer
from game.rules.events import Event
from game.rules.views import SeatView
from game.words import Text, pgettext


class Level(StrEnum):
    ROOKIE = "rookie"
    REGULAR = "regular"
    SHARP = "sharp"

    @property
    def label(self) -> Text:
        return {
            Level.ROOKIE: pgettext("a bot's skill", "Rookie"),
            Level.REGULAR: pgettext("a bot's skill", "Regular"),
            Level.SHARP: pgettext("a bot's skill", "Sharp"),
        }[self]


FILLING_LEVEL = Level.ROOKIE  # of a bot that makes up the numbers: the nearest to friends' own


class Bot(Protocol):
    """Only ``observe`` may change a bot, so replaying its events restores it exactly."""

    def observe(self, event: Event) -> None: ...

    def move(self, view: SeatView) -> Answer:
        """Its answer to ``view.prompt``."""

    def doubts(self, view: SeatView) -> bool: ...

    def hold(self, view: SeatView) -> HoldPlan:
        """Asked just after its own play."""

    def heckles(self, view: SeatView) -> bool:
        """Everyone sees a heckle, so it must rest on public facts alone."""
