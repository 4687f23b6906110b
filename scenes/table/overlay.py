"""What a mode lays over the table, so that no scene has to know its mode."""

from __future__ import annotations

from game.phones.audience import Audience
from game.rules.moves import SeatMove
from scenes.input.actions import Input
from sprites.engine.canvas import Canvas


class ModeOverlay:
    """As it stands, it adds nothing: a plain game."""

    pausable = True
    owns_corner = False  # it draws at the top right, in place of the pause prompt
    owns_foot = False  # it draws along the bottom, in place of the table's panels
    wants_out = False
    allows_hints = True
    rules_title = ""  # on the rules card, in place of the preset's
    audience: Audience | None = None  # in a party
    extra_acts = 0  # that the rules card tells of

    def intercept(self, event: Input) -> bool:
        """Returns True to keep the input from the scene."""
        return False

    def pace(self, dt: float) -> float:
        """How much of a frame's time reaches the game."""
        return dt

    def allows(self, move: SeatMove) -> bool:
        return True

    def draw(self, canvas: Canvas, at_table: bool) -> None:
        """``at_table`` is False over a reveal."""
