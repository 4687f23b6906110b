"""The best three, on their steps."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.modes.board import Place
from game.words import ngettext
from scenes.table.showdown import listed
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.paws import draw_paws
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.engine.motion import overshoot, progress
from sprites.props.table_props import draw_crown
from sprites.ui.plates import Finish, draw_plate

ARRIVALS = (3.6, 1.8, 0.6)  # in seconds: the champion comes last
_SIDES = (0, -1, 1)
_HEIGHTS = {1: 300, 2: 236, 3: 190}


def champions_line(places: Sequence[Place]) -> str:
    names = [place.entry.player.name for place in places if place.number == 1]
    return ngettext("{names} wins the Show!", "{names} share the Show!", len(names)).format(
        names=listed(names)
    )


def draw_podium(
    canvas: Canvas, places: Sequence[Place], middle: float, width: int, time: float
) -> None:
    """``width`` is each step's. Those who tie stand equally high."""
    for place, side, arrival in reversed([*zip(places, _SIDES, ARRIVALS, strict=False)]):
        height = _HEIGHTS[place.number]
        step = FRect(middle + (side - 0.5) * width + 4, 890 - height, width - 8, height)
        if time >= arrival:
            _draw_winner(canvas, place, step, time, time - arrival)
        metal = theme.MEDALS[place.number]
        draw_plate(canvas, step, Finish(theme.PANEL, metal, radius=20, lip=8))
        draw_plate(canvas, FRect(step.x - 4, step.y, step.w + 8, 30), Finish(metal, radius=12))
        number = theme.COUNT.sized(height - 144).tinted(metal)
        canvas.text(str(place.number), (step.centerx, step.y + (height - 66) / 2), number)
        if time >= arrival:
            draw_paws(
                canvas, place.entry.player.character, step.move(0, 4).midtop, _size(place, step)
            )
            # Those who tie for the last step share it.
            equals = [p for p in places[len(_SIDES) :] if p.number == place.number and side > 0]
            names = listed([each.entry.player.name for each in (place, *equals)])
            name, style = fitted(names, theme.HINT, step.w - 28)
            canvas.text(name, (step.centerx, step.bottom - 82), style)
            words = ngettext("{count} point", "{count} points", place.entry.points)
            canvas.text(
                words, (step.centerx, step.bottom - 40), theme.SMALL.tinted(metal), room=step.w - 28
            )


def _size(place: Place, step: FRect) -> int:
    return round(step.w * (1.05 if place.number == 1 else 0.9))


def _draw_winner(canvas: Canvas, place: Place, step: FRect, time: float, age: float) -> None:
    character, size = place.entry.player.character, _size(place, step)
    risen = 1 if canvas.theme.reduced_motion else overshoot(progress(age, 0, 0.4))
    foot = step.centerx, step.y + 26 + 150 * (1 - risen)
    mood = Mood.GLOATING if place.number == 1 else Mood.DEADPAN
    draw_face(canvas, character, mood, foot, size, time=time)
    if place.number == 1 and canvas.outfit.may_be_crowned(character):
        draw_crown(canvas, (foot[0], foot[1] - size * 0.93), size * 3 // 10)
