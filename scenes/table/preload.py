"""Paints art in the spare time of frames, shortly before the table needs it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Protocol

from game.rules.events import Doubted
from scenes.table.actor import Actor
from scenes.table.climax import warm_stamps
from scenes.table.presentation import Presentation
from scenes.table.showdown import BIG_FACE, STAMP_ROOM, STAMP_SIZE
from scenes.table.spread import false_last, warm_spread
from sprites.cards.deck import warm_pile
from sprites.cast.faces import warm_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.props.table_props import warm_stamp
from sprites.rooms.room import warm_alarm_table_top, warm_burst


class _Cast(Protocol):
    presentation: Presentation
    actors: list[Actor]


def paint_for(table: _Cast, canvas: Canvas) -> Iterator[None]:
    for actor in table.actors:
        yield from warm_face(canvas, actor.character, actor.place.size, (Mood.SUSPICIOUS,))
        yield from _paint_lit(actor, canvas)
    warm_burst(canvas, "suspense", table.presentation.room)
    yield
    for actor in table.actors:
        yield from warm_face(
            canvas, actor.character, actor.place.size, (Mood.TALKING, Mood.GLOATING)
        )


def paint_turn(actor: Actor, canvas: Canvas) -> Iterator[None]:
    """The tell is painted whatever is played, so that no frame's length hints at a lie."""
    moods = (Mood.TALKING, Mood.STRAINED, Mood.TELL)
    yield from warm_face(canvas, actor.character, actor.place.lit_size, moods)


def paint_play(actors: Sequence[Actor], seat: int, canvas: Canvas) -> Iterator[None]:
    """Whoever is lit next, and all who may heckle or doubt: a full table outgrows the cache."""
    yield from _paint_lit(actors[(seat + 1) % len(actors)], canvas)
    moods = (Mood.GLOATING, Mood.TALKING, Mood.SUSPICIOUS, Mood.DEADPAN)
    for actor in actors:
        yield from warm_face(canvas, actor.character, actor.place.size, moods)
    for actor in (actors[seat], actors[(seat + 1) % len(actors)]):
        yield from _paint_growing(actor, canvas)


def _paint_growing(actor: Actor, canvas: Canvas) -> Iterator[None]:
    for size in (actor.place.size, actor.place.lit_size):
        yield from warm_face(canvas, actor.character, size, (Mood.DEADPAN,), zooming=True)


def _paint_lit(actor: Actor, canvas: Canvas) -> Iterator[None]:
    yield from warm_face(canvas, actor.character, actor.place.lit_size, (Mood.DEADPAN,))


def paint_deal(count: int, canvas: Canvas) -> Iterator[None]:
    """The deck, at each height that it sinks through."""
    for left in range(count, -1, -1):
        yield from warm_pile(canvas, left)


def paint_pile(count: int, canvas: Canvas) -> Iterator[None]:
    yield from warm_pile(canvas, count)


def paint_climax(
    presentation: Presentation, actors: Sequence[Actor], canvas: Canvas
) -> Iterator[None]:
    warm_alarm_table_top(canvas)
    yield
    yield from warm_stamps(canvas)
    warm_burst(canvas, "alarm", presentation.room)
    yield
    for actor in actors:
        yield from warm_face(canvas, actor.character, actor.place.size, (Mood.BUSTED,))


def paint_reveal(
    presentation: Presentation, actors: Sequence[Actor], doubt: Doubted, canvas: Canvas
) -> Iterator[None]:
    player = doubt.claim.seat
    winner = player if doubt.honest else doubt.doubter
    for seat in (doubt.doubter, player):
        yield from warm_face(canvas, actors[seat].character, BIG_FACE, (Mood.SUSPICIOUS,))
    yield from warm_spread(canvas, doubt.claim, false_last(doubt.claim, doubt.cards))
    for seat, mood in ((winner, Mood.GLOATING), (doubt.taker, Mood.BUSTED)):
        yield from warm_face(canvas, actors[seat].character, BIG_FACE, (mood,))
    warm_burst(canvas, "truth" if doubt.honest else "lie", presentation.room)
    yield
    warm_stamp(canvas, *presentation.stamp(doubt.honest), STAMP_SIZE, STAMP_ROOM)
    yield
    if doubt.leader is not None:
        yield from _paint_growing(actors[doubt.leader], canvas)
    yield from _paint_growing(actors[player], canvas)
