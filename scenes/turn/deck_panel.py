"""Choosing a set number of cards on a grid of the whole deck."""

from __future__ import annotations

from collections.abc import Collection

from game.rules.cards import Card, Suit
from game.table.account import with_notes
from game.words import pgettext
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.table.grid import MAP, Grid
from scenes.table.session import Session
from scenes.turn.panel import ChoicePanel
from scenes.ui.form import cycled
from sounds.cues import Cue
from sprites.engine.canvas import Canvas


class DeckPanel(ChoicePanel):
    def __init__(self, session: Session, seat: int, seen: Collection[Card], private: bool) -> None:
        super().__init__(session, seat, private)
        self._seen = seen
        self._grid = Grid(session.table.model.options.ranks)
        self.cursor = self.services.effects.choice(self._grid.cards)

    def take(self, event: Input) -> None:
        action, (rank, suit), grid = event.action, self.cursor, self._grid
        if event.at is not None:
            under = [card for card in grid.cards if grid.box(card).collidepoint(event.at)]
            self.cursor = under[0] if under else self.cursor
            if action is Action.CLICK and under:
                self._mark()
            elif action is Action.CLICK and event.at.y > MAP.bottom:
                self.submit()
        elif action in ACROSS or action in DOWNWARD:
            self.cursor = Card(
                cycled(grid.ranks, rank, ACROSS.get(action, 0)),
                cycled(list(Suit), suit, DOWNWARD.get(action, 0)),
            )
            self.sound(Cue.MOVE)
        elif action in (Action.CONFIRM, Action.ADD_TRUE):
            self._mark()
        else:
            super().take(event)

    def _mark(self) -> None:
        self.tapped(self.choice.tap(self.choice.cards.index(self.cursor)))

    def draw(self, canvas: Canvas) -> None:
        prompt, glyph = self.choice.prompt, self.services.axis_glyph
        canvas.veil(150)
        note, chosen = with_notes(self.worded(prompt.note), self._seen), self.choice.move().cards
        self._grid.draw(canvas, prompt.title.upper(), note, self._seen, chosen, self.cursor)
        arrows = [glyph(self.seat), glyph(self.seat, vertical=True)]
        self.draw_prompts(canvas, pgettext("put a cross on a card", "Mark"), arrows)
