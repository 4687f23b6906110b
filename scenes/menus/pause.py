"""The pause menu, beside the rules card and the last few public plays."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from pygame import FRect

from game.rules.cards import Suit
from game.rules.decisions import Caution
from game.words import _, pgettext
from scenes.input.actions import Action, Input
from scenes.input.buttons import Device
from scenes.manager import Scene
from scenes.seating.extra_help import ABOUT_EXTRA_HELP, EXTRA_HELP
from scenes.table.narration import describe
from scenes.table.session import Session
from scenes.ui.form import Form, column, cycled
from scenes.ui.menu import Item, Menu
from sounds.cues import Cue
from sprites import theme
from sprites.cards.suits import suit_art
from sprites.engine.canvas import Canvas
from sprites.engine.lettering import LINE_HEIGHT, NARROWEST, wrap
from sprites.ui.glyphs import draw_prompts
from sprites.ui.widgets import draw_panel

_CARD = FRect(690, 66, 1130, 948)
_ICONS = [Suit.CLUBS, Suit.DIAMONDS, Suit.DIAMONDS, Suit.HEARTS, Suit.SPADES]
_LAST_PLAYS = 4
_ROW_SIZES = {6: (72, 14), 7: (64, 11)}  # the height and gap, where there are many
_RULE_GAP = 12
# Each size, and how far the type is narrowed.
_RULE_TYPES = (*((size, 1.0) for size in range(32, 27, -1)), (28, 0.9), (28, 0.82), (28, NARROWEST))


class Pause(Enum):
    RESUME = auto()
    SEATS = auto()
    OPTIONS = auto()
    LEAVE = auto()
    PHONES = auto()
    HELP = auto()
    QUESTION = auto()  # a seat has been asked for


_LABELS = {
    Pause.RESUME: _("Resume"),
    Pause.SEATS: _("Seats"),
    Pause.OPTIONS: _("Options"),
    Pause.LEAVE: pgettext("a game", "Leave"),
    Pause.PHONES: _("Phones"),
}


class PauseScene(Scene[Pause]):
    see_through = True
    wipes_in = False
    code_at = 1636, 832

    def __init__(self, session: Session, leaving: str) -> None:
        """``leaving`` says what becomes of the game if it is left."""
        super().__init__(session.services)
        self._session = session
        self._leaving = leaving
        self._peeker = self._to_help = self.services.seats.seat_of(self.services.seats.last_used)
        self.form = Form(self.services, self._items)
        self.services.audio.play(Cue.PAUSE)

    @property
    def _hidden_hands(self) -> list[int]:
        session = self._session
        return [seat for seat in session.people if session.can_peek(seat)]

    @property
    def _on_the_sofa(self) -> list[int]:
        return [seat for seat in self._session.people if not self._session.players[seat].phone]

    @property
    def seat_to_help(self) -> int:
        """At first, whoever paused."""
        seats = self._on_the_sofa
        return self._to_help if self._to_help in seats else seats[0]

    def _items(self) -> list[Item]:
        on_the_sofa, hidden = self._on_the_sofa, self._hidden_hands
        count = 4 + sum(map(bool, (self.services.phones, on_the_sofa, hidden)))
        rows = column(104, 230, 540, *_ROW_SIZES.get(count, (84, 18)))
        about = {
            Pause.RESUME: "",
            Pause.SEATS: _("Join, leave, swap a pad, or hand a seat to a bot."),
            Pause.PHONES: _("The code, and who is let in."),
            Pause.OPTIONS: _("Sound, look, pace and buttons."),
            Pause.LEAVE: self._leaving,
        }
        items, not_for_phones = [], [Pause.PHONES] if on_the_sofa else [Pause.PHONES, Pause.SEATS]
        for (choice, words), icon in zip(about.items(), _ICONS, strict=True):
            if choice is not Pause.PHONES or self.services.phones:
                press, phones = partial(self.finish, choice), choice not in not_for_phones
                item = Item(
                    choice.name, _LABELS[choice].upper(), next(rows), press, help=words, icon=icon
                )
                ask = (
                    Caution(_("Leave the game?"), words, _LABELS[choice])
                    if choice is Pause.LEAVE
                    else None
                )
                items.append(replace(item, phones=phones, caution=ask))
            if choice is Pause.RESUME and hidden:
                seat = self._peeker if self._peeker in hidden else hidden[0]
                items.append(self._peek_item(next(rows), hidden, seat))
            if choice is Pause.OPTIONS and on_the_sofa:
                items.append(self._help_item(next(rows), on_the_sofa))
        return items

    def _help_item(self, box: FRect, seats: list[int]) -> Item:
        def choose(step: int) -> None:
            self._to_help = cycled(seats, self.seat_to_help, step)

        item = Item(
            "help", EXTRA_HELP, box, partial(self.finish, Pause.HELP), help=ABOUT_EXTRA_HELP
        )
        if len(seats) == 1:
            return replace(item, label=EXTRA_HELP.upper(), icon=Suit.HEARTS)
        return replace(item, change=choose, value=self._session.name(self.seat_to_help))

    def _peek_item(self, box: FRect, seats: list[int], seat: int) -> Item:
        def ask() -> None:
            self._session.looks.ask_for_hand(seat)
            self.finish(Pause.RESUME)

        def choose(step: int) -> None:
            self._peeker = cycled(seats, seat, step)

        about = _("See your hand behind the curtain, before the next play.")
        name = self._session.name(seat)
        return Item("peek", _("Ask for a peek"), box, ask, choose, name, help=about)

    def menu(self, phone: Device) -> Menu:
        return Menu(_("Paused"), self.form.items, Pause.RESUME.name, shared=[Pause.RESUME.name])

    def make_way(self) -> None:
        self.finish(Pause.QUESTION)

    def handle(self, event: Input) -> None:
        if event.pressed and event.action in (Action.BACK, Action.PAUSE):
            self.finish(Pause.RESUME)
        else:
            self.form.handle(event)

    def draw(self, canvas: Canvas) -> None:
        canvas.veil(228)
        heading = theme.HEADING.sized(96).tinted(theme.FOCUS)
        canvas.text(_("Paused").upper(), (104, 126), heading, "midleft", room=560)
        self.form.draw(canvas)
        canvas.paragraph(self.form.focus.help, (108, 770), theme.BODY, 530, "topleft", height=180)
        prompts = [
            ([self.services.confirm_glyph()], _("Select")),
            ([self.services.back_glyph()], _("Resume")),
        ]
        draw_prompts(canvas, prompts, (100, 988), "midleft", room=570)
        self._draw_card(canvas)
        if phones := self.services.phones:
            canvas.text(
                phones.service.invitation, (_CARD.x + 40, 968), theme.SMALL, "midleft", room=620
            )

    def _draw_card(self, canvas: Canvas) -> None:
        model, (title, *rules), left = self._session.table.model, self._session.rules, _CARD.x + 40
        draw_panel(canvas, _CARD)
        style = theme.BUTTON.tinted(theme.NEON_BLUE)
        canvas.text(title.upper(), (left, _CARD.y + 58), style, "midleft", room=1050)
        foot, top = 100 if self.services.phones else 44, _CARD.y + 108
        y = _draw_rules(canvas, rules, FRect(left + 44, top, 1010, _CARD.bottom - foot - 64 - top))
        y = max(y + 26, _CARD.bottom - 246)
        fit = max(1, min(_LAST_PLAYS, int(_CARD.bottom - y - foot) // 46))
        canvas.text(
            _("Last plays").upper(), (left, y), theme.NAME.tinted(theme.NEON_BLUE), "midleft"
        )
        names = [player.name for player in self._session.players]
        # A doubt that is being revealed must not be spoilt here.
        told = model.history[:-1] if self._session.table.reveal else model.history
        lines = [describe(event, names) for event in told[-fit:]]
        room = 870 if self.services.phones else 1056
        for row, line in enumerate(lines or [_("Nothing yet.")]):
            style = theme.BODY.sized(32).tinted(theme.SECONDARY)
            canvas.text(line, (left, y + 56 + row * 46), style, "midleft", room=room)


def _draw_rules(canvas: Canvas, rules: Sequence[str], box: FRect) -> float:
    """All in the largest type that fits. Returns where they end."""
    for size, share in _RULE_TYPES:
        style, step = theme.BODY.sized(size), size * LINE_HEIGHT
        wrapped = [wrap(rule, style, box.w / share) for rule in rules]
        if sum(len(lines) * step + _RULE_GAP for lines in wrapped) <= box.h:
            break
    y = box.y
    for lines in wrapped:
        canvas.sprite(suit_art, Suit.DIAMONDS, 28, theme.NEON_PINK, at=(box.x - 30, y + 21))
        for row, line in enumerate(lines):
            canvas.text(line, (box.x, y + step * (row + 0.5)), style, "midleft", room=box.w)
        y += len(lines) * step + _RULE_GAP
    return y
