"""What players read, in the language of whoever reads it.

One table may mix languages, so words stay English until they are drawn, or sent to a phone.
"""

from __future__ import annotations

import functools
import gettext
import re
from collections.abc import Callable, Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import Any

ENGLISH = "en"
FOLDER = Path(__file__).with_name("languages")

_Wording = Callable[[str], str]  # from a language's code to the words in it


class Text(str):
    """English that can be ``said`` in another language.

    The methods below keep that. All else, an f-string and ``+`` among it, gives plain English.
    """

    wording: _Wording
    values: Mapping[str, object]

    def format(self, **values: object) -> Text:  # type: ignore[override]
        """Fill some or all of the ``{placeholders}``. What is put in is never read for more."""
        return _text(self.wording, {**self.values, **values})

    def upper(self) -> Text:
        return _text(partial(_changed, str.upper, self))

    def capitalize(self) -> Text:
        """Only the first letter changes, so that names and German nouns keep their capitals."""
        return _text(partial(_changed, _first_in_capitals, self))


class _Values(dict[str, object]):
    def __missing__(self, key: str) -> str:
        return f"{{{key}}}"


def _text(wording: _Wording, values: Mapping[str, object] | None = None) -> Text:
    text = Text(_filled(wording, values or {}, ENGLISH))
    text.wording, text.values = wording, values or {}
    return text


def _filled(wording: _Wording, values: Mapping[str, object], language: str) -> str:
    if not values:
        return wording(language)
    spoken = _Values(values)
    if language != ENGLISH:
        spoken |= {key: said(each, language) for key, each in values.items() if type(each) is Text}
    return wording(language).format_map(spoken)


def said(words: str, language: str) -> str:
    """A plain string, such as a player's name, is the same in every language."""
    if type(words) is not Text:
        return words
    return str(words) if language == ENGLISH else _filled(words.wording, words.values, language)


def translated(document: Any, language: str) -> Any:
    """Lists and dicts, with every ``Text`` in them said."""
    if isinstance(document, dict):
        return {key: translated(value, language) for key, value in document.items()}
    if isinstance(document, list | tuple):
        return [translated(each, language) for each in document]
    return said(document, language)


@functools.cache
def _(message: str) -> Text:
    return _text(partial(_look_up, "gettext", (message,)))


@functools.cache
def pgettext(context: str, message: str) -> Text:
    """For English that has more than one meaning."""
    return _text(partial(_look_up, "pgettext", (context, message)))


@functools.lru_cache(maxsize=512)
def ngettext(singular: str, plural: str, count: int) -> Text:
    """It fills in ``{count}`` as a figure, and ``{number}`` as a word."""
    wording = partial(_look_up, "ngettext", (singular, plural, count))
    return _text(wording, {"count": figure(count), "number": number(count)})


def joined(separator: str, parts: Iterable[str]) -> Text:
    """Whole sentences or lines, one after another. Empty ones are left out."""
    return _text(partial(_join, separator, tuple(filter(None, parts))))


def in_a_list(parts: Iterable[str], last: Text | None = None) -> str:
    """For example "Vix, Otto and Finn". ``last`` is another way to add the last."""
    *others, final = parts
    # Translators: the end of a list of names or cards.
    pair = last or _("{others} and {last}")
    return pair.format(others=joined(", ", others), last=final) if others else final


def number(count: int) -> Text:
    """In words as far as twelve. Before a noun, use ``ngettext``, for the sake of its gender."""
    # Translators: these numbers stand alone, or before a plural noun.
    small = _("zero"), _("one"), _("two"), _("three"), _("four"), _("five"), _("six")
    words = *small, _("seven"), _("eight"), _("nine"), _("ten"), _("eleven"), _("twelve")
    return words[count] if 0 <= count < len(words) else figure(count)


@functools.lru_cache(maxsize=512, typed=True)
def figure(value: float, form: str = ",") -> Text:
    """In digits, with the language's own separators. ``form`` is as in ``format``."""
    return _text(partial(_with_separators, format(value, form)))


def _look_up(method: str, key: tuple[str | int, ...], language: str) -> str:
    words: str = getattr(catalogue(language), method)(*key)
    return words


def _changed(change: Callable[[str], str], text: Text, language: str) -> str:
    return change(said(text, language))


def _first_in_capitals(words: str) -> str:
    return re.sub(r"\w", lambda letter: letter[0].upper(), words, count=1)


def _join(separator: str, parts: tuple[str, ...], language: str) -> str:
    return separator.join([said(part, language) for part in parts])


def _with_separators(digits: str, language: str) -> str:
    signs = {",": pgettext("between thousands", ","), ".": pgettext("decimal point", ".")}
    return re.sub("[,.]", lambda sign: said(signs[sign[0]], language), digits)


@functools.cache
def catalogue(language: str) -> gettext.NullTranslations:
    """``language`` is one of ``languages()``. Whatever its catalogue lacks stays English."""
    return gettext.translation("messages", FOLDER, [language], fallback=True)


@functools.cache
def languages() -> tuple[str, ...]:
    """Their codes, such as ``de`` or ``pt_BR``."""
    return ENGLISH, *sorted(path.parts[-3] for path in FOLDER.glob("*/LC_MESSAGES/messages.mo"))


def language_for(wishes: Iterable[str], otherwise: str = ENGLISH) -> str:
    """The first that there is, of tags such as ``de-AT`` or ``fr_CA``."""
    known = {code.lower().partition("_")[0]: code for code in reversed(languages())}
    known |= {code.lower(): code for code in languages()}
    tags = (wish.lower().replace("-", "_") for wish in wishes)
    found = (known.get(tag) or known.get(tag.partition("_")[0]) for tag in tags)
    return next(filter(None, found), otherwise)


def own_name(language: str) -> str:
    return said(pgettext("the name of this language, in itself", "English"), language)
