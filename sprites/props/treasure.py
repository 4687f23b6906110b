"""Treasure's own props: the chest, the map, and the X that marks the spot."""

from __future__ import annotations

import math
import random

import pygame
from pygame import FRect, Surface

from sprites.engine.brush import haze, lay, mix, moved, oval, paint, path, pool, slab, sparkle
from sprites.engine.canvas import Canvas, Point
from sprites.theme import FOCUS, INK, NEON_BLUE, RED

_LID_STEPS = 5
_WOOD, _DARK_WOOD, _BRASS = "#A85628", "#6E3018", "#F0A828"
_PARCHMENT, _SCORCH, _SEPIA = "#F6E2B0", "#C8904A", "#8A5A2A"
_TORN_BORDER = 26


def draw_chest(canvas: Canvas, at: Point, width: int, opened: float = 0) -> FRect:
    """Draw a chest whose shut outline is centred on ``at``. The lid opens upward from there."""
    step = round(pygame.math.clamp(opened, 0, 1) * _LID_STEPS)
    unit = width / 200
    if step:
        glow_at = at[0], at[1] - 30 * unit
        canvas.sprite(_gleam, width, at=glow_at, alpha=255 * step // _LID_STEPS)
    canvas.sprite(_lid, width, step, at=(at[0], at[1] + 4 * unit), anchor="midbottom")
    canvas.sprite(_coffer, width, at=(at[0], at[1] - 14 * unit), anchor="midtop")
    return FRect(at[0] - width / 2, at[1] - 76 * unit, width, 152 * unit)


def draw_map(canvas: Canvas, box: FRect) -> None:
    canvas.sprite(_map, round(box.width), round(box.height), at=box.center)


def draw_cross(canvas: Canvas, at: Point, size: int) -> FRect:
    return canvas.sprite(_cross, size, at=at)


def _coffer(canvas: Canvas, width: int) -> Surface:
    """The chest below its lid, whose seam is at y = 0."""
    outline = "M-94 0H94L88 76H-88Z"
    body = (
        oval(0, 78, 104, 11, paint(INK, opacity=0.35))
        + path(outline, paint(_WOOD))
        + path("M-90 52H90L88 76H-88Z", paint(_DARK_WOOD, opacity=0.5))
        + path("M-92 30H92M-90 53H90", paint(line=2.5, edge=_DARK_WOOD))
        + path(outline, paint(line=6))
    )
    for x in (-62, 62):
        body += slab(x - 10, 2, 20, 75, 2, paint(_BRASS, 4))
        body += "".join(oval(x, y, 2.8, 2.8, paint(_DARK_WOOD)) for y in (26, 45, 64))
    body += slab(-97, -3, 194, 15, 5, paint(FOCUS, 5))
    body += path("M-18 -9H18V22Q18 36 0 42Q-18 36 -18 22Z", paint(FOCUS, 5))
    body += oval(0, 11, 5.5, 5.5, paint(INK)) + path("M-2 12H2L4 27H-4Z", paint(INK))
    unit = width / 200
    return canvas.svg(212 * unit, 106 * unit, moved(body, 106 * unit, 14 * unit, unit))


def _lid(canvas: Canvas, width: int, step: int) -> Surface:
    """The lid and the gold under it. As it swings back, its lining grows and its dome shrinks."""
    swing = step / _LID_STEPS
    lift, dome = 92 * swing, 70 - 50 * swing
    body = ""
    if step:
        body += path(f"M-86 0L-94 {-lift}H94L86 0Z", paint("#4A1420", 6))
        body += path(f"M-74 0L-80 {8 - lift}H80L74 0Z", paint("#B8243E"))
        body += moved(_hoard(), 0, 46 * (1 - swing) ** 2)
    outline = (
        f"M-94 0C-94 {-dome * 0.8} -78 {-dome} -56 {-dome}H56C78 {-dome} 94 {-dome * 0.8} 94 0Z"
    )
    lid = path(outline, paint(mix(_WOOD, FOCUS, 0.12)))
    lid += path(f"M-90 {-dome * 0.36}H90M-82 {-dome * 0.7}H82", paint(line=2.5, edge=_DARK_WOOD))
    lid += path(f"M-42 {-dome * 0.85}H8", paint(line=4, edge="#FFFFFF", opacity=0.35))
    lid += path(outline, paint(line=6))
    for x in (-62, 62):
        lid += slab(x - 10, -dome - 1, 20, dome, 4, paint(_BRASS, 4))
        lid += oval(x, -dome * 0.6, 2.8, 2.8, paint(_DARK_WOOD))
    body += moved(lid + slab(-97, -11, 194, 11, 4, paint(_BRASS, 5)), 0, -lift)
    if step == _LID_STEPS:
        body += sparkle(-52, -48, 15) + sparkle(58, -60, 11) + sparkle(14, -36, 9)
    unit, height = width / 200, lift + dome + 10
    return canvas.svg(204 * unit, height * unit, moved(body, 102 * unit, (height - 4) * unit, unit))


def _hoard() -> str:
    chance = random.Random(5)
    body = path("M-88 4Q-50 -44 0 -48Q50 -44 88 4Z", paint(_BRASS, 4))
    for row, count in enumerate((3, 5, 7, 8)):
        for place in range(count):
            x, y = (place - (count - 1) / 2) * 21, -42 + row * 12 + chance.uniform(-3, 3)
            coin = oval(0, 0, 12, 7.5, paint(chance.choice((FOCUS, "#FFE888")), 2, _DARK_WOOD))
            body += moved(coin, x, y, turn=chance.uniform(-28, 28))
    for x, y, colour in ((-38, -22, "#FF3D6A"), (36, -28, NEON_BLUE)):
        body += moved(path("M-7 -8H7L12 -1L0 12L-12 -1Z", paint(colour, 2.5)), x, y, turn=x / 2)
    return body


def _gleam(canvas: Canvas, width: int) -> Surface:
    reach = width * 0.85
    body = pool(0, 0, 100, 100, FOCUS, 0.95)
    for turn in range(-90, 91, 30):
        body += moved(pool(0, -48, 9, 52, "#FFF4B0", 0.8), turn=turn)
    return haze(canvas, 2 * reach, 2 * reach, moved(body, reach, reach, reach / 100), 6)


def _cross(canvas: Canvas, size: int) -> Surface:
    stroke = "M-42 -30L-36 -33L-36 -40L-28 -42Q6 -12 43 30L36 32L38 41L28 38L26 43Q-6 2 -42 -30Z"
    body = ""
    for look in (paint("#5A0A20", 8, "#5A0A20"), paint(mix(RED, "#FF3030", 0.5))):
        body += path(stroke, look) + moved(path(stroke, look), turn=86)
    body += path("M-29 -32L-12 -16M27 -28L17 -18", paint(line=2.5, edge="#FF9A9A"))
    return canvas.svg(size, size, moved(body, size / 2, size / 2, size / 100))


def _map(canvas: Canvas, width: int, height: int) -> Surface:
    body = slab(-20, -20, width + 40, height + 40, 0, paint(_PARCHMENT))
    for band in (150, 100, 64, 40):
        body += slab(0, 0, width, height, 30, paint(line=band, edge=_SCORCH, opacity=0.17))
    for x, y in ((0.22, 0.7), (0.64, 0.24), (0.8, 0.78)):
        body += pool(width * x, height * y, 190, 130, _SCORCH, 0.22)
    sheet = haze(canvas, width, height, body, 14)
    crease = mix(_PARCHMENT, _SCORCH, 0.4)
    for third in (1, 2):
        sheet.fill(crease, (sheet.width * third // 3, 0, canvas.px(2), sheet.height))
    size = min(width, height) * 0.3
    sketches = (
        (_island(), 0.13, 0.76),
        (_island(), 0.84, 0.22),
        (_compass(), 0.89, 0.78),
        (_waves(), 0.12, 0.24),
        (_waves(), 0.56, 0.82),
    )
    for sketch, x, y in sketches:
        image = canvas.svg(size, size, moved(sketch, size / 2, size / 2, size / 100))
        image.set_alpha(120)
        lay(sheet, image, sheet.width * x, sheet.height * y)
    dots = max(2, width // 30)
    for dot in range(dots):
        along = dot / dots
        x, y = 0.19 + 0.6 * along, 0.72 - 0.46 * along + 0.17 * math.sin(along * 3 * math.pi)
        spot = sheet.width * x, sheet.height * y
        pygame.draw.aacircle(sheet, mix(_PARCHMENT, RED, 0.4), spot, canvas.px(4))
    _tear(canvas, sheet, width, height)
    return sheet


def _tear(canvas: Canvas, sheet: Surface, width: int, height: int) -> None:
    """Rip all four edges away, and ink what is left of them."""
    chance = random.Random(9)
    edges = []
    for length, turn in ((width, 0), (height, 90), (width, 180), (height, 270)):
        line, x = "M-9 8", 0.0
        while x < length:
            x += chance.uniform(16, 54)
            line += f"L{x} {chance.uniform(4, 11)}"
            if chance.random() < 0.14:
                line += f"L{x + 7} {_TORN_BORDER - 4}L{x + 13} 7"
                x += 13
        ink = canvas.svg(length, _TORN_BORDER, path(line, paint(line=5, edge="#4A2410")))
        keep = canvas.svg(length, _TORN_BORDER, path(f"{line}V99H-9Z", paint("#FFFFFF")))
        keep.fill("white", special_flags=pygame.BLEND_RGB_MAX)
        ink, keep = pygame.transform.rotate(ink, turn), pygame.transform.rotate(keep, turn)
        corner = (
            (sheet.width - ink.width) * (turn == 270),
            (sheet.height - ink.height) * (turn == 180),
        )
        sheet.blit(ink, corner)
        edges.append((keep, corner))
    for keep, corner in edges:
        sheet.blit(keep, corner, special_flags=pygame.BLEND_RGBA_MIN)


def _island() -> str:
    shore = "M-42 22Q-44 4 -22 4Q-8 -8 12 0Q40 -2 43 18Q44 36 16 34Q-4 44 -20 34Q-40 36 -42 22Z"
    fronds = (
        "M4 -26Q-12 -40 -24 -24Q-8 -30 4 -26Q-2 -46 14 -46Q6 -38 4 -26Q22 -38 30 -20Q16 -28 4 -26Z"
    )
    return (
        path(shore, paint("#DDB468", 2, _SEPIA))
        + path("M-2 16Q-4 -8 4 -26", paint(line=4, edge=_SEPIA))
        + path(fronds, paint("#7A9A48", 1.8, _SEPIA))
        + path("M10 22l8 -12l8 12M-30 22l6 -8l6 8", paint(line=1.8, edge=_SEPIA))
    )


def _compass() -> str:
    point = path("M0 0L-7 -7L0 -46Z", paint(_SEPIA)) + path(
        "M0 0L7 -7L0 -46Z", paint(_PARCHMENT, 1.2, _SEPIA)
    )
    body = oval(0, 0, 33, 33, paint(line=2, edge=_SEPIA)) + oval(
        0, 0, 28, 28, paint(line=1, edge=_SEPIA)
    )
    body += "".join(moved(point, scale=0.62, turn=turn) for turn in range(45, 360, 90))
    return body + "".join(moved(point, turn=turn) for turn in range(0, 360, 90))


def _waves() -> str:
    crests = "".join(f"M{x} {y}" + "q7 8 14 0" * 3 for x, y in ((-40, -20), (-6, 0), (-32, 20)))
    return path(crests, paint(line=2.4, edge="#3A7A8C"))
