"""Joins the phones to whatever scene is on: what each is shown, and what its taps do."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import chain

from game.people.characters import CHARACTERS
from game.phones.messages import Message, Refusal, RefusalError, Snapshot
from game.phones.party import Guest
from game.phones.service import Service
from game.table.seating import Assist
from scenes.app.phones import PhoneSide
from scenes.app.services import Services
from scenes.input.seats import phone_device
from scenes.phones.phone_seats import PhoneSeats, Reseat
from scenes.table.session import Session
from scenes.ui.choices import ASSIST_NAMES, change_settings
from scenes.ui.menu import Item, Menu
from sounds.cues import Cue

_MOST_KEPT = 32
_SWEEP_SECONDS = 0.1  # away from the table, where no phone waits on a frame


class Bridge:
    """The ``Phones`` of the services. ``phone_seats`` is set while a game is on."""

    def __init__(self, services: Services, service: Service) -> None:
        self.service = service
        self.phone_seats: PhoneSeats | None = None
        self._services, self._hub = services, service.hub
        self._scene = PhoneSide()
        self._moment = 0  # counts scenes, so that a tap meant for the one before is known as late
        self._since_sweep = 0.0
        self._pulse: object = None
        self._spoke: set[Guest] = set()
        self._knocks: set[int] = set()
        self._kept: list[tuple[Guest, Message]] = []  # taps that came while the table waited

    @contextmanager
    def playing(self, session: Session, reseat: Reseat | None) -> Iterator[None]:
        seats = PhoneSeats(self._hub.guests, session, reseat, f"game {self._moment}")
        self.phone_seats = seats
        try:
            yield
        finally:
            if self.phone_seats is seats:
                self.phone_seats = None

    def listen(self, top: Callable[[], PhoneSide | None], dt: float) -> None:
        """``top`` lets the flow move on, and gives the scene that is then showing."""
        self._since_sweep += dt
        if self.phone_seats:
            self.phone_seats.note_seats()
        kept, self._kept = self._kept, []
        for guest, message in chain(kept, self._hub.receive(dt)):
            if scene := top():
                self._follow(scene)
                try:
                    self._take(guest, message)
                except RefusalError as error:
                    self._hub.refuse(guest, error)
        scene, phone_seats = top(), self.phone_seats
        knocks, self._knocks = self._hub.knocks.keys() - self._knocks, set(self._hub.knocks)
        for link in knocks if phone_seats else ():
            name = self._hub.knocks[link]
            self._services.notify(f"{name} typed the code. To let them in, pause and open Phones.")
        if phone_seats and scene and scene.at_table:
            phone_seats.take_back_seats()
            if phone_seats.holds_up_play and not phone_seats.session.table.model.ending:
                scene.pause()
                top()

    def tell(self, top: PhoneSide) -> None:
        self._follow(top)
        self._note_address()
        scene, phone_seats = self._scene, self.phone_seats
        window = phone_seats.session.director.window if phone_seats else None
        if window and window.remote and not scene.state.live:
            window.remote.stop()
        pulse: object = self._moment, self._leader
        if phone_seats and scene.at_table:
            players = phone_seats.session.players
            pulse = pulse, scene.state, phone_seats.pulse(), players, phone_seats.away
        elif self._since_sweep >= _SWEEP_SECONDS or scene.drills:
            self._since_sweep, self._pulse = 0.0, None
        # Most frames change nothing, and then no snapshot is even built.
        changed, self._pulse = pulse != self._pulse, pulse
        for guest in self._hub.guests.values():
            if guest.link is not None and (changed or guest.shown is None or guest in self._spoke):
                self._show(guest)
        self._spoke.clear()

    def _note_address(self) -> None:
        settings = self._services.settings
        address, asked = str(self.service.address), self.service.was_asked
        if (address, asked) != (settings.phone_address, settings.phone_address_asked):
            change_settings(self._services, phone_address=address, phone_address_asked=asked)

    def _follow(self, top: PhoneSide) -> None:
        if top.front is not self._scene:
            self._scene, self._since_sweep = top.front, _SWEEP_SECONDS
            self._moment += 1

    @property
    def _leader(self) -> Guest | None:
        """A demo is nobody's game."""
        session = self.phone_seats.session if self.phone_seats else None
        table = session.players if session and session.overlay.pausable else ()
        return self._hub.guests.leader(table)

    def _seat(self, guest: Guest) -> int | None:
        return self.phone_seats.seat_of(guest) if self.phone_seats else None

    def _lane(self, guest: Guest) -> int | None:
        drills, seat = self._scene.drills, self._services.seats.seat_of(phone_device(guest.key))
        return seat if drills and seat in drills.warm_up.lanes else None

    def _menu(self, guest: Guest) -> tuple[Menu, list[Item] | None]:
        """With the items that this guest may use; None if the menu is not theirs to work."""
        menu = self._scene.menu(phone_device(guest.key))
        is_theirs = menu.about or guest is self._leader
        return menu, [item for item in menu.items if item.phones] if is_theirs else None

    # What a phone says

    def _take(self, guest: Guest, message: Message) -> None:
        scene, phone_seats, do, lane = self._scene, self.phone_seats, message.do, self._lane(guest)
        phone_seat = phone_seats.phone_seat(guest) if phone_seats else None
        if message.n:
            self._spoke.add(guest)
        if do in ("me", "leave"):
            if self._seat(guest) is not None or lane is not None:
                raise RefusalError(Refusal.NOT_NOW)
            self._take_wishes(guest, message)
        elif do == "choose":
            self._choose(guest, message)
        elif do in ("pause", "next", "return", "reclaim"):
            self._take_request(guest, message)
        elif scene.drills and lane is not None:
            scene.drills.take(lane, message)
        elif phone_seat and scene.awaits_phones and len(self._kept) < _MOST_KEPT:
            self._kept += [(guest, message)] if message.n else []
        elif phone_seats and phone_seat:
            state = scene.state
            phone_seat.take(message, phone_seats.big_screen(state.live, state.clock_runs))
        elif do != "hold":
            raise RefusalError(Refusal.NOT_NOW)

    def _take_wishes(self, guest: Guest, message: Message) -> None:
        wish = message.fields
        if message.do == "leave":
            guest.leave()
        elif wish["character"] in ("", *CHARACTERS) and wish["assist"] in ASSIST_NAMES:
            assist = Assist(wish["assist"])
            self._hub.guests.join(guest, wish["name"], wish["character"], assist, wish["ready"])
            self._since_sweep = _SWEEP_SECONDS
        else:
            raise RefusalError(Refusal.BAD)

    def _choose(self, guest: Guest, message: Message) -> None:
        _, items = self._menu(guest)
        if items is None:
            raise RefusalError(Refusal.NOT_NOW)
        item = next((item for item in items if item.id == message.fields["id"]), None)
        if item is None or message.at != str(self._moment):
            raise RefusalError(Refusal.LATE)
        if item.enabled and item.change and message.fields["step"]:
            item.change(message.fields["step"])
        elif item.enabled and item.press and not item.change:
            item.press()
        else:
            raise RefusalError(Refusal.NOT_NOW)
        self._services.audio.play(Cue.SELECT)
        self._since_sweep = _SWEEP_SECONDS

    def _take_request(self, guest: Guest, message: Message) -> None:
        scene, seats, do = self._scene, self.phone_seats, message.do
        seat = self._seat(guest) if scene.at_table else None
        if do == "pause" and guest is self._leader and (scene.at_table or scene.drills):
            scene.pause()
        elif do == "next" and seat is not None and seat in scene.state.unconfirmed:
            scene.confirm(seat)
        elif do == "return" and seats and seat is not None and not seats.phone_seat(guest):
            seats.take_back(guest)
        elif do == "reclaim" and seats:
            seats.ask_back(message.fields["seat"], guest)
            if not (scene.at_table or scene.awaits_phones):
                name = seats.session.players[message.fields["seat"]].name
                self._services.notify(f"A phone asks for {name}'s seat back. Resume to answer.")
        else:
            raise RefusalError(Refusal.NOT_NOW)

    # What a phone is shown

    def _show(self, guest: Guest) -> None:
        scene, settings, phone_seats = self._scene, self._services.settings, self.phone_seats
        looks = ("four_colour", "high_contrast", "reduced_motion")
        shown: Snapshot = {
            "at": str(self._moment),
            "name": guest.name,
            "character": guest.character or CHARACTERS[0],
            "look": [look.replace("_", "-") for look in looks if getattr(settings, look)],
        }
        clock: Snapshot = {}
        phone_seat = phone_seats.phone_seat(guest) if phone_seats else None
        (menu, items), leads, state = self._menu(guest), guest is self._leader, scene.state
        if (drills := scene.drills) and (lane := self._lane(guest)) is not None:
            shown |= {"at": drills.moment, "table": drills.snapshot(lane), "pause": leads}
            remote = drills.warm_up.lanes[lane].remote
            clock = remote.clock() if remote else {}
        elif phone_seats and phone_seat and not items:
            screen = phone_seats.big_screen(state.live, state.clock_runs)
            shown |= {"table": phone_seat.snapshot(screen), "at": phone_seat.moment}
            shown |= {"pause": leads and scene.at_table, "note": menu.title}
            clock = phone_seat.clock(screen)
            if self._seat(guest) in state.unconfirmed:
                shown["offer"] = ["next", "Seen it"]
        else:
            shown |= {"title": menu.title, "note": menu.note} | self._between(guest, menu, items)
            if items:
                shown |= {"menu": [_written(item, menu.main) for item in items], "leads": leads}
        if state.looker:
            shown["avert"] = f"Only {state.looker} looks at the big screen."
            if "table" in shown:
                shown["table"] |= {"note": ""}
        self._hub.show(guest, shown, clock)

    def _between(self, guest: Guest, menu: Menu, items: list[Item] | None) -> Snapshot:
        """For a phone with no hand to show."""
        phone_seats, at_table = self.phone_seats, self._scene.at_table
        shown: Snapshot = {"name": menu.you[0], "character": menu.you[1]} if menu.you else {}
        if menu.about and (items or guest.ready):
            return shown | {"about": menu.about}
        if menu.winners:
            shown["mood"] = "gloating" if guest.character in menu.winners else "busted"
        if self._seat(guest) is not None:
            if at_table:
                offer = ["return", "Take my seat back"]
                shown |= {"note": "A bot is playing your cards.", "offer": offer}
            return shown
        note = menu.note if guest.ready else ""
        if phone_seats and at_table and guest.ready:
            waits = "Winner stays on: your turn will come." if guest.has_seat else ""
            note = waits or "A game is on. The host can seat you from the pause menu."
        news = phone_seats.news_for(guest) if phone_seats else guest.notice
        shown["note"] = note if menu.you else f"{news}\n{note}".strip()
        if phone_seats:
            players, seats = phone_seats.session.players, phone_seats.seats_to_ask_back(guest)
            shown["away"] = [{"seat": seat, "name": players[seat].name} for seat in seats]
        return shown | self._joining(guest, menu)

    def _joining(self, guest: Guest, menu: Menu) -> Snapshot:
        others = [g.character for g in self._hub.guests.values() if g is not guest and g.ready]
        shown: Snapshot = {}
        if menu.seats is not None:
            others = [each for _, each, _ in menu.seats if not menu.you or each != menu.you[1]]
            shown["seats"] = [{"name": n, "character": c, "ready": r} for n, c, r in menu.seats]
            if guest.joined and not menu.you:
                shown["note"] = "Every seat is taken. You get the next one that is free."
            elif guest.ready and guest is not self._leader:
                shown["title"] = "You're in!"
        if not (menu.you or guest.character):
            shown["character"] = next((name for name in CHARACTERS if name not in others), "vix")
        shown["lobby"] = {
            "cast": CHARACTERS,
            "taken": others,
            "assists": ASSIST_NAMES,
            "assist": guest.assist,
            "joined": guest.joined,
            "ready": guest.ready,
        }
        return shown


def _written(item: Item, main: str) -> Snapshot:
    kind = "choice" if item.change else "main" if item.id == main else "button"
    words = {"label": item.label, "value": item.value}
    return {"id": item.id, **words, "kind": kind, "on": item.enabled}
