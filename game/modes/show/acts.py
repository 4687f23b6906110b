"""The Show's games: each twist, and the rooms that they are played in."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import NamedTuple

from game.rules.doubt import DOUBT, Claims
from game.rules.spec import GameOptions, Preset, Value
from game.words import _, pgettext

LENGTHS = FULL, SHORT = 5, 3
_CLOSING_TIME = 30  # plays, to the nearest round, so that no one game takes over the evening
# By seats. Slow twists get short decks, so that most games end by going out.
_SINGLE_RANKS = {3: 5, 4: 5, 5: 6, 6: 7, 7: 9, 8: 11}
_SAME_RANKS = {3: 7, 4: 8, 5: 8, 6: 9, 7: 10, 8: 11}


class Venue(NamedTuple):
    room: str
    title: str


_VENUES = (
    Venue("kitchen", _("The Kitchen Table")),
    Venue("pier", _("The Old Pier")),
    Venue("back_room", _("The Back Room")),
    Venue("velvet", _("The Velvet Lounge")),
    Venue("shark_tank", _("The Shark Tank")),
)


class Act(NamedTuple):
    """``changes`` are to its preset, for a number of seats."""

    title: str
    sentence: str
    preset: Preset = Preset.BLITZ
    changes: Callable[[int], Mapping[str, Value]] = lambda seats: {}

    def options(self, seats: int) -> GameOptions:
        preset = GameOptions(DOUBT).with_preset(self.preset, seats)
        return preset.with_rules(limit=seats * round(_CLOSING_TIME / seats), **self.changes(seats))


# The keys are stored in saves. The first opens every Show.
ACTS = {
    "blitz": Act(Preset.BLITZ.label, _("Win a doubt, and hand the loser two of your junk cards.")),
    "jokers": Act(
        pgettext("a table's twist", "Jokers wild"),
        _("Four jokers join the deck, and each is true as any rank."),
        changes=lambda seats: {"jokers": 4},
    ),
    "near": Act(
        pgettext("a table's twist", "Up or down"),
        _("Claim the last rank again, or the one above or below it."),
        changes=lambda seats: {"claims": Claims.NEAR},
    ),
    "same": Act(
        pgettext("a table's twist", "One rank"),
        _("The leader names the rank. Play it, fake it or pass."),
        Preset.BLUFF,
        lambda seats: {"ranks": _SAME_RANKS[seats]},
    ),
    "single": Act(
        pgettext("a table's twist", "One by one"),
        _("Every play is a single card, so a hand goes slowly."),
        changes=lambda seats: {"single": True, "decks": 1, "ranks": _SINGLE_RANKS[seats]},
    ),
}


def running_order(games: int, rng: Random, last: tuple[str, ...] = ()) -> tuple[str, ...]:
    """It never begins as the ``last`` one did."""
    opener, *twists = ACTS
    while (order := (opener, *rng.sample(twists, games - 1)))[:2] == last[:2]:
        pass
    return order


def venue_of(game: int, games: int) -> Venue:
    """A short Show skips rooms on the way to the last."""
    return _VENUES[game * (len(_VENUES) - 1) // (games - 1)]
