import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.fields import Field
from game.people.names import clean_name, distinct_name, name_key
from game.table.seating import Player


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Mary \t Ann\n", "Mary Ann"),
        ("Zoe\u0308", "Zoë"),
        ("<b>x</b>", "<b>x</b>"),
        ("\u202eSam\x00\ud800", "Sam"),
        ("Wolfeschlegelstein", "Wolfeschlege"),
        ("\u3164\u200b \u0301", ""),
        ("x" + "\u0335" * 30, "x" + "\u0335" * 3),
        ("अभिषेक", "अभिषेक"),
        ("美咲", "美咲"),
        ("प्रियंका शर्मा", "प्रियंका शर्मा"),
        ("प्रि" * 13, "प्रि" * 12),
        ("น้อง" * 5, "น้อง" * 4),
        ("a" * 11 + "🇫🇷🇩🇪", "a" * 11 + "🇫🇷"),
        ("a" * 11 + "👋🏽!", "a" * 11 + "👋🏽"),
        ("क्" * 200, "क्" * 48),
    ],
)
def test_a_name_is_one_short_visible_line(typed, name):
    assert clean_name(typed) == name


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.text(max_size=30))
def test_a_clean_name_reads_back_from_a_file_unchanged(typed):
    name = clean_name(typed)
    assert clean_name(Field(name).text()) == name


def test_case_does_not_make_another_person():
    assert name_key("Strauß") == name_key("STRAUSS ") != name_key("Straus")


def test_namesakes_are_numbered():
    assert distinct_name("Sam", ["Vix"]) == "Sam"
    assert distinct_name("sam", ["Sam", "Sam 2"]) == "sam 3"
    assert distinct_name("Bartholomews", ["Bartholomews"]) == "Bartholome 2"
    assert distinct_name("प्रि" * 12, ["प्रि" * 12]) == "प्रि" * 10 + " 2"


def test_a_person_is_called_by_name_and_otherwise_by_character():
    named, unnamed = Player("vix", nickname="Jo Ann"), Player("vix", initials="ABC")
    assert (named.name, named.known_as, named.signature) == ("Jo Ann", "Jo Ann", "JOA")
    assert (unnamed.name, unnamed.known_as) == ("Vix", "ABC")
    assert Player("vix", nickname="प्रियंका").signature == "पयक"
