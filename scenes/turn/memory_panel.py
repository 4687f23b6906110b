"""A blind play, by the count that the last look gave.

One button adds every card, since a second for junk would show the room a lie.
"""

from __future__ import annotations

from pygame import FRect

from game.table.picking import Picker
from game.words import _, pgettext
from scenes.input.actions import Action, Context, Input
from scenes.input.buttons import Button
from scenes.input.guard import Guard
from scenes.table import layout
from scenes.table.session import Session
from scenes.turn.blind_panel import BlindPanel
from scenes.turn.panel import BAR_BOX
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.widgets import draw_hint_box

# Taps that skipped a reveal must neither add cards nor drop the curtain.
_TIME_TO_NOTICE, _LONGEST_MASH = 0.4, 1.5
_CLICKS = (
    (layout.LEFT_BOX, Action.LOOK),
    (layout.RIGHT_BOX, Action.ADD_TRUE),
    (FRect(1234, 816, 286, 68), Action.BACK),
    (BAR_BOX, Action.PLAY),
)


class MemoryPanel(BlindPanel):
    context = Context.MEMORY

    def __init__(self, session: Session, seat: int, picker: Picker) -> None:
        super().__init__(session, seat, picker)
        self._guard = Guard(_TIME_TO_NOTICE, _LONGEST_MASH)

    @property
    def is_ready(self) -> bool:
        return self._guard.is_open(self.time)

    def take(self, event: Input) -> None:
        if not (event.is_press and self._guard.admits(self.time)):
            return
        if event.at is not None and not self.passing.is_ready:
            clicked = (action for box, action in _CLICKS if box.collidepoint(event.at))
            event = event._replace(action=next(clicked, event.action))
        if event.action is Action.LOOK:
            self.session.looks.ask_for_hand(self.seat)
        else:
            super().take(event)

    def update(self, dt: float) -> None:
        if self.time == 0 < dt:  # no curtain falls to say whose turn it is
            self.sound(Cue.TURN)
            self.session.nudge(self.seat, 0.35, 0.1)
        super().update(dt)

    def _draw_guide(self, canvas: Canvas, name: str) -> None:
        if self._picker.picked:
            words = _("True cards go first.")
            canvas.paragraph(words, (530, 850), theme.SMALL, 220, "center", height=150)
            return
        order = _("True cards go first, then junk.")
        if self._has_jokers:
            order = _("True cards go first, then jokers, then junk.")
        words = _("{name}, play {ranks} from memory").format(
            name=name, ranks=self._picker.rank.word(2)
        )
        canvas.text(words, (960, 806), theme.HINT, room=1080)
        told = _("Your last look showed how many you hold.")
        for y, line in ((860, told), (900, order)):
            canvas.text(line, (960, y), theme.SMALL, room=1080)

    def _draw_buttons(self, canvas: Canvas) -> None:
        glyph, seat = self.services.glyph_by_kind, self.seat
        if self._picker.picked:
            self._draw_prompt(canvas, Button.BACK, pgettext("a card", "Take back"), 850)
        look = glyph(seat, pad=Button.DOUBT, keys=Button.SECOND)
        add = glyph(seat, pad=Button.CONFIRM, keys=Button.FIRST)
        draw_hint_box(
            canvas, pgettext("at your own cards", "Look").upper(), [look], layout.LEFT_BOX
        )
        draw_hint_box(canvas, pgettext("a card", "Add").upper(), [add], layout.RIGHT_BOX)
