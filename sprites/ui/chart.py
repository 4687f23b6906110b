"""Everyone's hand size over a game, with the lies and doubts marked on it."""

from __future__ import annotations

import itertools
import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2
from pygame.math import clamp

from game.words import _, pgettext
from sprites.engine.canvas import Canvas
from sprites.engine.formats import opaque
from sprites.engine.lettering import fitted, width_of
from sprites.theme import (
    CHARACTER_COLOURS,
    FALSE,
    FOCUS,
    INK,
    NAME,
    NEON_BLUE,
    PANEL_EDGE,
    PAPER,
    SMALL,
    TextStyle,
)
from sprites.ui.icons import disc, icon_art, line, mark, moved, shape, star_path
from sprites.ui.plates import Finish, draw_plate, pixel_box

Kind = Literal["lie", "caught", "wrong_doubt", "knew"]
_Lines = tuple[tuple[str, tuple[int, ...]], ...]

_LEGEND: dict[Kind, str] = {
    "lie": _("Lie got through"),
    "caught": _("Caught lying"),
    "wrong_doubt": _("Wrong doubt"),
    "knew": _("Knew the treasure"),
}
_PLAYS = pgettext("turns at laying cards", "Plays")
_NAME_STYLE = NAME.sized(36)
_NAME_PITCH = 42
_WIDEST_NAME = 300
_LEADER = 44  # between the end of a line and its name
_BLEED = 24  # room round the axes for marks that sit on them
_LEGEND_GAP = 78  # with a mark in it
_GRID = "#2F2158"


class _Axes(NamedTuple):
    width: float
    height: float
    plays: int
    most: int

    def point(self, play: float, cards: float) -> Vector2:
        """From the top left of the plot, in logical units."""
        return Vector2(self.width * play / self.plays, self.height * (1 - cards / self.most))


def _tick_step(span: int, most_ticks: int) -> int:
    decade = 1
    while span > 5 * decade * most_ticks:
        decade *= 10
    return next(base * decade for base in (1, 2, 5) if span <= base * decade * most_ticks)


def _mark_art(canvas: Canvas, kind: Kind, size: int) -> Surface:
    match kind:
        case "lie":
            body = shape("M50 7L90 50L50 93L10 50Z", PAPER, 11)
        case "caught":
            body = disc(50, 50, 50, INK) + disc(50, 50, 41, FALSE)
            body += moved(mark("cross", INK), zoom=0.58)
        case "wrong_doubt":
            body = shape("M5 12H95L50 93Z", NEON_BLUE, 9) + line("M37 38H63", INK, 11)
        case "knew":
            body = moved(shape(star_path(5, 48, 24), FOCUS, 8), y=54)
    return icon_art(canvas, body, size)


def _bends(sizes: Sequence[int]) -> list[int]:
    """The plays at which a line starts, ends or turns."""
    last = len(sizes) - 1
    return [
        play
        for play in range(last + 1)
        if play in (0, last) or 2 * sizes[play] != sizes[play - 1] + sizes[play + 1]
    ]


def _thick_line(image: Surface, colour: str, points: Sequence[Vector2], width: int) -> None:
    paint = pygame.Color(colour)
    for start, end in itertools.pairwise(points):
        pygame.draw.aaline(image, paint, start, end, width)
    for point in points:
        pygame.draw.aacircle(image, paint, point, width // 2)


def _plot_art(
    canvas: Canvas, axes: _Axes, lines: _Lines, marks: tuple[tuple[int, int, Kind], ...]
) -> Surface:
    def pixel(play: float, cards: float) -> Vector2:
        return (axes.point(play, cards) + Vector2(_BLEED)) * canvas.scale

    size = canvas.px(axes.width + 2 * _BLEED), canvas.px(axes.height + 2 * _BLEED)
    image = opaque(size)
    image.fill(INK)
    for cards in range(0, axes.most + 1, _tick_step(axes.most, 6)):
        rule = pixel(0, cards), (canvas.px(axes.width), canvas.px(2))
        image.fill(_GRID if cards else PANEL_EDGE, rule)
    crowded = axes.plays > 120
    width = canvas.px((5 if crowded else 7) + canvas.theme.high_contrast)
    for seat, (character, sizes) in enumerate(lines):
        # Equal hands would hide each other, so each line keeps a little to its own side.
        aside = Vector2(0, (seat - (len(lines) - 1) / 2) * canvas.scale * 16 / len(lines))
        points = [round(pixel(play, sizes[play]) + aside) for play in _bends(sizes)]
        _thick_line(image, CHARACTER_COLOURS[character], points, width)
    large = 38 if len(marks) <= 40 else 30 if len(marks) <= 120 else 22
    for seat, play, kind in sorted(marks, key=lambda entry: entry[2] != "lie"):
        sign = canvas.art(_mark_art, kind, round(large * 0.75) if kind == "lie" else large)
        image.blit(sign, sign.get_rect(center=pixel(play, lines[seat][1][play])))
    return image


def _leader_art(canvas: Canvas, run: int, rise: int, colour: str) -> Surface:
    stroke = line(f"M2 {2 + max(-rise, 0)}l{run} {rise}", colour, 2)
    return canvas.svg(run + 4, abs(rise) + 4, stroke)


def _spread(wanted: Sequence[float], top: float, bottom: float) -> list[float]:
    """Rising heights, moved apart to leave each name its room."""
    heights: list[float] = []
    for y in wanted:
        heights.append(max(y, heights[-1] + _NAME_PITCH if heights else top))
    for place in reversed(range(len(heights))):
        heights[place] = bottom = min(heights[place], bottom)
        bottom -= _NAME_PITCH
    return heights


def _draw_names(
    canvas: Canvas,
    plot: FRect,
    axes: _Axes,
    lines: _Lines,
    alpha: int,
    labels: Mapping[str, tuple[str, TextStyle]],
) -> None:
    ranked = sorted(lines, key=lambda entry: -entry[1][-1])
    ends = [axes.point(len(sizes) - 1, sizes[-1]) + plot.topleft for _, sizes in ranked]
    heights = _spread([end.y for end in ends], plot.top, plot.bottom)
    for (character, _sizes), end, y in zip(ranked, ends, heights, strict=True):
        colour, left = CHARACTER_COLOURS[character], plot.right + _LEADER
        run, rise = left - 6 - end.x, y - end.y
        canvas.sprite(_leader_art, round(run), round(rise), colour, at=end + (run / 2, rise / 2))
        name, style = labels[character]
        canvas.text(name, (left, y), style.tinted(colour), "midleft", alpha=alpha)


def _draw_scales(canvas: Canvas, plot: FRect, axes: _Axes) -> None:
    for cards in range(0, axes.most + 1, _tick_step(axes.most, 6)):
        y = plot.top + axes.point(0, cards).y
        canvas.text(str(cards), (plot.left - _BLEED, y), SMALL, "midright")
    below = plot.bottom + _BLEED + 14
    for play in range(0, axes.plays + 1, _tick_step(axes.plays, 10)):
        canvas.text(str(play), (plot.left + axes.point(play, 0).x, below), SMALL)
    canvas.text(_PLAYS, (plot.right + _LEADER, below + 2), SMALL, "midleft")


def _draw_legend(canvas: Canvas, kinds: set[Kind], left: float, right: float, y: float) -> None:
    widths = {kind: width_of(words, SMALL) for kind, words in _LEGEND.items() if kind in kinds}
    room = right - left - _LEGEND_GAP * len(widths)
    for kind, width in reversed(widths.items()):
        share = room * width / sum(widths.values())
        words = canvas.text(_LEGEND[kind], (right, y), SMALL.tinted(PAPER), "midright", room=share)
        canvas.sprite(_mark_art, kind, 36, at=(words.left - 26, y))
        right = words.left - _LEGEND_GAP


def draw_hand_chart(
    canvas: Canvas,
    box: FRect,
    lines: Sequence[tuple[str, Sequence[int]]],
    marks: Sequence[tuple[int, int, Kind]],
    shown: float = 1.0,
    names: Sequence[str] = (),
) -> None:
    """``lines`` are (character, size after each play from 0); ``marks`` are (seat, play, kind)."""
    frozen = tuple((character, tuple(sizes)) for character, sizes in lines)
    shown = 1 if canvas.theme.reduced_motion else clamp(shown, 0, 1)
    cast = [character for character, _ in frozen]
    labels = {
        character: fitted(name, _NAME_STYLE, _WIDEST_NAME)
        for character, name in zip(cast, names or cast, strict=True)
    }
    widest = max(width_of(*label) for label in (*labels.values(), (_PLAYS, SMALL)))
    plot = FRect(box.x + 104, box.y + 100, box.w - 134 - _LEADER - widest, box.h - 176)
    most = max(max(max(sizes) for _, sizes in frozen), 1)
    step = _tick_step(most, 6)
    plays = max(max(len(sizes) for _, sizes in frozen) - 1, 1)
    axes = _Axes(plot.w, plot.h, plays, math.ceil(most / step) * step)
    draw_plate(canvas, box, Finish(INK, PANEL_EDGE, radius=26, outline=4))
    image = canvas.art(_plot_art, axes, frozen, tuple(marks))
    where = pixel_box(canvas, plot.inflate(2 * _BLEED, 2 * _BLEED))
    canvas.blit(image, where.topleft, Rect(0, 0, round(image.width * shown), image.height))
    _draw_scales(canvas, plot, axes)
    title = canvas.text(_("Cards in hand"), (box.left + 34, box.top + 46), SMALL, "midleft")
    _draw_legend(canvas, {kind for _, _, kind in marks}, title.right, box.right - 34, box.top + 46)
    if shown > 0.95:
        _draw_names(canvas, plot, axes, frozen, round(255 * (shown - 0.95) / 0.05), labels)
