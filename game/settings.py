"""What the players have chosen, kept from one evening to the next."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum

from game.modes.quick_play import QuickPlay
from game.people.regulars import Regular
from game.table.seating import Holds, TableSetup
from game.table.table_rules import TableRules
from game.words import Text, pgettext

_DOUBT_ALONE, _DOUBT_IN_COMPANY = 1.5, 3.0
RANGES = {
    "music": (0.0, 1.0),
    "effects": (0.0, 1.0),
    "voices": (0.0, 1.0),
    "rumble": (0.0, 1.0),
    "speed": (0.5, 2.0),
    "doubt_seconds": (1.5, 10.0),
}


class Shout(StrEnum):
    """What a table cries when it doubts a play."""

    DOUBT = "doubt"
    CHEAT = "cheat"
    BS = "bs"
    BLUFF = "bluff"
    LIAR = "liar"

    @property
    def label(self) -> Text:
        return {
            Shout.DOUBT: pgettext("shout", "I doubt it!"),
            Shout.CHEAT: pgettext("shout", "Cheat!"),
            Shout.BS: pgettext("shout", "BS!"),
            Shout.BLUFF: pgettext("shout", "Bluff!"),
            Shout.LIAR: pgettext("shout", "Liar!"),
        }[self]


@dataclass(frozen=True)
class Settings:
    """``RANGES`` bounds the numbers. ``initials`` are the last that anyone entered.

    ``name`` is whoever plays alone, and ``regulars`` has the latest first.
    ``welcomed`` is set once the lessons have been looked at.
    """

    music: float = 0.6
    effects: float = 0.8
    voices: float = 0.8
    rumble: float = 1.0
    reduced_motion: bool = False
    four_colour: bool = False
    high_contrast: bool = False
    fullscreen: bool = False
    language: str = ""  # the big screen's; none follows the system
    speed: float = 1.0
    doubt_seconds: float = _DOUBT_ALONE
    holds: Holds = Holds.EVERY
    bindings: Mapping[str, Sequence[str]] = field(default_factory=dict)
    last_table: TableSetup | None = None
    our_rules: TableRules | None = None
    last_programme: str = ""  # the key of what a party last chose
    last_acts: tuple[str, ...] = ()  # the running order of the latest Show
    shout: Shout = Shout.DOUBT
    initials: str = ""
    short_doubt_chosen: bool = False  # the default ``doubt_seconds`` was picked on purpose
    name: str = ""
    regulars: tuple[Regular, ...] = ()
    quick: QuickPlay = field(default_factory=QuickPlay)
    welcomed: bool = False
    phone_address: str = ""  # where phones last found the game, and will look for it again
    phone_address_asked: bool = False  # it was given with --phones, so no other will do

    @property
    def lone_name(self) -> str:
        """Initials serve as a name until one is given."""
        return self.name or self.initials

    @property
    def doubt_time_is_chosen(self) -> bool:
        return self.short_doubt_chosen or self.doubt_seconds != _DOUBT_ALONE

    def time_to_doubt(self, people: int) -> float:
        """Unless a time was chosen, company gets longer, to accuse and to argue."""
        return self.doubt_seconds if self.doubt_time_is_chosen or people < 2 else _DOUBT_IN_COMPANY
