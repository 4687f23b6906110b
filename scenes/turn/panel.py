"""The part of the turn scene that asks for one decision."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence

from pygame import FRect, Vector2

from game.rules.decisions import Answer
from game.rules.moves import SeatMove
from game.table.account import worded
from game.table.selection import Choosing, Tap
from game.words import pgettext
from scenes.input.actions import Action, Context, Input
from scenes.input.buttons import Button
from scenes.table import layout
from scenes.table.session import Session
from sounds.cues import Cue
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import Glyph
from sprites.ui.widgets import draw_action_bar, draw_hint_box

BAR = Vector2(960, 982)
BAR_BOX = FRect(540, 934, 840, 96)
BAR_ROOM = 1120  # between the boxes on either side
_CUES = {Tap.PICKED: Cue.PICK, Tap.PUT_BACK: Cue.UNPICK, Tap.FULL: Cue.REFUSE}


class Panel(ABC):
    context = Context.WATCH
    shows_open_row = True

    def __init__(self, session: Session) -> None:
        self.session = session
        self.services = session.services
        self.time = 0.0
        self.done = False

    @property
    def floor(self) -> Sequence[int]:
        return ()

    def handle(self, event: Input) -> None:
        """Only a panel that asks something needs this."""
        return

    def interrupt(self) -> None:
        """Every button has been let go, and the panel may not hear of it."""
        return

    def update(self, dt: float) -> None:
        self.time += dt

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...


class SeatPanel(Panel):
    """A panel for one seat. Behind the curtain it is silent: those who look away can hear."""

    shows_open_row = False

    def __init__(self, session: Session, seat: int, private: bool) -> None:
        super().__init__(session)
        self.seat = seat
        self.port = session.port(seat)
        self._private = private
        self._asked_at = session.director.match.public_view()

    @property
    def floor(self) -> Sequence[int]:
        return (self.seat,)

    def handle(self, event: Input) -> None:
        if event.pressed and event.seat == self.seat and not self.done:
            self.take(event)

    @abstractmethod
    def take(self, event: Input) -> None: ...

    def sound(self, cue: Cue) -> None:
        if not self._private:
            self.session.table.sound(cue, self.seat)

    def tapped(self, tap: Tap) -> None:
        self.sound(_CUES[tap])

    def answer(self, answer: Answer) -> None:
        if isinstance(answer, SeatMove) and not self.session.overlay.allows(answer):
            self.sound(Cue.REFUSE)
            return
        self.port.submit(answer)
        self.done = True

    def worded(self, words: str) -> str:
        return worded(words, self._asked_at, self.session.name)


class ChoicePanel(SeatPanel):
    """Asks for a set number of cards."""

    context = Context.HAND

    def __init__(self, session: Session, seat: int, private: bool) -> None:
        super().__init__(session, seat, private)
        choice = self.port.selection()
        assert isinstance(choice, Choosing)
        self.choice = choice

    def take(self, event: Input) -> None:
        if event.action is Action.BACK and self.choice.undo():
            self.sound(Cue.UNPICK)
        elif event.action is Action.PLAY:
            self.submit()

    def submit(self) -> None:
        if self.choice.is_full:
            self.answer(self.choice.move())
        else:
            self.sound(Cue.REFUSE)

    def draw_prompts(self, canvas: Canvas, tap: str, arrows: Sequence[Glyph]) -> None:
        glyph, is_full = self.services.glyph, self.choice.is_full
        draw_hint_box(canvas, tap.upper(), [glyph(Button.CONFIRM, self.seat)], layout.LEFT_BOX)
        draw_hint_box(canvas, pgettext("the cursor", "Move").upper(), arrows, layout.RIGHT_BOX)
        play = [glyph(Button.PLAY, self.seat)] if is_full else []
        words = self.worded(self.choice.words)
        draw_action_bar(canvas, play, words, BAR, enabled=is_full, room=BAR_ROOM)
