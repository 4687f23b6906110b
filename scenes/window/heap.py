"""Keeps the process's memory flat where the C library would let it creep."""

from __future__ import annotations

import contextlib
import ctypes
import sys

_M_MMAP_THRESHOLD, _M_ARENA_MAX = -3, -8  # from glibc's malloc.h
_LARGE_BYTES = 128 * 1024


def return_large_blocks() -> None:
    """Have each large picture given back to the system when it is freed.

    Left alone, glibc soon puts them on its heap, where their holes add up to 35 MB or more.
    """
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # not every C library has it
            ctypes.CDLL(None).mallopt(_M_MMAP_THRESHOLD, _LARGE_BYTES)
            ctypes.CDLL(None).mallopt(_M_ARENA_MAX, 1)  # or each thread keeps a heap of its own
