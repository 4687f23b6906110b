"""Passing a turn, which takes two different buttons so that no slip of the thumb can do it."""

from __future__ import annotations

from pygame import FRect

from game.rules.moves import Pass
from game.table.picking import Picker
from game.words import _, pgettext
from scenes.input.actions import Action, Input
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.turn.panel import BAR, BAR_BOX, SeatPanel
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_action_bar, draw_hint_box

_BOX = FRect(96, 786, 256, 76)
_PASS = pgettext("play no cards", "Pass").upper()
_PASS_NOW = pgettext("play no cards", "Pass?").upper()


class PassButton:
    """Down readies it, and the play button then passes. Any other press goes back to the cards."""

    def __init__(self, panel: SeatPanel, picker: Picker) -> None:
        self._panel, self._picker = panel, picker
        self._is_offered = Pass in panel.port.view.offers
        self.is_ready = False

    def takes(self, event: Input) -> bool:
        """Whether the press was this button's, and means nothing else."""
        if not self._is_offered:
            return False
        if event.action is Action.POINT:
            return self.is_ready
        if event.action is Action.DOWN or _is_click_on(_BOX, event):
            self._go_down()
            return True
        if self.is_ready and (event.action is Action.PLAY or _is_click_on(BAR_BOX, event)):
            self._panel.answer(Pass(self._panel.seat))
            return True
        if self.is_ready and event.action is Action.CONFIRM:  # it would pick a card unasked
            self._panel.sound(Cue.REFUSE)
            return True
        was_ready, self.is_ready = self.is_ready, False
        return was_ready and event.action is Action.BACK

    def _go_down(self) -> None:
        """Picked cards go back first, or a nudge of the stick could turn a play into a pass."""
        self.is_ready = not self._picker.picked
        self._panel.sound(Cue.MOVE if self.is_ready else Cue.UNPICK)
        while self._picker.undo():
            pass

    def draw(self, canvas: Canvas) -> None:
        """While it is ready, its prompts stand in for the panel's."""
        if not self._is_offered:
            return
        glyph, seat = self._panel.services.glyph, self._panel.seat
        if self.is_ready:
            draw_plate(canvas, _BOX, Finish(theme.NEON_BLUE, radius=24, bevel=True))
            canvas.text(_PASS_NOW, _BOX.center, theme.NAME.tinted(theme.INK), room=_BOX.w - 28)
            draw_action_bar(canvas, [glyph(Button.PLAY, seat)], _("Pass, and play nothing"), BAR)
            draw_hint_box(canvas, _("Not yet").upper(), [glyph(Button.BACK, seat)], layout.LEFT_BOX)
        else:
            colour = theme.SECONDARY if self._picker.picked else theme.NEON_BLUE
            draw_plate(canvas, _BOX, Finish(theme.INK, colour, radius=24, outline=3))
            style = theme.NAME.tinted(colour)
            draw_prompt(
                canvas,
                [glyph(Button.DOWN, seat)],
                _PASS,
                _BOX.center,
                style=style,
                room=_BOX.w - 24,
            )


def _is_click_on(box: FRect, event: Input) -> bool:
    return event.action is Action.CLICK and event.at is not None and box.collidepoint(event.at)
