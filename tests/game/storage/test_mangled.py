"""Whatever is done to a file, it is either read or refused in one line."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fields import Field, FormatError
from game.match import Match
from game.records.files import encode, read_json
from game.records.record import RecordError, load_match, record_to_json
from game.storage.save_file import read_save, save_to_json
from game.storage.scores_file import read_scores, scores_to_json
from game.storage.settings_file import read_settings, settings_to_json
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from tests.game.storage.samples import frozen
from tests.game.tables import record_from_json

KINDS = {
    "settings": (lambda field: read_settings(field, lambda fault: None), settings_to_json),
    "scores": (read_scores, scores_to_json),
    "save-party": (read_save, save_to_json),
    "save-ladder": (read_save, save_to_json),
    "../format3/show/save": (read_save, save_to_json),
    "../format3/show/settings": (lambda f: read_settings(f, lambda fault: None), settings_to_json),
}
ODD_VALUES = st.one_of(
    st.integers(-2, 9),
    st.sampled_from([None, True, 10**400, -1e308, "", "vix", "treasure", "AS", "ß", "\ud800\n"]),
    st.sampled_from([[], {}, [[]], [None], {"doubt": [1]}, {"seat": 0, "dig": True}]),
    st.floats(),
)


def slots(value):
    """Every place in a document, except that a list offers only its first few."""
    if isinstance(value, dict | list):
        for key in list(value) if isinstance(value, dict) else range(min(4, len(value))):
            yield value, key
            yield from slots(value[key])


@st.composite
def with_values_changed(draw, name):
    document = json.loads(frozen(name))
    for _ in range(draw(st.integers(1, 2))):
        places = list(slots(document))
        parent, key = places[draw(st.integers(0, len(places) - 1))]
        if draw(st.integers(0, 4)):
            parent[key] = json.loads(json.dumps(draw(ODD_VALUES)))
        else:
            del parent[key]
    return json.dumps(document).encode()


@st.composite
def with_bytes_changed(draw, name):
    data = frozen(name).encode(draw(st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])))
    start = draw(st.integers(0, len(data)))
    cut = draw(st.sampled_from([0, 1, 2, 30, len(data)]))
    return data[:start] + draw(st.binary(max_size=4)) + data[start + cut :]


def mangled(name):
    return with_values_changed(name) | with_bytes_changed(name)


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("mangled") / "file.json"


def carry_on(record):
    match = Match.from_record(record)
    Director(match, [Person() for _ in record.deal.hands], Pacing(), seed=1).update(0.1)


@settings(max_examples=100)
@given(data=mangled("record"))
def test_a_mangled_record_replays_or_gets_one_line(path, data):
    path.write_bytes(data)
    try:
        record = load_match(path).record()
    except RecordError as error:
        assert str(error).isprintable() and str(path) in str(error)
    else:
        assert record_from_json(record_to_json(record)) == record
        carry_on(record)


@pytest.mark.parametrize("name", KINDS)
@settings(max_examples=60)
@given(choices=st.data())
def test_a_mangled_stored_file_is_usable_or_gets_one_line(name, path, choices):
    from_json, to_json = KINDS[name]
    path.write_bytes(choices.draw(mangled(name)))
    try:
        value = from_json(Field(read_json(path)))
    except FormatError as error:
        assert str(error).isprintable() and ": " in str(error)
        return
    assert from_json(Field(json.loads(encode(to_json(value))))) == value
    if name.startswith("save"):
        carry_on(value.record or Match(value.progress.deal()).record())
