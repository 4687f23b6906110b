"""Between the Show's games: the points land, the board moves, and the best moment is told."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from pygame import FRect
from pygame.math import lerp

from game.match import Record
from game.modes.board import Place
from game.modes.show.points import Sheet
from game.modes.show.show import Show
from game.review import highlights
from game.words import _, joined, ngettext, pgettext
from scenes.app.phones import CORNER
from scenes.app.services import Services
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.show.best_moment import draw_best_moment
from scenes.table.showdown import listed
from scenes.ui.form import Form, across
from scenes.ui.menu import After, Item, Menu
from sounds.cues import Cue, Line, Tune
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.engine.motion import ease_in_out, progress
from sprites.props.particles import Particles
from sprites.rooms.room import Room, draw_burst
from sprites.ui.icons import Direction
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_panel, draw_pointer

_MOMENT = FRect(104, 196, 640, 690)
_BOARD = FRect(770, 196, 1046, 690)
_MOST_ROWS = 11
# Translators: these four head narrow columns of points. Keep each very short.
_PLACE = pgettext("points for", "Place")
_CATCHES = pgettext("points for", "Catches")
_LIES = pgettext("points for", "Lies")
_VOTES = pgettext("points for", "Votes")
_COLUMNS = {_PLACE: 510, _CATCHES: 642, _LIES: 764, _VOTES: 886}  # their right edges
_FIRST_COLUMN, _EACH_COLUMN = 0.9, 0.55
_MOVES, _MOVE_SECONDS = 3.3, 0.8
_SETTLED = _MOVES + _MOVE_SECONDS
_TIME_TO_SEE = 0.9  # presses left over from the last reveal must not skip it


class _Row(NamedTuple):
    """``was`` and ``now`` are lines of the board, from 0."""

    place: Place
    sheet: Sheet
    was: int
    now: int

    @property
    def points_before(self) -> int:
        return self.place.entry.points - sum(self.sheet)


def _rows(before: Show, after: Show, record: Record) -> list[_Row]:
    sheets = {after.board.line_of(entry.player): sheet for entry, sheet in before.scored(record)}
    rows = [
        _Row(place, sheets.get(after.board.line_of(place.entry.player), Sheet()), 0, now)
        for now, place in enumerate(after.board.places)
    ]
    # Equals start in the order of their names, which gives nothing away.
    rows.sort(key=lambda row: (-row.points_before, row.place.entry.player.name))
    return [row._replace(was=was) for was, row in enumerate(rows)]


class StandingsScene(Scene[After]):
    tune = Tune.RESULTS
    code_at = CORNER

    def __init__(self, services: Services, before: Show, after: Show, record: Record) -> None:
        super().__init__(services)
        self._record, self._room = record, Room(before.venue.room)
        self._rows = _rows(before, after, record)
        self._is_sealed = after.finished  # the podium says who has won
        self._moment = next(iter(highlights.moments(record)), None)
        self._winners = [before.setup.players[seat] for seat in after.results[-1]]
        self._particles = Particles(services.effects)
        names = listed([player.name for player in self._winners])
        # Translators: "it" is one game of the Show.
        self.headline = ngettext(
            "{names} wins it!", "{names} share it!", len(self._winners)
        ).format(names=names)
        so_far = _("After game {game} of {games}").format(
            game=len(after.results), games=len(after.acts)
        )
        self._note = _("After the final") if after.finished else so_far
        onward = (
            _("To the podium").upper()
            if after.finished
            else _("The final").upper()
            if after.is_final
            else _("Next game").upper()
        )
        buttons = {
            After.PLAY: onward,
            After.REEL: _("Lie reel").upper(),
            After.MENU: _("Menu").upper(),
        }
        items = [
            Item(then.name, label, box, partial(self.finish, then), phones=True)
            for (then, label), box in zip(buttons.items(), across(len(buttons)), strict=True)
        ]
        self.form = Form(services, lambda: items)
        services.audio.play(Cue.WIN)
        services.audio.say(self._winners[0].character, Line.GLOAT)
        self._particles.confetti(70)

    def menu(self, phone: Device) -> Menu:
        own = next((r for r in self._rows if r.place.entry.player.phone == phone.phone), None)
        note = self._note
        if own:
            note = joined(". ", [note, _("You scored {points}.").format(points=sum(own.sheet))])
        items = self.form.items if self.time >= _TIME_TO_SEE else []
        winners = [player.character for player in self._winners]
        menu = Menu(self.headline, items, After.PLAY.name, note, winners=winners)
        return menu._replace(has_board=not self._is_sealed)

    def handle(self, event: Input) -> None:
        if self.time < _TIME_TO_SEE:
            return
        if self.time < _SETTLED and event.pressed and event.action is Action.CONFIRM:
            self.time = _SETTLED
        elif event.pressed and event.action is Action.BACK:
            self.form.index = len(self.form.items) - 1
        else:
            self.form.handle(event)

    def _columns_at(self, time: float) -> float:
        """How many have landed, with a share for the one that is being counted."""
        return len(_COLUMNS) * progress(time, _FIRST_COLUMN, len(_COLUMNS) * _EACH_COLUMN)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._particles.update(dt)
        for column in range(len(_COLUMNS)):
            lands = self.time - dt < _FIRST_COLUMN + column * _EACH_COLUMN <= self.time
            if lands and any(row.sheet[column] for row in self._rows):
                self.services.audio.play(Cue.POINTS)
        if self.time - dt < _MOVES <= self.time and not self._is_sealed:
            self.services.audio.play(Cue.SWEEP)

    def draw(self, canvas: Canvas) -> None:
        draw_burst(canvas, "win", self._room)
        self._particles.draw(canvas)
        headline = theme.HEADING.sized(84).tinted(theme.FOCUS).outlined(9)
        canvas.text(self.headline.upper(), (104, 112), headline, "midleft", room=1400)
        if self._moment:
            draw_best_moment(canvas, _MOMENT, self._moment, self._record.names, self.time)
        draw_panel(canvas, _BOARD, fill=theme.INK)
        y = _BOARD.y + 40
        canvas.text(self._note, (_BOARD.x + 28, y), theme.SMALL, "midleft", room=360)
        for column, (words, right) in enumerate(_COLUMNS.items()):
            if any(row.sheet[column] for row in self._rows) or words is not _VOTES:
                canvas.text(words, (_BOARD.x + right, y), theme.SMALL, "midright", room=112)
        canvas.text(_("Total"), (_BOARD.right - 36, y), theme.SMALL, "midright", room=112)
        # Those who climb pass over those who fall.
        for row in sorted(self._rows, key=lambda row: row.was - row.now):
            self._draw_row(canvas, row)
        self.form.draw(canvas)

    def _draw_row(self, canvas: Canvas, row: _Row) -> None:
        lines = min(len(self._rows), _MOST_ROWS + (len(self._rows) == _MOST_ROWS + 1))
        moved = 0 if self._is_sealed else ease_in_out(progress(self.time, _MOVES, _MOVE_SECONDS))
        moved = round(moved) if canvas.theme.reduced_motion else moved
        line, step = lerp(row.was, row.now, moved), min(104, 608 / min(len(self._rows), 12))
        if line > lines - 0.99:
            if row.now == lines and moved == 1:
                more = ngettext(
                    "And {count} more, on their phone",
                    "And {count} more, on their phones",
                    len(self._rows) - lines,
                )
                canvas.text(more, (_BOARD.centerx, _BOARD.bottom - 36), theme.SMALL)
            return
        box = FRect(_BOARD.x + 14, _BOARD.y + 72 + step * line, _BOARD.w - 28, step - 4)
        leads = moved == 1 and row.place.number == 1
        canvas.cover_text(box)
        draw_plate(canvas, box, Finish(theme.PANEL, theme.FOCUS if leads else theme.PANEL, 16))
        player, y = row.place.entry.player, box.centery
        style = (theme.HINT if step > 64 else theme.BODY.sized(32)).tinted(
            theme.FOCUS if leads else theme.PAPER
        )
        if moved == 1:
            canvas.text(str(row.place.number), (box.x + 34, y), style)
        if moved == 1 and row.points_before and row.now != row.was:
            rose = row.now < row.was
            way: Direction = "up" if rose else "down"
            draw_pointer(canvas, (box.x + 72, y), way, 26, theme.TRUE if rose else theme.FALSE)
        mood = Mood.GLOATING if leads else Mood.DEADPAN
        draw_head(canvas, player.character, (box.x + 130, y), min(76, round(step) - 4), mood)
        name, fitting = fitted(player.name, style, 230)
        canvas.text(name, (box.x + 180, y), fitting, "midleft")
        landed, total = self._columns_at(self.time), float(row.points_before)
        for column, (points, right) in enumerate(zip(row.sheet, _COLUMNS.values(), strict=True)):
            total += points * progress(landed, column, 1)
            if points and landed > column:
                gain = theme.BODY.sized(32).tinted(theme.NEON_BLUE)
                canvas.text(f"+{points}", (_BOARD.x + right, y), gain, "midright")
        words = "?" if self._is_sealed and landed else str(5 * round(total / 5))
        canvas.text(words, (_BOARD.right - 36, y), style, "midright")
