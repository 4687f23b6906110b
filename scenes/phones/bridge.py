"""Joins the phones to whatever scene is on: what their taps do, and when they are shown anew."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice

from game.people.characters import CHARACTERS
from game.phones.guests import Guest
from game.phones.messages import Message, Refusal, RefusalError
from game.phones.service import Service
from game.table.seating import Aid, Assist
from game.words import _
from scenes.app.phones import PhoneSide
from scenes.app.services import Services
from scenes.input.seats import phone_device
from scenes.phones.badge import draw_badge, draw_wait
from scenes.phones.chores import Chores
from scenes.phones.outlook import Outlook, Roll
from scenes.phones.phone_seats import PhoneSeats, Reseat
from scenes.phones.regulars import keep_help_with_names
from scenes.table.session import Session
from scenes.ui.choices import change_settings
from scenes.ui.menu import Item
from sounds.cues import Cue
from sprites.engine.canvas import Canvas

_SWEEP_SECONDS = 0.1  # away from the table, where no phone waits on a frame
_AUDIENCE_A_FRAME = 4  # so that a full room costs no frame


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
        self._behind: dict[Guest, None] = {}  # in the order that they fell behind

    @property
    def chores(self) -> Chores:
        return Chores(self._hub, self.phone_seats, self._scene)

    @contextmanager
    def playing(self, session: Session, reseat: Reseat | None) -> Iterator[None]:
        seats = PhoneSeats(self._hub.guests, session, reseat, f"game-{self._moment}")
        self.phone_seats = seats
        try:
            yield
            seats.sign_off()
        finally:
            if self.phone_seats is seats:
                self.phone_seats = None

    def listen(self, top: Callable[[], PhoneSide | None], dt: float) -> None:
        """``top`` lets the flow move on, and gives the scene that is then showing."""
        self._since_sweep += dt
        for guest, message in self._hub.receive(dt):
            if scene := top():
                self._follow(scene)
                try:
                    self._take(guest, message)
                except RefusalError as error:
                    self._hub.refuse(guest, error)
        if scene := top():
            self._keep_party_going(scene, dt)
            top()
        if news := self.service.update(dt):
            self._services.notify(news)
        while self._hub.guests.news:
            self._services.notify(self._hub.guests.news.pop(0))

    def _keep_party_going(self, scene: PhoneSide, dt: float) -> None:
        seats = self.phone_seats
        if seats:
            if audience := seats.session.overlay.audience:
                audience.keep_votes()
            seats.follow_guests()
            if not scene.changes_seats:
                seats.follow_help()
            if scene.at_table:
                seats.keep_playing(scene.state, dt)
            if seats.wish and not seats.session.table.model.ending:
                scene.make_way()
        if scene.drills:
            for guest in (each for each in self._hub.guests.joined if each.listens):
                scene.drills.excuse(self._services.seats.seat_of(phone_device(guest.key)))
        needs_leader = not (scene.at_table or scene.drills) or bool(seats and seats.waits.overdue)
        self._hub.lead.update(dt, seats is not None, needs_leader)

    def tell(self, top: PhoneSide) -> None:
        self._follow(top)
        self._note_address()
        keep_help_with_names(self._services, self._hub.guests)
        scene, seats, hub = self._scene, self.phone_seats, self._hub
        window = seats.session.director.window if seats else None
        if window and window.remote and not scene.state.live:
            window.remote.stop()
        pulse: object = self._moment, hub.lead.holder
        if seats and scene.at_table:
            seats.follow_table(scene.state)
            pulse = pulse, scene.state, seats.pulse(), hub.pulse()
        elif self._since_sweep >= _SWEEP_SECONDS or scene.drills:
            self._since_sweep, self._pulse = 0.0, None
        # Most frames change nothing, and then no snapshot is even built.
        changed, self._pulse = pulse != self._pulse, pulse
        linked = [guest for guest in hub.guests.values() if guest.link is not None]
        self._behind |= dict.fromkeys(linked * changed)
        turn, roll = [*islice(self._behind, _AUDIENCE_A_FRAME)], Roll()
        plays = {player.phone for player in seats.session.players} if seats and changed else ()
        for guest in linked:
            is_urgent = guest.key in plays or (changed and len(linked) <= len(CHARACTERS))
            if is_urgent or guest.shown is None or guest in self._spoke or guest in turn:
                hub.show(guest, *self._outlook(guest, roll).shown())
                self._behind.pop(guest, None)
        for guest in turn:
            self._behind.pop(guest, None)
        self._spoke.clear()

    def draw(self, canvas: Canvas, top: PhoneSide) -> None:
        if (at := top.front.code_at) and not top.state.looker:
            draw_badge(canvas, self.service, self.chores.leader, at)
        if top.at_table and self.phone_seats and (waits := self.phone_seats.waits.overdue):
            draw_wait(canvas, waits[0].words, self.phone_seats.session.director.window is not None)

    def _note_address(self) -> None:
        settings = self._services.settings
        address, asked = str(self.service.address), self.service.was_asked
        if (address, asked) != (settings.phone_address, settings.phone_address_asked):
            change_settings(self._services, phone_address=address, phone_address_asked=asked)

    def _follow(self, top: PhoneSide) -> None:
        if top.front is not self._scene:
            self._scene, self._since_sweep = top.front, _SWEEP_SECONDS
            self._moment += 1

    def _outlook(self, guest: Guest, roll: Roll | None = None) -> Outlook:
        scene, moment = self._scene, str(self._moment)
        roll = Roll() if roll is None else roll
        return Outlook(self._services, self.service, scene, moment, self.chores, guest, roll)

    def _take(self, guest: Guest, message: Message) -> None:
        scene, seats, do, outlook = self._scene, self.phone_seats, message.do, self._outlook(guest)
        if do == "chore":  # before the touch, which may itself take a call away
            chores = self.chores.all_for(guest)
        if message.n:
            self._note_touch(guest)
        if do == "me":
            self._take_wishes(guest, message)
        elif do == "choose":
            self._use(outlook.items if message.at == outlook.moment else [], **message.fields)
        elif do == "chore":
            self._use(chores, message.fields["id"])
        elif do == "reclaim":
            self._reclaim(outlook, message.fields["guest"])
        elif do == "pause" and outlook.may_pause:
            scene.pause()
            self._services.notify(_("{name} paused the game.").format(name=guest.called))
        elif do == "next" and outlook.seat is not None and outlook.seat in scene.state.unconfirmed:
            scene.confirm(outlook.seat)
        elif do == "watch":
            guest.watches = message.fields["on"]
        elif do == "aid":
            guest.switch(Aid(message.fields["aid"]), message.fields["on"])
        elif do == "vote":
            if not (seats and (audience := seats.audience_for(guest))):
                raise RefusalError(Refusal.NOT_NOW, _("Only the audience votes, during a game."))
            seats.follow_table(scene.state)
            audience.take(guest, message, seats.big_screen(scene.state))
        elif do == "here":
            guest.is_idle = False
        elif scene.drills and outlook.lane is not None:
            scene.drills.take(outlook.lane, message)
        elif seats and (phone_seat := seats.phone_seat(guest)):
            phone_seat.take(message, seats.big_screen(scene.state))
        elif do != "hold":
            raise RefusalError(Refusal.NOT_NOW)

    def _note_touch(self, guest: Guest) -> None:
        self._spoke.add(guest)
        guest.has_read_notices()
        self._hub.lead.heard_from(guest)
        if self.phone_seats:
            self.phone_seats.waits.heard_from(guest)

    def _take_wishes(self, guest: Guest, message: Message) -> None:
        guests, wish, was_ready = self._hub.guests, message.fields, guest.ready
        if guests.is_dealt_in(guest):
            raise RefusalError(Refusal.LATE)
        if not (wish["character"] in ("", *CHARACTERS) and wish["assist"] in ("", *Assist)):
            raise RefusalError(Refusal.BAD)
        assist = Assist(wish["assist"] or guest.assist)
        guests.join(guest, wish["name"], wish["character"], assist, wish["ready"])
        self._since_sweep = _SWEEP_SECONDS
        if guest.ready and not was_ready and guests.table:
            self._announce(guest)
        elif guest.ready and guests.table:
            guests.set_apart(guest)

    def _announce(self, latecomer: Guest) -> None:
        outlook = self._outlook(latecomer)
        latecomer.character = outlook.character
        self._hub.guests.set_apart(latecomer)
        words = outlook.prospect.news.format(name=latecomer.called)
        self._services.notify(words)
        self._services.audio.play(Cue.JOIN)
        if (leader := self.chores.leader) and leader is not latecomer:
            leader.tell(words)

    def _use(self, items: Sequence[Item], id: str, step: int = 0) -> None:
        item = next((item for item in items if item.id == id), None)
        if item is None:
            raise RefusalError(Refusal.LATE)
        if item.enabled and item.change and step:
            item.change(step)
        elif item.enabled and item.press and not item.change:
            item.press()
        else:
            raise RefusalError(Refusal.NOT_NOW)
        self._services.audio.play(Cue.SELECT)
        self._since_sweep = _SWEEP_SECONDS

    def _reclaim(self, outlook: Outlook, number: int) -> None:
        owner = next((each for each in outlook.places if each.number == number), None)
        if owner is None:
            raise RefusalError(Refusal.LATE)
        if self.phone_seats:
            self.phone_seats.reclaim(owner, outlook.guest)
        else:
            self._hub.guests.move(owner, outlook.guest)
