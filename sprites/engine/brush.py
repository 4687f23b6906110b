"""Strokes that the illustrations share.

SVG costs time for every pixel of its box, even a clear one. So whatever is large is either soft,
and rendered small, or put together from small pieces.
"""

from __future__ import annotations

import math

import pygame
from pygame import Color, Surface

from sprites.engine.canvas import Canvas
from sprites.theme import INK


def mix(colour: str, other: str, amount: float) -> str:
    red, green, blue, _ = Color(colour).lerp(other, amount)
    return f"#{red:02X}{green:02X}{blue:02X}"


def paint(fill: str = "none", line: float = 0, edge: str = INK, opacity: float = 1) -> str:
    """The attributes of an SVG shape with a round-jointed outline."""
    stroke = f'stroke="{edge}" stroke-width="{line}" stroke-linejoin="round" stroke-linecap="round"'
    return f'fill="{fill}" opacity="{opacity}" {stroke if line else ""}'


def path(data: str, look: str) -> str:
    return f'<path d="{data}" {look}/>'


def oval(x: float, y: float, rx: float, ry: float, look: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{rx}" ry="{ry}" {look}/>'


def slab(x: float, y: float, width: float, height: float, radius: float, look: str) -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}" {look}/>'


def moved(
    body: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0, pivot: float = 0
) -> str:
    """Scaled and turned clockwise about (``pivot``, ``pivot``), which lands on (x, y)."""
    steps = f"translate({x} {y}) rotate({turn}) scale({scale}) translate({-pivot} {-pivot})"
    return f'<g transform="{steps}">{body}</g>'


def sparkle(x: float, y: float, reach: float, colour: str = "#FFFFFF") -> str:
    star = path("M0 -10Q1 -1 10 0Q1 1 0 10Q-1 1 -10 0Q-1 -1 0 -10Z", paint(colour))
    return moved(star, x, y, reach / 10)


def pool(x: float, y: float, rx: float, ry: float, colour: str, opacity: float) -> str:
    """An oval of light that fades to nothing at its edge."""
    name = f"pool{colour[1:]}{round(opacity * 100)}"
    stops = "".join(
        f'<stop offset="{offset}%" stop-color="{colour}" stop-opacity="{opacity * share}"/>'
        for offset, share in ((0, 1), (20, 0.88), (50, 0.46), (78, 0.11), (100, 0))
    )
    return (
        f'<defs><radialGradient id="{name}" cx="50%" cy="50%" r="50%">{stops}</radialGradient>'
        f'</defs><circle r="100" fill="url(#{name})" '
        f'transform="translate({x} {y}) scale({rx / 100} {ry / 100})"/>'
    )


def haze(canvas: Canvas, width: float, height: float, body: str, coarseness: int = 12) -> Surface:
    """SVG with no sharp edge in it, rendered small and enlarged."""
    small = canvas.svg(width / coarseness, height / coarseness, moved(body, scale=1 / coarseness))
    return pygame.transform.smoothscale(small, (canvas.px(width), canvas.px(height)))


def ramp(size: tuple[int, int], *colours: str) -> Surface:
    """A gradient through the colours, from top to bottom."""
    seed = Surface((2, len(colours)), pygame.SRCALPHA)
    for row, colour in enumerate(colours):
        seed.fill(colour, (0, row, 2, 1))
    return pygame.transform.smoothscale(seed, size)


def halo(image: Surface, reach: int, colour: str, strength: int = 255) -> Surface:
    """The image's silhouette, blurred, and ``reach`` pixels larger on each side."""
    step = max(1, reach // 6)
    margin = math.ceil(reach / step)
    core = pygame.transform.smoothscale(
        image, (max(1, image.width // step), max(1, image.height // step))
    )
    small = Surface((core.width + 2 * margin, core.height + 2 * margin), pygame.SRCALPHA)
    small.blit(core, (margin, margin))
    for _ in range(2):
        small = pygame.transform.box_blur(small, max(1, (margin - 1) // 2))
    small.fill((0, 0, 0, strength), special_flags=pygame.BLEND_RGBA_MULT)
    small.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return pygame.transform.smoothscale(small, (image.width + 2 * reach, image.height + 2 * reach))


def lay(onto: Surface, image: Surface, x: float, y: float, flags: int = 0) -> None:
    """Blit with the image's middle at a point in pixels."""
    onto.blit(image, (round(x - image.width / 2), round(y - image.height / 2)), special_flags=flags)


def on_halo(image: Surface, reach: int, colour: str, strength: int = 255, drop: int = 0) -> Surface:
    """The image, centred, over its glow or, with ``drop``, over its shadow."""
    glow = halo(image, reach, colour, strength)
    out = Surface((glow.width, glow.height + 2 * drop), pygame.SRCALPHA)
    out.blit(glow, (0, 2 * drop))
    out.blit(image, (reach, reach + drop))
    return out


def widened(image: Surface, width: int) -> Surface:
    """The image with its middle column repeated until it is ``width`` pixels wide."""
    half, extra = image.width // 2, max(0, width - image.width)
    out = Surface((image.width + extra, image.height), pygame.SRCALPHA)
    column = image.subsurface(half, 0, 1, image.height)
    out.blit(image, (0, 0), (0, 0, half, image.height))
    out.blit(pygame.transform.scale(column, (extra, image.height)), (half, 0))
    out.blit(image, (half + extra, 0), (half, 0, image.width - half, image.height))
    return out


def tilted(image: Surface, degrees: float) -> Surface:
    """Turned anticlockwise about its middle. It needs a clear border, or its edges go jagged."""
    turned = pygame.transform.rotozoom(image, degrees, 1)
    seen = turned.get_bounding_rect(4)
    spare_x = min(seen.left, turned.width - seen.right)
    spare_y = min(seen.top, turned.height - seen.bottom)
    return turned.subsurface(turned.get_rect().inflate(-2 * spare_x, -2 * spare_y)).copy()
