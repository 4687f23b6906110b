"""The deal, the moves that follow it, and the errors for illegal ones."""

from __future__ import annotations

from dataclasses import dataclass

from game.rules.cards import Card, Cards, Rank, Suit
from game.rules.events import HoldMark
from game.rules.spec import GameOptions


class IllegalMoveError(ValueError):
    """The rules refuse a move. The game is as it was."""


class IllegalDealError(ValueError):
    """No game can start from this deal."""


@dataclass(frozen=True, slots=True)
class Deal:
    options: GameOptions
    dealer: int
    hands: tuple[Cards, ...]
    treasure: Cards = ()


@dataclass(frozen=True, slots=True)
class Play:
    """``claim`` is for Treasure. ``hold`` is the face hold that followed; no rule reads it.

    ``rank`` is for a choice of ranks; None is the one that is due.
    """

    seat: int
    cards: Cards
    claim: tuple[Suit, ...] = ()
    hold: tuple[HoldMark, ...] = ()
    rank: Rank | None = None


@dataclass(frozen=True, slots=True)
class Doubt:
    """All who doubted at once; nobody, if the play passed."""

    seats: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Pull:
    seat: int
    card: Card


@dataclass(frozen=True, slots=True)
class Dig:
    seat: int


@dataclass(frozen=True, slots=True)
class Guess:
    seat: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Give:
    """A bounty: the doubter's cards for the liar."""

    seat: int
    cards: Cards


Move = Play | Doubt | Pull | Dig | Guess | Give
