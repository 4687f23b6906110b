"""A choice between a few ways to play, each on a card with a picture and its minutes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect, Vector2

from game.settings import Settings
from game.table import pace
from game.table.seating import TableSetup
from game.words import _, joined, pgettext
from scenes.app.services import Services
from scenes.input.actions import Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.ui.form import Form
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, goes_back
from sounds.cues import Tune
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.props.rules_picture import draw_rules_picture
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_panel, draw_tag, style_for

_ROW = FRect(110, 196, 1700, 716)
_GAP = 24
_NARROW = 380


class ChoiceCard(NamedTuple):
    name: str
    sentence: str
    minutes: float
    picture: Callable[[Canvas, Vector2], None]

    @property
    def whole_minutes(self) -> int:
        return max(1, round(self.minutes))

    @property
    def length(self) -> str:
        return _("About {minutes} min").format(minutes=self.whole_minutes)

    def item(self, id: str, box: FRect, press: Callable[[], None]) -> Item:
        about = joined(
            " ", [self.sentence, _("About {minutes} min.").format(minutes=self.whole_minutes)]
        )
        return Item(id, self.name.upper(), box, press, help=about, phones=True)


def row_of(row: FRect, count: int) -> list[FRect]:
    width = (row.w + _GAP) / count - _GAP
    return [FRect(row.x + place * (width + _GAP), row.y, width, row.h) for place in range(count)]


def table_card(name: str, table: TableSetup, settings: Settings) -> ChoiceCard:
    options = table.options
    presets = options.spec.presets
    own, traditional = presets[options.preset], next(iter(presets.values()))
    sentence = own.pitch or traditional.pitch or own.about
    picture = partial(draw_rules_picture, options=options)
    return ChoiceCard(name, sentence, pace.minutes(table, settings), picture)


class ChoiceScene(Scene[str | None]):
    """Ends with the name of a card, or None for back."""

    tune = Tune.TITLE

    def __init__(
        self, services: Services, heading: str, aside: str, cards: Sequence[ChoiceCard], first: str
    ) -> None:
        super().__init__(services)
        self._heading, self._aside, self._cards = heading, aside, cards
        items = [
            cards[place].item(str(place), box, partial(self.finish, cards[place].name))
            for place, box in enumerate(row_of(_ROW, len(cards)))
        ]
        self.form = Form(services, lambda: items, [card.name for card in cards].index(first))

    def menu(self, phone: Device) -> Menu:
        return Menu(self._heading, self.form.items)

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(None)
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        services = self.services
        draw_page(canvas, self._heading, self._aside)
        for card, item in zip(self._cards, self.form.items, strict=True):
            draw_card(canvas, card, item.box, item is self.form.focus)
        prompts = [
            ([services.axis_glyph()], _("Choose")),
            ([services.confirm_glyph()], pgettext("start a game", "Play")),
        ]
        draw_footer(canvas, services, prompts)


def draw_card(canvas: Canvas, card: ChoiceCard, box: FRect, focused: bool) -> None:
    tint = theme.FOCUS if focused else theme.SECONDARY
    if focused:
        draw_plate(canvas, box.inflate(22, 22), Finish(theme.FOCUS, radius=34))
    draw_panel(canvas, box, fill=theme.PANEL if focused else theme.INK)
    is_narrow = box.w < _NARROW
    title = theme.BUTTON.sized(42) if is_narrow else theme.BUTTON
    at = box.centerx, box.y + box.h * 0.085
    name, room = card.name.upper(), box.w - 32
    canvas.text(name, at, style_for(name, title.tinted(tint), room), room=room)
    card.picture(canvas, Vector2(box.centerx, box.y + box.h * 0.335))
    body, at = theme.BODY.sized(29 if is_narrow else 32), (box.centerx, box.y + box.h * 0.695)
    canvas.paragraph(card.sentence, at, body, box.w - 40, "center", height=box.h * 0.34)
    at, style = (box.centerx, box.bottom - 46), theme.BODY.tinted(theme.INK)
    draw_tag(canvas, card.length, at, fill=tint, style=style, room=room)
