"""Building a play blind. Nothing here is drawn or heard that depends on which card was added."""

from __future__ import annotations

from abc import abstractmethod

from pygame import FRect

from game.rules.spec import JOKERS
from game.table.picking import Picker
from game.words import _
from scenes.input.actions import Action, Input
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.table.session import Session
from scenes.turn.panel import SeatPanel
from scenes.turn.passing import PassButton
from scenes.turn.play_bar import draw_due_bar, draw_play_bar
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.engine.motion import overshoot, progress
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_panel

_TRAY = FRect(390, 762, 1140, 200)
_PROMPT_STYLE = theme.SMALL.tinted(theme.PAPER)


class BlindPanel(SeatPanel):
    def __init__(self, session: Session, seat: int, picker: Picker) -> None:
        super().__init__(session, seat, private=False)
        self._picker = picker
        self._has_jokers = JOKERS.of(session.table.model.options) > 0
        self.passing = PassButton(self, picker)
        self._added_at = -1.0

    def take(self, event: Input) -> None:
        picker = self._picker
        if self.passing.takes(event):
            return
        if event.action in (Action.ADD_TRUE, Action.ADD_JUNK):
            added = picker.add_true() if event.action is Action.ADD_TRUE else picker.add_junk()
            self.sound(Cue.REFUSE if added is None else Cue.PICK)
            if added is not None:
                self._added_at = self.time
        elif event.action is Action.BACK:
            self.sound(Cue.UNPICK if picker.undo() else Cue.REFUSE)
        elif event.action is Action.PLAY and picker.picked:
            self.answer(picker.move())

    def draw(self, canvas: Canvas) -> None:
        seat, claim = self.seat, self._picker.claim
        player = self.session.players[seat]
        draw_panel(canvas, _TRAY, edge=theme.CHARACTER_COLOURS[player.character])
        self._draw_guide(canvas, player.name)
        for index in range(claim.count):
            x = 940 + (index - (claim.count - 1) / 2) * min(104, 560 / claim.count)
            newest = index == claim.count - 1 and not canvas.theme.reduced_motion
            drop = 1 - overshoot(progress(self.time, self._added_at, 0.2)) if newest else 0
            draw_card(canvas, None, (x, 850 - 50 * drop), layout.TABLE_CARD)
        self.passing.draw(canvas)
        if self.passing.is_ready:
            return
        self._draw_buttons(canvas)
        if claim.count:
            draw_play_bar(canvas, self.services.glyph(Button.PLAY, seat), claim)
        else:
            draw_due_bar(canvas, _("Add a card"), claim.rank)

    def _draw_prompt(self, canvas: Canvas, button: Button, label: str, y: float) -> None:
        glyph = self.services.glyph(button, self.seat)
        draw_prompt(canvas, [glyph], label, (1244, y), "midleft", _PROMPT_STYLE, room=270)

    @abstractmethod
    def _draw_guide(self, canvas: Canvas, name: str) -> None:
        """What is in the tray besides the cards."""

    @abstractmethod
    def _draw_buttons(self, canvas: Canvas) -> None: ...
