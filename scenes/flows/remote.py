"""Joins the phones to whatever scene is on: what each is shown, and what its taps do."""

from __future__ import annotations

from itertools import chain
from typing import Any

from game.people.characters import CHARACTERS
from game.people.names import clean_name, distinct_name
from game.phones import drills
from game.phones.hub import Guest
from game.phones.messages import Message, Refusal, RefusalError, Snapshot
from game.phones.service import Service
from game.table.seating import Assist
from scenes.app.services import Services
from scenes.flows.remote_menus import Menu, menu_of
from scenes.flows.remote_table import state_of
from scenes.input.seats import phone_device
from scenes.lobby.guest_list import Chair
from scenes.lobby.seats_page import LobbyScene
from scenes.lobby.warm_up import WarmUpScene
from scenes.manager import Scene, SceneManager
from scenes.phones.missing import MissingScene
from scenes.phones.phone_seats import PhoneSeats
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.seating.handover_question import HandoverScene
from scenes.seating.take_seats import TakeSeats
from scenes.table.table_scene import TableScene
from scenes.ui.choices import ASSIST_NAMES, change_settings
from sounds.cues import Cue

_SECONDS_BEFORE_HELP = 20.0
_MOST_KEPT = 32
_SWEEP_SECONDS = 0.1  # away from the table, where no phone waits on a frame


class Remote:
    """The ``Phones`` of the services. ``phone_seats`` is set while a game is on."""

    def __init__(self, services: Services, service: Service) -> None:
        self.service = service
        self.phone_seats: PhoneSeats | None = None
        self._services, self._hub = services, service.hub
        self._scene: Scene[Any] | None = None
        self._scenes_seen = 0
        self._unvisited_for = 0.0
        self._since_sweep = 0.0
        self._pulse: object = None
        self._spoke: set[Guest] = set()
        self._knocks: set[int] = set()
        self._kept: list[tuple[Guest, Message]] = []  # taps that came while the table waited

    @property
    def needs_help(self) -> bool:
        return self._unvisited_for >= _SECONDS_BEFORE_HELP

    @property
    def moment(self) -> str:
        """Names the scene on top, so that a tap meant for the one before is known to be late."""
        return str(self._scenes_seen)

    def remove(self, guest: Guest) -> None:
        if self.phone_seats and (seat := self.phone_seats.seat_of(guest)) is not None:
            self.phone_seats.lend(seat, for_good=True)
        self._hub.remove(guest)

    def listen(self, scenes: SceneManager, dt: float) -> None:
        self._since_sweep += dt
        self._unvisited_for = 0.0 if self._hub.transport.visited else self._unvisited_for + dt
        if self.phone_seats:
            self.phone_seats.note_seats()
        kept, self._kept = self._kept, []
        for guest, message in chain(kept, self._hub.receive(dt)):
            self._hear(scenes, guest, message)
        knocks, self._knocks = self._hub.knocks.keys() - self._knocks, set(self._hub.knocks)
        for link in knocks if self.phone_seats else ():
            name = self._hub.knocks[link]
            self._services.notify(f"{name} typed the code. To let them in, pause and open Phones.")
        if self.phone_seats and scenes.running and self._is_at_table(scene := scenes.top):
            self.phone_seats.take_back_seats()
            if self.phone_seats.holds_up_play and not self.phone_seats.session.table.model.ending:
                scene.interrupt()
                scenes.follow_flow()

    def _hear(self, scenes: SceneManager, guest: Guest, message: Message) -> None:
        if not scenes.running:
            return
        if message.n:
            self._spoke.add(guest)
        try:
            self._take(self._follow(scenes), guest, message)
        except RefusalError as error:
            self._hub.refuse(guest, error)
        scenes.follow_flow()

    def tell(self, scenes: SceneManager) -> None:
        scene, phone_seats = self._follow(scenes), self.phone_seats
        self._note_address()
        pulse: object = self.moment, self._hub.leader
        if phone_seats and self._is_at_table(scene):
            state, window = state_of(scene), phone_seats.session.director.window
            if window and window.remote and not state.live:
                window.remote.stop()
            pulse = pulse, state, phone_seats.pulse(), phone_seats.session.players, phone_seats.away
        elif self._since_sweep >= _SWEEP_SECONDS or isinstance(scene, WarmUpScene):
            self._since_sweep, self._pulse = 0.0, None
            if phone_seats and (window := phone_seats.session.director.window) and window.remote:
                window.remote.stop()
        # Most frames change nothing, and then no snapshot is even built.
        changed, self._pulse = pulse != self._pulse, pulse
        for guest in self._hub.guests.values():
            if guest.link is not None and (changed or guest.shown is None or guest in self._spoke):
                self._show(scene, guest)
        self._spoke.clear()

    def _note_address(self) -> None:
        settings = self._services.settings
        address, asked = str(self.service.address), self.service.was_asked
        if (address, asked) != (settings.phone_address, settings.phone_address_asked):
            change_settings(self._services, phone_address=address, phone_address_asked=asked)

    def _follow(self, scenes: SceneManager) -> Scene[Any]:
        top = scenes.top
        if isinstance(top, TakeSeats) and top.question:
            top = top.question
        if top is not self._scene:
            self._scene, self._scenes_seen = top, self._scenes_seen + 1
            self._since_sweep = _SWEEP_SECONDS
        return top

    def _is_at_table(self, scene: Scene[Any]) -> bool:
        session = self.phone_seats.session if self.phone_seats else None
        return isinstance(scene, TableScene) and scene.session is session

    def _chair(self, scene: Scene[Any], guest: Guest) -> Chair | None:
        device = phone_device(guest.key)
        return scene.guests.chair_of(device) if isinstance(scene, LobbyScene) else None

    def _lane(self, scene: Scene[Any], guest: Guest) -> int | None:
        seat = self._services.seats.seat_of(phone_device(guest.key))
        return seat if isinstance(scene, WarmUpScene) and seat in scene.warm_up.lanes else None

    def _leads(self, guest: Guest) -> bool:
        """Nobody steers a game that no phone is part of."""
        is_theirs = not self.phone_seats or any(
            player.phone for player in self.phone_seats.session.players
        )
        is_demo = self.phone_seats is not None and not self.phone_seats.session.overlay.pausable
        return guest is self._hub.leader and (is_theirs or is_demo)

    def _menu(self, scene: Scene[Any], guest: Guest) -> Menu:
        """Only the leader gets the items, but for a question about a hand, which has its judges."""
        menu = menu_of(scene, guest)
        is_theirs = isinstance(scene, HandoverScene) or self._leads(guest)
        return menu if is_theirs else menu._replace(items=())

    # What a phone says

    def _take(self, scene: Scene[Any], guest: Guest, message: Message) -> None:
        phone_seats, do, lane = self.phone_seats, message.do, self._lane(scene, guest)
        phone_seat = phone_seats.phone_seat(guest) if phone_seats else None
        if do in ("me", "leave"):
            if (phone_seats and phone_seats.seat_of(guest) is not None) or lane is not None:
                raise RefusalError(Refusal.NOT_NOW)
            self._take_wishes(guest, message)
        elif do in ("choose", "pause", "next", "return", "reclaim"):
            self._take_request(scene, guest, message)
        elif isinstance(scene, WarmUpScene) and lane is not None:
            drills.take(scene.warm_up, lane, message)
        elif phone_seat and isinstance(scene, MissingScene) and len(self._kept) < _MOST_KEPT:
            self._kept += [(guest, message)] if message.n else []
        elif phone_seats and phone_seat:
            state = state_of(scene)
            phone_seat.take(message, phone_seats.big_screen(state.live, state.clock_runs))
        elif do != "hold":
            raise RefusalError(Refusal.NOT_NOW)

    def _take_wishes(self, guest: Guest, message: Message) -> None:
        if message.do == "leave":
            guest.joined = guest.ready = guest.has_seat = False
            return
        character, assist = message.fields["character"], message.fields["assist"]
        if character not in ("", *CHARACTERS) or assist not in ASSIST_NAMES:
            raise RefusalError(Refusal.BAD)
        name = clean_name(message.fields["name"])
        if name != guest.name or not guest.joined:
            others = (g.name for g in self._hub.guests.values() if g.joined and g is not guest)
            guest.name = distinct_name(name, others)
        guest.assist, guest.notice = Assist(assist), ""
        guest.character = character or guest.character
        guest.joined, guest.ready = True, message.fields["ready"]
        self._since_sweep = _SWEEP_SECONDS

    def _take_request(self, scene: Scene[Any], guest: Guest, message: Message) -> None:
        phone_seats, do, unconfirmed = self.phone_seats, message.do, state_of(scene).unconfirmed
        seat = phone_seats.seat_of(guest) if phone_seats and self._is_at_table(scene) else None
        if do == "choose" and (self._leads(guest) or isinstance(scene, HandoverScene)):
            if message.at != self.moment:
                raise RefusalError(Refusal.LATE)
            self._menu(scene, guest).take(message)
            self._services.audio.play(Cue.SELECT)
            self._since_sweep = _SWEEP_SECONDS
        elif do == "pause" and self._leads(guest) and isinstance(scene, WarmUpScene):
            scene.finish(None)
        elif do == "pause" and self._leads(guest) and self._is_at_table(scene):
            scene.interrupt()
        elif do == "next" and isinstance(scene, RevealScene) and seat in unconfirmed:
            scene.unconfirmed.remove(seat)
            scene.table.sound(Cue.SELECT, seat)
        elif (
            do == "return"
            and phone_seats
            and seat is not None
            and not phone_seats.phone_seat(guest)
        ):
            phone_seats.take_back(guest)
        elif do == "reclaim" and phone_seats:
            phone_seats.ask_back(message.fields["seat"], guest)
            if not (self._is_at_table(scene) or isinstance(scene, MissingScene)):
                name = phone_seats.session.players[message.fields["seat"]].name
                self._services.notify(f"A phone asks for {name}'s seat back. Resume to answer.")
        else:
            raise RefusalError(Refusal.NOT_NOW)

    # What a phone is shown

    def _show(self, scene: Scene[Any], guest: Guest) -> None:
        settings, phone_seats = self._services.settings, self.phone_seats
        looks = ("four_colour", "high_contrast", "reduced_motion")
        shown: Snapshot = {
            "at": self.moment,
            "name": guest.name,
            "character": guest.character or CHARACTERS[0],
            "look": [look.replace("_", "-") for look in looks if getattr(settings, look)],
        }
        clock: Snapshot = {}
        phone_seat, lane = (
            phone_seats.phone_seat(guest) if phone_seats else None,
            self._lane(scene, guest),
        )
        menu, leads, state = self._menu(scene, guest), self._leads(guest), state_of(scene)
        if isinstance(scene, WarmUpScene) and lane is not None:
            table = drills.snapshot(scene.warm_up, lane, scene.coach)
            shown |= {"at": drills.moment_of(scene.warm_up), "table": table, "pause": leads}
            remote = scene.warm_up.lanes[lane].remote
            clock = remote.clock() if remote else {}
        elif phone_seats and phone_seat and not menu.items:
            screen = phone_seats.big_screen(state.live, state.clock_runs)
            shown |= {"table": phone_seat.snapshot(screen), "at": phone_seat.moment}
            shown |= {"pause": leads and self._is_at_table(scene), "note": menu.title}
            clock = phone_seat.clock(screen)
            if phone_seats.seat_of(guest) in state.unconfirmed:
                shown["offer"] = ["next", "Seen it"]
        else:
            shown |= self._between(scene, guest, menu)
        if state.looker:
            shown["avert"] = f"Only {state.looker} looks at the big screen."
            if "table" in shown:
                shown["table"] |= {"note": ""}
        self._hub.show(guest, shown, clock)

    def _between(self, scene: Scene[Any], guest: Guest, menu: Menu) -> Snapshot:
        """For a phone with no hand to show."""
        phone_seats, leads = self.phone_seats, self._leads(guest)
        shown: Snapshot = {"title": menu.title, "note": menu.note}
        if menu.items:
            shown |= {"menu": menu.shown(), "leads": leads}
        if isinstance(scene, HandoverScene) and (menu.items or guest.ready):
            shown["about"] = scene.owner.character
            if scene.wish.comes_back and scene.wish.taker == phone_device(guest.key):
                shown |= {"name": scene.owner.name, "character": scene.owner.character}
            return shown
        if isinstance(scene, ResultsScene):
            shown["mood"] = "gloating" if guest.character in scene.results.winners else "busted"
        if phone_seats and phone_seats.seat_of(guest) is not None:
            if self._is_at_table(scene):
                offer = ["return", "Take my seat back"]
                shown |= {"note": "A bot is playing your cards.", "offer": offer}
            return shown
        if phone_seats and self._is_at_table(scene) and guest.ready:
            waits = "Winner stays on: your turn will come." if guest.has_seat else ""
            shown["note"] = waits or "A game is on. The host can seat you from the pause menu."
        if not guest.ready:
            shown["note"] = ""
        if not self._chair(scene, guest):
            news = phone_seats.news_for(guest) if phone_seats else guest.notice
            shown["note"] = f"{news}\n{shown['note']}".strip()
        if phone_seats:
            players, seats = phone_seats.session.players, phone_seats.seats_to_ask_back(guest)
            shown["away"] = [{"seat": seat, "name": players[seat].name} for seat in seats]
        return shown | self._joining(scene, guest, leads)

    def _joining(self, scene: Scene[Any], guest: Guest, leads: bool) -> Snapshot:
        chair = self._chair(scene, guest)
        others = [g.character for g in self._hub.guests.values() if g is not guest and g.ready]
        shown: Snapshot = {}
        if isinstance(scene, LobbyScene):
            people = scene.guests.people
            others = [other.character for other in people if other is not chair]
            shown["seats"] = [
                {"name": scene.guests.player(c).name, "character": c.character, "ready": c.ready}
                for c in people
            ]
            if chair:
                shown |= {"name": chair.name, "character": chair.character}
            if guest.joined and not chair:
                shown["note"] = "Every seat is taken. You get the next one that is free."
            elif guest.ready and not leads:
                shown["title"] = "You're in!"
        if not (chair or guest.character):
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
