"""The trained tables: how much each choice appeals in a position."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

from game.bots.treasure.features import Key

Table = Mapping[Key, Sequence[float]]
PASS, CALL = 0, 1
UNIT = 0.05  # a file holds whole numbers of these


def table_path(may_dig: bool) -> Path:
    return Path(__file__).with_name("house.json" if may_dig else "classic.json")


@cache
def tables(may_dig: bool) -> tuple[Table, Table]:
    """For turns, with a weight for each tactic, and for calls, with one for a pass and a call."""
    stored = json.loads(table_path(may_dig).read_text(encoding="utf-8"))
    turns, calls = ({tuple(key): row for key, row in stored[name]} for name in ("turns", "calls"))
    return turns, calls


def appeals(table: Table, keys: Iterable[Key], width: int) -> list[float]:
    """The log-odds of each choice. A description that training seldom met has no row."""
    rows = [table[key] for key in keys if key in table]
    return [UNIT * sum(column) for column in zip([0] * width, *rows, strict=True)]


def chances(appeal: Sequence[float]) -> list[float]:
    top = max(appeal)
    weights = [math.exp(each - top) for each in appeal]
    total = sum(weights)
    return [weight / total for weight in weights]
