"""Who won, the standings or points, and what to do next."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.words import _
from scenes.app.phones import CORNER
from scenes.app.services import Services
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.ui.form import Form, across
from scenes.ui.menu import After, Item, Menu
from sounds.cues import Cue, Line, Tune
from sprites import theme
from sprites.cast.faces import draw_face, draw_head
from sprites.cast.paws import draw_paws
from sprites.cast.rig import Mood
from sprites.engine.canvas import Anchor, Canvas
from sprites.engine.lettering import fitted
from sprites.engine.motion import overshoot, progress
from sprites.props.particles import Particles
from sprites.props.prizes import Ribbon, draw_ribbon
from sprites.props.table_props import draw_crown
from sprites.rooms.room import Room, draw_burst, draw_low_rail, low_rail_y
from sprites.ui.bubble import draw_bubble
from sprites.ui.widgets import draw_panel

_PANEL = FRect(1010, 270, 810, 600)
_COLUMN = 200
_MIDDLE = 540
_TIME_TO_SEE = 0.9  # presses left over from the last reveal must not start a rematch
_TIME_FOR_PHONES = 1.0  # a thumb may still be on the doubt button
_UNATTENDED_SECONDS = 5.0
_REEL_ROLLS_AFTER = 7.0
_RIBBONS_FROM, _RIBBON_SECONDS = 1.8, 3.4
_LAMENT_AT = 1.6
_LOSER_X, _LOSER_SIZE, _ROOM_FOR_LOSER = 220, 220, 130


class Standing(NamedTuple):
    """A row of the results: under a ``character``'s face if it has one."""

    label: str
    middle: str
    right: str
    character: str | None = None
    lit: bool = False


@dataclass(frozen=True)
class Results:
    """With no ``buttons`` the scene moves on by itself."""

    headline: str
    reason: str
    winners: Sequence[str]
    remark: str
    room: Room
    columns: tuple[str, str, str]
    rows: Sequence[Standing]
    buttons: Mapping[After, str]
    happy: bool = True
    reel_rolls: bool = True  # by itself, if nobody presses anything
    loser: str | None = None  # a character, who says the ``lament``
    lament: str = ""
    nicknames: tuple[str, ...] = ()  # by seat, for the lie reel
    ribbons: Sequence[Ribbon] = ()  # of trophies; they take turns under the reason
    audience: str = ""  # the top of its board


class ResultsScene(Scene[After]):
    tune = Tune.RESULTS
    code_at = CORNER

    def __init__(self, services: Services, results: Results) -> None:
        super().__init__(services)
        self.results = results
        self._particles = Particles(services.effects)
        self._loser = results.loser if len(results.winners) == 1 else None  # or there is no room
        self._reel_to_come = results.reel_rolls and After.REEL in results.buttons
        self._ribbons_end = _RIBBONS_FROM + _RIBBON_SECONDS * len(results.ribbons)
        self._reel_at = max(_REEL_ROLLS_AFTER, self._ribbons_end)
        self.form = Form(services, self._items) if results.buttons else None
        services.audio.play(Cue.WIN if results.happy else Cue.LOSE)
        services.audio.say(results.winners[0], Line.GLOAT)
        if results.happy:
            self._particles.confetti(140)

    def _items(self) -> list[Item]:
        buttons = self.results.buttons
        return [
            Item(after.name, label, box, partial(self.finish, after), phones=True)
            for (after, label), box in zip(buttons.items(), across(len(buttons)), strict=True)
        ]

    def menu(self, phone: Device) -> Menu:
        results = self.results
        items = self.form.items if self.form and self.time >= _TIME_FOR_PHONES else []
        main = items[0].id if items else ""
        return Menu(results.headline, items, main, results.reason, winners=results.winners)

    def handle(self, event: Input) -> None:
        if event.pressed and self.time >= _TIME_TO_SEE:
            self._reel_to_come = False  # someone is choosing for themselves
        if self.form is None:
            if event.is_press:
                self.finish(After.MENU)
        elif event.pressed and event.action is Action.BACK:
            self.form.index = len(self.form.items) - 1
        elif self.time >= _TIME_TO_SEE:
            self.form.handle(event)

    @property
    def unseen_ribbons(self) -> Sequence[Ribbon]:
        """Those that have not been up for a second yet."""
        seen = math.ceil((self.time - 1 - _RIBBONS_FROM) / _RIBBON_SECONDS)
        return self.results.ribbons[max(seen, 0) :]

    def _ribbon_at(self, time: float) -> Ribbon | None:
        turns = self.results.ribbons
        if not turns or time < _RIBBONS_FROM:
            return None
        return turns[math.floor((time - _RIBBONS_FROM) / _RIBBON_SECONDS) % len(turns)]

    def update(self, dt: float) -> None:
        super().update(dt)
        is_new = self._ribbon_at(self.time) not in (None, self._ribbon_at(self.time - dt))
        if is_new and self.time < self._ribbons_end:
            self.services.audio.play(Cue.COINS)
        self._particles.update(dt)
        if self._loser and self.time - dt < _LAMENT_AT <= self.time:
            self.services.audio.say(self._loser, Line.GROAN)
        if self.form is None and self.time > _UNATTENDED_SECONDS:
            self.finish(After.PLAY)
        elif self._reel_to_come and self.time > self._reel_at:
            self._reel_to_come = False
            self.finish(After.REEL)

    def draw(self, canvas: Canvas) -> None:
        results = self.results
        draw_burst(canvas, "win" if results.happy else "suspense", results.room)
        self._draw_winners(canvas)
        self._particles.draw(canvas)
        ribbon = self._ribbon_at(self.time)
        size, headline_y, reason_y = (58, 84, 140) if ribbon else (104, 122, 214)
        room = 1120 if self.services.phones else 1700
        headline = theme.HEADING.sized(size).tinted(theme.FOCUS).outlined(9)
        canvas.text(results.headline.upper(), (960, headline_y), headline, room=room)
        canvas.text(results.reason, (960, reason_y), theme.HINT.outlined(), room=room)
        if ribbon:
            draw_ribbon(canvas, ribbon)
        self._draw_rows(canvas)
        if self.form:
            self.form.draw(canvas)
        style = theme.SMALL.tinted(theme.NEON_BLUE).outlined(4)
        canvas.text(results.audience, (_PANEL.right, 256), style, "midright", room=_PANEL.w)
        if self._reel_to_come:
            words = _("The lie reel rolls in {seconds}").format(
                seconds=math.ceil(self._reel_at - self.time)
            )
            canvas.text(
                words, (_PANEL.right, 896), theme.SMALL.tinted(theme.PAPER).outlined(4), "midright"
            )

    def _draw_winners(self, canvas: Canvas) -> None:
        winners, room = self.results.winners, self.results.room
        size = 500 if len(winners) == 1 else 400 if len(winners) == 2 else 270
        step = min(size * 0.85, 660 / max(len(winners) - 1, 1))
        risen = 1 if canvas.theme.reduced_motion else overshoot(progress(self.time, 0.1, 0.45))
        middle = _MIDDLE + _ROOM_FOR_LOSER * bool(self._loser)
        xs = [middle + (place - (len(winners) - 1) / 2) * step for place in range(len(winners))]
        for character, x in zip(winners, xs, strict=True):
            foot = (x, low_rail_y(x) + 44)
            draw_face(canvas, character, Mood.GLOATING, foot, size, time=self.time)
            crown = (x, foot[1] - size * 0.93 - 120 * (1 - risen))
            if canvas.outfit.may_be_crowned(character):
                draw_crown(canvas, crown, size * 3 // 10)
        left = xs[0] - size / 2
        if self._loser:
            self._draw_loser(canvas, self._loser)
            left = _LOSER_X - _LOSER_SIZE / 2
        draw_low_rail(canvas, room, left, xs[-1] + size / 2)
        if len(winners) == 1:
            draw_paws(canvas, winners[0], (middle, low_rail_y(middle) + 16), size)
        style, pop = theme.NAME.tinted(theme.INK), progress(self.time, 0.5, 0.2)
        draw_bubble(
            canvas,
            self.results.remark.upper(),
            (middle, 858),
            (middle, 800),
            style=style,
            pop=pop,
        )

    def _draw_loser(self, canvas: Canvas, character: str) -> None:
        foot = (_LOSER_X, low_rail_y(_LOSER_X) + 30)
        draw_face(canvas, character, Mood.BUSTED, foot, _LOSER_SIZE, time=self.time)
        top, style = foot[1] - _LOSER_SIZE, theme.BODY.tinted(theme.INK)
        pop = progress(self.time, _LAMENT_AT, 0.2)
        at, tip = (_LOSER_X, top - 70), (_LOSER_X, top + 10)
        draw_bubble(canvas, self.results.lament, at, tip, style=style, pop=pop)

    def _draw_rows(self, canvas: Canvas) -> None:
        rows = self.results.rows
        step = min(92.0, 510 / len(rows))
        box = FRect(_PANEL.x, 0, _PANEL.w, 92 + step * len(rows))
        box.centery = _PANEL.centery
        draw_panel(canvas, box)
        xs = box.x + 36, box.right - 260, box.right - 40
        anchors: tuple[Anchor, ...] = ("midleft", "midright", "midright")
        for words, x, anchor in zip(self.results.columns, xs, anchors, strict=True):
            canvas.text(words, (x, box.y + 44), theme.SMALL, anchor, room=_COLUMN)
        for place, row in enumerate(rows):
            y = box.y + 74 + step * (place + 0.5)
            style = theme.HINT.tinted(theme.FOCUS if row.lit else theme.PAPER)
            indent = 0
            if row.character:
                size = 76 if step > 80 else 56
                draw_head(canvas, row.character, (xs[0] + size / 2, y), size)
                indent = size + 18
            middle = canvas.text(row.middle, (xs[1], y), style, "midright", room=_COLUMN)
            canvas.text(row.right, (xs[2], y), style, "midright", room=_COLUMN)
            room = middle.left - 16 - xs[0] - indent
            label, fitting = fitted(row.label, style, room) if row.character else (row.label, style)
            canvas.text(label, (xs[0] + indent, y), fitting, "midleft", room=room)
