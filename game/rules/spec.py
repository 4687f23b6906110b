"""How a game describes itself: its table, its deck, its options and its presets."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any, Generic, TypeVar, cast

from game.rules.cards import JOKER, Card, Cards, Rank, Suit
from game.words import Text, _, ngettext, pgettext

USUAL_SEATS = 4
OFF = pgettext("a rule", "Off")

Value = bool | int | str
_V = TypeVar("_V", bound=Value)


class Game(StrEnum):
    """The keys of the games that ship. Any lower-case word can be the key of another."""

    DOUBT = "doubt"
    TREASURE = "treasure"


class Preset(StrEnum):
    CLASSIC = "classic"
    HOUSE = "house"
    BLITZ = "blitz"
    BLUFF = "bluff"

    @property
    def label(self) -> Text:
        return {
            Preset.CLASSIC: pgettext("set of rules", "Classic"),
            Preset.HOUSE: pgettext("set of rules", "House"),
            Preset.BLITZ: pgettext("set of rules", "Blitz"),
            Preset.BLUFF: pgettext("set of rules", "Bluff"),
        }[self]


_RULES_TITLES = {
    Preset.CLASSIC: _("Classic rules"),
    Preset.HOUSE: _("House rules"),
    Preset.BLITZ: _("Blitz rules"),
    Preset.BLUFF: _("Bluff rules"),
}


@dataclass(frozen=True)
class Option(Generic[_V]):
    """One rule that a table may choose. Records, stored tables, lobby and arena all follow it.

    ``values`` are the legal ones, in the lobby's order; if ``open_ended``, any whole number from
    0 is legal too. ``default`` is what a record means by leaving it out, so it can never change.
    ``since`` is the first record format that has it, and ``later`` that of any value added since.
    """

    name: str
    default: _V
    values: tuple[_V, ...]
    label: str
    help: str
    words: Callable[[GameOptions], str] | None = None
    offered: Callable[[GameOptions], bool] = lambda options: True
    open_ended: bool = False
    since: int = 1
    later: tuple[tuple[_V, int], ...] = ()

    def of(self, options: GameOptions) -> _V:
        """A game that lacks this option plays by its default."""
        return cast(_V, options.rules.get(self.name, self.default))

    def format_for(self, options: GameOptions) -> int:
        value = self.of(options)
        return 1 if value == self.default else dict(self.later).get(value, self.since)

    def shown(self, options: GameOptions) -> str:
        """Its value as the lobby words it."""
        if self.words:
            return self.words(options)
        value = self.of(options)
        if isinstance(value, bool):
            return pgettext("a rule", "On") if value else OFF
        return str(value).capitalize()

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
            return "0 or more"  # not translated
        if isinstance(self.default, bool):
            return "true or false"  # not translated
        *most, last = map(str, sorted(self.values) if self.is_number else self.values)
        return f"{', '.join(most)} or {last}"  # not translated

    @property
    def is_number(self) -> bool:
        return type(self.default) is int


def _span(fewest: int, most: int) -> str:
    # Translators: a range of figures, such as "3 to 8".
    return _("{fewest} to {most}").format(fewest=fewest, most=most)


LIMIT: Option[int] = Option(
    "limit",
    120,
    (20, 40, 60, 80, 120, 200, 0),
    _("Closing time"),
    _("Our safeguard against endless games: it ends after this many plays."),
    words=lambda options: (
        ngettext("{count} play", "{count} plays", plays) if (plays := LIMIT.of(options)) else OFF
    ),
    open_ended=True,
)
SINGLE: Option[bool] = Option(
    "single",
    False,
    (False, True),
    _("Cards a play"),
    _("Exactly one card a play is the easier traditional variation."),
    words=lambda options: _("Exactly 1") if SINGLE.of(options) else _span(1, options.max_play),
)
DECKS = Option(
    "decks",
    1,
    (1, 2),
    _("Decks"),
    _("Two decks make 104 cards and plays of up to 8. Good from six players."),
)

JOKERS: Option[int] = Option(
    "jokers",
    0,
    (0, 1, 2, 3, 4),
    _("Jokers"),
    _("A joker counts as whatever rank is claimed."),
    words=lambda options: (
        str(count) if (count := JOKERS.of(options)) else pgettext("jokers", "None")
    ),
    since=3,
)


@dataclass(frozen=True)
class PresetSpec:
    """``rules`` gives its options for a number of seats, and ``fits`` recognises them.

    ``about`` tells it from its game's others. Quick Play offers those with a ``pitch``, which is
    for someone who knows none of them.
    """

    about: str
    rules: Callable[[int], Mapping[str, Value]] = lambda seats: {}
    fits: Callable[[GameOptions], bool] = lambda options: True
    pitch: str = ""


@dataclass(frozen=True, eq=False)
class Spec:
    """All that shared code may know of a game's rules. ``presets`` has the traditional one first.

    ``ranks`` are in the order that they fall due. ``set_aside`` cards are not dealt. Where
    ``cards_are_clues``, each card that a seat is shown matters, and it may keep a notebook.
    Where ``ranks_are_fixed``, a seat can work out which ranks will fall due to it. Where
    play ``has_rounds``, each keeps to the rank that its leader names.
    """

    key: str
    title: str
    seats: range
    ranks: Callable[[GameOptions], tuple[Rank, ...]]
    referee: type[Any]  # a Referee, whose module is built on this one
    options: tuple[Option[Any], ...]
    presets: Mapping[Preset, PresetSpec]
    match_lengths: tuple[int, ...] = (1, 3, 5)
    set_aside: int = 0
    names_suits: bool = False
    cards_are_clues: bool = False
    timed_doubts: bool = True
    can_feel: Callable[[GameOptions], bool] = lambda options: True
    has_rounds: Callable[[GameOptions], bool] = lambda options: False
    ranks_are_fixed: Callable[[GameOptions], bool] = lambda options: True
    party_games: int = 1  # the length of match that a party is offered first
    party_preset: Preset = Preset.BLITZ

    @property
    def option_names(self) -> tuple[str, ...]:
        return tuple(option.name for option in self.options)

    @property
    def usual_seats(self) -> int:
        return min(self.seats, key=lambda seats: abs(seats - USUAL_SEATS))

    @property
    def seats_in_words(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        return str(most) if fewest == most else _span(fewest, most)

    def option(self, name: str) -> Option[Any]:
        for option in self.options:
            if option.name == name:
                return option
        raise ValueError(f"{name} is not an option of {self.title}")


@dataclass(frozen=True)
class GameOptions:
    """A game, and the rules in force. An ``Option`` reads its value here with ``of``."""

    spec: Spec = field(repr=False)
    changes: frozenset[tuple[str, Value]] = frozenset()  # from the defaults

    @property
    def game(self) -> str:
        return self.spec.key

    @cached_property
    def rules(self) -> Mapping[str, Value]:
        """Every option of the game, by name."""
        return {each.name: each.default for each in self.spec.options} | dict(self.changes)

    def with_rules(self, **rules: Value) -> GameOptions:
        """Raises ``ValueError`` for an option that the game lacks, or an illegal value."""
        option = self.spec.option
        chosen = {name: option(name).checked(value) for name, value in rules.items()}
        values = (dict(self.changes) | chosen).items()
        return GameOptions(self.spec, frozenset(v for v in values if v[1] != option(v[0]).default))

    @property
    def preset(self) -> Preset:
        """The nearest one."""
        return next(key for key, each in reversed([*self.spec.presets.items()]) if each.fits(self))

    def with_preset(self, preset: Preset, seats: int = USUAL_SEATS) -> GameOptions:
        """A game that lacks the preset gets its traditional one. What the last one chose goes."""
        presets = self.spec.presets
        undone = {
            name: self.spec.option(name).default for name in presets[self.preset].rules(seats)
        }
        chosen = presets.get(preset, next(iter(presets.values()))).rules(seats)
        return self.with_rules(**undone | dict(chosen))

    def is_preset(self, seats: int | None = None) -> bool:
        """Whether nothing that its preset chooses has been changed, at this table or at any."""
        tables = self.spec.seats if seats is None else [seats]
        return any(self == self.with_preset(self.preset, each) for each in tables)

    def fitted_to(self, seats: int, chosen_for: int | None = None) -> GameOptions:
        """A preset follows the size of its table; rules that someone has changed stay."""
        return self.with_preset(self.preset, seats) if self.is_preset(chosen_for) else self

    @property
    def rules_title(self) -> str:
        """Classic is by the book, so it is not called that once a house rule is added."""
        return _RULES_TITLES[self.preset] if self.is_preset() else _("Custom rules")

    @property
    def record_format(self) -> int:
        """The earliest that can hold these rules."""
        return max((each.format_for(self) for each in self.spec.options), default=1)

    @cached_property
    def max_play(self) -> int:
        return 1 if SINGLE.of(self) else 4 * DECKS.of(self)

    @cached_property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in the order that they fall due."""
        return self.spec.ranks(self)

    @property
    def can_feel(self) -> bool:
        """Whether a count of the due rank is all that a player needs to know of their hand."""
        return self.spec.can_feel(self)

    def rank_after(self, rank: Rank, plays: int = 1) -> Rank:
        ranks = self.ranks
        return ranks[(ranks.index(rank) + plays) % len(ranks)]

    def deck(self) -> Cards:
        one = tuple(Card(rank, suit) for rank in self.ranks for suit in Suit)
        return one * DECKS.of(self) + (JOKER,) * JOKERS.of(self)

    @property
    def most_true(self) -> int:
        """How many cards of the deck would be true as any one rank."""
        return len(Suit) * DECKS.of(self) + JOKERS.of(self)

    def in_order(self, cards: Iterable[Card], suits: Sequence[Suit] = tuple(Suit)) -> Cards:
        """As a hand is shown."""
        ranks = (*self.ranks, Rank.JOKER)
        return tuple(sorted(cards, key=lambda c: (ranks.index(c.rank), suits.index(c.suit))))
