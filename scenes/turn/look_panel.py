"""A private look: at your hand, a card that you pulled, or a pile that you picked up."""

from __future__ import annotations

from game.rules.events import CardSeen
from game.table.account import Account
from game.table.memory import Counts, counts_to_remember
from game.table.seating import HandMode
from game.words import _
from scenes.input.actions import Action, Input
from scenes.input.buttons import Button
from scenes.table.hand import MIDDLE_Y, Fan, draw_ranks_to_come
from scenes.table.looks import Look
from scenes.table.session import Session
from scenes.turn.hints import FAN_RISE, draw_claim_hint, has_claim_hint
from scenes.turn.memo import draw_counts, draw_memo
from scenes.turn.notebook import draw_notebook
from scenes.turn.panel import BAR, SeatPanel
from sprites import theme
from sprites.cards.deck import draw_card
from sprites.engine.canvas import SAFE, Canvas
from sprites.engine.motion import progress
from sprites.ui.glyphs import draw_prompt
from sprites.ui.widgets import draw_action_bar

_TIME_TO_SEE = 0.4  # a double press must not throw a clue away


class LookPanel(SeatPanel):
    def __init__(self, session: Session, account: Account, look: Look, private: bool) -> None:
        super().__init__(session, look.seat, private)
        self._account = account
        self._look = look
        self.reading = False
        self._has_hint = has_claim_hint(session, account)
        if look.at is None:
            self._fan = Fan(account.hand, MIDDLE_Y - FAN_RISE * self._has_hint)
        else:
            cards = () if isinstance(look.at, CardSeen) else look.at.cards
            self._fan = Fan(account.view.options.in_order(cards), middle_y=560)

    @property
    def counts(self) -> Counts | None:
        if self._look.at is None and self.session.mode_of(self.seat) is HandMode.PEEK:
            return counts_to_remember(self._account.view, self._account.hand)
        return None

    @property
    def gives_counts(self) -> bool:
        """Not if a phone has moved meanwhile, which may have changed them."""
        return self.counts is not None and self.port.view == self._account.view

    def take(self, event: Input) -> None:
        if self.reading:
            self.reading = not event.is_press
        elif event.action is Action.UP and self._account.notebook is not None:
            self.reading = True
        elif event.action in (Action.CONFIRM, Action.PLAY, Action.CLICK):
            self.done = self.time >= _TIME_TO_SEE

    def update(self, dt: float) -> None:
        super().update(dt)
        self._fan.update(dt)

    def draw(self, canvas: Canvas) -> None:
        confirm, at = self.services.confirm_glyph(self.seat), self._look.at
        account = self._account
        if self.reading:
            draw_notebook(canvas, account, confirm)
            return
        if at is None:
            self._fan.draw(canvas, to_come=account.ranks_to_come)
            draw_ranks_to_come(canvas, account, (SAFE.left, 940))
            draw_memo(canvas, self.session, account.view, account.hand, account.bounties)
            if counts := self.counts:
                draw_counts(canvas, counts)
            if self._has_hint:
                draw_claim_hint(canvas, account, self._private)
        else:
            canvas.veil(170)
            if isinstance(at, CardSeen):
                # Translators: a heading, over the card drawn from the other player's hand.
                title = _("You pulled")
                note = _("Not the treasure: {card}.").format(card=at.card.words)
                turn = 2 * progress(self.time, 0, 0.25) - 1
                draw_card(canvas, at.card if turn > 0 else None, (960, 560), 300, flip=abs(turn))
            else:
                # Translators: a heading, over the cards of the pile.
                title, note = _("You pick up"), _("Nothing in your hand is the treasure.")
                self._fan.draw(canvas)
            canvas.text(title.upper(), (960, 270), theme.HEADING.tinted(theme.FOCUS), room=1400)
            canvas.text(note, (960, 850), theme.HINT.outlined(), room=1400)
        if self._account.notebook is not None:
            up = self.services.glyph(Button.UP, self.seat)
            draw_prompt(canvas, [up], _("Notes"), (SAFE.right - 4, BAR.y), "midright")
        draw_action_bar(canvas, [confirm], _("Got it"), BAR)
