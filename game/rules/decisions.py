"""What the game waits for, as data: screens, phones and bots all work from its prompt."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from game.rules.moves import CardMove, CardsMove, Move, PlainMove, SeatMove
from game.words import _


class Caution(NamedTuple):
    """A question before a move that cannot be undone."""

    heading: str
    words: str
    yes: str


class Offer(NamedTuple):
    """A plain action that may be taken in place of a play."""

    kind: type[PlainMove]
    label: str
    summary: str
    caution: Caution | None = None


@dataclass(frozen=True, kw_only=True)
class PlayCards:
    """``emptying`` must be answered before a play that leaves no card in hand."""

    purpose: str = _("Take your turn")
    offers: tuple[Offer, ...] = ()
    emptying: Caution | None = None


@dataclass(frozen=True, kw_only=True)
class Choose:
    """All of it is public. In its words, ``{name}`` decides and ``{other}`` is the ``other`` seat.

    ``purpose`` opens the curtain, and ``doing`` is what everyone else is told meanwhile.
    """

    title: str
    note: str
    confirm: str
    purpose: str
    doing: str
    other: int | None = None


@dataclass(frozen=True, kw_only=True)
class ChooseCards(Choose):
    """``to_go`` asks for each card in turn, and so says how many make the choice."""

    kind: type[CardsMove]
    to_go: tuple[str, ...]

    @property
    def count(self) -> int:
        return len(self.to_go)


@dataclass(frozen=True, kw_only=True)
class ChooseFromHand(ChooseCards):
    """Where ``junk_will_do``, it starts picked, and a hidden hand gives it with no curtain."""

    junk_will_do: bool = False


@dataclass(frozen=True, kw_only=True)
class ChooseFromDeck(ChooseCards):
    """A choice that ``ends_the_game`` is no secret, though the notes that guide it are."""

    ends_the_game: bool = False


@dataclass(frozen=True, kw_only=True)
class ChoosePosition(Choose):
    """One card of the ``other`` hand, shuffled and face down. It is answered with a ``Position``.

    ``confirm_hidden`` is for someone who will see the card only behind the curtain.
    """

    kind: type[CardMove]
    other: int
    confirm_hidden: str = ""


class Position(NamedTuple):
    """The director makes it a move, as only it knows which card lies there."""

    seat: int
    place: int


Prompt = PlayCards | ChooseFromHand | ChooseFromDeck | ChoosePosition
Answer = SeatMove | Position


@dataclass(frozen=True, slots=True)
class Decision:
    """A doubt has no ``prompt``: ``seat`` made the play, and all the others decide.

    ``leader`` plays once a choice has been made, unless no play is to follow.
    """

    kind: type[Move]
    seat: int
    prompt: Prompt | None = field(default=None, compare=False)
    leader: int | None = field(default=None, compare=False)
