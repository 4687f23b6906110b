"""Phones in the lobby: their guests' chairs, and the code that lets more in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pygame import FRect

from game.table.seating import Assist
from scenes.app.phones import Phones
from scenes.app.services import Services
from scenes.input.buttons import Button, DeviceKind
from scenes.input.seats import phone_device, phone_of
from scenes.lobby.guest_list import Chair, GuestList
from scenes.lobby.seat_cards import card_box
from sounds.cues import Cue, Line
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import draw_prompt
from sprites.ui.qr import draw_qr
from sprites.ui.widgets import draw_panel

if TYPE_CHECKING:
    from game.phones.hub import Guest

_BANNER = FRect(101, 510, 1718, 338)
_LETTER = theme.COUNT.tinted(theme.FOCUS)
_BESIDE_TWO = FRect(76, 340, 416, 338)


class PhoneCorner:
    """Guests arrive one by one, so with phones seated the game waits until it is ``started``."""

    def __init__(self, services: Services, guests: GuestList) -> None:
        self._services, self._guests = services, guests
        self._granted: dict[Chair, tuple[str, str, Assist]] = {}
        self.started = False

    @property
    def chairs(self) -> list[Chair]:
        return [c for c in self._guests.people if c.device and c.device.kind is DeviceKind.PHONE]

    @property
    def holds_the_start(self) -> bool:
        return bool(self.chairs) and not self.started

    def update(self) -> None:
        phones, audio = self._services.phones, self._services.audio
        self._check_start()  # before the phones say again that they are ready
        joined = (
            {g.key: g for g in phones.service.hub.guests.values() if g.joined} if phones else {}
        )
        for chair in self.chairs:
            if chair.device and phone_of(chair.device) not in joined:
                self._guests.leave(chair)
                self._granted.pop(chair, None)
                audio.play(Cue.LEAVE)
        for key, guest in joined.items():
            seat = self._guests.chair_of(phone_device(key))
            if not (seat or guest.is_missing) and (seat := self._guests.join(phone_device(key))):
                audio.play(Cue.JOIN)
            guest.has_seat = seat is not None
            if seat:
                self._grant(guest, seat)
        self._check_start()

    def _check_start(self) -> None:
        self.started &= all(chair.ready for chair in self._guests.people)

    def _grant(self, guest: Guest, chair: Chair) -> None:
        """Each wish is granted once, so that a regular's name can still bring their character."""
        name, character, assist = self._granted.get(chair) or (None, "", None)
        if guest.name != name:
            self._guests.rename(chair, guest.name)
        if guest.assist is not (assist or Assist.NONE):
            chair.assist = guest.assist
        if guest.character and (guest.character, guest.name) != (character, name):
            self._guests.choose_character(chair, guest.character)
        if ready := guest.ready and not guest.is_missing:
            guest.character = chair.character
            if not chair.ready:
                self._services.audio.say(chair.character, Line.GLOAT)
        chair.ready, guest.name, guest.assist = ready, chair.name, chair.assist
        self._granted[chair] = guest.name, guest.character, guest.assist

    def news(self) -> str:
        """What the host should know just now, if anything."""
        phones = self._services.phones
        if phones is None:
            return ""
        hub = phones.service.hub
        if hub.knocks:
            return f"{next(iter(hub.knocks.values()))} typed the code. Open Phones to let them in."
        if phones.needs_help:
            return "Nobody yet? Phones must be on this computer's Wi-Fi. Open Phones for help."
        for chair in self.chairs:
            if (
                chair.device
                and (guest := hub.guests.get(phone_of(chair.device)))
                and guest.is_missing
            ):
                return (
                    f"{self._guests.player(chair).name}'s phone is away. Wake it, or open Phones."
                )
        leader = hub.leader and self._guests.chair_of(phone_device(hub.leader.key))
        if leader and all(chair.ready for chair in self._guests.people) and not self.started:
            return (
                f"Everyone is ready. Start the game on {self._guests.player(leader).name}'s phone."
            )
        if len(self.chairs) == len(self._guests.people):
            return "Scan the code, give a name, and get ready."
        return ""

    def place(self, places: int) -> FRect | None:
        """Where the code goes: over cards that are empty, or failing that over a bot's."""
        guests = self._guests
        if self._services.phones is None or len(guests.people) >= guests.capacity:
            return None
        if places == 2:
            return _BESIDE_TWO
        if len(guests.chairs) <= places // 2:
            return _BANNER
        people = [seat for seat, chair in enumerate(guests.chairs) if chair.device]
        return card_box(max(set(range(places)) - set(people)), places)

    def draw(self, canvas: Canvas, places: int, shortcut: bool) -> None:
        phones, box = self._services.phones, self.place(places)
        if phones is None or box is None:
            return
        draw_panel(canvas, box, edge=theme.NEON_BLUE)
        service = phones.service
        if box is _BANNER:
            self._draw_banner(canvas, phones, box)
            if shortcut:
                more, at = [self._services.glyph(Button.PEEK)], (box.x + 390, box.y + 264)
                words = "A bigger code, help, and who is in"
                draw_prompt(canvas, more, words, at, "midleft", theme.BODY)
            return
        draw_qr(canvas, service.qr, FRect(box.x + 44, box.y + 14, 270, 270))
        for place, letter in enumerate(service.hub.code):
            canvas.text(letter, (box.right - 54, box.y + 56 + 62 * place), _LETTER)
        canvas.text(service.address.site, (box.centerx, box.bottom - 30), theme.BODY)

    def _draw_banner(self, canvas: Canvas, phones: Phones, box: FRect) -> None:
        service, left = phones.service, box.x + 390
        draw_qr(canvas, service.qr, FRect(box.x + 30, box.y + 14, 310, 310))
        heading = theme.HEADING.sized(62).tinted(theme.NEON_BLUE)
        canvas.text("SCAN TO PLAY ON YOUR PHONE", (left, box.y + 70), heading, "midleft", room=1290)
        words = f"Or open {service.address.site} and type {service.hub.code}"
        canvas.text(words, (left, box.y + 166), theme.COUNT, "midleft", room=1290)
