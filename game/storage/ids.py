"""The ids by which a finished game or run is counted only once.

Each is the id of what was played and then of how it ended, since ``--seed`` can deal it twice.
They are stored, and worked out again from a save that outlived the counting, so their spelling
must never change. It is the ``repr`` that the moves had when each kind was first released.
"""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable, Sequence

from game.fields import fold
from game.modes.arcade.run import ArcadeRun
from game.rules.cards import Card, Rank, Suit
from game.rules.events import Acted, Heckled, HoldEnded, Slipped
from game.rules.moves import Dig, Doubt, Give, Guess, Move, Play, Pull

_SPELLINGS: dict[type, tuple[str, str]] = {
    Play: ("Play", "seat cards claim hold rank"),
    Doubt: ("Doubt", "seats"),
    Pull: ("Pull", "seat card"),
    Dig: ("Dig", "seat"),
    Guess: ("Guess", "seat cards"),
    Give: ("Give", "seat cards"),
    Slipped: ("Slipped", "seat at tell"),
    Heckled: ("Heckled", "seat at"),
    Acted: ("Acted", "seat at"),
    HoldEnded: ("HoldEnded", "seat at complete"),
    Card: ("Card", "rank suit"),
}


def finished_game_id(game_id: str, moves: Sequence[Move]) -> str:
    # Any later kind of move goes by its JSON, which is as fixed as a record is.
    parts = tuple(m if type(m) in _SPELLINGS else json.dumps(m.to_json()) for m in moves)
    return f"{game_id}-{zlib.crc32(_spelt(parts).encode()):08x}"


def finished_run_id(run: ArcadeRun) -> str:
    return f"{run.run_id}-{run.score}"


def has_finished(played_id: str, finished_ids: Iterable[str]) -> bool:
    """Whether that game or run is among them, however it ended."""
    return any(each.rpartition("-")[0] == fold(played_id) for each in finished_ids)


def _spelt(value: object) -> str:
    if type(value) in _SPELLINGS:
        name, keys = _SPELLINGS[type(value)]
        fields = ((key, getattr(value, key)) for key in keys.split())
        given = (f"{key}={_spelt(field)}" for key, field in fields if field is not None)
        return f"{name}({', '.join(given)})"
    if isinstance(value, tuple):
        return f"({', '.join(map(_spelt, value))}{',' * (len(value) == 1)})"
    if isinstance(value, Rank | Suit):
        return f"<{'Rank' if isinstance(value, Rank) else 'Suit'}.{value.name}: {value.value}>"
    return repr(value)
