"""Treasure's notebook: the cards that a seat has seen."""

from __future__ import annotations

from game.table.account import Account
from game.words import _
from scenes.table.grid import Grid
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import Glyph
from sprites.ui.widgets import draw_action_bar


def draw_notebook(canvas: Canvas, account: Account, close: Glyph) -> None:
    canvas.veil(150)
    grid = Grid(account.view.options.ranks)
    grid.draw(canvas, _("Your notebook").upper(), account.tally, account.ruled_out)
    draw_action_bar(canvas, [close], _("Close"), (960, 978))
