"""The files that a phone loads, held in memory so that no request can name a path on disk."""

from __future__ import annotations

import functools
import gzip
import html
import json
from collections.abc import Iterable, Mapping
from pathlib import Path
from string import Template
from typing import NamedTuple

from game import words
from game.phones.phrasebook import phrasebook
from game.words import _

_PAGE = Path(__file__).with_name("page")
_NO_SCRIPT = _("Straight Face needs JavaScript to show your cards.")
_KINDS = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".ttf": "font/ttf",
    ".svg": "image/svg+xml",
}


class File(NamedTuple):
    kind: str
    body: bytes
    packed: bytes = b""  # in gzip, the only kind that browsers take over plain HTTP, if it helps


@functools.cache
def _file(name: str, body: bytes) -> File:
    return File(_KINDS[Path(name).suffix], body, gzip.compress(body, mtime=0))


def _with_words(index: str, scripts: Iterable[str]) -> str:
    """With no script, the page cannot pick a language, so it says that in all of them."""
    book = json.dumps(phrasebook(scripts), separators=(",", ":")).replace("<", "\\u003c")
    lines = (html.escape(words.said(_NO_SCRIPT, code)) for code in words.languages())
    return Template(index).substitute(phrasebook=book, no_script="<br />".join(lines))


def site_files(art: Mapping[str, bytes]) -> dict[str, File]:
    """By URL path: the page, and ``art`` by file name."""
    page = {path.name: path.read_bytes() for path in _PAGE.iterdir() if path.suffix in _KINDS}
    scripts = (body.decode() for name, body in page.items() if name.endswith(".js"))
    page["index.html"] = _with_words(page["index.html"].decode(), scripts).encode()
    files = {f"/{name}": _file(name, body) for name, body in {**page, **art}.items()}
    files["/"] = files.pop("/index.html")
    return files
