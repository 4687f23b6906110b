"""Taking and giving up seats in a game that is under way."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from pygame import FRect

from game.bots.bot import Level
from game.seating import HandMode, Player
from scenes.shell.actions import Action, Input
from scenes.shell.buttons import KEYBOARD, PAIRS, Device, Kind
from scenes.shell.choices import HAND_HELP
from scenes.shell.form import Form, Item, column, cycled
from scenes.shell.page import draw_footer, draw_page, form_prompts, goes_back
from scenes.shell.scene import Scene
from scenes.shell.seats import keys_of, seat_device
from scenes.shell.stage import Stage
from sounds.cues import Cue
from sprites import theme
from sprites.canvas import Canvas
from sprites.faces import Mood, draw_face
from sprites.glyphs import draw_device, draw_prompt, draw_prompts
from sprites.lettering import fitted
from sprites.widgets import draw_panel, draw_pointer

_ROW = FRect(96, 200, 1728, 350)


class Claims(NamedTuple):
    players: tuple[Player, ...]
    devices: dict[int, Device]


class ClaimScene(Scene[Claims | None]):
    """With ``fixed``, only devices can change. ``caption`` says which game this is."""

    def __init__(
        self,
        stage: Stage,
        players: Sequence[Player],
        devices: Mapping[int, Device],
        *,
        fixed: bool,
        feel_works: bool,
        caption: str,
    ) -> None:
        super().__init__(stage)
        self.players = list(players)
        self.devices = dict(devices)
        self._fixed, self._feel_works = fixed, feel_works
        self._caption = caption
        self._lost: set[int] = set()
        self._level = next((player.level for player in players if player.level), Level.REGULAR)
        self._drop_unplugged()
        self.seat = next(iter(self.vacant), self._seat_of_whoever_asked())
        self.form = Form(stage, self._items)

    @property
    def vacant(self) -> list[int]:
        return [
            s for s, player in enumerate(self.players) if player.is_person and s not in self.devices
        ]

    def _seat_of_whoever_asked(self) -> int:
        """A newcomer starts on a bot's seat, so that their first press throws nobody out."""
        seats = self.stage.seats
        own = seats.seat_of(seat_device(seats.last_used))
        if own is not None or self._fixed:
            return own or 0
        return next((s for s, player in enumerate(self.players) if not player.is_person), 0)

    def _drop_unplugged(self) -> bool:
        lost = {s for s, d in self.devices.items() if not self.stage.devices.is_connected(d)}
        self.devices = {s: d for s, d in self.devices.items() if s not in lost}
        self._lost |= lost
        return bool(lost)

    @property
    def _news(self) -> str:
        names = [self.players[seat].name for seat in self.vacant if seat in self._lost]
        if len(names) > 1:
            return f"{len(names)} pads came unplugged"
        return f"{names[0]}'s pad came unplugged" if names else self._caption

    def _items(self) -> list[Item]:
        player, rows = self.players[self.seat], column(610, 690, 700, 66, 14)
        items = [Item("Seat", _ROW, self._confirm_seat, self._choose_seat, custom=True)]
        if self.seat in self.devices and not self._fixed:
            hand, about = player.hand.title(), HAND_HELP[player.hand]
            items.append(Item("Hand", next(rows), None, self._change_hand, hand, help=about))
        if player.is_person and not self._fixed:
            about = f"A bot plays {player.name}'s cards until someone takes the seat back."
            items.append(Item("LET A BOT PLAY", next(rows), self._give_to_bot, help=about))
        about = "Every seat needs a person or a bot." if self.vacant else ""
        return [
            *items,
            Item("PLAY ON", next(rows), self._play_on, enabled=not self.vacant, help=about),
        ]

    def _choose_seat(self, step: int) -> None:
        self.seat = (self.seat + step) % len(self.players)

    def _change_hand(self, step: int) -> None:
        feels = self._feel_works and self.stage.can_feel(self.devices[self.seat])
        modes = [mode for mode in HandMode if feels or mode is not HandMode.FEEL]
        if not self._owner_is_pressing():
            modes.remove(HandMode.OPEN)
        player = self.players[self.seat]
        self.players[self.seat] = replace(player, hand=cycled(modes, player.hand, step))

    def _owner_is_pressing(self) -> bool:
        """Nobody may open another's hand. The shared keys count for the only one who has them."""
        used = self.stage.seats.last_used
        typists = [seat for seat, device in self.devices.items() if device.kind is Kind.PAIR]
        return used == self.devices[self.seat] or (used == KEYBOARD and typists == [self.seat])

    def _confirm_seat(self) -> None:
        """A pad that has a seat just moves on."""
        if self.stage.seats.last_used.kind is not Kind.KEYBOARD or not self._take_with_keys():
            self._move_on()

    def _take_with_keys(self) -> bool:
        """The shared keys and the mouse fill a vacant seat with the first free pair."""
        free = [pair for pair in PAIRS if pair not in self.devices.values()]
        if not free or self.seat not in self.vacant:
            return False
        own = [pair for pair in free if pair.number == self.players[self.seat].keys]
        self._take((own or free)[0])
        return True

    def _seat_for(self, device: Device) -> int:
        """Whoever presses first must not get another's hand: keys go back to their own seat."""
        own = [seat for seat in self.vacant if self.players[seat].keys == keys_of(device)]
        return own[0] if own and self.seat in self.vacant and self.seat not in own else self.seat

    def _take(self, device: Device) -> None:
        player = self.players[self.seat]
        if not player.is_person and self._fixed:
            self.stage.audio.play(Cue.REFUSE)
            return
        if not player.is_person:
            self._seat_anew(replace(player, level=None, hand=HandMode.PEEK))
        self.devices[self.seat] = device
        self.players[self.seat] = replace(self.players[self.seat], keys=keys_of(device))
        self.stage.audio.play(Cue.JOIN)
        self.stage.rumble(device, 0.5, 0.5, 0.15)
        self._move_on()

    def _give_to_bot(self) -> None:
        self.devices.pop(self.seat, None)
        # The initials and the assist stay with the seat, for when its owner comes back.
        self._seat_anew(replace(self.players[self.seat], level=self._level))
        self._move_on()

    def _seat_anew(self, player: Player) -> None:
        """An open hand is hidden when company comes. A hidden one is never opened unasked."""
        people = [seat for seat, other in enumerate(self.players) if other.is_person]
        if player.is_person and len(people) == 1 and self.players[people[0]].hand is HandMode.OPEN:
            self.players[people[0]] = replace(self.players[people[0]], hand=HandMode.PEEK)
        self.players[self.seat] = player

    def _move_on(self) -> None:
        self.seat = next(iter(self.vacant), self.seat)
        self.form.refresh()
        self.form.index = 0 if self.vacant else len(self.form.items) - 1

    def _play_on(self) -> None:
        self.finish(Claims(tuple(self.players), self.devices))

    def _box(self, seat: int) -> FRect:
        width = min(300, _ROW.w / len(self.players))
        left = _ROW.centerx + (seat - len(self.players) / 2) * width
        return FRect(left + 4, _ROW.y, width - 8, _ROW.h)

    def handle(self, event: Input) -> None:
        is_free = (
            event.device.kind is not Kind.KEYBOARD and event.device not in self.devices.values()
        )
        if goes_back(self.stage, event):
            self.finish(None)
        elif event.pressed and is_free and event.action is Action.CONFIRM and self.form.index == 0:
            self.seat = self._seat_for(event.device)
            self._take(event.device)
        elif event.action is Action.CLICK and event.at and _ROW.collidepoint(event.at):
            seats = range(len(self.players))
            self.seat = next((s for s in seats if self._box(s).collidepoint(event.at)), self.seat)
            self.form.refresh()
            self._take_with_keys()
        else:
            self.form.handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self._drop_unplugged():
            self._move_on()

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, "TAKE YOUR SEATS", self._news)
        for seat in range(len(self.players)):
            self._draw_seat(canvas, seat)
        self.form.draw(canvas)
        player = self.players[self.seat]
        if self.form.index:
            canvas.text(self.form.focus.help, (960, 620), theme.HINT.outlined(), room=1700)
        elif player.is_person or not self._fixed:
            colour = theme.CHARACTER_COLOURS[player.character]
            question = f"Who plays {player.name}?"
            canvas.text(
                question, (640, 620), theme.COUNT.tinted(colour).outlined(), "midright", room=540
            )
            ways = self.stage.ways_to_join(self.devices.values(), player.keys)
            draw_prompts(canvas, ways, (680, 622), "midleft", theme.HINT.outlined())
        draw_footer(canvas, self.stage, form_prompts(self.stage))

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
            glyph, style = self.stage.own_glyph(PAIRS[player.keys]), theme.BODY.tinted(theme.FALSE)
            draw_prompt(canvas, [glyph], "to sit", (box.centerx, box.y + 284), style=style)
        elif vacant:
            canvas.paragraph(
                "Needs a player",
                (box.centerx, box.y + 284),
                theme.BODY.tinted(theme.FALSE),
                170,
                "center",
            )
        else:
            is_pad = device is not None and device.kind is Kind.PAD
            draw_device(
                canvas,
                "pad" if is_pad else "keys" if device else "bot",
                (box.centerx, box.y + 260),
                56,
                theme.SECONDARY,
            )
            words = self.stage.devices.name(device) if device else "Bot"
            canvas.text(words, (box.centerx, box.y + 312), theme.SMALL, room=box.w - 16)
        if chosen:
            draw_pointer(canvas, (box.centerx, box.y - 18), "down", 48, theme.FOCUS)
