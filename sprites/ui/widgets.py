"""Panels, menu rows, tags and prompts."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Literal

from pygame import FRect, Surface
from pygame.math import clamp

from game.rules.cards import Suit
from sprites.cards.suits import suit_art
from sprites.engine.canvas import SAFE, Anchor, Canvas, Point, repeatable
from sprites.engine.lettering import width_of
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
_CONTROL_SHARE = 0.42  # of a row, so that the arrows of a list line up
_ARROWS_WIDTH, _SHORTEST_SLIDER = 76, 260
_SUIT_NEON = {
    Suit.CLUBS: NEON_BLUE,
    Suit.DIAMONDS: NEON_PINK,
    Suit.HEARTS: NEON_PINK,
    Suit.SPADES: NEON_BLUE,
}
_FOUR_SUIT_NEON = _SUIT_NEON | {Suit.CLUBS: TRUE, Suit.DIAMONDS: NEON_BLUE, Suit.SPADES: PAPER}


def _for_digits(style: TextStyle, words: str) -> TextStyle:
    """The display typeface must never set digits."""
    if any(letter.isdigit() for letter in words):
        return TextStyle(Typeface.BODY, style.size, style.colour, style.outline)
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
    style = _for_digits(BUTTON if focused and box.h >= 72 else NAME, label).tinted(colour)
    indent = min(box.h * 1.1, 88)
    if icon is None and box.w < _NARROW_BUTTON:
        canvas.text(label, box.center, NAME.sized(38).tinted(colour), room=box.w - 36)
        return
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


def _setting_style(box: FRect, words: str, reserved: float) -> TextStyle:
    """The largest type in which a row's words leave ``reserved`` free."""
    room = box.w - 2 * _ROW_MARGIN - _LABEL_GAP - reserved
    styles = (HINT, BODY) if box.h >= 64 else (BODY,)
    fitting = (style for style in styles if width_of(words, style) <= room)
    return next(fitting, BODY.sized(SMALLEST[Typeface.BODY]))


def _draw_setting(
    canvas: Canvas, box: FRect, label: str, style: TextStyle, focused: bool, least: float
) -> FRect:
    """Draw a row's plate and label. Returns the place for its control, at ``least`` so wide."""
    colour, inner = _draw_row(canvas, box, focused), box.inflate(-2 * _ROW_MARGIN, 0)
    spare = inner.w - width_of(label, style) - _LABEL_GAP
    width = max(least, min(inner.w * _CONTROL_SHARE, spare))
    canvas.text(label, inner.midleft, style.tinted(colour), "midleft", room=inner.w - width)
    return anchored(width, box.h, inner.midright, "midright")


def draw_choice(canvas: Canvas, box: FRect, label: str, value: str, *, focused: bool) -> None:
    style = _setting_style(box, label + value, _ARROWS_WIDTH).tinted(INK if focused else FOCUS)
    least = width_of(value, style) + _ARROWS_WIDTH
    control = _draw_setting(canvas, box, label, style, focused, least)
    colour = INK if focused else SECONDARY
    canvas.sprite(arrow_art, "left", 26, colour, colour, at=control.midleft, anchor="midleft")
    canvas.sprite(arrow_art, "right", 26, colour, colour, at=control.midright, anchor="midright")
    canvas.text(value, control.center, style, room=control.w - 56)


def _knob_art(canvas: Canvas) -> Surface:
    return icons.icon_art(canvas, icons.button(PAPER), 40)


def draw_slider(canvas: Canvas, box: FRect, label: str, share: float, *, focused: bool) -> None:
    share = clamp(share, 0, 1)
    label_style = _setting_style(box, label, _SHORTEST_SLIDER)
    control = _draw_setting(canvas, box, label, label_style, focused, _SHORTEST_SLIDER)
    style = BODY.sized(30).tinted(INK if focused else FOCUS)
    canvas.text(f"{share:.0%}", control.midright, style, "midright")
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
) -> FRect:
    style = _for_digits(style, words)
    margin, icon_size = 8 + style.size * 0.3, round(style.size * 0.9)
    width = width_of(words, style) + 2 * margin + (icon_size + 10 if icon else 0)
    box = anchored(width, style.size * 1.2 + 22, at, anchor)
    draw_plate(canvas, box, Finish(fill, radius=10 + style.size // 5, lip=3, bevel=True))
    middle = box.centery - 4
    if icon:
        icon_at = box.left + margin, middle
        canvas.sprite(mark_art, icon, icon_size, style.colour, at=icon_at, anchor="midleft")
    canvas.text(words, (box.right - margin, middle), style, "midright")
    return box


@repeatable
def draw_action_bar(
    canvas: Canvas, glyphs: Sequence[Glyph], words: str, at: Point, *, enabled: bool = True
) -> FRect:
    style = COUNT.tinted(INK) if enabled else COUNT.sized(48).tinted(SECONDARY)
    buttons = row_width(glyphs, 62) + 20 if glyphs else 0
    box = anchored(min(buttons + width_of(words, style) + 68, SAFE.w), 96, at)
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
    style = _for_digits(NAME.sized(36) if len(rows) > 1 else NAME, title).tinted(colour)
    title_y = 29 if len(rows) > 1 else box.h * (0.29 if rows else 0.5)
    canvas.text(title, (box.centerx, box.top + title_y), style, room=box.w - 28)
    if len(rows) == 1:
        height = next((size for size in (60, 56, 50) if row_width(rows[0], size) <= box.w - 22), 44)
        draw_glyph_row(canvas, rows[0], (box.centerx, box.top + box.h * 0.68), height)
        return
    for above, row in enumerate(reversed(rows)):
        at = box.centerx, box.bottom - 31 - above * _HINT_ROW
        draw_glyph_row(canvas, row, at, _HINT_ROW - 2)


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
    canvas: Canvas, icon: Literal["tick", "cross", "eye", "star"], at: Point, size: int, fill: str
) -> None:
    canvas.sprite(badge_art, icon, size, fill, at=at)
