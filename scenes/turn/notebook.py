"""Treasure's notebook: the cards that a seat has seen."""

from __future__ import annotations

from collections.abc import Collection

from game.rules.cards import Card
from scenes.table.grid import draw_grid
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import Glyph
from sprites.ui.widgets import draw_action_bar

_TO_RULE_OUT = 18


def tally_line(seen: Collection[Card]) -> str:
    if len(seen) >= _TO_RULE_OUT:
        return "Only two are left unseen. You know the treasure!"
    return f"You have seen {len(seen)} of the {_TO_RULE_OUT} that are not the treasure."


def draw_notebook(canvas: Canvas, seen: Collection[Card], close: Glyph) -> None:
    canvas.veil(150)
    draw_grid(canvas, "YOUR NOTEBOOK", tally_line(seen), seen)
    draw_action_bar(canvas, [close], "Close", (960, 978))
