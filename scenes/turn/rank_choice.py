"""Choosing the rank to claim, where there is a choice."""

from __future__ import annotations

from pygame import FRect

from game.table.picking import Picker
from game.words import _
from scenes.input.actions import DOWNWARD, Action, Input
from scenes.turn.panel import SeatPanel
from scenes.ui.form import cycled
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.round_strip import draw_rank_rail, rail_cells
from sprites.ui.widgets import draw_panel

_BOX = FRect(96, 790, 300, 68)


class RankChoice:
    """Up and down step through the ranks. A leader also sees them all, and may click on one."""

    def __init__(self, panel: SeatPanel, picker: Picker) -> None:
        self._panel, self._picker, view = panel, picker, panel.port.view
        self._ranks = view.claimable
        self._cells = rail_cells(len(self._ranks)) if view.leads else []

    def takes(self, event: Input) -> bool:
        """Whether the press chose a rank."""
        if not self._picker.has_choice:
            return False
        rank, now = None, self._picker.rank
        if event.action in DOWNWARD:
            rank = cycled(self._ranks, now, -DOWNWARD[event.action])
        elif event.action is Action.CLICK and event.at is not None:
            targets = [(_BOX, cycled(self._ranks, now, 1))]
            targets += zip(self._cells, self._ranks, strict=False)
            rank = next((each for box, each in targets if box.collidepoint(event.at)), None)
        if rank is not None:
            self._picker.claim_as(rank)
            self._panel.sound(Cue.MOVE)
        return rank is not None

    def draw(self, canvas: Canvas) -> None:
        rank, panel = self._picker.rank, self._panel
        if self._cells:
            draw_rank_rail(canvas, self._ranks, rank)
        draw_panel(canvas, _BOX, fill=theme.INK, edge=theme.FOCUS)
        glyph = panel.services.axis_glyph(panel.seat, vertical=True)
        style = theme.BODY.tinted(theme.FOCUS)
        # Translators: the rank that the picked cards will be claimed as. Keep it short.
        words = _("As {ranks}").format(ranks=rank.word(2))
        draw_prompt(canvas, [glyph], words, _BOX.center, style=style, room=_BOX.w - 24)
