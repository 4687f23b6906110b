"""I Doubt It, defined: its spec, its rival and its guided hands."""

from __future__ import annotations

import math

from game.bots.doubt.rival import DoubtRival
from game.games.definition import Definition
from game.games.doubt_lessons import LESSONS
from game.rules.doubt import BOUNTY, DOUBT
from game.rules.spec import DECKS, SINGLE, GameOptions, Preset

# Median plays between modelled friends by seats from three, and what a changed option multiplies.
_HOUSE_PLAYS = (95, 61, 60, 61, 64, 58)
_BLITZ_PLAYS = (20, 21, 20, 27, 21, 22)
_ENDLESS = 200
_FOR_EACH_RANK, _FOR_EACH_BOUNTY_CARD = 1.155, 0.86
_TWO_DECKS, _SINGLE, _NEAR = 2.0, 5.2, 1.1
_AMONG_BOTS = {Preset.CLASSIC: 0.45, Preset.HOUSE: 0.6, Preset.BLITZ: 1.15}


def _usual_plays(options: GameOptions, seats: int, bots: float) -> float:
    preset, place = options.preset, seats - DOUBT.seats[0]
    usual = options.with_preset(preset, seats)
    plays: float = {Preset.HOUSE: _HOUSE_PLAYS[place], Preset.BLITZ: _BLITZ_PLAYS[place]}.get(
        preset, _ENDLESS
    )
    plays *= _FOR_EACH_RANK ** (len(options.ranks) - len(usual.ranks))
    plays *= _FOR_EACH_BOUNTY_CARD ** (BOUNTY.of(options) - BOUNTY.of(usual))
    for factor, applies in (
        (_TWO_DECKS, DECKS.of(options) == 2),
        (_SINGLE, SINGLE.of(options)),
        (_NEAR, not DOUBT.ranks_are_fixed(options)),
    ):
        plays *= factor if applies else 1
    return plays * math.pow(_AMONG_BOTS[preset], bots)


DEFINITION = Definition(
    DOUBT,
    DoubtRival,
    "sharp,regular,regular,regular",
    LESSONS,
    _usual_plays,
    seconds_settling=1.5,
)
