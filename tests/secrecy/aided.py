"""Pairs in which every seat at the big screen has every aid."""

from dataclasses import replace

from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Aid, HandMode, Holds
from tests.gallery.aids import helped
from tests.secrecy.memory import BLITZ_FROM_MEMORY, MEMORY_PAIRS
from tests.secrecy.twins import Brief
from tests.support.tables import table_of

OPEN, PEEK, FEEL = HandMode
AIDED_HANDS = "every aid: an open hand watches a peek and a feel"
AIDED_MEMORY = "every aid: from memory"


def _pair(table, wants, shows, **details):
    wanted = frozenset(wants.split(", "))
    return Brief(helped(table, Aid), wants=wanted, stride=12, **details), shows


def _from_memory():
    brief, shows = MEMORY_PAIRS[BLITZ_FROM_MEMORY]
    return replace(brief, setup=helped(brief.setup, Aid), stride=12), f"{shows}, held doubt"


AIDED_PAIRS = {
    AIDED_HANDS: _pair(
        table_of([PEEK, FEEL, OPEN]),
        "peek lie, feel lie, doubted lie, last doubt by open",
        "PlayPanel, FeelPanel, RevealScene, held doubt",
        on_keys=(0,),
    ),
}
LONG_AIDED_PAIRS = {
    AIDED_MEMORY: _from_memory(),
    "every aid: treasure, with a look during a claim": _pair(
        table_of([PEEK, PEEK], Options(Game.TREASURE)),
        "peek lie, doubted lie, last doubt by peek",
        "LookPanel, PlayPanel, held doubt, peek in a wait",
        on_keys=(0,),
        upsets=(("wait", "peek"),),
        settings={"holds": Holds.OFF},
    ),
}
