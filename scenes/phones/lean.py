"""How the audience leans on a play, over the table."""

from __future__ import annotations

from pygame import FRect

from game.phones.audience import Audience
from game.words import _
from scenes.table.overlay import ModeOverlay
from scenes.table.picture import countdown
from scenes.table.session import Session
from sprites import theme
from sprites.engine.canvas import Canvas, repeatable
from sprites.engine.motion import Glide
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_panel

_BOX = FRect(96, 48, 480, 124)
_BAR = FRect(_BOX.x + 22, _BOX.y + 76, _BOX.w - 44, 32)
# It hangs over the countdown to closing time, so it makes room to repeat that.
_CLOSING_BOX = FRect(_BOX.x, 22, _BOX.w, _BOX.bottom - 22)
_CLOSING_BAR = FRect(_BAR.x, _BAR.bottom - 28, _BAR.w, 28)


class LeanOverlay(ModeOverlay):
    audience: Audience

    def __init__(self, audience: Audience) -> None:
        self.audience = audience
        self.session: Session | None = None
        self._votes, self._share = (0, 0), Glide(0.5, rate=10)
        self._counted: object = None

    def pace(self, dt: float) -> float:
        window = self.session.director.window if self.session else None
        if self.session and self._counted != (now := (window, self.audience.board)):
            play = self.session.director.match.public_view().plays
            self._counted, self._votes = now, self.audience.board.lean(play) if window else (0, 0)
        lies, truths = self._votes
        # One voice each way to begin with, so that a lone vote does not look like a landslide.
        self._share.target = (lies + 1) / (lies + truths + 2)
        self._share.update(dt)
        return dt

    def draw(self, canvas: Canvas, at_table: bool) -> None:
        if at_table and self.session and any(self._votes):
            share = self._share.target if canvas.theme.reduced_motion else self._share.value
            split, left = 8 * round(_BAR.w * share / 8), self.session.table.model.plays_left
            _draw_lean(canvas, *self._votes, split, left)


@repeatable
def _draw_lean(canvas: Canvas, lies: int, truths: int, split: int, plays_left: int | None) -> None:
    box, bar = (_BOX, _BAR) if plays_left is None else (_CLOSING_BOX, _CLOSING_BAR)
    draw_panel(canvas, box, fill=theme.INK, edge=theme.NEON_BLUE, covers=True)
    y, style = bar.y - 36, theme.BODY.sized(36)
    if plays_left is not None:
        words, colour = countdown(plays_left)
        canvas.text(words, (box.centerx, box.y + 32), style.tinted(colour), room=bar.w)
        y += 10
    # Translators: how many have voted each way. Both must be very short.
    lie, truth = _("Lie {votes}").format(votes=lies), _("{votes} Truth").format(votes=truths)
    canvas.text(lie, (bar.x, y), style.tinted(theme.FALSE), "midleft", room=130)
    canvas.text(_("Audience"), (bar.centerx - 14, y), theme.SMALL, room=130)
    at = bar.right, y
    canvas.text(truth, at, style.tinted(theme.TRUE), "midright", room=150)
    draw_plate(canvas, bar, Finish(theme.TRUE, radius=14))
    draw_plate(canvas, FRect(bar.topleft, (max(split, 40), bar.h)), Finish(theme.FALSE, radius=14))
