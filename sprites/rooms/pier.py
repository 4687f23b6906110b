"""The end of a pier, as the sun goes down."""

from __future__ import annotations

import random

from pygame import Surface

from sprites.engine.brush import moved, oval, paint, path, pool, slab, sparkle
from sprites.engine.canvas import Canvas
from sprites.rooms.wall import Wall, line, swag
from sprites.theme import FOCUS, INK, PAPER

_HORIZON = 400
_FAR = paint("#2A1650")


def pier_wall(canvas: Canvas) -> Surface:
    sunset = pool(960, 420, 1700, 420, "#C8327A", 0.95) + pool(960, 410, 900, 210, "#FF9A3A", 1)
    wall = Wall(canvas, "#120C48", "#4A2080", sunset)
    chance = random.Random(5)
    for _ in range(46):
        x, y = chance.uniform(wall.view.left, wall.view.right), chance.uniform(wall.view.top, 200)
        wall.put(x, y, 20, 20, sparkle(10, 10, chance.uniform(3, 9), "#FFE9D0"))
    wall.put(830, 290, 260, 112, oval(130, 130, 124, 124, paint("#FFE27A")))
    for x, y in ((560, 300), (1040, 262), (110, 326), (1330, 336)):
        cloud = slab(0, 20, 300, 18, 9, paint("#7A2A7C")) + slab(
            70, 4, 150, 22, 11, paint("#7A2A7C")
        )
        wall.put(x, y, 300, 40, cloud)
    ripples = line("M14 12h60M120 34h44M196 18h30", "#5A6AD8", 4, 0.5)
    wall.tile(240, 46, slab(-2, -2, 250, 52, 0, paint("#1C2A80")) + ripples, wall.band(_HORIZON))
    glitter = "".join(
        line(f"M{200 - reach + 14 * (-1) ** row} {8 + row * 17}h{2 * reach}", "#FFB85A", 7, 0.85)
        for row, reach in enumerate((130, 104, 116, 78, 90, 52, 60, 30))
    )
    wall.put(760, _HORIZON, 400, 140, glitter)
    wall.put(1600, 160, 330, 262, _lighthouse())
    wall.put(130, 250, 220, 170, _ship())
    wall.put(
        1130,
        190,
        170,
        70,
        line("M6 40q18 -20 34 0q16 -20 34 0M100 20q12 -14 24 0q12 -14 24 0", INK, 5),
    )
    planks = slab(-4, 0, 330, 56, 0, paint("#5A3440", 5)) + line(
        "M30 20h90M170 36h110", INK, 3, 0.3
    )
    wall.tile(320, 56, planks, wall.band(760))
    wall.tile(320, 300, _railing(), wall.band(470, 770))
    wall.put(30, 500, 170, 170, _lifebelt())
    bulb = line("M0 0V10", INK, 6) + oval(0, 22, 11, 14, paint(FOCUS, 4))
    lights = line("M0 4Q240 84 480 4", INK, 5) + moved(swag(bulb, 480, 40, 6), 0, 4)
    wall.tile(480, 100, lights, wall.band(wall.view.top, wall.view.top + 100))
    wall.light(pool(1766, 212, 330, 70, "#FFE27A", 0.5) + pool(1766, 212, 90, 90, "#FFE27A", 0.5))
    return wall.finished()


def _lighthouse() -> str:
    return (
        path("M140 76H192L206 226H126Z", paint("#E8D0E0", 5))
        + path("M137 108H195L198 140H134ZM131 172H201L204 202H128Z", paint("#D0304A", 4))
        + slab(146, 36, 40, 38, 3, paint("#FFF0A0", 5))
        + path("M138 38L166 10L194 38Z", paint("#D0304A", 5))
        + slab(130, 70, 72, 10, 4, paint("#5A3440", 4))
        + path("M4 256Q50 226 96 228Q130 204 190 214Q260 206 326 256Z", _FAR)
    )


def _ship() -> str:
    sails = "M98 14Q128 56 98 122H44Q84 76 98 14ZM114 34Q168 66 176 122H114Q130 80 114 34Z"
    hull = "M10 122L46 132H180L212 118Q196 162 164 164H52Q22 156 10 122Z"
    return path(sails + hull, _FAR) + line("M104 4V132", "#2A1650", 5)


def _railing() -> str:
    timber = paint("#7A4A44", 6)
    return (
        slab(-10, 54, 340, 26, 0, timber)
        + slab(-10, 160, 340, 22, 0, timber)
        + slab(92, 14, 48, 300, 10, paint("#8F5A48", 6))
        + line("M104 30V280", "#FFB07A", 5, 0.35)
        + "".join(slab(86, y, 60, 12, 6, paint("#D8B078", 4)) for y in (52, 63, 74))
    )


def _lifebelt() -> str:
    stripe = line("M-22 -52A56 56 0 0 1 22 -52", "#E0404A", 26).replace("round", "butt")
    stripes = "".join(moved(stripe, turn=45 + 90 * quarter) for quarter in range(4))
    ring = oval(0, 0, 56, 56, paint(line=38)) + oval(0, 0, 56, 56, paint(line=26, edge=PAPER))
    return moved(ring + stripes, 85, 85)
