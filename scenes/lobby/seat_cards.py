"""The lobby's card for each seat."""

from __future__ import annotations

from enum import IntEnum

from pygame import FRect

from game.bots.bot import Level
from game.bots.cast import STYLES
from game.people.guest_list import Chair
from game.table.seating import Player
from game.words import _, pgettext
from scenes.app.services import Services
from scenes.input.buttons import Button, Device
from scenes.seating.extra_help import EXTRA_HELP, has_help
from scenes.ui.form import on_off
from scenes.ui.page import Prompts
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.glyphs import draw_device, draw_glyph, draw_prompt
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_badge, draw_choice, draw_panel, draw_pointer

_SIZE = (416, 338)
_NAME = theme.NAME.sized(36)
_BOTS = {
    Level.ROOKIE: _("Rookie bot"),
    Level.REGULAR: _("Regular bot"),
    Level.SHARP: _("Sharp bot"),
}


class LobbyRow(IntEnum):
    """Where a person's cursor can be: on their own card, then on the table's settings."""

    CHARACTER = 0
    HAND = 1
    HELP = 2
    NAME = 3
    SEATS = 4
    LEVEL = 5
    RIVALS = 6
    PHONES = 7


def card_box(seat: int) -> FRect:
    row, place = divmod(seat, 4)
    return FRect((101 + place * 434, 156 + row * 354), _SIZE)


def row_box(card: FRect, row: LobbyRow) -> FRect:
    if row is LobbyRow.NAME:
        return FRect(card.x + 18, card.y + 12, card.w - 36, 54)
    if row is LobbyRow.CHARACTER:
        return FRect(card.x + 166, card.y + 68, card.w - 186, 50)
    if row >= LobbyRow.SEATS:
        return FRect(101 + (row - LobbyRow.SEATS) * 434, 872, 416, 60)
    return FRect(card.x + 18, card.y + 164 + row * 55, card.w - 36, 50)


def ready_box(card: FRect) -> FRect:
    return FRect(card.x + 160, card.y + 122, card.w - 174, 94)


def draw_person(
    canvas: Canvas,
    services: Services,
    box: FRect,
    chair: Chair[Device],
    player: Player,
    row: LobbyRow | None,
    time: float,
) -> None:
    """``row`` is their cursor's, or None for a keyboard player who does not have the arrows."""
    assert chair.device is not None
    colour = theme.CHARACTER_COLOURS[chair.character]
    draw_panel(canvas, box, edge=theme.TRUE if chair.ready else colour)
    mood = Mood.GLOATING if chair.ready else Mood.DEADPAN
    draw_face(canvas, chair.character, mood, (box.x + 84, box.y + 216), 150, time=time)
    if has_help(player):
        draw_badge(canvas, "heart", (box.x + 36, box.y + 94), 44, theme.NEON_PINK)
    _draw_name(canvas, services, row_box(box, LobbyRow.NAME), chair, player, row)
    cursor = None if chair.ready else row
    name = row_box(box, LobbyRow.CHARACTER)
    if cursor == LobbyRow.CHARACTER:
        draw_plate(canvas, name, Finish(theme.FOCUS, radius=18))
        draw_pointer(canvas, (name.x + 8, name.centery), "left", 34)
        draw_pointer(canvas, (name.right - 8, name.centery), "right", 34)
    tint = theme.INK if cursor == LobbyRow.CHARACTER else colour
    canvas.text(player.character.title(), name.center, theme.BODY.tinted(tint))
    canvas.text(
        services.devices.name(chair.device), (name.centerx, box.y + 140), theme.SMALL, room=240
    )
    at = (name.centerx, box.y + 186)
    if chair.ready:
        canvas.text(_("Ready!").upper(), at, _NAME.tinted(theme.TRUE), room=230)
    else:
        style = theme.SMALL.tinted(theme.PAPER)
        draw_prompt(
            canvas, [services.own_glyph(chair.device)], _("Ready?"), at, style=style, room=230
        )
    if player.on_phone:
        words = _("Cards on their phone.\nFace hold: {help}.").format(help=player.assist.label)
        canvas.paragraph(
            words, (box.centerx, box.y + 282), theme.SMALL, box.w - 36, "center", height=72
        )
        return
    for line, label, value in (
        (LobbyRow.HAND, pgettext("how a player sees their cards", "Hand"), player.hand.label),
        (LobbyRow.HELP, EXTRA_HELP, on_off(has_help(player))),
    ):
        draw_choice(canvas, row_box(box, line), label, value, focused=cursor == line)


def _draw_name(
    canvas: Canvas,
    services: Services,
    box: FRect,
    chair: Chair[Device],
    player: Player,
    row: LobbyRow | None,
) -> None:
    assert chair.device is not None
    up = services.devices.glyph(chair.device, Button.UP)
    may_edit = not chair.ready and row is LobbyRow.CHARACTER
    if may_edit and not player.nickname:
        draw_prompt(
            canvas,
            [up],
            _("Add your name"),
            box.center,
            style=theme.BODY.tinted(theme.FOCUS),
            room=box.w,
        )
        return
    if row is None and not (chair.ready or player.nickname) and chair.device.keys is not None:
        tab = services.devices.glyph(chair.device, Button.PEEK)
        draw_prompt(canvas, [tab], _("Take the arrows"), box.center, style=theme.SMALL, room=box.w)
        return
    colour = theme.CHARACTER_COLOURS[chair.character]
    words, style = fitted(player.name, theme.NAME.tinted(colour), box.w - 104 * may_edit)
    canvas.text(words, box.center, style)
    if may_edit:
        draw_glyph(canvas, up, box.midright, 44, "midright")


def draw_bot(canvas: Canvas, box: FRect, player: Player, time: float) -> None:
    assert player.level is not None
    draw_panel(canvas, box, fill=theme.INK)
    draw_face(canvas, player.character, Mood.DEADPAN, (box.x + 110, box.y + 222), 220, time=time)
    middle = box.x + 308
    colour = theme.CHARACTER_COLOURS[player.character]
    canvas.text(player.name.upper(), (middle, box.y + 46), _NAME.tinted(colour))
    draw_device(canvas, "bot", (middle, box.y + 116), 64, theme.SECONDARY)
    canvas.text(_BOTS[player.level], (middle, box.y + 178), theme.SMALL, room=170)
    blurb, style = STYLES[player.character].blurb, theme.SMALL.tinted(theme.PAPER)
    canvas.paragraph(blurb, (box.centerx, box.y + 276), style, box.w - 36, "center", height=104)


def draw_empty(canvas: Canvas, box: FRect, ways: Prompts) -> None:
    draw_panel(canvas, box, fill=theme.WALL_TOP, edge=theme.PANEL)
    canvas.text(
        _("To join, press"),
        (box.centerx, box.y + 84),
        theme.BODY.tinted(theme.SECONDARY),
        room=box.w - 36,
    )
    for row, (glyphs, words) in enumerate(ways):
        at = (box.x + 76, box.y + 166 + row * 72)
        draw_prompt(canvas, glyphs, words, at, "midleft", theme.BODY, room=box.w - 94)
