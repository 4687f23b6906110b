"""What is drawn for letters that no font has. Different names must still look different."""

from __future__ import annotations

import functools
import hashlib
import re
import unicodedata
from collections import Counter
from itertools import chain

# All are in the wide-ranging font, and each has a name that can be called across a room.
PICTURES = "★☀☁☂☃☎☕☘☠☯☺♞♜♛♪⚑⚓⚖⚙⚡✂✈✉✎✿❄☾▲●■✚⚔"
_PICTURES_A_WORD = 3
_LONGEST = 16  # characters, for a whole stretch
_LONGEST_LABEL = 10
_EMOJI = range(0x2300, 0x2C00), range(0x1F000, 0x1FB00)
_FILLER = {"face", "with", "of", "and", "sign", "symbol", "black", "white", "heavy"}
_FLAG_HALF = re.compile(r"REGIONAL INDICATOR SYMBOL LETTER (\w)")
_SKIN_TONE = re.compile(r"EMOJI MODIFIER FITZPATRICK TYPE-(?:1-)?(\d)")
_SYLLABLE = re.compile(r"(?:HANGUL SYLLABLE|(?:HIRAGANA|KATAKANA) LETTER(?: SMALL)?) (\w+)")
_SOUND = re.compile(r".* (?:LETTER|CHARACTER|SYLLABLE) (?:.* )?([A-Z]{1,3})[A-Z]*")


def stand_in(stretch: str) -> str:
    """Spelt out if it can be, and briefly. Or else how it begins, and pictures of its own."""
    spellings = [_spelling(character) for character in stretch]
    spelt = "".join(filter(None, spellings))
    if None not in spellings and len(spelt) <= _LONGEST:
        return spelt
    sound = _SOUND.fullmatch(unicodedata.name(stretch[0], ""))
    start = spellings[0] or (sound[1].title() if sound else "")
    digest = hashlib.sha256(stretch.encode(errors="surrogatepass")).digest()
    return start + "".join(PICTURES[byte % len(PICTURES)] for byte in digest[:_PICTURES_A_WORD])


def _spelling(character: str) -> str | None:
    name = unicodedata.name(character, "")
    if syllable := _SYLLABLE.fullmatch(name):
        return syllable[1].lower()
    if part := _FLAG_HALF.fullmatch(name) or _SKIN_TONE.fullmatch(name):
        return part[1]
    plain = unicodedata.normalize("NFKD", character).encode("ascii", "ignore").decode()
    if plain or name.startswith(("COMBINING", "VARIATION")):
        return plain
    return _emoji_labels().get(character)


@functools.cache
def _emoji_labels() -> dict[str, str]:
    """As chat apps write them, such as ":wolf:". Namesakes are numbered."""
    labels, uses = {}, Counter[str]()
    for character in map(chr, sorted(chain(*_EMOJI), key=lambda code: code < 0x1F300)):
        if name := unicodedata.name(character, ""):
            label = _label(name)
            uses[label] += 1
            labels[character] = f":{label}{uses[label] if uses[label] > 1 else ''}:"
    return labels


def _label(name: str) -> str:
    words = [word for word in re.findall("[a-z]+", name.lower()) if word not in _FILLER]
    while len(words) > 1 and len("".join(words)) > _LONGEST_LABEL:
        words.pop()
    return "".join(words)[:_LONGEST_LABEL]
