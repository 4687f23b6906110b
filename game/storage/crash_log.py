"""What an unexpected error leaves for a bug report."""

from __future__ import annotations

import platform
import sys
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game.records.files import write_atomically


def write_crash_log(error: BaseException, folder: Path) -> Path | None:
    """Into ``folder``, or else the temporary folder. None if neither will take it."""
    now = datetime.now()
    lines = [
        f"Straight Face stopped at {now:%Y-%m-%d %H:%M:%S}\n",
        f"Python {platform.python_version()} on {platform.platform()}\n",
        f"Arguments: {sys.argv[1:]}\n\n",
        *traceback.format_exception(error),
    ]
    data = "".join(lines).encode(errors="backslashreplace")
    name = f"straight-face-crash-{now:%Y%m%d-%H%M%S-%f}.log"
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        write_atomically(folder / name, data, durable=True)
        return folder / name
    with suppress(OSError):
        path = Path(tempfile.gettempdir()) / name
        write_atomically(path, data, durable=True)
        return path
    return None
