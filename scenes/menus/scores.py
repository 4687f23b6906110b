"""The arcade's top ten, and lifetime figures by name."""

from __future__ import annotations

from pygame import FRect

from game.modes.arcade.tables import EDITIONS, FIRST_EDITION, LATEST_EDITION
from game.storage.scores_file import Scores
from game.words import _, figure, pgettext
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.manager import Scene
from scenes.ui.form import cycled
from scenes.ui.page import draw_footer, draw_page, goes_back
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.widgets import draw_panel

_TOP_TEN = FRect(101, 166, 700, 770)
_LIFETIME = FRect(825, 166, 994, 770)
_ROWS = 10
_STEP = 60
_LIFETIME_COLUMNS = (
    _("Games"),
    _("Wins"),
    _("Lies got through"),
    _("Right doubts"),
    _("Clean holds"),
)


class ScoresScene(Scene[None]):
    """``place`` lights up a new high score. With ``seconds``, it leaves by itself.

    It opens on the top ten of that ``edition`` of the ladder, or else on the latest in use.
    """

    def __init__(
        self,
        services: Services,
        scores: Scores,
        place: int | None = None,
        seconds: float | None = None,
        edition: int | None = None,
    ) -> None:
        super().__init__(services)
        in_use = [each for each in EDITIONS if scores.boards[each].entries]
        self._edition = self._own_edition = edition or max(in_use, default=LATEST_EDITION)
        self._editions = sorted({*in_use, self._edition, LATEST_EDITION})
        self._scores = scores
        self._lifetime = sorted(scores.lifetime.items(), key=lambda row: (-row[1].wins, row[0]))
        self._place, self._seconds = place, seconds
        self._first = 0

    def handle(self, event: Input) -> None:
        if not event.is_press:
            return
        if self._seconds or goes_back(self.services, event) or event.action is Action.CONFIRM:
            self.finish(None)
        elif event.action in ACROSS or event.action is Action.CLICK:
            self._edition = cycled(self._editions, self._edition, 1)
        elif event.action in DOWNWARD:
            last = max(0, len(self._lifetime) - _ROWS)
            self._first = min(max(self._first + DOWNWARD[event.action], 0), last)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._seconds and self.time > self._seconds:
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, _("Scores").upper())
        self._draw_top_ten(canvas)
        self._draw_lifetime(canvas)
        scrolls = len(self._lifetime) > _ROWS
        prompts = [([self.services.axis_glyph()], _("Other top ten"))] * (len(self._editions) > 1)
        prompts += [([self.services.axis_glyph(vertical=True)], _("More"))] * scrolls
        draw_footer(canvas, self.services, prompts)

    def _draw_panel(self, canvas: Canvas, box: FRect, title: str, room: float) -> None:
        draw_panel(canvas, box)
        style = theme.NAME.tinted(theme.NEON_BLUE)
        canvas.text(title, (box.x + 36, box.y + 54), style, "midleft", room=room)

    def _draw_top_ten(self, canvas: Canvas) -> None:
        box, entries = _TOP_TEN, self._scores.boards[self._edition].entries
        lit = self._place if self._edition == self._own_edition else None
        is_old = self._edition == FIRST_EDITION
        self._draw_panel(
            canvas,
            box,
            _("Old arcade top ten").upper() if is_old else _("Arcade top ten").upper(),
            box.w - 72,
        )
        canvas.text(
            pgettext("of the arcade, cleared", "Tables"),
            (box.x + 390, box.y + 116),
            theme.SMALL,
            "midright",
        )
        canvas.text(_("Points"), (box.right - 40, box.y + 116), theme.SMALL, "midright")
        for place in range(_ROWS):
            y = box.y + 176 + place * _STEP
            style = theme.HINT.tinted(theme.FOCUS if place == lit else theme.PAPER)
            canvas.text(str(place + 1), (box.x + 84, y), style.tinted(theme.SECONDARY), "midright")
            if place >= len(entries):
                canvas.text("- - -", (box.x + 124, y), style.tinted(theme.SECONDARY), "midleft")
                continue
            entry = entries[place]
            canvas.text(entry.initials, (box.x + 124, y), style, "midleft")
            canvas.text(str(entry.tables), (box.x + 390, y), style, "midright")
            canvas.text(figure(entry.points), (box.right - 40, y), style, "midright", room=250)

    def _draw_lifetime(self, canvas: Canvas) -> None:
        box = _LIFETIME
        self._draw_panel(
            canvas,
            box,
            pgettext("figures over all games", "Lifetime").upper(),
            340 if self._lifetime else box.w - 72,
        )
        if not self._lifetime:
            draw_face(canvas, "otto", Mood.DEADPAN, (box.centerx, box.y + 540), 400, time=self.time)
            canvas.text(
                _("Finish a game and your figures appear here."),
                (box.centerx, box.y + 620),
                theme.HINT,
                room=box.w - 72,
            )
            return
        xs = [box.x + 320 + column * 147 for column in range(len(_LIFETIME_COLUMNS))]
        for x, title in zip(xs, _LIFETIME_COLUMNS, strict=True):
            canvas.paragraph(title, (x, box.y + 136), theme.SMALL, 136, "midbottom", height=105)
        for row, (name, tally) in enumerate(self._lifetime[self._first : self._first + _ROWS]):
            y = box.y + 176 + row * _STEP
            name, style = fitted(name, theme.HINT.tinted(theme.FOCUS), 220)
            canvas.text(name, (box.x + 36, y), style, "midleft")
            figures = (
                tally.games,
                tally.wins,
                tally.lies_through,
                tally.right_doubts,
                tally.clean_holds,
            )
            for x, count in zip(xs, figures, strict=True):
                canvas.text(str(count), (x, y), theme.HINT, room=130)
