"""The one surface that everything is drawn on: its scale, theme and art cache."""

from __future__ import annotations

import io
from collections.abc import Callable
from typing import Literal, NamedTuple, TypeVarTuple

import pygame
from pygame import FRect, Surface, Vector2

from sprites import lettering
from sprites.art_cache import ArtCache
from sprites.theme import PAPER, SECONDARY, SMALLEST, Style, Theme

WIDTH, HEIGHT = 1920, 1080
SAFE = FRect(96, 54, 1728, 972)  # all text stays inside this 5% margin
# At 1080p. The lasting cache holds all that an eight-seat table comes back to.
_LASTING_BYTES, _PASSING_BYTES = 114_000_000, 16_000_000

_SHADE = "#0C0620"

Point = tuple[float, float] | Vector2
Anchor = Literal[
    "center",
    "midleft",
    "midright",
    "midtop",
    "midbottom",
    "topleft",
    "topright",
    "bottomleft",
    "bottomright",
]
Args = TypeVarTuple("Args")


class TextMark(NamedTuple):
    """A line as it was drawn: ``ink`` bounds its visible pixels, in logical units."""

    words: str
    style: Style
    ink: FRect
    room: float | None


class Canvas:
    """A 1920×1080 logical stage, centred in a surface of any size and shape.

    A *painter* is a pure function ``(canvas, *args) -> Surface`` that works in real pixels.
    ``art`` and ``sprite`` call it once for each set of arguments and keep the result.
    """

    def __init__(self, surface: Surface, theme: Theme | None = None) -> None:
        self.theme = theme or Theme()
        self.shake = Vector2()
        self.text_log: list[TextMark] | None = None
        self.fit(surface)

    def fit(self, surface: Surface) -> None:
        """Draw on ``surface`` from now on. ``view`` is all of it, in logical units."""
        self.surface = surface
        width, height = surface.size
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.view = FRect(0, 0, width / self.scale, height / self.scale)
        self.view.center = WIDTH / 2, HEIGHT / 2
        self._forget_art()

    def restyle(self, theme: Theme) -> None:
        if theme != self.theme:
            self.theme = theme
            self._forget_art()

    def _forget_art(self) -> None:
        area = max(self.surface.width * self.surface.height / (WIDTH * HEIGHT), 0.1)
        self._lasting = ArtCache(_LASTING_BYTES * area)
        self._passing = ArtCache(_PASSING_BYTES * area)

    @property
    def cache_bytes(self) -> int:
        return self._lasting.bytes + self._passing.bytes

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def to_pixels(self, point: Point) -> tuple[float, float]:
        return (
            (point[0] - self.view.x + self.shake.x) * self.scale,
            (point[1] - self.view.y + self.shake.y) * self.scale,
        )

    def to_logical(self, pixel: Point) -> Vector2:
        return Vector2(pixel) / self.scale + self.view.topleft

    def svg(self, width: float, height: float, body: str) -> Surface:
        """Render SVG elements written in logical units, sharp at the real size."""
        wide, high = self.px(width), self.px(height)
        source = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{wide}" height="{high}">'
            f'<g transform="scale({wide / width} {high / height})">{body}</g></svg>'
        )
        return pygame.image.load(io.BytesIO(source.encode()), "art.svg").convert_alpha()

    def art(self, painter: Callable[[Canvas, *Args], Surface], *args: *Args) -> Surface:
        key = (painter, args)
        return self._lasting.get(key) or self._lasting.put(key, painter(self, *args))

    def has_art(self, painter: Callable[[Canvas, *Args], Surface], *args: *Args) -> bool:
        return self._lasting.get((painter, args)) is not None

    def passing_art(self, painter: Callable[[Canvas, *Args], Surface], *args: *Args) -> Surface:
        """For what is seldom needed twice: it is kept apart, where it cannot push other art out."""
        key = (painter, args)
        return self._passing.get(key) or self._passing.put(key, painter(self, *args))

    def steady(self, box: FRect, draw: Callable[[Canvas, *Args], object], *args: *Args) -> None:
        """Call ``draw``, which stays inside ``box``; while its arguments hold, reuse the picture.

        A widget of a dozen small parts then costs one blit a frame.
        """
        if self.text_log is not None:
            draw(self, *args)
            return
        left, top = (box.x - self.view.x) * self.scale, (box.y - self.view.y) * self.scale
        corner = round(left), round(top)
        image = self.passing_art(_snapshot, corner, (self.px(box.w), self.px(box.h)), draw, args)
        right, down = round(self.shake.x * self.scale), round(self.shake.y * self.scale)
        self.surface.blit(image, (corner[0] + right, corner[1] + down))

    def place(
        self, image: Surface, at: Point, anchor: Anchor = "center", alpha: int = 255, flags: int = 0
    ) -> FRect:
        """Blit an image that is already in real pixels. Returns where, in logical units."""
        box = FRect(0, 0, image.width / self.scale, image.height / self.scale)
        setattr(box, anchor, at)
        x, y = self.to_pixels(box.topleft)
        if alpha < 255:
            image.set_alpha(max(alpha, 0))
        self.surface.blit(image, (round(x), round(y)), special_flags=flags)
        if alpha < 255:
            image.set_alpha(255)
        return box

    def sprite(
        self,
        painter: Callable[[Canvas, *Args], Surface],
        *args: *Args,
        at: Point,
        anchor: Anchor = "center",
        angle: float = 0,
        zoom: float = 1,
        alpha: int = 255,
    ) -> FRect:
        """Draw cached art. Each whole degree of ``angle`` (anticlockwise) is cached too.

        ``zoom`` is for brief pops and is redone on every frame: paint lasting sizes afresh.
        """
        degrees = round(angle) % 360
        image = self.art(_turned, painter, args, degrees) if degrees else self.art(painter, *args)
        if abs(zoom - 1) > 0.004:
            image = pygame.transform.smoothscale_by(image, max(zoom, 0.01))
        return self.place(image, at, anchor, alpha)

    def text(
        self,
        words: str,
        at: Point,
        style: Style,
        anchor: Anchor = "center",
        *,
        room: float | None = None,
        alpha: int = 255,
    ) -> FRect:
        """Draw one line. If wider than ``room`` it shrinks, but never below the smallest size."""
        if self.theme.high_contrast and style.colour == SECONDARY:
            style = style.tinted(PAPER)
        image = self.passing_art(_line, words, style)
        smallest = SMALLEST[style.typeface]
        while room is not None and image.width > room * self.scale and style.size > smallest:
            style = style.sized(max(int(style.size * room * self.scale / image.width), smallest))
            image = self.passing_art(_line, words, style)
        box = self.place(image, at, anchor, alpha)
        if self.text_log is not None and words.strip():
            ink = image.get_bounding_rect(64)
            where = FRect(Vector2(ink.topleft) / self.scale, Vector2(ink.size) / self.scale)
            self.text_log.append(TextMark(words, style, where.move(box.topleft), room))
        return box

    def paragraph(
        self, words: str, at: Point, style: Style, width: float, anchor: Anchor = "midtop"
    ) -> FRect:
        """Draw wrapped text: ragged right for a left anchor, otherwise centred."""
        lines = lettering.wrap(words, style, width)
        step = style.size * lettering.LINE_HEIGHT
        box = FRect(0, 0, width, step * len(lines))
        setattr(box, anchor, at)
        ragged = anchor.endswith("left")
        for row, line in enumerate(lines):
            spot = (box.left if ragged else box.centerx, box.top + step * (row + 0.5))
            self.text(line, spot, style, "midleft" if ragged else "center")
        return box

    def veil(self, alpha: int = 200) -> None:
        """Dim all that is drawn so far; text under a veil is no longer there to be read."""
        shade = pygame.Color("white").lerp(_SHADE, alpha / 255)
        self.surface.fill(shade, special_flags=pygame.BLEND_RGB_MULT)
        self.cover_text(self.view)

    def cover_text(self, area: FRect) -> None:
        """Note that something opaque now hides the text in ``area``."""
        if self.text_log is not None:
            self.text_log[:] = [mark for mark in self.text_log if not area.colliderect(mark.ink)]


def _snapshot(
    canvas: Canvas,
    corner: tuple[int, int],
    size: tuple[int, int],
    draw: Callable[..., object],
    args: tuple[object, ...],
) -> Surface:
    stage = canvas.surface, canvas.view, canvas.shake
    image = canvas.surface = Surface(size, pygame.SRCALPHA)
    canvas.view, canvas.shake = canvas.view.move(Vector2(corner) / canvas.scale), Vector2()
    try:
        draw(canvas, *args)
    finally:
        canvas.surface, canvas.view, canvas.shake = stage
    image.set_alpha(255, pygame.RLEACCEL)  # mostly clear or opaque, so this halves each blit
    return image


def _line(canvas: Canvas, words: str, style: Style) -> Surface:
    return lettering.render_line(words, style, canvas.scale)


def _turned(
    canvas: Canvas, painter: Callable[..., Surface], args: tuple[object, ...], degrees: int
) -> Surface:
    upright = canvas.art(painter, *args)
    # Without a clear border, rotozoom leaves the edges jagged.
    padded = Surface((upright.width + 8, upright.height + 8), pygame.SRCALPHA)
    padded.blit(upright, (4, 4))
    return pygame.transform.rotozoom(padded, degrees, 1)
