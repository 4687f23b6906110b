"""The few named things that a party chooses between, once its people are in."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import NamedTuple

from game.catalog import DEFAULT_GAME, specs
from game.modes.party import Party, first_table
from game.modes.show.acts import ACTS, FULL, SHORT
from game.modes.show.seats import table_size
from game.modes.show.show import new_show
from game.settings import Settings
from game.table import pace
from game.table.seating import Company, TableSetup
from game.table.table_rules import TableRules

# The keys are stored in the settings.
SHOW, SHORT_SHOW, OURS = "show", "short_show", "ours"
_MINUTES_ROUND_AN_ACT = 0.6  # its billing and its standings


class Programme(NamedTuple):
    """A Show has so many ``acts``, and its ``rules`` only seat its first table."""

    key: str
    rules: TableRules
    acts: int = 0
    is_headline: bool = True

    def party(self, table: TableSetup, seed: int, last_acts: tuple[str, ...]) -> Party:
        return new_show(table, self.acts, seed, last_acts) if self.acts else Party(table, seed)

    def minutes(self, company: Company, settings: Settings) -> float:
        """For all of it. Everyone in a queue gets a game."""
        table = self.rules.at(company)
        if not self.acts:
            return pace.minutes(table, settings) * max(table.games, len(table.waiting) + 1)
        players = table.players[: table_size(len(table.players) + company.audience, table)]
        tables = (TableSetup(act.options(len(players)), players) for act in ACTS.values())
        opener, *twists = (pace.minutes(each, settings) + _MINUTES_ROUND_AN_ACT for each in tables)
        return opener + (self.acts - 1) * fmean(twists)


def usual_rules(game: str) -> TableRules:
    return TableRules.of(first_table(game))


def programmes(company: Company, ours: TableRules | None) -> list[Programme]:
    """Those with room for everyone, the default first."""
    seating = usual_rules(DEFAULT_GAME)
    shows = Programme(SHOW, seating, FULL), Programme(SHORT_SHOW, seating, SHORT, False)
    every = [*shows, *_presets(), *([Programme(OURS, ours)] if ours else [])]
    return [each for each in every if each.rules.has_room_for(company)]


def _presets() -> Iterator[Programme]:
    """Each game as it suits a party, and its other presets that have a pitch, if there are several.

    Beside those, the traditional one is the long way round, and no headline.
    """
    for spec in specs():
        usual = usual_rules(spec.key)
        pitched = [preset for preset, each in spec.presets.items() if each.pitch]
        for preset in dict.fromkeys([usual.options.preset, *pitched * (len(pitched) > 1)]):
            rules = usual._replace(options=usual.options.with_preset(preset, usual.seats))
            is_headline = preset is usual.options.preset or preset is not next(iter(spec.presets))
            yield Programme(f"{spec.key}.{preset}", rules, is_headline=is_headline)


def key_of(table: TableSetup) -> str:
    """Rules that no named programme has are the family's own."""
    company, rules = table.company, TableRules.of(table)
    same = (each.key for each in _presets() if each.rules.at(company) == rules.at(company))
    return next(same, OURS)


def first_offered(offered: Sequence[Programme], last: str, game: str | None) -> Programme:
    """The ``last`` one chosen, unless another ``game`` is asked for."""
    return min(offered, key=lambda p: (game not in (None, p.rules.options.game), p.key != last))
