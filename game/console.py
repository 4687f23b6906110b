"""The standard streams, which may be closed, full, or missing altogether."""

from __future__ import annotations

import io
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import TextIO


class OutputError(Exception):
    """Standard output refused a write. It is no ``OSError``, which argparse would swallow."""


class _Output(io.StringIO):
    def __init__(self, stream: TextIO | None) -> None:
        super().__init__()
        self._stream = stream

    def write(self, text: str) -> int:
        stream = self._stream
        if stream is None or stream.closed:
            raise OutputError("it is closed")
        encoding = stream.encoding or "utf-8"
        try:
            stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
            stream.flush()
        except OSError as error:
            with suppress(OSError):
                stream.close()  # or Python tries the rest again at exit, and complains
            raise OutputError((error.strerror or "it cannot be used").lower()) from None
        return len(text)


@contextmanager
def checked_output() -> Iterator[None]:
    """Inside, a ``print`` that does not reach standard output raises ``OutputError``."""
    # With no standard error, ``print`` would send complaints to standard output.
    with redirect_stdout(_Output(sys.stdout)), redirect_stderr(sys.stderr or io.StringIO()):
        yield
