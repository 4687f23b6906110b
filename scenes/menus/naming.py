"""Someone who plays alone says who they are."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.people.regulars import Regular
from game.table.seating import Player
from game.words import _
from scenes.app.services import Services
from scenes.input.actions import Action, Input
from scenes.input.buttons import Button, DeviceKind
from scenes.manager import Scene
from scenes.ui.name_forgetting import Forget, asks_to_forget, draw_forget_offer
from scenes.ui.name_panel import draw_name_panel, use_name_panel
from scenes.ui.name_speller import NameSpeller
from scenes.ui.page import FOOTER_Y, Prompts, draw_page
from scenes.ui.text_entry import CANCEL_KEY
from sounds.cues import Cue
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.ui.glyphs import Glyph, draw_prompts
from sprites.ui.widgets import draw_panel

_PANEL = FRect(860, 220, 860, 660)
_UP_KEY = Glyph("key", "up")


class NameScene(Scene[str | Forget]):
    """Ends with the name, which is empty to go by the character's."""

    def __init__(self, services: Services, player: Player, regulars: Sequence[Regular]) -> None:
        super().__init__(services)
        self._character = player.character
        on_keys = services.seats.last_used.kind is not DeviceKind.PAD
        self.speller = NameSpeller(player.nickname, regulars, on_keys)

    @property
    def typing(self) -> bool:
        return True

    def take_text(self, text: str) -> None:
        self.speller.take_text(text)
        self.services.audio.play(Cue.MOVE)

    def handle(self, event: Input) -> None:
        if not event.is_press:
            return
        speller = self.speller
        # While it types, the keyboard has no Peek key, and a pad needs Up for the letters.
        button = Action.PEEK if event.device.kind is DeviceKind.PAD else Action.UP
        if speller.regular and asks_to_forget(event, button):
            self.services.audio.play(Cue.SELECT)
            self.finish(Forget(speller.regular.name))
            return
        use_name_panel(speller, _PANEL, event)
        self.services.audio.play(Cue.SELECT if speller.done else Cue.MOVE)
        if speller.done:
            self.finish(speller.name)

    def draw(self, canvas: Canvas) -> None:
        services, regular = self.services, self.speller.regular
        draw_page(canvas, _("Who's playing?").upper(), _("Your figures are kept under your name"))
        character = (regular and regular.character) or self._character
        draw_face(canvas, character, Mood.GLOATING, (460, 800), 500, time=self.time, look=1)
        draw_panel(canvas, _PANEL)
        draw_name_panel(canvas, _PANEL, self.speller, self.time)
        prompts: Prompts = [([CANCEL_KEY], _("Cancel"))]
        if not self.speller.on_keys:
            buttons = {
                Button.CONFIRM: _("Select"),
                Button.BACK: _("Erase"),
                Button.PAUSE: _("Done"),
            }
            prompts = [([services.glyph(button)], words) for button, words in buttons.items()]
        draw_prompts(canvas, prompts, (100, FOOTER_Y), "midleft", room=920)
        if regular:
            on_pad = services.seats.last_used.kind is DeviceKind.PAD
            glyph = services.glyph(Button.PEEK) if on_pad else _UP_KEY
            draw_forget_offer(canvas, glyph, regular.name)
