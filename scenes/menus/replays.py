"""Choosing a finished game to watch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial
from itertools import cycle, islice

from pygame import FRect

from game.match import Record
from game.people.cabinet import Cabinets
from game.review.highlights import name_in
from game.rules.moves import Play
from game.storage.replays import Replay
from game.table.seating import cast_for
from game.words import _, ngettext, pgettext
from scenes.app.services import Services
from scenes.input.actions import Input
from scenes.manager import Scene
from scenes.table.outfits import outfit_in
from scenes.table.showdown import listed
from scenes.ui.form import Form, column
from scenes.ui.menu import Item
from scenes.ui.page import draw_footer, draw_page, goes_back
from sprites import theme
from sprites.cast.faces import draw_face, draw_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.widgets import draw_panel, style_for

_A_PAGE = 7
_MONTHS = (
    *(pgettext("month", "Jan"), pgettext("month", "Feb"), pgettext("month", "Mar")),
    *(pgettext("month", "Apr"), pgettext("month", "May"), pgettext("month", "Jun")),
    *(pgettext("month", "Jul"), pgettext("month", "Aug"), pgettext("month", "Sep")),
    *(pgettext("month", "Oct"), pgettext("month", "Nov"), pgettext("month", "Dec")),
)


class ReplaysScene(Scene[Record | None]):
    def __init__(self, services: Services, replays: Sequence[Replay], cabinets: Cabinets) -> None:
        super().__init__(services)
        self._outfits = [outfit_in(cabinets, replay.record) for replay in replays]
        self._replays = replays
        self.form = Form(services, self._items) if replays else None

    def _items(self) -> list[Item]:
        boxes = cycle(islice(column(110, 170, 1700, 96), _A_PAGE))
        return [
            Item(str(index), "", next(boxes), partial(self.finish, replay.record))
            for index, replay in enumerate(self._replays)
        ]

    def _on_page(self, form: Form) -> range:
        first = form.index - form.index % _A_PAGE
        return range(first, min(first + _A_PAGE, len(self._replays)))

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(None)
        elif self.form:
            self.form.handle(event, self._on_page(self.form))

    def draw(self, canvas: Canvas) -> None:
        form = self.form
        place = _("{place} of {total}").format(
            place=form and form.index + 1, total=len(self._replays)
        )
        draw_page(canvas, _("Replays").upper(), place if form else "")
        if form is None:
            draw_face(canvas, "coop", Mood.DEADPAN, (960, 720), 500, time=self.time)
            canvas.text(
                _("Finish a game and you can watch it here."),
                (960, 800),
                theme.COUNT.outlined(6),
                room=1700,
            )
            draw_footer(canvas, self.services)
            return
        for index in self._on_page(form):
            self._draw_row(canvas, index, form.items[index].box, index == form.index)
        prompts = [
            ([self.services.axis_glyph(vertical=True)], pgettext("the cursor", "Move")),
            ([self.services.confirm_glyph()], pgettext("a replay", "Watch")),
        ]
        draw_footer(canvas, self.services, prompts)

    def _draw_row(self, canvas: Canvas, index: int, box: FRect, focused: bool) -> None:
        replay, outfit = self._replays[index], self._outfits[index]
        record = replay.record
        cast = cast_for(record.names, len(record.deal.hands))
        draw_panel(canvas, box, fill=theme.FOCUS if focused else theme.INK, edge=theme.PANEL_EDGE)
        tint = theme.INK if focused else theme.PAPER
        title = record.deal.options.spec.title.upper()
        canvas.text(
            title,
            (box.x + 30, box.centery),
            style_for(title, theme.NAME.tinted(tint), 284),
            "midleft",
            room=284,
        )
        plays = sum(isinstance(move, Play) for move in record.moves)
        winners = [name_in(replace(record, names=cast), seat) for seat in replay.winners]
        at, style = (box.x + 330, box.centery), theme.BODY.tinted(tint)
        canvas.paragraph(_outcome(winners, plays), at, style, 580, "midleft", height=box.h - 24)
        for seat, character in enumerate(cast):
            at = box.x + 960 + seat * 60, box.centery
            draw_head(canvas, character, at, 56, hat=outfit.hat_of(character))
        canvas.text(_date(replay.when), (box.right - 30, box.centery), style, "midright", room=250)


def _outcome(winners: Sequence[str], plays: int) -> str:
    if not winners:
        return ngettext("{count} play", "{count} plays", plays)
    names = listed([fitted(name, theme.BODY, 240)[0] for name in winners])
    if len(winners) == 1:
        return ngettext("{name} won in {count} play", "{name} won in {count} plays", plays).format(
            name=names
        )
    return ngettext("{names} won in {count} play", "{names} won in {count} plays", plays).format(
        names=names
    )


def _date(when: datetime) -> str:
    day, month = f"{when:%d}", _MONTHS[when.month - 1]
    return _("{day} {month}, {time}").format(day=day, month=month, time=f"{when:%H:%M}")
