"""The open step: the one question that stands between a hidden hand and new eyes."""

from __future__ import annotations

import math
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.people.handover import is_bots_own
from game.people.names import name_key
from game.words import _, pgettext
from scenes.app.services import Services
from scenes.input.actions import DOWNWARD, Action, Input
from scenes.input.buttons import KEYBOARD, Device, DeviceKind
from scenes.manager import Scene
from scenes.seating.seat_finder import SeatFinder
from scenes.ui.form import Form, column
from scenes.ui.menu import Item, Menu
from scenes.ui.page import Prompts, draw_footer, draw_page, goes_back
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_panel

TIME_TO_BE_SEEN = 1.0
_SECONDS_TO_ANSWER = 20.0
_PANEL = FRect(760, 190, 1060, 730)


class Wish(NamedTuple):
    """A ``taker`` of None is the whole room: the hand would be Open.

    ``name`` is what the taker is called. One who ``comes_back`` says that the seat is theirs.
    """

    seat: int
    taker: Device | None
    name: str = ""
    comes_back: bool = False


class Verdict(Enum):
    NO = auto()
    SAME_PERSON = auto()
    SOMEONE_NEW = auto()


class HandoverScene(Scene[Verdict | None]):
    """Ends with None if it is called off, or nobody answers. The cursor starts on No."""

    wipes_in = False

    def __init__(
        self, services: Services, finder: SeatFinder, wish: Wish, more: Prompts = ()
    ) -> None:
        super().__init__(services)
        self.wish, self._finder, self._more = wish, finder, more
        self.owner = finder.players[wish.seat]
        self.form = Form(services, self._items)
        services.audio.play(Cue.WARNING)
        services.rumble(wish.taker, 0.8, 0.8, 0.3)

    @property
    def judges(self) -> set[Device]:
        return self._finder.judges(self.wish.seat, self.wish.taker)

    @property
    def heading(self) -> str:
        taker, name = self.wish.taker, self.owner.name
        if taker is None:
            return _("Show {name}'s hand to everyone?").format(name=name)
        is_phone = taker.kind is DeviceKind.PHONE
        if is_phone and not self.wish.name:
            return _("Give {name}'s hand to a new phone?").format(name=name)
        if self.services.can_feel(taker):
            return _("Give {name}'s hand to the pad that just buzzed?").format(name=name)
        who = self.wish.name if is_phone else self.services.devices.name(taker)
        # Translators: the taker is a person's name, or a device's.
        return _("Give {name}'s hand to {taker}?").format(name=name, taker=who)

    @property
    def words(self) -> str:
        if self.wish.taker is None:
            words = _("{name}'s cards will stay on the big screen, for anyone to see.")
        elif is_bots_own(self.owner):
            words = _("{name} is a bot. They will see its cards, and play them from here on.")
        elif self.wish.comes_back:
            words = _(
                "Someone says that they are {name}, and will see {name}'s cards. Check who it is."
            )
        else:
            words = _("They will see {name}'s cards, so check that it is the right person.")
        return words.format(name=self.owner.name)

    @property
    def who_answers(self) -> str:
        if self._falls_to_host:
            return _("Answer with the computer's keys, mouse or a pad.")
        finder, judges = self._finder, self.judges
        own = ((player, finder.devices_of(seat)) for seat, player in enumerate(finder.players))
        names = [player.name for player, devices in own if len(devices) == 1 and devices <= judges]
        on_phones = judges and all(judge.kind is DeviceKind.PHONE for judge in judges)
        if not 0 < len(names) == len(judges) <= 2:
            return (
                _("Another player must answer on their phone.")
                if on_phones
                else _("Another player must answer.")
            )
        if len(names) == 1:
            words = (
                _("{name} must answer on their phone.") if on_phones else _("{name} must answer.")
            )
        elif on_phones:
            words = _("{name} or {other} must answer on their phone.")
        else:
            words = _("{name} or {other} must answer.")
        return words.format(name=names[0], other=names[-1])

    @property
    def _falls_to_host(self) -> bool:
        return self._finder.falls_to_host(self.wish.seat, self.wish.taker)

    def _answers(self) -> dict[Verdict, str]:
        """Figures and help with the hold are kept by person, so it matters who this is."""
        wish, name = self.wish, self.owner.name
        if wish.taker is None:
            return {Verdict.SAME_PERSON: _("Yes, show it")}
        if is_bots_own(self.owner):
            return {Verdict.SOMEONE_NEW: _("Yes, deal them in")}
        same: dict[Verdict, str] = {Verdict.SAME_PERSON: _("Yes, that is {name}").format(name=name)}
        if wish.comes_back or self._finder.fixed or name_key(wish.name) == name_key(name):
            return same
        if wish.name:
            return {Verdict.SOMEONE_NEW: _("Yes, {name} takes over").format(name=wish.name)} | same
        return same | {Verdict.SOMEONE_NEW: _("Yes, someone new")}

    def _items(self) -> list[Item]:
        rows = column(_PANEL.x + 130, _PANEL.y + 300, _PANEL.w - 260, 84, 18)
        seen = self.time >= TIME_TO_BE_SEEN
        return [
            Item(
                say.name,
                label.upper(),
                next(rows),
                partial(self.finish, say),
                enabled=seen,
                phones=True,
            )
            for say, label in ({Verdict.NO: _("No")} | self._answers()).items()
        ]

    def menu(self, phone: Device) -> Menu:
        """No is the large button, under the thumb."""
        owner = self.owner
        menu = Menu(self.heading, note=self.who_answers, about=owner.character)
        if phone in self.judges:
            return menu._replace(items=self.form.items, main=Verdict.NO.name, note=self.words)
        if phone == self.wish.taker:
            you = (owner.name, owner.character) if self.wish.comes_back else ()
            items = [self.back_item(_("Never mind").upper())]
            return menu._replace(title=_("Waiting for a yes"), items=items, you=you)
        return menu

    def handle(self, event: Input) -> None:
        seat, taker = self.wish[:2]
        steers = event.action in DOWNWARD and event.device == KEYBOARD
        if goes_back(self.services, event):
            self.finish(None)
        elif self._finder.is_judges_press(seat, taker, event) or (
            steers and self._finder.is_on_keys(seat, taker)
        ):
            self.form.handle(event)
        elif event.pressed and event.action in (Action.CONFIRM, Action.CLICK):
            self.services.audio.play(Cue.REFUSE)

    def update(self, dt: float) -> None:
        super().update(dt)
        self.form.refresh()
        taker = self.wish.taker
        if self.time > _SECONDS_TO_ANSWER or (taker and not self.services.is_here(taker)):
            self.finish(None)

    def draw(self, canvas: Canvas) -> None:
        services, character = self.services, self.owner.character
        colour, left = theme.CHARACTER_COLOURS[character], math.ceil(_SECONDS_TO_ANSWER - self.time)
        draw_page(
            canvas, _("Whose cards?").upper(), _("{seconds} s to answer").format(seconds=left)
        )
        draw_face(canvas, character, Mood.SUSPICIOUS, (410, 720), 480, time=self.time, look=1)
        for place in (-1, 0, 1):
            draw_card(
                canvas, None, (410 + 96 * place, 760 + 14 * abs(place)), 190, angle=-12 * place
            )
        draw_panel(canvas, _PANEL, edge=colour)
        middle, room = _PANEL.centerx, _PANEL.w - 80
        style = theme.COUNT.tinted(colour)
        canvas.paragraph(self.heading, (middle, _PANEL.y + 96), style, room, "center", height=140)
        canvas.paragraph(
            self.words, (middle, _PANEL.y + 224), theme.BODY, room, "center", height=124
        )
        self.form.draw(canvas)
        buttons = [
            services.own_glyph(each)
            for each in sorted(self.judges)
            if each.kind != DeviceKind.PHONE
        ]
        glyphs = list(dict.fromkeys([services.confirm_glyph()] if self._falls_to_host else buttons))
        at, style = (middle, _PANEL.bottom - 66), theme.BODY.tinted(theme.FOCUS)
        draw_prompt(canvas, glyphs[:3], self.who_answers, at, style=style, room=room)
        prompts = [
            *[([services.axis_glyph(vertical=True)], pgettext("the cursor", "Move"))]
            * bool(glyphs),
            *self._more,
        ]
        draw_footer(canvas, services, prompts, back=_("Cancel"))
