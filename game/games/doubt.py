"""I Doubt It, defined: its spec, its rival and its guided hands."""

from __future__ import annotations

import math

from game.bots.doubt.rival import DoubtRival
from game.games.definition import Definition
from game.games.doubt_lessons import LESSONS
from game.rules.doubt import BOUNTY, CLAIMS, DOUBT, Claims
from game.rules.spec import DECKS, SINGLE, GameOptions, Preset

# Median plays between modelled friends by seats from three, and what a changed option multiplies.
_PLAYS = {
    Preset.HOUSE: (95, 61, 60, 61, 64, 58),
    Preset.BLITZ: (17, 19, 24, 21, 29, 28),
    Preset.BLUFF: (24, 26, 30, 33, 33, 30),
}
_ENDLESS = 200
_FOR_EACH_RANK, _FOR_EACH_BOUNTY_CARD = 1.155, 0.86
_TWO_DECKS, _SINGLE, _NEAR = 2.0, 5.2, 1.1
_SINGLE_WITH_A_BOUNTY = 1.6
_AMONG_BOTS = {Preset.CLASSIC: 0.45, Preset.HOUSE: 0.6, Preset.BLITZ: 1.15, Preset.BLUFF: 1.0}


def _usual_plays(options: GameOptions, seats: int, bots: float) -> float:
    preset, place = options.preset, seats - DOUBT.seats[0]
    usual = options.with_preset(preset, seats)
    plays: float = _PLAYS[preset][place] if preset in _PLAYS else _ENDLESS
    plays *= _FOR_EACH_RANK ** (len(options.ranks) - len(usual.ranks))
    plays *= _FOR_EACH_BOUNTY_CARD ** (BOUNTY.of(options) - BOUNTY.of(usual))
    plays *= _TWO_DECKS ** (DECKS.of(options) - DECKS.of(usual))
    for factor, applies in (
        (_SINGLE_WITH_A_BOUNTY if BOUNTY.of(options) else _SINGLE, SINGLE.of(options)),
        (_NEAR, CLAIMS.of(options) is Claims.NEAR),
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
