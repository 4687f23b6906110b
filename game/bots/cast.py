"""How each character likes to play."""

from __future__ import annotations

from dataclasses import dataclass

from game.words import pgettext


@dataclass(frozen=True, slots=True)
class PlayStyle:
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


PLAIN = PlayStyle()

STYLES: dict[str, PlayStyle] = {
    "vix": PlayStyle(
        pgettext("about Vix", "Lies for fun, and fakes a twitch when honest."),
        0.7,
        0.0,
        0.15,
        1.0,
        0.9,
    ),
    "otto": PlayStyle(
        pgettext("about Otto", "Seldom lies. Doubts when he has done the sums."),
        -0.8,
        -0.6,
        0.02,
        0.1,
        0.9,
    ),
    "mudge": PlayStyle(
        pgettext("about Mudge", "Hardly doubts, hardly blinks, hardly heckles."),
        0.0,
        -1.0,
        0.02,
        0.0,
        0.65,
    ),
    "duchess": PlayStyle(
        pgettext("about Duchess", "Too proud to lie much. Suspects all the rest."),
        -0.8,
        0.7,
        0.2,
        0.6,
        0.8,
    ),
    "baron": PlayStyle(
        pgettext("about Baron", "Tells whoppers, then sweats over them."), 0.9, -0.4, 0.15, 0.1, 1.3
    ),
    "rocco": PlayStyle(
        pgettext("about Rocco", "Sneaks in extras and heckles everyone."), 0.6, 0.3, 0.8, 0.6, 1.05
    ),
    "coop": PlayStyle(
        pgettext("about Coop", "Honest, jumpy, and never fakes a flutter."),
        -1.0,
        0.0,
        0.06,
        0.0,
        1.6,
    ),
    "finn": PlayStyle(
        pgettext("about Finn", "Smells blood: doubts more than anyone."), 0.0, 1.0, 0.4, 0.3, 1.0
    ),
}
