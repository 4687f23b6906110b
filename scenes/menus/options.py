"""Language, sound, look and pace."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import Literal

from pygame import FRect
from pygame.math import clamp

from game import words
from game.rules.cards import Card, Rank, Suit
from game.words import _, figure, pgettext
from scenes.app.services import Services
from scenes.input.actions import Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.seating.extra_help import EXTRA_HELP
from scenes.ui.choices import change_settings, doubt_time_item, holds_item
from scenes.ui.form import Form, column, cycled, on_off
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, form_prompts, goes_back
from sounds.cues import Line
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import Canvas

_SPEEDS = (0.5, 0.75, 1.0, 1.25, 1.5, 2.0)
_SLIDERS = {
    "music": (_("Music"), ""),
    "effects": (pgettext("sounds", "Effects"), _("Feel and the curtain's chime need these.")),
    "voices": (_("Voices"), ""),
    "rumble": (pgettext("of a pad", "Rumble"), _("With none, Feel players peek instead.")),
}
_SWITCHES = {
    "fullscreen": (_("Fullscreen"), _("Also F11 or Alt+Enter.")),
    "reduced_motion": (_("Reduced motion"), _("No shake, sway or confetti.")),
    "four_colour": (_("Four-colour suits"), _("A colour for each suit.")),
    "high_contrast": (_("High contrast"), _("Plain, darker rooms and brighter text.")),
}
_BUTTONS = _("Change any key or pad button.")
_LANGUAGE = _("Automatic follows the computer. Each phone has its own language.")
_HELP = _("For whoever plays alone: hold to doubt, more time, hints, or an easier face hold.")
_SAMPLES = tuple(map(Card, (Rank.ACE, Rank.SEVEN, Rank.QUEEN, Rank.KING), Suit))


class OptionsScene(Scene[Literal["buttons", "help"] | None]):
    """Ends with the screen that was asked for, or None for back."""

    def __init__(self, services: Services, offers_help: bool) -> None:
        super().__init__(services)
        self._offers_help = offers_help
        self.form = Form(services, self._items)

    def _items(self) -> list[Item]:
        services, speed = self.services, self.services.settings.speed
        left, right = column(110, 190, 830, 74, 18), column(980, 190, 830, 74, 18)
        items = [
            *(self._slider(name, next(left), *said) for name, said in _SLIDERS.items()),
            Item(
                "speed",
                _("Game speed"),
                next(left),
                change=lambda step: change_settings(services, speed=cycled(_SPEEDS, speed, step)),
                value=_("{speed}×").format(speed=figure(speed, "g")),
                help=_("How fast bots and cards move. Face holds and doubts keep their time."),
            ),
            holds_item(services, next(left)),
            doubt_time_item(services, next(left)),
            self._language(next(right)),
            *(self._switch(name, next(right), *said) for name, said in _SWITCHES.items()),
            self._page("buttons", _("Buttons"), next(right), _BUTTONS),
        ]
        if self._offers_help:
            items.append(self._page("help", EXTRA_HELP, next(right), _HELP))
        return items

    def _language(self, box: FRect) -> Item:
        """A stored code that is unknown acts as none, and is kept until another is chosen."""
        now = words.language_for([self.services.settings.language], otherwise="")

        def change(step: int) -> None:
            change_settings(self.services, language=cycled(("", *words.languages()), now, step))

        value = words.own_name(now) if now else pgettext("language", "Automatic")
        return Item(
            "language", _("Language"), box, None, change, value, help=_LANGUAGE, mark="globe"
        )

    def _page(self, page: Literal["buttons", "help"], label: str, box: FRect, about: str) -> Item:
        return Item(page, label.upper(), box, partial(self.finish, page), help=about)

    def _slider(self, name: str, box: FRect, label: str, about: str) -> Item:
        services = self.services
        level: float = getattr(services.settings, name)

        def change(step: int) -> None:
            change_settings(services, **{name: round(clamp(level + step / 10, 0, 1), 2)})
            if name == "voices":
                services.audio.say("vix", Line.CLAIM)
            elif name == "rumble":
                services.rumble(services.seats.last_used, 1, 1, 0.2)

        return Item(name, label, box, change=change, share=level, help=about)

    def _switch(self, name: str, box: FRect, label: str, about: str) -> Item:
        is_on: bool = getattr(self.services.settings, name)

        def change(_step: int) -> None:
            change_settings(self.services, **{name: not is_on})

        return Item(name, label, box, change=change, value=on_off(is_on), help=about)

    def menu(self, phone: Device) -> Menu:
        items = [replace(item, phones=bool(item.change)) for item in self.form.items]
        return Menu(_("Options"), [*items, done := self.back_item(_("Done").upper())], done.id)

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(None)
        else:
            self.form.handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.form.refresh()  # F11 changes a setting from outside

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, _("Options").upper(), room=1300)
        self.form.draw(canvas)
        for place, card in enumerate(_SAMPLES):
            draw_card(canvas, card, (1480 + place * 92, 100), 80, angle=6 - 4 * place)
        canvas.text(self.form.focus.help, (960, 896), theme.BODY.outlined(), room=1700)
        draw_footer(canvas, self.services, form_prompts(self.services))
