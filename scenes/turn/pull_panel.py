"""The penalty pull: picking one card from a shuffled, face-down hand."""

from __future__ import annotations

import math

from scenes.input.actions import ACROSS, Action, Input
from scenes.table.hand import CARD_WIDTH, Fan
from scenes.table.session import Session
from scenes.turn.panel import SeatPanel
from scenes.turn.play_panel import BAR
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_action_bar

_SHUFFLE_SECONDS = 0.6
_MIDDLE_Y = 590


class PullPanel(SeatPanel):
    def __init__(self, session: Session, seat: int, private: bool) -> None:
        super().__init__(session, seat, private)
        self._victim = (seat + 1) % len(session.players)
        self._count = session.table.model.sizes[self._victim]
        self._fan = Fan([None] * self._count, _MIDDLE_Y)
        self._cursor = int(self.services.effects.random() * self._count)
        self.sound(Cue.SHUFFLE)

    def take(self, event: Input) -> None:
        picks = event.action is Action.CONFIRM
        if event.at is not None and (slot := self._fan.slot_at(event.at)) is not None:
            self._cursor, picks = slot, event.action is Action.CLICK
        elif event.action in ACROSS:
            self._cursor = (self._cursor + ACROSS[event.action]) % self._count
            self.sound(Cue.MOVE)
        if event.is_press and self.time < _SHUFFLE_SECONDS:
            self.time = _SHUFFLE_SECONDS
        elif picks:
            self.port.pull(self._cursor)
            self.done = True

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fan.update(dt, cursor=self._cursor)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(170)
        canvas.text("PENALTY PULL", (960, 270), theme.HEADING.tinted(theme.FOCUS))
        if self.time < _SHUFFLE_SECONDS and not canvas.theme.reduced_motion:
            self._draw_shuffle(canvas)
        else:
            self._fan.draw(canvas, cursor=self._cursor)
        words = (
            f"{self.session.name(self._victim)}'s hand is shuffled. They never learn which you saw."
        )
        canvas.text(words, (960, 850), theme.HINT.outlined())
        draw_prompt(canvas, [self.services.axis_glyph(self.seat)], "Move", (100, BAR.y), "midleft")
        is_hidden = self.session.can_peek(self.seat)
        take = "Keep it for your next look" if is_hidden else "Look at this one"
        draw_action_bar(canvas, [self.services.confirm_glyph(self.seat)], take, BAR)

    def _draw_shuffle(self, canvas: Canvas) -> None:
        spread = (self.time / _SHUFFLE_SECONDS) ** 4
        for slot in range(self._count):
            x = 960 + 130 * math.sin(self.time * 19 + slot * 2.4)
            at = self._fan.centre(slot).lerp((x, _MIDDLE_Y), 1 - spread)
            draw_card(canvas, None, at, CARD_WIDTH)
