"""A guided hand: a set deal, its moves, and what the coach says before each."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto

from game.bots.bot import Level
from game.rules.cards import Cards, in_order, parse_card
from game.rules.moves import Deal, Move
from game.rules.spec import GameOptions, Preset
from game.table.seating import HandMode, Player, TableSetup

PUPIL = 0


class Press(Enum):
    TRUE_CARD = auto()
    JUNK_CARD = auto()
    RANK = auto()
    SIT_OUT = auto()  # passing a turn, where PASS is not doubting
    HOLD = auto()
    DOUBT = auto()
    PASS = auto()
    HECKLE = auto()
    ACT = auto()
    CONFIRM = auto()


@dataclass(frozen=True)
class Beat:
    """With ``free``, the pupil's play need not be the one written here."""

    move: Move
    words: str
    press: Press | None = None
    free: bool = False


@dataclass(frozen=True)
class Lesson:
    """``title`` and ``pitch`` offer it in How to Play."""

    title: str
    pitch: str
    setup: TableSetup
    deal: Deal
    beats: tuple[Beat, ...]

    @property
    def preset(self) -> Preset:
        return self.setup.options.preset


def cards_named(names: str) -> Cards:
    return in_order(map(parse_card, names.split()))


def pupils_table(options: GameOptions, *rivals: str) -> TableSetup:
    bots = (Player(name, Level.ROOKIE) for name in rivals)
    return TableSetup(options, (Player("vix", hand=HandMode.OPEN), *bots), notebook=True)
