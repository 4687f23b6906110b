"""The files that a phone loads, held in memory so that no request can name a path on disk."""

from __future__ import annotations

import functools
import gzip
from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

_PAGE = Path(__file__).with_name("page")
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


def site_files(art: Mapping[str, bytes]) -> dict[str, File]:
    """By URL path: the page, and ``art`` by file name."""
    page = {path.name: path.read_bytes() for path in _PAGE.iterdir() if path.suffix in _KINDS}
    files = {f"/{name}": _file(name, body) for name, body in {**page, **art}.items()}
    files["/"] = files.pop("/index.html")
    return files
