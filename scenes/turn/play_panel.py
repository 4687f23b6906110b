"""Picking cards from a hand that can be seen."""

from __future__ import annotations

from pygame import FRect, Vector2

from game.rules.cards import JOKER, Card, Rank
from game.rules.claims import true_cards
from game.rules.decisions import Caution, Offer
from game.rules.moves import Pass
from game.rules.views import SeatView
from game.table.account import Account
from game.table.memory import Counts, counts_to_remember
from game.table.picking import Picker
from game.table.seating import HandMode
from game.words import _, ngettext, pgettext
from scenes.input.actions import ACROSS, DOWNWARD, Action, Context, Input
from scenes.input.buttons import Button
from scenes.input.guard import Guard
from scenes.table import layout
from scenes.table.hand import MIDDLE_Y, Fan, draw_ranks_to_come
from scenes.table.session import Session
from scenes.turn.hints import FAN_RISE, draw_play_hint, has_hints
from scenes.turn.memo import draw_advice, draw_bounties, draw_counts, draw_memo
from scenes.turn.notebook import draw_notebook
from scenes.turn.panel import BAR, BAR_BOX, BAR_ROOM, SeatPanel
from scenes.turn.passing import PassButton
from scenes.turn.play_bar import draw_due_bar, draw_play_bar
from scenes.turn.rank_choice import RankChoice
from sounds.cues import Cue
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.engine.canvas import SAFE, Canvas
from sprites.ui.glyphs import draw_prompt, draw_prompts
from sprites.ui.widgets import draw_action_bar, draw_badge, draw_button, draw_hint_box, draw_panel

_OFFER = FRect(110, 716, 250, 72)
_NOTES = FRect(1560, 716, 250, 72)
_WARNING = FRect(430, 250, 1060, 330)
_ABOVE_BOXES = 838
_TIME_TO_READ_WARNING, _LONGEST_MASH = 0.6, 2.5
_HINT_STYLE = theme.SMALL.tinted(theme.PAPER).outlined(4)
_PICK, _MOVE = pgettext("a card", "Pick"), pgettext("the cursor", "Move")
_PICK_TITLE, _MOVE_TITLE = _PICK.upper(), _MOVE.upper()


class PlayPanel(SeatPanel):
    """The cursor goes round a ring: what is offered instead, the cards, the notebook."""

    context = Context.HAND

    def __init__(self, session: Session, account: Account, picker: Picker, private: bool) -> None:
        super().__init__(session, account.view.seat, private)
        self._account, self._view = account, account.view
        self.picker = picker
        self._has_hints = has_hints(session, self.seat)
        self._fan = Fan(picker.cards, MIDDLE_Y - FAN_RISE * self._has_hints)
        self.passing, self._ranks = PassButton(self, picker), RankChoice(self, picker)
        self._offers = [offer for kind, offer in self._view.offers.items() if kind is not Pass]
        self._offer_boxes = [_OFFER.move(0, -84 * row) for row in range(len(self._offers))]
        slots = len(self._fan.slots)
        self.ring: list[int | FRect] = [
            *self._offer_boxes,
            *range(slots),
            *([_NOTES] if account.notebook is not None else []),
        ]
        # Others can count presses, so a private cursor starts anywhere.
        anywhere = int(self.services.effects.random() * slots)
        self.cursor: int | FRect = anywhere if private else self._first_true_slot()
        self.warning = False
        self._guard = Guard(0)
        self.reading = False

    def _first_true_slot(self) -> int:
        true = true_cards(self.picker.cards, self.picker.rank)
        return self._fan.slot_of(self.picker.cards.index(true[0])) if true else 0

    @property
    def _offer(self) -> Offer | None:
        pairs = zip(self._offer_boxes, self._offers, strict=True)
        return next((offer for box, offer in pairs if box is self.cursor), None)

    @property
    def _slot(self) -> int | None:
        return self.cursor if isinstance(self.cursor, int) and not self.passing.is_ready else None

    @property
    def _kept(self) -> list[Card]:
        picker = self.picker
        return [card for index, card in enumerate(picker.cards) if index not in picker.picked]

    @property
    def counts(self) -> Counts | None:
        if self.session.mode_of(self.seat) is HandMode.PEEK:
            return counts_to_remember(self._view, self._kept, self.picker.rank)
        return None

    @property
    def gives_counts(self) -> bool:
        return self.counts is not None

    def take(self, event: Input) -> None:
        action = event.action
        if self.reading:
            self.reading = not event.is_press
        elif self.warning:
            self._answer_warning(event)
        elif self.passing.takes(event) or self._ranks.takes(event):
            return
        elif event.at is not None:
            self._use_mouse(event.at, action is Action.CLICK)
        elif action in ACROSS:
            place = self.ring.index(self.cursor) + ACROSS[action]
            self.cursor = self.ring[place % len(self.ring)]
            self.sound(Cue.MOVE)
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
        if self.picker.picked and BAR_BOX.collidepoint(at):
            if clicked:
                self._ask_to_play()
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
            self.tapped(self.picker.tap(*self._fan.slots[self._slot]))
        elif self._offer:
            self.answer(self._offer.kind(self.seat))
        else:
            self.reading = True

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
        elif self.picker.caution:
            self.warning = True
            self._guard = Guard(_TIME_TO_READ_WARNING, _LONGEST_MASH, since=self.time)
            self.sound(Cue.WARNING)
        else:
            self.answer(self.picker.move())

    def _answer_warning(self, event: Input) -> None:
        if event.action in (Action.CLICK, Action.PLAY) and not self._guard.admits(self.time):
            return
        if event.action is Action.CLICK and event.at is not None:
            self.warning = False
            if _WARNING.collidepoint(event.at) and event.at.x < _WARNING.centerx:
                self.answer(self.picker.move())
        elif event.action is Action.PLAY:
            self.answer(self.picker.move())
        elif event.action is Action.BACK:
            self.warning = False

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fan.update(dt, self.picker.picked, self._slot)

    def _name_box(self, index: int) -> FRect:
        box = FRect(0, 0, 58, 76)
        box.center = self._fan.top(self._fan.slot_of(index)) - (0, 26)
        return box

    def draw(self, canvas: Canvas) -> None:
        picker, to_come = self.picker, self._account.ranks_to_come
        naming, lies = bool(picker.claim.suits), picker.false_picks if self._has_hints else []
        pointer_lift = 26 if naming and self._slot in picker.picked else 0
        self._fan.draw(canvas, picker.picked, self._slot, to_come, pointer_lift, lies)
        for index in picker.picked:
            if (suit := picker.named(index)) is not None:
                named = Card(picker.rank, suit)
                rim = theme.TRUE if picker.is_named_truly(index) else theme.FALSE
                draw_tile(canvas, named, self._name_box(index).center, (58, 76), rim=rim)
                if index in lies:  # the tile hides the fan's own mark
                    draw_badge(canvas, "cross", self._name_box(index).topleft, 44, theme.FALSE)
        labels = [*(offer.label for offer in self._offers), _("Notes")]
        for button, label in zip([*self._offer_boxes, _NOTES], labels, strict=True):
            if button in self.ring:
                draw_button(canvas, button, label.upper(), focused=self.cursor is button)
        if naming:
            glyph = self.services.axis_glyph(self.seat, vertical=True)
            at = (SAFE.left + 4, _ABOVE_BOXES)
            draw_prompt(canvas, [glyph], _("Name a suit"), at, "midleft", _HINT_STYLE, room=320)
        elif picker.has_choice:
            self._ranks.draw(canvas)
        else:
            draw_ranks_to_come(canvas, self._account, (SAFE.left, _ABOVE_BOXES))
        if not (self.warning or self.reading):
            self._draw_memo(canvas)
            draw_advice(canvas, self._account.advice, _OFFER)
        self.passing.draw(canvas)
        if not self.passing.is_ready:
            self._draw_prompts(canvas)
            if self._has_hints and not (self._offer or self.reading):
                draw_play_hint(canvas, self._account, picker)
        if self.warning and picker.caution:
            self._draw_warning(canvas, picker.caution)
        if self.reading:
            draw_notebook(canvas, self._account, self.services.glyph(Button.CONFIRM, self.seat))

    def _draw_memo(self, canvas: Canvas) -> None:
        if self._private:
            draw_memo(canvas, self.session, self._view, self._kept, self._account.bounties)
            if counts := self.counts:
                draw_counts(canvas, counts)
        else:
            draw_bounties(canvas, self.session, self._account.bounties[-1:])

    def _draw_prompts(self, canvas: Canvas) -> None:
        services, seat = self.services, self.seat
        pick = services.glyph(Button.CONFIRM, seat)
        move, box = services.axis_glyph(seat), layout.LEFT_BOX
        if self.counts:  # they have the other box's place
            draw_hint_box(canvas, "", [], box)
            for y, glyph, label in ((-34, pick, _PICK), (34, move, _MOVE)):
                at = box.x + 16, box.centery + y
                draw_prompt(canvas, [glyph], label, at, "midleft", _HINT_STYLE, room=box.w - 28)
        else:
            draw_hint_box(canvas, _PICK_TITLE, [pick], box)
            draw_hint_box(canvas, _MOVE_TITLE, [move], layout.RIGHT_BOX)
        quick = [
            ([services.glyph(Button.FIRST, seat)], pgettext("add a true card", "True")),
            ([services.glyph(Button.SECOND, seat)], pgettext("add a false card", "Junk")),
        ]
        draw_prompts(canvas, quick, (SAFE.right, _ABOVE_BOXES), "midright", _HINT_STYLE, room=320)
        if self._offer:
            draw_action_bar(canvas, [pick], self._offer.summary, BAR, room=BAR_ROOM)
        elif self.picker.picked:
            draw_play_bar(canvas, services.glyph(Button.PLAY, seat), self.picker.claim)
        elif self._view.leads:
            # Translators: you make the first play of a round.
            words = _("You lead: pick cards, and name any rank")
            draw_action_bar(canvas, [], words, BAR, enabled=False, room=BAR_ROOM)
        else:
            at_cursor = None if self._slot is None else self._fan.slots[self._slot][0]
            on_joker = at_cursor is not None and self.picker.cards[at_cursor] == JOKER
            rank = self.picker.rank
            draw_due_bar(canvas, _what_is_due(self._view, rank, on_joker), rank)

    def _draw_warning(self, canvas: Canvas, caution: Caution) -> None:
        draw_panel(canvas, _WARNING, edge=theme.FALSE, covers=True)
        heading = theme.BUTTON.tinted(theme.FALSE)
        canvas.text(caution.heading.upper(), (960, 312), heading, room=_WARNING.w - 60)
        canvas.paragraph(caution.words, (960, 362), theme.HINT, 940, height=120)
        prompts = [
            ([self.services.glyph(Button.PLAY, self.seat)], caution.yes),
            ([self.services.glyph(Button.BACK, self.seat)], _("Not yet")),
        ]
        draw_prompts(canvas, prompts, (960, 522), room=_WARNING.w - 60)


def _what_is_due(view: SeatView, rank: Rank, on_joker: bool) -> str:
    if on_joker:
        words = _("Your turn: jokers count as {ranks}")
    elif Pass in view.offers:
        words = _("Your turn: pick cards as {ranks}, or pass")
    else:
        # Translators: the cards will be claimed to be {ranks}, such as "sevens", whatever they are.
        words = ngettext(
            "Your turn: pick a card as {ranks}",
            "Your turn: pick 1 to {count} as {ranks}",
            view.most_cards,
        )
    return words.format(ranks=rank.word(2))
