"""I Doubt It: its options, its referee and its presets."""

from __future__ import annotations

from collections.abc import Mapping
from enum import StrEnum

from game.rules import events as ev
from game.rules.cards import ACE_TO_KING, Rank, in_order
from game.rules.claims import Claim
from game.rules.decisions import ChooseCards, ChooseFromHand, Decision, Offer, PlayCards
from game.rules.events import Outcome, Reason
from game.rules.moves import Deal, Give, IllegalMoveError, Pass, Play
from game.rules.referee import Events, Referee
from game.rules.spec import (
    DECKS,
    JOKERS,
    LIMIT,
    OFF,
    SINGLE,
    USUAL_SEATS,
    Game,
    GameOptions,
    Option,
    Preset,
    PresetSpec,
    Spec,
    Value,
)
from game.words import _, joined, ngettext, pgettext


class Lead(StrEnum):
    TAKER = "taker"
    LEFT = "left"


class Claims(StrEnum):
    NEXT = "next"
    NEAR = "near"
    SAME = "same"


_ACE_HIGH = (*ACE_TO_KING[1:], Rank.ACE)
_CYCLES = {count: _ACE_HIGH[-count:] for count in range(5, 13)} | {13: ACE_TO_KING}
# Ranks and decks by seats. Blitz's share no factor with its seats, so everyone meets every rank.
_BLITZ_DECKS = {3: (8, 1), 4: (9, 1), 5: (11, 1), 6: (7, 2), 7: (9, 2), 8: (9, 2)}
_BLUFF_DECKS = {3: (9, 1), 4: (9, 1), 5: (10, 1), 6: (11, 1), 7: (12, 1), 8: (13, 1)}
_CARDS = (OFF, *(ngettext("{count} card", "{count} cards", count) for count in (1, 2)))
_CLAIMS_WORDS = {"next": _("Next rank"), "near": _("Near ranks"), "same": _("Same rank")}
_PASS = Offer(
    Pass,
    pgettext("sit out a turn", "Pass"),
    _("Play nothing. You may still doubt, and play when it comes round."),
)

LEAD = Option(
    "lead",
    Lead.TAKER,
    tuple(Lead),
    _("After a doubt"),
    _("Who plays after a doubt: whoever picked up, or the next to the left."),
    offered=lambda options: False,  # the presets choose it
)
STREAK: Option[int] = Option(
    "streak",
    3,
    (2, 3, 4, 5, 0),
    _("Liar loses the lead"),
    _("Our safeguard: in Classic, a liar caught so often in a row stops leading."),
    words=lambda options: (
        # Translators: so many times in a row.
        ngettext("{count} running", "{count} running", times)
        if (times := STREAK.of(options))
        else OFF
    ),
    # Otherwise a liar never leads twice.
    offered=lambda options: LEAD.of(options) is Lead.TAKER and not _has_rounds(options),
    open_ended=True,
)
RANKS = Option(
    "ranks",
    13,
    tuple(_CYCLES),
    _("Ranks"),
    _("A short deck has only the top ranks. Smaller hands make a quicker game."),
    words=lambda options: (
        _("All 13")
        if len(options.ranks) == 13
        # Translators: how many ranks, and their corner letters, as in "9: 6 to A".
        else _("{ranks}: {lowest} to {highest}").format(
            ranks=len(options.ranks), lowest=options.ranks[0].label, highest=Rank.ACE.label
        )
    ),
    since=2,
)
BOUNTY: Option[int] = Option(
    "bounty",
    0,
    (0, 1, 2),
    # Translators: the cards that a right doubter hands to the liar.
    _("Bounty"),
    _("Catch a liar, and you hand them this many of your own cards as well."),
    words=lambda options: _CARDS[BOUNTY.of(options)],
    since=2,
)
PAYBACK: Option[int] = Option(
    "payback",
    0,
    (0, 1, 2),
    # Translators: the cards that an honest player hands to a wrong doubter.
    _("Payback"),
    _("Be doubted on the truth, and you hand the doubter this many of your own cards as well."),
    words=lambda options: _CARDS[PAYBACK.of(options)],
    since=3,
)
CLAIMS: Option[Claims] = Option(
    "claims",
    Claims.NEXT,
    tuple(Claims),
    _("Claims"),
    _("Near: the last rank again, or one up or down. Same: one rank a round, and you may pass."),
    words=lambda options: _CLAIMS_WORDS[CLAIMS.of(options)],
    since=2,
    later=((Claims.SAME, 3),),
)


def _in_order(options: GameOptions) -> bool:
    return CLAIMS.of(options) is Claims.NEXT


def _has_rounds(options: GameOptions) -> bool:
    return CLAIMS.of(options) is Claims.SAME


def _preset(**rules: Value) -> dict[str, Value]:
    plain = LEAD, RANKS, BOUNTY, PAYBACK, JOKERS, CLAIMS
    return {option.name: option.default for option in plain} | rules


def _deck(by_seats: Mapping[int, tuple[int, int]], seats: int) -> dict[str, Value]:
    ranks, decks = by_seats.get(seats, by_seats[USUAL_SEATS])
    return {"ranks": ranks, "decks": decks}


def _gift(doubt: ev.Doubted, count: int) -> ChooseFromHand:
    if doubt.honest:
        title, why = _("Your payback"), _("{other} was wrong to doubt you.")
        purpose, doing = _("Choose a payback"), _("{name} picks a payback")
    else:
        title, why = _("Your bounty"), _("You caught {other}.")
        purpose, doing = _("Choose a bounty"), _("{name} picks a bounty")
    return ChooseFromHand(
        kind=Give,
        other=doubt.taker,
        junk_will_do=True,
        title=title,
        note=joined(" ", [why, ngettext("Hand over a card.", "Hand over {number} cards.", count)]),
        to_go=tuple(
            ngettext("Pick one more to give", "Pick {number} more to give", left)
            for left in range(count, 0, -1)
        ),
        confirm=ngettext("Give it to {other}", "Give them to {other}", count),
        purpose=purpose,
        doing=doing,
    )


class DoubtReferee(Referee):
    MOVES = (*Referee.MOVES, Give, Pass)

    def __init__(self, deal: Deal) -> None:
        super().__init__(deal)
        self._last_player: int | None = None
        self._plays_running = 0

    def _play(self, move: Play) -> Events:
        events = super()._play(move)
        self._plays_running = self._plays_running + 1 if move.seat == self._last_player else 1
        self._last_player = move.seat
        return events

    def _turn_of(self, seat: int) -> Decision:
        may_pass = _has_rounds(self.options) and not self.leads
        return Decision(Play, seat, PlayCards(offers=(_PASS,) * may_pass))

    def _claimable(self) -> tuple[Rank, ...]:
        if CLAIMS.of(self.options) is Claims.NEAR and self.plays and self.claim is None:
            return tuple(self.options.rank_after(self.rank, step) for step in (-2, -1, 0))
        return super()._claimable()

    def _pass(self, move: Pass) -> Events:
        self._expect(Play, move.seat)
        if not _has_rounds(self.options):
            raise IllegalMoveError('a turn may be passed only where claims are "same"')
        if self.leads:
            raise IllegalMoveError(f"seat {move.seat} leads a round, and cannot pass")
        events: Events = [ev.TurnPassed(move.seat)]
        if (seat := self.left_of(move.seat)) == self._last_player:
            events.append(ev.PileCleared(seat, len(self.pile)))
            self.pile, self.leads = [], True
        return events + self._begin_turn(seat)

    def _check_claim(self, move: Play) -> None:
        if move.claim:
            raise IllegalMoveError("suits are named only in Treasure")

    def _leader(self, claim: Claim, doubter: int, honest: bool) -> int:
        if _has_rounds(self.options):
            return claim.seat if honest else doubter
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
        giver, most = (doubt.claim.seat, PAYBACK) if doubt.honest else (doubt.doubter, BOUNTY)
        # The giver always keeps a card: nobody goes out but by a play.
        owed = min(most.of(self.options), len(self.hands[giver]) - 1)
        if owed <= 0:
            return events + self._go_on(leader)
        self._ask(giver, _gift(doubt, owed), leader)
        return [*events, ev.BountyDue(giver, taker, owed)]

    def _give(self, move: Give) -> Events:
        due, giver, cards = self._expect(Give, move.seat), move.seat, in_order(move.cards)
        assert isinstance(due.prompt, ChooseCards) and due.leader is not None and self._last_doubt
        count, taker = due.prompt.count, self._last_doubt.taker
        if len(cards) != count:
            name = "payback" if self._last_doubt.honest else "bounty"
            raise IllegalMoveError(f"the {name} is {_CARDS[count]}, not {len(cards)}")
        self.hands[giver] = self._hand_without(giver, cards)
        self.hands[taker] = in_order(self.hands[taker] + cards)
        return [
            ev.Gave(giver, taker, count),
            *(ev.BountySeen(seat, giver, taker, cards) for seat in (giver, taker)),
            *self._go_on(due.leader),
        ]

    def _went_out(self, seat: int) -> Events:
        return self._end(Outcome((seat,), Reason.WENT_OUT))

    def _close(self, leader: int) -> Events:
        return self._end_on_fewest_cards()


DOUBT = Spec(
    Game.DOUBT,
    pgettext("name of a game", "I Doubt It"),
    seats=range(3, 9),
    ranks=lambda options: _CYCLES[RANKS.of(options)],
    referee=DoubtReferee,
    options=(LEAD, SINGLE, DECKS, STREAK, LIMIT, RANKS, BOUNTY, CLAIMS, PAYBACK, JOKERS),
    can_feel=lambda options: CLAIMS.of(options) is not Claims.NEAR,
    has_rounds=_has_rounds,
    ranks_are_fixed=_in_order,
    presets={
        Preset.CLASSIC: PresetSpec(
            _("By the book: whoever picks up the pile plays next."),
            lambda seats: _preset(),
            pitch=_(
                "The traditional game, with a full deck. Shed your cards, by lying if you must."
            ),
        ),
        Preset.HOUSE: PresetSpec(
            _("After a doubt, play carries on to the left."),
            lambda seats: _preset(lead=Lead.LEFT),
            lambda options: LEAD.of(options) is Lead.LEFT,
        ),
        Preset.BLITZ: PresetSpec(
            _("A short deck. Win a doubt, and hand the loser your junk."),
            lambda seats: _preset(lead=Lead.LEFT, bounty=2, payback=2) | _deck(_BLITZ_DECKS, seats),
            lambda options: (
                LEAD.of(options) is Lead.LEFT and len(options.ranks) < 13 and BOUNTY.of(options) > 0
            ),
            _("The quick one, with a short deck. Win a doubt, and hand the loser your junk."),
        ),
        Preset.BLUFF: PresetSpec(
            _("One rank a round: play it, fake it or pass. With jokers."),
            lambda seats: _preset(claims=Claims.SAME, jokers=2) | _deck(_BLUFF_DECKS, seats),
            _has_rounds,
            _("One rank for a whole round, and jokers are wild. Play it, fake it or pass."),
        ),
    },
)
