"""The help that one person has chosen: the same screen in the lobby, the pause and the options."""

from __future__ import annotations

import math
from collections.abc import Collection
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.table.aids import AIDS, switched
from game.table.seating import Aid, Assist, Player
from game.words import _
from scenes.app.services import Services
from scenes.input.actions import DOWNWARD, Action, Input
from scenes.input.buttons import KEYBOARD, Device
from scenes.manager import Scene
from scenes.ui.choices import ASSIST_HELP
from scenes.ui.form import Form, column, cycled, on_off
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, form_prompts, goes_back
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.widgets import draw_badge, draw_panel

# Translators: for a guest who is very young, or slow, or has an unsteady hand.
EXTRA_HELP = _("Extra help")
ABOUT_EXTRA_HELP = _("Hold to doubt, more time, hints for a child, or an easier face hold.")
SECONDS_TO_SETTLE = 0.45  # longer than a held direction takes to repeat

_MIRROR = FRect(101, 176, 440, 750)
_ROWS = FRect(630, 176, 1180, 672)


def has_help(player: Player) -> bool:
    return bool(player.aids) or player.assist is not Assist.NONE


class ExtraHelpScene(Scene[Player]):
    """Presses that run together count as one, so that a tremor undoes nothing.

    While any of ``devices`` is plugged in, it hears only those, the shared keys and the mouse.
    """

    def __init__(
        self, services: Services, player: Player, devices: Collection[Device] = ()
    ) -> None:
        super().__init__(services)
        self.player, self.devices = player, devices
        # What a regular chose on a phone comes with their name, and must be theirs to switch off.
        self._aids = [aid for aid in AIDS if aid in player.aids or not AIDS[aid].needs_phone]
        self._pressed_at = 0.0
        self._is_done = False
        self.form = Form(services, self._items)

    def _items(self) -> list[Item]:
        step = _ROWS.h / (len(self._aids) + 1)
        height, assist = min(step - 52, 88), self.player.assist
        rows = column(_ROWS.x, _ROWS.y, _ROWS.w, height, step - height)
        items = [self._switch_item(aid, next(rows)) for aid in self._aids]
        hold = Item("hold", _("Face hold"), next(rows), None, self._change_hold, assist.label)
        done = Item("done", _("Done").upper(), FRect(_ROWS.bottomleft, (_ROWS.w, 80)), self._done)
        return [*items, replace(hold, help=ASSIST_HELP[assist]), done]

    def _switch_item(self, aid: Aid, box: FRect) -> Item:
        offer, value = AIDS[aid], on_off(aid in self.player.aids)
        return Item(aid, offer.name, box, None, partial(self._switch, aid), value, help=offer.about)

    def _switch(self, aid: Aid, _step: int) -> None:
        player = self.player
        aids, assist = switched(player.aids, player.assist, aid, aid not in player.aids)
        self.player = replace(player, aids=aids, assist=assist)

    def _change_hold(self, step: int) -> None:
        self.player = replace(self.player, assist=cycled(list(Assist), self.player.assist, step))

    def _done(self) -> None:
        self._is_done = True

    def menu(self, phone: Device) -> Menu:
        back = replace(self.back_item(), press=lambda: self.finish(self.player))
        return Menu(EXTRA_HELP, [back], note=self.player.name)

    def handle(self, event: Input) -> None:
        here = [*filter(self.services.devices.is_connected, self.devices)]
        is_heard = not here or event.device in (KEYBOARD, *here)
        if not (event.pressed and is_heard):
            return
        is_echo, index = self.time - self._pressed_at < SECONDS_TO_SETTLE, self.form.index
        only_moves = event.action in DOWNWARD or event.action is Action.POINT
        if not only_moves:
            self._pressed_at = self.time
        if self._is_done or goes_back(self.services, event):
            self._done()
        elif only_moves or not is_echo:
            self.form.handle(event)
        if event.action in DOWNWARD and self.form.index != index:
            self._pressed_at = -math.inf

    def update(self, dt: float) -> None:
        """It lingers until the presses stop, or they would run on into the screen behind."""
        super().update(dt)
        if self._is_done and self.time - self._pressed_at >= SECONDS_TO_SETTLE:
            self.finish(self.player)

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, EXTRA_HELP.upper(), _("For this seat only"))
        self._draw_owner(canvas)
        self.form.draw(canvas)
        for item in self.form.items[:-1]:
            at, style = (item.box.x + 26, item.box.bottom + 28), theme.BODY.sized(32).outlined(4)
            canvas.text(item.help, at, style, "midleft", room=item.box.w - 26)
            if item.id in self.player.aids or (
                item.id == "hold" and self.player.assist is not Assist.NONE
            ):
                draw_badge(canvas, "tick", (item.box.x - 44, item.box.centery), 56, theme.TRUE)
        draw_footer(canvas, self.services, form_prompts(self.services))

    def _draw_owner(self, canvas: Canvas) -> None:
        box, player = _MIRROR, self.player
        colour = theme.CHARACTER_COLOURS[player.character]
        draw_panel(canvas, box, edge=colour)
        mood = Mood.GLOATING if has_help(player) else Mood.DEADPAN
        draw_face(canvas, player.character, mood, (box.centerx, box.y + 440), 380, time=self.time)
        name, style = fitted(player.name, theme.BUTTON.tinted(colour), box.w - 50)
        canvas.text(name, (box.centerx, box.y + 500), style)
        words = _("Add your name, and this is remembered for next time.")
        if player.nickname:
            words = _("This is remembered with your name.")
        at, style = (box.centerx, box.y + 630), theme.BODY.tinted(theme.SECONDARY)
        canvas.paragraph(words, at, style, box.w - 60, "center", height=170)
