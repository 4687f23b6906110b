"""Choosing a bounty from a hand that can be seen."""

from __future__ import annotations

from game.rules.moves import Give
from game.rules.views import NUMBERS
from scenes.input.actions import ACROSS, Action, Context, Input
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.table.hand import Fan, draw_ranks_to_come, ranks_to_come, shown_order
from scenes.table.session import Session
from scenes.turn.curtain import Sight
from scenes.turn.panel import SeatPanel
from scenes.turn.play_panel import BAR
from sounds.cues import Cue
from sprites.engine.canvas import SAFE, Canvas
from sprites.ui.widgets import draw_action_bar, draw_hint_box

_TIME_TO_SEE = 0.4  # a press left over from the reveal must not choose


class GivePanel(SeatPanel):
    """The junk starts picked. Picking another card puts back the one that was picked first."""

    context = Context.HAND

    def __init__(self, session: Session, sight: Sight) -> None:
        super().__init__(session, sight.view.seat, private=False)
        self._view = view = sight.view
        assert view.decision is not None and view.decision.to is not None
        self._liar = view.decision.to
        self.hand = shown_order(view)
        junk = view.junk_first()
        by_junk = sorted(range(len(self.hand)), key=lambda index: junk.index(self.hand[index]))
        self.picked = by_junk[: view.owed]
        self._fan = Fan(self.hand)
        self._cursor = self._fan.slot_of(self.picked[0])

    def take(self, event: Input) -> None:
        action = event.action
        if self.time < _TIME_TO_SEE:
            return
        if event.at is not None:
            on_bar = abs(event.at.y - BAR.y) < 48 and abs(event.at.x - BAR.x) < 360
            slot = None if on_bar else self._fan.slot_at(event.at)
            self._cursor = self._cursor if slot is None else slot
            if action is Action.CLICK and on_bar:
                self._give()
            elif action is Action.CLICK and slot is not None:
                self._toggle()
        elif action in ACROSS:
            self._cursor = (self._cursor + ACROSS[action]) % len(self._fan.slots)
            self.sound(Cue.MOVE)
        elif action is Action.CONFIRM:
            self._toggle()
        elif action is Action.BACK and self.picked:
            self.picked.pop()
            self.sound(Cue.UNPICK)
        elif action is Action.PLAY:
            self._give()

    def _toggle(self) -> None:
        stack = self._fan.slots[self._cursor]
        free = [index for index in stack if index not in self.picked]
        if free and len(stack) - len(free) < self._view.owed:
            self.picked = [*self.picked, free[0]][-self._view.owed :]
            self.sound(Cue.PICK)
        else:
            self.picked = [index for index in self.picked if index not in stack]
            self.sound(Cue.UNPICK)

    def _give(self) -> None:
        if len(self.picked) < self._view.owed:
            self.sound(Cue.REFUSE)
            return
        self.port.submit(Give(self.seat, tuple(self.hand[index] for index in self.picked)))
        self.done = True

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fan.update(dt, self.picked, self._cursor)

    def draw(self, canvas: Canvas) -> None:
        services, seat, to_come = self.services, self.seat, ranks_to_come(self._view)
        self._fan.draw(canvas, self.picked, self._cursor, to_come)
        draw_ranks_to_come(canvas, to_come, (SAFE.left, 838))
        draw_hint_box(canvas, "SWAP", [services.glyph(Button.CONFIRM, seat)], layout.LEFT_BOX)
        draw_hint_box(canvas, "MOVE", [services.axis_glyph(seat)], layout.RIGHT_BOX)
        if short := self._view.owed - len(self.picked):
            draw_action_bar(canvas, [], f"Pick {NUMBERS[short]} more to give", BAR, enabled=False)
        else:
            liar = self.session.name(self._liar)
            words = f"Give it to {liar}" if len(self.picked) == 1 else f"Give them to {liar}"
            draw_action_bar(canvas, [services.glyph(Button.PLAY, seat)], words, BAR)
