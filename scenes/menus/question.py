"""A question with a few answers."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from game.words import _
from scenes.app.services import Services
from scenes.input.actions import Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.ui.form import Form, column
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, goes_back
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.ui.widgets import draw_panel

_PANEL = FRect(760, 220, 1040, 660)


class QuestionScene(Scene[str | None]):
    """``answers`` has a label and a line about it for each id. Ends with the id, or None for back.

    With ``seconds``, the last answer, which deals, is taken if nobody touches anything for so long.
    """

    shared: Sequence[str] = ()  # the answers that any player's phone may give

    def __init__(
        self,
        services: Services,
        heading: str,
        words: str,
        answers: Mapping[str, tuple[str, str]],
        asker: str,
        seconds: float | None = None,
    ) -> None:
        super().__init__(services)
        self.heading, self.words, self._asker = heading, words, asker
        self._seconds = seconds
        self._back = _("Back") if seconds is None else _("Skip")
        top = _PANEL.y + 220 - 50 * (len(answers) > 3)
        rows = column(_PANEL.x + 140, top, _PANEL.w - 280, 84, 18)
        items = [
            Item(answer, label, next(rows), partial(self.finish, answer), help=about, phones=True)
            for answer, (label, about) in answers.items()
        ]
        self.form = Form(services, lambda: items)

    def menu(self, phone: Device) -> Menu:
        return Menu(self.heading, self.form.items, note=self.words, shared=self.shared)

    def handle(self, event: Input) -> None:
        if event.is_press:
            self._seconds = None
        if goes_back(self.services, event):
            self.finish(None)
        else:
            self.form.handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._seconds is not None and self.time >= self._seconds:
            self.finish(self.form.items[-1].id)

    def draw(self, canvas: Canvas) -> None:
        aside = ""
        if self._seconds is not None:
            left = math.ceil(self._seconds - self.time)
            aside = _("Deal in {seconds}").format(seconds=left)
        draw_page(canvas, self.heading, aside)
        draw_face(canvas, self._asker, Mood.SUSPICIOUS, (420, 800), 500, time=self.time, look=1)
        draw_panel(canvas, _PANEL)
        at, height = (
            (_PANEL.centerx, _PANEL.y + 110),
            2 * (self.form.items[0].box.y - _PANEL.y - 122),
        )
        canvas.paragraph(self.words, at, theme.HINT, 920, "center", height=height)
        self.form.draw(canvas)
        about = theme.BODY.tinted(theme.SECONDARY)
        at, height = (
            (_PANEL.centerx, _PANEL.bottom - 66),
            2 * (_PANEL.bottom - 70 - self.form.items[-1].box.bottom),
        )
        canvas.paragraph(
            self.form.focus.help, at, about, 980, "center", height=min(max(height, 42), 84)
        )
        draw_footer(
            canvas, self.services, [([self.services.confirm_glyph()], _("Select"))], self._back
        )
