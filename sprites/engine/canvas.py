"""The one surface that everything is drawn on: its scale, theme and art cache."""

from __future__ import annotations

import copy
import functools
import io
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Literal, NamedTuple, TypeVar, TypeVarTuple, cast
from weakref import WeakValueDictionary

import pygame
from pygame import FRect, Surface, Vector2

from sprites.cast.outfit import Outfit
from sprites.engine import lettering
from sprites.engine.art_cache import ArtCache
from sprites.engine.formats import with_alpha
from sprites.engine.motion import zoomed
from sprites.engine.recorder import Recorder
from sprites.engine.repeats import Call, unshared
from sprites.engine.zoom import Sheet
from sprites.theme import PAPER, SECONDARY, SMALLEST, TextStyle, Theme

WIDTH, HEIGHT = 1920, 1080
SAFE = FRect(96, 54, 1728, 972)  # all text stays inside this 5% margin
# At 1080p. The lasting cache holds most of what an eight-seat table comes back to.
_LASTING_BYTES, _PASSING_BYTES = 100_000_000, 14_000_000
_SMALL_BYTES, _RESERVE_BYTES = 160_000, 6_000_000

_SHADE = "#0C0620"
_ASIDE = ThreadPoolExecutor(1, "painter")  # its thread starts with the first job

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
_Drawing = TypeVar("_Drawing", bound=Callable[..., object])


class TextMark(NamedTuple):
    """A line as it was drawn: ``ink`` bounds its visible pixels, in logical units."""

    words: str
    style: TextStyle
    ink: FRect
    room: float | None


def repeatable(draw: _Drawing) -> _Drawing:
    """For a function ``(canvas, ...)`` that draws from plain values and reads nothing else.

    Called just as in the last frame, it is not run: the same strokes are used again.
    """

    @functools.wraps(draw)
    def call(canvas: Canvas, *args: Any, **options: Any) -> object:
        strokes = canvas._strokes
        if strokes is None or canvas._clip is not None or canvas.text_log is not None:
            return draw(canvas, *args, **options)
        if earlier := canvas._repeats.find(draw, args, options, canvas.shake):
            strokes += earlier.strokes
            return unshared(earlier.result)
        start, result = len(strokes), draw(canvas, *args, **options)
        canvas._repeats.keep(draw, Call(args, options, canvas.shake, strokes[start:], result))
        return result

    return cast(_Drawing, call)


class Canvas(Recorder):
    """A 1920×1080 logical stage, centred in a surface of any size and shape.

    A *painter* is a pure function ``(canvas, *args) -> Surface`` that works in real pixels.
    ``art`` and ``sprite`` call it once for each set of arguments and keep the result.
    """

    def __init__(self, surface: Surface) -> None:
        super().__init__(surface)
        self.theme = Theme()
        self._outfit = Outfit()
        self.shake = Vector2()
        self.text_log: list[TextMark] | None = None
        self.fit(surface)

    @property
    def outfit(self) -> Outfit:
        """No painter reads it: a hat or a back is one of its arguments."""
        return self._outfit

    @outfit.setter
    def outfit(self, outfit: Outfit) -> None:
        if outfit != self._outfit:
            self._outfit = outfit
            self._repeats.forget()

    def fit(self, surface: Surface) -> None:
        """Draw on ``surface`` from now on. ``view`` is all of it, in logical units."""
        self.surface, self.size, self._drawn = surface, surface.size, None
        width, height = surface.size
        self.scale = min(width / WIDTH, height / HEIGHT)
        self.view = FRect(0, 0, width / self.scale, height / self.scale)
        self.view.center = WIDTH / 2, HEIGHT / 2
        self._forget_art()

    def restyle(self, theme: Theme) -> None:
        lettering.speak(theme.language)
        if theme != self.theme:
            self.theme = theme
            self._forget_art()

    def _forget_art(self) -> None:
        area = max(self.size[0] * self.size[1] / (WIDTH * HEIGHT), 0.1)
        self._repeats.forget()
        for_small = _SMALL_BYTES * area, _RESERVE_BYTES * area
        self._lasting = ArtCache(_LASTING_BYTES * area, *for_small)
        self._passing = ArtCache(_PASSING_BYTES * area, *for_small)
        self._sheet = Sheet()
        self._jobs: WeakValueDictionary[object, Future[Surface]] = WeakValueDictionary()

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
        return with_alpha(pygame.image.load(io.BytesIO(source.encode()), "art.svg"))

    def art(self, painter: Callable[[Canvas, *Args], Surface], *args: *Args) -> Surface:
        key = (painter, args)
        return self._lasting.get(key) or self._lasting.put(key, self._paint(painter, *args))

    def passing_art(self, painter: Callable[[Canvas, *Args], Surface], *args: *Args) -> Surface:
        """For what is seldom needed twice: it is kept apart, where it cannot push other art out."""
        key = (painter, args)
        return self._passing.get(key) or self._passing.put(key, self._paint(painter, *args))

    def _paint(self, painter: Callable[[Canvas, *Args], Surface], *args: *Args) -> Surface:
        """What the other thread has begun is finished sooner than it could be begun again."""
        job = self._jobs.pop((painter, args), None)
        return painter(self, *args) if job is None or job.cancel() else job.result()

    def art_aside(
        self,
        painter: Callable[[Canvas, *Args], Surface],
        *args: *Args,
        passing: bool = False,
        begin: Callable[[], Callable[[], Surface]] | None = None,
    ) -> Callable[[], object]:
        """Start art on another thread. Returns a function that waits for it and keeps it.

        The painter uses no cache and no font: it is for SVG, during which Python runs freely.
        For one that does use them, ``begin`` does that part here, and returns the rest.
        """
        key, look = (painter, args), (self.size, self.theme)
        if (self._passing if passing else self._lasting).get(key):
            return lambda: None
        # A copy, whose scale no resize can change in mid-stroke.
        job = self._jobs.get(key) or _ASIDE.submit(
            begin() if begin else functools.partial(painter, copy.copy(self), *args)
        )
        self._jobs[key] = job

        def keep() -> None:
            cache = self._passing if passing else self._lasting  # not held: a resize frees it
            if look == (self.size, self.theme) and not cache.get(key) and not job.cancelled():
                cache.put(key, job.result())

        return keep

    @property
    def is_painting_aside(self) -> bool:
        return not all(job.done() for job in self._jobs.values())

    def place(
        self,
        image: Surface,
        at: Point,
        anchor: Anchor = "center",
        alpha: int = 255,
        zoom: float = 1,
    ) -> FRect:
        """Blit an image that is already in real pixels. Returns where, in logical units."""
        size = image.size
        if abs(zoom - 1) > 0.004:
            if not self._sheet.suits(image):
                image = zoomed(image, zoom)
                size = image.size
            else:
                size = int(size[0] * max(zoom, 0)), int(size[1] * max(zoom, 0))
        box = FRect(0, 0, size[0] / self.scale, size[1] / self.scale)
        setattr(box, anchor, at)
        x, y = self.to_pixels(box.topleft)
        x, y = round(x), round(y)
        if size == image.size:
            self.blit(image, (x, y), alpha=alpha)
        else:
            self.stroke(pygame.Rect((x, y), size), self._sheet.draw, image, size, x, y, alpha)
        return box

    @repeatable
    def sprite(
        self,
        painter: Callable[[Canvas, *Args], Surface],
        *args: *Args,
        at: Point,
        anchor: Anchor = "center",
        zoom: float = 1,
        alpha: int = 255,
    ) -> FRect:
        """Draw cached art.

        ``zoom`` is for brief pops and is redone on every frame: paint lasting sizes afresh.
        """
        return self.place(self.art(painter, *args), at, anchor, alpha, zoom)

    @repeatable
    def text(
        self,
        words: str,
        at: Point,
        style: TextStyle,
        anchor: Anchor = "center",
        *,
        room: float | None = None,
        alpha: int = 255,
    ) -> FRect:
        """Draw one line. If wider than ``room`` it shrinks to the smallest size, then narrows."""
        words = lettering.on_screen(words)
        if self.theme.high_contrast and style.colour == SECONDARY:
            style = style.tinted(PAPER)
        image = self.passing_art(_line, words, style)
        smallest = SMALLEST[style.typeface]
        while room is not None and image.width > room * self.scale and style.size > smallest:
            style = style.sized(max(int(style.size * room * self.scale / image.width), smallest))
            image = self.passing_art(_line, words, style)
        if room is not None and image.width > room * self.scale:
            width = max(room * self.scale, image.width * lettering.NARROWEST)
            image = self.passing_art(_narrowed, image, int(width))
        box = self.place(image, at, anchor, alpha)
        if self.text_log is not None and words.strip():
            ink = image.get_bounding_rect(64)
            where = FRect(Vector2(ink.topleft) / self.scale, Vector2(ink.size) / self.scale)
            self.text_log.append(TextMark(words, style, where.move(box.topleft), room))
        return box

    @repeatable
    def paragraph(
        self,
        words: str,
        at: Point,
        style: TextStyle,
        width: float,
        anchor: Anchor = "midtop",
        *,
        height: float | None = None,
    ) -> FRect:
        """Draw wrapped text: ragged right for a left anchor, otherwise centred.

        If taller than ``height`` it shrinks and narrows, as a line does.
        """
        lines, style = lettering.set_in(words, style, width, height)
        step = style.size * lettering.LINE_HEIGHT
        box = FRect(0, 0, width, step * len(lines))
        setattr(box, anchor, at)
        ragged = anchor.endswith("left")
        for row, line in enumerate(lines):
            spot = (box.left if ragged else box.centerx, box.top + step * (row + 0.5))
            self.text(line, spot, style, "midleft" if ragged else "center", room=width)
        return box

    def veil(self, alpha: int = 200) -> None:
        """Dim all that is drawn so far; text under a veil is no longer there to be read."""
        shade = pygame.Color("white").lerp(_SHADE, alpha / 255)
        self.fill(shade, flags=pygame.BLEND_RGB_MULT)
        self.cover_text(self.view)

    def cover_text(self, area: FRect) -> None:
        """Note that something opaque now hides the text in ``area``."""
        if self.text_log is not None:
            self.text_log[:] = [mark for mark in self.text_log if not area.colliderect(mark.ink)]


def _line(canvas: Canvas, words: str, style: TextStyle) -> Surface:
    return lettering.render_line(words, style, canvas.scale)


def _narrowed(canvas: Canvas, line: Surface, width: int) -> Surface:
    return pygame.transform.smoothscale(line, (width, line.height))
