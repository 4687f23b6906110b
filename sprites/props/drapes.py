"""The velvet curtain that hides one player's cards from the rest of the sofa."""

from __future__ import annotations

import math
from itertools import groupby, pairwise

import pygame
from pygame import Color, Rect, Surface

from sprites.engine.brush import mix, moved, oval, paint, path, pool, ramp, slab
from sprites.engine.canvas import Canvas
from sprites.engine.formats import opaque
from sprites.rooms.table_top import show_backdrop
from sprites.theme import FOCUS, INK

_DEEP, _VELVET, _SHEEN = "#33061F", "#A3123E", "#EE4468"
_OLD_GOLD = "#B8741A"
_SWAG_WIDTH, _SWAG_HEIGHT = 320, 168
_FOLD = 96
_SIDE_WIDTH = 150


def draw_drapes(canvas: Canvas, shut: float, time: float) -> None:
    """Draw the curtain, from open and gone at 0 to covering every pixel at 1."""
    if shut <= 0:
        return
    cloth = canvas.art(_cloth)
    if shut >= 1:
        show_backdrop(canvas, cloth)
    else:
        _draw_halves(canvas, cloth, shut, time)
    valance = canvas.art(_valance)
    canvas.blit(valance, (0, -round(valance.height * max(0, 1 - shut * 4))))


def draw_tied_drapes(canvas: Canvas) -> None:
    """Draw the curtain held open, as a frame round the stage."""
    left, right = canvas.art(_tied_side, False), canvas.art(_tied_side, True)
    canvas.blit(left, (0, 0))
    canvas.blit(right, (canvas.size[0] - right.width, 0))
    canvas.blit(canvas.art(_valance), (0, 0))


def _draw_halves(canvas: Canvas, cloth: Surface, shut: float, time: float) -> None:
    """The hems trail behind and ripple: each level band slides by its own amount."""
    width, height = cloth.size
    swing = 0 if canvas.theme.reduced_motion else math.sin(math.pi * shut) * canvas.scale
    half, band = width // 2, canvas.px(5) if swing else height

    def gap_at(y: int) -> int:
        drop = y / height
        trail = swing * drop * (60 * drop + 9 * math.sin(drop * 6 - time * 9) + 9)
        return min(half, round(half * (1 - shut) + trail))

    runs = [(gap, next(tops)) for gap, tops in groupby(range(0, height, band), gap_at)]
    gaps, tops = zip(*runs, strict=True)
    # Only a hem needs the stage drawn behind it, and the stage between the hems holds still.
    least, most = min(gaps), max(gaps)
    for side, start, stop, is_solid in (
        (-1, 0, half - most, True),
        (-1, half - most, half - least, False),
        (1, half + least, half + most, False),
        (1, half + most, width, True),
    ):
        box = Rect(start, 0, stop - start, height)
        canvas.stroke(box, _draw_half, cloth, side, gaps, (*tops, height), opaque=is_solid)


def _draw_half(
    onto: Surface, cloth: Surface, side: int, gaps: tuple[int, ...], edges: tuple[int, ...]
) -> None:
    """The band between each edge and the next is drawn aside by its gap."""
    half = cloth.width // 2
    left, width = (0, half) if side < 0 else (half, cloth.width - half)
    bands = zip(gaps, pairwise(edges), strict=True)
    onto.blits(
        [(cloth, (left + side * gap, y), (left, y, width, foot - y)) for gap, (y, foot) in bands],
        doreturn=False,
    )


def _velvet(light: float) -> Color:
    if light < 0.7:
        return Color(_DEEP).lerp(_VELVET, light / 0.7)
    return Color(_VELVET).lerp(_SHEEN, (light - 0.7) / 0.3 * 0.7)


def _cloth(canvas: Canvas) -> Surface:
    view, px = canvas.view, canvas.px
    columns, rows = max(2, round(view.width / 12)), 14
    shades = [_velvet(step / 63) for step in range(64)]
    folds = opaque((columns, rows))
    for column in range(columns):
        across = (columns - column) / columns * view.width / 2 / _FOLD
        for row in range(rows):
            wander = 0.2 * math.sin(across * 2.1) + 0.011 * row * math.sin(across * 1.3 + row / 5)
            light = abs(math.sin(math.pi * (across + wander))) ** 0.8
            light *= 0.86 + 0.14 * math.sin(across * 2.7 + 1)
            folds.set_at((column, row), shades[round(63 * light)])
    folds = pygame.transform.smoothscale(folds, (columns, 90))
    dark = "#302838" if canvas.theme.high_contrast else "#6E5C80"
    lamp = pool(
        columns, 46, columns * 1.25, 74, "#FFFFFF", 0.3 if canvas.theme.high_contrast else 1
    )
    lighting = opaque(folds.size)
    lighting.fill(dark)
    beam = canvas.svg(columns, 90, lamp)
    lighting.blit(pygame.transform.smoothscale(beam, folds.size), (0, 0))
    folds.blit(lighting, (0, 0), special_flags=pygame.BLEND_RGB_MULT)

    cloth = opaque(canvas.size)
    left = pygame.transform.smoothscale(folds, ((cloth.width + 1) // 2, cloth.height))
    hem = _hem(canvas)
    for x in range(left.width, -hem.width, -hem.width):
        left.blit(hem, (x, left.height - hem.height))
    left.fill(INK, (left.width - px(3), 0, px(3), left.height))
    cloth.blit(left, (0, 0))
    cloth.blit(pygame.transform.flip(left, True, False), (cloth.width // 2, 0))
    return cloth


def _hem(canvas: Canvas) -> Surface:
    body = slab(-4, 2, 104, 50, 0, paint(mix(_OLD_GOLD, INK, 0.55), 4))
    body += path("".join(f"M{x} 16v24" for x in range(4, 96, 8)), paint(line=4.5, edge=_OLD_GOLD))
    body += slab(-4, 4, 104, 11, 0, paint(mix(FOCUS, _OLD_GOLD, 0.4), 2.5))
    return canvas.svg(96, 44, body)


def _tassel() -> str:
    return (
        path("M-9 12H9L16 52Q0 59 -16 52Z", paint(FOCUS, 4))
        + path("M-4 22L-7 52M4 22L7 52", paint(line=2.5, edge=_OLD_GOLD))
        + oval(0, 6, 11, 11, paint(FOCUS, 4))
        + oval(-3, 3, 3.5, 3, paint("#FFFFFF", opacity=0.8))
    )


def _swag(canvas: Canvas) -> Surface:
    """One scoop of the valance, with half a tassel at each end."""
    wide = _SWAG_WIDTH

    def scoop(end: float, sag: float) -> str:
        return f"M0 {end}Q{wide / 2} {2 * sag - end} {wide} {end}"

    body = path(scoop(82, 146), paint(line=26, opacity=0.3))
    body += path(scoop(72, 133), paint(line=24))
    threads = ""
    for step in range(1, 40):
        along = step / 40
        threads += f"M{wide * along} {62 + 4 * 60 * along * (1 - along)}v19"
    body += path(threads, paint(line=4.6, edge="#F0B030"))
    body += path(scoop(60, 120) + "V-4H0Z", paint(mix(_VELVET, _DEEP, 0.2)))
    for end, sag in ((47, 98), (33, 70), (20, 42)):
        crescent = scoop(end, sag) + f"Q{wide / 2} {2 * sag - end + 24} 0 {end}Z"
        body += path(crescent, paint(_DEEP, opacity=0.7))
        body += moved(path(crescent, paint(_SHEEN, opacity=0.5)), 0, -11)
    body += path(scoop(60, 120), paint(line=13)) + path(scoop(60, 120), paint(line=7, edge=FOCUS))
    body += slab(-8, -8, wide + 16, 26, 0, paint(FOCUS, 4))
    body += slab(-8, 10, wide + 16, 6, 0, paint(_OLD_GOLD))
    for x in (0, wide):
        cord = f"M{x} 18V66"
        body += path(cord, paint(line=11)) + path(cord, paint(line=5, edge=FOCUS))
        body += moved(_tassel(), x, 60)
    return canvas.svg(wide, _SWAG_HEIGHT, body)


def _valance(canvas: Canvas) -> Surface:
    swag = _swag(canvas)
    valance = Surface((canvas.size[0], swag.height), pygame.SRCALPHA)
    for x in range(valance.width // 2 % swag.width - swag.width, valance.width, swag.width):
        valance.blit(swag, (x, 0))
    valance.set_alpha(255, pygame.RLEACCEL)
    return valance


def _tied_side(canvas: Canvas, mirrored: bool) -> Surface:
    if mirrored:
        return pygame.transform.flip(canvas.art(_tied_side, False), True, False)
    height = canvas.view.height
    waist = height * 0.6

    def fall(share: float) -> str:
        top, tie, foot = 128 * share, 44 * share, 86 * share
        return (
            f"M{top} 0C{top * 0.8} {waist * 0.3} {top * 0.78} {waist * 0.8} {tie} {waist}"
            f"C{foot} {waist + 70} {foot * 0.9} {height - 150} {foot} {height + 9}"
        )

    body = path(fall(1.06), paint(line=22, opacity=0.3))
    body += path(fall(1) + "H-9V0Z", paint(_VELVET))
    for share in (0.14, 0.42, 0.7):
        body += path(fall(share), paint(line=9, edge=_DEEP, opacity=0.7))
        body += path(fall(share + 0.15), paint(line=6, edge=_SHEEN, opacity=0.55))
    body += path(fall(1), paint(line=12)) + path(fall(1), paint(line=6, edge=FOCUS))
    rope = f"M-6 {waist - 16}Q24 {waist + 12} 50 {waist}v26"
    body += path(rope, paint(line=17)) + path(rope, paint(line=10, edge=FOCUS))
    side = canvas.svg(_SIDE_WIDTH, height, body + moved(_tassel(), 50, waist + 22, 1.2))
    shade = ramp(side.size, "#907890", "#FFFFFF", "#FFFFFF", "#B8A0B8")
    side.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return side
