"""Choosing one of two perks, after a won table."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.modes.arcade.perks import Perk
from game.modes.arcade.run import ArcadeRun
from game.words import _, joined, pgettext
from scenes.app.services import Services
from scenes.games.presentations import room_of
from scenes.input.actions import Input
from scenes.manager import Scene
from scenes.ui.form import Form
from scenes.ui.menu import Item
from scenes.ui.page import draw_footer, goes_back
from sounds.cues import Tune
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.props.perk_icons import draw_perk
from sprites.rooms.room import draw_burst
from sprites.ui.widgets import draw_panel, draw_pointer

_CARD = FRect(290, 290, 640, 530)
_TIME_TO_SEE = 0.5  # a second tap at the results must not choose


class PerkScene(Scene[Perk | None]):
    """Ends with None to leave; the same choice is then offered on Continue."""

    tune = Tune.TITLE

    def __init__(self, services: Services, ladder: ArcadeRun, offer: Sequence[Perk]) -> None:
        super().__init__(services)
        self._ladder, self.offer = ladder, offer
        self.form = Form(services, self._items)

    def _items(self) -> list[Item]:
        boxes = _CARD, _CARD.move(700, 0)
        return [
            Item(perk.key, perk.title, box, partial(self.finish, perk), custom=True)
            for perk, box in zip(self.offer, boxes, strict=False)
        ]

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(None)
        elif self.time >= _TIME_TO_SEE:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        services, rung = self.services, self._ladder.rung
        draw_burst(canvas, "truth", room_of(rung))
        heading = theme.HEADING.sized(104).tinted(theme.FOCUS).outlined(9)
        canvas.text(_("Choose a perk").upper(), (960, 122), heading, room=1700)
        canvas.text(_("You keep it for the rest of the run."), (960, 214), theme.HINT.outlined())
        for perk, item in zip(self.offer, self.form.items, strict=True):
            self._draw_perk(canvas, perk, item.box, item is self.form.focus)
        if rung.twist:
            words = joined(" ", [_("Next is {table}.").format(table=rung.title), rung.twist.rule])
            canvas.text(words, (960, 896), theme.BODY.outlined(), room=1700)
        prompts = [
            ([services.axis_glyph()], pgettext("the cursor", "Move")),
            ([services.confirm_glyph()], pgettext("a perk", "Take it")),
        ]
        draw_footer(canvas, services, prompts, back=_("Menu"))

    def _draw_perk(self, canvas: Canvas, perk: Perk, box: FRect, focused: bool) -> None:
        fill, edge = (theme.FOCUS, theme.PAPER) if focused else (theme.INK, theme.PANEL_EDGE)
        colour = theme.INK if focused else theme.PAPER
        draw_panel(canvas, box, fill=fill, edge=edge)
        draw_perk(canvas, perk.key, (box.centerx, box.y + 150), 230)
        title = canvas.text(
            perk.title.upper(),
            (box.centerx, box.y + 312),
            theme.BUTTON.tinted(colour),
            room=box.w - 160,
        )
        if focused:
            draw_pointer(canvas, (title.left - 40, title.centery), "right", 44, theme.INK)
        canvas.paragraph(
            perk.about,
            (box.centerx, box.y + 358),
            theme.HINT.tinted(colour),
            box.w - 70,
            height=box.h - 378,
        )
