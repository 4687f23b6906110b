"""Treasure: its table, options and presets."""

from __future__ import annotations

from typing import TYPE_CHECKING

from game.rules.cards import Rank
from game.rules.spec import LIMIT, Game, Option, Preset, PresetSpec, Spec

if TYPE_CHECKING:
    from game.rules.moves import Deal
    from game.rules.referee import Referee

RANKS = (Rank.TEN, Rank.JACK, Rank.QUEEN, Rank.KING, Rank.ACE)

_DIG = Option(
    "dig",
    False,
    (False, True),
    "Dig",
    "Before playing, you may give a penalty pull and take the pile.",
    offered=lambda options: False,  # the presets choose it
)


def _referee(deal: Deal) -> Referee:
    from game.rules.treasure import TreasureReferee  # a referee needs Options, which needs this

    return TreasureReferee(deal)


SPEC = Spec(
    Game.TREASURE,
    "Treasure",
    seats=range(2, 3),
    ranks=lambda options: RANKS,
    referee=_referee,
    options=(_DIG, LIMIT),
    presets={
        Preset.CLASSIC: PresetSpec(
            "The traditional game: only a call moves the pile.",
            lambda seats: {"dig": False},
        ),
        Preset.HOUSE: PresetSpec(
            "You may dig: give a penalty pull, and take the pile.",
            lambda seats: {"dig": True},
            lambda options: options.dig,
        ),
    },
    match_lengths=(1, 2, 4),
    party_games=2,  # leading is a handicap, so each should lead once
    set_aside=2,
    names_suits=True,
    cards_are_clues=True,
    timed_doubts=False,
    can_feel=lambda options: False,
)
