"""A blind play, by the count that a pad has just kicked."""

from __future__ import annotations

from game.words import _, pgettext
from scenes.input.actions import Context
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.turn.blind_panel import BlindPanel
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.widgets import draw_hint_box


class FeelPanel(BlindPanel):
    context = Context.FEEL

    def _draw_guide(self, canvas: Canvas, name: str) -> None:
        self.session.pulse.draw(canvas, (490, 842))
        if not self._picker.picked:
            # Translators: without looking, by the count that the gamepad's rumble gave.
            words = _("{name}, play {ranks} by feel").format(
                name=name, ranks=self._picker.rank.word(2)
            )
            canvas.text(words, (950, 848 - 22 * self._has_jokers), theme.HINT, room=570)
            if self._has_jokers:
                canvas.text(_("The count includes your jokers."), (950, 880), theme.SMALL, room=560)

    def _draw_buttons(self, canvas: Canvas) -> None:
        glyph, seat = self.services.glyph, self.seat
        self._draw_prompt(canvas, Button.UP, _("Feel again"), 818)
        self._draw_prompt(canvas, Button.BACK, pgettext("a card", "Take back"), 884)
        junk, true = pgettext("add a false card", "Junk"), pgettext("add a true card", "True")
        draw_hint_box(canvas, junk.upper(), [glyph(Button.DOUBT, seat)], layout.LEFT_BOX)
        draw_hint_box(canvas, true.upper(), [glyph(Button.CONFIRM, seat)], layout.RIGHT_BOX)
