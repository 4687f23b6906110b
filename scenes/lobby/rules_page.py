"""Choosing the game and its rules."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from pygame import FRect

from game.doubt_window import SHORTEST_WITHOUT_HOLD
from game.face_hold import LEAD_IN, LENGTH
from game.rules.options import SPECS, Options
from game.rules.spec import LIMIT, Option
from game.seating import MATCH_LENGTHS, Holds, TableSetup
from scenes.games.register import VENUES
from scenes.shell.actions import Action, Input
from scenes.shell.choices import doubt_time_item, holds_item
from scenes.shell.form import Form, Item, column, cycled, on_off
from scenes.shell.page import draw_footer, draw_page, form_prompts, goes_back
from scenes.shell.scene import Scene
from scenes.shell.stage import Stage
from sounds.cues import Tune
from sprites import theme
from sprites.canvas import Canvas
from sprites.faces import draw_head
from sprites.plates import Finish, draw_plate
from sprites.widgets import draw_badge, draw_panel, draw_pointer

_GAMES = FRect(130, 168, 1660, 130)
_PRESETS = FRect(130, 320, 1660, 214)
_GAP = 24
_Key = TypeVar("_Key")


def _along(row: Sequence[_Key], current: _Key, step: int) -> _Key:
    """A row of cards does not wrap round."""
    return row[min(max(row.index(current) + step, 0), len(row) - 1)]


class RulesScene(Scene[TableSetup | None]):
    tune = Tune.TITLE

    def __init__(self, stage: Stage, setup: TableSetup) -> None:
        super().__init__(stage)
        self.setup = setup
        self._by_game = {setup.options.game: setup}
        self.form = Form(stage, self._items)

    def _change_rule(self, option: Option[Any], step: int) -> None:
        options = self.setup.options
        value = cycled(option.values, option.of(options), step)
        self.setup = replace(self.setup, options=options.with_rules(**{option.name: value}))

    def _choose_game(self, step: int) -> None:
        self._by_game[self.setup.options.game] = self.setup
        game = _along(list(SPECS), self.setup.options.game, step)
        self.setup = self._by_game.get(game, TableSetup(Options(game), self.setup.players))

    def _choose_preset(self, step: int) -> None:
        options = self.setup.options
        preset = _along(list(options.spec.presets), options.preset, step)
        self.setup = replace(self.setup, options=options.with_preset(preset))

    def _choose_games(self, step: int) -> None:
        lengths = MATCH_LENGTHS[self.setup.options.game]
        self.setup = replace(self.setup, games=cycled(lengths, self.setup.games, step))

    def _toggle_notebook(self, _step: int) -> None:
        self.setup = replace(self.setup, notebook=not self.setup.notebook)

    def _focus(self, index: int) -> None:
        self.form.index = index % len(self.form.items)

    def _items(self) -> list[Item]:
        setup, options = self.setup, self.setup.options
        left, right = column(130, 560, 818, 62), column(972, 560, 818, 62)
        items = [
            Item("Game", _GAMES, lambda: self._focus(1), self._choose_game, custom=True),
            Item("Rules", _PRESETS, lambda: self._focus(-1), self._choose_preset, custom=True),
            Item(
                "Match",
                next(left),
                change=self._choose_games,
                value="1 game" if setup.games == 1 else f"{setup.games} games",
                help="The deal moves left after each game. Most wins takes the match.",
            ),
        ]
        offered = [each for each in options.spec.options if each.offered(options)]
        items += [self._rule_item(each, next(left)) for each in offered if each is not LIMIT]
        if options.spec.cards_are_clues:
            about = (
                "A private grid that marks the cards you have seen. Without it, memory is the game."
            )
            notebook = Item("Notebook", next(left), None, self._toggle_notebook, help=about)
            items.append(replace(notebook, value=on_off(setup.notebook)))
        return [
            *items,
            *(self._rule_item(each, next(right)) for each in offered if each is LIMIT),
            holds_item(self.stage, next(right)),
            doubt_time_item(self.stage, next(right)),
            Item("TAKE YOUR SEATS", next(right), lambda: self.finish(self.setup)),
        ]

    def _rule_item(self, option: Option[Any], box: FRect) -> Item:
        change, value = partial(self._change_rule, option), option.shown(self.setup.options)
        return Item(option.label, box, change=change, value=value, help=option.help)

    def handle(self, event: Input) -> None:
        if goes_back(self.stage, event):
            self.finish(None)
        elif event.pressed and event.action in (Action.PLAY, Action.PAUSE):
            self.finish(self.setup)
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        options = self.setup.options
        draw_page(canvas, "PARTY", "Choose a game and its rules")
        for game, spec in SPECS.items():
            box, tint = self._draw_card(canvas, _GAMES, list(SPECS), game, options.game)
            character = VENUES[game].mascot
            about = f"{spec.seats_in_words} players. {VENUES[game].pitch}"
            draw_head(canvas, character, (box.x + 74, box.centery), 104)
            title = spec.title.upper()
            canvas.text(title, (box.x + 146, box.y + 44), theme.BUTTON.tinted(tint), "midleft")
            canvas.text(about, (box.x + 146, box.y + 96), theme.SMALL, "midleft", room=box.w - 160)
        presets = options.spec.presets
        for preset, each in presets.items():
            box, tint = self._draw_card(canvas, _PRESETS, list(presets), preset, options.preset)
            change, plays = each.about, each.usual_plays
            usual, longest = self._minutes(plays), self._minutes(Options().limit)
            drags = each.drags and longest > usual
            length = f"{usual} to {longest} minutes" if drags else f"About {usual} minutes"
            canvas.text(
                preset.upper(), (box.x + 36, box.y + 52), theme.BUTTON.tinted(tint), "midleft"
            )
            canvas.text(length, (box.right - 96, box.y + 54), theme.BODY.tinted(tint), "midright")
            canvas.paragraph(change, (box.x + 36, box.y + 98), theme.HINT, 750, "topleft")
        self.form.draw(canvas)
        canvas.text(self.form.focus.help, (960, 904), theme.BODY.outlined(), room=1700)
        draw_footer(canvas, self.stage, form_prompts(self.stage))

    def _minutes(self, usual_plays: int) -> int:
        options, settings = self.setup.options, self.stage.settings
        wait = max(settings.doubt_seconds, SHORTEST_WITHOUT_HOLD)
        if settings.holds is Holds.EVERY:
            wait = LEAD_IN + LENGTH + settings.doubt_seconds
        plays = min(usual_plays, options.limit or usual_plays)
        return round(plays * (options.spec.seconds_a_play + wait) / 60)

    def _draw_card(
        self, canvas: Canvas, row: FRect, keys: Sequence[str], key: str, choice: str
    ) -> tuple[FRect, str]:
        side, chosen = keys.index(key), key == choice
        width = (row.w + _GAP) / len(keys) - _GAP
        box = FRect(row.x + side * (width + _GAP), row.y, width, row.h)
        focused = self.form.focus.box == row
        edge = (theme.FOCUS if focused else theme.PAPER) if chosen else theme.PANEL
        if chosen and focused:
            draw_plate(canvas, box.inflate(22, 22), Finish(theme.FOCUS, radius=34))
        draw_panel(canvas, box, fill=theme.PANEL if chosen else theme.INK, edge=edge)
        if chosen:
            draw_badge(canvas, "tick", (box.right - 48, box.y + 50), 56, theme.TRUE)
        if focused and side in (0, len(keys) - 1):
            x = row.right + 32 if side else row.x - 32
            draw_pointer(canvas, (x, row.centery), "right" if side else "left", 40, theme.FOCUS)
        return box, theme.FOCUS if chosen else theme.SECONDARY
