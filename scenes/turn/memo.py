"""What a private view adds to the hand, for someone who must then doubt from memory."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.rules.cards import Card
from game.rules.claims import NUMBERS, true_cards
from game.rules.views import SeatView
from game.table.account import News
from scenes.table.session import Session
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.cast.faces import draw_head
from sprites.engine.canvas import Canvas
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_panel

_TOP = 166
_CELL = (226, 84)
_BOUNTY_ROW = 88
_MOST_BOUNTIES = 2
_TITLE = theme.BODY.tinted(theme.SECONDARY)


def draw_memo(canvas: Canvas, session: Session, view: SeatView, kept: Sequence[Card]) -> float:
    """What the seat keeps of each rank due before its next turn. Returns the memo's lower edge."""
    due = view.ranks_before_my_turn()
    if not due:
        return _TOP
    box = FRect(0, _TOP, max(len(due) * (_CELL[0] + 10) + 34, 780), 166)
    box.centerx = 960
    draw_panel(canvas, box, fill=theme.INK, covers=True)
    canvas.text("Remember what you hold of the ranks to come", (960, box.y + 36), _TITLE)
    for place, (seat, rank) in enumerate(due):
        cards = true_cards(kept, rank)
        if view.names_suits and len(due) == 1 and cards:  # here it is the suits that matter
            for index, card in enumerate(cards):
                at = 960 + (index - (len(cards) - 1) / 2) * 130, box.y + 108
                draw_tile(canvas, card, at, (120, 80))
            break
        cell, count = FRect((0, 0), _CELL), len(cards)
        cell.center = 960 + (place - (len(due) - 1) / 2) * (_CELL[0] + 10), box.y + 108
        draw_plate(canvas, cell, Finish(theme.PAPER if count else theme.PANEL, radius=18))
        ink, left = theme.INK if count else theme.SECONDARY, cell.x + 8
        if seat is not None:
            draw_head(canvas, session.players[seat].character, (cell.x + 40, cell.centery), 60)
            left = cell.x + 72
        words = f"{NUMBERS[count]} {rank.label}{'s' * (count != 1)}"
        room = cell.right - 8 - left
        canvas.text(
            words, (left + room / 2, cell.centery), theme.COUNT.sized(44).tinted(ink), room=room
        )
    return box.bottom + 10


def draw_bounties(
    canvas: Canvas, session: Session, bounties: Sequence[News], top: float = _TOP
) -> None:
    for row, bounty in enumerate(bounties[-_MOST_BOUNTIES:]):
        box = FRect(620, top + row * (_BOUNTY_ROW + 8), 680, _BOUNTY_ROW)
        edge = theme.TRUE if bounty.is_loss else theme.FALSE
        draw_panel(canvas, box, fill=theme.INK, edge=edge, covers=True)
        words = bounty.told(session.name)
        canvas.text(words, (box.x + 28, box.centery), theme.BODY, "midleft", room=420)
        for place, card in enumerate(reversed(bounty.cards)):
            draw_tile(canvas, card, (box.right - 68 - place * 100, box.centery), (92, 58))
