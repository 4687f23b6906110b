"""People join, choose a character and how to see their hand, and say that they are ready."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.bots.bot import Level
from game.people.regulars import Regular
from game.table import pace
from game.table.seating import Assist, TableSetup
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.input.buttons import PAIRS, Device, DeviceKind
from scenes.lobby.guest_list import Chair, GuestList
from scenes.lobby.phone_corner import PhoneCorner
from scenes.lobby.seat_cards import (
    LobbyRow,
    card_box,
    draw_bot,
    draw_empty,
    draw_person,
    ready_box,
    row_box,
)
from scenes.manager import Scene
from scenes.ui.choices import ASSIST_HELP, HAND_HELP
from scenes.ui.form import cycled, on_off
from scenes.ui.name_panel import click_name_panel
from scenes.ui.name_speller import NameSpeller
from scenes.ui.page import FOOTER_Y, draw_footer, draw_page, goes_back
from sounds.cues import Cue, Line, Tune
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.engine.scripts import can_draw
from sprites.ui.glyphs import draw_prompts
from sprites.ui.widgets import draw_choice

_LAST_CALL_SECONDS = 1.0
_TIME_TO_READ = 0.35  # a double tap is not insisting
_SECONDS_TO_INSIST = 3.0
_HELP = {
    LobbyRow.CHARACTER: "Up for your name, left and right for a character, down for your options.",
    LobbyRow.NAME: "The table calls you by your name, and your figures are kept under it.",
    LobbyRow.SEATS: "Bots fill the seats that nobody takes.",
    LobbyRow.LEVEL: "Rookies forget, regulars count, and sharps plan ahead.",
    LobbyRow.RIVALS: "Each character has a style of play that you can learn.",
    LobbyRow.PHONES: (
        "Guests scan a code and hold their cards on their phones, so nobody looks away."
    ),
}
_TYPING = "Your figures are kept under your name. Until you press Enter, every key just types."
_WINNER_STAYS_ON = "Winner stays on: two play while the rest queue, until someone has {wins} wins."


class Seated(NamedTuple):
    """``devices`` go by place in ``setup.everyone``."""

    setup: TableSetup
    devices: dict[int, Device]


class LobbyScene(Scene[Seated | None]):
    """It also ends with None when it ``asks_for_phones``, to be shown again afterwards."""

    tune = Tune.TITLE

    def __init__(
        self,
        services: Services,
        setup: TableSetup,
        arrivals: Iterable[Device],
        regulars: Sequence[Regular] = (),
    ) -> None:
        super().__init__(services)
        self.guests = GuestList(setup, services.can_feel, regulars)
        self.corner = PhoneCorner(services, self.guests)
        self.asks_for_phones = False
        self._typist: Chair | None = None
        self._help = _HELP[LobbyRow.CHARACTER]
        self._all_ready_for = 0.0
        self._asked_to_go_back: dict[Device, float] = {}
        for device in arrivals:
            if services.devices.is_connected(device) and device.kind is not DeviceKind.PHONE:
                self.guests.join(device, services.devices.fingerprint(device))

    @property
    def typist(self) -> Chair | None:
        """Who has the arrows: the keyboard player who joined last and is not ready."""
        choosing = self._choosing
        return self._typist if self._typist in choosing else next(iter(choosing), None)

    @property
    def _choosing(self) -> list[Chair]:
        typists = [c for c in self.guests.people if c.device and c.device.kind is DeviceKind.PAIR]
        return [chair for chair in typists if not chair.ready] or typists

    @property
    def _typed_for(self) -> Chair | None:
        """Whose name the keyboard types: a pad's too, unless someone needs the keys as buttons."""
        spelling = [chair for chair in self.guests.people if chair.speller]
        own = [chair for chair in spelling if chair.speller and chair.speller.on_keys]
        keys_are_free = self.typist is None or self.typist.ready
        return next(iter(own or spelling * keys_are_free), None)

    @property
    def typing(self) -> bool:
        return self._typed_for is not None

    def take_text(self, text: str) -> None:
        if (chair := self._typed_for) and chair.speller:
            chair.speller.take_text(text)
            self._spelt(chair)

    @property
    def rows(self) -> list[LobbyRow]:
        """Where up and down lead. The table's rows are offered only if they change something."""
        guests = self.guests
        has_bots = len(guests.people) < len(guests.chairs)
        table = [LobbyRow.SEATS] * (len(guests.sizes) > 1) + [
            LobbyRow.LEVEL,
            LobbyRow.RIVALS,
        ] * has_bots
        return [LobbyRow.CHARACTER, LobbyRow.HAND, LobbyRow.HOLD, *table, LobbyRow.PHONES]

    @property
    def _places(self) -> int:
        """How many cards the page is laid out for."""
        return self.guests.capacity if self.guests.has_queue else self.guests.sizes[-1]

    def handle(self, event: Input) -> None:
        if not event.pressed:
            return
        shared = event.device.kind is DeviceKind.KEYBOARD
        chair = self._typed_for or self.typist if shared else self.guests.chair_of(event.device)
        if chair and chair.speller:
            self._spell(chair, chair.speller, event)
        elif (shared or chair is None) and self._leaves_page(event, shared):
            self.finish(None)
        elif event.action is Action.PEEK and not (shared and self._peek_key_is_busy):
            self._open_phones()
        elif event.at is not None:
            if event.action is Action.CLICK:
                self._click(event.at)
        elif shared and chair and event.action is Action.PEEK:
            self._typist = cycled(self._choosing, chair, 1)
            self.services.audio.play(Cue.MOVE)
        elif chair is not None:
            self._steer(chair, event.action)
        elif event.action is Action.BACK:
            if self.time - self._asked_to_go_back.get(event.device, -math.inf) > _TIME_TO_READ:
                self._asked_to_go_back[event.device] = self.time
            self._help = "Press that again to take everyone back to the rules."
        elif event.action is Action.CONFIRM or not shared:
            self._join(PAIRS[0] if shared else event.device)

    def _leaves_page(self, event: Input, shared: bool) -> bool:
        """One stray press on a spare pad must not take the page from those who have joined."""
        asked = self._asked_to_go_back.get(event.device)
        insists = asked is not None and _TIME_TO_READ < self.time - asked < _SECONDS_TO_INSIST
        return (shared or insists or not self.guests.people) and goes_back(self.services, event)

    @property
    def _peek_key_is_busy(self) -> bool:
        """It passes the arrows round when several need them, and otherwise opens Phones."""
        return len(self._choosing) > 1

    def _open_phones(self) -> None:
        self.asks_for_phones = True
        self.finish(None)

    def _join(self, device: Device) -> None:
        chair = self.guests.join(device, self.services.devices.fingerprint(device))
        if chair is None:
            self._help = "Every seat is taken."
            self.services.audio.play(Cue.REFUSE)
            return
        self._asked_to_go_back.pop(device, None)
        if device.kind is DeviceKind.PAIR:
            self._typist = chair
        guests = self.guests
        self._help = HAND_HELP[guests.hand_of(chair)]
        if guests.has_queue:
            self._help = _WINNER_STAYS_ON.format(wins=guests.setup().wins_needed)
        self.services.audio.play(Cue.JOIN)
        self.services.rumble(device, 0.5, 0.5, 0.15)

    def _ask_name(self, chair: Chair, on_keys: bool) -> None:
        chair.ready = False
        chair.speller = NameSpeller(chair.name, self.guests.regulars_for(chair), on_keys)
        self._help = _TYPING if on_keys else _HELP[LobbyRow.NAME]
        self.services.audio.play(Cue.SELECT)

    def _spell(self, chair: Chair, speller: NameSpeller, event: Input) -> None:
        if event.at is not None:
            if event.action is not Action.CLICK:
                return
            card = card_box(self.guests.chairs.index(chair), self._places)
            click_name_panel(speller, card, event.at)
        elif event.device.kind is DeviceKind.PAD:
            speller.on_keys = False
            speller.take(event.action)
        else:
            speller.take_key(event.action)
        self._spelt(chair)

    def _spelt(self, chair: Chair) -> None:
        assert chair.speller is not None
        name, done = chair.speller.name, chair.speller.done
        self.services.audio.play(Cue.SELECT if done else Cue.MOVE)
        if done:
            chair.speller = None
            self.guests.rename(chair, name)
            self._help = _HELP[LobbyRow.CHARACTER]
        if not can_draw(name):
            self._help = "This computer has no font for some of those letters, so others stand in."

    def _steer(self, chair: Chair, action: Action) -> None:
        audio = self.services.audio
        if action is Action.BACK and not chair.ready:
            self.guests.leave(chair)
            audio.play(Cue.LEAVE)
        elif action is Action.CONFIRM and chair.row == LobbyRow.PHONES and not chair.ready:
            self._change(chair, LobbyRow.PHONES, 1)
        elif action in (Action.CONFIRM, Action.PLAY, Action.PAUSE) and not chair.ready:
            chair.ready = True
            audio.say(chair.character, Line.GLOAT)
        elif chair.ready and (action is Action.BACK or action in DOWNWARD):
            chair.ready = False
            audio.play(Cue.BACK)
        elif action is Action.UP and chair.row == LobbyRow.CHARACTER:
            self._ask_name(chair, on_keys=chair is self.typist)
        elif action in DOWNWARD:
            chair.row = cycled(self.rows, LobbyRow(chair.row), DOWNWARD[action])
            self._explain(chair, LobbyRow(chair.row))
            audio.play(Cue.MOVE)
        elif action in ACROSS and not chair.ready:
            self._change(chair, LobbyRow(chair.row), ACROSS[action])

    def _change(self, chair: Chair, row: LobbyRow, step: int, by_owner: bool = True) -> None:
        guests = self.guests
        if row is LobbyRow.CHARACTER:
            guests.change_character(chair, step)
        elif row is LobbyRow.HAND:
            guests.change_hand(chair, step, by_owner)
        elif row is LobbyRow.HOLD:
            chair.assist = cycled(list(Assist), chair.assist, step)
        elif row is LobbyRow.SEATS:
            guests.resize(len(guests.chairs) + step)
        elif row is LobbyRow.LEVEL:
            guests.level = cycled(list(Level), guests.level, step)
        elif row is LobbyRow.PHONES:
            chair.row = LobbyRow.CHARACTER
            self._open_phones()
        else:
            guests.change_rivals(step)
        self._explain(chair, row)
        self.services.audio.play(Cue.SELECT)

    def _explain(self, chair: Chair, row: LobbyRow) -> None:
        if row is LobbyRow.HAND:
            self._help = HAND_HELP[self.guests.hand_of(chair)]
        else:
            self._help = ASSIST_HELP[chair.assist] if row is LobbyRow.HOLD else _HELP[row]

    def _click(self, at: Vector2) -> None:
        guests = self.guests
        for seat, chair in enumerate(guests.chairs):
            card = card_box(seat, self._places)
            if chair in self.corner.chairs and card.collidepoint(at):
                return  # that card is its phone's to change
            if chair.device and row_box(card, LobbyRow.NAME).collidepoint(at):
                self._ask_name(chair, on_keys=True)
                return
            for row in self.rows:
                box = row_box(card, row)
                if box.collidepoint(at) and (chair.device or row >= LobbyRow.SEATS):
                    middle = box.centerx if row is LobbyRow.CHARACTER else box.right - box.w * 0.26
                    self._change(chair, row, -1 if at.x < middle else 1, by_owner=False)
                    return
            if chair.device and ready_box(card).collidepoint(at):
                chair.speller = None
                self._steer(chair, Action.BACK if chair.ready else Action.PLAY)
            elif not chair.device and card.collidepoint(at):
                guests.change_character(chair, 1)
                self.services.audio.play(Cue.SELECT)

    def update(self, dt: float) -> None:
        super().update(dt)
        for chair in self.guests.people:
            if chair.device and not self.services.devices.is_connected(chair.device):
                name = self.guests.player(chair).name
                self._help = f"{name}'s pad came unplugged. Get ready again when all are here."
                self.guests.lose(chair)
                self.services.audio.play(Cue.LEAVE)
        self.corner.update()
        people = self.guests.people
        for chair in people:
            chair.row = chair.row if chair.row in self.rows else LobbyRow.CHARACTER
        all_ready = bool(people) and all(chair.ready for chair in people)
        all_ready &= not self.corner.holds_the_start
        self._all_ready_for = self._all_ready_for + dt if all_ready else 0.0
        if self._all_ready_for >= _LAST_CALL_SECONDS:
            self.finish(Seated(self.guests.setup(), self.guests.devices()))

    def draw(self, canvas: Canvas) -> None:
        guests, services = self.guests, self.services
        most, taken = self._places, list(guests.devices().values())
        draw_page(canvas, "WHO'S IN?")
        table = guests.setup()
        minutes = max(1, round(pace.minutes(table, services.settings)))
        about = f"{table.options.rules_title}, about {minutes} min a game"
        canvas.text(about, (570, 106), theme.SMALL.outlined(4), "midleft")
        if len(taken) == most < guests.capacity:
            more = "More of you? Join in, and the winner stays on."
            canvas.text(more, (960, 770), theme.HINT.outlined())
        if len(taken) < guests.capacity:
            ways = services.ways_to_join(taken)
            box = draw_prompts(canvas, ways, (1820, 104), "midright", theme.BODY.outlined())
            join = theme.BODY.tinted(theme.FOCUS).outlined()
            canvas.text("To join:", (box.left - 20, 104), join, "midright")
        code = self.corner.place(most)
        for seat in range(most):
            box = card_box(seat, most)
            if code and code.colliderect(box):
                continue
            if seat >= len(guests.chairs):
                # Each empty seat offers another pair of keys.
                draw_empty(canvas, box, services.ways_to_join(taken, seat - 3))
            elif (chair := guests.chairs[seat]).device:
                steering = chair.device.kind is DeviceKind.PAD or chair is self.typist
                draw_person(canvas, services, box, chair, guests.player(chair), steering, self.time)
            else:
                draw_bot(canvas, box, guests.player(chair), self.time)
        self.corner.draw(canvas, most, shortcut=not self._peek_key_is_busy)
        cursors = {chair.row for chair in guests.people if not chair.ready}
        for row, label, value in (
            (LobbyRow.SEATS, "Seats", str(len(guests.chairs))),
            (LobbyRow.LEVEL, "Bots", guests.level.title()),
            (LobbyRow.RIVALS, "Bot cast", "Next"),
            (LobbyRow.PHONES, "Phones", on_off(services.phones)),
        ):
            if row in self.rows:
                box = row_box(card_box(0, most), row)
                draw_choice(canvas, box, label, value, focused=row in cursors)
        words = self.corner.news() or self._help
        words = "Everyone is ready. Dealing..." if self._all_ready_for else words
        canvas.text(words, (100, FOOTER_Y), theme.BODY.outlined(), "midleft", room=1460)
        draw_footer(canvas, services)
