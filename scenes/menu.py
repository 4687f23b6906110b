"""The title screen."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect, Vector2

from game.bots.bot import Level
from game.catalog import DEFAULT_GAME, GAMES
from game.modes.quick_play import choice_name, quick_choices
from game.rules.cards import Suit
from game.rules.spec import GameOptions
from game.words import Text, _, ngettext
from scenes.app.phones import CORNER
from scenes.app.services import Services
from scenes.input.actions import ACROSS, Action, Input
from scenes.input.buttons import Button, Device
from scenes.manager import Scene
from scenes.ui.choices import change_settings
from scenes.ui.form import Form, column, cycled
from scenes.ui.menu import Item, Menu
from sounds.cues import Cue, Tune
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.rooms.title import draw_title
from sprites.ui.glyphs import Glyph, draw_prompt
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_panel

IDLE_SECONDS = 30


class Choice(Enum):
    CONTINUE = auto()
    QUICK_PLAY = auto()
    PARTY = auto()
    ARCADE = auto()
    LEARN = auto()
    SCORES = auto()
    REPLAYS = auto()
    OPTIONS = auto()
    QUIT = auto()
    IDLE = auto()
    FIRST_LESSON = auto()
    TROPHIES = auto()
    NAME = auto()


_LABELS = {
    Choice.CONTINUE: _("Continue"),
    Choice.QUICK_PLAY: _("Quick Play"),
    Choice.PARTY: _("Party"),
    Choice.ARCADE: _("Arcade"),
    Choice.LEARN: _("How to Play"),
    Choice.SCORES: _("Scores"),
    Choice.REPLAYS: _("Replays"),
    Choice.OPTIONS: _("Options"),
    Choice.QUIT: _("Quit"),
    Choice.TROPHIES: _("Trophies"),
}
_HELP = {
    Choice.QUICK_PLAY: _("Choose a game, and play it against bots"),
    Choice.PARTY: _("Play with friends, on phones, pads or keys"),
    Choice.ARCADE: _("Three lives, six tables, one top ten"),
    Choice.LEARN: _("Two-minute lessons, and practice"),
    Choice.TROPHIES: _("What you have won, and your hat and card back"),
    Choice.SCORES: _("The top ten and lifetime figures"),
    Choice.REPLAYS: _("Watch a finished game"),
    Choice.OPTIONS: _("Sound, look, pace and buttons"),
    Choice.QUIT: _("Good night"),
}
_WELCOME = FRect(1092, 846, 740, 104)
_TURN_BOXES = (FRect(1330, 964, 246, 64), FRect(1586, 964, 246, 64))
_WHO = FRect(1330, 890, 502, 64)
_ICONS = (Suit.SPADES, Suit.HEARTS, Suit.CLUBS, Suit.DIAMONDS, Suit.SPADES, Suit.HEARTS)


def _draw_offer(canvas: Canvas, glyph: Glyph, words: str, box: FRect) -> None:
    draw_plate(canvas, box, Finish(theme.INK, theme.PANEL_EDGE, radius=22, outline=1))
    style = theme.BODY.tinted(theme.FOCUS)
    draw_prompt(canvas, [glyph], words, box.center, style=style, room=box.w - 24)


def _against(bots: int, level: Level) -> Text:
    return {
        Level.ROOKIE: ngettext(
            "{game}, {rules}, with a rookie bot", "{game}, {rules}, with {number} rookie bots", bots
        ),
        Level.REGULAR: ngettext(
            "{game}, {rules}, with a regular bot",
            "{game}, {rules}, with {number} regular bots",
            bots,
        ),
        Level.SHARP: ngettext(
            "{game}, {rules}, with a sharp bot", "{game}, {rules}, with {number} sharp bots", bots
        ),
    }[level]


def _takes_offer(event: Input, box: FRect) -> bool:
    if event.action is Action.CLICK:
        return event.at is not None and box.collidepoint(event.at)
    return event.pressed and event.action is Action.PEEK


class MenuScene(Scene[Choice]):
    """``saves`` describes each game that Continue could resume, the latest first.

    ``game`` is Quick Play's, if one has been chosen. A ``newcomer`` is offered the lesson.
    """

    tune = Tune.TITLE
    code_at = CORNER

    def __init__(
        self,
        services: Services,
        game: str | None,
        saves: Sequence[str],
        start_on: Choice | None,
        newcomer: bool,
    ) -> None:
        super().__init__(services)
        self.game = game or DEFAULT_GAME
        self._has_game = game is not None
        self._saves = saves
        self.save_index = 0
        self._newcomer = newcomer
        self._idle_since = 0.0
        self.form = Form(services, self._items)
        ids = [item.id for item in self.form.items]
        start_on = Choice.QUICK_PLAY if start_on is Choice.NAME else start_on
        if start_on is not None and start_on.name in ids:
            self.form.index = ids.index(start_on.name)

    def _items(self) -> list[Item]:
        wide = [Choice.PARTY, Choice.QUICK_PLAY, Choice.ARCADE, Choice.LEARN, Choice.TROPHIES]
        if self._saves:
            wide.insert(0, Choice.CONTINUE)
        rows = column(104, 456, 520, 54, 9) if self._saves else column(104, 464, 520, 60, 11)
        items = [self._item(c, next(rows), icon) for c, icon in zip(wide, _ICONS, strict=False)]
        for pair in ((Choice.SCORES, Choice.REPLAYS), (Choice.OPTIONS, Choice.QUIT)):
            row = next(rows)
            for side, choice in enumerate(pair):
                items.append(self._item(choice, FRect(row.x + side * 267, row.y, 253, row.h), None))
        return items

    def _item(self, choice: Choice, box: FRect, icon: Suit | None) -> Item:
        press, words = partial(self.finish, choice), _HELP.get(choice, "")
        phones = choice in (Choice.CONTINUE, Choice.PARTY)
        label = _LABELS[choice].upper()
        return Item(choice.name, label, box, press, help=words, icon=icon, phones=phones)

    def _is_on(self, choice: Choice) -> bool:
        return self.form.focus.id == choice.name

    @property
    def _offers_name(self) -> bool:
        return self._is_on(Choice.QUICK_PLAY) and not self._newcomer

    @property
    def _turns_rules(self) -> bool:
        return self._is_on(Choice.QUICK_PLAY) and self._has_game

    @property
    def _rules(self) -> GameOptions:
        return self.services.settings.quick.options(self.game)

    def _change_rules(self, step: int) -> None:
        rules = cycled(quick_choices(), self._rules, step)
        self.game = rules.game
        change_settings(self.services, quick=self.services.settings.quick.choosing(rules))

    def menu(self, phone: Device) -> Menu:
        note = _("Saved: {game}").format(game=self._saves[self.save_index]) if self._saves else ""
        main = Choice.CONTINUE if self._saves else Choice.PARTY
        return Menu("Straight Face", self.form.items, main.name, note)  # not translated

    def handle(self, event: Input) -> None:
        self._idle_since = self.time
        step = ACROSS.get(event.action, 0) if event.pressed else 0
        clicked = event.at if event.action is Action.CLICK else None
        if step and self._turns_rules:
            self._change_rules(step)
            self.services.audio.play(Cue.MOVE)
        elif step and self._is_on(Choice.CONTINUE):
            self.save_index = (self.save_index + step) % len(self._saves)
            self.services.audio.play(Cue.MOVE)
        elif clicked and (turn := self._turn_at(clicked)):
            self.handle(Input(turn))
        elif self._newcomer and _takes_offer(event, _WELCOME):
            self.finish(Choice.FIRST_LESSON)
        elif self._offers_name and _takes_offer(event, _WHO):
            self.finish(Choice.NAME)
        elif event.pressed and event.action is Action.PAUSE:
            self.form.handle(event._replace(action=Action.CONFIRM))
        else:
            self.form.handle(event)

    def _turn_at(self, at: Vector2) -> Action | None:
        for way, _words, box in self._turns():
            if box.collidepoint(at):
                return Action.LEFT if way is Button.LEFT else Action.RIGHT
        return None

    def _turns(self) -> list[tuple[Button, str, FRect]]:
        """Where right and left lead from the item in focus."""
        if self._is_on(Choice.CONTINUE) and len(self._saves) > 1:
            words = _("Next save ({place} of {total})").format(
                place=self.save_index + 1, total=len(self._saves)
            )
            return [(Button.RIGHT, words, _WHO)]
        if not self._turns_rules:
            return []
        others = (cycled(quick_choices(), self._rules, step) for step in (-1, 1))
        return [
            *zip((Button.LEFT, Button.RIGHT), map(choice_name, others), _TURN_BOXES, strict=True)
        ]

    def update(self, dt: float) -> None:
        super().update(dt)
        if (phones := self.services.phones) and phones.service.hub.guests.present:
            self._idle_since = self.time  # they are waiting for a party, not for a demo
        elif self.time - self._idle_since > IDLE_SECONDS:
            self.finish(Choice.IDLE)

    def _about_focus(self) -> str:
        if self._is_on(Choice.CONTINUE):
            return self._saves[self.save_index]
        if not self._turns_rules:
            return self.form.focus.help
        bots = GAMES[self.game].spec.usual_seats - 1
        level = self.services.settings.quick.level(self.game)
        return _against(bots, level).format(
            game=self._rules.spec.title, rules=self._rules.rules_title
        )

    def draw(self, canvas: Canvas) -> None:
        draw_title(canvas, self.time)
        self.form.draw(canvas)
        style, services = theme.BODY.outlined(), self.services
        glyph, turns = services.confirm_glyph(), self._turns()
        room = _TURN_BOXES[0].x - 110 if len(turns) > 1 else None
        draw_prompt(canvas, [glyph], self._about_focus(), (100, 996), "midleft", style, room=room)
        for way, words, box in turns:
            _draw_offer(canvas, services.glyph(way), words, box)
        if self._offers_name:
            name = fitted(services.settings.lone_name, theme.BODY, 240)[0]
            words = _("Not {name}?").format(name=name) if name else _("Add your name")
            _draw_offer(canvas, services.glyph(Button.PEEK), words, _WHO)
        if self._newcomer:
            draw_panel(canvas, _WELCOME, edge=theme.NEON_BLUE, covers=True)
            draw_head(canvas, "coop", (_WELCOME.x + 60, _WELCOME.centery), 84, Mood.TALKING)
            at = (_WELCOME.x + 122, _WELCOME.centery)
            words = _("New here? Learn in two minutes")
            glyphs, room = [services.glyph(Button.PEEK)], _WELCOME.w - 146
            draw_prompt(canvas, glyphs, words, at, "midleft", theme.BODY, room=room)
