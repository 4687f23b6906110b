"""Choosing a set number of cards from a hand that can be seen."""

from __future__ import annotations

from game.table.account import Account
from game.words import pgettext
from scenes.input.actions import ACROSS, Action, Input
from scenes.table.hand import Fan, draw_ranks_to_come
from scenes.table.session import Session
from scenes.turn.panel import BAR_BOX, ChoicePanel
from sounds.cues import Cue
from sprites.engine.canvas import SAFE, Canvas

_TIME_TO_SEE = 0.4  # a press left over from the reveal must not choose


class HandPanel(ChoicePanel):
    def __init__(self, session: Session, account: Account, private: bool) -> None:
        super().__init__(session, account.view.seat, private)
        self._account = account
        self._fan = Fan(self.choice.cards)
        self.cursor = self._fan.slot_of(self.choice.picked[0]) if self.choice.picked else 0

    def take(self, event: Input) -> None:
        action = event.action
        if self.time < _TIME_TO_SEE:
            return
        if event.at is not None:
            on_bar = BAR_BOX.collidepoint(event.at)
            slot = None if on_bar else self._fan.slot_at(event.at)
            self.cursor = self.cursor if slot is None else slot
            if action is Action.CLICK and on_bar:
                self.submit()
            elif action is Action.CLICK and slot is not None:
                self.tapped(self.choice.tap(*self._fan.slots[slot]))
        elif action in ACROSS:
            self.cursor = (self.cursor + ACROSS[action]) % len(self._fan.slots)
            self.sound(Cue.MOVE)
        elif action is Action.CONFIRM:
            self.tapped(self.choice.tap(*self._fan.slots[self.cursor]))
        else:
            super().take(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fan.update(dt, self.choice.picked, self.cursor)

    def draw(self, canvas: Canvas) -> None:
        self._fan.draw(canvas, self.choice.picked, self.cursor, self._account.ranks_to_come)
        draw_ranks_to_come(canvas, self._account, (SAFE.left, 838))
        tap = pgettext("a card", "Swap") if self.choice.is_full else pgettext("a card", "Pick")
        self.draw_prompts(canvas, tap, [self.services.axis_glyph(self.seat)])
