"""A scene's menu as data, for the big screen and the phones to draw in their own ways."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from pygame import FRect, Vector2

from game.rules.cards import Suit
from game.rules.decisions import Caution
from sprites.engine.canvas import Canvas
from sprites.ui.widgets import draw_button, draw_choice, draw_slider


@dataclass
class Item:
    """A button if it can be ``press``-ed, or a setting that can ``change``, which shows its
    ``value`` or, as a slider, its ``share``. One that only phones show has no ``box``."""

    id: str
    label: str
    box: FRect = field(default_factory=FRect)
    press: Callable[[], None] | None = None
    change: Callable[[int], None] | None = None
    value: str = ""
    share: float | None = None
    help: str = ""
    icon: Suit | None = None
    mark: str = ""  # the name of a setting's icon
    enabled: bool = True
    custom: bool = False  # the scene draws it
    phones: bool = False  # a phone may use it
    caution: Caution | None = None  # which a phone asks first

    def draw(self, canvas: Canvas, focused: bool) -> None:
        if self.custom:
            return
        if self.share is not None:
            draw_slider(canvas, self.box, self.label, self.share, focused=focused)
        elif self.change:
            draw_choice(canvas, self.box, self.label, self.value, focused=focused, mark=self.mark)
        else:
            draw_button(
                canvas, self.box, self.label, focused=focused, icon=self.icon, enabled=self.enabled
            )

    def step_for_click(self, at: Vector2) -> int:
        """A setting's control is at its right, and the left half of that goes back."""
        if self.custom:
            return -1 if at.x < self.box.centerx else 1
        return -1 if 0.24 < (self.box.right - at.x) / self.box.width < 0.6 else 1

    def is_on_label(self, at: Vector2) -> bool:
        return not self.custom and (self.box.right - at.x) / self.box.width >= 0.6


class After(Enum):
    """Where a table asks to go once a game is over."""

    PLAY = auto()
    REEL = auto()
    LOBBY = auto()
    MENU = auto()


class LobbySeat(NamedTuple):
    name: str
    character: str
    ready: bool
    away: bool


class Menu(NamedTuple):
    """Every phone is shown the title and note, and the leader's the items that phones may use."""

    title: str = ""
    items: Sequence[Item] = ()
    main: str = ""  # the id of the item that moves things on
    note: str = ""
    shared: Sequence[str] = ()  # the ids of those that any player's phone may use
    about: str = ""  # a question about this character's hand, whose items are for whoever asked
    you: tuple[str, ...] = ()  # a name and character, in place of the guest's own
    seats: Sequence[LobbySeat] | None = None
    rules: Sequence[str] = ()  # of the game to come: a title, and then sentences
    winners: Sequence[str] = ()
    has_board: bool = False  # which is then what a phone shows first
    award: tuple[str, ...] = ()  # this phone's own: a title, and what for
    is_billing: bool = False  # of the Show's next game
