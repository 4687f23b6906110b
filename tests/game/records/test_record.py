import json
import os
import re
from dataclasses import replace

import pytest

from game.fields import Field, Format
from game.records.record import RecordError, load_match, record_to_json, summary, write_record
from tests.game.storage.samples import FORMAT_1, TESTS, long_record
from tests.game.tables import read_record, record_from_json

RECORDS = sorted((TESTS / "records").glob("*.json"))
TREASURE = FORMAT_1 / "record.json"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def fault_in(path):
    with pytest.raises(RecordError) as caught:
        load_match(path)
    assert len(str(caught.value).splitlines()) == 1
    return str(caught.value).replace(str(path), "FILE")


def doubt_game(**changes):
    """Seat 0 plays first, and holds 2C but not AC."""
    return json.loads((FORMAT_1 / "save-party.json").read_text())["record"] | changes


def test_there_are_records_to_replay():
    assert len(RECORDS) >= 13


@pytest.mark.parametrize("source", RECORDS, ids=lambda source: source.stem)
def test_each_record_ends_as_it_expects_and_can_be_written_again(source, path):
    match = load_match(source)
    found, expected = summary(match), json.loads(source.read_text())["expect"]
    for state in (found, expected):
        state["hands"] = [sorted(hand) for hand in state["hands"]]
    assert found == expected
    write_record(match.record(), path)
    assert read_record(path) == match.record()


def test_names_and_holds_come_back_exactly(path):
    record = read_record(TREASURE)
    assert record_from_json(record_to_json(record)) == record
    write_record(record, path)
    assert read_record(path) == record
    assert '\n    {"doubt": [1]},\n' in path.read_text()
    assert list(path.parent.iterdir()) == [path]


def test_unknown_keys_are_ignored(path):
    game = doubt_game(note=[{}], moves=[{"seat": 0, "play": ["2C"], "mood": "sly"}, {"doubt": []}])
    path.write_text(json.dumps(game))
    assert summary(load_match(path))["turn"] == 1


def test_a_name_is_made_safe_to_draw():
    record = record_from_json(doubt_game(names=[" VIX", "Zoë\nB\x00", "\ud800Al"]))
    assert record.names == ("vix", "Zoë B", "Al")


def with_symbols(text):
    signs = {"C": "♣", "D": "♢", "H": "♥\ufe0f", "S": "♠"}
    return re.sub(r'([CDHS])"', lambda found: signs[found[1]] + '"', text)


AS_SAVED = {
    **{
        encoding: lambda text, encoding=encoding: with_symbols(text).encode(encoding)
        for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
    },
    "utf-16-be with a mark": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "two marks": lambda text: ("\ufeff" + text).encode("utf-8-sig"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "upper case": lambda text: text.upper().encode(),
    "lower case": lambda text: text.lower().encode(),
    "title case": lambda text: text.title().encode(),
    "spaces in quotes": lambda text: text.replace('"', ' "\t').encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").encode(),
    "T for ten": lambda text: text.replace('"10', '"t').encode(),
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_reads_the_same_however_it_was_saved(saved, path):
    path.write_bytes(saved(TREASURE.read_text()))
    assert load_match(path).record() == read_record(TREASURE)


PLAY = {"seat": 0, "play": ["2C"]}
NOT_HELD = {"seat": 0, "play": ["AC"]}


def held(**mark):
    return [PLAY | {"hold": [{"seat": 0, "at": 1} | mark]}]


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"moves": [NOT_HELD]}, "move 1: seat 0 does not hold AC (in FILE)"),
        ({"moves": [NOT_HELD, 5]}, "move 1: seat 0 does not hold AC (in FILE)"),
        ({"moves": [PLAY, 5, NOT_HELD]}, "FILE: move 2: must be an object in { }, not 5"),
        ({"moves": [PLAY, {"doubt": [1, 1]}]}, "move 2: seat 1 is listed twice"),
        ({"moves": [PLAY | {"claim": ["C"]}]}, "move 1: suits are named only in Treasure"),
        ({"moves": [PLAY | {"claim": []}]}, "FILE: move 1: claim: names no suit"),
        ({"moves": [{"seat": 0, "fold": True}]}, "FILE: move 1: is not a play, doubt, give,"),
        ({"moves": [{"seat": 0, "pass": True}]}, "move 1: a turn may be passed only where"),
        ({"moves": [{"seat": 0, "pass": False}]}, "FILE: move 1: pass: must be true, not false"),
        ({"moves": [PLAY | {"play": ["Joker"]}]}, "move 1: seat 0 does not hold JOKER"),
        ({"moves": [PLAY | {"rank": "JOKER"}]}, "FILE: move 1: rank: 'JOKER' is not a rank"),
        ({"rules": {"jokers": 2}}, "FILE: format: must be 3 for these rules"),
        ({"format": 2, "rules": {"claims": "same"}}, "FILE: format: must be 3 for these rules"),
        ({"format": 3, "rules": {"jokers": 5}}, "FILE: rules: jokers: must be 4 or less, not 5"),
        ({"format": 3, "rules": {"jokers": 1}}, "FILE: hands: the cards are not the deck (missi"),
        ({"moves": [PLAY | {"doubt": []}]}, "FILE: move 1: cannot be both a play and a doubt"),
        ({"moves": [{"play": ["2C"]}]}, "FILE: move 1: seat: is missing"),
        ({"moves": [PLAY | {"seat": False}]}, "FILE: move 1: seat: must be a whole number, not f"),
        ({"moves": [PLAY | {"seat": 10**30}]}, "FILE: move 1: seat: must be 9223372036854775807"),
        ({"moves": [PLAY | {"play": ["1\nX"]}]}, "FILE: move 1: play: '1\\nX' is not a card"),
        ({"moves": [PLAY | {"play": "2C"}]}, "FILE: move 1: play: must be a list, not '2C'"),
        ({"moves": [PLAY | {"SEAT": 0}]}, "FILE: move 1: 'seat' is given twice"),
        ({"moves": [{"seat": 0, "dig": False}]}, "FILE: move 1: dig: must be true, not false"),
        ({"moves": held(mark="heckle")}, "FILE: move 1: hold: mark 1: seat 0 cannot heckle"),
        ({"moves": held(mark="act", seat=1)}, "FILE: move 1: hold: mark 1: the hold is seat 0's"),
        ({"moves": held(mark="heckle", seat=3)}, "FILE: move 1: hold: mark 1: seat: must be 2 or"),
        ({"moves": held(mark="act", at=1e9)}, "FILE: move 1: hold: mark 1: at: must be from"),
        ({"rules": {"trumps": 2}}, "FILE: rules: 'trumps' is not an option of I Doubt It"),
        ({"rules": {"dig": False}}, "FILE: rules: 'dig' is not an option of I Doubt It"),
        ({"rules": {"decks": True}}, "FILE: rules: decks: must be a whole number, not true"),
        ({"rules": {"single": 1}}, "FILE: rules: single: must be true or false, not 1"),
        ({"rules": {"limit": -1}}, "FILE: rules: limit: must be 0 or more, not -1"),
        ({"rules": {"decks": 2}}, "FILE: hands: the cards are not the deck (missing AC"),
        ({"format": 9, "game": "poker"}, "FILE: format: 9 is from a newer version"),
        ({"format": True}, "FILE: format: must be a whole number, not true"),
        ({"game": "poker"}, "FILE: game: must be doubt or treasure, not 'poker'"),
        ({"dealer": 3}, "FILE: dealer: there is no seat 3"),
        ({"names": ["vix"]}, "FILE: names: there are 1 for 3 hands"),
    ],
)
def test_the_earliest_fault_is_named_with_its_place(changes, message, path):
    path.write_text(json.dumps(doubt_game(**changes)))
    assert fault_in(path).startswith(message)


BAD_FILES = {
    "FILE: file: is empty": b" \r\n",
    "FILE: top level: must be an object in { }, not a list": b"[]",
    "FILE: top level: 'format' is given twice": b'{"format": 1, "format": 1}',
    "FILE: line 2, column 1: is not JSON (no comma may come before })": b'{"a": 1,\r\n}',
    "FILE: line 1, column 11: the file stops before its JSON is complete": b'{"format":',
    "FILE: line 1, column 1: the file stops before its JSON is complete": b'"' + b'\\"' * 200_000,
    "FILE: line 2: is not UTF-8 or UTF-16 text": b'{\n "\xe9": 1}',
    "FILE: line 1, column 33: is nested over 32 deep": b"[" * 1_000_000,
    "FILE: format: is too large": b'{"format": ' + b"9" * 1_000_000 + b"}",
    "FILE: file: is over 5 MB": b" " * 5_000_001,
}


@pytest.mark.parametrize("message", BAD_FILES)
def test_a_bad_file_gets_one_line(message, path):
    path.write_bytes(BAD_FILES[message])
    assert fault_in(path) == message


def test_brackets_in_text_are_not_nesting(path):
    path.write_text(json.dumps(doubt_game(note='\\"' + "[" * 99)))
    assert load_match(path).move_count == 3


def test_only_an_ordinary_file_is_opened(path):
    assert fault_in(path) == "FILE: file: no such file or directory"
    assert fault_in(path.parent) == "FILE: file: is a folder"
    assert "two\\nlines" in fault_in(path.with_name("two\nlines"))
    if hasattr(os, "mkfifo"):
        os.mkfifo(path)
        assert fault_in(path) == "FILE: file: is a device or a pipe, not an ordinary file"


def test_well_formed_moves_are_still_judged_by_the_rules(path):
    record = long_record(2)
    backwards = replace(record, moves=record.moves[::-1])
    write_record(backwards, path)
    assert fault_in(path).startswith("move 1: ")


def test_an_old_format_passes_through_each_later_migration():
    def adding(step):
        return lambda fields: {"steps": fields["steps"].text() + step}

    third = Format(adding("a"), adding("b"))
    steps = [third.open(Field({"format": n, "steps": ""}))["steps"].value for n in (1, 2, 3)]
    assert steps == ["ab", "b", ""]
