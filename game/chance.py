"""Separate streams of chance, so that drawing from one never shifts another."""

from __future__ import annotations

from random import Random


def stream(seed: int, *purpose: object) -> Random:
    return Random("/".join(map(str, (seed, *purpose))))


def subseed(seed: int, *purpose: object) -> int:
    return stream(seed, *purpose).getrandbits(48)
