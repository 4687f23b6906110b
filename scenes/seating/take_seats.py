"""Taking and giving up seats in a game that is under way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from pygame import FRect

from game.people.handover import Newcomer, Players, changed, lent, may_roam, taken
from game.table.seating import HandMode, Player
from game.words import _, ngettext, pgettext
from scenes.app.phones import PhoneSide
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.input.buttons import KEYBOARD, PAIRS, Device, DeviceKind
from scenes.input.seats import seat_device
from scenes.manager import Scene
from scenes.seating.handover_question import HandoverScene, Verdict, Wish
from scenes.seating.seat_finder import SeatFinder
from scenes.ui.choices import HAND_HELP
from scenes.ui.form import Form, column, cycled
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, form_prompts, goes_back
from sounds.cues import Cue
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.glyphs import draw_device, draw_prompt, draw_prompts
from sprites.ui.widgets import draw_panel, draw_pointer

_ROW = FRect(96, 200, 1728, 350)
_ICONS: dict[DeviceKind, Literal["pad", "keys", "phone"]] = {
    DeviceKind.PAD: "pad",
    DeviceKind.PAIR: "keys",
    DeviceKind.KEYBOARD: "keys",
    DeviceKind.PHONE: "phone",
}


class SeatChanges(NamedTuple):
    players: tuple[Player, ...]
    devices: dict[int, Device]


def _speaks_for(used: Device | None, device: Device) -> bool:
    """A pair of keys has no directions of its own, so the shared keys count for it."""
    return used == device or (used == KEYBOARD and device.kind is DeviceKind.PAIR)


class TakeSeats(Scene[SeatChanges | None]):
    """With ``fixed``, only devices can change. ``caption`` says which game this is."""

    changes_seats = True

    def __init__(
        self,
        services: Services,
        players: Sequence[Player],
        devices: Mapping[int, Device],
        *,
        fixed: bool,
        feel_works: bool,
        caption: str,
    ) -> None:
        super().__init__(services)
        self.players = services.owners.signed(players, devices)
        self.devices = dict(devices)
        self._fixed, self._feel_works = fixed, feel_works
        self._caption = caption
        self._lost: set[int] = set()
        self.question: HandoverScene | None = None
        self._steered_by: Device | None = None  # the cursor, last
        self._marked_by: Device | None = None  # the seat, last
        self._drop_unplugged()
        self.seat = next(iter(self.vacant), self._seat_of_whoever_asked())
        self.form = Form(services, self._items)

    @property
    def _finder(self) -> SeatFinder:
        return SeatFinder(self.services, self.players, self.devices, self._fixed)

    @property
    def vacant(self) -> list[int]:
        return self._finder.vacant

    def _seat_of_whoever_asked(self) -> int:
        """A newcomer starts on a bot's seat, so that their first press throws nobody out."""
        seats = self.services.seats
        device = seat_device(seats.last_used)
        own = seats.seat_of(device)
        return self._finder.offer(device, 0, chosen=False).seat if own is None else own

    def _drop_unplugged(self) -> bool:
        lost = {s for s, d in self.devices.items() if not self.services.devices.is_connected(d)}
        self.devices = {s: d for s, d in self.devices.items() if s not in lost}
        self._lost |= lost
        return bool(lost)

    @property
    def _news(self) -> str:
        names = [self.players[seat].name for seat in self.vacant if seat in self._lost]
        if len(names) > 1:
            return ngettext("{count} pad came unplugged", "{count} pads came unplugged", len(names))
        return _("{name}'s pad came unplugged").format(name=names[0]) if names else self._caption

    def _items(self) -> list[Item]:
        player, rows = self.players[self.seat], column(610, 690, 700, 66, 14)
        items = [
            Item(
                "seat",
                pgettext("a place at the table", "Seat"),
                _ROW,
                self._confirm_seat,
                self._choose_seat,
                custom=True,
            )
        ]
        if self.seat in self.devices and not self._fixed and not player.on_phone:
            hand, about = player.hand.label, HAND_HELP[player.hand]
            items.append(
                Item(
                    "hand",
                    pgettext("how a player sees their cards", "Hand"),
                    next(rows),
                    None,
                    self._change_hand,
                    hand,
                    help=about,
                )
            )
        if player.is_person and not self._fixed:
            about = _("A bot plays {name}'s cards until someone takes the seat back.")
            about = about.format(name=player.name)
            lend = partial(self._give_to_bot, self.seat)
            items.append(Item("lend", _("Let a bot play").upper(), next(rows), lend, help=about))
        why = _("Every seat needs a person or a bot.") if self.vacant else ""
        go = Item(
            "play",
            _("Play on").upper(),
            next(rows),
            self._play_on,
            enabled=not self.vacant,
            help=why,
        )
        go.phones = any(each.phone for each in self.players)
        return [*items, go]

    @property
    def front(self) -> PhoneSide:
        return self.question or self

    def menu(self, phone: Device) -> Menu:
        back, go = self.back_item(), self.form.items[-1]
        if not go.phones:
            return Menu(
                _("Take your seats"), [back], back.id, _("No phone has a seat in this game.")
            )
        items = [back]
        for seat, player in enumerate(self.players):
            if player.is_person and not player.phone:  # a phone's seat needs no such help
                label = _("Let a bot play for {name}").format(name=player.name)
                lend = partial(self._give_to_bot, seat)
                items.append(Item(f"lend:{seat}", label, press=lend, phones=True))
        return Menu(_("Take your seats"), [*items, go], go.id, self._news)

    def _choose_seat(self, step: int) -> None:
        self.seat = (self.seat + step) % len(self.players)

    def _change_hand(self, step: int) -> None:
        feels = self._feel_works and self.services.can_feel(self.devices[self.seat])
        modes = [mode for mode in HandMode if feels or mode is not HandMode.FEEL]
        players = self._with_hand(cycled(modes, self.players[self.seat].hand, step))
        if players[self.seat].hand is HandMode.OPEN and not may_roam(players):
            self.question = HandoverScene(self.services, self._finder, Wish(self.seat, None))
        else:
            self.players = players

    def _with_hand(self, hand: HandMode) -> Players:
        return changed(self.players, self.seat, replace(self.players[self.seat], hand=hand))

    def _confirm_seat(self) -> None:
        """A pad that has a seat just moves on."""
        if (
            self.services.seats.last_used.kind is not DeviceKind.KEYBOARD
            or not self._take_with_keys()
        ):
            self._move_on()

    def _take_with_keys(self) -> bool:
        """The shared keys and the mouse fill a vacant seat with a free pair."""
        pair = self._finder.spare_pair(self.seat)
        if pair is None or self.seat not in self.vacant:
            return False
        self._sit_or_ask(pair, chosen=True)
        return True

    def _wants_a_seat(self, device: Device) -> bool:
        """Whether a free device's press is to sit down, or else to work the button in focus."""
        if device.kind is DeviceKind.KEYBOARD or device in self.devices.values():
            return False
        if self.form.index == 0 or _speaks_for(self._steered_by, device):
            return self.form.index == 0
        finder = self._finder
        # Someone alone may have picked up another pad to play on with.
        joins = len(self.devices) > 1 and finder.bots
        return bool(self.vacant or finder.own_seats(device) or joins)

    def _sit_or_ask(self, device: Device, chosen: bool) -> None:
        self.seat, sure = self._finder.offer(device, self.seat, chosen)
        if self._fixed and not self.players[self.seat].is_person:
            self.services.audio.play(Cue.REFUSE)
        elif sure:
            self._take(device)
        else:
            self._ask_for(device)

    def _ask_for(self, taker: Device) -> None:
        another = [([self.services.devices.axis_glyph(taker, vertical=False)], _("Another seat"))]
        wish, more = Wish(self.seat, taker), [] if self._fixed else another
        self.question = HandoverScene(self.services, self._finder, wish, more)
        self.form.index = 0
        self.form.refresh()

    def _answer(self, question: HandoverScene, event: Input) -> None:
        """The asker may move to another seat, and anyone may still sit down in their own."""
        taker, device, finder = question.wish.taker, event.device, self._finder
        if taker and event.action in ACROSS and _speaks_for(device, taker) and not self._fixed:
            self._choose_seat(ACROSS[event.action])
            self._ask_for(taker)
            return
        own = [] if device == taker or device in self.devices.values() else finder.own_seats(device)
        if event.action is Action.CONFIRM and own and question.form.index == 0:
            seat, sure = finder.offer(device, self.seat, chosen=False)
            if sure:
                self.seat = seat
                self._take(device)
            else:  # a twin of the asker, which meant to sit down and not to say no
                self.services.audio.play(Cue.REFUSE)
            return
        question.handle(event)
        self._settle(question)

    def _settle(self, question: HandoverScene) -> None:
        if not question.finished:
            return
        self.question, taker = None, question.wish.taker
        if question.outcome in (None, Verdict.NO):
            return
        if taker is None:
            self.players = self._with_hand(HandMode.OPEN)
            self.form.refresh()
        else:
            self._take(taker, Newcomer() if question.outcome is Verdict.SOMEONE_NEW else None)

    def _take(self, device: Device, newcomer: Newcomer | None = None) -> None:
        owners, seated = self.services.owners, {self.seat: device}
        self.players = owners.signed(taken(self.players, self.seat, newcomer), seated)
        owners.remember(self.players, seated)
        self.devices |= seated
        self.services.audio.play(Cue.JOIN)
        self.services.rumble(device, 0.5, 0.5, 0.15)
        self._move_on()

    def _give_to_bot(self, seat: int) -> None:
        self.devices.pop(seat, None)
        self.players = lent(self.players, seat)
        self._move_on()

    def _move_on(self) -> None:
        self.question = self._steered_by = self._marked_by = None
        self.seat = next(iter(self.vacant), self.seat)
        self.form.refresh()
        self.form.index = 0 if self.vacant else len(self.form.items) - 1

    def _play_on(self) -> None:
        self.finish(SeatChanges(self.players, self.devices))

    def _box(self, seat: int) -> FRect:
        width = min(300, _ROW.w / len(self.players))
        left = _ROW.centerx + (seat - len(self.players) / 2) * width
        return FRect(left + 4, _ROW.y, width - 8, _ROW.h)

    def handle(self, event: Input) -> None:
        if not event.pressed:
            return
        if self.question:
            self._answer(self.question, event)
        elif goes_back(self.services, event):
            self.finish(None)
        elif event.action is Action.CONFIRM and self._wants_a_seat(event.device):
            self._sit_or_ask(event.device, _speaks_for(self._marked_by, event.device))
        elif event.action is Action.CLICK and event.at and _ROW.collidepoint(event.at):
            seats = range(len(self.players))
            self.seat = next((s for s in seats if self._box(s).collidepoint(event.at)), self.seat)
            self.form.refresh()
            self._take_with_keys()
        else:
            if event.action in DOWNWARD:
                self._steered_by = event.device
            elif event.action in ACROSS and self.form.index == 0:
                self._marked_by = event.device
            self.form.handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._drop_unplugged():
            self._move_on()
        elif self.question:
            self.question.update(dt)
            self._settle(self.question)

    def draw(self, canvas: Canvas) -> None:
        if self.question:
            self.question.draw(canvas)
            return
        draw_page(canvas, _("Take your seats").upper(), self._news)
        for seat in range(len(self.players)):
            self._draw_seat(canvas, seat)
        self.form.draw(canvas)
        player = self.players[self.seat]
        if self.form.index:
            canvas.text(self.form.focus.help, (960, 620), theme.HINT.outlined(), room=1700)
        elif player.is_person or not self._fixed:
            colour = theme.CHARACTER_COLOURS[player.character]
            question = _("Who plays {name}?").format(name=player.name)
            canvas.text(
                question, (640, 620), theme.COUNT.tinted(colour).outlined(), "midright", room=540
            )
            ways = self.services.ways_to_join(self.devices.values(), player.keys)
            draw_prompts(canvas, ways, (680, 622), "midleft", theme.HINT.outlined())
        draw_footer(canvas, self.services, form_prompts(self.services))

    def _draw_seat(self, canvas: Canvas, seat: int) -> None:
        box, player, device = self._box(seat), self.players[seat], self.devices.get(seat)
        chosen, vacant = seat == self.seat, seat in self.vacant
        edge = theme.FOCUS if chosen else theme.FALSE if vacant else theme.PANEL_EDGE
        draw_panel(canvas, box, fill=theme.PANEL if player.is_person else theme.INK, edge=edge)
        mood = Mood.BUSTED if vacant else Mood.DEADPAN
        draw_face(canvas, player.character, mood, (box.centerx, box.y + 168), 150, time=self.time)
        colour = theme.CHARACTER_COLOURS[player.character]
        name, style = fitted(player.name, theme.NAME.sized(36).tinted(colour), box.w - 18)
        canvas.text(name, (box.centerx, box.y + 202), style)
        if vacant and player.keys is not None and PAIRS[player.keys] not in self.devices.values():
            glyph, style = (
                self.services.own_glyph(PAIRS[player.keys]),
                theme.BODY.tinted(theme.FALSE),
            )
            draw_prompt(
                canvas,
                [glyph],
                pgettext("after a button", "to sit"),
                (box.centerx, box.y + 284),
                style=style,
                room=box.w - 20,
            )
        elif vacant:
            canvas.paragraph(
                _("Needs a player"),
                (box.centerx, box.y + 284),
                theme.BODY.tinted(theme.FALSE),
                min(box.w - 20, 220),
                "center",
                height=104,
            )
        else:
            draw_device(
                canvas,
                _ICONS[device.kind] if device else "bot",
                (box.centerx, box.y + 260),
                56,
                theme.SECONDARY,
            )
            words = self.services.devices.name(device) if device else _("Bot")
            canvas.text(words, (box.centerx, box.y + 312), theme.SMALL, room=box.w - 16)
        if chosen:
            draw_pointer(canvas, (box.centerx, box.y - 18), "down", 48, theme.FOCUS)
