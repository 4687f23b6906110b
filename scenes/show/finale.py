"""The end of a Show: the podium, an award for everyone, and the picture."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.modes.board import Board, Entry
from game.modes.show.awards import Honour, honours
from game.words import _, pgettext
from scenes.app.services import Services
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.show.keepsake import draw_keepsake
from scenes.show.podium import ARRIVALS, champions_line, draw_podium
from scenes.ui.form import Form, across
from scenes.ui.menu import After, Item, Menu
from scenes.ui.page import FOOTER_Y, draw_page
from scenes.ui.reading import time_to_read
from sounds.cues import Cue, Line, Tune
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.props.particles import Particles
from sprites.rooms.room import Room, draw_burst
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_panel, style_for

_AWARDS_A_PAGE = 8
_PAGE_SECONDS = 12.0
_TIME_TO_SEE = 0.9
_EACH_AWARD = 0.3
_CROWNED = ARRIVALS[0]
_BUTTONS = {
    After.PLAY: _("Another Show").upper(),
    After.LOBBY: _("New table").upper(),
    After.MENU: _("Menu").upper(),
}


class FinaleScene(Scene[After]):
    """Its pages turn by themselves, as far as the picture. If kept, that is in ``folder``."""

    tune = Tune.RESULTS

    def __init__(self, services: Services, board: Board, folder: str) -> None:
        super().__init__(services)
        self._board, self._places, self._honours = board, board.places, honours(board)
        self.folder = folder
        pages = -(-len(self._honours) // _AWARDS_A_PAGE)
        each = -(-len(self._honours) // pages)
        self._pages: list[Callable[[Canvas], None]] = [
            self._draw_podium,
            *(partial(self._draw_awards, self._honours[n * each :][:each]) for n in range(pages)),
            self._draw_picture,
        ]
        self.page, self._age = 0, 0.0
        self._particles = Particles(services.effects)
        items = [
            Item(then.name, label, box, partial(self.finish, then), phones=True)
            for (then, label), box in zip(_BUTTONS.items(), across(len(_BUTTONS)), strict=True)
        ]
        self.form = Form(services, lambda: items)
        services.audio.play(Cue.DRUMROLL)

    @property
    def is_on_picture(self) -> bool:
        return self.page == len(self._pages) - 1

    def _turn_to(self, page: int) -> None:
        self.page, self._age = page, 0.0
        self.services.audio.play(Cue.SELECT if self.is_on_picture else Cue.COINS)

    def menu(self, phone: Device) -> Menu:
        if self.time < _CROWNED:
            return Menu(_("And the champion is..."), note=_("Eyes on the big screen."))
        # It names the page that it leads to, so that a second tap does not turn another.
        turn = partial(self._turn_to, self.page + 1)
        items = [
            Item(
                f"page:{self.page + 1}", pgettext("go on", "Next").upper(), press=turn, phones=True
            )
        ]
        items = self.form.items if self.is_on_picture else items
        own = (honour for entry, honour in self._honours if entry.player.phone == phone.phone)
        menu = Menu(champions_line(self._places), has_board=True, award=next(own, ()))
        return menu._replace(items=items * (self._age >= _TIME_TO_SEE), main=items[0].id)

    def handle(self, event: Input) -> None:
        if not event.pressed or self._age < _TIME_TO_SEE:
            return
        if event.action is Action.BACK and self.page:
            self._turn_to(self.page - 1)
        elif self.is_on_picture:
            self.form.handle(event)
        elif event.action in (Action.CONFIRM, Action.CLICK) and self.time >= _CROWNED + 1:
            self._turn_to(self.page + 1)

    def update(self, dt: float) -> None:
        super().update(dt)
        self._age += dt
        self._particles.update(dt)
        for place, arrival in zip(self._places, ARRIVALS, strict=False):
            if self.time - dt < arrival <= self.time:
                self.services.audio.play(Cue.FANFARE if arrival == _CROWNED else Cue.POINTS)
                self.services.audio.say(place.entry.player.character, Line.GLOAT)
                self._particles.confetti(220 * (arrival == _CROWNED))
        details = [honour.detail for _entry, honour in self._honours] if self.page else []
        if self._age > time_to_read(_PAGE_SECONDS, *details) and not self.is_on_picture:
            self._turn_to(self.page + 1)

    def draw(self, canvas: Canvas) -> None:
        self._pages[self.page](canvas)
        if not self.is_on_picture and self.time >= _CROWNED + 1:
            glyphs, style = [self.services.confirm_glyph()], theme.BODY.outlined()
            draw_prompt(
                canvas, glyphs, pgettext("go on", "Next"), (100, FOOTER_Y), "midleft", style
            )

    def _draw_podium(self, canvas: Canvas) -> None:
        is_crowned = self.time >= _CROWNED
        draw_burst(canvas, "win" if is_crowned else "suspense", Room.SHARK_TANK)
        draw_podium(canvas, self._places, 960, 400, self.time)
        self._particles.draw(canvas)
        words = champions_line(self._places) if is_crowned else _("And the champion is...")
        headline = theme.HEADING.sized(84).tinted(theme.FOCUS).outlined(9)
        canvas.text(words.upper(), (960, 104), headline, room=1700)

    def _draw_awards(self, given: Sequence[tuple[Entry, Honour]], canvas: Canvas) -> None:
        draw_page(canvas, _("The awards").upper())
        rows = 1 if len(given) <= 4 else 2
        columns, height = -(-len(given) // rows), 380 if rows == 2 else 620
        for index, (entry, honour) in enumerate(given[: 1 + int(self._age / _EACH_AWARD)]):
            row, column = divmod(index, columns)
            in_row = min(columns, len(given) - row * columns)
            top = 164 + row * (height + 16) if rows == 2 else 230
            box = FRect(960 + (column - in_row / 2) * 432 + 8, top, 416, height)
            self._draw_award(canvas, box, entry, honour)

    def _draw_award(self, canvas: Canvas, box: FRect, entry: Entry, honour: Honour) -> None:
        character, middle, room = entry.player.character, box.centerx, box.w - 32
        colour, size = theme.CHARACTER_COLOURS[character], 220 if box.h < 500 else 320
        draw_panel(canvas, box, edge=colour)
        draw_face(
            canvas, character, Mood.GLOATING, (middle, box.bottom - 156), size, time=self.time
        )
        name, style = fitted(entry.player.name, theme.HINT.tinted(colour), room)
        canvas.text(name, (middle, box.bottom - 126), style)
        title = honour.title.upper()
        style = style_for(title, theme.NAME.tinted(theme.FOCUS), room)
        canvas.text(title, (middle, box.bottom - 78), style, room=room)
        canvas.text(honour.detail, (middle, box.bottom - 34), theme.SMALL, room=room)

    def _draw_picture(self, canvas: Canvas) -> None:
        draw_keepsake(canvas, self._board, self.time)
        self.form.draw(canvas)
        style = theme.SMALL.tinted(theme.PAPER).outlined(4)
        lines: list[tuple[str, theme.TextStyle]] = []
        if self.services.phones:
            lines.append((_("Save this picture from your phone."), style))
        if self.folder:
            lines.append((_("The computer keeps this picture in the folder:"), style))
            lines.append((self.folder, style.tinted(theme.NEON_BLUE)))
        for row, (words, style) in enumerate(lines):
            canvas.text(words, (108, 186 + 35 * row), style, "midleft", room=890)
