"""Takes typed values out of parsed JSON, and names the place of anything wrong."""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NoReturn, TypeVar

T = TypeVar("T")
Word = TypeVar("Word", bound=str)
Document = dict[str, object]

LARGEST = 2**63 - 1


class FormatError(ValueError):
    """A file is not what it should be. The text is ``place: cause``, on one line."""


class NewerFormatError(FormatError):
    """A later version of the game wrote the file."""


class RepeatedKeys(Document):
    """An object that gave ``key`` twice. The fault is reported when its place is known."""

    key: str


def fold(word: str) -> str:
    return word.strip().lower()


def quote(value: object) -> str:
    """A value as an error message shows it: short, and on one line."""
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, str):
        return repr(value if len(value) <= 20 else value[:20] + "...")
    if isinstance(value, int | float) and abs(value) > LARGEST:
        return "a number that large"
    return json.dumps(value, default=lambda other: type(other).__name__)


class Field:
    """A value and its place in the file."""

    __slots__ = ("place", "value")

    def __init__(self, value: object, place: str = "") -> None:
        self.value = value
        self.place = place

    def fail(self, cause: str) -> NoReturn:
        raise FormatError(f"{self.place or 'top level'}: {cause}")

    def refuse(self, wanted: str) -> NoReturn:
        self.fail(f"must be {wanted}, not {quote(self.value)}")

    def flag(self) -> bool:
        if not isinstance(self.value, bool):
            self.refuse("true or false")
        return self.value

    def integer(self, least: float = -LARGEST, most: float = LARGEST) -> int:
        value = self.value
        if isinstance(value, float) and value.is_integer():
            value = int(value)
        if value == math.inf:
            self.fail("is too large")
        if isinstance(value, bool) or not isinstance(value, int):
            self.refuse("a whole number")
        if value < least:
            self.refuse(f"{least} or more")
        if value > most:
            self.refuse(f"{most} or less")
        return value

    def number(self, least: float, most: float) -> float:
        value = self.value
        if isinstance(value, bool) or not isinstance(value, int | float):
            self.refuse("a number")
        if not least <= value <= most:
            self.refuse(f"from {least:g} to {most:g}")
        return float(value)

    def text(self, longest: int = 200) -> str:
        """Text made safe to draw: one line, with no control characters or stray spaces."""
        if not isinstance(self.value, str):
            self.refuse("text in quotes")
        text = "".join(filter(str.isprintable, " ".join(self.value.split()))).strip()
        if len(text) > longest:
            self.refuse(f"at most {longest} characters")
        return text

    def choice(self, words: Iterable[Word]) -> Word:
        """One of some lower-case words, or of the members of a ``StrEnum``."""
        known = {str(word): word for word in words}
        if not isinstance(self.value, str) or fold(self.value) not in known:
            self.refuse(listed(list(known)))
        return known[fold(self.value)]

    def parsed(self, parse: Callable[[str], T]) -> T:
        if not isinstance(self.value, str):
            self.refuse("text in quotes")
        try:
            return parse(self.value)
        except ValueError as error:
            self.fail(str(error))

    def items(self, noun: str = "", start: int = 1) -> Iterator[Field]:
        """The entries of a list. With a ``noun``, each is placed by its number."""
        if not isinstance(self.value, list):
            self.refuse("a list")
        for number, value in enumerate(self.value, start):
            yield Field(value, f"{self.place}: {noun} {number}" if noun else self.place)

    def fields(self) -> Fields:
        if not isinstance(self.value, dict):
            self.refuse("an object in { }")
        if isinstance(self.value, RepeatedKeys):
            self.fail(f"{quote(self.value.key)} is given twice")
        values: Document = {}
        for key, value in self.value.items():
            name = fold(str(key))
            if name in values:
                self.fail(f"{quote(name)} is given twice")
            values[name] = value
        return Fields(values, self.place)


class Fields:
    """An object whose keys have been folded to lower case."""

    __slots__ = ("place", "values")

    def __init__(self, values: Document, place: str) -> None:
        self.values = values
        self.place = place

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def __getitem__(self, key: str) -> Field:
        field = self.get(key, None)
        if key not in self.values:
            field.fail("is missing")
        return field

    def get(self, key: str, default: object) -> Field:
        return Field(self.values.get(key, default), self.place_of(key))

    def place_of(self, key: str) -> str:
        return f"{self.place}: {key}" if self.place else key


class Format:
    """The versions of one kind of file. ``migrations[0]`` turns format 1 into 2, and so on."""

    def __init__(self, *migrations: Callable[[Fields], Document]) -> None:
        self._migrations = migrations
        self.number = len(migrations) + 1

    def open(self, document: Field) -> Fields:
        """The document's fields, brought up to the current format."""
        fields = document.fields()
        found = fields["format"].integer(least=1)
        if found > self.number:
            raise NewerFormatError(
                f"{fields.place_of('format')}: {found} is from a newer version of Straight Face "
                f"(this one reads up to {self.number})"
            )
        for migrate in self._migrations[found - 1 :]:
            fields = Field(migrate(fields), document.place).fields()
        return fields


def listed(words: Sequence[object]) -> str:
    """For example "1, 3 or 5"."""
    *most, last = map(str, words)
    return f"{', '.join(most)} or {last}" if most else last
