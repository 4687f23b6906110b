"""Playing from memory: what a look tells a seat, and for how long that stays true."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from game.rules import events as ev
from game.rules.cards import JOKER, Card, Rank
from game.rules.decisions import PlayCards
from game.rules.spec import GameOptions
from game.rules.views import SeatView

TURNS = 2


class Counts(NamedTuple):
    """What a look asks its seat to remember. ``held`` is in turn order, and without jokers."""

    held: dict[Rank, int]
    jokers: int


def can_remember(options: GameOptions) -> bool:
    """Whether a count is enough to play by, and a look can know which to give."""
    spec = options.spec
    return options.can_feel and (spec.ranks_are_fixed(options) or spec.has_rounds(options))


def counts_to_remember(
    view: SeatView, kept: Sequence[Card], claimed: Rank | None = None
) -> Counts | None:
    """Of the cards that are ``kept`` after any play now being made, as ``claimed``."""
    ranks = _next_ranks(view, claimed)
    if not (ranks and kept):
        return None
    held = {rank: sum(card.rank == rank for card in kept) for rank in ranks}
    return Counts(held, kept.count(JOKER))


def _next_ranks(view: SeatView, claimed: Rank | None = None) -> tuple[Rank, ...]:
    if not can_remember(view.options):
        return ()
    if view.options.spec.has_rounds(view.options):
        rank = claimed if view.leads else view.rank
        return () if rank is None else (rank,) * TURNS
    return view.ranks_ahead(TURNS + isinstance(view.prompt, PlayCards))[-TURNS:]


class Memories:
    """The turns for which each seat has been told its count. It hears public events alone, since
    everyone sees who is spared the curtain.

    Junk that leaves a hand unseen spoils no count: it takes the next rank due only once all that
    would be left is true.
    """

    def __init__(self, options: GameOptions, seats: int) -> None:
        self._has_rounds = options.spec.has_rounds(options)
        self._seats = seats
        self._told: dict[int, tuple[Rank, ...]] = {}

    def looked(self, view: SeatView) -> None:
        """As a look ends, after any move that was made in it."""
        self._told[view.seat] = _next_ranks(view)

    def serves(self, seat: int, rank: Rank) -> bool:
        return self._told.get(seat, ())[:1] == (rank,)

    def forget(self) -> None:
        self._told.clear()

    def observe(self, event: ev.Event) -> None:
        match event:
            case ev.Played():
                self._keep(event.claim.seat, slice(1, None))
            case ev.TurnPassed():
                self._keep(event.seat, slice(1, None))
            case ev.PileTaken():
                self._told.pop(event.seat, None)
            case ev.Gave():
                self._told.pop(event.to, None)
                self._keep(event.seat, slice(1))  # the junk may have been of the later rank
            case ev.PileCleared():
                self.forget()
            case ev.Doubted():
                # Either way, the ranks that were foretold are no longer those to come.
                if self._has_rounds or event.leader != (event.claim.seat + 1) % self._seats:
                    self.forget()

    def _keep(self, seat: int, turns: slice) -> None:
        self._told[seat] = self._told.get(seat, ())[turns]
