"""A den behind the glass of an aquarium."""

from __future__ import annotations

import random

from pygame import Surface

from sprites.engine.brush import moved, oval, paint, path, pool, slab
from sprites.engine.canvas import Canvas
from sprites.rooms.wall import Wall, line, mirrored
from sprites.theme import INK, PAPER

_SHARK = (
    "M4 74Q50 40 130 36L176 4Q176 28 190 40Q270 52 318 66L372 16Q360 56 348 76L366 116L314 86"
    "Q262 98 196 106L204 146L150 108Q60 110 4 74Z"
)
_STEEL = "#3A4668"


def shark_tank_wall(canvas: Canvas) -> Surface:
    wall = Wall(canvas, "#0C7CB0", "#04123A", pool(960, 120, 1100, 480, "#2AC8D8", 0.6))
    beams = "M200 -99h110L60 760H-180ZM620 -99h70L560 760H380Z"
    beams += "M1180 -99h90L1560 760H1330ZM1600 -99h80L2080 760H1880Z"
    wall.light(path(beams, paint("#7FE8FF", opacity=0.12)))
    far = path(_SHARK, paint("#083C74", opacity=0.55))
    wall.put(80, 150, 240, 100, moved(mirrored(far, 376), scale=0.6))
    wall.put(1090, 400, 200, 80, moved(far, scale=0.5))
    wall.put(440, 190, 380, 150, mirrored(_shark(), 376))
    wall.put(1470, 150, 430, 170, moved(_shark(), scale=1.12))
    chance = random.Random(4)
    fish = path("M2 12Q18 -4 34 12L46 2V22L34 12Q18 28 2 12Z", paint("#FFC85A", opacity=0.8))
    for _ in range(13):
        wall.put(chance.gauss(1190, 70), chance.gauss(270, 40), 48, 26, fish)
    for x in (60, 330, 880, 1340, 1850):
        for y in range(560, 40, -62):
            radius = chance.uniform(4, 12)
            bubble = oval(15, 15, radius, radius, paint(line=3, edge="#BFF4FF", opacity=0.5))
            wall.put(x + chance.uniform(-18, 18), y, 30, 30, bubble)
    wall.put(-10, 330, 330, 760, _reef())
    wall.put(1600, 330, 330, 760, mirrored(_reef(), 330))
    girder = slab(-9, -9, 120, 42, 0, paint(_STEEL, 7)) + oval(48, 15, 7, 7, paint("#9AA8D0", 3))
    wall.tile(96, 40, girder, wall.band(wall.view.top, wall.view.top + 40))
    wall.shade("#B8C0E0", "#8A90C0", pool(960, 300, 1100, 600, "#FFFFFF", 0.7))
    return wall.finished()


def _shark() -> str:
    return (
        path(_SHARK, paint("#2A5A9A", 5, "#06204A"))
        + path("M22 82Q90 78 160 92L150 105Q70 106 22 82Z", paint("#9AC4E8"))
        + path("M34 84l8 10l8 -9l8 11l8 -9l8 10l8 -9Z", paint(PAPER, 2, "#06204A"))
        + line("M108 60q6 12 0 24M122 60q6 12 0 24M136 60q6 12 0 24", "#06204A", 4)
        + oval(56, 64, 6, 5, paint("#FF4365", 2))
    )


def _reef() -> str:
    def kelp(x: int, top: int, colour: str) -> str:
        stem = f"M{x} {top}" + "q-30 45 0 90q30 45 0 90" * 4
        return line(stem, "#06204A", 28) + line(stem, colour, 19)

    coral = "M150 420V300M150 370Q100 360 104 290M150 350Q204 340 200 270"
    coral += "M200 316Q240 310 238 280M108 326Q76 320 74 296"
    return (
        kelp(44, 20, "#14A078")
        + kelp(104, 110, "#0E8068")
        + kelp(240, 190, "#14A078")
        + moved(line(coral, INK, 26) + line(coral, "#FF5A8A", 17), -40, -30)
        + path("M-9 400Q40 350 110 386Q200 370 260 450Q320 520 326 770H-9Z", paint("#1C2A5C", 6))
    )
