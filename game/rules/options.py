"""Which game is played, and by which rules."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import Any

from game.rules import doubt_spec, treasure_spec
from game.rules.cards import Card, Cards, Rank, Suit
from game.rules.doubt_spec import Lead
from game.rules.spec import USUAL_SEATS, Preset, Spec, Value, by_game

# ``game.catalog.register`` adds to it.
SPECS: dict[str, Spec] = {spec.key: spec for spec in (doubt_spec.SPEC, treasure_spec.SPEC)}
DEFAULT_GAME = next(iter(SPECS))

OPTION_NAMES = by_game(SPECS, lambda spec: spec.option_names)
TITLES = by_game(SPECS, lambda spec: spec.title)
SEAT_COUNTS = by_game(SPECS, lambda spec: spec.seats)

_FIELDS = ("lead", "single", "decks", "streak", "limit", "dig")
_HARMLESS_ANYWHERE = ("streak", "limit")


@dataclass(frozen=True, slots=True)
class Options:
    """The rules in force. ``spec.options`` declares the ones that each game has.

    An option needs no field here: ``with_rules`` sets any by name, and ``rule`` reads it.
    ``others`` holds those without a field that differ from their defaults.
    """

    game: str = DEFAULT_GAME
    lead: Lead = Lead.TAKER
    single: bool = False
    decks: int = 1
    streak: int = 3
    limit: int = 120
    dig: bool = False
    others: tuple[tuple[str, Value], ...] = ()

    def __post_init__(self) -> None:
        if self.game not in SPECS:
            raise ValueError(f"no game is called {self.game!r}")
        spec, settle = self.spec, object.__setattr__
        settle(self, "game", spec.key)
        for name in _FIELDS:
            value = getattr(self, name)
            changed = value != self.__dataclass_fields__[name].default
            if name in spec.option_names or (changed and name not in _HARMLESS_ANYWHERE):
                settle(self, name, spec.option(name).checked(value))
            elif changed and value < 0:
                raise ValueError(f"{name} must be 0 or more, not {value}")
        others = {name: spec.option(name).checked(value) for name, value in self.others}
        kept = (pair for pair in others.items() if pair[1] != spec.option(pair[0]).default)
        settle(self, "others", tuple(sorted(kept)))

    @property
    def spec(self) -> Spec:
        return SPECS[self.game]

    def rule(self, name: str, default: Value | None = None) -> Value:
        """An option's value. Without a ``default``, one that the game lacks is an error."""
        if name in _FIELDS:
            value: Value = getattr(self, name)
            return value
        for other, value in self.others:
            if other == name:
                return value
        return self.spec.option(name).default if default is None else default

    @property
    def rules(self) -> dict[str, Value]:
        """Every option of the game, by name."""
        return {name: self.rule(name) for name in self.spec.option_names}

    def with_rules(self, **rules: Value) -> Options:
        """Raises ``ValueError`` for an option that the game lacks, or an illegal value."""
        for name in rules:
            self.spec.option(name)
        fields: dict[str, Any] = {name: rules.pop(name) for name in _FIELDS if name in rules}
        return replace(self, **fields, others=tuple((dict(self.others) | rules).items()))

    @property
    def preset(self) -> Preset:
        """The nearest one."""
        return next(key for key, each in reversed([*self.spec.presets.items()]) if each.fits(self))

    def with_preset(self, preset: Preset, seats: int = USUAL_SEATS) -> Options:
        """A game that lacks the preset gets its traditional one."""
        presets = self.spec.presets
        return self.with_rules(**presets.get(preset, next(iter(presets.values()))).rules(seats))

    def is_preset(self, seats: int | None = None) -> bool:
        """Whether nothing that its preset chooses has been changed, at this table or at any."""
        tables = self.spec.seats if seats is None else [seats]
        return any(self == self.with_preset(self.preset, each) for each in tables)

    def fitted_to(self, seats: int, chosen_for: int | None = None) -> Options:
        """A preset follows the size of its table; rules that someone has changed stay."""
        return self.with_preset(self.preset, seats) if self.is_preset(chosen_for) else self

    @property
    def rules_title(self) -> str:
        """Classic is by the book, so it is not called that once a house rule is added."""
        return f"{self.preset.title() if self.is_preset() else 'Custom'} rules"

    @property
    def record_format(self) -> int:
        """The earliest that can hold these rules."""
        return max(
            (each.since for each in self.spec.options if each.of(self) != each.default), default=1
        )

    @property
    def max_play(self) -> int:
        return 1 if self.single else 4 * self.decks

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The ranks in the order that they fall due, which is also how a hand is shown."""
        return SPECS[self.game].ranks(self)

    @property
    def can_feel(self) -> bool:
        """Whether a count of the due rank is all that a player needs to know of their hand."""
        return self.spec.can_feel(self)

    def rank_after(self, rank: Rank, plays: int = 1) -> Rank:
        ranks = self.ranks
        return ranks[(ranks.index(rank) + plays) % len(ranks)]

    def deck(self) -> Cards:
        return tuple(Card(rank, suit) for rank in self.ranks for suit in Suit) * self.decks
