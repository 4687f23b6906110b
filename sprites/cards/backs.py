"""The card backs that trophies unlock. Each is drawn in a 100×140 box, about its middle."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.rules.cards import Suit
from sprites.cards.fronts import back_svg, smiley
from sprites.cards.suits import pip
from sprites.engine.brush import moved, oval, paint, path, slab, sparkle
from sprites.theme import FOCUS, INK, NEON_BLUE, NEON_PINK, PAPER


class _Back(NamedTuple):
    ground: str
    pattern: Callable[[], str]


def _line(data: str, colour: str, width: float) -> str:
    return path(data, paint(line=width, edge=colour))


def _gingham() -> str:
    band = paint("#D9303E", opacity=0.55)
    down = "".join(slab(-41.5 + 23.7 * n, -61.5, 11.9, 123, 0, band) for n in range(4))
    across = "".join(slab(-41.5, -61.5 + 22.4 * n, 83, 11.2, 0, band) for n in range(6))
    return down + across + moved(smiley(), scale=0.46)


def _private_eye() -> str:
    rays = _line("M0 -61V61M-41 -50L41 50M41 -50L-41 50M-41 -16L41 16M41 -16L-41 16", "#1B8C86", 5)
    eye = path("M-36 0Q0 -38 36 0Q0 38 -36 0Z", paint(PAPER, 3.5))
    eye += oval(0, 0, 15, 15, paint(FOCUS, 3)) + oval(0, 0, 7, 7, paint(INK))
    return rays + eye + oval(4, -4, 3, 3, paint("#FFFFFF"))


def _waves() -> str:
    swell = "".join(
        _line(f"M-39 {y}" + "q6.5 8 13 0" * 6, "#7FD8FF", 2.6) for y in range(-54, 60, 15)
    )
    fish = path("M14 0L32 -15V15Z", paint("#FF8A2B", 3))
    fish += path("M-30 0Q-6 -30 20 0Q-6 30 -30 0Z", paint("#FFB03A", 3))
    return swell + fish + oval(-16, -3, 3, 3, paint(INK)) + _line("M-6 -9Q0 0 -6 9", INK, 2.4)


def _frost() -> str:
    arm = _line("M0 0V-33M-9 -29L0 -20L9 -29", "#FFFFFF", 4.5)
    flake = "".join(moved(arm, turn=60 * n) for n in range(6))
    glints = "".join(sparkle(x, y, 8) for x in (-28, 28) for y in (-47, 47))
    return path("M0 -58L39 0L0 58L-39 0Z", paint("#2F8FD8")) + flake + glints


def _big_top() -> str:
    stripes = "".join(slab(-32.3 + 18.4 * n, -61.5, 9.2, 123, 0, paint(PAPER)) for n in range(4))
    star = "M0 -20L6 -7L20 -6L9 4L12 18L0 10L-12 18L-9 4L-20 -6L-6 -7Z"
    return stripes + oval(0, 0, 29, 29, paint("#2F49C0", 3.5)) + path(star, paint(FOCUS, 2.5))


def _polygraph() -> str:
    grid = "".join(f"M{x} -61V61" for x in range(-30, 31, 15))
    grid += "".join(f"M-41 {y}H41" for y in range(-45, 46, 15))
    trace = "M-38 4H-24L-17 -14L-8 30L3 -44L13 20L20 4H38"
    return _line(grid, "#14584A", 1.6) + _line(trace, "#1FA878", 8) + _line(trace, "#B8FFD8", 3.4)


def _moon() -> str:
    stars = (-27, -46, 8), (26, -40, 6), (22, -4, 9), (-28, 44, 6), (24, 46, 8), (0, -52, 4)
    moon = path("M8 -30A30 30 0 1 0 24 20A27 27 0 0 1 8 -30Z", paint("#FFE9A0", 3))
    return moon + "".join(sparkle(x, y, reach, PAPER) for x, y, reach in stars)


def _flames() -> str:
    outer = "M-41.5 61.5V0Q-30 14 -28 -26Q-14 -12 -12 0Q-14 -34 4 -56Q4 -26 18 -10Q26 -18 28 -34"
    inner = "M-26 61.5Q-34 36 -18 18Q-14 30 -8 30Q-10 8 4 -10Q6 16 16 26Q22 22 24 14Q36 40 24 61.5Z"
    core = "M-10 61.5Q-14 46 2 30Q16 48 10 61.5Z"
    return (
        path(f"{outer}Q40 -14 41.5 6V61.5Z", paint("#F0501E"))
        + path(inner, paint("#FFB02E"))
        + path(core, paint(PAPER))
    )


def _neon() -> str:
    def tube(shape: Callable[[str], str], colour: str) -> str:
        looks = (10, colour, 0.3), (5, colour, 1), (1.8, "#FFFFFF", 1)
        return "".join(shape(paint(line=line, edge=edge, opacity=a)) for line, edge, a in looks)

    frame = tube(lambda look: slab(-33, -53, 66, 106, 12, look), NEON_PINK)
    return frame + tube(lambda look: pip(Suit.SPADES, 0, 0, 48, look), NEON_BLUE)


def _gold_leaf() -> str:
    fan = "".join(f"M0 0L{x} {y}" for x in (-36, -18, 0, 18, 36) for y in (-56, 56))
    return (
        _line(fan, "#B8791C", 2)
        + slab(-36, -56, 72, 112, 2, paint(line=2.6, edge="#7A4A12"))
        + path("M0 -42L32 0L0 42L-32 0Z", paint(INK, 3, "#FFF0B0"))
        + moved(smiley(), scale=0.36)
    )


BACKS = {
    "gingham": _Back("#FFE2D8", _gingham),
    "private_eye": _Back("#0B5560", _private_eye),
    "waves": _Back("#1760B8", _waves),
    "frost": _Back("#7CCBF5", _frost),
    "big_top": _Back("#E0303E", _big_top),
    "polygraph": _Back("#08262A", _polygraph),
    "moonlight": _Back("#2A2278", _moon),
    "flames": _Back("#5A0E24", _flames),
    "neon": _Back(INK, _neon),
    "gold_leaf": _Back("#F0B93A", _gold_leaf),
}


def back_design(back: str, plain: bool = False) -> str:
    """The house's own back if there is none of that name. A ``plain`` one will be mostly hidden."""
    if back not in BACKS:
        return back_svg(plain)
    ground, pattern = BACKS[back]
    body = slab(1.6, 1.6, 96.8, 136.8, 9, paint(PAPER, 3.2))
    return body + slab(8.5, 8.5, 83, 123, 2, paint(ground)) + moved(pattern(), 50, 70)
