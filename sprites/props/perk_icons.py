"""A picture for each perk, in a 100×100 box about the origin."""

from __future__ import annotations

from pygame import Surface

from game.rules.cards import Suit
from sprites.cards.fronts import smiley
from sprites.cards.suits import pip
from sprites.engine.brush import moved, oval, paint, path, slab, sparkle
from sprites.engine.canvas import Canvas, Point
from sprites.theme import FOCUS, INK, NEON_BLUE, NEON_PINK, PANEL_EDGE, PAPER, TRUE

_RED = "#F0372E"


def draw_perk(canvas: Canvas, key: str, at: Point, size: int) -> None:
    canvas.sprite(_medallion, key, size, at=at)


def _medallion(canvas: Canvas, key: str, size: int) -> Surface:
    disc = oval(0, 0, 62, 62, paint(PAPER, 5)) + oval(0, 0, 56, 56, paint(PANEL_EDGE, 3))
    return canvas.svg(size, size, moved(disc + _ICONS[key](), size / 2, size / 2, size / 130))


def _mask(colour: str, smile: int) -> str:
    face = path("M-22 -26Q0 -18 22 -26V4Q20 28 0 30Q-20 28 -22 4Z", paint(colour, 4))
    return face + path(f"M-14 -6h7M7 -6h7M-10 13q10 {smile} 20 0", paint(line=4.5))


def _understudy() -> str:
    return moved(_mask(NEON_BLUE, -9), -16, -8, turn=-16) + moved(_mask(FOCUS, 11), 15, 9, turn=12)


def _steady_hand() -> str:
    wave = "M-30 6Q-15 -18 0 0Q15 18 30 -6"
    looks = paint(line=42), paint(line=34, edge=TRUE), paint(line=4.5)
    return "".join(path(wave, look) for look in looks)


def _tomato(x: int, y: int) -> str:
    stalk = path("M0 -16L-13 -21L-4 -23L0 -31L4 -23L13 -21Z", paint("#4FC83A", 3))
    shine = oval(-9, -6, 5, 4, paint("#FFFFFF", opacity=0.6))
    return moved(oval(0, 0, 24, 21, paint(_RED, 4)) + stalk + shine, x, y)


def _bouncer() -> str:
    shield = "M0 -42Q16 -30 34 -30Q38 24 0 44Q-38 24 -34 -30Q-16 -30 0 -42Z"
    bar = path("M-19 20L19 -19", paint(line=6))
    return path(shield, paint(NEON_BLUE, 4.5)) + moved(_tomato(0, 4), scale=0.72) + bar


def _dark_glasses() -> str:
    lenses = path("M-46 -26H46L38 4Q20 14 6 -6H-6Q-20 14 -38 4Z", paint(INK, 4))
    glint = path("M-30 -17l-4 10M20 -17l-4 10", paint(line=4, edge="#FFFFFF"))
    return moved(smiley() + lenses + glint, scale=0.84)


def _eagle_eye() -> str:
    lens = oval(-7, -7, 30, 30, paint(PAPER, 6)) + oval(-7, -7, 17, 17, paint(FOCUS, 3))
    handle = "M16 16L34 34"
    return (
        path(handle, paint(line=16))
        + path(handle, paint(line=8, edge=NEON_PINK))
        + lens
        + oval(-7, -7, 8, 8, paint(INK))
    )


def _hard_stare() -> str:
    eye = path("M4 4L44 -12Q46 22 24 22Q6 22 4 4Z", paint(PAPER, 4)) + oval(
        23, 7, 8, 9, paint(_RED, 3)
    )
    eye += path("M3 -4L42 -22", paint(line=9))
    return f'{eye}<g transform="scale(-1 1)">{eye}</g>'


def _second_wind() -> str:
    cross = path("M0 -16V12M-14 -2H14", paint(line=9, edge=PAPER))
    return pip(Suit.HEARTS, 0, 4, 80, paint("#FF3D6A", 6)) + cross


def _hot_streak() -> str:
    flame = "M0 42Q-38 38 -30 -4Q-24 -22 -18 -8Q-18 -34 6 -46Q4 -20 24 -10Q46 36 0 42Z"
    core = "M0 36Q-20 30 -12 12Q-2 14 2 -6Q26 28 0 36Z"
    return path(flame, paint("#FF7A1E", 4.5)) + path(core, paint(FOCUS))


def _smooth_talker() -> str:
    bubble = (
        "M-26 -30H26Q40 -30 40 -16V8Q40 22 26 22H-2L-22 40V22Q-40 22 -40 8V-16Q-40 -30 -26 -30Z"
    )
    return (
        path(bubble, paint(PAPER, 4.5)) + sparkle(-9, -4, 21, NEON_PINK) + sparkle(20, 2, 12, INK)
    )


def _finders_fee() -> str:
    coins = "".join(slab(-38, y, 46, 13, 6, paint(FOCUS, 3.5)) for y in (20, 8, -4, -16, -28))
    return coins + oval(18, 14, 23, 23, paint(FOCUS, 4)) + sparkle(18, 14, 15, "#C4842A")


_ICONS = {
    "understudy": _understudy,
    "steady_hand": _steady_hand,
    "spare_tomato": lambda: _tomato(-16, -8) + _tomato(15, 15),
    "bouncer": _bouncer,
    "dark_glasses": _dark_glasses,
    "eagle_eye": _eagle_eye,
    "hard_stare": _hard_stare,
    "second_wind": _second_wind,
    "hot_streak": _hot_streak,
    "smooth_talker": _smooth_talker,
    "finders_fee": _finders_fee,
}
