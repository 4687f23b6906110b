"""A folder's path, as it is shown to the room."""

from __future__ import annotations

import os
from pathlib import Path

_MOST_LETTERS = 64


def folder_name(folder: Path) -> str:
    """As a file manager takes it. A very long one keeps its end."""
    folder = folder.absolute()
    home = os.path.expanduser("~")  # noqa: PTH111, since Path's raises where there is no home
    if os.name != "nt" and folder.is_relative_to(home):  # Explorer does not know the tilde
        folder = "~" / folder.relative_to(home)
    name = os.fsencode(folder).decode(errors="replace")
    return name if len(name) <= _MOST_LETTERS else "…" + name[1 - _MOST_LETTERS :]
