"""A record told play by play, secrets and all, for what follows a finished game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from game.match import Match, Record
from game.rules.cards import Cards, in_order
from game.rules.claims import Claim
from game.rules.events import Doubted, Event, HoldEnded, HoldMark, Passed, Played, Slipped
from game.rules.moves import Doubt, Move, Play


@dataclass(frozen=True, slots=True)
class SettledPlay:
    """``number`` counts from 1. ``pile_size`` and ``cards_left`` are as the cards went down."""

    number: int
    claim: Claim
    cards: Cards
    hold: tuple[HoldMark, ...]
    pile_size: int
    cards_left: int
    doubter: int | None
    beaten: tuple[int, ...]

    @property
    def seat(self) -> int:
        return self.claim.seat

    @property
    def false_cards(self) -> int:
        return sum(not self.claim.covers(card) for card in self.cards)

    @property
    def lie(self) -> bool:
        return self.false_cards > 0

    @property
    def doubters(self) -> tuple[int, ...]:
        """Those who lost the tie were just as right, or as wrong."""
        return () if self.doubter is None else (self.doubter, *self.beaten)

    @property
    def got_through(self) -> bool:
        return self.lie and self.doubter is None

    @property
    def caught(self) -> bool:
        return self.lie and self.doubter is not None

    @property
    def wrongly_doubted(self) -> bool:
        return not self.lie and self.doubter is not None

    @property
    def showed_tell(self) -> bool:
        return any(isinstance(mark, Slipped) and mark.tell for mark in self.hold)

    @property
    def bait(self) -> bool:
        return self.wrongly_doubted and self.showed_tell

    @property
    def clean_hold(self) -> bool:
        complete = any(isinstance(mark, HoldEnded) and mark.complete for mark in self.hold)
        return complete and not any(isinstance(mark, Slipped) for mark in self.hold)


def settled_plays(record: Record) -> list[SettledPlay]:
    """Every play that was doubted or passed."""
    match = Match(record.deal)
    verdicts: list[Passed | Doubted] = []

    def note(event: Event) -> None:
        if isinstance(event, Passed | Doubted):
            verdicts.append(event)

    match.subscribe(note)
    laid = []
    for move in record.moves:
        match.apply(move)
        if isinstance(move, Play):
            laid.append((move, match.public_view()))
    return [
        SettledPlay(
            number=view.plays,
            claim=verdict.claim,
            cards=in_order(move.cards),
            hold=move.hold,
            pile_size=view.pile_size,
            cards_left=view.hand_sizes[move.seat],
            doubter=verdict.doubter if isinstance(verdict, Doubted) else None,
            beaten=verdict.beaten if isinstance(verdict, Doubted) else (),
        )
        for (move, view), verdict in zip(laid, verdicts, strict=False)
    ]


def winners_of(record: Record) -> tuple[int, ...]:
    outcome = Match.from_record(record).outcome
    if outcome is None:
        raise ValueError("the game is not over")
    return outcome.winners


def surely_seen(log: Sequence[Event] | Sequence[Move]) -> int:
    """How much of a resumed game was watched: all but a doubt that no play has followed."""
    cut = len(log)
    for index, entry in enumerate(log):
        if isinstance(entry, Doubted) or (isinstance(entry, Doubt) and entry.seats):
            cut = index
        elif isinstance(entry, Played | Play):
            cut = len(log)
    return cut
