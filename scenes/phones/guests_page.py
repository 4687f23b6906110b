"""The host's page for phones: the code, help when nobody comes, and who is let in."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.phones.guests import Guest
from game.phones.service import Service
from game.phones.transport import PhonesError
from game.words import _, joined, ngettext
from scenes.app.services import Services
from scenes.input.actions import Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.phones.chores import Chores
from scenes.phones.phone_seats import PhoneSeats
from scenes.ui.form import Form, column, cycled
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, form_prompts, goes_back
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import on_screen
from sprites.ui.qr import draw_qr
from sprites.ui.widgets import draw_panel

_CODE = FRect(100, 170, 700, 760)
_LIST = FRect(840, 170, 980, 540)
_WORDS = FRect(840, 716, 980, 214)
_HELP = _(
    "Nobody has come. Put phones on this computer's Wi-Fi, not a guest network or mobile data. "
    "Look behind this window for a firewall's question, and allow it. With a VPN, try another "
    "address."
)
_ABOUT = _("Others on this network could read what phones are sent, so play on one that you trust.")


def _draw_invitation(canvas: Canvas, service: Service, box: FRect) -> None:
    side = box.h - 170
    draw_panel(canvas, box, edge=theme.NEON_BLUE)
    draw_qr(canvas, service.qr, FRect(box.centerx - side / 2, box.y + 30, side, side))
    words = _("Or open {address}\nand type {code}")
    lines = on_screen(words.format(address=service.address.site, code=service.hub.code)).split("\n")
    for line, rise, colour in zip(lines, (100, 48), (theme.HINT.colour, theme.FOCUS), strict=False):
        at = box.centerx, box.bottom - rise
        canvas.text(line, at, theme.HINT.tinted(colour), room=box.w - 40)


class GuestsScene(Scene[bool]):
    """Ends with whether to turn phones off, which is offered only where nobody is in a game.

    In a game, it also ends when a seat is asked for.
    """

    def __init__(self, services: Services, service: Service, seats: PhoneSeats | None) -> None:
        super().__init__(services)
        self._service, self._hub = service, service.hub
        self._chores = Chores(service.hub, seats, self)
        self._marked: Guest | None = None
        self._shown: Guest | None = None
        self._press: Input | None = None
        self.form = Form(services, self._items)

    def _items(self) -> list[Item]:
        done = Item("done", _("Done").upper(), press=partial(self.finish, False), phones=True)
        if knock := self._chores.at_the_door():
            items = [replace(item, help=knock.words) for item in (done, *knock.items)]
        else:
            items = [done, *self._about_a_guest(), *self._about_the_door()]
        step = min(72, _LIST.h / len(items))
        rows = column(_LIST.x, _LIST.y, _LIST.w, step - 10, 10)
        return [replace(item, box=box) for item, box in zip(items, rows, strict=False)]

    def _about_a_guest(self) -> Iterator[Item]:
        if guests := [
            guest for guest in self._hub.guests.values() if guest.has_come or guest.joined
        ]:
            guest = self._shown = self._marked if self._marked in guests else guests[-1]
            leads = _("Leads the party") if guest is self._chores.leader else ""
            about = joined(" · ", [self._chores.state_of(guest), leads])
            mark = partial(self._mark, guests, guest)
            yield Item("guest", _("Guest"), change=mark, value=guest.called, help=about)
            yield from self._chores.about(guest, self._press)

    def _about_the_door(self) -> Iterator[Item]:
        about = _("The old code stops working. Phones that are in stay in.")
        yield Item(
            "secret", _("Change the secret").upper(), press=self._hub.change_secret, help=about
        )
        if not self._service.was_asked:
            about = _("This computer may have several. Every phone must then scan again.")
            yield Item("address", _("Try another address").upper(), press=self._move, help=about)
        if self._chores.seats is None:
            about = _("The game stops listening, and phones give up their seats.")
            yield Item(
                "off", _("Turn phones off").upper(), press=partial(self.finish, True), help=about
            )

    def _mark(self, guests: list[Guest], guest: Guest, step: int) -> None:
        self._marked = cycled(guests, guest, step)

    def _move(self) -> None:
        try:
            self._service.try_another_address()
        except PhonesError as error:
            self.services.notify(error.words)

    def menu(self, phone: Device) -> Menu:
        return Menu(_("Phones"), self.form.items)

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(False)
        else:
            # From here on, a later arrival must not take the place of the guest on show.
            self._press, self._marked = event, self._shown
            self._steadily(self.form.refresh)
            self._steadily(partial(self.form.handle, event))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._steadily(self.form.refresh)

    def make_way(self) -> None:
        self.finish(False)

    def _steadily(self, change: Callable[[], None]) -> None:
        """Guests come and go, and a press meant for one row must not land on another."""
        ids = [item.id for item in self.form.items]
        change()
        if ids != (now := [item.id for item in self.form.items]):
            was = ids[min(self.form.index, len(ids) - 1)]
            self.form.index = now.index(was) if was in now else 0

    def draw(self, canvas: Canvas) -> None:
        here = sum(not guest.is_missing for guest in self._hub.guests.values())
        count = ngettext("{count} phone is in", "{count} phones are in", here)
        draw_page(canvas, _("Phones").upper(), count if here else _("No phone is in yet"))
        _draw_invitation(canvas, self._service, _CODE)
        self.form.draw(canvas)
        stuck = self._hub.needs_help
        words = self.form.focus.help or (_HELP if stuck else _ABOUT)
        draw_panel(canvas, _WORDS, fill=theme.INK, edge=theme.FOCUS if stuck else theme.PANEL)
        canvas.paragraph(
            words, _WORDS.center, theme.BODY, _WORDS.w - 60, "center", height=_WORDS.h - 20
        )
        draw_footer(canvas, self.services, form_prompts(self.services))
