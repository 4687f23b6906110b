"""Pairs in which Peek seats play from memory, in front of the whole room."""

from game.rules.options import Options
from game.rules.spec import Preset
from game.table.seating import HandMode, Holds
from tests.secrecy.twins import Brief
from tests.support.tables import table_of

BLITZ_FROM_MEMORY = "memory: blitz on keys and a pad"


def _pair(preset, wants, shows, **details):
    options = Options().with_preset(preset, 3)
    brief = Brief(
        table_of([HandMode.PEEK] * 3, options.with_rules(jokers=1)),
        wants=frozenset(wants.split(", ")),
        on_keys=(0, 1),
        remembers=True,
        settings={"holds": Holds.OFF},
        **details,
    )
    return brief, f"MemoryPanel, {shows}"


MEMORY_PAIRS = {
    BLITZ_FROM_MEMORY: _pair(
        Preset.BLITZ, "peek lie, forced lie, peek give", "lie from memory, RevealScene", plays=5
    ),
    "memory: a round with passes": _pair(
        Preset.BLUFF,
        "peek lie, peek passes with and without",
        "lie from memory, pass from memory",
        plays=6,
        seed=2,
    ),
}
