"""How a round stands, for a guest whose eyes were on their phone."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile

from game.rules.claims import NUMBERS
from game.rules.events import Event, PileCleared, Played, TurnPassed
from game.table.account import Naming


def passes(events: Sequence[Event], name: Naming) -> str:
    """Who has passed since the last play, or what came of it."""
    since = [*takewhile(lambda event: not isinstance(event, Played), reversed(events))][::-1]
    if any(isinstance(event, PileCleared) for event in since):
        return "All passed, so the pile left the game."
    match [name(event.seat) for event in since if isinstance(event, TurnPassed)]:
        case []:
            return ""
        case [one]:
            return f"{one} passed."
        case [one, other]:
            return f"{one} and {other} passed."
        case many:
            return f"The last {NUMBERS[len(many)]} players passed."
