"""Treasure's notebook: the cards that a seat has seen."""

from __future__ import annotations

from game.table.account import Account
from scenes.table.grid import Grid
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import Glyph
from sprites.ui.widgets import draw_action_bar


def draw_notebook(canvas: Canvas, account: Account, close: Glyph) -> None:
    canvas.veil(150)
    Grid(account.view.options.ranks).draw(canvas, "YOUR NOTEBOOK", account.tally, account.ruled_out)
    draw_action_bar(canvas, [close], "Close", (960, 978))
