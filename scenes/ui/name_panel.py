"""A name that is being entered, on a lobby's card or on a page of its own."""

from __future__ import annotations

from pygame import FRect

from game.words import _, figure
from scenes.input.actions import Action, Input
from scenes.input.buttons import DeviceKind
from scenes.ui.name_speller import COLUMNS, DONE, ERASE, KEYS, SPACE, NameSpeller
from scenes.ui.text_entry import DONE_KEY
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.glyphs import draw_prompt
from sprites.ui.icons import mark_art
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_pointer

_CARD_HEIGHT = 338
_ROWS = len(KEYS) // COLUMNS


def _field(box: FRect) -> FRect:
    return FRect(box.x + 20, box.y + 16, box.w - 40, box.h * 0.17)


def _key_box(box: FRect, key: int) -> FRect:
    row, place = divmod(key, COLUMNS)
    width, height = (box.w - 32) / COLUMNS, (box.h * 0.66 - 14) / _ROWS
    return FRect(box.x + 16 + place * width, box.y + box.h * 0.34 + row * height, width, height)


def use_name_panel(speller: NameSpeller, box: FRect, event: Input) -> None:
    """A press of a pad's button, a key or the mouse."""
    if event.device.kind is DeviceKind.PAD:
        speller.on_keys = False
        speller.take(event.action)
    elif (at := event.at) is None:
        speller.take_key(event.action)
    elif _field(box).collidepoint(at):
        speller.take_key(Action.LEFT if at.x < box.centerx else Action.RIGHT)
    elif speller.on_keys or not box.collidepoint(at):
        speller.press(DONE)
    else:
        for index, key in enumerate(KEYS):
            if _key_box(box, index).collidepoint(at):
                speller.key = index
                speller.press(key)


def draw_name_panel(canvas: Canvas, box: FRect, speller: NameSpeller, time: float) -> None:
    zoom = box.h / _CARD_HEIGHT
    style = theme.BODY.sized(round(34 * zoom))
    _draw_field(canvas, _field(box), speller, style.sized(round(40 * zoom)), time)
    small = theme.SMALL.sized(round(29 * zoom**0.5))
    at = box.centerx, box.y + box.h * 0.275
    canvas.text(_figures(speller), at, small.tinted(theme.NEON_BLUE), room=box.w - 36)
    if speller.on_keys:
        words = _("Type your name.")
        if speller.regulars:
            words = _("Type your name, or pick a regular with left and right.")
        middle = box.centerx, box.y + box.h * 0.54
        canvas.paragraph(
            words, middle, small.tinted(theme.PAPER), box.w - 50, "center", height=box.h * 0.42
        )
        draw_prompt(canvas, [DONE_KEY], _("Done"), (box.centerx, box.y + box.h * 0.84), style=small)
        return
    for index, key in enumerate(KEYS):
        _draw_key(canvas, _key_box(box, index), key, index == speller.key, style)


def _figures(speller: NameSpeller) -> str:
    if speller.regular and (tally := speller.regular.tally).games:
        return _("Played {games}, won {wins}").format(
            games=figure(tally.games), wins=figure(tally.wins)
        )
    return _("A new face!") if speller.name else ""


def _draw_field(
    canvas: Canvas, field: FRect, speller: NameSpeller, style: theme.TextStyle, time: float
) -> None:
    focused = speller.key is None
    draw_plate(canvas, field, Finish(theme.FOCUS if focused else theme.PAPER, radius=18))
    if speller.regulars and focused:
        draw_pointer(canvas, (field.x + 4, field.centery), "left", 34)
        draw_pointer(canvas, (field.right - 4, field.centery), "right", 34)
    end = field.centerx
    if speller.text:
        words, style = fitted(speller.text, style.tinted(theme.INK), field.w - 56)
        end = canvas.text(words, field.center, style).right + 4
    if not speller.selected and (time % 1 < 0.6 or canvas.theme.reduced_motion):
        caret = FRect(end, field.y + field.h * 0.2, 4, field.h * 0.6)
        draw_plate(canvas, caret, Finish(theme.INK, radius=1, outline=1))


def _draw_key(canvas: Canvas, box: FRect, key: str, focused: bool, style: theme.TextStyle) -> None:
    colour, size = theme.INK if focused else theme.PAPER, round(style.size * 0.9)
    if focused or key == DONE:
        draw_plate(canvas, box, Finish(theme.FOCUS if focused else theme.TRUE, radius=14))
    if key == DONE:
        canvas.sprite(mark_art, "tick", size, theme.INK, at=box.center)
    elif key == ERASE:
        draw_pointer(canvas, box.center, "left", size, theme.FALSE)
    else:
        canvas.text("_" if key == SPACE else key, box.center, style.tinted(colour))
