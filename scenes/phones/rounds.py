"""How a round stands, for a guest whose eyes were on their phone."""

from __future__ import annotations

from collections.abc import Sequence

from game.words import _, ngettext
from scenes.table.model import TableModel
from scenes.table.narration import describe


def passes(model: TableModel, names: Sequence[str]) -> str:
    """Who has passed since the last play, or what came of it."""
    passers = [names[seat] for seat in model.passers]
    if len(passers) > 2:
        return ngettext(
            "The last player passed.", "The last {number} players passed.", len(passers)
        )
    if len(passers) == 2:
        return _("{name} and {other} passed.").format(name=passers[0], other=passers[1])
    return describe(model.history[-1], names) if passers or model.just_cleared else ""
