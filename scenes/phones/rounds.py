"""How a round stands, for a guest whose eyes were on their phone."""

from __future__ import annotations

from collections.abc import Sequence

from game.rules.claims import NUMBERS
from scenes.table.model import TableModel
from scenes.table.narration import describe


def passes(model: TableModel, names: Sequence[str]) -> str:
    """Who has passed since the last play, or what came of it."""
    passers = [names[seat] for seat in model.passers]
    if len(passers) > 2:
        return f"The last {NUMBERS[len(passers)]} players passed."
    if len(passers) == 2:
        return f"{passers[0]} and {passers[1]} passed."
    return describe(model.history[-1], names) if passers or model.just_cleared else ""
