"""The places where cards are played: wall, table, spotlight, and the sunburst of a reveal."""

from __future__ import annotations

from enum import StrEnum
from itertools import pairwise
from typing import Literal

import pygame
from pygame import Rect
from pygame.math import lerp

from sprites.engine.canvas import Canvas, repeatable
from sprites.rooms import walls
from sprites.rooms.back_room import back_room_wall
from sprites.rooms.kitchen import kitchen_wall
from sprites.rooms.pier import pier_wall
from sprites.rooms.shark_tank import shark_tank_wall
from sprites.rooms.sunburst import sunburst
from sprites.rooms.table_top import (
    Cloth,
    Oval,
    on_backdrop,
    redraw_rail,
    show_backdrop,
    show_table,
    warm_table,
)
from sprites.rooms.velvet import velvet_wall
from sprites.theme import FELT, FELT_SHADE, FOCUS, NEON_BLUE, PAPER, RAIL


class Room(StrEnum):
    LOUNGE = "lounge"
    VAULT = "vault"
    KITCHEN = "kitchen"
    PIER = "pier"
    BACK_ROOM = "back_room"
    VELVET = "velvet"
    SHARK_TANK = "shark_tank"


Tone = Literal["suspense", "lie", "truth", "win", "alarm"]

CLOTHS = {
    Room.LOUNGE: Cloth(FELT, FELT_SHADE, RAIL, "#C765B4", NEON_BLUE),
    Room.VAULT: Cloth("#2A62C4", "#0D1A52", "#8A4A22", "#E0A060", FOCUS, studded=True),
    Room.KITCHEN: Cloth("#C0522E", "#4E1A26", "#B87A3E", "#F0C888", PAPER),
    Room.PIER: Cloth("#4E86A0", "#182C50", "#9A7448", "#F0D8A0", "#FF9A5A", studded=True),
    Room.BACK_ROOM: Cloth("#2E9440", "#0A3020", "#4A2A22", "#A87850", "#E8C860"),
    Room.VELVET: Cloth("#7432BC", "#220C4C", "#B8802A", "#FFE9A0", "#FF8FCB"),
    Room.SHARK_TANK: Cloth("#3C4872", "#0C1028", "#56648C", "#C0D0F0", "#FF4365", studded=True),
}
_WALLS = {
    Room.LOUNGE: walls.lounge_wall,
    Room.VAULT: walls.vault_wall,
    Room.KITCHEN: kitchen_wall,
    Room.PIER: pier_wall,
    Room.BACK_ROOM: back_room_wall,
    Room.VELVET: velvet_wall,
    Room.SHARK_TANK: shark_tank_wall,
}
_TABLE = Oval(960, 900, 958, 370)
_LOW_TABLE = Oval(960, 1180, 1500, 420)
_ALARM = Cloth("#B0123E", "#26040F", "#3A0A1E", "#FF7A8A", FOCUS)
_ALARM_LIGHT = "#B03448"
_CONE_WIDTH, _CONE_BANDS = 680, 3
_CONE_TOP_SHARE = 0.33  # of its width
_CONE_BLUR = 24  # pixels


def rail_y(x: float) -> float:
    """The far edge of the table in ``draw_table_top``."""
    return _TABLE.edge_y(x)


def low_rail_y(x: float) -> float:
    """The far edge of the table in ``draw_burst``."""
    return _LOW_TABLE.edge_y(x)


@repeatable
def draw_room(canvas: Canvas, room: Room) -> None:
    """The wall. The spotlight and the players come next, and then ``draw_table_top``."""
    show_backdrop(canvas, canvas.art(_WALLS[room]))


def draw_wall(canvas: Canvas) -> None:
    show_backdrop(canvas, canvas.art(walls.brick_wall))


@repeatable
def draw_burst(canvas: Canvas, tone: Tone, room: Room) -> None:
    show_backdrop(canvas, sunburst(canvas, tone))
    show_table(canvas, _LOW_TABLE, CLOTHS[room])


def warm_burst(canvas: Canvas, tone: Tone, room: Room) -> None:
    """Paint a burst ahead of the frame that cuts to it."""
    sunburst(canvas, tone)
    warm_table(canvas, _LOW_TABLE, CLOTHS[room])


@repeatable
def draw_table_top(canvas: Canvas, room: Room) -> None:
    show_table(canvas, _TABLE, CLOTHS[room])


def draw_alarm_light(canvas: Canvas) -> None:
    """Leave all that is drawn so far in a dim red light."""
    canvas.fill(_ALARM_LIGHT, flags=pygame.BLEND_RGB_MULT)


@repeatable
def draw_alarm_table_top(canvas: Canvas) -> None:
    show_table(canvas, _TABLE, _ALARM)


def warm_alarm_table_top(canvas: Canvas) -> None:
    warm_table(canvas, _TABLE, _ALARM)


@repeatable
def draw_low_rail(canvas: Canvas, room: Room, left: float, right: float) -> None:
    """Seat the busts drawn between ``left`` and ``right`` behind the table of a burst."""
    redraw_rail(canvas, _LOW_TABLE, CLOTHS[room], left, right)


@repeatable
def draw_spotlight(canvas: Canvas, x: float) -> None:
    """Light the wall from the ceiling down to the rail at ``x``."""
    cone = canvas.art(walls.light_cone, _CONE_WIDTH, 820)
    lowest = max(rail_y(x - _CONE_WIDTH / 2), rail_y(x + _CONE_WIDTH / 2))
    middle, bottom = on_backdrop(canvas, x, lowest + 4)
    left = middle - cone.width // 2
    # In bands, so that the dark beside its narrow end is not redrawn as it moves.
    for top, foot in pairwise(bottom * band // _CONE_BANDS for band in range(_CONE_BANDS + 1)):
        width = cone.width * lerp(_CONE_TOP_SHARE, 1, foot / cone.height) + _CONE_BLUR
        lit = Rect((cone.width - width) / 2, top, width, foot - top).clip(cone.get_rect())
        canvas.blit(cone, (left + lit.x, top), lit, pygame.BLEND_RGB_ADD)
