"""The doubt window, with the face hold inside it."""

from __future__ import annotations

import math
from collections.abc import Sequence

from pygame import FRect

from game.hold.face_hold import Pen
from game.rules import events as ev
from game.table.doubt_window import DoubtWindow
from game.table.port import Ask
from game.table.seating import Aid, HandMode
from game.words import _, pgettext
from scenes.input.actions import Action, Context, Input
from scenes.input.buttons import Button, DeviceKind
from scenes.input.guard import Guard
from scenes.table import layout
from scenes.table.climax import draw_last_play, draw_stakes
from scenes.table.held_doubts import METER_HEIGHT, HeldDoubts
from scenes.table.hold_view import Heartbeat, acts_words, draw_throw, hold_title, strip_of
from scenes.table.narration import no_doubt_words
from scenes.table.session import Session
from scenes.turn.panel import Panel
from sounds.cues import Cue
from sprites import theme
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.props.polygraph import draw_heartbeat, draw_polygraph, draw_slip
from sprites.ui.glyphs import Glyph, draw_prompt, draw_prompts, prompt_width
from sprites.ui.hud import draw_timer
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_hint_box, draw_panel, first_row

_TALL = FRect(372, 762, 1176, 262)
_ABOVE_ROW = FRect(372, 730, 1176, 216)
_ROW_HEIGHT = 76
_LOW_BOX = 128
_LAST_TAPS_END, _LONGEST_MASH = 0.6, 1.5
_TICKS_FROM = 3  # seconds left
_HEADER_STYLE = theme.NAME.sized(36)
# Translators: to buy a claim is to believe it.
_DO_YOU, _WILL_THEY = _("Do you buy it?").upper(), _("Will they buy it?").upper()
_GET_READY = _("Get ready").upper()
# Translators: a face hold with no slip.
_CLEAN = _("Clean hold!").upper()
_ACT = pgettext("fake a sign of lying", "Act")
_ACTING = pgettext("faking a sign of lying", "Acting").upper()
_HECKLE = pgettext("throw a tomato", "Heckle").upper()
_HOLD = pgettext("keep a button down", "Hold").upper()
_HOLD_NOW = pgettext("keep a button down", "Hold!").upper()


class WindowPanel(Panel):
    context = Context.WINDOW

    def __init__(self, session: Session, window: DoubtWindow) -> None:
        super().__init__(session)
        self._window = window
        self._holder = window.claim.seat
        self._last_taps = Guard(0)
        self._held_doubts = HeldDoubts()
        stakes = window.pen.stakes if window.pen else 0
        self._heart = Heartbeat(self.services.audio, 1 if window.would_win else stakes)
        self._splats = sum(self._has_landed(heckle) for heckle in self._heckles)
        has_row = bool(session.in_mode(HandMode.OPEN))
        self._is_only_person = has_row and len(session.people) == 1
        self._seconds = math.ceil(window.seconds_left)
        self._box = _ABOVE_ROW if has_row else _TALL
        self._header_y = self._box.y + (31 if has_row else 34)
        self._left = layout.LEFT_BOX.move(0, -_ROW_HEIGHT * has_row)
        self._right = layout.RIGHT_BOX.move(0, -_ROW_HEIGHT * has_row)

    @property
    def floor(self) -> Sequence[int]:
        return [*self._window.people_deciding, self._holder]

    @property
    def _heckles(self) -> list[ev.Heckled]:
        return [mark for mark in self.session.table.model.marks if isinstance(mark, ev.Heckled)]

    @property
    def _slips(self) -> list[tuple[float, bool]]:
        marks = self.session.table.model.marks
        return [(mark.at, mark.tell) for mark in marks if isinstance(mark, ev.Slipped)]

    def _asks(self, seat: int, ask: Ask) -> bool:
        return not self._window.closed and ask in self.session.port(seat).asked

    def _has_landed(self, heckle: ev.Heckled) -> bool:
        pen = self._window.pen
        return pen is None or not self._window.holding or heckle.at <= pen.time

    def handle(self, event: Input) -> None:
        seat, action, window = event.seat, self._meaning(event), self._window
        if seat is None or window.closed or not self.session.director.is_person(seat):
            return
        port = self.session.port(seat)
        if action is Action.DOUBT and seat == self._holder:
            port.hold(event.pressed)
            if event.action in (Action.PASS, Action.CLICK):  # once the hold ends, these pass
                self._last_taps = Guard(_LAST_TAPS_END, _LONGEST_MASH, since=self.time)
        elif action in (Action.DOUBT, Action.UNCLICK) and self._must_hold(seat):
            (self._held_doubts.press if event.pressed else self._held_doubts.release)(seat)
        elif not event.pressed or (
            action is Action.PASS and seat == self._holder and not self._last_taps.admits(self.time)
        ):
            return
        elif action is Action.DOUBT:
            self._doubt(seat)
        elif action is Action.HECKLE and seat == self._holder:
            port.act()
        elif action is Action.HECKLE:
            port.heckle()
        elif action is Action.PASS and port.let_pass():
            self.session.table.sound(Cue.MOVE, seat)

    def _must_hold(self, seat: int) -> bool:
        aids = self.session.players[seat].aids
        return Aid.HOLD_TO_DOUBT in aids and seat not in self._window.doubters

    @property
    def _doubting_by_hold(self) -> list[int]:
        """Those at this screen who have yet to doubt, and must hold to."""
        players = self.session.players
        return [s for s in self._others if self._must_hold(s) and not players[s].on_phone]

    @property
    def _doubt_area(self) -> FRect:
        """The box, and under it any meter."""
        area = self._right.copy()
        if self._doubting_by_hold:
            is_low = self._box is _ABOVE_ROW or len(self.services.doubt_glyphs(self._others)) <= 2
            area.h = (_LOW_BOX if is_low else area.h) + METER_HEIGHT - 6
            area.bottom = self._right.bottom
        return area

    def _doubt(self, seat: int) -> None:
        if self.session.port(seat).doubt():
            self.session.table.shout(seat)

    def interrupt(self) -> None:
        self._held_doubts.cancel()

    def _meaning(self, event: Input) -> Action:
        action, holds = event.action, event.seat == self._window.held_by
        if holds and action is Action.PASS and event.device.kind is DeviceKind.PAD:
            return Action.DOUBT  # south is what a newcomer tries first
        if holds and action is Action.UNCLICK:
            return Action.DOUBT
        # Someone alone may use the mouse; with company, nobody knows who has it.
        if action is not Action.CLICK or event.at is None or self.services.seats.alone is None:
            return action
        if self._left.collidepoint(event.at):
            return Action.HECKLE
        if holds or self._doubt_area.collidepoint(event.at):
            return Action.DOUBT
        return Action.PASS if self._box.collidepoint(event.at) else action

    def update(self, dt: float) -> None:
        super().update(dt)
        window, table = self._window, self.session.table
        self._heart.update(dt, not window.waiting and (window.holding or window.would_win))
        if not window.closed:
            for seat in self._held_doubts.update(dt):
                self._doubt(seat)
            for seat in sorted(window.doubters):
                table.shout(seat)
        actor = table.actors[self._holder]
        if window.pen and table.model.claim and not window.waiting:
            actor.resting = Mood.STRAINED if window.holding else Mood.DEADPAN
            actor.strain = window.pen.strain if window.holding else 0.0
        splats = sum(self._has_landed(heckle) for heckle in self._heckles)
        if splats > self._splats and window.holding:
            table.jolt = 1.0
            self.session.nudge(self._holder, 1.0, 0.25)
        self._splats = splats
        seconds = math.ceil(window.seconds_left)
        is_urgent = window.would_win or (seconds <= _TICKS_FROM and window.people_deciding)
        if 0 < seconds < self._seconds and is_urgent and not (window.holding or window.doubters):
            table.sound(Cue.TICK)
        self._seconds = seconds

    def draw(self, canvas: Canvas) -> None:
        window, box = self._window, self._box
        if window.would_win:
            name, presentation = self.session.name(self._holder), self.session.table.presentation
            if window.hushed:
                draw_last_play(canvas, presentation, window.claim, name, box, self.time)
                self._draw_doubt_box(canvas)
                return
            draw_stakes(canvas, presentation, window, name, self.time)
        character = self.session.players[self._holder].character
        colour = theme.CHARACTER_COLOURS[character]
        draw_panel(canvas, box, edge=colour, covers=True)
        if window.pen and (window.holding or window.pen.trace):
            self._draw_hold(canvas, window.pen, character)
        else:
            name = self.session.name(self._holder)
            question = _("{name} says {claim}.").format(name=name, claim=window.claim.words)
            canvas.text(question, (box.centerx - 80, box.centery + 20), theme.COUNT, room=900)
        self._draw_header(canvas, colour)
        if window.awaits_holder:
            self._draw_first_hold(canvas, colour)
        dial = (box.right - 96, box.centery + 22)
        if window.timed or window.holding:
            ring = colour if window.holding else theme.FOCUS
            draw_timer(canvas, window.seconds_left, window.share_left, dial, 140, ring)
        else:
            canvas.paragraph(_("Take your time"), dial, theme.BODY, 150, "center", height=140)
        self._draw_doubt_box(canvas)
        if window.holding:
            self._draw_second_button(canvas)

    def _draw_hold(self, canvas: Canvas, pen: Pen, character: str) -> None:
        table, box = self.session.table, self._box
        top = self._header_y + 25
        paper = FRect(box.x + 18, top, box.w - 200, box.bottom - 12 - top)
        heckles = [(mark.at, table.actors[mark.seat].character) for mark in self._heckles]
        draw_polygraph(canvas, paper, strip_of(pen, character, self._slips, heckles))
        if pen.time < 0.1 and self._window.held_by is not None and not self._window.waiting:
            self._draw_cue(canvas, paper, theme.CHARACTER_COLOURS[character])
        for heckle in self._heckles if self._window.holding else ():
            draw_throw(canvas, pen, paper, table.actors[heckle.seat].place.mouth, heckle.at)

    def _draw_header(self, canvas: Canvas, colour: str) -> None:
        window, box = self._window, self._box
        y = self._header_y
        title: str = _DO_YOU if window.people_deciding else _WILL_THEY
        tint = colour
        if window.holding and window.pen:
            title = _GET_READY if window.pen.time < 0 else hold_title(window.pen)
        elif self.session.table.model.held_clean:
            title, tint = _CLEAN, theme.TRUE
        draw_heartbeat(canvas, (box.x + 44, y), 40, self._heart.swell)
        written = canvas.text(
            title, (box.x + 76, y), _HEADER_STYLE.tinted(tint), "midleft", room=480
        )
        slips = [] if window.holding else self._slips  # early ones roll off the paper
        for place, (_at, tell) in enumerate(slips):
            draw_slip(canvas, (written.right + 40 + 50 * place, y), 48, tell)
        at = box.right - 28, y
        room = at[0] - written.right - 30 - 50 * len(slips)
        if window.held_by is not None:
            hold = [self.services.glyph(Button.DOUBT, self._holder)]
            # Translators: holding the button down makes the lie detector's pen rise.
            prompts = [(hold, _("Hold to rise, let go to sink"))]
            if self._others:  # the box on the left is theirs
                act = [self.services.glyph(Button.SECOND, self._holder)]
                prompts = [(hold, _("Hold to rise")), (act, _ACT)]
            draw_prompts(canvas, prompts, at, "midright", theme.BODY, room=room)
        elif window.holding and self._others and self._holder in self.session.people:
            act = [self.services.glyph(Button.SECOND, self._holder)]  # beside an automatic hold
            draw_prompt(canvas, act, _ACT, at, "midright", theme.BODY)
        elif passers := [seat for seat in self.session.people if self._asks(seat, Ask.PASS)]:
            services = self.services
            glyphs = [
                services.glyph_by_kind(s, pad=Button.CONFIRM, keys=Button.PLAY) for s in passers
            ]
            words = (
                _("Carry on")
                if passers == [self._holder]
                else no_doubt_words(self.session.table.model.options)
            )
            draw_prompt(canvas, _distinct(glyphs), words, at, "midright", theme.BODY, room=room)

    def _draw_cue(self, canvas: Canvas, paper: FRect, colour: str) -> None:
        """Through the lead-in, on the paper that is still blank: whose hold, and which button."""
        glyph = self.services.glyph(Button.DOUBT, self._holder)
        words: str = _HOLD_NOW
        style = theme.BUTTON.tinted(theme.INK)
        if self.services.seats.alone is None:
            # Translators: calls on a player to begin their face hold.
            call = _("{name}!").format(name=self.session.name(self._holder))
            words, style = fitted(call.upper(), style, 380)
        plate = FRect(0, 0, prompt_width([glyph], words, style) + 48, 96)
        plate.midleft = paper.x + 40, paper.centery
        draw_plate(canvas, plate, Finish(colour, radius=24, bevel=True))
        draw_prompt(canvas, [glyph], words, plate.center, style=style)

    def _draw_first_hold(self, canvas: Canvas, colour: str) -> None:
        """Over the blank paper behind the pen, while the table waits for a first press."""
        box, style = self._box, theme.HINT.tinted(theme.INK)
        plate = FRect(box.x + 52, 0, 510, 124)
        plate.centery = (self._header_y + box.bottom + 13) / 2
        draw_plate(canvas, plate, Finish(colour, radius=24, bevel=True))
        glyphs = [self.services.glyph(Button.DOUBT, self._holder)]
        at = plate.centerx, plate.y + 40
        draw_prompt(canvas, glyphs, _("Press when ready"), at, style=style, room=plate.w - 30)
        words, at = _("Then keep the pen in the green."), (plate.centerx, plate.y + 90)
        canvas.text(words, at, theme.SMALL.tinted(theme.INK), room=plate.w - 30)

    @property
    def _others(self) -> list[int]:
        return [seat for seat in self.session.people if seat != self._holder]

    def _draw_doubt_box(self, canvas: Canvas) -> None:
        if seats := self._others:
            title = self.session.table.presentation.button
        elif self._window.held_by is not None:
            title, seats = _HOLD, [self._holder]
        else:
            return
        box, waiting = self._doubt_area, self._doubting_by_hold
        glyphs = self.services.doubt_glyphs(seats)
        if waiting:
            box.h -= METER_HEIGHT - 6
        if waiting and self._box is _ABOVE_ROW:
            # A second row would cover the last seat's count. Each plate has its own button too.
            glyphs = first_row(self.services.doubt_glyphs([*waiting, *seats]), box)
        draw_hint_box(canvas, title, glyphs, box, colour=theme.FOCUS)
        if waiting:
            meter = FRect(box.x - 8, box.bottom - 6, box.w + 16, METER_HEIGHT)
            self._held_doubts.draw(canvas, meter, self.session.players, waiting)

    def _draw_second_button(self, canvas: Canvas) -> None:
        services, session, others = self.services, self.session, self._others
        hecklers = [seat for seat in others if session.director.has_heckle(seat)]
        if hecklers and not self._window.spares_holder:
            glyphs = _distinct([services.glyph(Button.SECOND, seat) for seat in hecklers])
            draw_hint_box(canvas, _HECKLE, glyphs, self._left)
        if session.players[self._holder].is_person and not others:
            title: str = _ACT.upper()
            if self._is_only_person:  # with an open hand, and nobody to keep it from
                port = session.port(self._holder)
                title = _ACTING if port.is_acting else acts_words(port.acts_left)
            draw_hint_box(canvas, title, [services.glyph(Button.SECOND, self._holder)], self._left)


def _distinct(glyphs: Sequence[Glyph]) -> list[Glyph]:
    return list(dict.fromkeys(glyphs))
