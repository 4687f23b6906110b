"""Choosing the game and its rules."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from pygame import FRect

from game.doubt_window import SHORTEST_WITHOUT_HOLD
from game.face_hold import LEAD_IN, LENGTH
from game.rules.options import TITLES, Game, Options, Preset
from game.seating import MATCH_LENGTHS, Holds, TableSetup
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
_ABOUT_GAME = {
    Game.DOUBT: ("vix", "3 to 8 players. Shed your cards, by any means."),
    Game.TREASURE: ("baron", "2 players. Deduce the two missing cards."),
}
# What each preset changes, and the median plays in a game of it, from docs/bots.md.
# Classic I Doubt It often runs on to closing time, so it is given a range.
_ABOUT_PRESET = {
    (Game.DOUBT, Preset.CLASSIC): (
        "The traditional game: whoever picks up the pile plays next.",
        36,
    ),
    (Game.DOUBT, Preset.HOUSE): (
        "After a doubt, play carries on to the left, so plans hold.",
        40,
    ),
    (Game.TREASURE, Preset.CLASSIC): (
        "The traditional game: only a call moves the pile.",
        34,
    ),
    (Game.TREASURE, Preset.HOUSE): (
        "You may dig: give a penalty pull, and take the pile.",
        33,
    ),
}
_LIMITS = (20, 40, 60, 80, 120, 200, 0)
# A play with its share of picking and reveals, apart from the hold and the time to doubt.
_SECONDS_A_PLAY = {Game.DOUBT: 4.0, Game.TREASURE: 12.0}
_STREAKS = (2, 3, 4, 5, 0)


class RulesScene(Scene[TableSetup | None]):
    tune = Tune.TITLE

    def __init__(self, stage: Stage, setup: TableSetup) -> None:
        super().__init__(stage)
        self.setup = setup
        self._by_game = {setup.options.game: setup}
        self.form = Form(stage, self._items)

    def _set(self, **options: Any) -> None:
        self.setup = replace(self.setup, options=replace(self.setup.options, **options))

    def _choose_game(self, step: int) -> None:
        self._by_game[self.setup.options.game] = self.setup
        game = Game.DOUBT if step < 0 else Game.TREASURE
        self.setup = self._by_game.get(game, TableSetup(Options(game), self.setup.players))

    def _choose_preset(self, step: int) -> None:
        preset = Preset.CLASSIC if step < 0 else Preset.HOUSE
        self.setup = replace(self.setup, options=self.setup.options.with_preset(preset))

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
        if options.game is Game.DOUBT:
            items += self._doubt_items(next(left), next(left), next(left))
            if options.preset is Preset.HOUSE:  # a liar never leads twice running
                items.pop()
        else:
            about = (
                "A private grid that marks the cards you have seen. Without it, memory is the game."
            )
            notebook = Item("Notebook", next(left), None, self._toggle_notebook, help=about)
            items.append(replace(notebook, value=on_off(setup.notebook)))
        return [
            *items,
            Item(
                "Closing time",
                next(right),
                change=lambda step: self._set(limit=cycled(_LIMITS, options.limit, step)),
                value=f"{options.limit} plays" if options.limit else "Off",
                help="Our safeguard against endless games: it ends after this many plays.",
            ),
            holds_item(self.stage, next(right)),
            doubt_time_item(self.stage, next(right)),
            Item("TAKE YOUR SEATS", next(right), lambda: self.finish(self.setup)),
        ]

    def _doubt_items(self, *boxes: FRect) -> list[Item]:
        options = self.setup.options
        return [
            Item(
                "Cards a play",
                boxes[0],
                change=lambda _: self._set(single=not options.single),
                value="Exactly 1" if options.single else f"1 to {options.max_play}",
                help="Exactly one card a play is the easier traditional variation.",
            ),
            Item(
                "Decks",
                boxes[1],
                change=lambda _: self._set(decks=3 - options.decks),
                value=str(options.decks),
                help="Two decks make 104 cards and plays of up to 8. Good from six players.",
            ),
            Item(
                "Liar loses the lead",
                boxes[2],
                change=lambda step: self._set(streak=cycled(_STREAKS, options.streak, step)),
                value=f"{options.streak} running" if options.streak else "Off",
                help="Our safeguard: in Classic, a liar caught so often in a row stops leading.",
            ),
        ]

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
        for side, game in enumerate(Game):
            box, tint = self._draw_card(canvas, _GAMES, side, game is options.game)
            character, about = _ABOUT_GAME[game]
            draw_head(canvas, character, (box.x + 74, box.centery), 104)
            title = TITLES[game].upper()
            canvas.text(title, (box.x + 146, box.y + 44), theme.BUTTON.tinted(tint), "midleft")
            canvas.text(about, (box.x + 146, box.y + 96), theme.SMALL, "midleft")
        for side, preset in enumerate(Preset):
            box, tint = self._draw_card(canvas, _PRESETS, side, preset is options.preset)
            change, plays = _ABOUT_PRESET[options.game, preset]
            usual, longest = self._minutes(plays), self._minutes(Options().limit)
            drags = (options.game, preset) == (Game.DOUBT, Preset.CLASSIC) and longest > usual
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
        return round(plays * (_SECONDS_A_PLAY[options.game] + wait) / 60)

    def _draw_card(self, canvas: Canvas, row: FRect, side: int, chosen: bool) -> tuple[FRect, str]:
        width = (row.w - _GAP) / 2
        box = FRect(row.x + side * (width + _GAP), row.y, width, row.h)
        focused = self.form.focus.box == row
        edge = (theme.FOCUS if focused else theme.PAPER) if chosen else theme.PANEL
        if chosen and focused:
            draw_plate(canvas, box.inflate(22, 22), Finish(theme.FOCUS, radius=34))
        draw_panel(canvas, box, fill=theme.PANEL if chosen else theme.INK, edge=edge)
        if chosen:
            draw_badge(canvas, "tick", (box.right - 48, box.y + 50), 56, theme.TRUE)
        if focused:
            x = row.right + 32 if side else row.x - 32
            draw_pointer(canvas, (x, row.centery), "right" if side else "left", 40, theme.FOCUS)
        return box, theme.FOCUS if chosen else theme.SECONDARY
