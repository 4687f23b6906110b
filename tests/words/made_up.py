"""A made-up language, two fifths longer than English, in which every vowel has an accent."""

import gettext
import math
import re
from contextlib import contextmanager
from unittest.mock import patch

from game import words

CODE = "qq"
LONGER = 0.4
_SWAPS = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_WORD = r"[^\W\d_]{2,}"
_PLACEHOLDER = re.compile(r"(\{\w*\})")


def make_up(english):
    """Placeholders are kept, and grow by whatever is put in them."""
    parts = _PLACEHOLDER.split(english)
    letters = len(re.findall("[A-Za-z]", "".join(parts[::2])))
    extra, seen = math.ceil(LONGER * len("".join(parts[::2]))), 0

    def grown(letter):
        nonlocal seen
        seen += 1
        more = extra * seen // letters - extra * (seen - 1) // letters
        return letter[0].translate(_SWAPS) * (1 + more)

    parts[::2] = [re.sub("[A-Za-z]", grown, part) for part in parts[::2]]
    return "".join(parts)


def english_in(line, names):
    """The words that were not translated. ``names`` stay as they are, and may be cut short."""
    whole = {word.lower() for name in names for word in re.findall(_WORD, name)}

    def is_name(word, cut):
        return word in whole or (cut and any(name.startswith(word) for name in whole))

    found = re.findall(f"({_WORD})(…?)", line.lower())
    return [word for word, cut in found if re.search("[aeiouy]", word) and not is_name(word, cut)]


class MadeUp(gettext.NullTranslations):
    def gettext(self, message):
        return make_up(message)

    def pgettext(self, context, message):
        return make_up(message)

    def ngettext(self, singular, plural, count):
        return make_up(singular if count == 1 else plural)


@contextmanager
def installed():
    """While it lasts, the game has the made-up language too."""
    real, known = words.catalogue, (*words.languages(), CODE)
    with (
        patch.object(words, "catalogue", lambda code: MadeUp() if code == CODE else real(code)),
        patch.object(words, "languages", lambda: known),
    ):
        yield
