"""The page's own words in every language. They come with the page, so it never waits for them."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from itertools import product

from game import words
from game.fields import Document
from game.rules.cards import ACE_TO_KING, JOKER, Card, Rank, Suit
from game.rules.claims import count_words
from game.table.aids import AIDS

_MOST_ALIKE = 8  # cards of a rank, in two decks
_LITERAL = r'"(?:[^"\\\n]|\\.)+"'
_MARK = re.compile(rf"\b_\(({_LITERAL})\)|\bpgettext\(({_LITERAL}), ({_LITERAL})\)")

Key = tuple[str, ...]  # a message, after its context if it has one


def marked_in(script: str) -> set[Key]:
    """The page's linter allows no other way to write a mark."""
    return {tuple(json.loads(part) for part in mark if part) for mark in _MARK.findall(script)}


def phrasebook(scripts: Iterable[str]) -> Document:
    """``tags`` has the language for each tag that a browser may ask for, in lower case."""
    keys = sorted({key for script in scripts for key in marked_in(script)})
    codes = words.languages()
    tags = (tag for code in codes for tag in (code.replace("_", "-"), code.partition("_")[0]))
    return {
        "tags": {tag.lower(): words.language_for([tag]) for tag in tags},
        "languages": {code: _phrases(keys, code) for code in codes},
    }


def _phrases(keys: Iterable[Key], language: str) -> Document:
    cards = [JOKER, *(Card(rank, suit) for rank, suit in product(ACE_TO_KING, Suit))]
    aids = [{"id": aid, "name": offer.name, "about": offer.about} for aid, offer in AIDS.items()]
    counts = {rank.label: [count_words(n, rank) for n in range(_MOST_ALIKE + 1)] for rank in Rank}
    return {
        "name": words.own_name(language),
        "messages": {"|".join(key): _look_up(key, language) for key in keys},
        "cards": {str(card): words.said(card.words, language) for card in cards},
        "ranks": {rank.label: words.said(rank.word(2), language) for rank in ACE_TO_KING},
        "counts": words.translated(counts, language),
        "aids": words.translated(aids, language),
    }


def _look_up(key: Key, language: str) -> str:
    catalogue = words.catalogue(language)
    return (catalogue.gettext if len(key) == 1 else catalogue.pgettext)(*key)
