"""The host's page for phones: the code, help when nobody comes, and who is let in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.phones.party import Guest
from game.phones.service import Service
from game.phones.transport import PhonesError
from scenes.app.services import Services
from scenes.input.actions import Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.phones.phone_seats import PhoneSeats
from scenes.ui.form import Form, column, cycled
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, form_prompts, goes_back
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.qr import draw_qr
from sprites.ui.widgets import draw_panel

_CODE = FRect(100, 170, 700, 760)
_WORDS = FRect(840, 690, 980, 240)
_HELP = (
    "Nobody has come. Put phones on this computer's Wi-Fi, not a guest network or mobile data. "
    "Look behind this window for a firewall's question, and allow it. With a VPN, try another "
    "address."
)
_ABOUT = "Others on this network could read what phones are sent, so play on one that you trust."


def draw_invitation(canvas: Canvas, service: Service, box: FRect) -> None:
    side = box.h - 170
    draw_panel(canvas, box, edge=theme.NEON_BLUE)
    draw_qr(canvas, service.qr, FRect(box.centerx - side / 2, box.y + 30, side, side))
    words = f"Or open {service.address.site}"
    canvas.text(words, (box.centerx, box.bottom - 100), theme.HINT, room=box.w - 40)
    words, style = f"and type {service.hub.code}", theme.HINT.tinted(theme.FOCUS)
    canvas.text(words, (box.centerx, box.bottom - 48), style)


class GuestsScene(Scene[bool]):
    """Ends with whether to turn phones off, which is offered only where nobody is in a game.

    In a game there are ``seats``, and it also ends when a seat is asked for.
    """

    def __init__(self, services: Services, service: Service, seats: PhoneSeats | None) -> None:
        super().__init__(services)
        self._service, self._hub, self._phone_seats = service, service.hub, seats
        self._marked: Guest | None = None
        self._shown: Guest | None = None
        self._press: Input | None = None
        self.form = Form(services, self._items)

    def _items(self) -> list[Item]:
        hub, rows = self._hub, column(840, 170, 980, 60, 12)
        items = [Item("done", "DONE", next(rows), partial(self.finish, False), phones=True)]

        def add(item_id: str, label: str, press: Callable[[], None], about: str) -> None:
            items.append(Item(item_id, label, next(rows), press, help=about))

        if knock := next(iter(hub.knocks.items()), None):
            link, name = knock
            about = f"{name} typed the code. Let them in only if you know who that is."
            items[0].help = about
            add(f"admit:{link}", f"Let {name} in", partial(hub.answer, link, True), about)
            add(f"refuse:{link}", f"Turn {name} away", partial(hub.answer, link, False), about)
            return items
        if guests := list(hub.guests.values()):
            guest = self._shown = self._marked if self._marked in guests else guests[-1]
            name = guest.called + " (away)" * guest.is_missing
            mark = partial(self._mark, guests, guest)
            items.append(Item("guest", "Guest", next(rows), None, mark, name))
            about = "They could scan again, unless you also change the secret."
            add("remove", "REMOVE THIS GUEST", partial(self._remove, guest), about)
            if self._phone_seats and (seat := self._phone_seats.bots_seat_for(guest)) is not None:
                bot = self._phone_seats.session.players[seat].name
                about = f"{guest.called} will see {bot}'s cards, and play them from here on."
                offer = partial(self._offer, self._phone_seats, seat, guest)
                add(f"seat:{seat}", f"Seat them in place of {bot}", offer, about)
        about = "The old code stops working. Phones that are in stay in."
        add("secret", "CHANGE THE SECRET", hub.change_secret, about)
        if not self._service.was_asked:
            about = "This computer may have several. Every phone must then scan again."
            add("address", "TRY ANOTHER ADDRESS", self._move, about)
        if self._phone_seats is None:
            about = "The game stops listening, and phones give up their seats."
            add("off", "TURN PHONES OFF", partial(self.finish, True), about)
        return items

    def _remove(self, guest: Guest) -> None:
        if self._phone_seats and (seat := self._phone_seats.seat_of(guest)) is not None:
            self._phone_seats.lend(seat, for_good=True)
        self._hub.remove(guest)

    def _offer(self, phone_seats: PhoneSeats, seat: int, guest: Guest) -> None:
        phone_seats.propose(seat, guest, self._press)

    def _mark(self, guests: list[Guest], guest: Guest, step: int) -> None:
        self._marked = cycled(guests, guest, step)

    def _move(self) -> None:
        try:
            self._service.try_another_address()
        except PhonesError as error:
            self.services.notify(str(error))

    def menu(self, phone: Device) -> Menu:
        return Menu("Phones", self.form.items)

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(False)
        else:
            # From here on, a later arrival must not take the place of the guest on show.
            self._press, self._marked = event, self._shown
            self._steadily(partial(self.form.handle, event))

    def update(self, dt: float) -> None:
        super().update(dt)
        self._steadily(self.form.refresh)
        if self._phone_seats and self._phone_seats.wish:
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
        count = {0: "No phone is in yet", 1: "1 phone is in"}.get(here, f"{here} phones are in")
        draw_page(canvas, "PHONES", count)
        draw_invitation(canvas, self._service, _CODE)
        self.form.draw(canvas)
        stuck = self._hub.needs_help
        words = self.form.focus.help or (_HELP if stuck else _ABOUT)
        draw_panel(canvas, _WORDS, fill=theme.INK, edge=theme.FOCUS if stuck else theme.PANEL)
        canvas.paragraph(words, _WORDS.center, theme.BODY, _WORDS.w - 60, "center")
        draw_footer(canvas, self.services, form_prompts(self.services))
