"""The frame of a big moment: large characters at a low table, and what they cry."""

from __future__ import annotations

from collections.abc import Sequence

from game.words import in_a_list, ngettext
from sprites import theme
from sprites.cards.emblem import Emblem
from sprites.cast.faces import draw_face
from sprites.cast.paws import draw_paws
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.motion import overshoot, progress
from sprites.rooms.room import Room, draw_low_rail, low_rail_y
from sprites.ui.bubble import draw_bubble
from sprites.ui.hud import draw_nameplate

SIDES = (300, 1620)
BIG_FACE = 500
STAMP_SIZE, STAMP_ROOM = 170, 660
_WIDEST_CRY = 500
_WORDS = theme.BUTTON.sized(40).tinted(theme.INK)


def draw_contestant(
    canvas: Canvas,
    room: Room,
    character: str,
    mood: Mood,
    x: float,
    count: int | None,
    time: float,
    name: str = "",
) -> None:
    rail = low_rail_y(x)
    arriving = 0 if canvas.theme.reduced_motion else 1 - overshoot(progress(time, 0, 0.3))
    slide = arriving * (-260 if x < 960 else 260 if x > 960 else 0)
    look = 1 if x < 960 else -1
    draw_face(canvas, character, mood, (x + slide, rail + 44), BIG_FACE, time=time, look=look)
    draw_low_rail(canvas, room, x + slide - 230, x + slide + 230)
    draw_paws(canvas, character, (x + slide, rail + 16), BIG_FACE)
    draw_nameplate(canvas, character, count, (x, rail + 58), name=name)


def draw_cry(
    canvas: Canvas, words: str, x: float, pop: float, emblem: Emblem | None = None
) -> None:
    draw_bubble(
        canvas,
        words.upper(),
        (x, 314),
        (x, 400),
        style=_WORDS,
        anchor="midbottom",
        pop=pop,
        emblem=emblem,
        room=_WIDEST_CRY,
    )


def stamp_zoom(canvas: Canvas, age: float) -> float:
    return 1.0 if canvas.theme.reduced_motion else 1 + 0.35 * (1 - progress(age, 0, 0.1))


def listed(names: Sequence[str]) -> str:
    if len(names) > 3:
        # Translators: the end of a list of names: "Vix, Otto and three more".
        names = [*names[:2], ngettext("one more", "{number} more", len(names) - 2)]
    return in_a_list(names)
