"""Brings the catalogues up to date with the source, compiles them, and lists what is left to do.

``python -m tests.words.catalogues [CODE ...]`` does that for those languages, or else for all.
A code that has no catalogue is given an empty one.
"""

import io
import string
import sys

from babel import UnknownLocaleError
from babel.messages import Catalog, mofile, pofile
from babel.messages.extract import extract_from_dir

from game.words import FOLDER
from tests.words.unmarked import PACKAGES, ROOT

_SOURCES = [("**.py", "python"), ("phones/page/*.js", "javascript")]
_KEYWORDS = {"_": None, "pgettext": ((1, "c"), 2), "ngettext": (1, 2)}
_COUNTS = {"count", "number"}


def in_the_source():
    """Every marked message, with its notes and files. Line numbers would change all the time."""
    template = Catalog()
    for package in PACKAGES:
        found = extract_from_dir(
            ROOT / package, _SOURCES, keywords=_KEYWORDS, comment_tags=["Translators:"]
        )
        for path, _line, message, notes, context in found:
            place = f"{package}/{path}".replace("\\", "/"), None
            template.add(message, None, [place], auto_comments=notes, context=context)
    return template


def path_of(code, suffix=".po"):
    return FOLDER / code / "LC_MESSAGES" / f"messages{suffix}"


def written_languages():
    return sorted(path.parts[-3] for path in FOLDER.glob("*/LC_MESSAGES/messages.po"))


def read(code):
    with path_of(code).open(encoding="utf-8-sig") as file:
        return pofile.read_po(file, code, abort_invalid=True)


def compiled(catalogue):
    mofile.write_mo(file := io.BytesIO(), catalogue, use_fuzzy=False)
    return file.getvalue()


def write(code, catalogue):
    path_of(code).parent.mkdir(parents=True, exist_ok=True)
    for message in catalogue:
        message.flags &= {"fuzzy"}  # Babel guesses at formats, and takes "5% of" for one
    with path_of(code).open("wb") as file:
        pofile.write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    path_of(code, ".mo").write_bytes(compiled(read(code)))


def _forms(words):
    return words if isinstance(words, tuple | list) else (words,)


def _placeholders(words):
    """Each as it is written. Raises ``ValueError`` for a stray brace."""
    fields = string.Formatter().parse(words)
    return {f"{name}{cast or ''}{form}" for _, name, form, cast in fields if name is not None}


def _has_wrong_placeholders(message, translation):
    """A count may be given as a figure or a word, and a form for one number may do without."""
    try:
        found = [_placeholders(form) for form in _forms(translation.string)]
    except ValueError:
        return True
    wanted = [_placeholders(form) for form in _forms(message.id)]
    if not message.pluralizable:
        return found != wanted
    loses_count = wanted[-1] & _COUNTS and not found[-1] & _COUNTS
    others = [each - _COUNTS for each in wanted]
    return bool(loses_count) or any(each - _COUNTS not in others for each in found)


def faults(template, catalogue):
    for message in filter(lambda message: message.id, template):
        translation = catalogue.get(message.id, message.context)
        is_stale = translation is None or translation.fuzzy or translation.id != message.id
        if is_stale or not all(_forms(translation.string)):
            yield f"missing: {message.id!r}"
        elif _has_wrong_placeholders(message, translation):
            yield f"wrong placeholders: {message.id!r} as {translation.string!r}"
    for message in catalogue:
        if message.id and not template.get(message.id, message.context):
            yield f"no longer used: {message.id!r}"


def update(code, template):
    if path_of(code).exists():
        catalogue = read(code)
    else:
        catalogue = Catalog(code, header_comment="", project="Straight Face", fuzzy=False)
        if catalogue.locale is None:
            raise UnknownLocaleError(code)
    catalogue.update(template, no_fuzzy_matching=True, update_creation_date=False)
    write(code, catalogue)
    return [*faults(template, catalogue)]


def main(codes):
    template = in_the_source()
    for code in codes or written_languages():
        try:
            found = update(code, template)
        except (UnknownLocaleError, ValueError, pofile.PoFileError) as error:
            return f"{code}: {error}"
        print(f"{path_of(code).relative_to(ROOT)}: {len(found)} to do", *found[:10], sep="\n  ")
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
