"""The files that a phone loads, held in memory so that no request can name a path on disk."""

from __future__ import annotations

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


def site_files(art: Mapping[str, bytes]) -> dict[str, File]:
    """By URL path: the page, and ``art`` by file name."""
    page = {path.name: path.read_bytes() for path in _PAGE.iterdir() if path.suffix in _KINDS}
    files = {
        f"/{name}": File(_KINDS[Path(name).suffix], body) for name, body in {**page, **art}.items()
    }
    files["/"] = files.pop("/index.html")
    return files
