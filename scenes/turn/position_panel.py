"""Picking one card from a shuffled, face-down hand."""

from __future__ import annotations

import math

from game.rules.decisions import ChoosePosition, Position
from game.words import pgettext
from scenes.input.actions import ACROSS, Action, Input
from scenes.table.hand import CARD_WIDTH, Fan
from scenes.table.session import Session
from scenes.turn.panel import BAR, BAR_ROOM, SeatPanel
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_action_bar

_SHUFFLE_SECONDS = 0.6
_MIDDLE_Y = 590


class PositionPanel(SeatPanel):
    def __init__(self, session: Session, seat: int, prompt: ChoosePosition, private: bool) -> None:
        super().__init__(session, seat, private)
        self._prompt = prompt
        self._count = session.table.model.sizes[prompt.other]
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
            self.answer(Position(self.seat, self._cursor))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fan.update(dt, cursor=self._cursor)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(170)
        prompt = self._prompt
        canvas.text(prompt.title.upper(), (960, 270), theme.HEADING.tinted(theme.FOCUS), room=1400)
        if self.time < _SHUFFLE_SECONDS and not canvas.theme.reduced_motion:
            self._draw_shuffle(canvas)
        else:
            self._fan.draw(canvas, cursor=self._cursor)
        canvas.text(self.worded(prompt.note), (960, 850), theme.HINT.outlined(), room=1700)
        arrows, move = self.services.axis_glyph(self.seat), pgettext("the cursor", "Move")
        draw_prompt(canvas, [arrows], move, (100, BAR.y), "midleft")
        take = (self.session.can_peek(self.seat) and prompt.confirm_hidden) or prompt.confirm
        draw_action_bar(canvas, [self.services.confirm_glyph(self.seat)], take, BAR, room=BAR_ROOM)

    def _draw_shuffle(self, canvas: Canvas) -> None:
        spread = (self.time / _SHUFFLE_SECONDS) ** 4
        for slot in range(self._count):
            x = 960 + 130 * math.sin(self.time * 19 + slot * 2.4)
            at = self._fan.centre(slot).lerp((x, _MIDDLE_Y), 1 - spread)
            draw_card(canvas, None, at, CARD_WIDTH)
