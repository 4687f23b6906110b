"""Picking cards from a hand that can be seen."""

from __future__ import annotations

from pygame import FRect, Vector2

from game.rules.cards import Card, Rank
from game.rules.moves import Dig
from game.rules.views import SeatView
from game.table.picking import Picker
from scenes.input.actions import ACROSS, DOWNWARD, Action, Context, Input
from scenes.input.buttons import Button
from scenes.input.guard import Guard
from scenes.table import layout
from scenes.table.hand import Fan, draw_ranks_to_come, ranks_to_come
from scenes.table.session import Session
from scenes.turn.curtain import Sight
from scenes.turn.memo import draw_bounties, draw_memo
from scenes.turn.notebook import draw_notebook
from scenes.turn.panel import SeatPanel
from scenes.ui.form import cycled
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.engine.canvas import SAFE, Canvas
from sprites.ui.glyphs import draw_prompt, draw_prompts
from sprites.ui.widgets import draw_action_bar, draw_button, draw_hint_box, draw_panel

BAR = Vector2(960, 982)
_BAR_BOX = FRect(600, 934, 720, 96)
_DIG = FRect(110, 716, 250, 72)
_NOTES = FRect(1560, 716, 250, 72)
_RANK = FRect(96, 790, 330, 68)
_WARNING = FRect(430, 250, 1060, 330)
_ABOVE_BOXES = 838
_TIME_TO_READ_WARNING, _LONGEST_MASH = 0.6, 2.5
_HINT_STYLE = theme.SMALL.tinted(theme.PAPER).outlined(4)


class PlayPanel(SeatPanel):
    """The cursor goes round a ring: the dig button, the cards, the notebook button."""

    context = Context.HAND

    def __init__(self, session: Session, sight: Sight, picker: Picker, private: bool) -> None:
        super().__init__(session, sight.view.seat, private)
        self._view, self._notebook = sight
        self.picker = picker
        self.most_cards = self._view.most_cards
        self._fan = Fan(picker.hand)
        slots = len(self._fan.slots)
        self.ring: list[int | FRect] = [
            *([_DIG] if self._view.may_dig else []),
            *range(slots),
            *([_NOTES] if self._notebook is not None else []),
        ]
        # Others can count presses, so a private cursor starts anywhere.
        anywhere = int(self.services.effects.random() * slots)
        self.cursor: int | FRect = anywhere if private else self._first_true_slot()
        self._bounties = self.port.bounties
        self.warning = False
        self._guard = Guard(0)
        self.reading = False

    def _first_true_slot(self) -> int:
        ranks = [card.rank for card in self.picker.hand]
        rank = self.picker.rank
        return self._fan.slot_of(ranks.index(rank)) if rank in ranks else 0

    @property
    def _slot(self) -> int | None:
        return self.cursor if isinstance(self.cursor, int) else None

    def take(self, event: Input) -> None:
        action = event.action
        if self.reading:
            self.reading = not event.is_press
        elif self.warning:
            self._answer_warning(event)
        elif event.at is not None:
            self._use_mouse(event.at, action is Action.CLICK)
        elif action in ACROSS:
            place = self.ring.index(self.cursor) + ACROSS[action]
            self.cursor = self.ring[place % len(self.ring)]
            self.sound(Cue.MOVE)
        elif action in DOWNWARD and self.picker.has_choice:
            self._change_rank(-DOWNWARD[action])
        elif action in DOWNWARD:
            self._rename(DOWNWARD[action])
        elif action is Action.CONFIRM:
            self._use_cursor()
        elif action in (Action.ADD_TRUE, Action.ADD_JUNK):
            picker = self.picker
            index = picker.add_true() if action is Action.ADD_TRUE else picker.add_junk()
            if index is not None:
                self.cursor = self._fan.slot_of(index)
            self.sound(Cue.REFUSE if index is None else Cue.PICK)
        elif action is Action.BACK:
            self.sound(Cue.UNPICK if self.picker.undo() else Cue.REFUSE)
        elif action is Action.PLAY:
            self._ask_to_play()

    def _use_mouse(self, at: Vector2, clicked: bool) -> None:
        if self.picker.picked and _BAR_BOX.collidepoint(at):
            if clicked:
                self._ask_to_play()
            return
        if self.picker.has_choice and _RANK.collidepoint(at):
            if clicked:
                self._change_rank(1)
            return
        for index in self.picker.picked:
            if self.picker.named(index) is not None and self._name_box(index).collidepoint(at):
                if clicked:
                    self.picker.rename(index, 1)
                return
        buttons = (b for b in self.ring if isinstance(b, FRect) and b.collidepoint(at))
        target = next(buttons, self._fan.slot_at(at))
        if target is not None:
            self.cursor = target
            if clicked:
                self._use_cursor()

    def _use_cursor(self) -> None:
        if self._slot is not None:
            self._toggle(self._fan.slots[self._slot])
        elif self.cursor is _NOTES:
            self.reading = True
        else:
            self.port.submit(Dig(self.seat))
            self.done = True

    def _toggle(self, stack: list[int]) -> None:
        """Take one more from a stack; once that cannot be done, put all of it back."""
        picker = self.picker
        taken = [index for index in stack if index in picker.picked]
        free = [index for index in stack if index not in taken]
        full = len(picker.picked) >= self.most_cards
        if free and not (taken and full):
            self.sound(Cue.PICK if picker.toggle(free[0]) else Cue.REFUSE)
            return
        for index in taken:
            picker.toggle(index)
        self.sound(Cue.UNPICK)

    def _change_rank(self, step: int) -> None:
        self.picker.claim_as(cycled(self._view.claimable, self.picker.rank, step))
        self.sound(Cue.MOVE)

    def _rename(self, step: int) -> None:
        """Names the card under the cursor, or else the one picked last."""
        picked = self.picker.picked
        if picked and self.picker.named(picked[-1]) is not None:
            under = None if self._slot is None else self._fan.slots[self._slot][0]
            self.picker.rename(under if under is not None and under in picked else picked[-1], step)
            self.sound(Cue.MOVE)

    def _ask_to_play(self) -> None:
        if not self.picker.picked or not self.session.overlay.allows(self.picker.move()):
            self.sound(Cue.REFUSE)
        elif self.picker.is_last_play and self.session.table.presentation.last_play_warning:
            self.warning = True
            self._guard = Guard(_TIME_TO_READ_WARNING, _LONGEST_MASH, since=self.time)
            self.sound(Cue.WARNING)
        else:
            self._play()

    def _answer_warning(self, event: Input) -> None:
        if event.action in (Action.CLICK, Action.PLAY) and not self._guard.admits(self.time):
            return
        if event.action is Action.CLICK and event.at is not None:
            self.warning = False
            if _WARNING.collidepoint(event.at) and event.at.x < _WARNING.centerx:
                self._play()
        elif event.action is Action.PLAY:
            self._play()
        elif event.action is Action.BACK:
            self.warning = False

    def _play(self) -> None:
        self.port.submit(self.picker.move())
        self.done = True

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fan.update(dt, self.picker.picked, self._slot)

    def _name_box(self, index: int) -> FRect:
        box = FRect(0, 0, 58, 76)
        box.center = self._fan.top(self._fan.slot_of(index)) - (0, 26)
        return box

    def draw(self, canvas: Canvas) -> None:
        picker, to_come = self.picker, ranks_to_come(self._view)
        naming = bool(picker.claim.suits)
        pointer_lift = 26 if naming and self._slot in picker.picked else 0
        self._fan.draw(canvas, picker.picked, self._slot, to_come, pointer_lift)
        for index in picker.picked:
            if (suit := picker.named(index)) is not None:
                named = Card(picker.rank, suit)
                rim = theme.TRUE if picker.is_named_truly(index) else theme.FALSE
                draw_tile(canvas, named, self._name_box(index).center, (58, 76), rim=rim)
        for button, label in ((_DIG, "DIG"), (_NOTES, "NOTES")):
            if button in self.ring:
                draw_button(canvas, button, label, focused=self.cursor is button)
        if naming:
            glyph = self.services.axis_glyph(self.seat, vertical=True)
            at = (SAFE.left + 4, _ABOVE_BOXES)
            draw_prompt(canvas, [glyph], "Name a suit", at, "midleft", _HINT_STYLE)
        elif picker.has_choice:
            draw_panel(canvas, _RANK, fill=theme.INK, edge=theme.FOCUS)
            glyph, words = self.services.axis_glyph(self.seat, vertical=True), picker.rank.word(2)
            style = theme.BODY.tinted(theme.FOCUS)
            draw_prompt(canvas, [glyph], f"As {words}", _RANK.center, style=style)
        else:
            draw_ranks_to_come(canvas, to_come, (SAFE.left, _ABOVE_BOXES))
        if not (self.warning or self.reading):
            self._draw_memo(canvas)
        self._draw_prompts(canvas)
        if self.warning:
            self._draw_warning(canvas)
        if self.reading and self._notebook is not None:
            draw_notebook(canvas, self._notebook, self.services.glyph(Button.CONFIRM, self.seat))

    def _draw_memo(self, canvas: Canvas) -> None:
        if self._private:
            picker = self.picker
            kept = [card for index, card in enumerate(picker.hand) if index not in picker.picked]
            below = draw_memo(canvas, self.session, self._view, kept)
            draw_bounties(canvas, self.session, self._bounties, below)
        else:
            draw_bounties(canvas, self.session, self._bounties[-1:])

    def _draw_prompts(self, canvas: Canvas) -> None:
        services, seat = self.services, self.seat
        pick = services.glyph(Button.CONFIRM, seat)
        draw_hint_box(canvas, "PICK", [pick], layout.LEFT_BOX)
        draw_hint_box(canvas, "MOVE", [services.axis_glyph(seat)], layout.RIGHT_BOX)
        quick = [
            ([services.glyph(Button.FIRST, seat)], "True"),
            ([services.glyph(Button.SECOND, seat)], "Junk"),
        ]
        for x, (glyphs, label) in zip((1530, 1686), quick, strict=True):
            draw_prompt(canvas, glyphs, label, (x, _ABOVE_BOXES), "midleft", _HINT_STYLE)
        if self.cursor is _DIG:
            draw_action_bar(canvas, [pick], "Give a pull, take the pile", BAR)
        elif self.picker.picked:
            words = f"Play {self.picker.claim.words}"
            draw_action_bar(canvas, [services.glyph(Button.PLAY, seat)], words, BAR)
        else:
            draw_action_bar(
                canvas, [], what_is_due(self._view, self.picker.rank), BAR, enabled=False
            )

    def _draw_warning(self, canvas: Canvas) -> None:
        draw_panel(canvas, _WARNING, edge=theme.FALSE, covers=True)
        canvas.text("THAT EMPTIES YOUR HAND", (960, 312), theme.BUTTON.tinted(theme.FALSE))
        words = self.session.table.presentation.last_play_warning
        canvas.paragraph(words, (960, 362), theme.HINT, 940)
        prompts = [
            ([self.services.glyph(Button.PLAY, self.seat)], "I know them"),
            ([self.services.glyph(Button.BACK, self.seat)], "Not yet"),
        ]
        draw_prompts(canvas, prompts, (960, 522))


def what_is_due(view: SeatView, rank: Rank | None = None) -> str:
    most, rank = view.most_cards, rank or view.rank
    if most == 1:
        return f"Your turn: pick a card as {rank.word(2)}"
    return f"Your turn: pick 1 to {most} as {rank.word(2)}"
