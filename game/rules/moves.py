"""The deal, the moves that follow it with their JSON, and the errors for illegal ones."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar, Self

from game.fields import Document, Fields
from game.rules.cards import Card, Cards, Rank, Suit, parse_card, parse_suit
from game.rules.events import HoldMark
from game.rules.notation import cards_to_json, mark_to_json, read_cards, read_mark, read_rank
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


class Move(ABC):
    """``key`` names its kind, in a record and to the referee."""

    key: ClassVar[str]

    @property
    @abstractmethod
    def movers(self) -> tuple[int, ...]: ...

    @abstractmethod
    def to_json(self) -> Document: ...

    @classmethod
    @abstractmethod
    def from_json(cls, move: Fields, seats: int) -> Self: ...


@dataclass(frozen=True)
class SeatMove(Move):
    seat: int

    @property
    def movers(self) -> tuple[int, ...]:
        return (self.seat,)


class PlainMove(SeatMove):
    def to_json(self) -> Document:
        return {"seat": self.seat, self.key: True}

    @classmethod
    def from_json(cls, move: Fields, seats: int) -> Self:
        seat = move["seat"].integer()
        if not move[cls.key].flag():
            move[cls.key].refuse("true")
        return cls(seat)


@dataclass(frozen=True)
class CardMove(SeatMove):
    card: Card

    def to_json(self) -> Document:
        return {"seat": self.seat, self.key: str(self.card)}

    @classmethod
    def from_json(cls, move: Fields, seats: int) -> Self:
        return cls(move["seat"].integer(), move[cls.key].parsed(parse_card))


@dataclass(frozen=True)
class CardsMove(SeatMove):
    cards: Cards

    def to_json(self) -> Document:
        return {"seat": self.seat, self.key: cards_to_json(self.cards)}

    @classmethod
    def from_json(cls, move: Fields, seats: int) -> Self:
        return cls(move["seat"].integer(), read_cards(move[cls.key]))


@dataclass(frozen=True)
class Play(CardsMove):
    """``claim`` is for Treasure. ``hold`` is the face hold that followed; no rule reads it.

    ``rank`` is for a choice of ranks; None is the one that is due.
    """

    key = "play"
    claim: tuple[Suit, ...] = ()
    hold: tuple[HoldMark, ...] = ()
    rank: Rank | None = None

    def to_json(self) -> Document:
        extras = {
            "rank": self.rank and self.rank.label,
            "claim": [suit.label for suit in self.claim],
            "hold": [mark_to_json(mark) for mark in self.hold],
        }
        return super().to_json() | {key: value for key, value in extras.items() if value}

    @classmethod
    def from_json(cls, move: Fields, seats: int) -> Self:
        seat, cards = move["seat"].integer(), read_cards(move[cls.key])
        claim = tuple(suit.parsed(parse_suit) for suit in move.get("claim", []).items())
        if "claim" in move and cards and not claim:
            move["claim"].fail("names no suit (Treasure needs one a card; I Doubt It has no claim)")
        hold = tuple(read_mark(mark, seat, seats) for mark in move.get("hold", []).items("mark"))
        return cls(seat, cards, claim, hold, read_rank(move["rank"]) if "rank" in move else None)


@dataclass(frozen=True)
class Doubt(Move):
    """All who doubted at once; nobody, if the play passed."""

    key = "doubt"
    seats: tuple[int, ...] = ()

    @property
    def movers(self) -> tuple[int, ...]:
        return self.seats

    def to_json(self) -> Document:
        return {self.key: list(self.seats)}

    @classmethod
    def from_json(cls, move: Fields, seats: int) -> Self:
        return cls(tuple(seat.integer() for seat in move[cls.key].items()))


class Pull(CardMove):
    key = "pull"


class Dig(PlainMove):
    key = "dig"


class Guess(CardsMove):
    key = "guess"


class Give(CardsMove):
    """A bounty or a payback: cards from whoever won a doubt, for whoever lost it."""

    key = "give"


class Pass(PlainMove):
    key = "pass"
