"""People join, choose a character and how to see their hand, and say that they are ready."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Literal

from pygame import FRect, Vector2

from game.bots.bot import Level
from game.modes.party import Party
from game.people.cabinet import Cabinets
from game.people.guest_list import CHAIRS, Chair, GuestList
from game.people.regulars import Regular
from game.phones.chairs import PhoneChairs
from game.table.seating import Company
from game.words import _, ngettext, pgettext
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.input.buttons import PAIRS, Device, DeviceKind
from scenes.input.seats import phone_device
from scenes.lobby.phone_corner import (
    draw_code,
    draw_offer,
    draw_standing,
    phone_guests,
    phone_news,
    phones_box,
)
from scenes.lobby.phone_menu import PhoneMenu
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
from scenes.seating.extra_help import ABOUT_EXTRA_HELP, ExtraHelpScene
from scenes.table.outfits import outfit_of
from scenes.ui.choices import HAND_HELP
from scenes.ui.form import cycled, on_off
from scenes.ui.menu import Item, Menu
from scenes.ui.name_panel import draw_name_panel, use_name_panel
from scenes.ui.name_speller import NameSpeller
from scenes.ui.page import draw_footer, draw_page, goes_back
from sounds.cues import Cue, Line, Tune
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.engine.scripts import can_draw
from sprites.ui.glyphs import draw_prompts
from sprites.ui.widgets import draw_panel, draw_tag

_LAST_CALL_SECONDS = 1.0
_TIME_TO_READ = 0.35  # a double tap is not insisting
_SECONDS_TO_INSIST = 3.0
_HELP = {
    LobbyRow.CHARACTER: _(
        "Up for your name, left and right for a character, down for your hand and extra help."
    ),
    LobbyRow.HELP: ABOUT_EXTRA_HELP,
    LobbyRow.NAME: _("The table calls you by your name, and your figures are kept under it."),
    LobbyRow.SEATS: _("Add seats, and bots fill those that nobody takes."),
    LobbyRow.LEVEL: _("Rookies forget, regulars count, and sharps plan ahead."),
    LobbyRow.RIVALS: _("Each character has a style of play that you can learn."),
    LobbyRow.PHONES: (
        _("Guests scan a code and hold their cards on their phones, so nobody looks away.")
    ),
}
_TYPING = _("Your figures are kept under your name. Until you press Enter, every key just types.")
_INSIST = _("Press that again to take everyone back to the menu.")
_UNPLUGGED = _("{name}'s pad came unplugged. Get ready again when all are here.")
_TAPS = (Action.CONFIRM, Action.PLAY, Action.PAUSE, Action.BACK, Action.PEEK, Action.CLICK)
_PAGES = (LobbyRow.HELP, LobbyRow.PHONES)
_CORNER = 1740, 0  # for the small code, clear of the cards


class LobbyScene(Scene[Literal["ready", "phones", "continue"] | None]):
    """It is shown again after the phones' page, and if the table comes back from its choice."""

    tune = Tune.TITLE

    def __init__(
        self,
        services: Services,
        last: Company,
        regulars: Sequence[Regular],
        cabinets: Cabinets,
        saved: Party | None = None,
    ) -> None:
        super().__init__(services)
        self._cabinets = cabinets
        self.guests = GuestList(last, services.can_feel, regulars)
        self.cursors = defaultdict[Chair[Device], LobbyRow](lambda: LobbyRow.CHARACTER)
        self.spellers: dict[Chair[Device], NameSpeller] = {}
        self.phones = PhoneChairs(self.guests, phone_device)
        self._phone_menu = PhoneMenu(services, self.guests, self.phones, saved, self.finish)
        self.helping: tuple[Chair[Device], ExtraHelpScene] | None = None
        self._typist: Chair[Device] | None = None
        self._help: str = _HELP[LobbyRow.CHARACTER]
        self._hand_explained: Chair[Device] | None = None
        self._all_ready_for = 0.0
        self._asked_to_go_back: dict[Device, float] = {}
        self._deaf_until = 0.0

    def bring(self, device: Device, presumed: bool = False) -> None:
        """Seat someone who came with the press that opened the lobby. Phones seat themselves."""
        devices = self.services.devices
        is_local = devices.is_connected(device) and device.kind is not DeviceKind.PHONE
        if is_local and (chair := self.guests.join(device, devices.fingerprint(device))):
            chair.presumed = presumed
            self.ignore_second_tap()

    def ignore_second_tap(self) -> None:
        self._deaf_until = self.time + _TIME_TO_READ

    def call_off(self) -> None:
        """Everyone keeps their chair, but the lobby waits to be told again that all are in."""
        self.phones.started, self._all_ready_for = False, 0.0
        for chair in self.guests.people:
            chair.ready = False  # a phone says again that it is

    @property
    def typist(self) -> Chair[Device] | None:
        """Who has the arrows: the keyboard player who joined last and is not ready."""
        choosing = self._choosing
        return self._typist if self._typist in choosing else next(iter(choosing), None)

    @property
    def _choosing(self) -> list[Chair[Device]]:
        typists = [c for c in self.guests.people if c.device and c.device.kind is DeviceKind.PAIR]
        return [chair for chair in typists if not chair.ready] or typists

    @property
    def _typed_for(self) -> Chair[Device] | None:
        """Whose name the keyboard types: a pad's too, unless someone needs the keys as buttons."""
        spelling = [chair for chair in self.guests.people if chair in self.spellers]
        own = [chair for chair in spelling if self.spellers[chair].on_keys]
        keys_are_free = self.typist is None or self.typist.ready
        return next(iter(own or spelling * keys_are_free), None)

    @property
    def typing(self) -> bool:
        return self._typed_for is not None and self.helping is None

    def take_text(self, text: str) -> None:
        if chair := self._typed_for:
            self.spellers[chair].take_text(text)
            self._spelt(chair)

    @property
    def rows(self) -> list[LobbyRow]:
        """Where up and down lead."""
        return [LobbyRow.CHARACTER, LobbyRow.HAND, LobbyRow.HELP, *self._table_items()]

    def _table_items(self) -> dict[LobbyRow, Item]:
        """The table's settings, for both screens. Each is offered only if it changes something."""
        guests, items = self.guests, {}

        def offer(row: LobbyRow, label: str, value: str, phones: bool = False) -> None:
            box, change = row_box(FRect(), row), partial(self._change_table, row)
            items[row] = Item(row.name, label, box, None, change, value, help=_HELP[row])
            items[row].phones = phones

        offer(LobbyRow.SEATS, _("Seats"), str(len(guests.chairs)), phones=True)
        if len(guests.people) < len(guests.chairs):
            offer(LobbyRow.LEVEL, _("Bots"), guests.level.label, phones=True)
            offer(LobbyRow.RIVALS, _("Bot cast"), pgettext("cast of bots", "Next"))
        offer(LobbyRow.PHONES, _("Phones"), on_off(self.services.phones))
        return items

    def menu(self, phone: Device) -> Menu:
        return self._phone_menu.shown_to(phone, self._table_items().values())

    def handle(self, event: Input) -> None:
        if self.helping:
            self._use_help(*self.helping, event)
            return
        if not event.pressed or (event.action in _TAPS and self.time < self._deaf_until):
            return
        shared = event.device.kind is DeviceKind.KEYBOARD
        chair = self._typed_for or self.typist if shared else self.guests.chair_of(event.device)
        if chair and chair in self.spellers:
            if event.at is None or event.action is Action.CLICK:
                card = card_box(self.guests.chairs.index(chair))
                use_name_panel(self.spellers[chair], card, event)
                self._spelt(chair)
        elif (shared or chair is None) and goes_back(self.services, event):
            self._go_back(event.device, shared)
        elif event.action is Action.PEEK and not (shared and self._peek_key_is_busy):
            self.finish("phones")
        elif event.at is not None:
            if event.action is Action.CLICK:
                self._click(event.at)
        elif shared and chair and event.action is Action.PEEK:
            self._typist = cycled(self._choosing, chair, 1)
            self.services.audio.play(Cue.MOVE)
        elif chair is not None:
            self._steer(chair, event.action)
        elif event.action is Action.CONFIRM or not shared:
            self._join(PAIRS[0] if shared else event.device)

    def _go_back(self, device: Device, shared: bool) -> None:
        """One stray press must not take the page from others who have joined."""
        waited = self.time - self._asked_to_go_back.get(device, -math.inf)
        if len(self.guests.people) <= shared or _TIME_TO_READ < waited < _SECONDS_TO_INSIST:
            self.finish(None)
        elif waited > _TIME_TO_READ:
            self._asked_to_go_back[device] = self.time

    @property
    def _peek_key_is_busy(self) -> bool:
        """It passes the arrows round when several need them, and otherwise opens Phones."""
        return len(self._choosing) > 1

    def _join(self, device: Device) -> None:
        chair = self.guests.join(device, self.services.devices.fingerprint(device))
        if chair is None:
            self._help = _("Every seat is taken.")
            self.services.audio.play(Cue.REFUSE)
            return
        self._asked_to_go_back.pop(device, None)
        self.cursors[chair] = LobbyRow.CHARACTER
        if device.kind is DeviceKind.PAIR:
            self._typist = chair
        self._explain(chair, LobbyRow.HAND)
        self.services.audio.play(Cue.JOIN)
        self.services.rumble(device, 0.5, 0.5, 0.15)

    def _ask_name(self, chair: Chair[Device], on_keys: bool) -> None:
        chair.ready = chair.presumed = False
        self.spellers[chair] = NameSpeller(chair.name, self.guests.regulars_for(chair), on_keys)
        self._help = _TYPING if on_keys else _HELP[LobbyRow.NAME]
        self.services.audio.play(Cue.SELECT)

    def _spelt(self, chair: Chair[Device]) -> None:
        name, done = self.spellers[chair].name, self.spellers[chair].done
        self.services.audio.play(Cue.SELECT if done else Cue.MOVE)
        if done:
            del self.spellers[chair]
            self.guests.rename(chair, name)
            self._help = _HELP[LobbyRow.CHARACTER]
        if not can_draw(name):
            self._help = _(
                "This computer has no font for some of those letters, so others stand in."
            )

    def _steer(self, chair: Chair[Device], action: Action) -> None:
        audio, row = self.services.audio, self.cursors[chair]
        if action is Action.BACK and not chair.ready:
            self.guests.leave(chair)
            audio.play(Cue.LEAVE)
        elif action is Action.CONFIRM and row in _PAGES and not chair.ready:
            self._change(chair, row, 1)
        elif action in (Action.CONFIRM, Action.PLAY, Action.PAUSE) and not chair.ready:
            chair.ready, chair.presumed = True, False
            audio.say(chair.character, Line.GLOAT)
        elif chair.ready and (action is Action.BACK or action in DOWNWARD):
            chair.ready = False
            audio.play(Cue.BACK)
        elif action is Action.UP and row is LobbyRow.CHARACTER:
            self._ask_name(chair, on_keys=chair is self.typist)
        elif action in DOWNWARD:
            self.cursors[chair] = cycled(self.rows, row, DOWNWARD[action])
            self._explain(chair, self.cursors[chair])
            audio.play(Cue.MOVE)
        elif action in ACROSS and not chair.ready:
            self._change(chair, row, ACROSS[action])

    def _change(
        self, chair: Chair[Device], row: LobbyRow, step: int, by_owner: bool = True
    ) -> None:
        guests = self.guests
        chair.presumed &= row >= LobbyRow.SEATS
        if row is LobbyRow.CHARACTER:
            wanted = cycled(guests.characters_for(chair), chair.character, step)
            guests.choose_character(chair, wanted)
        elif row is LobbyRow.HAND:
            chair.hand = cycled(guests.hands_offered(chair, by_owner), guests.hand_of(chair), step)
            chair.remembered = None
        elif row is LobbyRow.HELP:
            self._offer_help(chair)
        else:
            self._change_table(row, step)
        if row in _PAGES:
            self.cursors[chair] = LobbyRow.CHARACTER
        self._explain(chair, row)
        self.services.audio.play(Cue.SELECT)

    def _offer_help(self, chair: Chair[Device]) -> None:
        """In the lobby's own place, so that phones go on joining meanwhile."""
        assert chair.device is not None
        if chair.device.kind is DeviceKind.PAIR:
            self._typist = chair
        if not chair.name:  # the page says that adding one keeps what it shows
            chair.brought = frozenset()
        chair.ready = False
        page = ExtraHelpScene(self.services, self.guests.player(chair), [chair.device])
        self.helping = chair, page

    def _use_help(self, chair: Chair[Device], page: ExtraHelpScene, event: Input) -> None:
        """The shared keys may be in the hands of someone who is still busy with their own card."""
        is_key = event.device.kind is DeviceKind.KEYBOARD and event.at is None
        typist = self.typist or chair
        if not is_key or typist is chair or typist.ready:
            page.handle(event)

    def _follow_help(self, chair: Chair[Device], page: ExtraHelpScene, dt: float) -> None:
        page.update(dt)
        chair.assist, chair.aids = page.player.assist, page.player.aids
        if page.finished:
            self.helping = None

    def _change_table(self, row: LobbyRow, step: int) -> None:
        guests = self.guests
        if row is LobbyRow.SEATS:
            guests.resize(len(guests.chairs) + step)
        elif row is LobbyRow.LEVEL:
            guests.level = cycled(list(Level), guests.level, step)
        elif row is LobbyRow.PHONES:
            self.finish("phones")
        else:
            guests.change_cast(step)

    def _explain(self, chair: Chair[Device], row: LobbyRow) -> None:
        if row is LobbyRow.HAND:
            self._help, self._hand_explained = HAND_HELP[self.guests.hand_of(chair)], chair
        else:
            self._help = _HELP[row]

    def _click(self, at: Vector2) -> None:
        guests, offer = self.guests, phones_box(self.services, self.guests)
        if offer and offer.collidepoint(at):
            self.finish("phones")
            return
        for seat, chair in enumerate(guests.chairs):
            card = card_box(seat)
            if chair.device and chair.device.phone and card.collidepoint(at):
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
                self.spellers.pop(chair, None)
                self._steer(chair, Action.BACK if chair.ready else Action.PLAY)
            elif not chair.device and card.collidepoint(at):
                wanted = cycled(guests.characters_for(chair), chair.character, 1)
                guests.choose_character(chair, wanted)
                self.services.audio.play(Cue.SELECT)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.helping:
            self._follow_help(*self.helping, dt)
        for chair in self.guests.people:
            if chair.device and not self.services.devices.is_connected(chair.device):
                name = self.guests.player(chair).name
                self._help = _UNPLUGGED.format(name=name)
                self.guests.lose(chair)
                self.services.audio.play(Cue.LEAVE)
        self.spellers = {chair: each for chair, each in self.spellers.items() if chair.device}
        for news, character in self.phones.follow(phone_guests(self.services)):
            if news == "ready":
                self.services.audio.say(character, Line.GLOAT)
            else:
                self.services.audio.play(Cue.JOIN if news == "sat" else Cue.LEAVE)
        if self.helping and self.helping[0].device not in self.helping[1].devices:
            self.helping = None  # its person has gone
        if self._hand_explained and self._help in HAND_HELP.values():  # company hides an open hand
            chair = self._hand_explained
            self._explain(chair, LobbyRow.HAND if chair.device else LobbyRow.CHARACTER)
        has_no_room = phones_box(self.services, self.guests) is None
        self.code_at = _CORNER if has_no_room and not self.helping else None
        people = map(self.guests.player, self.guests.people)
        self.services.outfit = outfit_of(self._cabinets, people)
        rows = self.rows
        for chair, row in self.cursors.items():
            self.cursors[chair] = row if chair.device and row in rows else LobbyRow.CHARACTER
        self._all_ready_for = self._all_ready_for + dt if self.phones.may_deal else 0.0
        if self._all_ready_for >= _LAST_CALL_SECONDS:
            self.finish("ready")

    def draw(self, canvas: Canvas) -> None:
        if self.helping:
            self.helping[1].draw(canvas)
            return
        guests, services = self.guests, self.services
        taken = list(guests.devices().values())
        self._draw_heading(canvas, taken)
        code = phones_box(services, guests)
        for seat in range(CHAIRS):
            box = card_box(seat)
            if code and code.colliderect(box):
                continue
            if seat >= len(guests.chairs):
                # Each empty seat offers another pair of keys.
                draw_empty(canvas, box, services.ways_to_join(taken, seat - 3))
            elif speller := self.spellers.get(chair := guests.chairs[seat]):
                draw_panel(canvas, box, edge=theme.CHARACTER_COLOURS[chair.character])
                draw_name_panel(canvas, box, speller, self.time)
            elif chair.device:
                steering = chair.device.kind is DeviceKind.PAD or chair is self.typist
                cursor = self.cursors[chair] if steering else None
                draw_person(canvas, services, box, chair, guests.player(chair), cursor, self.time)
                draw_standing(canvas, services, box, chair.device)
            else:
                draw_bot(canvas, box, guests.player(chair), self.time)
        if code:
            draw = draw_code if services.phones else draw_offer
            draw(canvas, services, code, shortcut=not self._peek_key_is_busy)
        cursors = {self.cursors[chair] for chair in guests.people if not chair.ready}
        for row, item in self._table_items().items():
            item.draw(canvas, row in cursors)
        news = phone_news(services, guests, self.phones, self._phone_menu.is_saved_guest)
        words = news or self._help
        if any(self.time - at < _SECONDS_TO_INSIST for at in self._asked_to_go_back.values()):
            words = _INSIST
        words = _("Everyone is ready. Next, choose a game.") if self._all_ready_for else words
        draw_footer(canvas, services, note=words)

    def _draw_heading(self, canvas: Canvas, taken: Sequence[Device]) -> None:
        services = self.services
        left = draw_page(canvas, _("Who's in?").upper(), room=560).right + 30
        if audience := self.phones.audience(phone_guests(services)):
            words = ngettext("+{count} in the audience", "+{count} in the audience", audience)
            at, style = (left, 104), theme.BODY.tinted(theme.INK)
            draw_tag(
                canvas, words, at, fill=theme.SECONDARY, style=style, anchor="midleft", room=380
            )
            left += 400
        if len(taken) < CHAIRS:
            ways, style = services.ways_to_join(taken), theme.BODY.outlined()
            box = draw_prompts(
                canvas, ways, (1820, 104), "midright", style, room=(1820 - left) * 0.76
            )
            at, room = (box.left - 20, 104), box.left - 20 - left
            canvas.text(_("To join:"), at, style.tinted(theme.FOCUS), "midright", room=room)
