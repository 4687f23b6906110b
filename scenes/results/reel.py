"""The lie reel: a finished game's best moments face up, its awards, and everyone's hand size."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.match import Record
from game.review import highlights
from game.review.highlights import Moment
from game.words import _, joined, pgettext
from scenes.app.services import Services
from scenes.games.presentations import presentation_of
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.table.showdown import SIDES, draw_contestant, draw_cry
from scenes.table.spread import FLIP_SECONDS, draw_spread, false_last
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, goes_back
from scenes.ui.reading import time_to_read
from sounds.cues import Cue
from sprites import theme
from sprites.cards.emblem import emblem_of
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.engine.motion import progress
from sprites.props.table_props import draw_crown
from sprites.rooms.room import draw_burst
from sprites.ui.chart import draw_hand_chart
from sprites.ui.widgets import draw_panel

_MOMENT_SECONDS = 6.0
_PAGE_SECONDS = 12.0
_FIRST_FLIP = 0.6
_FLIP_GAP = 0.18


class ReelScene(Scene[None]):
    def __init__(self, services: Services, record: Record) -> None:
        super().__init__(services)
        self._record = record
        self._presentation = presentation_of(record.deal.options.game, services.settings.shout)
        self._names = [highlights.name_in(record, seat) for seat in range(len(record.names))]
        self._moments = highlights.moments(record)
        self._awards = highlights.awards(record)
        self._chart = highlights.hand_chart(record)
        self._knowledge = self._who_knew() if record.deal.options.spec.cards_are_clues else ""
        self.pages: list[Callable[[Canvas], None]] = [
            *(partial(self._draw_moment, moment) for moment in self._moments),
            *[self._draw_awards] * bool(self._awards),
            self._draw_chart,
        ]
        self.page = 0
        self._age = 0.0
        self._is_steered = False  # so the pages that take reading wait for the reader

    def _who_knew(self) -> str:
        record = self._record
        facts = zip(
            self._names,
            highlights.knew_at(record),
            highlights.cards_seen_count(record),
            strict=True,
        )
        unsure = _("{name} saw only {seen} of the 18.")
        sure = _("{name} had seen enough to know by play {play}.")
        lines = (
            (unsure if play is None else sure).format(name=name, play=play, seen=seen)
            for name, play, seen in facts
        )
        return joined("  ", lines)

    def _turn_to(self, page: int) -> None:
        if page >= len(self.pages):
            self.finish(None)
        elif page >= 0:
            self.page, self._age = page, 0.0
            self.services.audio.play(Cue.SELECT)

    def menu(self, phone: Device) -> Menu:
        page, last = self.page, len(self.pages) - 1
        turns = [(_("Back"), page - 1)] * (page > 0)
        turns.append((pgettext("go on", "Next") if page < last else _("Done"), page + 1))
        # Each names the page that it leads to, so that a second tap does not turn another.
        items = [
            Item(f"page:{to}", label.upper(), press=partial(self._turn_to, to), phones=True)
            for label, to in turns
        ]
        note = _("Page {page} of {pages}, on the big screen.").format(page=page + 1, pages=last + 1)
        return Menu(
            _("The lie reel"), [self.back_item(_("Skip").upper()), *items], items[-1].id, note
        )

    def handle(self, event: Input) -> None:
        self._is_steered |= event.is_press
        if goes_back(self.services, event):
            self.finish(None)
        elif event.pressed and event.action in (Action.CONFIRM, Action.RIGHT, Action.CLICK):
            self._turn_to(self.page + 1)
        elif event.pressed and event.action is Action.LEFT:
            self._turn_to(self.page - 1)

    def update(self, dt: float) -> None:
        super().update(dt)
        before, self._age = self._age, self._age + dt
        if self.page < len(self._moments):
            if before < _FIRST_FLIP <= self._age:
                self.services.audio.play(Cue.FLIP)
            if self._age > time_to_read(_MOMENT_SECONDS, self._moments[self.page].caption):
                self._turn_to(self.page + 1)
        elif not self._is_steered:
            details = (award.detail for award in self._awards)
            if self._age > time_to_read(_PAGE_SECONDS, self._knowledge, *details):
                self._turn_to(self.page + 1)

    def draw(self, canvas: Canvas) -> None:
        self.pages[self.page](canvas)
        words = _("Next ({page} of {pages})").format(page=self.page + 1, pages=len(self.pages))
        draw_footer(canvas, self.services, [([self.services.confirm_glyph()], words)])

    def _draw_moment(self, moment: Moment, canvas: Canvas) -> None:
        claim, room, age = moment.claim, self._presentation.room, self._age
        honest = claim.is_true_of(moment.cards)
        draw_burst(canvas, "truth" if honest else "lie", room)
        canvas.text(
            moment.title.upper(),
            (960, 126),
            theme.HEADING.sized(104).tinted(theme.FOCUS).outlined(9),
            room=1700,
        )
        when = pgettext("which turn of the game it was", "Play {play}").format(play=moment.play)
        canvas.text(when, (960, 226), theme.HINT.outlined())
        cards = false_last(claim, moment.cards)
        turned = [
            progress(age, _FIRST_FLIP + n * _FLIP_GAP, FLIP_SECONDS) for n in range(len(cards))
        ]
        got_away = honest or moment.doubter is None
        moods = (Mood.BUSTED, Mood.GLOATING) if got_away else (Mood.GLOATING, Mood.BUSTED)
        if turned[-1] < 1:
            moods = (Mood.SUSPICIOUS, Mood.DEADPAN)
        if moment.doubter is None:
            self._draw_seat(canvas, (claim.seat + 1) % len(self._names), Mood.DEADPAN, SIDES[0])
        else:
            self._draw_seat(canvas, moment.doubter, moods[0], SIDES[0])
            draw_cry(canvas, self._presentation.cry, SIDES[0], progress(age, 0.3, 0.2))
        self._draw_seat(canvas, claim.seat, moods[1], SIDES[1])
        draw_cry(canvas, claim.words, SIDES[1], progress(age, 0.1, 0.2), emblem_of(claim))
        draw_spread(canvas, claim, cards, turned, 580)
        canvas.text(moment.caption, (960, 928), theme.HINT.outlined(), room=1700)

    def _draw_seat(self, canvas: Canvas, seat: int, mood: Mood, x: float) -> None:
        character, name = self._record.names[seat], self._names[seat]
        draw_contestant(canvas, self._presentation.room, character, mood, x, None, self._age, name)

    def _draw_awards(self, canvas: Canvas) -> None:
        draw_page(canvas, _("The awards").upper())
        for place, award in enumerate(self._awards):
            if self._age < place * 0.25:
                break
            box = FRect(960 + (place - len(self._awards) / 2) * 432 + 8, 210, 416, 680)
            character = self._record.names[award.seat]
            colour = theme.CHARACTER_COLOURS[character]
            draw_panel(canvas, box, edge=colour)
            draw_face(
                canvas, character, Mood.GLOATING, (box.centerx, box.y + 400), 320, time=self.time
            )
            if canvas.outfit.may_be_crowned(character):
                draw_crown(canvas, (box.centerx, box.y + 62), 96)
            name, style = fitted(self._names[award.seat], theme.NAME.tinted(colour), box.w - 40)
            canvas.text(name, (box.centerx, box.y + 440), style)
            title = theme.NAME.tinted(theme.FOCUS)
            canvas.paragraph(
                award.title.upper(), (box.centerx, box.y + 526), title, 380, "center", height=100
            )
            canvas.paragraph(
                award.detail, (box.centerx, box.y + 620), theme.BODY, 380, "center", height=104
            )

    def _draw_chart(self, canvas: Canvas) -> None:
        draw_page(canvas, _("How it went").upper())
        lines = list(zip(self._record.names, self._chart.sizes, strict=True))
        box = FRect(101, 170, 1718, 700 if self._knowledge else 760)
        draw_hand_chart(
            canvas, box, lines, self._chart.marks, progress(self._age, 0, 1.2), self._names
        )
        canvas.text(self._knowledge, (960, 916), theme.BODY.outlined(), room=1710)
