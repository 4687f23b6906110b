"""Pairs whose phones have every aid. In all pairs, phones have mixed languages."""

from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Aid, HandMode
from tests.gallery.aids import helped
from tests.secrecy.handsets import LANGUAGES
from tests.secrecy.twins import Brief
from tests.support.tables import table_of

AIDED_PHONES = "every aid on three phones"
BY_EAR = "screen readers, up to the stamp on a doubt"


def _pair(table, wants, shows, aids=Aid, **details):
    seats = tuple(range(len(table.players)))
    wanted, table = frozenset(wants.split(", ")), helped(table, aids)
    return Brief(
        table, wants=wanted, stride=12, on_phones=seats, witnesses=seats[1:], **details
    ), shows


GUEST_PAIRS = {
    AIDED_PHONES: _pair(
        table_of([HandMode.PEEK] * 3),
        "phone lie, play by witness",
        "hint on a phone to play, hint on a phone to doubt",
    ),
    BY_EAR: _pair(
        table_of([HandMode.PEEK] * 3, Options().with_rules(bounty=1)),
        "phone lie, doubted lie, last doubt by witness",
        "RevealScene, told aloud",
        [Aid.SCREEN_READER],
    ),
    "every aid in treasure, on phones in four languages": _pair(
        table_of([HandMode.PEEK] * 2, Options(Game.TREASURE)),
        "phone lie, doubted lie",
        ", ".join(["hint on a phone to doubt", *(f"sent in {code}" for code in LANGUAGES)]),
        has_queue=True,
    ),
}
