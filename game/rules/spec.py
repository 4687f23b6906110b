"""How a game describes itself: its table, its deck, its options and its presets."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING, Any, Generic, TypeVar, cast

from game.rules.cards import Rank

if TYPE_CHECKING:
    from game.rules.moves import Deal
    from game.rules.options import Options
    from game.rules.referee import Referee
    from game.rules.views import PublicView

USUAL_SEATS = 4

Value = bool | int | str
_V = TypeVar("_V", bound=Value)
_Entry = TypeVar("_Entry")
_Part = TypeVar("_Part")


class Game(StrEnum):
    """The keys of the games that ship. Any lower-case word can be the key of another."""

    DOUBT = "doubt"
    TREASURE = "treasure"


class Preset(StrEnum):
    CLASSIC = "classic"
    HOUSE = "house"
    BLITZ = "blitz"


@dataclass(frozen=True)
class Option(Generic[_V]):
    """One rule that a table may choose. Records, stored tables, lobby and arena all follow it.

    ``values`` are the legal ones, in the lobby's order; if ``open_ended``, any whole number from
    0 is legal too. ``default`` is what a record means by leaving it out, so it can never change.
    ``since`` is the first record format that has it.
    """

    name: str
    default: _V
    values: tuple[_V, ...]
    label: str
    help: str
    words: Callable[[Options], str] | None = None
    offered: Callable[[Options], bool] = lambda options: True
    open_ended: bool = False
    since: int = 1

    def of(self, options: Options) -> _V:
        return cast(_V, options.rule(self.name, self.default))

    def shown(self, options: Options) -> str:
        """Its value as the lobby words it."""
        if self.words:
            return self.words(options)
        value = self.of(options)
        return ("On" if value else "Off") if isinstance(value, bool) else str(value).capitalize()

    def checked(self, value: Value) -> _V:
        """The value in its declared type. Raises ``ValueError`` if it is not legal."""
        if value in self.values:
            return self.values[self.values.index(value)]
        if self.open_ended and not isinstance(value, str) and value >= 0:
            return cast(_V, value)
        raise ValueError(f"{self.name} must be {self.legal_words}, not {value}")

    @property
    def legal_words(self) -> str:
        if self.open_ended:
            return "0 or more"
        if isinstance(self.default, bool):
            return "true or false"
        *most, last = map(str, sorted(self.values) if self.is_number else self.values)
        return f"{', '.join(most)} or {last}"

    @property
    def is_number(self) -> bool:
        return type(self.default) is int


LIMIT = Option(
    "limit",
    120,
    (20, 40, 60, 80, 120, 200, 0),
    "Closing time",
    "Our safeguard against endless games: it ends after this many plays.",
    words=lambda options: f"{options.limit} plays" if options.limit else "Off",
    open_ended=True,
)


@dataclass(frozen=True)
class PresetSpec:
    """``rules`` gives its options for a number of seats, and ``fits`` recognises them."""

    about: str
    rules: Callable[[int], Mapping[str, Value]] = lambda seats: {}
    fits: Callable[[Options], bool] = lambda options: True


@dataclass(frozen=True, eq=False)
class Spec:
    """All that shared code may know of a game's rules. ``presets`` has the traditional one first.

    ``ranks`` are in the order that they fall due. ``set_aside`` cards are not dealt. Where
    ``cards_are_clues``, each card that a seat is shown matters, and it may keep a notebook.
    Where ``ranks_are_fixed``, a seat can work out which ranks will fall due to it.
    """

    key: str
    title: str
    seats: range
    ranks: Callable[[Options], tuple[Rank, ...]]
    referee: Callable[[Deal], Referee]
    options: tuple[Option[Any], ...]
    presets: Mapping[Preset, PresetSpec]
    match_lengths: tuple[int, ...] = (1, 3, 5)
    set_aside: int = 0
    names_suits: bool = False
    cards_are_clues: bool = False
    timed_doubts: bool = True
    can_feel: Callable[[Options], bool] = lambda options: True
    claimable: Callable[[PublicView], tuple[Rank, ...]] = lambda view: (view.rank,)
    ranks_are_fixed: Callable[[Options], bool] = lambda options: True
    party_games: int = 1  # the length of match that a party is offered first

    @property
    def option_names(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options)

    @property
    def usual_seats(self) -> int:
        return min(self.seats, key=lambda seats: abs(seats - USUAL_SEATS))

    @property
    def seats_in_words(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        return str(most) if fewest == most else f"{fewest} to {most}"

    def option(self, name: str) -> Option[Any]:
        for option in self.options:
            if option.name == name:
                return option
        raise ValueError(f"{name} is not an option of {self.title}")


_DERIVED: list[tuple[dict[str, Any], Mapping[str, Any], Callable[[Any], Any]]] = []


def by_game(register: Mapping[str, _Entry], part: Callable[[_Entry], _Part]) -> dict[str, _Part]:
    """One part of each entry in a register of games, which ``refresh_game`` keeps up to date."""
    parts = {key: part(entry) for key, entry in register.items()}
    _DERIVED.append((parts, register, part))
    return parts


def refresh_game(key: str) -> None:
    """For a game that has come, gone or changed."""
    for parts, register, part in _DERIVED:
        if key in register:
            parts[key] = part(register[key])
        else:
            parts.pop(key, None)
