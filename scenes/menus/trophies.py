"""Each person's trophies, where they also choose their hat and card back."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect, Vector2

from game.people.cabinet import Cabinet
from game.people.feats import TROPHIES, PrizeKind, Trophy
from game.words import _, ngettext, pgettext
from scenes.app.services import Services
from scenes.input.actions import ACROSS, DOWNWARD, Action, Input
from scenes.input.buttons import Button
from scenes.manager import Scene
from scenes.ui.name_forgetting import Forget, asks_to_forget, draw_forget_offer
from scenes.ui.page import draw_footer, draw_page, goes_back
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.cast.faces import draw_face
from sprites.cast.outfit import Outfit
from sprites.cast.rig import Mood
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import fitted
from sprites.props.prizes import draw_prize
from sprites.ui.widgets import draw_badge, draw_choice, draw_panel

_SHELF = tuple(TROPHIES.values())
_COLUMNS = 5
_ROWS = len(_SHELF) // _COLUMNS
_WHO = FRect(1130, 70, 684, 66)
_MIRROR = FRect(101, 166, 480, 770)
_DETAIL = FRect(605, 800, 1214, 136)
_STATES = {
    PrizeKind.HAT: (
        _("Not won yet. It unlocks a hat: {prize}."),
        _("Won. It unlocked a hat: {prize}."),
        _("Won. This is your hat now: {prize}."),
    ),
    PrizeKind.BACK: (
        _("Not won yet. It unlocks a card back: {prize}."),
        _("Won. It unlocked a card back: {prize}."),
        _("Won. This is your card back now: {prize}."),
    ),
}


class Owner(NamedTuple):
    name: str
    character: str
    cabinet: Cabinet
    can_be_forgotten: bool = False


def _tile(place: int) -> FRect:
    row, column = divmod(place, _COLUMNS)
    return FRect(605 + column * 245.5, 166 + row * 158, 232, 140)


class TrophiesScene(Scene[Cabinet | Forget | None]):
    """Ends with a cabinet whenever its owner chooses something, and may then be shown again."""

    def __init__(self, services: Services, owners: Sequence[Owner]) -> None:
        super().__init__(services)
        self._owners, self._whose = list(owners), 0
        self._top_row = -1 if len(owners) > 1 else 0  # the row above the shelves picks the owner
        self._row, self._column = 0, 0
        self._dress()

    @property
    def owner(self) -> Owner:
        return self._owners[self._whose]

    @property
    def focus(self) -> Trophy | None:
        return None if self._row < 0 else _SHELF[self._row * _COLUMNS + self._column]

    def _dress(self) -> None:
        character, cabinet = self.owner.character, self.owner.cabinet
        hats = ((character, cabinet.in_use(PrizeKind.HAT)),)
        self.services.outfit = Outfit(hats, cabinet.in_use(PrizeKind.BACK))

    def _is_won(self, trophy: Trophy) -> bool:
        return trophy.key in self.owner.cabinet.won

    def _is_in_use(self, trophy: Trophy) -> bool:
        return self.owner.cabinet.in_use(trophy.kind) == trophy.prize

    def handle(self, event: Input) -> None:
        if goes_back(self.services, event):
            self.finish(None)
        elif not event.pressed:
            return
        elif self.owner.can_be_forgotten and asks_to_forget(event, Action.PEEK):
            self.services.audio.play(Cue.SELECT)
            self.finish(Forget(self.owner.cabinet.name))
        elif event.at is not None:
            self._use_mouse(event.at, event.action is Action.CLICK)
        elif event.action is Action.CONFIRM:
            self._choose()
        elif event.action in DOWNWARD:
            row = self._row - self._top_row + DOWNWARD[event.action]
            self._move_to(self._top_row + row % (_ROWS - self._top_row), self._column)
        elif event.action in ACROSS and self.focus:
            self._move_to(self._row, (self._column + ACROSS[event.action]) % _COLUMNS)
        elif event.action in ACROSS:
            self._change_owner(ACROSS[event.action])

    def _use_mouse(self, at: Vector2, clicked: bool) -> None:
        if self._top_row < 0 and _WHO.collidepoint(at):
            self._move_to(-1, self._column)
            if clicked:
                self._change_owner(-1 if 0.24 < (_WHO.right - at.x) / _WHO.w < 0.6 else 1)
        for place in range(len(_SHELF)):
            if _tile(place).collidepoint(at):
                self._move_to(*divmod(place, _COLUMNS))
                if clicked:
                    self._choose()

    def _move_to(self, row: int, column: int) -> None:
        if (row, column) != (self._row, self._column):
            self._row, self._column = row, column
            self.services.audio.play(Cue.MOVE)

    def _change_owner(self, step: int) -> None:
        self._whose = (self._whose + step) % len(self._owners)
        self.services.audio.play(Cue.SELECT)
        self._dress()

    def _choose(self) -> None:
        trophy = self.focus
        if trophy is None:
            self._change_owner(1)
        elif not self._is_won(trophy):
            self.services.audio.play(Cue.REFUSE)
        else:
            prize = "" if self._is_in_use(trophy) else trophy.prize
            cabinet = self.owner.cabinet.using(trophy.kind, prize)
            self._owners[self._whose] = self.owner._replace(cabinet=cabinet)
            self.services.audio.play(Cue.SELECT)
            self._dress()
            self.finish(cabinet)

    def draw(self, canvas: Canvas) -> None:
        services, trophy = self.services, self.focus
        draw_page(
            canvas,
            _("Trophies").upper(),
            "" if self._top_row else _("Each unlocks a hat or a card back"),
        )
        if self._top_row:
            draw_choice(
                canvas, _WHO, pgettext("trophies", "Whose"), self.owner.name, focused=trophy is None
            )
        self._draw_owner(canvas)
        for place, each in enumerate(_SHELF):
            self._draw_tile(canvas, each, _tile(place))
        self._draw_detail(canvas)
        prompts = [
            (
                [services.axis_glyph(vertical=True), services.axis_glyph()],
                pgettext("the cursor", "Move"),
            )
        ]
        if trophy and self._is_won(trophy):
            on, off = (
                (_("Wear it"), _("Take it off"))
                if trophy.kind is PrizeKind.HAT
                else (_("Use it"), _("Put it away"))
            )
            prompts.append(([services.confirm_glyph()], off if self._is_in_use(trophy) else on))
        draw_footer(canvas, services, prompts)
        if self.owner.can_be_forgotten:
            draw_forget_offer(canvas, services.glyph(Button.PEEK), self.owner.name)

    def _draw_owner(self, canvas: Canvas) -> None:
        box, (name, character, cabinet) = _MIRROR, self.owner[:3]
        draw_panel(canvas, box)
        draw_face(canvas, character, Mood.DEADPAN, (box.centerx, box.y + 470), 400, time=self.time)
        for side in (-1, 1, 0):
            at = box.centerx + side * 84, box.y + 520 + abs(side) * 14
            draw_card(canvas, None, at, 130, angle=-side * 15)
        words, style = fitted(name, theme.BUTTON.tinted(theme.FOCUS), box.w - 50)
        canvas.text(words, (box.centerx, box.y + 670), style)
        count = ngettext("{won} of {count} trophy", "{won} of {count} trophies", len(_SHELF))
        count = count.format(won=len(cabinet.trophies))
        canvas.text(count, (box.centerx, box.y + 724), theme.BODY, room=box.w - 50)

    def _draw_tile(self, canvas: Canvas, trophy: Trophy, box: FRect) -> None:
        won, focused = self._is_won(trophy), trophy is self.focus
        fill = theme.FOCUS if focused else theme.PANEL if won else theme.INK
        edge = theme.PAPER if focused else theme.FOCUS if won else theme.PANEL_EDGE
        draw_panel(canvas, box, fill=fill, edge=edge)
        draw_prize(canvas, trophy.prize, (box.centerx, box.y + 55), 82, locked=not won)
        colour = theme.INK if focused else theme.PAPER if won else theme.SECONDARY
        style = theme.SMALL.sized(28).tinted(colour)
        canvas.text(trophy.title, (box.centerx, box.bottom - 27), style, room=box.w - 18)
        if self._is_in_use(trophy):
            draw_badge(canvas, "tick", (box.right - 32, box.y + 32), 44, theme.TRUE)

    def _draw_detail(self, canvas: Canvas) -> None:
        box, trophy = _DETAIL, self.focus
        draw_panel(canvas, box)
        task: str = _("Trophies are kept under each person's name.")
        state = _("Left and right change person.")
        if trophy:
            locked, won, in_use = _STATES[trophy.kind]
            state = in_use if self._is_in_use(trophy) else won if self._is_won(trophy) else locked
            task, state = trophy.task, state.format(prize=trophy.prize_title)
        canvas.text(task, (box.x + 34, box.y + 44), theme.HINT, "midleft", room=box.w - 68)
        style = theme.BODY.tinted(theme.SECONDARY)
        canvas.text(state, (box.x + 34, box.y + 96), style, "midleft", room=box.w - 68)
