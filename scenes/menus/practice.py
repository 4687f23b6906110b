"""Face holds one after another, at stakes that rise with the streak."""

from __future__ import annotations

from pygame import FRect

from game.clock import Ticker
from game.hold.course import course_for
from game.hold.face_hold import Nerves, Pen
from game.people.characters import CHARACTERS
from game.words import _, pgettext
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Context, Input
from scenes.manager import Scene
from scenes.table.hold_view import Heartbeat, hold_title, strip_of
from scenes.ui.form import cycled
from scenes.ui.page import draw_footer, draw_page, goes_back
from sounds.cues import Cue, Line, Tune
from sprites import theme
from sprites.cast.faces import TELL_SECONDS, draw_face
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.props.particles import Particles
from sprites.props.polygraph import draw_heartbeat, draw_polygraph
from sprites.ui.glyphs import draw_prompt
from sprites.ui.hud import draw_timer
from sprites.ui.widgets import draw_panel, draw_slider

STREAK_TO_TOP_STAKES = 6
_TIME_TO_SEE = 0.6
_HOLDS = (Action.DOUBT, Action.PASS, Action.CLICK, Action.UNCLICK)
_PANEL = FRect(101, 560, 1718, 380)
_PAPER = FRect(130, 644, 1440, 272)


class PracticeScene(Scene[None]):
    tune = Tune.TABLE

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.streak = self.best = 0
        self.holding = False
        self._character = CHARACTERS[0]
        self._wide = False
        self.is_pressed = False
        self._ticker = Ticker()
        self._particles = Particles(services.effects)
        self._verdict: tuple[str, str] = (_("Keep the pen in the channel").upper(), theme.PAPER)
        self._ended_at = self._tell_at = -10.0
        self._new_hold()

    @property
    def context(self) -> Context:
        return Context.WINDOW

    @property
    def _stakes(self) -> float:
        return min(1.0, self.streak / STREAK_TO_TOP_STAKES)

    def _new_hold(self) -> None:
        rng = self.services.effects
        self.pen = Pen(course_for(self._stakes, rng), self._stakes, self._wide)
        self._nerves = Nerves(lying=True, rng=rng)
        self._heart = Heartbeat(self.services.audio, self._stakes)
        self._slips: list[tuple[float, bool]] = []

    def handle(self, event: Input) -> None:
        action = event.action
        if goes_back(self.services, event) or (event.pressed and action is Action.PAUSE):
            self.finish(None)
        elif action in _HOLDS:
            self.is_pressed = event.pressed
            if event.pressed and not self.holding and self.time > self._ended_at + _TIME_TO_SEE:
                self._new_hold()
                self.holding = True
        elif event.pressed and action in ACROSS:
            self._character = cycled(CHARACTERS, self._character, ACROSS[action])
            self.services.audio.play(Cue.MOVE)
        elif event.pressed and action in DOWNWARD and not self.holding:
            self._wide, self.streak = not self._wide, 0
            self._new_hold()
            self.services.audio.play(Cue.SELECT)

    def interrupt(self) -> None:
        """A hold that loses the window is called off, and the streak stands."""
        self.holding = self.is_pressed = False

    def update(self, dt: float) -> None:
        super().update(dt)
        self._particles.update(dt)
        self._heart.update(dt, self.holding)
        for _tick in range(self._ticker.due(dt)):
            if self.holding:
                self._tick()

    def _tick(self) -> None:
        pen, audio = self.pen, self.services.audio
        if pen.step(self.is_pressed):
            tell = self._nerves.shows_tell(pen.slips)
            self._slips.append((pen.time, tell))
            audio.play(Cue.SLIP)
            if tell:
                self._tell_at = self.time
                audio.say(self._character, Line.TELL)
        if not pen.finished:
            return
        self.holding, self._ended_at = False, self.time
        self.streak = 0 if self._slips else self.streak + 1
        self.best = max(self.best, self.streak)
        self._verdict = (
            (_("You slipped").upper(), theme.FALSE)
            if self._slips
            else (_("Clean hold!").upper(), theme.TRUE)
        )
        if not self._slips:
            audio.play(Cue.CLEAN)
            self._particles.burst((960, 330), 40)

    def draw(self, canvas: Canvas) -> None:
        services, pen = self.services, self.pen
        draw_page(canvas, pgettext("a session of face holds", "Practice").upper())
        self._draw_face(canvas)
        for x, label, count in (
            (300, pgettext("of clean holds", "Streak").upper(), self.streak),
            (560, pgettext("streak", "Best").upper(), self.best),
        ):
            canvas.text(label, (x, 290), theme.NAME.outlined(), room=240)
            canvas.text(
                str(count), (x, 400), theme.COUNT.sized(150).tinted(theme.FOCUS).outlined(8)
            )
        stakes = pen.stakes if self.holding else self._stakes
        draw_slider(canvas, FRect(1260, 260, 556, 70), _("Stakes"), stakes, focused=False)
        words = _("In a game, the channel narrows with a big pile, a big claim or few cards left.")
        canvas.paragraph(words, (1270, 360), theme.BODY.outlined(4), 540, "topleft", height=180)
        colour = theme.CHARACTER_COLOURS[self._character]
        draw_panel(canvas, _PANEL, edge=colour)
        draw_polygraph(canvas, _PAPER, strip_of(pen, self._character, self._slips))
        title, tint = self._verdict
        if self.holding:
            title, tint = (_("Get ready").upper() if pen.time < 0 else hold_title(pen)), colour
        draw_heartbeat(canvas, (160, 604), 48, self._heart.swell)
        canvas.text(title, (200, 604), theme.NAME.tinted(tint), "midleft", room=860)
        left = pen.seconds_left
        draw_timer(canvas, left, left / pen.length, (1694, 780), 190, colour)
        words = _("Hold to rise, let go to sink") if self.holding else _("Press to start")
        glyphs = services.doubt_glyphs([0])
        draw_prompt(canvas, glyphs, words, (1790, 604), "midright", theme.BODY, room=700)
        self._particles.draw(canvas)
        width = _("Wider channel: on") if self._wide else _("Wider channel: off")
        prompts = [
            ([services.axis_glyph()], _("Character")),
            ([services.axis_glyph(vertical=True)], width),
        ]
        draw_footer(canvas, services, prompts)

    def _draw_face(self, canvas: Canvas) -> None:
        mood, time = Mood.DEADPAN, self.time
        if self.time < self._tell_at + TELL_SECONDS:
            mood, time = Mood.TELL, self.time - self._tell_at
        elif self.holding:
            mood = Mood.STRAINED
        elif self.pen.finished:
            mood = Mood.BUSTED if self._slips else Mood.GLOATING
        draw_face(canvas, self._character, mood, (960, 600), 500, time=time, strain=self.pen.strain)
