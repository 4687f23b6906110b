"""The curtain. It wraps any private panel, and it alone hands out a seat's view."""

from __future__ import annotations

from enum import Enum, auto

from pygame.math import clamp

from game.people.handover import is_lent
from game.table.account import Account
from game.table.seating import HandMode
from game.words import _
from scenes.input.actions import Action, Input
from scenes.input.buttons import DeviceKind
from scenes.table.session import Session
from sounds.cues import Cue
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import SAFE, Canvas
from sprites.props.drapes import draw_drapes
from sprites.ui.widgets import draw_action_bar, draw_tag

# Long enough for eyes to turn away, and for a press meant for the last step to be over.
TIME_TO_LOOK_AWAY = 0.6
# A button that is still being mashed, to doubt or to skip, must not show a hand to everyone.
_QUIET_AFTER_EARLY_PRESS = 0.25
_LONGEST_DELAY = 1.5
_TIME_TO_LOOK_BACK = 0.8
_CHIME_AFTER = 0.1  # the hand must be off the screen before anyone is called back
_DRAPE_SPEED = 4.5
_ONLY = _("Only {name} looks")
_UNTIL_THE_CHIME = _("Everyone else, look away. Look back at the chime.")
_UNTIL_TOLD = _("Everyone else, look away. Tell them when you're done.")
# Translators: calls everyone back to the screen, after they looked away.
_EYES_UP = _("Eyes up!").upper()


class SecretError(RuntimeError):
    """A seat's view was asked for while others could see the screen."""


class State(Enum):
    AWAY = auto()
    WAITING = auto()
    OPEN = auto()
    CALLING_BACK = auto()


class Curtain:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.state = State.AWAY
        self.seat = 0
        self._purpose = ""
        self._shut = 0.0
        self._age = 0.0
        self._ready_at = TIME_TO_LOOK_AWAY
        self._time = 0.0

    @property
    def is_open(self) -> bool:
        return self.state is State.OPEN

    @property
    def is_ready(self) -> bool:
        """Whether its owner's next press opens it."""
        return self.state is State.WAITING and self._age >= self._ready_at

    @property
    def is_private(self) -> bool:
        """Whether everyone but its owner must look away."""
        return self.state in (State.WAITING, State.OPEN)

    @property
    def hides_table(self) -> bool:
        return self._shut >= 1

    @property
    def is_clear(self) -> bool:
        return self.state is State.AWAY and self._shut < 0.4

    def sight(self, seat: int) -> Account:
        is_shown = self._session.mode_of(seat) is HandMode.OPEN
        if not is_shown and not (self.is_open and seat == self.seat):
            raise SecretError(f"seat {seat}'s hand is not to be seen now")
        return self._session.port(seat).account(self._session.notebook)

    def drop_for(self, seat: int, purpose: str) -> None:
        self.seat, self._purpose = seat, purpose
        self._enter(State.WAITING)

    def release(self) -> None:
        """Take the private view off the screen in this very frame."""
        if self.is_open:
            self._shut = 1.0
            self._enter(State.CALLING_BACK)
        elif self.state is State.WAITING:
            self._enter(State.AWAY)

    def snap_shut(self) -> None:
        """For a pause: everyone looks at the menu, so they must be asked to look away again."""
        if self.is_private:
            self._shut = 1.0
            self._enter(State.WAITING)

    def _enter(self, state: State) -> None:
        self.state, self._age, self._ready_at = state, 0.0, TIME_TO_LOOK_AWAY

    def handle(self, event: Input) -> None:
        asks = event.pressed and event.action in (Action.CONFIRM, Action.CLICK)
        if not (asks and event.seat == self.seat and self._is_own_press(event)):
            return
        if self.is_ready:
            self._enter(State.OPEN)
        else:
            quiet_until = min(self._age + _QUIET_AFTER_EARLY_PRESS, _LONGEST_DELAY)
            self._ready_at = max(self._ready_at, quiet_until)

    def _is_own_press(self, event: Input) -> bool:
        """With company anyone may have the mouse, and any typist the shared keys."""
        seats = self._session.services.seats
        typists = [seat for seat, device in seats.devices.items() if device.kind is DeviceKind.PAIR]
        if event.action is Action.CLICK:
            has_company = any(map(is_lent, self._session.players))
            return seats.alone == self.seat and not has_company
        return event.device.kind is not DeviceKind.KEYBOARD or typists == [self.seat]

    def update(self, dt: float) -> None:
        before, self._age = self._age, self._age + dt
        self._time += dt
        if self.state is State.WAITING and before == 0 < dt:
            self._session.table.sound(Cue.CURTAIN)
            self._session.nudge(self.seat, 0.35, 0.1)
        elif self.state is State.CALLING_BACK:
            if before < _CHIME_AFTER <= self._age:
                self._session.table.sound(Cue.CHIME)
                for seat in self._session.people:
                    self._session.nudge(seat)
            if self._age >= _TIME_TO_LOOK_BACK:
                self._enter(State.AWAY)
        closing = self.state in (State.WAITING, State.CALLING_BACK)
        self._shut = clamp(self._shut + (dt if closing else -dt) * _DRAPE_SPEED, 0, 1)

    def draw(self, canvas: Canvas) -> None:
        if self._shut > 0:
            draw_drapes(canvas, self._shut, self._time)
            canvas.cover_text(canvas.view)
        if self.state is State.CALLING_BACK:
            heading = theme.HEADING.sized(150).tinted(theme.FOCUS)
            canvas.text(_EYES_UP, (960, 500), heading, room=1700)
            canvas.text(_("Everyone may look"), (960, 640), theme.COUNT.outlined(6), room=1700)
        elif self.state is State.WAITING and self.hides_table:
            self._draw_notice(canvas)
        elif self.is_open and self._shut == 0:
            player = self._session.players[self.seat]
            fill, style = theme.CHARACTER_COLOURS[player.character], theme.BODY.tinted(theme.INK)
            words, at = _ONLY.format(name=player.name), (SAFE.right, 90)
            draw_tag(canvas, words, at, fill=fill, style=style, anchor="midright", room=490)

    def _draw_notice(self, canvas: Canvas) -> None:
        services, player = self._session.services, self._session.players[self.seat]
        colour = theme.CHARACTER_COLOURS[player.character]
        draw_face(canvas, player.character, Mood.SUSPICIOUS, (960, 600), 400, time=self._time)
        heading = theme.HEADING.sized(100).tinted(colour).outlined(9)
        canvas.text(_ONLY.format(name=player.name).upper(), (960, 680), heading, room=1700)
        words = _UNTIL_THE_CHIME if services.audio.audible else _UNTIL_TOLD
        canvas.text(words, (960, 780), theme.HINT.outlined(), room=1700)
        glyph = services.confirm_glyph(self.seat)
        draw_action_bar(canvas, [glyph], self._purpose, (960, 900), enabled=self.is_ready)
