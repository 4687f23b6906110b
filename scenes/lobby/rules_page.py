"""Every rule of every game, for a table that wants its own."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import Any, TypeVar

from pygame import FRect

from game.catalog import GAMES
from game.modes.programmes import usual_rules
from game.rules.spec import LIMIT, GameOptions, Option, Preset
from game.table import pace
from game.table.seating import Company, TableSetup, most_people
from game.table.table_rules import TableRules
from game.words import _, joined, ngettext, pgettext
from scenes.app.services import Services
from scenes.games.presentations import presentation_of
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.table.narration import rules_card
from scenes.ui.choices import doubt_time_item, holds_item
from scenes.ui.form import Form, column, cycled, on_off
from scenes.ui.menu import Item, Menu
from scenes.ui.page import draw_footer, draw_page, form_prompts, goes_back
from sounds.cues import Tune
from sprites import theme
from sprites.cast.faces import draw_head
from sprites.engine.canvas import Canvas
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_badge, draw_panel, draw_pointer, style_for

_GAMES = FRect(130, 160, 1660, 112)
_PRESETS = FRect(130, 288, 1660, 196)
_ROWS = FRect(130, 500, 1660, 396)
_GAP = 24
_ABOUT_MINUTES = _("The minutes are for one game, and follow the table's size and hand modes.")
_ABOUT_MATCH = _("The deal moves left after each game. Most wins takes the match.")
_ABOUT_NOTEBOOK = _(
    "A private grid that marks the cards you have seen. Without it, memory is the game."
)
_Key = TypeVar("_Key")


def _along(row: Sequence[_Key], current: _Key, step: int) -> _Key:
    """A row of cards does not wrap round."""
    return row[min(max(row.index(current) + step, 0), len(row) - 1)]


def _two_columns(count: int) -> Iterator[FRect]:
    rows, width = max(-(-count // 2), 4), (_ROWS.w - _GAP) / 2
    step = min(_ROWS.h / rows, 76)
    gap = min(step - 52, 14)
    left, right = (
        column(x, _ROWS.y, width, step - gap, gap) for x in (_ROWS.x, _ROWS.right - width)
    )
    return chain(islice(left, count // 2), right)


def _about_game(options: GameOptions) -> str:
    if most_people(options) > options.spec.seats[-1]:
        return ngettext(
            "Up to {count} person can take turns at it: the winner stays on.",
            "Up to {count} people can take turns at it: the winner stays on.",
            most_people(options),
        )
    return _("If there are too few of you, bots make up the numbers.")


def _players(seats: Sequence[int]) -> str:
    if len(seats) == 1:
        return ngettext("{count} player.", "{count} players.", seats[0])
    return _("{fewest} to {most} players.").format(fewest=seats[0], most=seats[-1])


class RulesScene(Scene[TableSetup | None]):
    tune = Tune.TITLE

    def __init__(self, services: Services, rules: TableRules, company: Company) -> None:
        super().__init__(services)
        self.setup = rules.at(company)
        usual = {game: usual_rules(game) for game in GAMES}
        self._by_game = {g: r.at(company) for g, r in usual.items() if r.has_room_for(company)}
        self.form = Form(services, self._items)

    def _change_rule(self, option: Option[Any], step: int) -> None:
        options = self.setup.options
        value = cycled(option.values, option.of(options), step)
        self.setup = replace(self.setup, options=options.with_rules(**{option.name: value}))

    def _choose_game(self, step: int) -> None:
        self._by_game[self.setup.options.game] = self.setup
        game = _along(list(self._by_game), self.setup.options.game, step)
        self.setup = self._by_game[game]

    def _choose_preset(self, step: int) -> None:
        options = self.setup.options
        preset = _along(list(options.spec.presets), options.preset, step)
        self.setup = self._under(preset)

    def _under(self, preset: Preset) -> TableSetup:
        seats = len(self.setup.players)
        return replace(self.setup, options=self.setup.options.with_preset(preset, seats))

    def _choose_games(self, step: int) -> None:
        lengths = self.setup.options.spec.match_lengths
        self.setup = replace(self.setup, games=cycled(lengths, self.setup.games, step))

    def _toggle_notebook(self, _step: int) -> None:
        self.setup = replace(self.setup, notebook=not self.setup.notebook)

    def _focus(self, index: int) -> None:
        self.form.index = index % len(self.form.items)

    def _items(self) -> list[Item]:
        setup, options = self.setup, self.setup.options
        offered = [each for each in options.spec.options if each.offered(options)]
        offered.sort(key=lambda each: each is LIMIT)  # beside the other matters of time
        boxes = _two_columns(len(offered) + options.spec.cards_are_clues + 4)
        game = Item("game", _("Game"), _GAMES, lambda: self._focus(1), self._choose_game)
        rules = Item("preset", _("Rules"), _PRESETS, lambda: self._focus(-1), self._choose_preset)
        games = ngettext("{count} game", "{count} games", setup.games)
        items = [
            replace(game, value=options.spec.title, help=_about_game(options), custom=True),
            replace(
                rules, value=options.rules_title.capitalize(), help=_ABOUT_MINUTES, custom=True
            ),
            Item(
                "match",
                pgettext("several games", "Match"),
                next(boxes),
                None,
                self._choose_games,
                games,
                help=_ABOUT_MATCH,
            ),
        ]
        if options.spec.cards_are_clues:
            notebook = Item("notebook", _("Notebook"), next(boxes), None, self._toggle_notebook)
            items.append(replace(notebook, value=on_off(setup.notebook), help=_ABOUT_NOTEBOOK))
        items += [
            *(self._rule_item(each, next(boxes)) for each in offered),
            holds_item(self.services, next(boxes)),
            doubt_time_item(self.services, next(boxes)),
            Item("done", _("Done").upper(), next(boxes), lambda: self.finish(self.setup)),
        ]
        return [replace(item, phones=True) for item in items]

    def _rule_item(self, option: Option[Any], box: FRect) -> Item:
        change, value = partial(self._change_rule, option), option.shown(self.setup.options)
        return Item(f"rule:{option.name}", option.label, box, None, change, value, help=option.help)

    def menu(self, phone: Device) -> Menu:
        self.form.refresh()  # a phone may have changed a rule
        options = self.setup.options
        about = {"game": presentation_of(options.game).pitch}
        about["preset"] = options.spec.presets[options.preset].about
        items = [replace(item, help=about.get(item.id, item.help)) for item in self.form.items]
        card = rules_card(presentation_of(options.game), options, self.services.settings)
        return Menu(_("More rules"), [*items, self.back_item()], "done", card[0], rules=card)

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(None)
        elif event.pressed and event.action in (Action.PLAY, Action.PAUSE):
            self.finish(self.setup)
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        options = self.setup.options
        draw_page(canvas, _("More rules").upper(), _("What you change is kept as Our rules"))
        for game in self._by_game:
            spec = GAMES[game].spec
            box, tint = self._draw_card(canvas, _GAMES, list(self._by_game), game, options.game)
            character = presentation_of(game).mascot
            about = joined(" ", [_players(spec.seats), presentation_of(game).pitch])
            draw_head(canvas, character, (box.x + 74, box.centery), 92)
            title, style = spec.title.upper(), theme.BUTTON.tinted(tint)
            canvas.text(title, (box.x + 146, box.y + 38), style, "midleft", room=box.w - 160)
            canvas.text(about, (box.x + 146, box.y + 84), theme.SMALL, "midleft", room=box.w - 160)
        presets = options.spec.presets
        for preset, each in presets.items():
            box, tint = self._draw_card(canvas, _PRESETS, list(presets), preset, options.preset)
            self._draw_preset(canvas, box, tint, preset, each.about)
        self.form.draw(canvas)
        canvas.text(self.form.focus.help, (960, 922), theme.BODY.outlined(), room=1700)
        draw_footer(canvas, self.services, form_prompts(self.services))

    def _draw_preset(
        self, canvas: Canvas, box: FRect, tint: str, preset: Preset, about: str
    ) -> None:
        chosen, left = preset is self.setup.options.preset, box.x + 24
        setup = self.setup if chosen else self._under(preset)
        if not setup.options.is_preset():
            about = _("With the changes that you have made below.")
        minutes = max(1, round(pace.minutes(setup, self.services.settings)))
        length, at = _("{minutes} min").format(minutes=minutes), (box.right - 22, box.y + 42)
        room = canvas.text(length, at, theme.BODY.tinted(tint), "midright", room=130).x - left - 12
        name = preset.label.upper()
        title = style_for(name, theme.BUTTON.sized(40).tinted(tint), room)
        canvas.text(name, (left, box.y + 40), title, "midleft", room=room)
        style = theme.BODY.sized(29)
        canvas.paragraph(about, (left, box.y + 72), style, box.w - 48, "topleft", height=box.h - 78)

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
            y = box.y + 14 if row is _GAMES else box.bottom - 14  # clear of the words
            draw_badge(canvas, "tick", (box.right - 14, y), 48, theme.TRUE)
        if focused and side in (0, len(keys) - 1):
            x = row.right + 32 if side else row.x - 32
            draw_pointer(canvas, (x, row.centery), "right" if side else "left", 40, theme.FOCUS)
        return box, theme.FOCUS if chosen else theme.SECONDARY
