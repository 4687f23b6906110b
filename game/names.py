"""What people call themselves."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from itertools import count

LONGEST_NAME = 12
_MOST_ACCENTS = 3  # on one letter; a taller stack would spill over other text
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # printable, yet nothing to see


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
    name = unicodedata.normalize("NFC", " ".join("".join(kept).split()))
    return name[:LONGEST_NAME].strip()


def name_key(name: str) -> str:
    """Equal for two spellings of one person's name, such as "Sam" and "SAM"."""
    return unicodedata.normalize("NFKC", clean_name(name)).casefold()


def distinct_name(name: str, taken: Iterable[str]) -> str:
    """The name, numbered if someone at the table has it already: "Sam 2"."""
    name, keys = clean_name(name), set(map(name_key, taken))
    if not name or name_key(name) not in keys:
        return name
    numbered = (f"{name[: LONGEST_NAME - 1 - len(str(n))].strip()} {n}" for n in count(2))
    return next(other for other in numbered if name_key(other) not in keys)
