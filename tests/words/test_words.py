"""Words stay translatable until they are said."""

import copy
import pickle

import pytest

from game import words
from game.rules.cards import Rank
from game.rules.claims import count_words
from game.words import _, figure, in_a_list, joined, ngettext, said, translated
from tests.words import made_up
from tests.words.made_up import CODE, english_in, make_up


@pytest.fixture(autouse=True)
def with_made_up():
    with made_up.installed():
        yield


def test_a_text_is_its_english_until_it_is_said():
    text = _("{name} plays {claim}.").format(name="Sam", claim=count_words(2, Rank.SIX))
    assert text == said(text, "en") == "Sam plays two sixes."
    assert said(text, CODE) == make_up("{name} plays {claim}.").format(
        name="Sam", claim=make_up("{number} sixes").format(number=make_up("two"))
    )


def test_a_name_stays_as_it_was_typed():
    text = _("{name} hands {other} a card").format(name="{other} Pass {").format(other="{0}")
    assert text == "{other} Pass { hands {0} a card"
    assert said(text.upper(), CODE).startswith("{OTHER} PASS { ")
    assert said("Pass", CODE) == "Pass"


@pytest.mark.parametrize(
    "text",
    [
        _("cards").upper(),
        _("cards").capitalize(),
        joined(" ", [_("One."), "", _("Two.")]),
        in_a_list([_("clubs"), _("hearts"), _("spades")]),
        ngettext("a card", "{number} cards", 3),
        copy.deepcopy(_("{name} wins").format(name="Sam")),
        pickle.loads(pickle.dumps(count_words(0, Rank.ACE))),
    ],
)
def test_what_is_made_of_texts_is_translated_whole(text):
    assert english_in(text, ["Sam"])
    assert not english_in(said(text, CODE), ["Sam"])


def test_plurals_and_lists_in_english():
    cards = [ngettext("a card", "{number} cards", count) for count in (1, 2, 13)]
    assert in_a_list(cards) == "a card, two cards and 13 cards"
    assert in_a_list(["Sam"]) == "Sam"
    assert (figure(48250), figure(1.5, "g")) == ("48,250", "1.5")


def test_a_document_is_translated_throughout():
    document = {"title": _("Pass"), "rows": [("Pass", _("Pass"), 3, None)]}
    other = make_up("Pass")
    assert translated(document, CODE) == {"title": other, "rows": [["Pass", other, 3, None]]}


@pytest.mark.parametrize(
    ("wishes", "language"),
    [
        ([], "en"),
        (["", "tlh", "../../etc"], "en"),
        (["tlh", "DE-at", "en"], "de"),
        (["en_GB", "de"], "en"),
        (["pt"], "pt"),
        (["pt-BR"], "pt_BR"),
        (["zh"], "zh_TW"),
    ],
)
def test_the_first_known_language_is_taken(wishes, language, monkeypatch):
    monkeypatch.setattr(words, "languages", lambda: ("en", "de", "pt", "pt_BR", "zh_TW"))
    assert words.language_for(wishes) == language


def test_the_made_up_language_is_two_fifths_longer():
    english = "Catch a liar and they take the pile."
    assert 1.4 <= len(make_up(english)) / len(english) < 1.45
