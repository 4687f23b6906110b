"""The title screen's picture, the logo and the window's icon."""

from __future__ import annotations

import io
import math

import pygame
from pygame import FRect, Surface

from game.rules.cards import Card, parse_card
from sprites.cards.deck import draw_card
from sprites.cards.fronts import ASPECT, index_art, smiley, stock
from sprites.cards.suits import suit_art, suit_colour
from sprites.cast.faces import draw_face, portrait
from sprites.cast.paws import draw_paws
from sprites.cast.rig import Mood
from sprites.engine.brush import halo, lay, mix, moved, on_halo, oval, paint, path, ramp, tilted
from sprites.engine.canvas import Canvas, Point
from sprites.engine.lettering import render_line, stamp_round
from sprites.rooms import walls
from sprites.rooms.room import CLOTHS, Room
from sprites.rooms.table_top import Oval, lay_table, on_backdrop, redraw_rail, show_backdrop
from sprites.theme import (
    CARD_BACK,
    CARD_FACE,
    CHARACTER_COLOURS,
    INK,
    NEON_PINK,
    PAPER,
    WALL_TOP,
    TextStyle,
    Typeface,
)

_TABLE = Oval(1330, 1325, 900, 410)
_LOGO_AT, _LOGO_WIDTH = (520, 258), 840
_CARD_WIDTH = 252
_FAN = (
    ("10D", "coop", Mood.DEADPAN, (890, 632), 20),
    ("JS", "rocco", Mood.GLOATING, (1080, 380), 13),  # not translated
    ("QH", "duchess", Mood.DEADPAN, (1318, 262), 1),  # not translated
    ("KC", "baron", Mood.SUSPICIOUS, (1560, 272), -10),  # not translated
    ("AS", "otto", Mood.SUSPICIOUS, (1690, 606), -14),  # not translated
)
_SKETCH_SECONDS = 9


def draw_title(canvas: Canvas, time: float) -> None:
    """Draw all of the title screen but its menu, which has the lower left to itself."""
    show_backdrop(canvas, canvas.art(_backdrop))
    sway = 0 if canvas.theme.reduced_motion else 1
    for place, (card, character, mood, (x, y), angle) in enumerate(_FAN):
        lift = sway * 7 * math.sin(time * 1.5 - place * 0.9)
        canvas.sprite(_cast_card, parse_card(card), character, mood, angle, at=(x, y + lift))
    draw_logo(canvas, (_LOGO_AT[0], _LOGO_AT[1] + sway * 4 * math.sin(time * 1.2)), _LOGO_WIDTH)

    # Vix spins a tale, enjoys it, and goes back to a straight face.
    moment = time % _SKETCH_SECONDS
    listening = Mood.SUSPICIOUS if 1.5 < moment < 5 else Mood.DEADPAN
    draw_face(canvas, "mudge", listening, (1020, 985), 340, time=time, look=1)
    draw_face(canvas, "finn", listening, (1580, 975), 320, time=time, look=-1)
    mood = Mood.TALKING if moment < 3.2 else Mood.GLOATING if moment < 5 else Mood.DEADPAN
    draw_face(canvas, "vix", mood, (1320, 962), 520, time=time)
    redraw_rail(canvas, _TABLE, CLOTHS[Room.LOUNGE], 860, 1740)
    draw_paws(canvas, "vix", (1320, 932), 440)
    draw_card(canvas, None, (1286, 1008), 80, angle=18)
    draw_card(canvas, None, (1350, 1006), 80, angle=-12)


def draw_opening(canvas: Canvas) -> None:
    """The logo alone, where the title will have it."""
    canvas.fill(WALL_TOP)
    draw_logo(canvas, _LOGO_AT, _LOGO_WIDTH)


def draw_logo(canvas: Canvas, at: Point, width: int) -> FRect:
    """Draw the logo, centred. Its glow spreads past ``width``."""
    return canvas.sprite(_logo, width, at=at)


def window_icon(side: int = 64) -> Surface:
    source = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{side}" height="{side}">'
        f"{moved(_chip(), side / 2, side / 2, 0.41 * side / 64)}</svg>"
    )
    return pygame.image.load(io.BytesIO(source.encode()), "icon.svg")


def _chip() -> str:
    """A poker chip with the deadpan face, of radius 78 about the origin."""
    notch = path("M-11 -73H11L8 -52H-8Z", paint(PAPER))
    return (
        oval(0, 0, 74, 74, paint(CARD_BACK))
        + "".join(moved(notch, turn=turn) for turn in range(0, 360, 36))
        + oval(0, 0, 74, 74, paint(line=7))
        + moved(smiley(), scale=1.06)
    )


def _backdrop(canvas: Canvas) -> Surface:
    backdrop = walls.brick_wall(canvas)
    cone = walls.light_cone(canvas, 1040, 1500)
    left = on_backdrop(canvas, 1320, 0)[0] - cone.width // 2
    backdrop.blit(cone, (left, 0), special_flags=pygame.BLEND_RGB_ADD)
    lay_table(canvas, backdrop, _TABLE, CLOTHS[Room.LOUNGE])
    return backdrop


def _block_letters(word: str, size: int, scale: float, *colours: str) -> Surface:
    """A word in a gradient, outlined and extruded downward."""
    face = render_line(word, TextStyle(Typeface.DISPLAY, size, "#FFFFFF"), scale)
    face = face.subsurface(face.get_bounding_rect())
    face.blit(ramp(face.size, *colours), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
    outlined = stamp_round(face, max(1, round(9 * scale)), INK)
    side = outlined.copy()
    side.fill(INK, special_flags=pygame.BLEND_RGB_MIN)
    depth = max(1, round(14 * scale))
    block = Surface((outlined.width, outlined.height + depth), pygame.SRCALPHA)
    block.fblits([(side, (0, depth)), (side, (0, depth // 2)), (outlined, (0, 0))])
    return block


def _logo(canvas: Canvas, width: int) -> Surface:
    share = width / _LOGO_WIDTH
    unit = share * canvas.scale
    mark = Surface((round(840 * unit), round(366 * unit)), pygame.SRCALPHA)
    straight = _block_letters("STRAIGHT", 149, unit, "#FFFFFF", PAPER, "#FFDDB0")  # not translated
    face = _block_letters("FACE", 200, unit, "#FFF08A", "#FFD23F", "#FF9A2B")  # not translated
    side = 180 * share
    chip = canvas.svg(side, side, moved(_chip(), side / 2, side / 2, 1.13 * share, 8))
    lay(mark, straight, 420 * unit, 84 * unit)
    lay(mark, face, 306 * unit, 250 * unit)
    lay(mark, chip, 690 * unit, 260 * unit)
    mark = tilted(stamp_round(mark, max(1, round(6 * unit)), NEON_PINK), 4)
    if canvas.theme.high_contrast:
        return mark
    logo = halo(mark, max(2, round(64 * unit)), NEON_PINK, 190)
    logo.blit(logo.copy(), (0, 0))
    lay(logo, mark, logo.width / 2, logo.height / 2)
    return logo


def _cast_frame(canvas: Canvas) -> Surface:
    """A cast card's border and index corner, with a window for the portrait."""
    width, height = _CARD_WIDTH, round(_CARD_WIDTH * ASPECT)
    window = (
        f"M84 15H{width - 27}q12 0 12 12V{height - 27}q0 12 -12 12H27q-12 0 -12 -12V122H64"
        "q20 0 20 -20Z"
    )
    border = f"M12 12H{width - 12}V{height - 12}H12Z{window}"
    body = path(border, f'fill="{CARD_FACE}" fill-rule="evenodd"') + path(window, paint(line=4))
    return canvas.svg(width, height, body)


def _cast_card(canvas: Canvas, card: Card, character: str, mood: Mood, angle: int) -> Surface:
    width, px = _CARD_WIDTH, canvas.px
    face = canvas.art(stock, width, round(width * ASPECT), 22, 5).copy()
    window = face.get_rect().inflate(-px(26), -px(26))
    tint = CHARACTER_COLOURS[character]
    face.set_clip(window)
    face.blit(ramp(window.size, tint, mix(tint, INK, 0.12)), window)
    pygame.draw.aacircle(face, mix(tint, "#FFFFFF", 0.62), (px(width / 2), px(212)), px(102))
    bust = portrait(canvas, character, mood, width - 26, FRect(25, -8, 350, 392))
    face.blit(bust, bust.get_rect(midbottom=window.midbottom))
    face.set_clip(None)
    face.blit(canvas.art(_cast_frame), (0, 0))
    colour = suit_colour(canvas.theme, card.suit)
    lay(face, index_art(canvas, card.rank, 60, 60, colour), px(46), px(42))
    lay(face, suit_art(canvas, card.suit, 42, colour), px(46), px(93))
    return tilted(on_halo(face, px(18), INK, 200, px(5)), angle)
