"""The hats that trophies unlock, and where each character wears one.

A hat is drawn about the middle of its band, for a head 150 units wide, and is at most 125 tall.
"""

from __future__ import annotations

import math

from sprites.engine.brush import moved, oval, paint, path, slab, sparkle
from sprites.theme import FOCUS, INK, NEON_BLUE, NEON_PINK, PAPER

# In the cast's units: x, y, scale and a clockwise tilt. No hat hides an eye or a tell.
_SEATS = {
    "vix": (200, 122, 0.86, -4),
    "otto": (200, 108, 0.98, 0),
    "mudge": (200, 99, 0.82, -3),
    "duchess": (200, 114, 0.9, 5),
    "baron": (200, 98, 1.08, 0),
    "rocco": (200, 116, 1.02, -3),
    "coop": (200, 100, 0.96, -4),
    "finn": (191, 104, 0.98, -10),
}
_TALLEST = 125
_GLOSS = paint(line=8, edge="#FFFFFF", opacity=0.45)


def _cloth(colour: str) -> str:
    return paint(colour, 8)


def _trim(colour: str) -> str:
    return paint(colour, 6)


def _shade(data: str) -> str:
    return path(data, paint(INK, opacity=0.22))


def _party() -> str:
    cone = "M-56 0L0 -106L56 0Q0 22 -56 0Z"
    return (
        path(cone, paint(NEON_PINK))
        + path("M-44 -22L30 -50L39 -32L-54 -2ZM-25 -58L15 -78L23 -62L-34 -41Z", paint(FOCUS))
        + _shade("M0 -106L56 0Q42 6 26 9Z")
        + path(cone, paint(line=8))
        + "".join(oval(x, 9 - x * x / 330, 14, 12, _trim(PAPER)) for x in (-52, 52, -27, 27, 0))
        + oval(0, -106, 16, 16, _trim(NEON_BLUE))
    )


def _top_hat() -> str:
    return (
        path("M-92 -8Q-60 -6 0 -8Q60 -6 92 -8Q84 22 0 22Q-84 22 -92 -8Z", _cloth("#3A3358"))
        + path("M-52 0Q-48 -56 -62 -104Q0 -122 62 -104Q48 -56 52 0Q0 12 -52 0Z", _cloth("#4A4270"))
        + path("M-52 -30Q0 -18 52 -30V0Q0 12 -52 0Z", _trim("#F0306E"))
        + path("M-38 -92Q-33 -68 -32 -46", _GLOSS)
    )


def _stetson() -> str:
    crown = "M-54 -6Q-60 -84 -28 -92Q-12 -92 0 -80Q12 -92 28 -92Q60 -84 54 -6Z"
    brim = "M-116 -38Q-96 -4 0 -6Q96 -4 116 -38Q128 24 0 22Q-128 24 -116 -38Z"
    star = "M0 -14L4 -5L14 -4L7 3L9 13L0 8L-9 13L-7 3L-14 -4L-4 -5Z"
    return (
        path(crown, _cloth("#D9954A"))
        + path("M0 -80Q3 -66 0 -56", paint(line=6))
        + path("M-55 -34Q0 -22 55 -34V0H-55Z", _trim("#6E2E1E"))
        + path(brim, _cloth("#EDB068"))
        + moved(path(star, paint(FOCUS, 4)), 0, -24, 1.2)
        + path("M-40 -50Q-40 -70 -30 -77", _GLOSS)
    )


def _deerstalker() -> str:
    dome = "M-72 2Q-76 -76 0 -76Q76 -76 72 2Z"
    checks = "M-68 -26Q0 -40 68 -26M-54 -54Q0 -62 54 -54M-38 -66Q-48 -30 -44 0M38 -66Q48 -30 44 0"
    return (
        path("M-66 -18L-104 12Q-80 22 -56 8ZM66 -18L104 12Q80 22 56 8Z", _cloth("#8F6A3A"))
        + path(dome, paint("#C9A060"))
        + path(checks, paint(line=7, edge="#8A4A2E"))
        + path("M0 -76V0", paint(line=5))
        + path(dome, paint(line=8))
        + path("M-74 0Q0 -22 74 0Q0 38 -74 0Z", _cloth("#A87E46"))
        + path("M0 -80Q-30 -110 -34 -86Q-28 -74 0 -80Q28 -74 34 -86Q30 -110 0 -80Z", _trim(PAPER))
    )


def _pirate() -> str:
    hat = "M-112 4Q-104 -40 -66 -46Q-50 -98 0 -98Q50 -98 66 -46Q104 -40 112 4Q0 26 -112 4Z"
    piping = "M-96 -6Q-88 -30 -57 -34Q-42 -85 0 -85Q42 -85 57 -34Q88 -30 96 -6"
    return (
        path(hat, _cloth("#352A58"))
        + path(piping, paint(line=6, edge=FOCUS))
        + path("M-28 -26L28 -4M28 -26L-28 -4", paint(line=8, edge=PAPER))
        + slab(-12, -40, 24, 18, 5, paint(PAPER))
        + oval(0, -50, 21, 19, paint(PAPER))
        + oval(-8, -49, 5.5, 6.5, paint(INK))
        + oval(8, -49, 5.5, 6.5, paint(INK))
    )


def _wizard() -> str:
    cone = "M-56 -2Q-40 -70 -6 -108Q30 -130 66 -88Q40 -98 28 -84Q38 -40 56 -2Q0 14 -56 -2Z"
    return (
        oval(0, 2, 98, 20, _cloth("#2F49C0"))
        + path(cone, _cloth("#4668F0"))
        + path("M-52 -20Q0 -6 49 -20L56 -2Q0 14 -56 -2Z", _trim(FOCUS))
        + sparkle(-14, -46, 18, FOCUS)
        + sparkle(16, -38, 9, PAPER)
        + sparkle(6, -82, 12, PAPER)
        + oval(68, -84, 10, 10, _trim(FOCUS))
    )


def _jester() -> str:
    bells = (-100, -34), (100, -34), (8, -110)
    return (
        path("M-34 -10Q-40 -80 8 -104Q12 -70 36 -10Z", _cloth(FOCUS))
        + path("M-64 0Q-58 -56 -98 -44Q-70 -112 0 -30V0Z", _cloth(NEON_PINK))
        + path("M64 0Q58 -56 98 -44Q70 -112 0 -30V0Z", _cloth("#25C8E2"))
        + path("M-70 -12Q0 -28 70 -12L72 12Q0 -2 -72 12Z", _cloth("#7A3FE0"))
        + "".join(oval(x, y, 12, 12, _trim(FOCUS if y > -99 else PAPER)) for x, y in bells)
    )


def _viking() -> str:
    horns = "M-58 -16Q-122 -30 -100 -104Q-92 -60 -48 -52ZM58 -16Q122 -30 100 -104Q92 -60 48 -52Z"
    return (
        path(horns, _cloth(PAPER))
        + path("M-70 0Q-72 -76 0 -78Q72 -76 70 0Z", _cloth("#AEBBD8"))
        + _shade("M30 -72Q72 -56 70 0H46Q50 -44 30 -72Z")
        + path("M-11 -80H11V0H-11Z", _trim("#E0A02E"))
        + path("M-74 -14Q0 -28 74 -14V12Q0 0 -74 12Z", _cloth("#E0A02E"))
        + "".join(oval(x, -8 + x * x / 760, 4, 4, paint(INK)) for x in (-56, -28, 0, 28, 56))
        + path("M-50 -36Q-44 -54 -28 -61", _GLOSS)
    )


def _halo() -> str:
    return (
        moved(
            oval(0, 0, 68, 19, paint(line=27))
            + oval(0, 0, 68, 19, paint(line=14, edge=FOCUS))
            + path("M-54 9Q-24 21 10 19", paint(line=5, edge="#FFFFFF")),
            0,
            -70,
            turn=-6,
        )
        + sparkle(-62, -78, 16)
        + sparkle(56, -62, 12)
    )


def _laurels() -> str:
    leaf = path("M0 0Q-17 -22 0 -46Q17 -22 0 0Z", paint(FOCUS, 5))
    leaf += path("M0 -6V-28", paint(line=3, edge="#C4842A"))
    places = (76, -14, 42), (72, -12, -4), (56, -2, -16), (38, 4, -30), (20, 8, -44)
    half = "".join(moved(leaf, x, y, 1.15, turn) for x, y, turn in places)
    return (
        half
        + f'<g transform="scale(-1 1)">{half}</g>'
        + path("M-80 -18Q0 30 80 -18L82 -4Q0 44 -82 -4Z", _trim("#E0A02E"))
        + path("M0 -14L17 8L0 30L-17 8Z", _trim("#F0306E"))
    )


HATS = {
    "party_hat": _party,
    "top_hat": _top_hat,
    "stetson": _stetson,
    "deerstalker": _deerstalker,
    "pirate_hat": _pirate,
    "wizard_hat": _wizard,
    "jester_cap": _jester,
    "horned_helmet": _viking,
    "halo": _halo,
    "laurels": _laurels,
}


def worn(hat: str, character: str, startled: bool = False, ceiling: float = -math.inf) -> str:
    """The hat on that character's head, or jumping off it. It shrinks under a low ``ceiling``."""
    x, y, scale, tilt = _SEATS[character]
    scale = min(scale, round((y - ceiling) / _TALLEST, 2))
    if startled:
        x, y, tilt = x + 10, y - 30, tilt + 18
    return moved(HATS[hat](), x, y, scale, tilt)
