"""I Doubt It: its table, options and presets."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from game.rules.cards import Rank
from game.rules.spec import LIMIT, Game, Option, Preset, PresetSpec, Spec

if TYPE_CHECKING:
    from game.rules.moves import Deal
    from game.rules.referee import Referee


class Lead(StrEnum):
    TAKER = "taker"
    LEFT = "left"


_LEAD = Option(
    "lead",
    Lead.TAKER,
    tuple(Lead),
    "After a doubt",
    "Who plays after a doubt: whoever picked up, or the next to the left.",
    offered=lambda options: False,  # the presets choose it
)
_SINGLE = Option(
    "single",
    False,
    (False, True),
    "Cards a play",
    "Exactly one card a play is the easier traditional variation.",
    words=lambda options: "Exactly 1" if options.single else f"1 to {options.max_play}",
)
_DECKS = Option(
    "decks",
    1,
    (1, 2),
    "Decks",
    "Two decks make 104 cards and plays of up to 8. Good from six players.",
)
_STREAK = Option(
    "streak",
    3,
    (2, 3, 4, 5, 0),
    "Liar loses the lead",
    "Our safeguard: in Classic, a liar caught so often in a row stops leading.",
    words=lambda options: f"{options.streak} running" if options.streak else "Off",
    offered=lambda options: options.lead is Lead.TAKER,  # otherwise a liar never leads twice
    open_ended=True,
)


def _referee(deal: Deal) -> Referee:
    from game.rules.doubt import DoubtReferee  # a referee needs Options, which needs this spec

    return DoubtReferee(deal)


SPEC = Spec(
    Game.DOUBT,
    "I Doubt It",
    seats=range(3, 9),
    ranks=lambda options: tuple(Rank),
    referee=_referee,
    options=(_LEAD, _SINGLE, _DECKS, _STREAK, LIMIT),
    presets={
        Preset.CLASSIC: PresetSpec(
            "The traditional game: whoever picks up the pile plays next.",
            lambda seats: {"lead": Lead.TAKER},
            usual_plays=36,
            drags=True,
        ),
        Preset.HOUSE: PresetSpec(
            "After a doubt, play carries on to the left, so plans hold.",
            lambda seats: {"lead": Lead.LEFT},
            lambda options: options.lead is Lead.LEFT,
            usual_plays=40,
        ),
    },
)
