"""Which files among the replays are still as the game named them, and so are the game's to remove.

A replay holds its own name under ``MARK``, so any rename or copy shows. Those of earlier releases
do not, and are marked only if their names fit together as those releases wrote them.
"""

from __future__ import annotations

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from game.fields import Field, FormatError, fold
from game.records.files import encode, read_json, write_atomically
from game.records.record import FORMAT

MARK = "written_as"
# Numbered rather than dated, so that a wrong clock cannot make the newest game the first to go.
_NAME = r"(?P<number>[0-9]{4,})-[a-z]+-(?P<tag>[0-9a-f]{10})\.json"


@dataclass(frozen=True, order=True)
class Entry:
    number: int
    tag: str
    path: Path


@dataclass(frozen=True)
class Heading:
    """``mark`` is empty in a replay of an earlier release."""

    mark: str
    game: str
    finished: str


File = tuple[Entry, Heading]


def name_for(number: int, game: str, tag: str) -> str:
    return f"{number:04}-{game}-{tag}.json"


def entries_in(folder: Path) -> list[Entry]:
    """Every file with a name such as the game gives."""
    try:
        names = [(re.fullmatch(_NAME, path.name), path) for path in folder.iterdir()]
    except OSError:
        return []
    return [Entry(int(name["number"]), name["tag"], path) for name, path in names if name]


def read_heading(path: Path) -> Heading | None:
    """None if it is damaged or a newer version's. Raises ``OSError``."""
    try:
        fields = FORMAT.open(Field(read_json(path)))
        mark, game, finished = (fields.get(key, "").text() for key in (MARK, "game", "finished"))
    except FormatError:
        return None
    return Heading(mark, fold(game), finished)


def has_its_name(entry: Entry, heading: Heading) -> bool:
    """As far as the file itself can tell."""
    return entry.path.name == (heading.mark or name_for(entry.number, heading.game, entry.tag))


def mark_earlier_replays(files: Sequence[File]) -> None:
    """Each is judged once, before the next game's replay is numbered above it."""
    judged = max((entry.number for entry, heading in files if heading.mark), default=0)
    for entry in sorted(_as_numbered(files)):
        if entry.number > judged and not entry.path.is_symlink():
            with suppress(OSError, FormatError):  # unmarked, it is only kept for longer
                values = Field(read_json(entry.path)).fields().values
                marked = {"format": values["format"], MARK: entry.path.name, **values}
                write_atomically(entry.path, encode(marked), durable=True)


def _as_numbered(files: Sequence[File]) -> list[Entry]:
    """Each game took the next number, so one with no neighbour, or out of order, was renumbered."""
    if len(files) == 1:
        return [entry for entry, _ in files if entry.number == 1]
    times = {
        entry: heading.finished
        for entry, heading in files
        if any(
            abs(other.number - entry.number) == 1 and other.tag != entry.tag for other, _ in files
        )
    }
    return [
        entry
        for entry, time in times.items()
        if all(times[other] <= time for other in times if other.number < entry.number)
        and all(times[other] >= time for other in times if other.number == entry.number + 1)
    ]
