"""Paints a table's art in spare time, in the order that it will be needed."""

from __future__ import annotations

from collections.abc import Iterator

from scenes.table.table import Table
from sprites.canvas import Canvas
from sprites.faces import warm_face


def paint_for(table: Table, canvas: Canvas) -> Iterator[None]:
    for actor in table.actors:
        yield from warm_face(canvas, actor.character, actor.place.size)
