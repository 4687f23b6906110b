"""Naming the treasure, on a grid of all twenty cards."""

from __future__ import annotations

from collections.abc import Collection

from game.rules.cards import Card, Suit
from game.rules.moves import Guess
from game.rules.treasure import RANKS
from scenes.input.actions import ACROSS, DOWNWARD, Action, Context, Input
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.table.grid import MAP, all_cards, draw_grid, tile_box
from scenes.table.session import Session
from scenes.turn.panel import SeatPanel
from scenes.turn.play_panel import BAR
from scenes.ui.form import cycled
from sounds.cues import Cue
from sprites.engine.canvas import Canvas
from sprites.ui.widgets import draw_action_bar, draw_hint_box


class GuessPanel(SeatPanel):
    context = Context.HAND

    def __init__(self, session: Session, seat: int, seen: Collection[Card], private: bool) -> None:
        super().__init__(session, seat, private)
        self._seen = seen
        self.cursor = self.services.effects.choice(all_cards())
        self.chosen: list[Card] = []

    def take(self, event: Input) -> None:
        action, (rank, suit) = event.action, self.cursor
        if event.at is not None:
            under = [card for card in all_cards() if tile_box(card).collidepoint(event.at)]
            self.cursor = under[0] if under else self.cursor
            if action is Action.CLICK and under:
                self._toggle()
            elif action is Action.CLICK and event.at.y > MAP.bottom:
                self._guess()
        elif action in ACROSS or action in DOWNWARD:
            self.cursor = Card(
                cycled(RANKS, rank, ACROSS.get(action, 0)),
                cycled(list(Suit), suit, DOWNWARD.get(action, 0)),
            )
            self.sound(Cue.MOVE)
        elif action in (Action.CONFIRM, Action.ADD_TRUE):
            self._toggle()
        elif action is Action.BACK and self.chosen:
            self.chosen.pop()
            self.sound(Cue.UNPICK)
        elif action is Action.PLAY:
            self._guess()

    def _toggle(self) -> None:
        if self.cursor in self.chosen:
            self.chosen.remove(self.cursor)
            self.sound(Cue.UNPICK)
        else:
            self.chosen = [*self.chosen[-1:], self.cursor]
            self.sound(Cue.PICK)

    def _guess(self) -> None:
        if len(self.chosen) == 2:
            self.port.submit(Guess(self.seat, tuple(self.chosen)))
            self.done = True
        else:
            self.sound(Cue.REFUSE)

    def draw(self, canvas: Canvas) -> None:
        services, seat = self.services, self.seat
        canvas.veil(150)
        note = f"{self.session.name(seat)}, mark the two missing cards."
        if self._seen:
            note += " You have seen the grey ones."
        draw_grid(canvas, "NAME THE TREASURE", note, self._seen, self.chosen, self.cursor)
        draw_hint_box(canvas, "MARK", [services.glyph(Button.CONFIRM, seat)], layout.LEFT_BOX)
        arrows = [services.axis_glyph(seat), services.axis_glyph(seat, vertical=True)]
        draw_hint_box(canvas, "MOVE", arrows, layout.RIGHT_BOX)
        if len(self.chosen) == 2:
            draw_action_bar(canvas, [services.glyph(Button.PLAY, seat)], "Open the chest", BAR)
        else:
            words = "Mark one more" if self.chosen else "Mark two cards"
            draw_action_bar(canvas, [], words, BAR, enabled=False)
