"""The title screen."""

from __future__ import annotations

from enum import Enum
from functools import partial

from pygame import FRect

from game.rules.cards import Suit
from game.rules.options import SPECS, TITLES
from game.rules.views import NUMBERS
from scenes.shell.actions import ACROSS, Action, Input
from scenes.shell.form import Form, Item, column, cycled
from scenes.shell.scene import Scene
from scenes.shell.stage import Stage
from sounds.cues import Cue, Tune
from sprites import theme
from sprites.canvas import Canvas
from sprites.glyphs import draw_prompt
from sprites.title import draw_title

IDLE_SECONDS = 30


class Choice(Enum):
    CONTINUE = "CONTINUE"
    QUICK_PLAY = "QUICK PLAY"
    PARTY = "PARTY"
    ARCADE = "ARCADE"
    LEARN = "HOW TO PLAY"
    SCORES = "SCORES"
    REPLAYS = "REPLAYS"
    OPTIONS = "OPTIONS"
    QUIT = "QUIT"
    IDLE = ""


_HELP = {
    Choice.PARTY: "Up to eight people, on pads or keys",
    Choice.ARCADE: "Three lives, six tables, one top ten",
    Choice.LEARN: "Two-minute lessons, and practice",
    Choice.SCORES: "The top ten and lifetime figures",
    Choice.REPLAYS: "Watch a finished game",
    Choice.OPTIONS: "Sound, look, pace and buttons",
    Choice.QUIT: "Good night",
}
_ICONS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES)


class MenuScene(Scene[Choice]):
    """``saved`` describes the game that Continue would resume, if there is one."""

    tune = Tune.TITLE

    def __init__(self, stage: Stage, game: str, saved: str | None, start_on: Choice | None) -> None:
        super().__init__(stage)
        self.game = game
        self._saved = saved
        self._idle_since = 0.0
        self.form = Form(stage, self._items)
        labels = [item.label for item in self.form.items]
        if start_on is not None and start_on.value in labels:
            self.form.index = labels.index(start_on.value)

    def _items(self) -> list[Item]:
        wide = [Choice.QUICK_PLAY, Choice.PARTY, Choice.ARCADE, Choice.LEARN]
        if self._saved:
            wide.insert(0, Choice.CONTINUE)
        rows = column(104, 464, 520, 60, 11) if self._saved else column(104, 466, 520, 72, 12)
        items = [self._item(c, next(rows), icon) for c, icon in zip(wide, _ICONS, strict=False)]
        for pair in ((Choice.SCORES, Choice.REPLAYS), (Choice.OPTIONS, Choice.QUIT)):
            row = next(rows)
            for side, choice in enumerate(pair):
                items.append(self._item(choice, FRect(row.x + side * 267, row.y, 253, row.h), None))
        return items

    def _item(self, choice: Choice, box: FRect, icon: Suit | None) -> Item:
        words = self._saved if choice is Choice.CONTINUE else _HELP.get(choice)
        return Item(choice.value, box, partial(self.finish, choice), help=words or "", icon=icon)

    @property
    def _on_quick_play(self) -> bool:
        return self.form.focus.label == Choice.QUICK_PLAY.value

    def handle(self, event: Input) -> None:
        self._idle_since = self.time
        if event.pressed and event.action in ACROSS and self._on_quick_play:
            self.game = cycled(list(SPECS), self.game, 1)
            self.stage.audio.play(Cue.MOVE)
        elif event.pressed and event.action is Action.PAUSE:
            self.form.handle(event._replace(action=Action.CONFIRM))
        else:
            self.form.handle(event)

    def update(self, dt: float) -> None:
        super().update(dt)
        if self.time - self._idle_since > IDLE_SECONDS:
            self.finish(Choice.IDLE)

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.time)
        self.form.draw(canvas)
        style, stage = theme.BODY.outlined(), self.stage
        words = self.form.focus.help
        if self._on_quick_play:
            bots = SPECS[self.game].usual_seats - 1
            rivals = "a bot" if bots == 1 else f"{NUMBERS[bots]} bots"
            words = f"{TITLES[self.game]} with {rivals}"
        box = draw_prompt(canvas, [stage.confirm_glyph()], words, (100, 996), "midleft", style)
        if self._on_quick_play:
            other = TITLES[cycled(list(SPECS), self.game, 1)]
            draw_prompt(
                canvas, [stage.axis_glyph()], other, (box.right + 30, 996), "midleft", style
            )
