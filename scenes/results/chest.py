"""The treasure is turned over, beside the guesses."""

from __future__ import annotations

from game.rules.events import GameEnded, Reason
from game.words import _, pgettext
from scenes.input.actions import Action, Input
from scenes.input.guard import Guard
from scenes.table.picture import shake
from scenes.table.session import Session
from scenes.table.showdown import SIDES, draw_contestant, stamp_zoom
from scenes.table.spread import FLIP_SECONDS, draw_turning
from scenes.table.table_scene import Next, TableScene
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.motion import overshoot, progress
from sprites.props.particles import Particles
from sprites.props.table_props import draw_stamp
from sprites.props.treasure import draw_chest
from sprites.rooms.room import draw_burst
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_badge

_OPENS = 0.7
_FLIPS = (1.6, 2.6)
_STAMP = 3.0
_OVER = 6.0
_STAMPS = {
    Reason.RIGHT_GUESS: pgettext("stamp on a guess", "Found!").upper(),
    Reason.WRONG_GUESS: pgettext("stamp on a guess", "Wrong!").upper(),
}
_BOTH = pgettext("stamp on two right guesses", "Both!").upper()
_MISSED = pgettext("stamp on two wrong guesses", "Missed!").upper()


class ChestScene(TableScene):
    def __init__(self, session: Session, ending: GameEnded) -> None:
        super().__init__(session)
        self._ending, self.code_at = ending, None  # a guess stands in that corner
        self._particles = Particles(self.services.effects)
        self._stamped = False
        self._guard = Guard(_OPENS, _STAMP)  # the guess may have been a double tap
        self._found = ending.treasure in ending.guesses

    def take(self, event: Input) -> None:
        asks = event.pressed and event.action in (Action.CONFIRM, Action.CLICK)
        if asks and self._guard.admits(self.time):
            if not self._stamped:
                self.time = _STAMP
                self._stamp()
            elif self.time > _STAMP + 0.4:
                self.finish(Next.DONE)

    def advance(self, dt: float) -> None:
        before = self.time - dt
        for moment, cue in ((_OPENS, Cue.CHEST), (_FLIPS[0], Cue.FLIP), (_FLIPS[1], Cue.FLIP)):
            if before < moment <= self.time:
                self.table.sound(cue)
        if self.time >= _STAMP and not self._stamped:
            self._stamp()
        self._particles.update(dt)
        if self.time > _OVER:
            self.finish(Next.DONE)

    def _stamp(self) -> None:
        self._stamped = True
        self.table.sound(Cue.COINS if self._found else Cue.LIE)
        if self._found:
            self._particles.coins((960, 760), 60)

    def draw(self, canvas: Canvas) -> None:
        ending, room, time = self._ending, self.table.presentation.room, self.time
        stamped = self._stamped
        draw_burst(canvas, ("win" if self._found else "lie") if stamped else "suspense", room)
        for seat, x in enumerate(SIDES):
            mood = Mood.GLOATING if seat in ending.outcome.winners else Mood.BUSTED
            character, count = self.table.actors[seat].character, len(ending.hands[seat])
            mood = mood if stamped else Mood.SUSPICIOUS
            draw_contestant(canvas, room, character, mood, x, count, time, self.session.name(seat))
            self._draw_guess(canvas, seat, x)
        draw_chest(canvas, (960, 830), 420, progress(time, _OPENS, 0.3))
        shake(canvas, (1 - progress(time, _STAMP, 0.35)) * stamped, time)
        risen = overshoot(progress(time, _OPENS + 0.15, 0.5))
        for side, card, flip in zip((-1, 1), ending.treasure, _FLIPS, strict=True):
            if time > _OPENS + 0.15:
                at = (960 + side * 135 * risen, 720 - 200 * risen)
                turned = progress(time, flip, FLIP_SECONDS)
                draw_turning(canvas, card, at, 240, -side * 4, turned, theme.FOCUS)
        if stamped:
            word = _STAMPS.get(ending.outcome.reason, _BOTH if self._found else _MISSED)
            zoom = stamp_zoom(canvas, time - _STAMP)
            draw_stamp(
                canvas,
                word,
                "win" if self._found else "lie",
                (960, 196),
                zoom=zoom,
                size=140,
                room=700,
            )
        else:
            canvas.text(_("The treasure is...").upper(), (960, 130), theme.HEADING, room=900)
        canvas.shake.update(0, 0)
        self._particles.draw(canvas)
        if self.session.people:
            draw_prompt(
                canvas,
                [self.services.confirm_glyph()],
                pgettext("go on", "Next"),
                (100, 994),
                "midleft",
            )
        self.session.overlay.draw(canvas, at_table=False)

    def _draw_guess(self, canvas: Canvas, seat: int, x: float) -> None:
        guess, treasure = self._ending.guesses[seat], self._ending.treasure
        if not guess:
            return
        words = _("{name} guessed").format(name=self.session.name(seat))
        canvas.text(words, (x, 190), theme.HINT.outlined(), room=400)
        for side, card in zip((-1, 1), guess, strict=True):
            at = (x + side * 84, 276)
            draw_tile(canvas, card, at, (150, 104))
            found = card in treasure
            if self.time >= _FLIPS[treasure.index(card) if found else 1] + FLIP_SECONDS:
                fill = theme.TRUE if found else theme.FALSE
                draw_badge(canvas, "tick" if found else "cross", (at[0] + 60, 322), 54, fill)
