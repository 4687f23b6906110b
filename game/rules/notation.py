"""Cards, ranks and face holds as a record writes them."""

from __future__ import annotations

from game.fields import Document, Field
from game.rules.cards import Cards, Rank, parse_card, parse_rank
from game.rules.events import Acted, Heckled, HoldEnded, HoldMark, Slipped

_MARKS = {Slipped: "slip", Heckled: "heckle", Acted: "act", HoldEnded: "end"}
# Far wider than a hold, so that tuning its length never shuts out an old record.
_LONGEST_HOLD = 10.0


def cards_to_json(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def read_cards(field: Field) -> Cards:
    return tuple(card.parsed(parse_card) for card in field.items())


def read_rank(field: Field) -> Rank:
    if type(field.value) is int and 2 <= field.value <= 10:  # typed without its quotes
        return Rank(field.value)
    return field.parsed(parse_rank)


def mark_to_json(mark: HoldMark) -> Document:
    written: Document = {"mark": _MARKS[type(mark)], "seat": mark.seat, "at": mark.at}
    if isinstance(mark, Slipped):
        written["tell"] = mark.tell
    elif isinstance(mark, HoldEnded):
        written["complete"] = mark.complete
    return written


def read_mark(field: Field, holder: int, seats: int) -> HoldMark:
    mark = field.fields()
    kind = mark["mark"].choice(_MARKS.values())
    seat = mark["seat"].integer(0, seats - 1)
    at = mark["at"].number(-_LONGEST_HOLD, _LONGEST_HOLD)
    if kind == "heckle":
        if seat == holder:
            field.fail(f"seat {seat} cannot heckle itself")
        return Heckled(seat, at)
    if seat != holder:
        field.fail(f"the hold is seat {holder}'s, not seat {seat}'s")
    if kind == "slip":
        return Slipped(seat, at, mark["tell"].flag())
    if kind == "end":
        return HoldEnded(seat, at, mark["complete"].flag())
    return Acted(seat, at)
