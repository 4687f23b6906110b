"""Cards, moves and face holds as a record writes them."""

from __future__ import annotations

from game.fields import Document, Field, Fields, listed
from game.rules.cards import Cards, Rank, parse_card, parse_rank, parse_suit
from game.rules.events import Acted, Heckled, HoldEnded, HoldMark, Slipped
from game.rules.moves import Dig, Doubt, Give, Guess, Move, Play, Pull

_KINDS = ("play", "doubt", "pull", "dig", "guess", "give")
_MARKS = {Slipped: "slip", Heckled: "heckle", Acted: "act", HoldEnded: "end"}
# Far wider than a hold, so that tuning its length never shuts out an old record.
_LONGEST_HOLD = 10.0


def cards_to_json(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def read_cards(field: Field) -> Cards:
    return tuple(card.parsed(parse_card) for card in field.items())


def move_to_json(move: Move) -> Document:
    match move:
        case Play():
            play: Document = {"seat": move.seat, "play": cards_to_json(move.cards)}
            if move.rank:
                play["rank"] = move.rank.label
            if move.claim:
                play["claim"] = [suit.label for suit in move.claim]
            if move.hold:
                play["hold"] = [_mark_to_json(mark) for mark in move.hold]
            return play
        case Doubt():
            return {"doubt": list(move.seats)}
        case Pull():
            return {"seat": move.seat, "pull": str(move.card)}
        case Dig():
            return {"seat": move.seat, "dig": True}
        case Give():
            return {"seat": move.seat, "give": cards_to_json(move.cards)}
        case Guess():
            return {"seat": move.seat, "guess": cards_to_json(move.cards)}


def read_move(field: Field, seats: int) -> Move:
    move = field.fields()
    kinds = [kind for kind in _KINDS if kind in move]
    if not kinds:
        field.fail(f"is not a {listed(_KINDS)}")
    if len(kinds) > 1:
        field.fail(f"cannot be both a {kinds[0]} and a {kinds[1]}")
    if "doubt" in move:
        return Doubt(tuple(seat.integer() for seat in move["doubt"].items()))
    seat = move["seat"].integer()
    if "play" in move:
        return _read_play(move, seat, seats)
    if "pull" in move:
        return Pull(seat, move["pull"].parsed(parse_card))
    if "give" in move:
        return Give(seat, read_cards(move["give"]))
    if "guess" in move:
        return Guess(seat, read_cards(move["guess"]))
    if not move["dig"].flag():
        move["dig"].refuse("true")
    return Dig(seat)


def _read_play(move: Fields, seat: int, seats: int) -> Play:
    cards = read_cards(move["play"])
    claim = tuple(suit.parsed(parse_suit) for suit in move.get("claim", []).items())
    if "claim" in move and cards and not claim:
        move["claim"].fail("names no suit (Treasure needs one a card; I Doubt It has no claim)")
    hold = tuple(_read_mark(mark, seat, seats) for mark in move.get("hold", []).items("mark"))
    return Play(seat, cards, claim, hold, _read_rank(move["rank"]) if "rank" in move else None)


def _read_rank(field: Field) -> Rank:
    if type(field.value) is int and 2 <= field.value <= 10:  # typed without its quotes
        return Rank(field.value)
    return field.parsed(parse_rank)


def _mark_to_json(mark: HoldMark) -> Document:
    written: Document = {"mark": _MARKS[type(mark)], "seat": mark.seat, "at": mark.at}
    if isinstance(mark, Slipped):
        written["tell"] = mark.tell
    elif isinstance(mark, HoldEnded):
        written["complete"] = mark.complete
    return written


def _read_mark(field: Field, holder: int, seats: int) -> HoldMark:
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
