"""Shows a child's hints. Each rests on a hand, so it goes only where that hand is on screen."""

from __future__ import annotations

from typing import Literal

from game.table import hints
from game.table.account import Account
from game.table.picking import Picker
from game.table.seating import Aid
from scenes.table.session import Session
from scenes.turn.panel import BAR_ROOM
from sprites import theme
from sprites.engine.canvas import Canvas
from sprites.ui.widgets import draw_tag

FAN_RISE = 50  # to make room for a hint between the cards' marks and the bar
_ABOVE_BAR = 902
_STYLE = theme.BODY.tinted(theme.INK)
_LOOKS: dict[bool | None, tuple[str, Literal["tick", "cross"] | None]] = {
    True: (theme.TRUE, "tick"),
    False: (theme.FALSE, "cross"),
    None: (theme.PAPER, None),
}


def has_hints(session: Session, seat: int) -> bool:
    return Aid.HINTS in session.players[seat].aids and session.overlay.allows_hints


def has_claim_hint(session: Session, account: Account) -> bool:
    view = account.view
    return has_hints(session, view.seat) and view.claim is not None and view.claim.seat != view.seat


def draw_play_hint(canvas: Canvas, account: Account, picker: Picker) -> None:
    is_true = not picker.is_lie if picker.picked else None
    _draw(canvas, hints.for_play(account, picker), is_true, _ABOVE_BAR, _STYLE)


def draw_claim_hint(
    canvas: Canvas,
    account: Account,
    is_private: bool,
    y: float = _ABOVE_BAR,
    size: int = _STYLE.size,
) -> None:
    claim = account.view.claim
    assert claim is not None
    is_true = False if hints.is_impossible(account, claim, is_private) else None
    _draw(canvas, hints.for_claim(account, claim, is_private), is_true, y, _STYLE.sized(size))


def _draw(
    canvas: Canvas, words: str, is_true: bool | None, y: float, style: theme.TextStyle
) -> None:
    fill, icon = _LOOKS[is_true]
    draw_tag(canvas, words, (960, y), fill=fill, style=style, icon=icon, room=BAR_ROOM - 100)
