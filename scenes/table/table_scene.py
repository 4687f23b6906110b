"""What every scene of a game in progress does alike: pausing, peeks and the mode's host."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Sequence
from enum import Enum, auto

from pygame import FRect

from game.people.handover import is_lent, may_roam
from game.words import _, pgettext
from scenes.app.phones import CORNER
from scenes.input.actions import Action, Context, Input
from scenes.input.buttons import Button, Device, DeviceKind
from scenes.manager import Scene
from scenes.table import layout
from scenes.table.session import Session
from scenes.ui.menu import Menu
from sounds.cues import Cue
from sprites import theme
from sprites.engine.canvas import SAFE, Canvas
from sprites.ui.glyphs import draw_prompts

_PAUSE_PROMPT = FRect(1620, 50, 220, 70)
_CORNER = SAFE.right - 4, 86
_CORNER_STYLE = theme.SMALL.tinted(theme.PAPER).outlined(4)


class Next(Enum):
    DONE = auto()
    PAUSE = auto()
    LEAVE = auto()


class TableScene(Scene[Next]):
    at_table = True

    def __init__(self, session: Session) -> None:
        super().__init__(session.services)
        self.session = session
        self.table = session.table
        self.code_at = None if session.overlay.owns_corner else CORNER

    @property
    def context(self) -> Context:
        return Context.WATCH

    @property
    def floor(self) -> Sequence[int]:
        return self.session.people

    @property
    def lets_devices_roam(self) -> bool:
        return may_roam(self.session.players)

    def menu(self, phone: Device) -> Menu:
        if self.session.people or self.session.overlay.pausable:
            return super().menu(phone)
        back = self.back_item(_("Back to the menu").upper())
        return Menu("Straight Face", [back])  # not translated

    def pause(self) -> None:
        self.interrupt()

    def make_way(self) -> None:
        self.interrupt()

    def handle(self, event: Input) -> None:
        overlay = self.session.overlay
        prompt = _PAUSE_PROMPT.move(self._corner[0] - _CORNER[0], 0)
        clicked = event.action is Action.CLICK and event.at and prompt.collidepoint(event.at)
        if overlay.intercept(event):
            if overlay.wants_out:
                self.finish(Next.LEAVE)
        elif event.pressed and (event.action is Action.PAUSE or clicked):
            self.interrupt()
        elif event.pressed and event.action is Action.PEEK and event.seat is not None:
            self._ask_for_peek(event.seat)
        elif event.pressed and event.seat is None and event.device.kind is DeviceKind.PAD:
            self._greet(event)
        else:
            self.take(event)

    def _greet(self, event: Input) -> None:
        """A pad with no seat does nothing at the table, but one that has come back is told so."""
        services, players, pad = self.services, self.session.players, event.device
        lent = [seat for seat, player in enumerate(players) if is_lent(player)]
        if services.owners.seats_of(pad, players, lent):
            start = services.devices.word(pad, Button.PAUSE)
            services.notify(
                _("Welcome back! Press {button}, and choose Seats.").format(button=start)
            )

    def _ask_for_peek(self, seat: int) -> None:
        if self.session.can_peek(seat):
            self.session.looks.ask_for_hand(seat)
            self.table.sound(Cue.SELECT, seat)

    def interrupt(self) -> None:
        if self.session.overlay.pausable:
            self.session.pulse.stop()
            self.finish(Next.PAUSE)

    def update(self, dt: float) -> None:
        if self.session.unplugged:
            self.interrupt()
            return
        dt = self.session.overlay.pace(dt)
        if self.session.overlay.wants_out:
            self.finish(Next.LEAVE)
            return
        super().update(dt)
        self.session.pulse.update(dt)
        self.advance(dt)

    @abstractmethod
    def take(self, event: Input) -> None: ...

    @abstractmethod
    def advance(self, dt: float) -> None: ...

    @property
    def _corner(self) -> tuple[float, float]:
        return (CORNER[0] - 18, _CORNER[1]) if self.services.phones else _CORNER

    @property
    def _corner_room(self) -> float:
        return self._corner[0] - layout.RANK_STRIP.right - 16

    def _draw_peek_key(self, canvas: Canvas, seat: int, words: str) -> None:
        prompt, style = (
            ([self.services.glyph(Button.PEEK, seat)], words),
            _CORNER_STYLE.tinted(theme.FOCUS),
        )
        draw_prompts(canvas, [prompt], self._corner, "midright", style, room=self._corner_room)

    def draw_corner(self, canvas: Canvas) -> None:
        """The prompts at the top right, or what has been asked for."""
        session, services = self.session, self.services
        if session.overlay.owns_corner:
            return
        at, style = self._corner, _CORNER_STYLE
        clued = [look.seat for look in session.looks.waiting if session.can_peek(look.seat)]
        asked = [look.seat for look in session.looks.waiting if look.at is None]
        if (peeker := services.seats.peeker) is not None:
            # Translators: pressing the key again moves on to the next player's name.
            words = _("Peek for {name}, or next").format(name=session.name(peeker))
            self._draw_peek_key(canvas, peeker, words)
        elif asked and session.director.window:
            words = _("{name} peeks after this play").format(name=session.name(asked[0]))
            canvas.text(words, at, style.tinted(theme.FOCUS), "midright", room=self._corner_room)
        elif clued and session.director.window:
            # It waits for their turn, but may bear on the play that they must judge first.
            words = _("{name} has a clue").format(name=session.name(clued[0]))
            self._draw_peek_key(canvas, clued[0], words)
        else:
            prompts = [([services.glyph(Button.PAUSE)], _("Pause"))]
            if any(map(session.can_peek, session.people)):
                prompts.insert(
                    0, ([services.glyph(Button.PEEK)], pgettext("look at your own cards", "Peek"))
                )
            draw_prompts(canvas, prompts, at, "midright", style, room=self._corner_room)
