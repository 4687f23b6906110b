"""Panels, menu rows, tags and prompts."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal

from pygame import FRect, Surface
from pygame.math import clamp

from game.rules.cards import Suit
from game.words import _
from sprites.cards.suits import suit_art
from sprites.engine.canvas import SAFE, Anchor, Canvas, Point, repeatable
from sprites.engine.lettering import on_screen, width_of
from sprites.theme import (
    BODY,
    BUTTON,
    COUNT,
    FOCUS,
    HINT,
    INK,
    NAME,
    NEON_BLUE,
    NEON_PINK,
    PANEL,
    PANEL_EDGE,
    PAPER,
    SECONDARY,
    SMALLEST,
    TRUE,
    TextStyle,
    Typeface,
)
from sprites.ui import icons
from sprites.ui.glyphs import Glyph, anchored, draw_glyph_row, row_width
from sprites.ui.icons import Direction, arrow_art, badge_art, mark_art
from sprites.ui.plates import Finish, draw_plate

_TAG_STYLE = HINT.tinted(INK)
_DIM_EDGE = "#43326F"
_DIM_TEXT = "#9A8CC4"
_RESTING = Finish(INK, PANEL_EDGE, radius=22, outline=1)
_FOCUSED = Finish(FOCUS, radius=24, lip=5, bevel=True)
_HINT_ROW = 46
_NARROW_BUTTON = 300  # no room for the pointer beside the label
_ROW_MARGIN, _LABEL_GAP = 26, 20
_MARK_SIZE = 44
_NARROWEST_DISPLAY = 0.8  # of its width; past that, the body typeface reads better
_CONTROL_SHARE = 0.42  # of a row, so that the arrows of a list line up
_ARROWS_WIDTH, _SHORTEST_SLIDER = 76, 260
_SUIT_NEON = {
    Suit.CLUBS: NEON_BLUE,
    Suit.DIAMONDS: NEON_PINK,
    Suit.HEARTS: NEON_PINK,
    Suit.SPADES: NEON_BLUE,
}
_FOUR_SUIT_NEON = _SUIT_NEON | {Suit.CLUBS: TRUE, Suit.DIAMONDS: NEON_BLUE, Suit.SPADES: PAPER}


def style_for(words: str, style: TextStyle, room: float = SAFE.w) -> TextStyle:
    """The body typeface stands in for digits, and for words that are too long for ``room``."""
    if style.typeface is Typeface.BODY:
        return style
    least = width_of(words, style.sized(SMALLEST[style.typeface])) * _NARROWEST_DISPLAY
    if least > room or any(letter.isdigit() for letter in on_screen(words)):
        return style._replace(typeface=Typeface.BODY)
    return style


@repeatable
def draw_panel(
    canvas: Canvas,
    box: FRect,
    *,
    fill: str = PANEL,
    edge: str = PANEL_EDGE,
    covers: bool = False,
) -> None:
    """The lip hangs 6 below ``box``."""
    if covers:
        canvas.cover_text(box)
    draw_plate(canvas, FRect(box.x, box.y, box.w, box.h + 6), Finish(fill, edge, 24, lip=6))


def _draw_row(canvas: Canvas, box: FRect, focused: bool, enabled: bool = True) -> str:
    """Draw a menu row's plate, and return the colour for what stands on it."""
    if focused:
        finish = _FOCUSED if enabled else _FOCUSED._replace(fill=SECONDARY)
        draw_plate(canvas, FRect(box.x - 8, box.y - 3, box.w + 16, box.h + 11), finish)
        return INK
    draw_plate(canvas, box, _RESTING if enabled else _RESTING._replace(edge=_DIM_EDGE))
    return PAPER if enabled else _DIM_TEXT


@repeatable
def draw_button(
    canvas: Canvas,
    box: FRect,
    label: str,
    *,
    focused: bool,
    icon: Suit | None = None,
    enabled: bool = True,
) -> None:
    """The label follows the icon, or is centred if there is none."""
    colour = _draw_row(canvas, box, focused, enabled)
    indent = min(box.h * 1.1, 88)
    if icon is None and box.w < _NARROW_BUTTON:
        style = style_for(label, NAME.sized(38).tinted(colour), box.w - 36)
        canvas.text(label, box.center, style, room=box.w - 36)
        return
    style = BUTTON if focused and box.h >= 72 else NAME
    style = style_for(label, style.tinted(colour), box.w - indent - 18)
    icon_at = box.left + indent * 0.54, box.centery
    if focused:
        draw_pointer(canvas, icon_at, "right", round(indent * 0.52), INK)
    elif icon is not None:
        neon = (_FOUR_SUIT_NEON if canvas.theme.four_colour else _SUIT_NEON)[icon]
        canvas.sprite(suit_art, icon, 38, neon if enabled else _DIM_TEXT, at=icon_at)
    left = box.left + indent
    if icon is None:
        left = max(left, box.centerx - width_of(label, style) / 2)
    canvas.text(label, (left, box.centery), style, "midleft", room=box.right - 18 - left)


def _setting_style(box: FRect, words: Sequence[str], room: float) -> TextStyle:
    """The largest type in which a row's words fit."""
    styles = (HINT, BODY) if box.h >= 64 else (BODY,)
    fitting = (style for style in styles if sum(width_of(w, style) for w in words) <= room)
    return next(fitting, BODY.sized(SMALLEST[Typeface.BODY]))


def _draw_setting(
    canvas: Canvas, inner: FRect, label: str, style: TextStyle, least: float
) -> FRect:
    """Draw a row's label. Returns the place for its control, at ``least`` so wide."""
    spare = inner.w - width_of(label, style) - _LABEL_GAP
    width = max(least, min(inner.w * _CONTROL_SHARE, spare))
    canvas.text(label, inner.midleft, style, "midleft", room=inner.w - width - _LABEL_GAP / 2)
    return anchored(width, inner.h, inner.midright, "midright")


@repeatable
def draw_choice(
    canvas: Canvas, box: FRect, label: str, value: str, *, focused: bool, mark: str = ""
) -> None:
    """``mark`` names an icon that goes before the label."""
    colour, inner = _draw_row(canvas, box, focused), box.inflate(-2 * _ROW_MARGIN, 0)
    if mark:
        canvas.sprite(mark_art, mark, _MARK_SIZE, colour, at=inner.midleft, anchor="midleft")
        inner = anchored(inner.w - _MARK_SIZE - 14, inner.h, inner.midright, "midright")
    room = inner.w - _LABEL_GAP - _ARROWS_WIDTH
    style = _setting_style(box, (label, value), room).tinted(INK if focused else FOCUS)
    share = min(room / max(width_of(label, style) + width_of(value, style), 1), 1)
    least = width_of(value, style) * share + _ARROWS_WIDTH
    control = _draw_setting(canvas, inner, label, style.tinted(colour), least)
    colour = INK if focused else SECONDARY
    canvas.sprite(arrow_art, "left", 26, colour, colour, at=control.midleft, anchor="midleft")
    canvas.sprite(arrow_art, "right", 26, colour, colour, at=control.midright, anchor="midright")
    canvas.text(value, control.center, style, room=control.w - 56)


def _knob_art(canvas: Canvas) -> Surface:
    return icons.icon_art(canvas, icons.button(PAPER), 40)


def draw_slider(canvas: Canvas, box: FRect, label: str, share: float, *, focused: bool) -> None:
    share = clamp(share, 0, 1)
    colour, inner = _draw_row(canvas, box, focused), box.inflate(-2 * _ROW_MARGIN, 0)
    style = _setting_style(box, [label], inner.w - _LABEL_GAP - _SHORTEST_SLIDER)
    control = _draw_setting(canvas, inner, label, style.tinted(colour), _SHORTEST_SLIDER)
    style = BODY.sized(30).tinted(INK if focused else FOCUS)
    percent = _("{percent}%").format(percent=round(share * 100))
    canvas.text(percent, control.midright, style, "midright", room=90)
    track = FRect(control.left, control.centery - 12, control.w - 96, 24)
    knob = track.left + 16 + (track.w - 32) * share
    draw_plate(canvas, track, Finish(_DIM_EDGE, radius=12, outline=4))
    filled = FRect(track.topleft, (knob + 12 - track.left, track.h))
    draw_plate(canvas, filled, Finish(NEON_PINK if focused else FOCUS, radius=12, outline=4))
    canvas.sprite(_knob_art, at=(knob, track.centery))


@repeatable
def draw_tag(
    canvas: Canvas,
    words: str,
    at: Point,
    *,
    fill: str = FOCUS,
    style: TextStyle = _TAG_STYLE,
    anchor: Anchor = "center",
    icon: Literal["tick", "cross"] | None = None,
    room: float = SAFE.w,
) -> FRect:
    """It is at most ``room`` wide, and moves sideways to keep its words on the screen."""
    margin, icon_size = 8 + style.size * 0.3, round(style.size * 0.9)
    frame = 2 * margin + (icon_size + 10 if icon else 0)
    style = style_for(words, style, room - frame)
    box = anchored(min(width_of(words, style) + frame, room), style.size * 1.2 + 22, at, anchor)
    box.x = clamp(box.x, SAFE.left - margin, max(SAFE.right + margin - box.w, SAFE.left))
    draw_plate(canvas, box, Finish(fill, radius=10 + style.size // 5, lip=3, bevel=True))
    middle = box.centery - 4
    if icon:
        icon_at = box.left + margin, middle
        canvas.sprite(mark_art, icon, icon_size, style.colour, at=icon_at, anchor="midleft")
    canvas.text(words, (box.right - margin, middle), style, "midright", room=room - frame)
    return box


@repeatable
def draw_action_bar(
    canvas: Canvas,
    glyphs: Sequence[Glyph],
    words: str,
    at: Point,
    *,
    enabled: bool = True,
    room: float = SAFE.w,
) -> FRect:
    style = COUNT.tinted(INK) if enabled else COUNT.sized(48).tinted(SECONDARY)
    buttons = row_width(glyphs, 62) + 20 if glyphs else 0
    box = anchored(min(buttons + width_of(words, style) + 68, room), 96, at)
    finish = Finish(FOCUS, None, 30, 6, 8, bevel=True)
    if not enabled:
        finish = Finish(PANEL, PANEL_EDGE, 30, 5, 8)
    draw_plate(canvas, FRect(box.topleft, (box.w, box.h + finish.lip)), finish)
    middle = box.centery - (1 if enabled else 0)
    draw_glyph_row(canvas, glyphs, (box.left + 30, middle), 62, "midleft")
    words_at = box.left + 34 + buttons, middle - 2
    canvas.text(words, words_at, style, "midleft", room=box.w - buttons - 56)
    return box


@repeatable
def draw_hint_box(
    canvas: Canvas, title: str, glyphs: Sequence[Glyph], box: FRect, *, colour: str = PAPER
) -> None:
    """Glyphs shrink, and then wrap. The box grows upward if two rows cannot hold them."""
    rows = _hint_rows(glyphs, box.w - 22)
    taller = _HINT_ROW * max(len(rows) - 2, 0)
    box = FRect(box.x, box.y - taller, box.w, box.h + taller)
    draw_plate(canvas, box, Finish(INK, colour, radius=24, outline=3))
    style = style_for(title, NAME.sized(36) if len(rows) > 1 else NAME, box.w - 28).tinted(colour)
    title_y = 29 if len(rows) > 1 else box.h * (0.29 if rows else 0.5)
    canvas.text(title, (box.centerx, box.top + title_y), style, room=box.w - 28)
    if len(rows) == 1:
        height = next((size for size in (60, 56, 50) if row_width(rows[0], size) <= box.w - 22), 44)
        draw_glyph_row(canvas, rows[0], (box.centerx, box.top + box.h * 0.68), height)
        return
    for above, row in enumerate(reversed(rows)):
        at = box.centerx, box.bottom - 31 - above * _HINT_ROW
        draw_glyph_row(canvas, row, at, _HINT_ROW - 2)


def first_row(glyphs: Sequence[Glyph], box: FRect) -> list[Glyph]:
    """Those that a hint box would show in its top row."""
    return list(_hint_rows(glyphs, box.w - 22)[0])


def _hint_rows(glyphs: Sequence[Glyph], room: float) -> tuple[tuple[Glyph, ...], ...]:
    """As few rows as will hold them, about equally long."""
    for each in range(len(glyphs), 0, -1):
        each = math.ceil(len(glyphs) / math.ceil(len(glyphs) / each))
        rows = tuple(tuple(glyphs[at : at + each]) for at in range(0, len(glyphs), each))
        if each == 1 or all(row_width(row, _HINT_ROW - 2) <= room for row in rows):
            return rows
    return ()


def draw_pointer(
    canvas: Canvas, at: Point, direction: Direction, size: int = 48, colour: str = PAPER
) -> None:
    canvas.sprite(arrow_art, direction, size, colour, INK, at=at)


def draw_badge(
    canvas: Canvas,
    icon: Literal["tick", "cross", "eye", "star", "heart"],
    at: Point,
    size: int,
    fill: str,
) -> None:
    canvas.sprite(badge_art, icon, size, fill, at=at)
