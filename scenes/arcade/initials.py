"""Three initials, entered the arcade way with four directions, or typed."""

from __future__ import annotations

from string import ascii_uppercase

from pygame import FRect

from game.words import _, pgettext
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.input.buttons import DeviceKind
from scenes.manager import Scene
from scenes.ui.form import cycled
from scenes.ui.text_entry import DONE_KEY
from sounds.cues import Cue
from sprites import theme
from sprites.cast.faces import draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.rooms.room import Room, draw_burst, draw_low_rail, low_rail_y
from sprites.ui.glyphs import draw_prompts
from sprites.ui.widgets import draw_button, draw_panel, draw_pointer

_LETTERS = 3
_DONE = FRect(1000, 836, 440, 84)


class Speller:
    def __init__(self, initials: str) -> None:
        self.letters = list(initials.upper().ljust(_LETTERS, "A")[:_LETTERS])
        self.place = 0
        self.done = False

    @property
    def initials(self) -> str:
        return "".join(self.letters)

    def take_text(self, typed: str) -> None:
        for letter in filter(str.isalnum, typed.upper()):
            self.letters[self.place] = letter
            self.place = min(self.place + 1, _LETTERS - 1)

    def take(self, action: Action) -> None:
        if action in DOWNWARD:
            letter = self.letters[self.place]
            self.letters[self.place] = cycled(ascii_uppercase, letter, DOWNWARD[action])
        elif action in ACROSS:
            self.place = (self.place + ACROSS[action]) % _LETTERS
        elif action is Action.BACK:
            self.place = max(0, self.place - 1)
        elif action is Action.CONFIRM and self.place < _LETTERS - 1:
            self.place += 1
        elif action in (Action.CONFIRM, Action.PLAY, Action.PAUSE):
            self.done = True


def _slot(place: int) -> FRect:
    return FRect(850 + place * 260, 420, 220, 290)


class InitialsScene(Scene[str]):
    def __init__(
        self, services: Services, heading: str, words: str, character: str, start: str
    ) -> None:
        super().__init__(services)
        self._heading, self._words, self._character = heading, words, character
        self.speller = Speller(start)

    @property
    def typing(self) -> bool:
        return True

    def take_text(self, text: str) -> None:
        self.speller.take_text(text)
        self.services.audio.play(Cue.MOVE)

    def handle(self, event: Input) -> None:
        if not event.is_press:
            return
        speller, action = self.speller, event.action
        if event.at is not None:
            action = Action.PLAY if _DONE.collidepoint(event.at) else Action.OTHER
            for place in range(_LETTERS):
                if _slot(place).inflate(0, 200).collidepoint(event.at):
                    speller.place = place
                    action = Action.UP if event.at.y < _slot(place).centery else Action.DOWN
        speller.take(action)
        self.services.audio.play(Cue.SELECT if speller.done else Cue.MOVE)
        if speller.done:
            self.finish(speller.initials)

    def draw(self, canvas: Canvas) -> None:
        services, speller = self.services, self.speller
        draw_burst(canvas, "win", Room.LOUNGE)
        draw_face(
            canvas, self._character, Mood.GLOATING, (440, low_rail_y(440) + 44), 500, time=self.time
        )
        draw_low_rail(canvas, Room.LOUNGE, 190, 690)
        heading = theme.HEADING.sized(104).tinted(theme.FOCUS).outlined(9)
        canvas.text(self._heading, (960, 130), heading, room=1700)
        canvas.text(self._words, (960, 236), theme.COUNT.outlined(6), room=1700)
        for place, letter in enumerate(speller.letters):
            box, chosen = _slot(place), place == speller.place
            draw_panel(canvas, box, fill=theme.FOCUS if chosen else theme.PANEL, edge=theme.PAPER)
            canvas.text(
                letter,
                box.center,
                theme.COUNT.sized(190).tinted(theme.INK if chosen else theme.PAPER),
            )
            if chosen:
                draw_pointer(canvas, (box.centerx, box.y - 46), "up", 70)
                draw_pointer(canvas, (box.centerx, box.bottom + 52), "down", 70)
        last = speller.place == _LETTERS - 1
        draw_button(canvas, _DONE, _("Done").upper(), focused=last)
        prompts = [
            ([services.axis_glyph(vertical=True)], pgettext("of the alphabet", "Letter")),
            ([services.confirm_glyph()], _("Done") if last else pgettext("go on", "Next")),
        ]
        if services.seats.last_used.kind is not DeviceKind.PAD:
            prompts = [([], _("Type three letters")), ([DONE_KEY], _("Done"))]
        draw_prompts(canvas, prompts, (100, 992), "midleft")
