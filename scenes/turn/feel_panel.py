"""Building a play blind. Nothing here is drawn or heard that depends on which card was added."""

from __future__ import annotations

from pygame import FRect

from game.rules.spec import JOKERS
from game.table.picking import Picker
from scenes.input.actions import Action, Context, Input
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.table.session import Session
from scenes.turn.panel import BAR, SeatPanel
from scenes.turn.passing import PassButton
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.engine.motion import overshoot, progress
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_action_bar, draw_hint_box, draw_panel

_TRAY = FRect(390, 762, 1140, 200)
_PROMPT_STYLE = theme.SMALL.tinted(theme.PAPER)


class FeelPanel(SeatPanel):
    context = Context.FEEL

    def __init__(self, session: Session, seat: int, picker: Picker) -> None:
        super().__init__(session, seat, private=False)
        self._picker = picker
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
        services, seat, claim = self.services, self.seat, self._picker.claim
        player = self.session.players[seat]
        draw_panel(canvas, _TRAY, edge=theme.CHARACTER_COLOURS[player.character])
        self.session.pulse.draw(canvas, (490, 842))
        if not claim.count:
            words = f"{player.name}, build your {claim.rank.word(2)} by feel"
            has_jokers = JOKERS.of(self.session.table.model.options) > 0
            canvas.text(words, (950, 848 - 22 * has_jokers), theme.HINT, room=660)
            if has_jokers:
                canvas.text("The count includes your jokers.", (950, 880), theme.SMALL)
        for index in range(claim.count):
            x = 940 + (index - (claim.count - 1) / 2) * min(104, 560 / claim.count)
            newest = index == claim.count - 1 and not canvas.theme.reduced_motion
            drop = 1 - overshoot(progress(self.time, self._added_at, 0.2)) if newest else 0
            draw_card(canvas, None, (x, 850 - 50 * drop), layout.TABLE_CARD)
        self.passing.draw(canvas)
        if self.passing.is_ready:
            return
        for y, button, label in ((818, Button.UP, "Feel again"), (884, Button.BACK, "Take back")):
            glyph = services.glyph(button, seat)
            draw_prompt(canvas, [glyph], label, (1296, y), "midleft", _PROMPT_STYLE)
        draw_hint_box(canvas, "JUNK", [services.glyph(Button.DOUBT, seat)], layout.LEFT_BOX)
        draw_hint_box(canvas, "TRUE", [services.glyph(Button.CONFIRM, seat)], layout.RIGHT_BOX)
        if claim.count:
            draw_action_bar(canvas, [services.glyph(Button.PLAY, seat)], f"Play {claim.words}", BAR)
        else:
            draw_action_bar(canvas, [], "Add a card", BAR, enabled=False)
