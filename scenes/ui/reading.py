"""How long words stay up."""

from __future__ import annotations

from sprites.engine.lettering import on_screen


def time_to_read(seconds: float, *words: str) -> float:
    """``seconds`` is enough for the English. Longer words on the screen get more."""
    english, shown = sum(map(len, words)), sum(len(on_screen(each)) for each in words)
    return seconds * max(shown / max(english, 1), 1)
