"""The arcade's six tables, shown before each game."""

from __future__ import annotations

from dataclasses import replace
from enum import Enum, auto

from pygame import FRect

from game.ladder import LIVES, TABLES, Ladder
from game.rules.options import TITLES
from game.seating import CHARACTERS, Assist
from scenes.games.register import VENUES
from scenes.shell.actions import Input
from scenes.shell.choices import ASSIST_HELP, ASSIST_NAMES
from scenes.shell.form import Form, Item, column, cycled
from scenes.shell.page import draw_footer, draw_page, form_prompts, goes_back
from scenes.shell.scene import Scene
from scenes.shell.stage import Stage
from sounds.cues import Tune
from sprites import theme
from sprites.canvas import Canvas
from sprites.faces import Mood, draw_face, draw_head
from sprites.props import draw_heart
from sprites.widgets import draw_badge, draw_panel, draw_pointer


class Rung(Enum):
    PLAY = auto()
    INITIALS = auto()
    LESSON = auto()
    LEAVE = auto()


class LadderScene(Scene[Rung]):
    """``ladder`` holds the player's choices. A ``fresh`` run may still change character."""

    tune = Tune.TITLE

    def __init__(self, stage: Stage, ladder: Ladder, fresh: bool) -> None:
        super().__init__(stage)
        self.ladder = ladder
        self._fresh = fresh
        self.form = Form(stage, self._items)

    def _change_character(self, step: int) -> None:
        player = self.ladder.player
        character = cycled(CHARACTERS, player.character, step)
        self.ladder = replace(self.ladder, player=replace(player, character=character))

    def _change_assist(self, step: int) -> None:
        player = self.ladder.player
        assist = cycled(list(Assist), player.assist, step)
        self.ladder = replace(self.ladder, player=replace(player, assist=assist))

    def _items(self) -> list[Item]:
        player, rows = self.ladder.player, column(110, 590, 600, 62)
        options = self.ladder.setup.options
        about = f"{VENUES[options.game].goal} It closes after {options.limit} plays."
        items = [Item("DEAL ME IN", next(rows), lambda: self.finish(Rung.PLAY), help=about)]
        if self._fresh:
            items.append(Item("Character", next(rows), None, self._change_character, player.name))
        else:
            label, about = (
                f"LEARN {TITLES[options.game].upper()}",
                "A guided hand. It costs no life.",
            )
            items.append(Item(label, next(rows), lambda: self.finish(Rung.LESSON), help=about))
        assist, about = ASSIST_NAMES[player.assist], ASSIST_HELP[player.assist]
        items.append(Item("Face hold", next(rows), None, self._change_assist, assist, help=about))
        about = "Your lifetime figures are kept under these."
        spell = Item("Initials", next(rows), None, lambda _: self.finish(Rung.INITIALS), help=about)
        return [*items, replace(spell, value=player.signature)]

    def handle(self, event: Input) -> None:
        if goes_back(self.stage, event):
            self.finish(Rung.LEAVE)
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        ladder = self.ladder
        draw_page(canvas, "ARCADE")
        draw_face(canvas, ladder.player.character, Mood.DEADPAN, (290, 566), 400, time=self.time)
        for life in range(LIVES):
            draw_heart(canvas, (520 + life * 76, 310), 68, life < ladder.lives)
        canvas.text("Points", (596, 400), theme.SMALL.outlined(4))
        canvas.text(
            f"{ladder.score:,}", (596, 456), theme.COUNT.tinted(theme.FOCUS).outlined(), room=240
        )
        self.form.draw(canvas)
        for table in range(len(TABLES)):
            self._draw_table(canvas, table)
        canvas.text(self.form.focus.help, (110, 920), theme.BODY.outlined(), "midleft", room=1700)
        draw_footer(canvas, self.stage, form_prompts(self.stage))

    def _draw_table(self, canvas: Canvas, table: int) -> None:
        ladder, setup = self.ladder, self.ladder.setup_at(table)
        box = FRect(830, 752 - table * 136, 985, 122)
        now, beaten = table == ladder.table, table < ladder.table
        edge = theme.FOCUS if now else theme.TRUE if beaten else theme.PANEL_EDGE
        draw_panel(canvas, box, fill=theme.PANEL if now else theme.INK, edge=edge)
        tint = theme.FOCUS if now else theme.PAPER
        if beaten:
            draw_badge(canvas, "tick", (box.x + 58, box.centery), 62, theme.TRUE)
        else:
            canvas.text(str(table + 1), (box.x + 58, box.centery), theme.COUNT.tinted(tint))
        if now:
            draw_pointer(canvas, (box.x - 28, box.centery), "right", 52, theme.FOCUS)
        title = TABLES[table].title.upper()
        canvas.text(title, (box.x + 112, box.y + 42), theme.NAME.tinted(tint), "midleft")
        rivals = setup.players[1:]
        levels = " and ".join(dict.fromkeys(f"{rival.level}" for rival in rivals))
        canvas.text(
            f"{TITLES[setup.options.game]}, {levels}",
            (box.x + 112, box.y + 88),
            theme.SMALL,
            "midleft",
        )
        for place, rival in enumerate(reversed(rivals)):
            mood = Mood.BUSTED if beaten else Mood.DEADPAN
            draw_head(
                canvas, rival.character, (box.right - 68 - place * 104, box.centery), 96, mood
            )
