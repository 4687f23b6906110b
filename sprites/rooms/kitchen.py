"""A kitchen after supper."""

from __future__ import annotations

from pygame import Surface

from sprites.engine.brush import moved, oval, paint, path, pool, slab, sparkle
from sprites.engine.canvas import Canvas
from sprites.rooms.wall import Wall, line, mirrored
from sprites.theme import FOCUS, INK, PAPER

_WOOD = paint("#B06A34", 6)


def kitchen_wall(canvas: Canvas) -> Surface:
    wall = Wall(canvas, "#D98A3A", "#F0B050")
    sprig = oval(66, 24, 6, 6, paint(PAPER, opacity=0.4)) + oval(
        66, 72, 3, 3, paint(INK, opacity=0.2)
    )
    wall.tile(88, 96, slab(0, -2, 44, 100, 0, paint("#B8501E", opacity=0.22)) + sprig)
    tile = slab(-2, -2, 68, 68, 0, paint("#1C6A6E")) + slab(3, 3, 58, 58, 7, paint("#3CB0A4"))
    wall.tile(64, 64, tile + line("M12 24V12H24", "#FFFFFF", 4, 0.25), wall.band(446))
    wall.tile(64, 26, slab(-9, 3, 90, 20, 0, paint(PAPER, 5)), wall.band(428, 454))
    wall.put(540, 160, 340, 290, _window())
    wall.put(1050, 196, 330, 140, _shelf())
    wall.put(1560, 166, 330, 230, _pans())
    wall.put(290, 160, 130, 130, _clock())
    wall.put(-30, 230, 270, 860, _fridge())
    wall.put(1680, 440, 280, 650, _stove())
    lit = pool(960, 360, 1250, 560, "#FFE0C8", 0.7)
    lit += pool(100, 440, 360, 420, "#E8F4FF", 0.6) + pool(1780, 460, 380, 420, "#FFE0C8", 0.6)
    wall.shade("#4A2C58", "#6A4468", lit)
    wall.light(pool(1810, 560, 200, 130, "#FF7A1E", 0.3))
    return wall.finished()


def _window() -> str:
    folds = line("M44 30Q46 110 28 168M74 30Q70 110 36 168", "#FFD0C0", 6, 0.7)
    curtain = path("M14 18H112Q104 130 44 176Q62 220 60 256H14Z", paint("#E0404A", 6)) + folds
    curtain += slab(10, 168, 42, 14, 7, paint(FOCUS, 4))
    return (
        slab(36, 22, 268, 236, 6, paint("#1E2A86", 6))
        + path("M222 58A36 36 0 1 0 246 116A32 32 0 0 1 222 58Z", paint("#FFF4B8"))
        + "".join(sparkle(x, y, 8) for x, y in ((132, 70), (118, 116), (204, 168), (140, 172)))
        + path("M40 254V214H84V196L110 180L136 196V222H196V202H250V226H300V254Z", paint("#10164A"))
        + slab(102, 204, 14, 16, 0, paint(FOCUS))
        + slab(214, 214, 14, 16, 0, paint(FOCUS))
        + line("M170 24V256M38 140H302", PAPER, 9)
        + slab(20, 252, 300, 22, 6, paint(PAPER, 6))
        + curtain
        + mirrored(curtain, 340)
        + slab(4, 8, 332, 14, 7, _WOOD)
    )


def _shelf() -> str:
    def jar(x: int, height: int, colour: str) -> str:
        top = 104 - height
        return (
            slab(x, top, 54, height, 12, paint(colour, 5))
            + slab(x + 4, top - 12, 46, 14, 4, paint(PAPER, 5))
            + slab(x + 13, top + height / 3, 28, height / 3, 4, paint(PAPER))
        )

    teapot = (
        line("M296 56Q326 62 298 90", INK, 7)
        + path("M238 88Q216 80 210 52Q232 56 240 66Z", paint("#7FB8FF", 5))
        + oval(268, 36, 7, 7, paint(PAPER, 4))
        + oval(268, 74, 38, 31, paint("#7FB8FF", 5))
        + line("M234 74H302", PAPER, 7)
    )
    return (
        jar(18, 80, "#E0404A")
        + jar(82, 58, "#86C845")
        + jar(146, 70, FOCUS)
        + teapot
        + path("M44 116V134L66 116ZM286 116V134L264 116Z", _WOOD)
        + slab(4, 104, 322, 16, 5, _WOOD)
    )


def _pans() -> str:
    def pan(x: int, drop: int, radius: int, colour: str) -> str:
        return (
            slab(x - 8, 20, 16, drop, 8, paint("#5A3A30", 5))
            + oval(x, 16 + drop + radius, radius, radius, paint(colour, 6))
            + oval(x, 16 + drop + radius, radius - 13, radius - 13, paint(INK, opacity=0.2))
        )

    return (
        slab(4, 8, 322, 14, 7, paint("#C8CCE0", 5))
        + pan(66, 56, 40, "#F08A4A")
        + pan(172, 84, 54, "#6A6A90")
        + pan(274, 60, 36, "#F08A4A")
    )


def _clock() -> str:
    return (
        oval(65, 65, 58, 58, paint("#E0404A", 6))
        + oval(65, 65, 44, 44, paint(PAPER, 4))
        + line("M65 65L48 48M65 65V32", INK, 6)
        + line("M65 102V98M28 65H32M102 65H98", INK, 4)
    )


def _fridge() -> str:
    note = slab(0, 0, 64, 76, 3, paint(PAPER, 4)) + line(
        "M12 30H52M12 44H46M12 58H38", "#8A7CB4", 4
    )
    return (
        slab(6, 6, 256, 900, 56, paint("#A8E8D8", 8))
        + path("M226 14Q258 28 258 66V860H232Z", paint(INK, opacity=0.16))
        + line("M8 200H260", INK, 7)
        + line("M44 90Q44 44 90 40", "#FFFFFF", 9, 0.6)
        + slab(196, 96, 18, 78, 9, paint(PAPER, 5))
        + slab(196, 228, 18, 120, 9, paint(PAPER, 5))
        + moved(note + oval(32, 8, 9, 9, paint("#E0404A", 4)), 76, 250, turn=-8)
        + oval(130, 120, 13, 13, paint(FOCUS, 4))
    )


def _stove() -> str:
    return (
        line("M44 56Q24 40 44 26Q58 16 46 6", PAPER, 8, 0.5)
        + line("M106 84Q140 20 174 84", INK, 10)
        + path("M92 126Q66 116 54 76Q84 82 100 100Z", paint("#E0404A", 6))
        + path("M82 152Q78 76 140 76Q202 76 198 152Z", paint("#E0404A", 6))
        + line("M104 116Q108 98 126 94", "#FFFFFF", 7, 0.5)
        + slab(72, 152, 136, 12, 4, paint("#FFB02E", 5))
        + slab(8, 166, 264, 500, 14, paint(PAPER, 8))
        + line("M10 224H270", INK, 6)
        + "".join(oval(x, 196, 13, 13, paint("#6A6A90", 5)) for x in (56, 112, 168, 224))
        + slab(40, 262, 200, 150, 16, paint("#4A2C38", 6))
    )
