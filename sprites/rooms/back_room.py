"""A storeroom behind a bar, with a price on every liar's head."""

from __future__ import annotations

from pygame import Surface

from sprites.cards.fronts import smiley
from sprites.engine.brush import moved, oval, paint, path, pool, slab
from sprites.engine.canvas import Canvas
from sprites.rooms.wall import Wall, line
from sprites.theme import FOCUS, INK, PAPER

_LAMPS = (510, 1410)


def back_room_wall(canvas: Canvas) -> Surface:
    wall = Wall(canvas, "#3E5A44", "#5A6A44")
    grain = "M30 40V190M64 230V420M100 20V120M150 260V400M176 60V210"
    boards = slab(0, -9, 104, 480, 0, paint("#FFFFFF", opacity=0.05))
    boards += line("M2 -9V470M106 -9V470", INK, 5, 0.6) + line(grain, INK, 3, 0.18)
    wall.tile(
        208, 450, boards + "".join(oval(x, 132, 4, 4, paint(INK)) for x in (22, 86, 126, 190))
    )
    pipe = slab(-9, 12, 400, 24, 0, paint("#9A6A4A", 6)) + line("M-9 20H400", "#FFFFFF", 4, 0.3)
    wall.tile(380, 48, pipe + slab(170, 4, 26, 40, 5, paint("#B88A5A", 6)), wall.band(2, 50))
    wall.put(860, 200, 200, 200, _dartboard())
    for x, y, turn in ((90, 160, -6), (450, 270, 5), (1330, 266, -5), (1690, 150, 7)):
        wall.put(x, y, 190, 230, moved(_poster(), 95, 115, turn=turn))
    for x, y, side in ((-20, 470, 170), (-40, 636, 220), (-10, 850, 240), (1740, 850, 240)):
        wall.put(x, y, side, side, _crate(side))
    wall.put(1750, 430, 220, 430, _barrel())
    for x in _LAMPS:
        wall.hang(x, 150, INK)
        wall.put(x - 90, 136, 180, 100, _lamp())
    pools = "".join(pool(x, 400, 620, 460, "#FFF0C8", 0.95) for x in _LAMPS)
    wall.shade("#3A3A5C", "#4A4460", pools)
    wall.light("".join(pool(x, 240, 170, 110, "#FFC860", 0.42) for x in _LAMPS))
    return wall.finished()


def _lamp() -> str:
    return (
        oval(90, 74, 22, 20, paint("#FFFFFF", 4))
        + slab(76, 6, 28, 22, 5, paint("#E0A02E", 5))
        + path("M8 72Q24 22 90 22Q156 22 172 72Z", paint("#2FD070", 6))
        + line("M40 56Q52 38 76 35", "#FFFFFF", 6, 0.5)
    )


def _dartboard() -> str:
    def wedges(radius: int, colours: tuple[str, str]) -> str:
        wedge = f"M0 0L{radius} 0A{radius} {radius} 0 0 1 {radius * 0.866} {radius / 2}Z"
        return "".join(moved(path(wedge, paint(colours[n % 2])), turn=30 * n) for n in range(12))

    bright, plain = ("#E0404A", "#2FB060"), ("#2A2038", "#F0DCB0")
    rings = wedges(76, bright) + wedges(66, plain) + wedges(42, bright) + wedges(34, plain)
    dart = line("M22 -18L58 -54", PAPER, 6) + path("M52 -48L56 -76L66 -62L80 -52Z", paint(FOCUS, 4))
    board = oval(0, 0, 92, 92, paint("#2A2038", 7)) + rings + oval(0, 0, 9, 9, paint("#E0404A", 3))
    return moved(board + dart, 100, 100)


def _poster() -> str:
    return (
        path("M-72 -96H72V70L50 96H-72Z", paint("#E8CC94", 5))
        + line("M-50 -68H50", "#7A2A1E", 16)
        + moved(smiley() + slab(-44, -24, 88, 28, 14, paint(INK, opacity=0.45)), 0, -4, 0.8)
        + line("M-46 56H46M-32 76H26", "#7A4A2E", 8)
        + oval(0, -90, 6, 6, paint("#E0404A", 3))
    )


def _crate(side: int) -> str:
    near, far = 28, side - 28
    brace = f"M{near} {far}L{far} {near}"
    return (
        slab(4, 4, side - 8, side - 8, 4, paint("#C08A4E", 7))
        + slab(near, near, far - near, far - near, 0, paint("#8A5A34", 5))
        + line(brace, INK, 30)
        + line(brace, "#C08A4E", 20)
    )


def _barrel() -> str:
    def bottle(x: int, colour: str) -> str:
        shape = "M-8 10H8V48Q22 58 22 76V146H-22V76Q-22 58 -8 48Z"
        return moved(path(shape, paint(colour, 5)) + slab(-18, 88, 36, 32, 0, paint(PAPER)), x)

    return (
        bottle(70, "#2FB060")
        + bottle(128, "#D8742E")
        + path("M30 146H190Q236 286 190 426H30Q-16 286 30 146Z", paint("#A86A3A", 7))
        + line("M76 148Q54 286 76 424M144 148Q166 286 144 424", INK, 4, 0.5)
        + slab(12, 190, 196, 20, 6, paint("#8A92B0", 5))
        + slab(12, 360, 196, 20, 6, paint("#8A92B0", 5))
    )
