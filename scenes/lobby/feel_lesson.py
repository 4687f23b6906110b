"""Teaches Feel, and finds the pads that claim a rumble they lack."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pygame import FRect

from game.table.seating import HandMode, Player
from game.words import _
from scenes.app.services import Services
from scenes.input.actions import ACROSS, Action, Input
from scenes.input.buttons import Button, Device, DeviceKind
from scenes.manager import Scene
from scenes.table.feel import BEATS, Pulse
from scenes.ui.menu import Menu
from scenes.ui.page import draw_page
from sounds.cues import Cue
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.ui.glyphs import draw_prompts
from sprites.ui.widgets import draw_panel, draw_pointer, style_for

_TIME_TO_READ = 3.0
_TIME_BEFORE_RETRY = 1.0
_TIME_TO_SEE_MARKS = 1.4
_TRIES = 2
_SOUND_ON = _("Keep the sound on, and keep your hands low: motors can be heard and thumbs seen.")
_SOUND_OFF = _(
    "The sound is off! Turn it on, and keep your hands low: motors can be heard and thumbs seen."
)


@dataclass
class Pupil:
    character: str
    name: str
    kicks: int
    answer: int = 0
    answered: bool = False
    misses: int = 0
    passed: bool = False

    @property
    def settled(self) -> bool:
        return self.passed or self.misses >= _TRIES


class FeelLesson(Scene[set[Device]]):
    """Ends with the pads whose owners counted right. The others will peek instead."""

    def __init__(self, services: Services, players: Mapping[Device, Player]) -> None:
        super().__init__(services)
        self.pupils = {
            pad: Pupil(each.character, each.name, self._some_kicks())
            for pad, each in players.items()
        }
        self.pulse = Pulse(services)
        self._pulse_at: float | None = _TIME_TO_READ
        self._ends_at: float | None = None

    def _some_kicks(self) -> int:
        """Never none, which a dead motor would pass."""
        return self.services.effects.randint(1, BEATS - 1)

    def _hum(self) -> None:
        self._pulse_at = None
        self.pulse.start({pad: p.kicks for pad, p in self.pupils.items() if not p.settled})

    def menu(self, phone: Device) -> Menu:
        return Menu(
            _("Feel your hand"),
            [self.back_item(_("Skip").upper())],
            note=_("The pads are learning."),
        )

    def handle(self, event: Input) -> None:
        if not event.pressed:
            return
        pupil, action = self.pupils.get(event.device), event.action
        if action is Action.PAUSE or (
            event.device.kind is DeviceKind.KEYBOARD and action is Action.BACK
        ):
            self._finish()
        elif pupil is None or pupil.settled or pupil.answered:
            return
        elif action is Action.BACK:
            pupil.misses = _TRIES
        elif action is Action.UP or (action is Action.CONFIRM and self._pulse_at is not None):
            if not self.pulse.running:
                self._hum()
        elif action in ACROSS:
            pupil.answer = (pupil.answer + ACROSS[action]) % (BEATS + 1)
            self.services.audio.play(Cue.MOVE)
        elif action is Action.CONFIRM and not self.pulse.running:
            pupil.answered, pupil.passed = True, pupil.answer == pupil.kicks
            pupil.misses += not pupil.passed
            self.services.audio.play(Cue.CLEAN if pupil.passed else Cue.REFUSE)

    def interrupt(self) -> None:
        """A count that is cut short is given again."""
        if self.pulse.running:
            self.pulse.stop()
            self._pulse_at = self.time + _TIME_TO_READ

    def update(self, dt: float) -> None:
        super().update(dt)
        self.pulse.update(dt)
        for pad, pupil in self.pupils.items():
            if not self.services.devices.is_connected(pad):
                pupil.passed, pupil.misses = False, _TRIES
        learning = [pupil for pupil in self.pupils.values() if not pupil.settled]
        if not learning:
            self._ends_at = self._ends_at or self.time + _TIME_TO_SEE_MARKS
            if self.time >= self._ends_at:
                self._finish()
        elif all(pupil.answered for pupil in learning):
            for pupil in learning:
                pupil.answered, pupil.answer, pupil.kicks = False, 0, self._some_kicks()
            self._pulse_at = self.time + _TIME_BEFORE_RETRY
        elif self._pulse_at is not None and self.time >= self._pulse_at:
            self._hum()

    def _finish(self) -> None:
        self.pulse.stop()
        self.finish({pad for pad, pupil in self.pupils.items() if pupil.passed})

    def draw(self, canvas: Canvas) -> None:
        draw_page(canvas, _("Feel your hand").upper())
        draw_panel(canvas, FRect(101, 166, 1718, 270))
        self.pulse.draw(canvas, (270, 280), 170, warns=False)
        words = _(
            "Each turn your pad hums through four drum beats. "
            "It kicks once for every card of the due rank that you hold."
        )
        canvas.paragraph(words, (480, 196), theme.COUNT.sized(48), 1300, "topleft", height=140)
        warning, style = (
            _SOUND_ON if self.services.audio.audible else _SOUND_OFF,
            theme.BODY.tinted(theme.FOCUS),
        )
        canvas.paragraph(warning, (480, 376), style, 1310, "midleft", height=72)
        waiting = self._pulse_at is not None or self.pulse.running
        question = _("Count the kicks").upper() if waiting else _("How many did you feel?").upper()
        canvas.text(question, (960, 510), theme.HEADING.sized(60), room=1700)
        width = min(300, 1728 / len(self.pupils))
        for place, pupil in enumerate(self.pupils.values()):
            left = 960 + (place - len(self.pupils) / 2) * width
            self._draw_pupil(canvas, pupil, FRect(left + 6, 580, width - 12, 340))
        pad, devices = next(iter(self.pupils)), self.services.devices
        prompts = [
            ([devices.axis_glyph(pad, vertical=False)], _("Choose")),
            ([devices.glyph(pad, Button.CONFIRM)], _("Answer")),
            ([devices.glyph(pad, Button.UP)], _("Feel again")),
            ([devices.glyph(pad, Button.BACK)], _("Peek instead")),
            ([devices.glyph(pad, Button.PAUSE)], _("Skip")),
        ]
        draw_prompts(canvas, prompts, (960, 988))

    def _draw_pupil(self, canvas: Canvas, pupil: Pupil, box: FRect) -> None:
        colour = theme.CHARACTER_COLOURS[pupil.character]
        draw_panel(canvas, box, edge=colour)
        mood = Mood.GLOATING if pupil.passed else Mood.BUSTED if pupil.misses else Mood.DEADPAN
        draw_head(canvas, pupil.character, (box.centerx, box.y + 84), 120, mood)
        middle = box.y + 218
        if pupil.settled:
            hand, tint = (
                (HandMode.FEEL, theme.TRUE) if pupil.passed else (HandMode.PEEK, theme.FALSE)
            )
            word, room = hand.label.upper(), box.w - 24
            style = style_for(word, theme.BUTTON.tinted(tint), room)
            canvas.text(word, (box.centerx, middle), style, room=room)
        else:
            canvas.text(str(pupil.answer), (box.centerx, middle), theme.COUNT.sized(110))
            draw_pointer(canvas, (box.centerx - 68, middle), "left", 36, colour)
            draw_pointer(canvas, (box.centerx + 68, middle), "right", 36, colour)
        name, style = fitted(pupil.name, theme.SMALL, box.w - 24)
        note = _("Once more") if pupil.misses and not pupil.settled else name
        canvas.text(note, (box.centerx, box.bottom - 42), style, room=box.w - 20)
