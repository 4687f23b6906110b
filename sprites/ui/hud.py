"""What the table always shows: nameplates, the rank that is due, the pile's count, the timer."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence

from pygame import FRect, Rect, Surface, Vector2
from pygame.math import clamp

from game.rules.cards import Rank
from game.words import _, figure, pgettext
from sprites.engine.brush import mix
from sprites.engine.canvas import Canvas, Point, repeatable
from sprites.engine.lettering import fitted, width_of
from sprites.theme import (
    CARD_BACK,
    CHARACTER_COLOURS,
    COUNT,
    FOCUS,
    HINT,
    INK,
    NAME,
    NEON_PINK,
    PANEL,
    PANEL_EDGE,
    PAPER,
    SECONDARY,
    TRUE,
    TextStyle,
)
from sprites.ui.glyphs import Glyph, anchored, draw_glyph, glyph_width
from sprites.ui.icons import badge_art, disc, icon_art, line, moved, shape, star_path
from sprites.ui.plates import Finish, draw_plate, pixel_box, rounded

_NAME_STYLE = NAME.sized(36).tinted(INK)
_COUNT_STYLE = COUNT.tinted(INK)
_SMALL_COUNT_STYLE = _COUNT_STYLE.sized(48)
_WIDEST_PLATE = 370
_WIDEST_NAME = 184  # the longest character's, which eight seats have room for
_PILL_HEIGHT = 68
_CARD, _SMALL_CARD = (82, 100), (70, 72)
_FAN = 22  # how far the cards behind the count stick out
_TUCK = 6  # how far neighbouring parts of a plate overlap
_GLYPH_HEIGHT = 44
_STRIP = FRect(610, 56, 700, 88)
_NOW, _NEXT = FRect(774, 54, 188, 94), FRect(966, 66, 184, 68)
_NOW_WORD = pgettext("before the rank that is due; five letters at most", "Now")
_NEXT_WORD = pgettext("before the rank that follows; six letters at most", "Next")
_RANK_PLACES = (
    (666, HINT.tinted(SECONDARY)),
    (732, HINT.tinted(SECONDARY)),
    (911, COUNT.sized(76).tinted(INK)),
    (1106, COUNT.sized(52)),
    (1188, HINT.tinted(SECONDARY)),
    (1254, HINT.tinted(SECONDARY)),
)
_DIAL_RADIUS = 39  # of the timer's ring, in a 100×100 box


def _card_art(canvas: Canvas, width: int, height: int, behind: int) -> Surface:
    """A blank card, with ``behind`` more fanned out to its right."""
    card = FRect(0, 4, width, height)
    edged = rounded(card, 13, INK) + rounded(card.inflate(-10, -10), 8, PAPER)
    back = rounded(card.inflate(-4, -4), 11, INK) + rounded(card.inflate(-10, -10), 8, PAPER)
    back += rounded(card.inflate(-15, -15), 6, NEON_PINK)
    pivot = f"{width * 0.4} {height * 0.95}"
    fan = "".join(
        f'<g transform="translate({2 * place} {-place / 2}) rotate({7 * place} {pivot})">{back}</g>'
        for place in range(behind, 0, -1)
    )
    return canvas.svg(
        width + _FAN + 6, height + 12, fan + rounded(card.move(0, 4), 13, INK) + edged
    )


def _tomato_art(canvas: Canvas) -> Surface:
    body = disc(50, 54, 45, INK) + disc(50, 54, 36, "#FF4438")
    body += line("M27 56Q28 70 39 76", "#FFB3A0", 7)
    leaves = shape(star_path(5, 44, 17), "#6FDB45", 10)
    body += f'<g transform="translate(12 0) scale(.76 .52)">{leaves}</g>'
    return icon_art(canvas, body, 40)


def _draw_pill(
    canvas: Canvas, character: str, label: tuple[str, TextStyle], pill: FRect, lit: bool, tuck: int
) -> None:
    """``tuck`` is how far the pill runs on under the card beside it."""
    plate = FRect(pill.topleft, (pill.w + tuck, pill.h))
    if lit:
        draw_plate(canvas, plate.inflate(12, 14), Finish(PAPER, radius=28, outline=1))
    draw_plate(canvas, plate, Finish(CHARACTER_COLOURS[character], radius=22, lip=4, bevel=True))
    canvas.text(label[0], (pill.centerx, pill.centery - 3), label[1])


def _draw_count(canvas: Canvas, count: int, card: FRect, fanned: bool) -> None:
    behind = min(max(count - 1, 0), 2) if fanned else 0
    corner = card.left, card.top - 4
    canvas.sprite(_card_art, int(card.w), int(card.h), behind, at=corner, anchor="topleft")
    style = _COUNT_STYLE if card.h > _SMALL_CARD[1] else _SMALL_COUNT_STYLE
    canvas.text(str(count), card.center, style, room=card.w - 18)


def _button_width(glyph: Glyph | None, passed: bool) -> float:
    """A tick keeps the glyph's room, so that the plate holds still when a player passes."""
    return glyph_width(glyph, _GLYPH_HEIGHT) if glyph else _GLYPH_HEIGHT * passed


def _draw_button(canvas: Canvas, glyph: Glyph | None, passed: bool, slot: FRect, side: int) -> None:
    """``side`` is where the rest of the plate lies: 1 for right, -1 for left."""
    if passed:
        x = slot.centerx + side * (slot.w - _GLYPH_HEIGHT) / 2
        canvas.sprite(badge_art, "tick", _GLYPH_HEIGHT + 4, TRUE, at=(x, slot.centery))
    elif glyph:
        draw_glyph(canvas, glyph, slot.center, _GLYPH_HEIGHT)


@repeatable
def draw_nameplate(
    canvas: Canvas,
    character: str,
    count: int | None,
    at: Point,
    *,
    glyph: Glyph | None = None,
    compact: bool = False,
    lit: bool = False,
    passed: bool = False,
    heckle: bool = False,
    name: str = "",
) -> FRect:
    """``at`` is the middle of the whole plate, or of a compact plate's name."""
    label = fitted(name or character, _NAME_STYLE, _WIDEST_NAME)
    pill = anchored(width_of(*label) + 28, _PILL_HEIGHT, at)
    button = anchored(_button_width(glyph, passed), _GLYPH_HEIGHT, at)
    card = anchored(*((0, 0) if count is None else _SMALL_CARD if compact else _CARD), at)
    if compact:
        pill.inflate_ip(0, -6)
        fan = _FAN * bool(card and not button)
        gap = 4 * bool(card and button)
        card.topleft = at[0] - (card.w + gap + button.w + fan / 2) / 2, pill.bottom - 9
        button.topleft = card.right + gap, pill.bottom + (5 if card else -8)
    else:
        name_width = pill.w + (card.w - _TUCK if card else 0)
        beside = bool(button) and name_width + button.w - _TUCK <= _WIDEST_PLATE
        lead = button.w - _TUCK if beside else 0
        fan = _FAN * bool(card and lead + name_width + _FAN <= _WIDEST_PLATE)
        pill.left = at[0] - (lead + name_width + fan) / 2 + lead
        card.left = pill.right - _TUCK
        button.midright = pill.left + _TUCK, pill.centery - 2
        if not beside:
            button.midtop = pill.centerx, pill.bottom - 10
    tuck = 24 if card and not compact else 0
    _draw_pill(canvas, character, label, pill, lit, tuck)
    if count is not None:
        _draw_count(canvas, count, card, fan > 0)
    _draw_button(canvas, glyph, passed, button, -1 if compact else 1)
    if heckle:
        canvas.sprite(_tomato_art, at=(pill.left + 14, pill.top - 9))
    whole = FRect(card.topleft, (card.w + fan, card.h))
    return pill.unionall([part for part in (whole, button) if part])


@repeatable
def draw_rank_strip(canvas: Canvas, ranks: Sequence[Rank], now: Rank, slide: float = 0) -> None:
    """``slide`` falls from 1 to 0 after ``now`` changes, and the ranks roll into place."""
    slide = 0 if canvas.theme.reduced_motion else clamp(slide, 0, 1)
    due, middle = ranks.index(now), _STRIP.centery
    draw_plate(canvas, _STRIP, Finish(INK, PANEL_EDGE, radius=44, outline=1))
    draw_plate(canvas, _NEXT, Finish(PANEL, PAPER, radius=16, outline=1))
    draw_plate(canvas, _NOW.inflate(14 * slide, 14 * slide), Finish(FOCUS, radius=20, bevel=True))
    style = HINT.sized(38)
    canvas.text(_NOW_WORD, (_NOW.left + 16, middle), style.tinted(INK), "midleft", room=86)
    canvas.text(_NEXT_WORD, (_NEXT.left + 18, middle), style, "midleft", room=90)
    for ahead, (x, style) in enumerate(_RANK_PLACES, start=-2):
        label = ranks[(due + ahead) % len(ranks)].label
        at, alpha = (x + 18 * slide, middle), round(255 - 170 * slide)
        canvas.text(label, at, style, room=72, alpha=alpha)


@repeatable
def draw_near_ranks(canvas: Canvas, ranks: Sequence[Rank], last: Rank, choosing: bool) -> None:
    """The strip for near claims: the ranks round ``last``, all lit while a player is choosing."""
    middle = _STRIP.centery
    draw_plate(canvas, _STRIP, Finish(INK, PANEL_EDGE, radius=44, outline=1))
    words = (
        pgettext("before the ranks to choose from; very short", "Claim") if choosing else _NOW_WORD
    )
    canvas.text(words, (_STRIP.left + 36, middle), HINT, "midleft", room=132)
    for step in range(-2, 3):
        x, label = 1026 + step * 108, ranks[(ranks.index(last) + step) % len(ranks)].label
        style = HINT.tinted(SECONDARY)
        if abs(step) <= choosing:
            draw_plate(
                canvas, FRect(x - 50, _NOW.y, 100, _NOW.h), Finish(FOCUS, radius=20, bevel=True)
            )
            style = COUNT.sized(68).tinted(INK)
        canvas.text(label, (x, middle), style, room=76)


def _arc(radius: float, start: float, stop: float) -> str:
    """A path round the middle of a 100×100 box, in degrees clockwise from the top."""
    first, last = (Vector2(0, -radius).rotate(angle) + Vector2(50) for angle in (start, stop))
    return f"M{first.x:.2f} {first.y:.2f}A{radius} {radius} 0 0 1 {last.x:.2f} {last.y:.2f}"


def _chip_art(canvas: Canvas, size: int) -> Surface:
    inlay = f'<path d="{_arc(39.5, -12, 12)}" fill="none" stroke="{CARD_BACK}" stroke-width="11"/>'
    body = disc(50, 50, 50, INK) + disc(50, 50, 45, PAPER)
    body += "".join(moved(inlay, turn=45 * place) for place in range(8))
    return icon_art(canvas, body + disc(50, 50, 35, "#E9C9C4") + disc(50, 50, 33, PAPER), size)


@repeatable
def draw_chip(canvas: Canvas, number: int, at: Point, size: int = 104) -> None:
    canvas.sprite(_chip_art, size, at=at)
    style = COUNT.sized(max(round(size * 0.47), 28)).tinted(INK)
    canvas.text(str(number), at, style, room=size * 0.62)


def _dial_art(canvas: Canvas, size: int, colour: str) -> Surface:
    ring = disc(50, 50, _DIAL_RADIUS + 5, colour) + disc(50, 50, _DIAL_RADIUS - 5, INK)
    notches = "".join(moved(line("M50 4V18", INK, 2), turn=30 * place) for place in range(12))
    return icon_art(canvas, disc(50, 50, 50, INK) + ring + notches, size)


def _hand_art(canvas: Canvas, size: int, colour: str) -> Surface:
    body = disc(50, 50, 50, INK) + disc(50, 50, 38, mix(colour, "#FFFFFF", 0.65))
    return icon_art(canvas, body, size * 0.2)


def _swept(dial: Rect, hand: tuple[float, float], share: float) -> list[Rect]:
    """Rectangles that hold the ring from twelve o'clock to the hand, which hides the cut."""
    (middle_x, middle_y), (x, y) = dial.center, map(round, hand)
    corners = (dial.topright, dial.bottomright, dial.bottomleft, dial.topleft)
    quarters = [_between((middle_x, middle_y), corner) for corner in corners]
    eighth = min(int(share * 8), 7)
    far_x, far_y = corners[eighth // 2]
    if eighth % 4 == 0:
        part = _between((middle_x, middle_y), (x, far_y))
    elif eighth % 4 == 1:
        part = _between((middle_x, far_y), (far_x, y))
    elif eighth % 4 == 2:
        part = _between((middle_x, middle_y), (far_x, y))
    else:
        part = _between((far_x, middle_y), (x, far_y))
    return [*quarters[: eighth // 2], part]


def _between(first: tuple[int, int], second: tuple[int, int]) -> Rect:
    area = Rect(first, (second[0] - first[0], second[1] - first[1]))
    area.normalize()
    return area


def draw_timer(
    canvas: Canvas, seconds: float, share: float, at: Point, size: int = 156, colour: str = FOCUS
) -> None:
    """``share`` of the ring is lit, clockwise from the top."""
    share = clamp(share, 0, 1)
    dial = pixel_box(canvas, anchored(size, size, at))
    canvas.blit(canvas.art(_dial_art, size, "#4A3490"), dial.topleft)
    if share > 0:
        lit = canvas.art(_dial_art, size, colour)
        hand = Vector2(0, -size * _DIAL_RADIUS / 100).rotate(360 * share) + at
        for area in _swept(dial, canvas.to_pixels(hand), share):
            canvas.blit(lit, area.topleft, area.move(-dial.x, -dial.y))
        canvas.place(canvas.art(_hand_art, size, colour), hand)
    tenths = math.ceil(max(seconds, 0) * 10 - 1e-6)
    canvas.text(_time(tenths), at, COUNT.sized(max(round(size * 0.29), 28)), room=size * 0.64)


@functools.lru_cache(maxsize=256)
def _time(tenths: int) -> str:
    seconds = figure(tenths / 10, ".1f") if tenths < 100 else figure(math.ceil(tenths / 10))
    # Translators: "s" is for seconds, inside a small dial.
    return _("{seconds}s").format(seconds=seconds)
