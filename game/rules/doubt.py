"""I Doubt It: its options, its referee and its presets."""

from __future__ import annotations

from enum import StrEnum

from game.rules import events as ev
from game.rules.cards import Rank, in_order
from game.rules.claims import NUMBERS, Claim
from game.rules.decisions import ChooseCards, ChooseFromHand
from game.rules.events import Outcome, Reason
from game.rules.moves import Deal, Give, IllegalMoveError, Play
from game.rules.referee import Events, Referee
from game.rules.spec import (
    DECKS,
    LIMIT,
    SINGLE,
    Game,
    GameOptions,
    Option,
    Preset,
    PresetSpec,
    Spec,
    Value,
)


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

LEAD = Option(
    "lead",
    Lead.TAKER,
    tuple(Lead),
    "After a doubt",
    "Who plays after a doubt: whoever picked up, or the next to the left.",
    offered=lambda options: False,  # the presets choose it
)
STREAK: Option[int] = Option(
    "streak",
    3,
    (2, 3, 4, 5, 0),
    "Liar loses the lead",
    "Our safeguard: in Classic, a liar caught so often in a row stops leading.",
    words=lambda options: f"{STREAK.of(options)} running" if STREAK.of(options) else "Off",
    offered=lambda options: LEAD.of(options) is Lead.TAKER,  # otherwise a liar never leads twice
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
BOUNTY: Option[int] = Option(
    "bounty",
    0,
    (0, 1, 2),
    "Bounty",
    "Catch a liar, and you hand them this many of your own cards as well.",
    words=lambda options: ("Off", "1 card", "2 cards")[BOUNTY.of(options)],
    since=2,
)
CLAIMS: Option[Claims] = Option(
    "claims",
    Claims.NEXT,
    tuple(Claims),
    "Claims",
    "Near lets you claim the last rank again, or one up or down. Feel cannot count three ranks.",
    words=lambda options: "Next rank" if _in_order(options) else "Near ranks",
    since=2,
)


def _in_order(options: GameOptions) -> bool:
    return CLAIMS.of(options) == Claims.NEXT


def _claimable(options: GameOptions, due: Rank) -> tuple[Rank, ...]:
    steps = (0,) if _in_order(options) else (-2, -1, 0)
    return tuple(options.rank_after(due, step) for step in steps)


def _preset(lead: Lead, ranks: int = 13, bounty: int = 0) -> dict[str, Value]:
    return {"lead": lead, "ranks": ranks, "bounty": bounty, "claims": Claims.NEXT}


def _bounty(liar: int, count: int) -> ChooseFromHand:
    cards, them = ("a card", "it") if count == 1 else (f"{NUMBERS[count]} cards", "them")
    return ChooseFromHand(
        kind=Give,
        other=liar,
        junk_will_do=True,
        title="Your bounty",
        note=f"You caught {{other}}. Hand over {cards}.",
        to_go=tuple(f"Pick {NUMBERS[left]} more to give" for left in range(count, 0, -1)),
        confirm=f"Give {them} to {{other}}",
        purpose="Choose a bounty",
        doing="{name} picks a bounty",
    )


class DoubtReferee(Referee):
    MOVES = (*Referee.MOVES, Give)

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self._last_player: int | None = None
        self._plays_running = 0

    def _play(self, move: Play) -> Events:
        events = super()._play(move)
        self._plays_running = self._plays_running + 1 if move.seat == self._last_player else 1
        self._last_player = move.seat
        return events

    def _check_claim(self, move: Play) -> None:
        if move.claim:
            raise IllegalMoveError("suits are named only in Treasure")

    def _leader(self, claim: Claim, doubter: int, honest: bool) -> int:
        if LEAD.of(self.options) == Lead.LEFT:
            return self.left_of(claim.seat)
        if honest:
            return doubter
        if 0 < STREAK.of(self.options) <= self._plays_running:
            return self.left_of(claim.seat)
        return claim.seat

    def _settle(self, taker: int, leader: int) -> Events:
        doubt, events = self._last_doubt, self._pick_up(taker)
        assert doubt is not None
        # The doubter always keeps a card: nobody goes out but by a play.
        owed = (
            0 if doubt.honest else min(BOUNTY.of(self.options), len(self.hands[doubt.doubter]) - 1)
        )
        if not owed:
            return events + self._go_on(leader)
        self._ask(doubt.doubter, _bounty(taker, owed), leader)
        return [*events, ev.BountyDue(doubt.doubter, taker, owed)]

    def _give(self, move: Give) -> Events:
        due, giver, cards = self._expect(Give, move.seat), move.seat, in_order(move.cards)
        assert isinstance(due.prompt, ChooseCards) and due.leader is not None
        count, liar = due.prompt.count, due.prompt.other
        assert liar is not None
        if len(cards) != count:
            owed = "1 card" if count == 1 else f"{count} cards"
            raise IllegalMoveError(f"the bounty is {owed}, not {len(cards)}")
        self.hands[giver] = self._hand_without(giver, cards)
        self.hands[liar] = in_order(self.hands[liar] + cards)
        return [
            ev.Gave(giver, liar, count),
            *(ev.BountySeen(seat, giver, liar, cards) for seat in (giver, liar)),
            *self._go_on(due.leader),
        ]

    def _went_out(self, seat: int) -> Events:
        return self._end(Outcome((seat,), Reason.WENT_OUT))

    def _close(self, leader: int) -> Events:
        return self._end_on_fewest_cards()


DOUBT = Spec(
    Game.DOUBT,
    "I Doubt It",
    seats=range(3, 9),
    ranks=lambda options: _CYCLES[RANKS.of(options)],
    referee=DoubtReferee,
    options=(LEAD, SINGLE, DECKS, STREAK, LIMIT, RANKS, BOUNTY, CLAIMS),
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
            lambda options: LEAD.of(options) is Lead.LEFT,
        ),
        Preset.BLITZ: PresetSpec(
            "A short deck. Catch a liar, and hand them your junk.",
            lambda seats: _preset(Lead.LEFT, _BLITZ_RANKS.get(seats, 9), _BLITZ_BOUNTY),
            lambda options: (
                LEAD.of(options) is Lead.LEFT and len(options.ranks) < 13 and BOUNTY.of(options) > 0
            ),
        ),
    },
)
