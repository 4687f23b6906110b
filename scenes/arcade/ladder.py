"""The arcade's next table: its room, its rivals and its twist, and the way to the top."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.catalog import GAMES
from game.modes.arcade.perks import PERKS
from game.modes.arcade.run import ArcadeRun
from game.people.characters import CHARACTERS
from game.rules.spec import LIMIT
from game.table.seating import Assist
from game.words import _, figure, joined, ngettext, pgettext
from scenes.app.services import Services
from scenes.games.presentations import presentation_of, room_of
from scenes.input.actions import Input
from scenes.manager import Scene
from scenes.table import layout
from scenes.table.showdown import listed
from scenes.ui.choices import ASSIST_HELP
from scenes.ui.form import Form, column, cycled
from scenes.ui.menu import Item
from scenes.ui.page import draw_footer, form_prompts, goes_back
from sounds.cues import Tune
from sprites import theme
from sprites.cast.faces import draw_face, draw_head
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted, width_of
from sprites.props.perk_icons import draw_perk
from sprites.props.table_props import draw_heart
from sprites.rooms.room import draw_room, draw_spotlight, draw_table_top
from sprites.ui.widgets import draw_badge, draw_panel, draw_tag, style_for

_PATH = FRect(640, 56, 668, 116)
_PURSE = FRect(1336, 58, 486, 84)
_BRIEF = FRect(760, 656, 1058, 256)


class NextStep(Enum):
    PLAY = auto()
    INITIALS = auto()
    LESSON = auto()
    LEAVE = auto()
    TROPHIES = auto()
    CHARACTER = auto()  # it has changed, so the hat may have to


class LadderScene(Scene[NextStep]):
    """``ladder`` holds the player's choices. A ``fresh`` run may still change character."""

    tune = Tune.TITLE

    def __init__(self, services: Services, ladder: ArcadeRun, fresh: bool) -> None:
        super().__init__(services)
        self.ladder = ladder
        self._fresh = fresh
        self.form = Form(services, self._items)

    def _change_character(self, step: int) -> None:
        player = self.ladder.player
        character = cycled(CHARACTERS, player.character, step)
        self.ladder = replace(self.ladder, player=replace(player, character=character))
        self.finish(NextStep.CHARACTER)

    def _change_assist(self, step: int) -> None:
        player = self.ladder.player
        assist = cycled(list(Assist), player.assist, step)
        self.ladder = replace(self.ladder, player=replace(player, assist=assist))

    def _items(self) -> list[Item]:
        player, rows = self.ladder.player, column(110, 656, 610, 56, 11)
        game = self.ladder.rung.options.game
        about = _("Win it to keep its points. A loss costs a life.")
        if perks := [PERKS[key].title for key in self.ladder.perks]:
            about = _("Your perks: {perks}.").format(perks=listed(perks))
        elif not self.ladder.rung.twist:
            about = _("This run finishes on the ladder that it began.")
        where = _("Table {table} of {tables}.")
        where = where.format(table=self.ladder.table + 1, tables=len(self.ladder.tables))
        about = joined(" ", [where, about])
        first = next(rows)
        items = [self._step(NextStep.PLAY, _("Deal me in").upper(), first, about)]
        title = GAMES[game].spec.title
        about = _("A guided hand of {game}. It costs no life.").format(game=title)
        if self._fresh:
            first.w = 380
            beside = FRect(504, first.y, 216, first.h)
            items.append(self._step(NextStep.LESSON, _("Learn").upper(), beside, about))
            name, change = player.character.title(), self._change_character
            items.append(Item("character", _("Character"), next(rows), None, change, name))
        else:
            learn = _("Learn {game}").format(game=title).upper()
            items.append(self._step(NextStep.LESSON, learn, next(rows), about))
        hold = Item("hold", _("Face hold"), next(rows), None, self._change_assist)
        hold.value, hold.help = player.assist.label, ASSIST_HELP[player.assist]
        half = next(rows)
        half.w = 298
        about = _("Your figures and trophies are kept under your name.")
        items += hold, self._step(NextStep.INITIALS, _("Name").upper(), half, about)
        about = _("See your trophies, and choose a hat and a card back.")
        return [
            *items,
            self._step(NextStep.TROPHIES, _("Trophies").upper(), half.move(312, 0), about),
        ]

    def _step(self, step: NextStep, label: str, box: FRect, about: str) -> Item:
        return Item(step.name, label, box, partial(self.finish, step), help=about)

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(NextStep.LEAVE)
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        self._draw_table(canvas)
        self._draw_path(canvas)
        self._draw_purse(canvas)
        self._draw_brief(canvas)
        self.form.draw(canvas)
        canvas.text(self.form.focus.help, (110, 944), theme.BODY.outlined(), "midleft", room=1700)
        draw_footer(canvas, self.services, form_prompts(self.services))

    def _draw_table(self, canvas: Canvas) -> None:
        players, room = self.ladder.setup.players, room_of(self.ladder.rung)
        places = layout.places(len(players))
        draw_room(canvas, room)
        draw_spotlight(canvas, places[1].x)
        for seat, (player, place) in enumerate(zip(players, places, strict=True)):
            mood, size = Mood.SUSPICIOUS, place.size
            if seat == 1:
                mood, size = Mood.GLOATING, place.lit_size
            look = 1 if seat == 0 else -1
            draw_face(canvas, player.character, mood, place.foot, size, time=self.time, look=look)
        draw_table_top(canvas, room)
        for player, place in zip(players, places, strict=True):
            label, style = _("{name}, you"), theme.BODY.tinted(theme.INK)
            if player.level:
                label = pgettext("a bot and its skill", "{name}, {level}")
                label = label.format(level=player.level.label)
            name, style = fitted(player.name, style, 380 - width_of(label.format(name=""), style))
            words = label.format(name=name)
            fill = theme.CHARACTER_COLOURS[player.character]
            draw_tag(canvas, words, (place.x, place.rail + 22), fill=fill, style=style)

    def _draw_path(self, canvas: Canvas) -> None:
        ladder = self.ladder
        draw_panel(canvas, _PATH, fill=theme.INK)
        for table in range(len(ladder.tables)):
            at = _PATH.x + 68 + table * 106, _PATH.centery
            rival, beaten = ladder.setup_at(table).players[1], table < ladder.table
            if table == ladder.table:
                ring = FRect(at[0] - 54, at[1] - 54, 108, 104)
                draw_panel(canvas, ring, fill=theme.FOCUS, edge=theme.PAPER)
            draw_head(canvas, rival.character, at, 84, Mood.BUSTED if beaten else Mood.DEADPAN)
            if beaten:
                draw_badge(canvas, "tick", (at[0] + 26, at[1] + 26), 40, theme.TRUE)

    def _draw_purse(self, canvas: Canvas) -> None:
        ladder, box = self.ladder, _PURSE
        draw_panel(canvas, box, fill=theme.INK)
        for life in range(ladder.most_lives):
            draw_heart(canvas, (box.x + 46 + life * 50, box.centery), 46, life < ladder.lives)
        at, style = (box.right - 26, box.centery), theme.COUNT.sized(50).tinted(theme.FOCUS)
        canvas.text(figure(ladder.score), at, style, "midright", room=210)
        for place, key in enumerate(reversed(ladder.perks)):
            draw_perk(canvas, key, (box.right - 38 - place * 78, box.bottom + 52), 72)

    def _draw_brief(self, canvas: Canvas) -> None:
        ladder, box, left = self.ladder, _BRIEF, _BRIEF.x + 32
        options, twist, room = ladder.rung.options, ladder.rung.twist, _BRIEF.w - 64
        draw_panel(canvas, box, fill=theme.INK, edge=theme.FOCUS)
        goal = joined(". ", [options.spec.title, presentation_of(options.game).goal])
        closes = ngettext(
            "It closes after {count} play.",
            "It closes after {count} plays.",
            LIMIT.of(options) or 0,
        )
        lines, title_room = [closes, ""], room
        if twist:
            lines = [twist.rule, twist.plan.format(rival=ladder.setup.players[1].name)]
            style = theme.BODY.tinted(theme.INK)
            at = box.right - 24, box.y + 50
            tag = draw_tag(
                canvas, twist.title, at, fill=theme.NEON_BLUE, style=style, anchor="midright"
            )
            title_room = tag.left - 16 - left
        title = ladder.rung.title.upper()
        style = style_for(title, theme.BUTTON.tinted(theme.FOCUS), title_room)
        canvas.text(title, (left, box.y + 46), style, "midleft", room=title_room)
        style, top = theme.BODY.sized(32), box.y + 114
        said = canvas.paragraph(goal, (left, top), style, room, "midleft", height=68)
        for row, (words, colour) in enumerate(
            zip(lines, (theme.NEON_BLUE, theme.SECONDARY), strict=True)
        ):
            y = max(said.bottom + 24 + row * 44, top + 50 + row * 50)
            canvas.text(words, (left, y), style.tinted(colour), "midleft", room=room)
