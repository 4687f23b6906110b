"""I Doubt It: its table, options and presets."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from game.rules.cards import Rank
from game.rules.spec import LIMIT, Game, Option, Preset, PresetSpec, Spec, Value

if TYPE_CHECKING:
    from game.rules.moves import Deal
    from game.rules.options import Options
    from game.rules.referee import Referee
    from game.rules.views import PublicView


class Lead(StrEnum):
    TAKER = "taker"
    LEFT = "left"


class Claims(StrEnum):
    NEXT = "next"
    NEAR = "near"


_ACE_HIGH = (*tuple(Rank)[1:], Rank.ACE)
_CYCLES = {count: _ACE_HIGH[-count:] for count in range(5, 13)} | {13: tuple(Rank)}
# Ranks by seats. Each shares no factor with its seats, so that everyone meets every rank.
_BLITZ_RANKS = {3: 8, 4: 9, 5: 9, 6: 11, 7: 10, 8: 11}
_BLITZ_BOUNTY = 2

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
RANKS = Option(
    "ranks",
    13,
    tuple(_CYCLES),
    "Ranks",
    "A short deck has only the top ranks. Smaller hands make a quicker game.",
    words=lambda options: (
        "All 13"
        if len(options.ranks) == 13
        else f"{len(options.ranks)}: {options.ranks[0].label} to A"
    ),
    since=2,
)
BOUNTY = Option(
    "bounty",
    0,
    (0, 1, 2),
    "Bounty",
    "Catch a liar, and you hand them this many of your own cards as well.",
    words=lambda options: ("Off", "1 card", "2 cards")[int(options.rule("bounty"))],
    since=2,
)
CLAIMS = Option(
    "claims",
    Claims.NEXT,
    tuple(Claims),
    "Claims",
    "Near lets you claim the last rank again, or one up or down. Feel cannot count three ranks.",
    words=lambda options: "Next rank" if _in_order(options) else "Near ranks",
    since=2,
)


def _in_order(options: Options) -> bool:
    return options.rule("claims") == Claims.NEXT


def _claimable(view: PublicView) -> tuple[Rank, ...]:
    if _in_order(view.options) or view.plays == 0 or view.claim:
        return (view.rank,)
    return tuple(view.options.rank_after(view.rank, step) for step in (-2, -1, 0))


def _preset(lead: Lead, ranks: int = 13, bounty: int = 0) -> dict[str, Value]:
    return {"lead": lead, "ranks": ranks, "bounty": bounty, "claims": Claims.NEXT}


def _referee(deal: Deal) -> Referee:
    from game.rules.doubt import DoubtReferee  # a referee needs Options, which needs this spec

    return DoubtReferee(deal)


SPEC = Spec(
    Game.DOUBT,
    "I Doubt It",
    seats=range(3, 9),
    ranks=lambda options: _CYCLES[RANKS.of(options)],
    referee=_referee,
    options=(_LEAD, _SINGLE, _DECKS, _STREAK, LIMIT, RANKS, BOUNTY, CLAIMS),
    can_feel=_in_order,
    claimable=_claimable,
    ranks_are_fixed=_in_order,
    presets={
        Preset.CLASSIC: PresetSpec(
            "By the book: whoever picks up the pile plays next.",
            lambda seats: _preset(Lead.TAKER),
        ),
        Preset.HOUSE: PresetSpec(
            "After a doubt, play carries on to the left.",
            lambda seats: _preset(Lead.LEFT),
            lambda options: options.lead is Lead.LEFT,
        ),
        Preset.BLITZ: PresetSpec(
            "A short deck. Catch a liar, and hand them your junk.",
            lambda seats: _preset(Lead.LEFT, _BLITZ_RANKS.get(seats, 9), _BLITZ_BOUNTY),
            lambda options: (
                options.lead is Lead.LEFT and len(options.ranks) < 13 and BOUNTY.of(options) > 0
            ),
        ),
    },
)
