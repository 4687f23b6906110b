"""Who sits at a table, and how they have chosen to play."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.bots.bot import Level
from game.people.characters import CHARACTERS
from game.people.names import letters
from game.rules.spec import GameOptions
from game.words import Text, pgettext


class HandMode(StrEnum):
    OPEN = "open"
    PEEK = "peek"
    FEEL = "feel"

    @property
    def label(self) -> Text:
        return {
            HandMode.OPEN: pgettext("how a hand is shown", "Open"),
            HandMode.PEEK: pgettext("how a hand is shown", "Peek"),
            HandMode.FEEL: pgettext("how a hand is shown", "Feel"),
        }[self]


class Assist(StrEnum):
    """Help with the face hold."""

    NONE = "none"
    WIDE = "wide"
    AUTO = "auto"

    @property
    def label(self) -> Text:
        return {
            Assist.NONE: pgettext("help with the face hold", "Normal"),
            Assist.WIDE: pgettext("help with the face hold", "Wider"),
            Assist.AUTO: pgettext("help with the face hold", "Auto"),
        }[self]


class Aid(StrEnum):
    """Help for one seat, apart from the face hold."""

    HOLD_TO_DOUBT = "hold_to_doubt"
    MORE_TIME = "more_time"
    HINTS = "hints"
    LARGE_TYPE = "large_type"
    SCREEN_READER = "screen_reader"


Aids = frozenset[Aid]


class Holds(StrEnum):
    """Which plays have a face hold."""

    EVERY = "every"
    HIGH_STAKES = "high_stakes"
    OFF = "off"

    @property
    def label(self) -> Text:
        return {
            Holds.EVERY: pgettext("which plays have a face hold", "Every play"),
            Holds.HIGH_STAKES: pgettext("which plays have a face hold", "High stakes"),
            Holds.OFF: pgettext("which plays have a face hold", "Off"),
        }[self]


@dataclass(frozen=True, slots=True)
class Player:
    """A bot of some ``level``, or a person if that is None.

    ``keys`` is the key pair, from 0, that a person last sat down with, so that it finds their seat.
    ``pad`` is the fingerprint of their pad, and ``phone`` the key of their phone, to the same end.
    ``nickname`` is what they call themselves, from ``clean_name``; a stand-in bot keeps it.
    """

    character: str
    level: Level | None = None
    hand: HandMode = HandMode.PEEK
    assist: Assist = Assist.NONE
    initials: str = ""
    keys: int | None = field(default=None, compare=False)
    nickname: str = ""
    pad: str = field(default="", compare=False)
    phone: str = field(default="", compare=False)
    aids: Aids = frozenset()

    @property
    def is_person(self) -> bool:
        return self.level is None

    @property
    def on_phone(self) -> bool:
        """Their hand is on their phone, so ``hand`` is only for if they give that up."""
        return self.is_person and bool(self.phone)

    @property
    def name(self) -> str:
        return self.nickname or self.character.title()

    @property
    def signature(self) -> str:
        """Three letters, for the top ten."""
        return (
            self.initials
            or "".join(each[0] for each in letters(self.name.upper()) if each != " ")[:3]
        )

    @property
    def known_as(self) -> str:
        """What lifetime figures are kept under. Compare it by ``name_key``."""
        return self.nickname or self.signature


class Company(NamedTuple):
    """Who is in, whatever they play. Unless ``bots_asked``, bots only make up the numbers."""

    players: tuple[Player, ...] = ()
    bots_asked: bool = False
    audience: int = 0  # phones that the lobby had no chair for

    @property
    def people(self) -> list[Player]:
        return [player for player in self.players if player.is_person]


@dataclass(frozen=True, slots=True)
class TableSetup:
    """Those ``waiting`` are the queue at a table for two, where the winner stays on.

    Unless ``bots_asked``, its bots only make up the numbers, and go once enough people have come.
    """

    options: GameOptions
    players: tuple[Player, ...] = ()
    games: int = 1
    notebook: bool = False
    waiting: tuple[Player, ...] = ()
    bots_asked: bool = False

    @property
    def everyone(self) -> tuple[Player, ...]:
        return self.players + self.waiting

    @property
    def company(self) -> Company:
        return Company(self.everyone, self.bots_asked)

    @property
    def wins_needed(self) -> int:
        """To take a match where the winner stays on."""
        return max(2, self.games // 2 + 1)


def most_people(options: GameOptions) -> int:
    """Any number up to the size of the cast can take turns at a game for two."""
    most = options.spec.seats[-1]
    return len(CHARACTERS) if most == 2 else most


def cast_for(names: Sequence[str], seats: int) -> tuple[str, ...]:
    """A record's names, if each seat has a character of its own; otherwise the usual cast."""
    cast = tuple(name.lower() for name in names)
    return cast if len(set(cast) & set(CHARACTERS)) == len(cast) == seats else CHARACTERS[:seats]
