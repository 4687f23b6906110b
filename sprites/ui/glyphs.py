"""Keys and pad buttons as each maker marks them, and prompts built from them."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect, Surface

from game.words import pgettext
from sprites.engine.canvas import SAFE, Anchor, Canvas, Point, repeatable
from sprites.engine.lettering import on_screen, width_of
from sprites.theme import (
    BODY,
    FALSE,
    FOCUS,
    HINT,
    INK,
    NAME,
    PAPER,
    SMALLEST,
    TRUE,
    TextStyle,
    Typeface,
)
from sprites.ui import icons
from sprites.ui.icons import arrow, button, disc, icon_art, line, moved, shape
from sprites.ui.plates import rounded


class Glyph(NamedTuple):
    """``family`` is key, xbox, playstation, nintendo or generic.

    A key's ``name`` is its label or an arrow; a pad's is a position, or else a label to print.
    """

    family: str
    name: str


class _Face(NamedTuple):
    """How a glyph looks: a body, bearing a label or a mark (SVG in a 100×100 box)."""

    body: Literal["key", "round", "pill", "left_shoulder", "right_shoulder", "trigger"]
    label: str = ""
    mark: str = ""
    fill: str = PAPER
    stretch: float = 1


GAP = 10
_LABEL_GAP = 16
_PROMPT_GAP, _TIGHT_PROMPT_GAP = 48, 28
_PROMPT_STYLE = HINT.outlined()
_ROW_STYLE = BODY.outlined()
_UNDERSIDE = "#9C8CCB"
_DARK = "#3A2C66"
_BLUE = "#5CB8FF"
_FACE_BUTTONS = {"south": (50, 73), "east": (75, 48), "west": (25, 48), "north": (50, 23)}
_ARROWS: dict[str, tuple[str, ...]] = {
    **{direction: (direction,) for direction in icons.TURNS},
    "leftright": ("left", "right"),
    "updown": ("up", "down"),
}
_XBOX_COLOURS = {"south": TRUE, "east": FALSE, "west": _BLUE, "north": FOCUS}
_LETTERS = {
    "xbox": dict(zip(_FACE_BUTTONS, "ABXY", strict=True)),  # not translated
    "nintendo": dict(zip(_FACE_BUTTONS, "BAYX", strict=True)),  # not translated
}
_PLAYSTATION_SHAPES = {
    "south": ("M33 33L67 67M67 33L33 67", "#8FC4FF"),
    "east": ("M28 50A22 22 0 0 1 72 50A22 22 0 0 1 28 50Z", FALSE),
    "west": ("M31 31H69V69H31Z", "#FF9FE0"),
    "north": ("M50 25L73 65H27Z", TRUE),
}
_EDGE_BUTTONS = ("left_shoulder", "right_shoulder", "left_trigger", "right_trigger")
_EDGE_LABELS = {
    "xbox": ("LB", "RB", "LT", "RT"),  # not translated
    "playstation": ("L1", "R1", "L2", "R2"),
    "nintendo": ("L", "R", "ZL", "ZR"),  # not translated
    "generic": ("L1", "R1", "L2", "R2"),
}
# Translators: most languages keep these as they are printed.
SHARE, OPTIONS = pgettext("printed on a pad", "Share"), pgettext("printed on a pad", "Options")
SELECT, START = pgettext("printed on a pad", "Select"), pgettext("printed on a pad", "Start")
_SYSTEM_MARKS = {
    ("xbox", "back"): "M41 56H28V31H58V40M42 42H72V67H42Z",
    ("xbox", "start"): "M30 33H70M30 48H70M30 63H70",
    ("nintendo", "back"): "M28 48H72",
    ("nintendo", "start"): "M28 48H72M50 26V70",
}
# Tall, with a tail that crosses the bowl: the typeface's Q reads as a magnifying glass.
_Q = "M50 27C74 27 74 69 50 69C26 69 26 27 50 27ZM50 55Q58 75 70 75"
_HOME = "M50 24L76 48H68V70H56V55H44V70H32V48H24Z"


def _key_face(name: str) -> _Face:
    if name == "Q":
        return _Face("key", mark=line(_Q, INK, 8.5))
    if name not in _ARROWS:
        return _Face("key", name)
    if len(_ARROWS[name]) == 1:
        return _Face("key", mark=moved(arrow(name, INK), zoom=0.46))
    first, second = (arrow(direction, INK) for direction in _ARROWS[name])
    return _Face("key", mark=moved(first, 15, 50, 0.46) + moved(second, 85, 50, 0.46), stretch=1.7)


def _d_pad(lit: Sequence[str]) -> str:
    cross = "M34 5H66V34H95V66H66V95H34V66H5V34H34Z"
    arm = shape("M38 9H62V36L50 47L38 36Z", PAPER, 3, PAPER) + shape("M50 15L59 30H41Z", INK)
    return shape(cross, "#7562B0", 8) + "".join(moved(arm, turn=icons.TURNS[way]) for way in lit)


def _face_button(family: str, name: str) -> _Face:
    if family in _LETTERS:
        fill = _XBOX_COLOURS[name] if family == "xbox" else PAPER
        return _Face("round", _LETTERS[family][name], button(fill))
    dark = disc(50, 50, 50, INK) + disc(50, 50, 44, _UNDERSIDE) + disc(50, 50, 40, _DARK)
    if family == "playstation":
        return _Face("round", mark=dark + line(*_PLAYSTATION_SHAPES[name], 9))
    dots = (
        disc(x, y + 2, 15, FOCUS) if place == name else disc(x, y + 2, 8, _UNDERSIDE)
        for place, (x, y) in _FACE_BUTTONS.items()
    )
    return _Face("round", mark=dark + moved("".join(dots), zoom=0.92))


def _face(glyph: Glyph) -> _Face:
    return _face_of(glyph.family, on_screen(glyph.name))


@functools.lru_cache(maxsize=256)
def _face_of(family: str, name: str) -> _Face:
    if family == "key":
        return _key_face(name)
    if family not in _EDGE_LABELS:
        raise ValueError(f"there is no glyph family called {family!r}")
    if name in _FACE_BUTTONS:
        return _face_button(family, name)
    if name in _ARROWS:
        return _Face("round", mark=_d_pad(_ARROWS[name]))
    if name in _EDGE_BUTTONS:
        label = _EDGE_LABELS[family][_EDGE_BUTTONS.index(name)]
        if name.endswith("trigger"):
            return _Face("trigger", label)
        return _Face("left_shoulder" if name.startswith("left") else "right_shoulder", label)
    if (family, name) in _SYSTEM_MARKS:
        width = 12 if family == "nintendo" else 7
        return _Face("round", mark=button(PAPER) + line(_SYSTEM_MARKS[family, name], INK, width))
    if name == "phone":
        handset = rounded(FRect(19, 1, 62, 98), 16, INK) + rounded(FRect(25, 7, 50, 86), 11, PAPER)
        screen = rounded(FRect(31, 16, 38, 58), 4, _BLUE) + disc(50, 83, 5, INK)
        return _Face("round", mark=handset + screen)
    if name == "guide":
        return _Face("round", mark=button(PAPER) + shape(_HOME, INK, 3))
    labels = {
        "left_stick": "L3" if family == "playstation" else "LS",  # not translated
        "right_stick": "R3" if family == "playstation" else "RS",  # not translated
        "back": SHARE if family == "playstation" else SELECT,
        "start": OPTIONS if family == "playstation" else START,
    }
    return _Face("pill", labels.get(name, name))


@functools.lru_cache(maxsize=256)
def _label_style(face: _Face, height: int) -> TextStyle:
    if face.body == "round" and height >= 56:
        return NAME.sized(SMALLEST[Typeface.DISPLAY]).tinted(INK)
    share = 0.6 if len(face.label) > 1 else 0.66
    return TextStyle(Typeface.BODY, max(round(height * share), SMALLEST[Typeface.BODY]), INK)


def glyph_width(glyph: Glyph, height: int = 56) -> float:
    face = _face(glyph)
    if face.body == "round" or not face.label:
        return round(height * face.stretch)
    margin = 0.42 if face.body in ("key", "trigger") else 0.56
    least = height * (1.25 if face.body.endswith("shoulder") else 1)
    return round(max(least, width_of(face.label, _label_style(face, height)) + height * margin))


def _outline(body: str, box: FRect, inset: float) -> str:
    """A button's silhouette, as a path with a radius for each corner, clockwise from top left."""
    shares = {
        "key": (0.22, 0.22, 0.22, 0.22),
        "pill": (0.5, 0.5, 0.5, 0.5),
        "left_shoulder": (0.56, 0.2, 0.16, 0.16),
        "right_shoulder": (0.2, 0.56, 0.16, 0.16),
        "trigger": (0.48, 0.48, 0.14, 0.14),
    }[body]
    a, b, c, d = (max(share * (box.h + 2 * inset) - inset, 1) for share in shares)
    left, top, right, bottom = box.left, box.top, box.right, box.bottom
    return (
        f"M{left} {top + a}A{a} {a} 0 0 1 {left + a} {top}H{right - b}"
        f"A{b} {b} 0 0 1 {right} {top + b}V{bottom - c}A{c} {c} 0 0 1 {right - c} {bottom}"
        f"H{left + d}A{d} {d} 0 0 1 {left} {bottom - d}Z"
    )


def _rise(face: _Face, height: int) -> float:
    """How far the top of a button stands above the middle of its box."""
    return height * {"key": 0.06, "round": 0.02}.get(face.body, 0.03)


def _glyph_art(canvas: Canvas, face: _Face, width: float, height: int) -> Surface:
    if face.body == "round":
        return icon_art(canvas, face.mark, height)
    whole = FRect(0, 0, width, height)
    inset, rise = height * 0.07, _rise(face, height)
    side = whole.inflate(-2 * inset, -2 * inset)
    top = FRect(side.topleft, (side.w, side.h - 2 * rise))
    return canvas.svg(
        whole.w,
        whole.h,
        shape(_outline(face.body, whole, 0), INK)
        + shape(_outline(face.body, side, inset), _UNDERSIDE)
        + shape(_outline(face.body, top, inset), face.fill)
        + moved(face.mark, whole.centerx, whole.centery - rise, height / 100),
    )


def anchored(width: float, height: float, at: Point, anchor: Anchor = "center") -> FRect:
    box = FRect(0, 0, width, height)
    setattr(box, anchor, at)
    return box


def draw_glyph(
    canvas: Canvas, glyph: Glyph, at: Point, height: int = 56, anchor: Anchor = "center"
) -> FRect:
    face = _face(glyph)
    box = anchored(glyph_width(glyph, height), height, at, anchor)
    canvas.sprite(_glyph_art, face, box.w, height, at=box.center)
    if face.label:
        middle = box.centerx, box.centery - _rise(face, height)
        canvas.text(face.label, middle, _label_style(face, height))
    return box


def row_width(glyphs: Sequence[Glyph], height: int = 56) -> float:
    return sum(glyph_width(glyph, height) for glyph in glyphs) + GAP * max(len(glyphs) - 1, 0)


def draw_glyph_row(
    canvas: Canvas, glyphs: Sequence[Glyph], at: Point, height: int = 56, anchor: Anchor = "center"
) -> FRect:
    box = anchored(row_width(glyphs, height), height, at, anchor)
    left = box.left
    for glyph in glyphs:
        left = draw_glyph(canvas, glyph, (left, box.centery), height, "midleft").right + GAP
    return box


def _prompt_height(style: TextStyle) -> int:
    return min(max(round(style.size * 1.45), 44), 64)


def prompt_width(glyphs: Sequence[Glyph], label: str, style: TextStyle = _PROMPT_STYLE) -> float:
    gap = _LABEL_GAP - style.outline if glyphs and label else 0
    return row_width(glyphs, _prompt_height(style)) + gap + (width_of(label, style) if label else 0)


def _room_at(at: Point, anchor: Anchor) -> float:
    """How wide something anchored there can be before it leaves the safe area."""
    before, after = at[0] - SAFE.left, SAFE.right - at[0]
    if anchor.endswith("left"):
        return after
    return before if anchor.endswith("right") else 2 * min(before, after)


@repeatable
def draw_prompt(
    canvas: Canvas,
    glyphs: Sequence[Glyph],
    label: str,
    at: Point,
    anchor: Anchor = "center",
    style: TextStyle = _PROMPT_STYLE,
    *,
    room: float | None = None,
) -> FRect:
    """Buttons, and then what they do. The label shrinks to keep in ``room``, or on the screen."""
    height, width = _prompt_height(style), prompt_width(glyphs, label, style)
    box = anchored(min(width, room or _room_at(at, anchor)), height, at, anchor)
    draw_glyph_row(canvas, glyphs, box.midleft, height, "midleft")
    if label and box.w < width - 1:
        buttons = width - width_of(label, style)
        canvas.text(label, (box.x + buttons, box.centery), style, "midleft", room=box.w - buttons)
    elif label:
        canvas.text(label, box.midright, style, "midright")
    return box


@repeatable
def draw_prompts(
    canvas: Canvas,
    prompts: Sequence[tuple[Sequence[Glyph], str]],
    at: Point,
    anchor: Anchor = "center",
    style: TextStyle = _ROW_STYLE,
    *,
    room: float | None = None,
) -> FRect:
    """A row too long for ``room``, or the screen, closes up, shrinks and narrows, all alike."""

    def width(style: TextStyle, gap: int) -> float:
        return max(sum(prompt_width(*prompt, style) + gap for prompt in prompts) - gap, 0)

    room = room or _room_at(at, anchor)
    gap = _PROMPT_GAP if width(style, _PROMPT_GAP) <= room else _TIGHT_PROMPT_GAP
    while (whole := width(style, gap)) > room and style.size > SMALLEST[style.typeface]:
        style = style.sized(style.size - 1)
    cut = max(whole - room, 0) / max(sum(width_of(label, style) for _, label in prompts), 1)
    box = anchored(min(whole, room), _prompt_height(style), at, anchor)
    left = box.left
    for glyphs, label in prompts:
        own = prompt_width(glyphs, label, style) - cut * width_of(label, style)
        draw_prompt(canvas, glyphs, label, (left, box.centery), "midleft", style, room=own)
        left += own + gap
    return box


def _device_art(canvas: Canvas, kind: str, size: int, colour: str) -> Surface:
    detail = icons.legible_on(colour)
    if kind == "pad":
        grips = "M28 22H72C88 22 92 40 96 66C98 84 82 88 74 76L67 66H33L26 76C18 88 2 84 4 66"
        body = shape(grips + "C8 40 12 22 28 22Z", colour, 6)
        body += line("M21 44H39M30 35V53", detail, 7)
        body += disc(64, 49, 5.5, detail) + disc(75, 39, 5.5, detail)
    elif kind == "keys":
        body = rounded(FRect(1, 20, 98, 62), 13, INK) + rounded(FRect(7, 26, 86, 50), 8, colour)
        body += rounded(FRect(28, 61, 44, 8), 3, detail)
        for x in range(15, 80, 15):
            body += "".join(rounded(FRect(x, y, 10, 9), 2, detail) for y in (33, 47))
    elif kind == "phone":
        body = rounded(FRect(22, 2, 56, 96), 15, INK) + rounded(FRect(28, 8, 44, 84), 10, colour)
        body += rounded(FRect(34, 17, 32, 56), 4, detail) + disc(50, 82, 4.5, detail)
    else:
        body = line("M50 30V14", INK, 7) + disc(50, 12, 11, INK) + disc(50, 12, 6, colour)
        body += rounded(FRect(2, 46, 96, 26), 9, INK) + rounded(FRect(7, 51, 86, 16), 5, colour)
        body += rounded(FRect(12, 26, 76, 66), 20, INK) + rounded(FRect(18, 32, 64, 54), 14, colour)
        body += disc(37, 53, 7.5, detail) + disc(63, 53, 7.5, detail) + line("M38 73H62", detail, 6)
    return icon_art(canvas, body, size)


def draw_device(
    canvas: Canvas, kind: Literal["pad", "keys", "bot", "phone"], at: Point, size: int, colour: str
) -> None:
    canvas.sprite(_device_art, kind, size, colour, at=at)
