"""How each character likes to play."""

from __future__ import annotations

from dataclasses import dataclass

from game.bots.remarks import Occasion, remark

__all__ = ["PLAIN", "STYLES", "Occasion", "Style", "remark"]  # the remarks were released from here


@dataclass(frozen=True, slots=True)
class Style:
    """Leanings that show at every level.

    ``lying`` and ``doubting`` run from -1 (shy of it) to 1 (fond of it). ``heckling`` is the
    chance of throwing a heckle when it can, ``acting`` that of taking a chance to fake a tell,
    and ``shakiness`` scales the errors of its hand in the face hold.
    """

    blurb: str = ""
    lying: float = 0.0
    doubting: float = 0.0
    heckling: float = 0.15
    acting: float = 0.5
    shakiness: float = 1.0


PLAIN = Style()

STYLES: dict[str, Style] = {
    "vix": Style("Lies for fun, and fakes a twitch when honest.", 0.7, 0.0, 0.15, 1.0, 0.9),
    "otto": Style("Seldom lies. Doubts when he has done the sums.", -0.8, -0.6, 0.02, 0.1, 0.9),
    "mudge": Style("Hardly doubts, hardly blinks, hardly heckles.", 0.0, -1.0, 0.02, 0.0, 0.65),
    "duchess": Style("Too proud to lie much. Suspects all the rest.", -0.8, 0.7, 0.2, 0.6, 0.8),
    "baron": Style("Tells whoppers, then sweats over them.", 0.9, -0.4, 0.15, 0.1, 1.3),
    "rocco": Style("Sneaks in extras and heckles everyone.", 0.6, 0.3, 0.8, 0.6, 1.05),
    "coop": Style("Honest, jumpy, and never fakes a flutter.", -1.0, 0.0, 0.06, 0.0, 1.6),
    "finn": Style("Smells blood: doubts more than anyone.", 0.0, 1.0, 0.4, 0.3, 1.0),
}
