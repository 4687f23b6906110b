"""The deal, card by card."""

from __future__ import annotations

from game.bots.remarks import Occasion
from game.rules.events import Dealt
from game.words import _, pgettext
from scenes.input.actions import Action, Input
from scenes.input.buttons import Button
from scenes.table.picture import draw_table, draw_top_line
from scenes.table.session import Session
from scenes.table.table import Speech
from scenes.table.table_scene import Next, TableScene
from sounds.cues import Line
from sprites import theme
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_tag

_GREETINGS, _GREETING_GAP = 2, 1.0


class DealScene(TableScene):
    def __init__(self, session: Session, caption: str) -> None:
        super().__init__(session)
        self.tune = session.table.presentation.tune
        self._caption = caption
        dealt = session.director.match.events()[0]
        assert isinstance(dealt, Dealt)
        others = [seat for seat in range(len(session.players)) if seat != dealt.dealer]
        self._greeters = self.services.effects.sample(others, min(len(others), _GREETINGS))
        self._greet_at = _GREETING_GAP

    def _say_hello(self, seat: int) -> None:
        table = self.table
        table.speech = Speech(seat, table.line_for(seat, Occasion.GREETING))
        table.actors[seat].burst(Mood.TALKING, 0.8)
        table.voice(seat, Line.REMARK)
        self._greet_at += _GREETING_GAP

    def take(self, event: Input) -> None:
        if event.pressed and event.action in (Action.CONFIRM, Action.CLICK):
            self.table.hurry()
            self.finish(Next.DONE)

    def advance(self, dt: float) -> None:
        self.table.update(dt)
        if (
            self._greeters
            and self.time * self.services.settings.speed >= self._greet_at
            and self.table.dealing
        ):
            self._say_hello(self._greeters.pop())
        if not self.table.busy:
            self.finish(Next.DONE)

    def draw(self, canvas: Canvas) -> None:
        draw_table(canvas, self.table, self.session.plates())
        draw_top_line(canvas, self.table)
        self.draw_corner(canvas)
        if not self.session.overlay.owns_foot:
            presentation = self.table.presentation
            twist = presentation.twist(self.table.model.options) if presentation.twist else ""
            top = 806 if twist else 850
            canvas.text(self._caption, (960, top), theme.COUNT.outlined(6), room=1400)
            canvas.text(presentation.goal, (960, top + 70), theme.HINT.outlined(), room=1500)
            if twist:
                style = theme.HINT.tinted(theme.FOCUS).outlined()
                canvas.text(twist, (960, top + 124), style, room=1700)
        if (you := self.services.seats.alone) is not None:
            place = self.table.actors[you].place
            words = pgettext("marks your own seat", "You").upper()
            draw_tag(canvas, words, place.foot - (0, 90), style=theme.BUTTON.tinted(theme.INK))
        if self.session.people:
            pause, at = [self.services.glyph(Button.PAUSE)], (1820, 992)
            draw_prompt(canvas, pause, _("Rules, at any time"), at, "midright")
            draw_prompt(canvas, [self.services.confirm_glyph()], _("Skip"), (100, 992), "midleft")
        self.session.overlay.draw(canvas, at_table=True)
