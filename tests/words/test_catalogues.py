"""Every word is marked, and every language has all of them, with the right placeholders."""

import io

import pytest
from babel.messages import Catalog
from babel.messages.mofile import read_mo

from game import words
from game.rules.cards import Rank
from game.rules.claims import count_words
from sprites.engine.scripts import FONTS, has_letter
from sprites.theme import Typeface
from tests.sprites.inspection import blank_canvas
from tests.words import catalogues
from tests.words.unmarked import unmarked, unmarked_in

SHIPPED = ("de", "es", "fr")
each_language = pytest.mark.parametrize("code", catalogues.written_languages())


@pytest.fixture(scope="module")
def template():
    return catalogues.in_the_source()


def entries(compiled):
    """But for the header, which names the version of Babel."""
    return [(m.context, m.id, m.string) for m in read_mo(io.BytesIO(compiled)) if m.id]


def test_no_words_are_left_unmarked():
    assert [*unmarked()] == []


@pytest.mark.parametrize(
    "source",
    [
        'canvas.text("Ready", at, style)',
        'label = "DONE"',
        'label = "I confess!"',
        'notify(f"{name} is back")',
        'notify(f"{name} wins")',
        'notify(_("Well done").format(how="very well"))',
        'notify(_(f"{name} is back"))',
        'raise RefusalError(why, "Too late.")',
    ],
)
def test_unmarked_words_are_noticed(source):
    assert unmarked_in(source)


def test_the_game_has_every_language_that_was_written():
    assert {*SHIPPED} <= {*catalogues.written_languages()} == {*words.languages()} - {"en"}


@each_language
def test_a_catalogue_is_whole_and_compiled(code, template):
    """If not, run ``python -m tests.words.catalogues``."""
    catalogue = catalogues.read(code)
    assert [*catalogues.faults(template, catalogue)] == []
    in_use = catalogues.path_of(code, ".mo").read_bytes()
    assert entries(in_use) == entries(catalogues.compiled(catalogue))


@pytest.mark.parametrize("code", SHIPPED)
def test_both_typefaces_have_every_letter(code):
    blank_canvas()
    text = "".join("".join(message.string) for message in catalogues.read(code) if message.id)
    letters = {*text, *text.upper()} - {"\n"}
    for typeface in Typeface:
        assert [each for each in letters if not has_letter(FONTS / typeface.value, each)] == []


@pytest.mark.parametrize(
    ("code", "claims"),
    [
        ("de", ["eine Dame", "ein König", "zwei Könige"]),
        ("es", ["una reina", "un rey", "dos reyes"]),
        ("fr", ["une dame", "un roi", "deux rois"]),
    ],
)
def test_a_claim_has_its_gender_and_number(code, claims):
    made = (1, Rank.QUEEN), (1, Rank.KING), (2, Rank.KING)
    assert [words.said(count_words(*claim), code) for claim in made] == claims


def test_figures_have_their_own_separators():
    figures = words.joined(" ", [words.figure(48250), words.figure(1.5)])
    assert words.said(figures, "de") == "48.250 1,5"


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{name} wins", "{name} gewinnt", None),
        ("{name} wins", "", "missing"),
        ("{name} wins", "{Name} gewinnt", "wrong placeholders"),
        ("{name} wins", "Gewonnen", "wrong placeholders"),
        ("{name} wins", "{name} gewinnt }", "wrong placeholders"),
        ("{name} wins", "{name:d} gewinnt", "wrong placeholders"),
        (("a card", "{number} cards"), ("eine Karte", "{count} Karten"), None),
        (("a card", "{number} cards"), ("eine Karte", ""), "missing"),
        (("a card", "{number} cards"), ("eine Karte", "Karten"), "wrong placeholders"),
        (("{name} wins", "{name} win"), ("gewinnt", "{name} gewinnen"), "wrong placeholders"),
    ],
)
def test_a_fault_in_a_translation_is_noticed(english, translation, fault):
    template, catalogue = Catalog(), Catalog("de")
    template.add(english)
    catalogue.add(english, translation)
    found = [each.partition(":")[0] for each in catalogues.faults(template, catalogue)]
    assert found == ([fault] if fault else [])


def test_a_new_message_and_a_dropped_one_are_noticed():
    template, catalogue = Catalog(), Catalog("de")
    template.add("New")
    catalogue.add("Old", "Alt")
    assert [*catalogues.faults(template, catalogue)] == ["missing: 'New'", "no longer used: 'Old'"]


def test_a_language_is_added_with_no_code_edited(template, tmp_path, monkeypatch):
    for module in (words, catalogues):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    for cached in ("languages", "catalogue"):
        monkeypatch.setattr(words, cached, getattr(words, cached).__wrapped__)
    assert len(catalogues.update("pl", template)) == len(template)
    polish = catalogues.read("pl")
    polish["one ace"].string = "jeden as", "{count} asy", "{count} asów"
    catalogues.write("pl", polish)
    code = words.language_for(["pl-PL"])
    aces = [words.said(count_words(count, Rank.ACE), code) for count in (1, 2, 5)]
    assert aces == ["jeden as", "2 asy", "5 asów"]
    assert words.said(count_words(2, Rank.KING), code) == "two kings"
