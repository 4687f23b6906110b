"""Speech bubbles."""

from __future__ import annotations

from pygame import FRect, Surface, Vector2
from pygame.math import clamp, lerp

from sprites.cards.emblem import Emblem, draw_emblem, emblem_width
from sprites.engine.canvas import SAFE, Anchor, Canvas, Point, repeatable
from sprites.engine.lettering import width_of, wrap
from sprites.engine.motion import overshoot
from sprites.theme import CLAIM, TextStyle
from sprites.ui.glyphs import anchored
from sprites.ui.icons import shape
from sprites.ui.plates import Finish, draw_plate

_WHITE = "#FFFFFF"
_BODY = Finish(_WHITE, radius=34, outline=7, lip=8)
_LONGEST_TAIL, _SHORTEST_TAIL = 76, 26
_TAIL_STEP = 4  # a moving speaker reuses tails that differ by less
_ROOT_DEPTH = 20  # a tail starts inside the body, to open a gap in its outline
_LINE_PITCH = 1.08

_Corners = tuple[tuple[int, int], ...]


def _margin(style: TextStyle) -> float:
    return 16 + style.size * 0.34


def _emblem_height(style: TextStyle) -> int:
    return round(style.size * 1.15) + 8


def _emblem_room(style: TextStyle, emblem: Emblem | None) -> float:
    return emblem_width(emblem, _emblem_height(style)) + style.size * 0.36 if emblem else 0


def _lines(words: str, style: TextStyle, room: float) -> tuple[str, ...]:
    return wrap(words, style, room - 2 * _margin(style))


def bubble_size(
    words: str,
    style: TextStyle,
    emblem: Emblem | None = None,
    room: float = SAFE.w,
) -> tuple[float, float]:
    beside = _emblem_room(style, emblem)
    lines = _lines(words, style, room - beside)
    width = max(width_of(line, style) for line in lines) + beside + 2 * _margin(style)
    return min(width, room), style.size * (1.15 + _LINE_PITCH * (len(lines) - 1)) + 42


def _tail(box: FRect, tip: Point) -> tuple[Vector2, _Corners]:
    """Where the tail is rooted, and its three corners from there."""
    face = FRect(box.topleft, (box.w, box.h - _BODY.lip))
    aside = max(face.left - tip[0], tip[0] - face.right)
    beyond = max(face.top - tip[1], tip[1] - face.bottom)
    if aside > 0 and beyond < 8:
        out = Vector2(1 if tip[0] > face.centerx else -1, 0)
        root = Vector2(face.centerx + out.x * (face.w / 2 - _ROOT_DEPTH), face.centery)
        half = min(24, face.h * 0.22)
    else:
        out = Vector2(0, -1 if tip[1] < face.top else 1)
        slack = max(face.w / 2 - 76, 0)
        x = face.centerx + clamp((tip[0] - face.centerx) * 0.8, -slack, slack)
        root = Vector2(x, face.centery + out.y * (face.h / 2 - _ROOT_DEPTH))
        half = min(34, face.w * 0.16)
    across, aim = out.rotate(90), Vector2(tip) - root
    forward = clamp(aim.dot(out), _ROOT_DEPTH + _SHORTEST_TAIL, _ROOT_DEPTH + _LONGEST_TAIL)
    lean = clamp(aim.dot(across) / max(aim.dot(out), 1), -1.1, 1.1)
    point = (out + across * lean) * forward
    point.clamp_magnitude_ip(_ROOT_DEPTH + _LONGEST_TAIL)
    corners = (across * half, point, -across * half)
    return root, tuple((_stepped(corner.x), _stepped(corner.y)) for corner in corners)


def _stepped(length: float) -> int:
    return round(length / _TAIL_STEP) * _TAIL_STEP


def _tail_bounds(corners: _Corners) -> FRect:
    xs, ys = zip(*corners, strict=True)
    return FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(20, 20)


def _tail_art(canvas: Canvas, corners: _Corners, outline: int) -> Surface:
    bounds = _tail_bounds(corners)
    path = "L".join(f"{x - bounds.x} {y - bounds.y}" for x, y in corners)
    return canvas.svg(bounds.w, bounds.h, shape(f"M{path}Z", _WHITE, outline))


@repeatable
def draw_bubble(
    canvas: Canvas,
    words: str,
    at: Point,
    tip: Point,
    *,
    style: TextStyle = CLAIM,
    anchor: Anchor = "center",
    pop: float = 1.0,
    emblem: Emblem | None = None,
    room: float = SAFE.w,
) -> FRect:
    """Returns the box at rest. ``pop`` is plain time from 0 to 1: the easing is done here.

    The words wrap to keep it within ``room``.
    """
    box = anchored(*bubble_size(words, style, emblem, room), at, anchor).clamp(SAFE)
    if pop > 0:
        zoom = 1 if canvas.theme.reduced_motion else lerp(0.55, 1, overshoot(min(pop, 1)), False)
        _draw_body(canvas, box, tip, zoom)
        if box.w * (1 - zoom) <= 2 * (_margin(style) - _BODY.outline):
            _draw_words(canvas, words, box, style, emblem, room)
    return box


def _draw_body(canvas: Canvas, box: FRect, tip: Point, zoom: float) -> None:
    body = box.scale_by(zoom)
    # The tail keeps its shape at rest, so that a pop paints no others.
    root, corners = _tail(box, tip)
    middle_of_face = Vector2(box.centerx, box.centery - _BODY.lip / 2)
    root = middle_of_face + (root - middle_of_face) * zoom
    tail_at = root + _tail_bounds(corners).topleft
    canvas.place(canvas.passing_art(_tail_art, corners, 2 * _BODY.outline), tail_at, "topleft")
    draw_plate(canvas, body, _BODY)
    canvas.place(canvas.passing_art(_tail_art, corners, 0), tail_at, "topleft")


def _draw_words(
    canvas: Canvas,
    words: str,
    box: FRect,
    style: TextStyle,
    emblem: Emblem | None,
    room: float,
) -> None:
    middle, before = box.centery - _BODY.lip / 2, _emblem_room(style, emblem)
    left, right = box.left + _margin(style), box.right - _margin(style)
    if emblem:
        height = _emblem_height(style)
        draw_emblem(canvas, emblem, (left + emblem_width(emblem, height) / 2, middle), height)
    lines = _lines(words, style, room - before)
    for row, line in enumerate(lines):
        y = middle + style.size * _LINE_PITCH * (row - (len(lines) - 1) / 2)
        # A little of the margin, or a line that just fits would shrink for a rounded pixel.
        canvas.text(line, ((left + before + right) / 2, y), style, room=right - left - before + 8)
