"""What people call themselves."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from itertools import count

LONGEST_NAME = 12  # in letters, as a reader counts them
_LONGEST_LETTER = 8  # in code points, which is enough for a conjunct of three with its vowel
_MOST_ACCENTS = 3  # on one letter; a taller stack would spill over other text
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # printable, yet nothing to see
_VIRAMA = 9  # the combining class of a sign that joins two consonants
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_FLAG_HALVES = range(0x1F1E6, 0x1F200)


def letters(text: str) -> list[str]:
    """Each with its accents and vowel signs, so that a name is never cut inside one."""
    found: list[str] = []
    for character in text:
        if found and len(found[-1]) < _LONGEST_LETTER and _goes_on(found[-1], character):
            found[-1] += character
        else:
            found.append(character)
    return found


def _goes_on(letter: str, character: str) -> bool:
    if unicodedata.category(character).startswith("M") or ord(character) in _SKIN_TONES:
        return True
    if ord(character) in _FLAG_HALVES:
        return len(letter) == 1 and ord(letter) in _FLAG_HALVES
    return unicodedata.combining(letter[-1]) == _VIRAMA and character.isalpha()


def shortened(name: str, most: int) -> str:
    return "".join(letters(name)[:most]).strip()


def clean_name(typed: str) -> str:
    """One short line of visible characters, in any script; empty if there are none."""
    kept: list[str] = []
    accents = _MOST_ACCENTS
    for character in " ".join(typed[: 20 * LONGEST_NAME].split()):
        if not character.isprintable() or character in _BLANKS:
            continue
        if unicodedata.category(character).startswith("M"):
            accents += 1
            if accents > _MOST_ACCENTS:
                continue
        else:
            accents = _MOST_ACCENTS if character == " " else 0
        kept.append(character)
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))  # not translated
    return shortened(name, LONGEST_NAME)


def name_key(name: str) -> str:
    """Equal for two spellings of one person's name, such as "Sam" and "SAM"."""
    return unicodedata.normalize("NFKC", clean_name(name)).casefold()  # not translated


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if someone at the table has it already: "Sam 2"."""
    name, keys = clean_name(name), set(map(name_key, taken))
    if not name or name_key(name) not in keys:
        return name
    numbered = (f"{shortened(name, LONGEST_NAME - 1 - len(str(n)))} {n}" for n in count(2))
    return next(other for other in numbered if name_key(other) not in keys)
