"""The sunburst behind a big moment.

Every tone is the same picture of one byte a pixel, under its own palette. A new tone costs next
to nothing, and all five take a quarter of the memory that one would in full colour.
"""

from __future__ import annotations

import pygame
from pygame import Color, Surface, Vector2

from sprites.engine.brush import mix, paint, pool, slab
from sprites.engine.canvas import Canvas
from sprites.rooms.table_top import on_backdrop
from sprites.rooms.walls import wash
from sprites.theme import INK

# The colours at its edge, midway, and at its heart.
_TONES = {
    "suspense": ("#0C0620", "#2E1668", "#5A34B0"),
    "alarm": ("#0A0208", "#30040F", "#7A0C26"),
    "lie": ("#230A3A", "#9C1458", "#F0306E"),
    "truth": ("#0A1838", "#0A7A6C", "#35D99A"),
    "win": ("#26094E", "#9A2F9C", "#FFC02E"),
}
_HEART, _REACH, _HEART_SHARE = (960, 500), (1500, 1190), 0.55
_RAYS = 22
_SHADES = (255, 255, 255), (234, 231, 238), (214, 208, 222)  # lit, a ray's edge, and a ray
_RINGS = 85  # a pixel is its ring times three, plus its shade


def sunburst(canvas: Canvas, tone: str) -> Surface:
    canvas.art(_pattern)  # which is in use, though only its tones are drawn
    return canvas.art(_tinted, tone)


def _tinted(canvas: Canvas, tone: str) -> Surface:
    pattern = canvas.art(_pattern)
    image = pattern.subsurface(pattern.get_rect())  # the same pixels, with a palette of its own
    shades = _SHADES[:1] * len(_SHADES) if canvas.theme.high_contrast else _SHADES
    image.set_palette([_shaded(ring, shade) for ring in _glow(canvas, tone) for shade in shades])
    return image


def _shaded(colour: Color, shade: tuple[int, int, int]) -> list[int]:
    return [round(colour[channel] * share / 255) for channel, share in enumerate(shade)]


def _glow(canvas: Canvas, tone: str) -> list[Color]:
    """The colour of each ring, from the heart outward."""
    edge, midway, heart = _TONES[tone]
    if canvas.theme.high_contrast:
        edge, midway, heart = INK, mix(midway, INK, 0.6), mix(heart, INK, 0.65)
    reach, depth = _RINGS / canvas.scale, 1 / canvas.scale
    body = slab(-9, -9, reach + 18, depth + 18, 0, paint(edge))
    for share, colour, opacity in ((1, midway, 1), (_HEART_SHARE, heart, 0.95)):
        body += pool(0, 0, reach * share, reach * share, colour, opacity)
    strip = canvas.svg(reach, depth, body)
    return [strip.get_at((ring, 0)) for ring in range(_RINGS)]


def _pattern(canvas: Canvas) -> Surface:
    steps = len(_SHADES)
    to_rings = bytes(min(value // steps, _RINGS - 1) * steps for value in range(256))
    rings = _added(_distances(canvas), _dither(*canvas.size)).translate(to_rings)
    return pygame.image.frombytes(_added(rings, _rays(canvas)), canvas.size, "P")


def _added(first: bytes, second: bytes) -> bytes:
    """Byte by byte, at the speed of C. No sum may pass 255."""
    total = int.from_bytes(first, "little") + int.from_bytes(second, "little")
    return total.to_bytes(len(first), "little")


def _distances(canvas: Canvas) -> bytes:
    """Of each pixel from the heart, up to 252."""
    far, (x, y), (across, down) = "#FCFCFC", _HEART, _REACH
    body = (
        '<defs><radialGradient id="far" cx="50%" cy="50%" r="50%">'
        f'<stop offset="0%" stop-color="#000000"/><stop offset="100%" stop-color="{far}"/>'
        '</radialGradient></defs><circle r="100" fill="url(#far)" '
        f'transform="translate({x} {y}) scale({across / 100} {down / 100})"/>'
    )
    return wash(canvas, far, far, body).get_buffer().raw[1::4]


def _dither(width: int, height: int) -> bytes:
    """Diagonals of 0, 1 and 2, which hide the step from one ring to the next."""
    row = bytes((0, 1, 2)) * (width // 3 + 2)
    return b"".join(row[y % 3 : y % 3 + width] for y in range(height))


def _rays(canvas: Canvas) -> bytes:
    """Each pixel's shade: a smooth line is drawn in the nearest of the three."""
    rays = Surface(canvas.size, depth=8)
    rays.set_palette([(0, 0, 0), (128, 128, 128), *[(255, 255, 255)] * 254])
    middle, far = Vector2(on_backdrop(canvas, *_HEART)), Vector2(sum(canvas.size), 0)
    for ray in range(_RAYS):
        sides = [middle + far.rotate((ray + part) * 360 / _RAYS) for part in (0.25, 0.75)]
        pygame.draw.polygon(rays, "white", (middle, *sides))
        pygame.draw.aalines(rays, "white", False, (sides[0], middle, sides[1]))
    return pygame.image.tobytes(rays, "P")
