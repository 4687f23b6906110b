"""The table waits for phones that have locked or lost the Wi-Fi."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from pygame import FRect

from game.phones.service import Service
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.input.guard import Guard
from scenes.manager import Scene
from scenes.phones.guests_page import draw_invitation
from scenes.phones.phone_seats import PhoneSeats
from scenes.table.showdown import listed
from scenes.ui.form import Form, column
from scenes.ui.menu import Item, Menu
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompts

_CODE = FRect(1240, 250, 580, 660)
_TIME_TO_SEE = 0.8  # a press that was meant for the game must not give a seat away
_MOST_NEWCOMERS = 2


class MissingScene(Scene[bool]):
    """Ends with True once every seat is filled or one is asked for; False is for the pause menu."""

    see_through = True
    wipes_in = False
    awaits_phones = True

    def __init__(self, phone_seats: PhoneSeats, service: Service) -> None:
        super().__init__(phone_seats.session.services)
        self._phone_seats, self._service = phone_seats, service
        self._guard = Guard(_TIME_TO_SEE)
        self.form = Form(self.services, self._items)

    @property
    def heading(self) -> str:
        names = [self._phone_seats.session.name(seat) for seat in self._phone_seats.missing]
        return f"Waiting for {listed(names)}" if names else "Everyone is back"

    def _items(self) -> list[Item]:
        phone_seats, rows = self._phone_seats, column(104, 560, 1060, 72, 14)
        items = [Item("pause", "PAUSE MENU", next(rows), partial(self.finish, False))]
        for seat in phone_seats.missing[:1]:
            name = phone_seats.session.name(seat)
            about = f"{name} gets the seat back as soon as their phone returns."
            label, lend = f"Let a bot play for {name}", partial(phone_seats.lend, seat)
            items.append(Item(f"lend:{seat}", label, next(rows), lend, help=about))
            for guest in phone_seats.newcomers()[:_MOST_NEWCOMERS]:
                label = f"Give the seat to {guest.called}"
                give = partial(phone_seats.propose, seat, guest)
                about = f"That phone would see {name}'s cards, so the table is asked first."
                items.append(Item(f"give:{seat}:{guest.link}", label, next(rows), give, help=about))
        return [replace(item, phones=True) for item in items]

    def menu(self, phone: Device) -> Menu:
        self.form.refresh()  # a phone may have come back in this very frame
        return Menu(self.heading, self.form.items, note="The game goes on when they are back.")

    def handle(self, event: Input) -> None:
        if not event.pressed or (event.is_press and not self._guard.admits(self.time)):
            return
        if event.action in (Action.BACK, Action.PAUSE):
            self.finish(False)
        else:
            self.form.handle(event)
        self._end_if_settled()

    def update(self, dt: float) -> None:
        super().update(dt)
        self.form.refresh()
        self._end_if_settled()

    def _end_if_settled(self) -> None:
        if self._phone_seats.wish or not self._phone_seats.missing:
            self.finish(True)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(228)
        players, missing = self._phone_seats.session.players, self._phone_seats.missing
        if not missing:
            return
        style = theme.HEADING.tinted(theme.FOCUS)
        canvas.text(self.heading, (104, 126), style, "midleft", room=1700)
        draw_face(canvas, players[missing[0]].character, Mood.BUSTED, (250, 520), 290)
        words = (
            "Wake the phone and check its Wi-Fi: it comes back by itself. If not, scan the code."
        )
        canvas.paragraph(words, (440, 310), theme.HINT, 720, "topleft")
        self.form.draw(canvas)
        canvas.text(self.form.focus.help, (108, 926), theme.BODY, "midleft", room=1100)
        draw_invitation(canvas, self._service, _CODE)
        draw_prompts(canvas, [([self.services.confirm_glyph()], "Select")], (100, 992), "midleft")
