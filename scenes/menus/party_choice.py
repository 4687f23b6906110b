"""What a party plays: a few named cards, with the lesser choices in a row beneath."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from typing import Literal

from pygame import FRect, Vector2

from game.modes.programmes import OURS, SHORT_SHOW, SHOW, Programme
from game.modes.quick_play import choice_name
from game.settings import Settings, Shout
from game.table.seating import Company
from game.words import _, pgettext
from scenes.app.phones import CORNER
from scenes.app.services import Services
from scenes.input.actions import Action, Input
from scenes.input.buttons import Button, Device
from scenes.manager import Scene
from scenes.menus.choice import ChoiceCard, draw_card, row_of, table_card
from scenes.ui.choices import change_settings
from scenes.ui.form import Form, cycled
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, goes_back
from sounds.cues import Tune
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.props.table_props import draw_crown
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_badge

_CARDS = FRect(110, 176, 1700, 640)
_BUTTONS = FRect(110, 842, 1190, 64)
_SHOUT = FRect(1320, 842, 490, 64)
_DOUBLE_TAP = 0.35
_ALSO_CALLED = _("I Doubt It is also called Cheat, BS or Bluff.")
_SHOWS = {
    SHOW: (
        _("The Show"),
        _("Five games, each with a twist. Points add up, and one of you is champion."),
    ),
    SHORT_SHOW: (_("Short Show"), _("Three games, each with a twist, and then a champion.")),
}
# Each has its place, side and height. The champion's is drawn last.
_STEPS = ((3, 1, 62), (2, -1, 84), (1, 0, 110))


def _card(programme: Programme, company: Company, settings: Settings) -> ChoiceCard:
    table = programme.rules.at(company)
    card = table_card(choice_name(table.options), table, settings)
    card = card._replace(minutes=programme.minutes(company, settings))
    if programme.acts:
        name, sentence = _SHOWS[programme.key]
        picture = partial(_draw_podium, cast=[player.character for player in table.players])
        return ChoiceCard(name, sentence, card.minutes, picture)
    if programme.key == OURS:
        sentence = _("{game}, just as you set it under More rules.").format(
            game=table.options.spec.title
        )
        return card._replace(name=_("Our rules"), sentence=sentence)
    return card


def _draw_podium(canvas: Canvas, at: Vector2, cast: Sequence[str]) -> None:
    for place, side, height in _STEPS:
        step = FRect(at.x + side * 94 - 45, at.y + 112 - height, 90, height)
        draw_plate(canvas, step, Finish(theme.MEDALS[place], radius=12))
        canvas.text(str(place), step.center, theme.HINT.tinted(theme.INK))
        mood, size = (Mood.SUSPICIOUS, 84) if side else (Mood.GLOATING, 108)
        draw_head(canvas, cast[place - 1], (step.centerx, step.y - size * 0.42), size, mood)
    if not canvas.outfit.hat_of(cast[0]):
        draw_crown(canvas, at + (0, -92), 52)


class PartyChoiceScene(Scene[Programme | Literal["rules"] | None]):
    """Ends with a programme, with a wish for the rules page, or with None for back.

    It takes no press as it opens, and lingers on what is chosen, so a double tap skips nothing.
    """

    tune = Tune.TITLE
    code_at = CORNER

    def __init__(
        self, services: Services, company: Company, offered: Sequence[Programme], first: Programme
    ) -> None:
        super().__init__(services)
        self._offered = sorted(offered, key=lambda each: not each.is_headline)
        self._cards = [_card(each, company, services.settings) for each in self._offered]
        self._main = first
        self._chosen: tuple[Programme, float] | None = None
        self.form = Form(services, self._items, self._offered.index(first))

    def _items(self) -> list[Item]:
        headlines = sum(each.is_headline for each in self._offered)
        boxes = row_of(_CARDS, headlines) + row_of(_BUTTONS, len(self._offered) - headlines + 1)
        items = [
            card.item(each.key, box, partial(self._choose, each))
            for each, card, box in zip(self._offered, self._cards, boxes, strict=False)
        ]
        more, shout = partial(self.finish, "rules"), self.services.settings.shout.label
        about_more = _("Change any rule. Your changes get a card of their own.")
        about_shout = _("What your table shouts at a liar. Treasure keeps its own.")
        return [
            *items,
            Item("more", _("More rules").upper(), boxes[-1], more, help=about_more, phones=True),
            Item(
                "shout",
                pgettext("what a table cries at a liar", "Shout"),
                _SHOUT,
                None,
                self._shout,
                shout,
                help=about_shout,
                phones=True,
            ),
        ]

    def _choose(self, programme: Programme) -> None:
        self.form.index = self._offered.index(programme)
        self._chosen = self._chosen or (programme, self.time)

    def _shout(self, step: int) -> None:
        shout = cycled(list(Shout), self.services.settings.shout, step)
        change_settings(self.services, shout=shout)
        self.form.refresh()

    def menu(self, phone: Device) -> Menu:
        back = Item("back", _("Back").upper(), press=partial(self.finish, None), phones=True)
        items = [] if self._chosen else [*self.form.items, back]
        return Menu(_("What shall we play?"), items, self._main.key, _ALSO_CALLED)

    def handle(self, event: Input) -> None:
        is_early = event.action in (Action.CONFIRM, Action.BACK, Action.CLICK)
        if self._chosen or (is_early and self.time < _DOUBLE_TAP):
            return
        if goes_back(self.services, event):
            self.finish(None)
        else:
            self.form.handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._chosen and self.time - self._chosen[1] >= _DOUBLE_TAP:
            self.finish(self._chosen[0])

    def draw(self, canvas: Canvas) -> None:
        services, focus = self.services, self.form.focus
        draw_page(canvas, _("Which game?").upper(), _ALSO_CALLED, room=CORNER[0] - 200)
        for each, card, item in zip(self._offered, self._cards, self.form.items, strict=False):
            if each.is_headline:
                draw_card(canvas, card, item.box, item is focus)
            else:
                item.draw(canvas, item is focus)
                under = item.box.centerx, item.box.bottom + 28
                canvas.text(card.length, under, theme.SMALL.outlined(4), room=item.box.w)
        for item in self.form.items[len(self._cards) :]:
            item.draw(canvas, item is focus)
        if self._chosen:
            draw_badge(canvas, "tick", focus.box.move(-14, 14).topright, 64, theme.TRUE)
        if focus.box.y == _CARDS.y:
            prompts = [
                ([services.axis_glyph()], _("Choose")),
                ([services.confirm_glyph()], pgettext("start a game", "Play")),
            ]
            draw_footer(canvas, services, [*prompts, ([services.glyph(Button.DOWN)], _("More"))])
        else:
            draw_footer(canvas, services, note=focus.help)
