"""The face hold's machine: rollers, pen, and the marks left by slips and heckles."""

from __future__ import annotations

import bisect
import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from pygame import SRCALPHA, FRect, Rect, Surface, Vector2
from pygame.math import clamp

from game.words import pgettext
from sprites.engine.brush import mix, tilted
from sprites.engine.canvas import Canvas, Point, repeatable
from sprites.engine.lettering import width_of
from sprites.engine.motion import progress
from sprites.props.paper_roll import (
    BANK,
    TILES_A_SECOND,
    Roll,
    dry_stroke,
    paper_tile,
    rough_stroke,
)
from sprites.props.table_props import draw_tomato
from sprites.theme import CHARACTER_COLOURS, FOCUS, INK, NAME, NEON_PINK, PAPER, RED
from sprites.ui.glyphs import anchored
from sprites.ui.icons import HEART, disc, icon_art, line, mark, moved, shape, star_path
from sprites.ui.plates import Finish, draw_plate, pixel_box, rounded

_Spot = Callable[[float, float], Vector2]  # a time and a height, to a place on the stage
_Pieces = tuple[tuple[Surface, int, int], ...]  # and their pixels on the roll

_PEN_SHARE = 0.6
_SECONDS_AHEAD = 1.15
_SAMPLES_A_STROKE = 5
_ROLLER, _FRAME = 26, 6
_SPLAT_SECONDS = 0.25
_PEN_STEP = 3  # degrees
_NIB = 0.46  # of the pen's length, from its middle
_LABEL = NAME.sized(36)
_TELL = pgettext("a sign of lying; very short", "Tell").upper()
_SLIP = pgettext("the pen left its course; very short", "Slip").upper()


@dataclass(frozen=True)
class Strip:
    """One hold so far. Times are in seconds from the start line; heights run from 0 up to 1."""

    channel: Callable[[float], float]
    half_width: float
    time: float
    length: float
    pen: float
    trace: Sequence[tuple[float, float]]
    slips: Sequence[tuple[float, bool]]
    heckles: Sequence[tuple[float, str]]
    colour: str
    width: Callable[[float], float] | None = None  # as a share of the usual
    dark: tuple[float, float] | None = None


def _draw_ink(canvas: Canvas, roll: Roll, strip: Strip, origin: tuple[int, int]) -> None:
    trace, step = strip.trace, _SAMPLES_A_STROKE
    if not trace:
        return
    oldest = strip.time - _SECONDS_AHEAD * _PEN_SHARE / (1 - _PEN_SHARE)
    first = max(bisect.bisect(trace, oldest, key=lambda sample: sample[0]) - 2, 0) // step * step
    wet = (len(trace) - 1) // step * step
    pieces, bounds = _dry_ink(canvas, roll, tuple(trace[first : wet + 1]))
    image, area = rough_stroke(roll, (*trace[wet:], (strip.time, strip.pen)))
    pieces += ((image, area.x, area.y),)
    canvas.stroke(area.unionall(bounds).move(origin), _lay_all, pieces, *origin)


@functools.lru_cache(maxsize=8)
def _dry_ink(
    canvas: Canvas, roll: Roll, samples: tuple[tuple[float, float], ...]
) -> tuple[_Pieces, list[Rect]]:
    starts = range(0, len(samples) - 1, _SAMPLES_A_STROKE)
    strokes = [dry_stroke(canvas, roll, samples[at : at + _SAMPLES_A_STROKE + 1]) for at in starts]
    return tuple((image, *area.topleft) for image, area in strokes), [area for _, area in strokes]


@functools.lru_cache(maxsize=8)
def _paper(canvas: Canvas, roll: Roll, tiles: range) -> _Pieces:
    return tuple((paper_tile(canvas, roll, index), index * roll.tile, 0) for index in tiles)


def _lay_all(onto: Surface, pieces: _Pieces, left: int, top: int) -> None:
    onto.fblits([(image, (left + x, top + y)) for image, x, y in pieces])


def _height_at(strip: Strip, time: float) -> float:
    index = bisect.bisect_left(strip.trace, time, key=lambda sample: sample[0])
    return strip.trace[index][1] if index < len(strip.trace) else strip.pen


def _burst_art(canvas: Canvas, size: int, tell: bool) -> Surface:
    sign = moved(mark("eye", INK), zoom=0.5) if tell else moved(mark("cross", PAPER), zoom=0.4)
    return icon_art(canvas, shape(star_path(10, 46, 32), FOCUS if tell else RED, 6) + sign, size)


def draw_slip(canvas: Canvas, at: Point, size: int, tell: bool) -> None:
    canvas.sprite(_burst_art, size, tell, at=at)


def _splat_art(canvas: Canvas, size: int, colour: str) -> Surface:
    arms = ((0, 33, 8), (55, 27, 10), (112, 37, 6), (165, 29, 9), (222, 36, 7), (291, 30, 10))
    body = ""
    for paint, swell in ((INK, 4.5), (colour, 0)):
        body += disc(50, 50, 21 + swell, paint)
        for turn, reach, radius in arms:
            arm = line(f"M50 50V{50 - reach}", paint, radius * 1.2 + 2 * swell)
            body += moved(arm + disc(50, 50 - reach, radius + swell, paint), turn=turn)
    return icon_art(canvas, body + line("M38 48Q39 40 47 38", "#FFFFFF", 5), size)


def _pen_art(canvas: Canvas, size: int, colour: str) -> Surface:
    """A fountain pen ``size`` long, upright, with a clear border."""
    pen = shape("M50 50L39 24L44 14H56L61 24Z", FOCUS, 4) + line("M50 48V29", INK, 2.5)
    pen += disc(50, 27, 3, INK)
    pen += rounded(FRect(35, -44, 30, 60), 11, INK) + rounded(FRect(39, -40, 22, 52), 7, colour)
    pen += line("M45 -32V-6", mix(colour, "#FFFFFF", 0.6), 4) + shape("M37 3H63V12H37Z", PAPER, 4)
    width, height = size * 0.38, size * 1.04
    return canvas.svg(width, height, moved(pen, width / 2, height / 2 + size * _NIB, size / 100))


def _leaning_pen(canvas: Canvas, size: int, colour: str, lean: int) -> Surface:
    return tilted(canvas.art(_pen_art, size, colour), -lean)


def _spot_art(canvas: Canvas, size: int, astray: bool) -> Surface:
    ring, fill = (RED, "#FFC2C8") if astray else (BANK, "#FFFFFF")
    return icon_art(canvas, disc(50, 50, 50, ring) + disc(50, 50, 38, fill), size)


def _roller_art(canvas: Canvas, height: int, turn: int) -> Surface:
    body = rounded(FRect(0, 0, _ROLLER, height), 10, INK)
    body += rounded(FRect(4, 4, _ROLLER - 8, height - 8), 6, "#8E7DC6")
    body += rounded(FRect(7, 7, 8, height - 14), 4, "#DCD2FA")
    for top in (4, height - 20):
        body += shape(f"M5 {top + 1}h{_ROLLER - 10}v14H5Z", FOCUS, 3)
        for x in range(10 - 2 * turn, _ROLLER - 5, 8):
            body += line(f"M{x + 2} {top + 3}v10", "#A86A12", 2)
    return canvas.svg(_ROLLER, height, body)


def _curl_art(canvas: Canvas, height: int, turn: int) -> Surface:
    """The shade where the paper bends round a roller."""
    curl = Surface((canvas.px(30), height), SRCALPHA)
    for x in range(curl.width):
        depth = x / curl.width if turn else 1 - x / curl.width
        curl.fill((60, 20, 70, round(110 * depth**2)), (x, 0, 1, height))
    return curl


def _chevron_art(canvas: Canvas, size: int, slope: int) -> Surface:
    return icon_art(canvas, moved(line("M38 20L64 50L38 80", BANK, 12), turn=slope), size)


@functools.lru_cache(maxsize=8)
def _chevrons(roll: Roll, first: int) -> list[tuple[float, Vector2, int]]:
    """The time, the pixel on the roll and the slope of each that lies ahead."""
    found = []
    for index in range(first, first + math.ceil(_SECONDS_AHEAD * TILES_A_SECOND) + 1):
        time = (index + 0.5) / TILES_A_SECOND
        if time < roll.length - 0.05 and not roll.is_dark(time):
            ends = time - 0.02, time + 0.02
            before, after = (Vector2(roll.x(end), roll.y(roll.channel(end))) for end in ends)
            found.append(
                (time, (before + after) / 2, round((after - before).as_polar()[1] / 5) * 5)
            )
    return found


def _draw_chevrons(canvas: Canvas, roll: Roll, now: float, origin: Point, size: int) -> None:
    """They point the way ahead, and fade before they reach the pen."""
    for time, pixel, slope in _chevrons(roll, math.floor(now * TILES_A_SECOND)):
        at = canvas.to_logical(pixel + origin) - canvas.shake
        alpha = round(255 * progress(time, now + 0.1, 0.2))
        canvas.place(canvas.art(_chevron_art, size, slope), at, alpha=alpha)


def _draw_marks(canvas: Canvas, strip: Strip, paper: FRect, size: int, spot: _Spot) -> None:
    def swell(time: float) -> float:
        return 1 if canvas.theme.reduced_motion else 1 + max(0.4 - 3 * (strip.time - time), 0)

    def on_paper(time: float) -> Vector2:
        x, y = spot(time, _height_at(strip, time))
        return Vector2(x, clamp(y, paper.top + size / 2, paper.bottom - size / 2))

    for time, heckler in strip.heckles:
        colour = CHARACTER_COLOURS[heckler]
        canvas.sprite(_splat_art, size + 12, colour, at=on_paper(time), zoom=swell(time))
        if (splat := (strip.time - time) / _SPLAT_SECONDS) < 1 and strip.time < strip.length:
            draw_tomato(canvas, on_paper(time), 70, splat=splat + 0.01)
    free_until = paper.right
    for time, tell in sorted(strip.slips, reverse=True):
        at, words = on_paper(time), _TELL if tell else _SLIP
        tuck = size * 0.3  # of the label, under its burst
        label = anchored(width_of(words, _LABEL) + 20 + tuck, 48, at - Vector2(tuck, 0), "midright")
        if paper.left <= label.left and label.right <= free_until:
            draw_plate(canvas, label, Finish(FOCUS if tell else RED, radius=14, outline=4))
            style = _LABEL.tinted(INK if tell else PAPER)
            canvas.text(words, (label.left + 12, label.centery), style, "midleft")
            free_until = label.left
        canvas.sprite(_burst_art, size, tell, at=at, zoom=swell(time))


def _draw_pen(
    canvas: Canvas, strip: Strip, nib: Vector2, top: float, size: int, astray: bool
) -> None:
    # Near the top the pen lies down, to stay off whatever is written above the strip.
    headroom = clamp((nib.y - top - 8) / size, 0, 1)
    lean = round(clamp(math.degrees(math.acos(headroom)), 24, 87) / _PEN_STEP) * _PEN_STEP
    canvas.place(canvas.art(_spot_art, round(size * 0.33), astray), nib)
    middle = nib - Vector2(0, size * _NIB).rotate(lean)
    canvas.place(canvas.passing_art(_leaning_pen, size, strip.colour, lean), middle)


@repeatable
def _draw_rollers(canvas: Canvas, box: FRect, window: Rect, turn: int) -> None:
    frame = pixel_box(canvas, box.inflate(-_ROLLER, -4))
    for edge in (frame.top, window.bottom):
        canvas.fill(INK, Rect(frame.x, edge, frame.w, window.top - frame.top))
    left, right = (canvas.art(_curl_art, window.h, side) for side in (0, 1))
    canvas.blit(left, window.topleft)
    canvas.blit(right, (window.right - right.width, window.top))
    roller = canvas.art(_roller_art, round(box.h), turn)
    canvas.place(roller, box.topleft, "topleft")
    canvas.place(roller, box.topright, "topright")


def draw_polygraph(canvas: Canvas, box: FRect, strip: Strip) -> None:
    paper = box.inflate(-2 * _ROLLER + 4, -2 * _FRAME)
    window = pixel_box(canvas, paper)
    tile = max(int(window.w * (1 - _PEN_SHARE) / _SECONDS_AHEAD / TILES_A_SECOND), 1)
    look = tile, window.h, canvas.scale, canvas.theme.high_contrast
    roll = Roll(strip.channel, strip.half_width, strip.length, *look, strip.width, strip.dark)
    pen_x = round(window.w * _PEN_SHARE)
    start_line = pen_x - round(roll.x(strip.time))
    boldness = roll.weight / canvas.scale

    def spot(time: float, height: float) -> Vector2:
        pixel = Vector2(start_line + roll.x(time), roll.y(height))
        return pixel / canvas.scale + paper.topleft

    origin = window.x + start_line, window.y
    tiles = _paper(canvas, roll, range(-start_line // tile, (window.w - start_line) // tile + 1))
    canvas.stroke(window, _lay_all, tiles, *origin, opaque=True)
    with canvas.clipped(window):
        canvas.fill(NEON_PINK, Rect(window.x + pen_x - 1, window.y, canvas.px(2), window.h))
        _draw_chevrons(canvas, roll, strip.time, origin, round(32 * boldness))
        _draw_ink(canvas, roll, strip, origin)
        _draw_marks(canvas, strip, paper, round(58 * boldness), spot)
    turn = 0 if canvas.theme.reduced_motion else math.floor(strip.time * 24) % 4
    _draw_rollers(canvas, box, window, turn)
    nib, astray = spot(strip.time, strip.pen), roll.strays(strip.time, strip.pen)
    _draw_pen(canvas, strip, nib, box.top, round(88 * boldness), astray)


def _heart_art(canvas: Canvas, size: int) -> Surface:
    pulse = line("M20 48H36L44 34L55 64L62 48H80", PAPER, 6)
    return icon_art(canvas, shape(HEART, NEON_PINK, 8) + pulse, size)


def draw_heartbeat(canvas: Canvas, at: Point, size: int, beat: float) -> None:
    """The heart is fullest when ``beat`` is 1, and back to ``size`` at 0."""
    swell = 0 if canvas.theme.reduced_motion else round(clamp(beat, 0, 1) ** 2 * 8) / 8
    canvas.sprite(_heart_art, round(size * (1 + 0.3 * swell)), at=at)
