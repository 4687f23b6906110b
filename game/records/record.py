"""The record of a game as JSON: one format for saves, replays, bug reports and tests."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.catalog import GAMES, specs
from game.fields import Document, Field, Fields, Format, FormatError, fold, listed, quote
from game.match import Match, Record
from game.people.characters import CHARACTERS
from game.people.names import clean_name
from game.records.files import cause_of, encode, on_one_line, read_json, write_atomically
from game.rules.moves import Deal, IllegalDealError, IllegalMoveError, Move, Play
from game.rules.notation import cards_to_json, read_cards
from game.rules.spec import GameOptions, Option, Value

FORMAT = Format(*[lambda fields: fields.values] * 2)  # formats 2 and 3 only add options and moves


class RecordError(ValueError):
    """A record cannot be read or replayed. The text is the whole one-line message."""


def record_to_json(record: Record) -> Document:
    deal, number = record.deal, record.deal.options.record_format
    document: Document = {"format": number, **options_to_json(deal.options)}
    if record.names:
        document["names"] = list(record.names)
    if record.nicknames:
        document["people"] = list(record.nicknames)
    document["dealer"] = deal.dealer
    document["hands"] = [cards_to_json(hand) for hand in deal.hands]
    if deal.treasure:
        document["treasure"] = cards_to_json(deal.treasure)
    document["moves"] = [_in_format(number, move).to_json() for move in record.moves]
    return document


def _in_format(number: int, move: Move) -> Move:
    """Format 1 has no choice of ranks, so a rank that a play spells out is the one due."""
    return replace(move, rank=None) if number == 1 and isinstance(move, Play) else move


def write_record(record: Record, path: Path) -> None:
    """Raises ``OSError`` if the disk refuses, and then leaves any old file as it was."""
    write_atomically(path, encode(record_to_json(record)), durable=True)


def load_match(path: Path) -> Match:
    with _faults_of(path):
        return replay(Field(read_json(path)))


def summary(match: Match) -> Document:
    """Where a game stands, as ``replay --json`` prints it."""
    view = match.public_view()
    due = view.decision
    turn = due.seat if due is not None and due.kind is Play else None
    return {
        "over": view.outcome is not None,
        "winners": list(view.outcome.winners) if view.outcome else [],
        "turn": turn,
        "rank": None if turn is None or view.leads else view.rank.label,
        "pile": view.pile_size,
        "hands": [cards_to_json(match.view(seat).hand) for seat in range(view.seats)],
    }


def replay(document: Field) -> Match:
    """Play each move as it is read, so that the earliest fault of either kind is raised.

    Raises ``FormatError``, or ``IllegalMoveError`` for a well-formed move that the rules refuse.
    """
    fields = FORMAT.open(document)
    deal = _read_deal(fields)
    try:
        match = Match(deal, _read_names(fields, len(deal.hands)), _read_people(fields, deal))
    except IllegalDealError as error:
        raise FormatError(fields.place_of(str(error))) from None
    for move in _read_moves(fields, deal):
        match.apply(move)
    return match


def options_to_json(options: GameOptions) -> Document:
    """Every option is written out, so that a change of defaults cannot change an old game."""
    return {"game": str(options.game), "rules": rules_to_json(options)}


def rules_to_json(options: GameOptions) -> Document:
    """Later formats' options are left out until one is used, so that older releases can read it."""
    number = options.record_format
    return {
        name: str(value) if isinstance(value, str) else value
        for name, value in options.rules.items()
        if options.spec.option(name).since <= number
    }


def read_options(fields: Fields) -> GameOptions:
    spec = GAMES[fields["game"].choice(GAMES)].spec
    given = fields.get("rules", {})
    rules = given.fields()
    for name in rules.values:
        if name not in spec.option_names:
            given.fail(
                f"{quote(name)} is not an option of {spec.title} "
                f"(write {listed(spec.option_names)})"
            )
    values = {
        each.name: read_rule(each, rules.get(each.name, each.default)) for each in spec.options
    }
    return GameOptions(spec).with_rules(**values)


def read_rule(option: Option[Any], field: Field) -> Value:
    if isinstance(option.default, bool):
        return field.flag()
    if not option.is_number:
        return str(field.choice(option.values))
    if option.open_ended:
        return field.integer(0)
    value = field.integer(min(option.values), max(option.values))
    if value not in option.values:
        field.refuse(option.legal_words)
    return value


@contextmanager
def _faults_of(path: Path) -> Iterator[None]:
    name = on_one_line(path)
    try:
        yield
    except IllegalMoveError as error:
        raise RecordError(f"{error} (in {name})") from None
    except FormatError as error:
        raise RecordError(f"{name}: {error}") from None
    except OSError as error:
        raise RecordError(f"{name}: file: {cause_of(error)}") from None


def _read_deal(fields: Fields) -> Deal:
    options = read_options(fields)
    if options.record_format > fields["format"].integer():
        fields["format"].fail(f"must be {options.record_format} for these rules")
    return Deal(
        options,
        fields["dealer"].integer(),
        tuple(read_cards(hand) for hand in fields["hands"].items("seat", start=0)),
        read_cards(fields.get("treasure", [])),
    )


def _read_names(fields: Fields, seats: int) -> tuple[str, ...]:
    names = _read_text_by_seat(fields, "names", seats)
    return tuple(fold(name) if fold(name) in CHARACTERS else name for name in names)


def _read_people(fields: Fields, deal: Deal) -> tuple[str, ...]:
    return tuple(map(clean_name, _read_text_by_seat(fields, "people", len(deal.hands))))


def _read_text_by_seat(fields: Fields, key: str, seats: int) -> list[str]:
    texts = [each.text() for each in fields.get(key, []).items("seat", start=0)]
    if texts and len(texts) != seats:
        fields[key].fail(f"there are {len(texts)} for {seats} hands")
    return texts


def _read_moves(fields: Fields, deal: Deal) -> Iterator[Move]:
    # Another game's move is read too, so that the referee can say what is wrong with it.
    games = (*specs(), deal.options.spec)
    kinds: dict[str, type[Move]] = {kind.key: kind for spec in games for kind in spec.referee.MOVES}
    for number, entry in enumerate(fields["moves"].items(), 1):
        field = Field(entry.value, fields.place_of(f"move {number}"))
        move = field.fields()
        keys = [key for key in kinds if key in move]
        if not keys:
            field.fail(f"is not a {listed(list(kinds))}")
        if len(keys) > 1:
            field.fail(f"cannot be both a {keys[0]} and a {keys[1]}")
        yield kinds[keys[0]].from_json(move, len(deal.hands))
