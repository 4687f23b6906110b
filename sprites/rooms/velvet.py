"""A salon hung with velvet."""

from __future__ import annotations

from pygame import Surface

from sprites.engine.brush import mix, moved, oval, paint, path, pool, slab, sparkle
from sprites.engine.canvas import Canvas
from sprites.rooms.wall import Wall, line, mirrored, swag
from sprites.theme import FOCUS, INK, PAPER

_GILT = "#E8B040"
_CHANDELIERS = (700, 1220)


def velvet_wall(canvas: Canvas) -> Surface:
    wall = Wall(canvas, "#8A0E3C", "#B01848")
    folds = (0, 16, INK, 0.42), (16, 14, INK, 0.2), (52, 26, "#FF6A8A", 0.16), (104, 16, INK, 0.2)
    wall.tile(
        120, 200, "".join(slab(x, -2, w, 210, 0, paint(c, opacity=a)) for x, w, c, a in folds)
    )
    wall.put(20, 170, 260, 920, _column())
    wall.put(1640, 170, 260, 920, mirrored(_column(), 260))
    for x in _CHANDELIERS:
        wall.hang(x, 190, _GILT)
    wall.tile(320, 130, _valance(), wall.band(wall.view.top, wall.view.top + 130))
    lit = pool(960, 360, 1100, 520, "#FFE0E8", 0.8)
    lit += pool(150, 330, 330, 420, "#FFFFFF", 0.8) + pool(1770, 330, 330, 420, "#FFFFFF", 0.8)
    wall.shade("#6A4878", "#40285C", lit)
    wall.light("".join(pool(x, 260, 260, 200, "#FF9A4A", 0.42) for x in _CHANDELIERS))
    for x in _CHANDELIERS:
        wall.put(x - 130, 170, 260, 220, _chandelier())
    return wall.finished()


def _valance() -> str:
    fringe = swag(line("M0 0V14", _GILT, 6), 320, 62, 26)
    return (
        moved(fringe, 0, 40)
        + path("M-4 -9H324V36Q160 164 -4 36Z", paint("#C81E56", 6))
        + line("M10 14Q160 118 310 14M50 0Q160 66 270 0", INK, 6, 0.25)
        + line("M0 36Q160 156 320 36", _GILT, 6)
        + "".join(oval(x, 36, 15, 15, paint(_GILT, 5)) for x in (0, 320))
    )


def _chandelier() -> str:
    def candle(x: int, y: int) -> str:
        flame = path("M0 -58Q13 -40 0 -32Q-13 -40 0 -58Z", paint("#FFF0A0"))
        drop = path("M0 22L8 40L0 56L-8 40Z", paint("#CFF4FF", 3))
        cup = slab(-6, -30, 12, 30, 2, paint(PAPER, 3)) + slab(-14, -3, 28, 9, 4, paint(_GILT, 3))
        return moved(flame + cup + drop, x, y)

    arms = "M0 120Q-96 160 -104 96M0 120Q96 160 104 96M0 116Q-52 140 -54 82M0 116Q52 140 54 82"
    body = (
        line(arms, INK, 13)
        + line(arms, _GILT, 7)
        + path("M0 14Q20 50 7 80Q30 122 0 156Q-30 122 -7 80Q-20 50 0 14Z", paint(_GILT, 4))
        + path("M0 160L12 184L0 208L-12 184Z", paint("#CFF4FF", 3))
        + "".join(candle(x, y) for x, y in ((-104, 94), (104, 94), (-54, 80), (54, 80)))
        + sparkle(-100, 134, 14)
        + sparkle(8, 180, 14)
    )
    return moved(body, 130)


def _column() -> str:
    """A fan of ostrich plumes, in an urn on a marble pedestal."""

    def plume(turn: int) -> str:
        colour = mix("#FF8FCB", PAPER, 0.7 - abs(turn) / 70)
        feather = path("M0 0Q-40 -90 -20 -146Q0 -178 20 -146Q40 -90 0 0Z", paint(colour, 5))
        return moved(feather + line("M0 -10V-136", "#C23C86", 3), 130, 190, turn=turn)

    urn = "M84 176H176Q160 196 186 232Q196 276 146 300L160 326H100"
    urn += "L114 300Q64 276 74 232Q100 196 84 176Z"
    return (
        "".join(map(plume, (-42, 42, -21, 21, 0)))
        + path(urn, paint(_GILT, 6))
        + line("M94 250Q92 232 104 216", "#FFFFFF", 7, 0.6)
        + oval(134, 248, 12, 15, paint("#25E2C0", 4))
        + slab(66, 356, 128, 600, 0, paint("#E8D4E8", 6))
        + line("M94 390V920M130 390V920M166 390V920", "#9A7CB4", 9)
        + slab(56, 346, 148, 22, 6, paint(FOCUS, 5))
        + slab(42, 326, 176, 24, 6, paint("#E8D4E8", 6))
    )
