"""The one reader and the one writer of JSON files."""

from __future__ import annotations

import errno
import json
import math
import os
import re
import stat
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

from game.fields import Document, FormatError, RepeatedKeys

MOST_BYTES = 5_000_000
DEEPEST = 32
TEMPORARY_SUFFIX = ".tmp"

_T = TypeVar("_T")
_PAUSES = (0.001, 0.002, 0.004, 0.008)  # under a frame in all
_MOST_DIGITS = 640  # Python can be set to refuse more, and longer ones take quadratic time.
# Possessive, with the closing quote optional, so that an unclosed string is scanned only once.
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_NEXT_BRACKET = rf'(?s)(?:[^"\[\]{{}}]++|{_STRING})*+(.?)'
_AS_TYPED = rf"(?s){_STRING}|(?P<word>[A-Za-z]++)|(?P<space>[^\S \n]|[\u200b\ufeff])"


def read_json(path: Path) -> object:
    """Read a file as people save it. Raises ``FormatError``, or ``OSError`` if the disk does."""
    data = _read_bytes(path)
    try:
        return json.loads(
            data, cls=_AsTyped, object_pairs_hook=_object, parse_int=_integer, strict=False
        )
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FormatError(f"line {line}: is not UTF-8 or UTF-16 text") from None
    except json.JSONDecodeError as error:
        raise FormatError(f"{_place(error.doc, error.pos)}: {_explain(error)}") from None


class _AsTyped(json.JSONDecoder):
    def decode(self, s: str, _w: object = None) -> object:
        text = s.replace("\r\n", "\n").replace("\r", "\n")
        if not text.strip():
            raise FormatError("file: is empty")
        _check_depth(text)
        with suppress(json.JSONDecodeError):  # Most files need no tidying, which is slow.
            return super().decode(text)
        return super().decode(re.sub(_AS_TYPED, _tidy, text))


def _read_bytes(path: Path) -> bytes:
    # Asked before opening, because opening a pipe would wait for a writer.
    try:
        status = path.stat()
    except ValueError:
        raise FormatError("file: no file can have this name") from None
    if stat.S_ISDIR(status.st_mode):
        raise FormatError("file: is a folder")
    if not stat.S_ISREG(status.st_mode):
        raise FormatError("file: is a device or a pipe, not an ordinary file")
    if status.st_size <= MOST_BYTES:
        with _insist(lambda: path.open("rb")) as file:
            data = file.read(MOST_BYTES + 1)
        if len(data) <= MOST_BYTES:
            return data
    raise FormatError(f"file: is over {MOST_BYTES // 1_000_000} MB")


def _check_depth(text: str) -> None:
    depth = 0
    for found in re.finditer(_NEXT_BRACKET, text):
        depth += 1 if found[1] in ("[", "{") else -1
        if depth > DEEPEST:
            raise FormatError(f"{_place(text, found.start(1))}: is nested over {DEEPEST} deep")
        if depth <= 0:
            return


def _tidy(found: re.Match[str]) -> str:
    """Mend ``TRUE`` and no-break spaces outside strings, leaving every column where it was."""
    if found["space"]:
        return " "
    return found[0].lower() if found["word"] else found[0]


def _object(pairs: list[tuple[str, object]]) -> Document:
    values = dict(pairs)
    if len(values) == len(pairs):
        return values
    repeated = RepeatedKeys()
    for key, value in pairs:
        if key in repeated:
            repeated.key = key
        repeated[key] = value
    return repeated


def _integer(digits: str) -> float:
    return int(digits) if len(digits) <= _MOST_DIGITS else math.inf


def _place(text: str, position: int) -> str:
    line = text.count("\n", 0, position) + 1
    column = position - text.rfind("\n", 0, position)
    return f"line {line}, column {column}"


def _explain(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    if not rest or error.msg.startswith("Unterminated"):
        return "the file stops before its JSON is complete"
    if rest[0] in "]}" and error.doc[: error.pos].rstrip().endswith(","):
        return f"is not JSON (no comma may come before {rest[0]})"
    return f"is not JSON ({error.msg[0].lower()}{error.msg[1:]}, found {rest[0]!r})"


def cause_of(error: OSError) -> str:
    """For example "no such file or directory"."""
    if isinstance(error, FileNotFoundError):  # for which Windows has several wordings
        return "no such file or directory"
    cause = error.strerror or str(error) or "cannot be used"
    return cause[0].lower() + cause[1:]


def on_one_line(path: Path) -> str:
    return "".join(sign if sign.isprintable() else repr(sign)[1:-1] for sign in str(path))


def _lay_out(value: object, indent: str = "") -> str:
    """JSON with a line for each key, and for each row of a list of lists or objects."""
    inner = indent + "  "
    if isinstance(value, dict) and value:
        rows = [f"{json.dumps(key)}: {_lay_out(item, inner)}" for key, item in value.items()]
        ends = "{}"
    elif isinstance(value, list) and value and isinstance(value[0], list | dict):
        rows = [json.dumps(item) for item in value]
        ends = "[]"
    else:
        return json.dumps(value)
    return f"{ends[0]}\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}{ends[1]}"


def encode(document: Document) -> bytes:
    return (_lay_out(document) + "\n").encode()


def write_atomically(path: Path, data: bytes, *, durable: bool) -> None:
    """A kill at any instant leaves the old file or the new. If ``durable``, so does a power cut."""
    path = _behind_link(path)
    temporary = path.parent / f".{path.name}.{os.urandom(4).hex()}{TEMPORARY_SUFFIX}"
    try:
        with temporary.open("xb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        _insist(lambda: temporary.replace(path))
    except BaseException:
        with suppress(OSError):
            temporary.unlink()
        raise
    if durable:
        _sync_folder(path.parent)


def remove_file(path: Path) -> None:
    """If there is one. A link stays, and the file that it leads to goes."""
    _insist(lambda: _behind_link(path).unlink(missing_ok=True))


def _behind_link(path: Path) -> Path:
    """Where a symbolic link leads, unless that is a folder or a device."""
    if path.is_symlink() and (path.is_file() or not path.exists()):
        return Path(os.path.realpath(path))
    return path


def _insist(action: Callable[[], _T]) -> _T:
    """Windows refuses a file while any program has it open, as virus scanners do for moments."""
    for pause in _PAUSES:
        try:
            return action()
        except OSError as error:
            if error.errno not in (errno.EACCES, errno.EPERM, errno.EBUSY):
                raise
        time.sleep(pause)
    return action()


def _sync_folder(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
