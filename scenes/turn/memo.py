"""What a private view adds to the hand, for someone who must then doubt from memory.

It is one low panel, which grows sideways, since the faces are just below it.
"""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.rules.cards import JOKER, Card, Rank
from game.rules.claims import true_cards
from game.rules.views import SeatView
from game.table.account import News
from game.table.memory import Counts
from game.words import _, ngettext
from scenes.table.session import Session
from sprites import theme
from sprites.cards.deck import draw_tile
from sprites.cards.emblem import Emblem, draw_emblem
from sprites.cast.faces import draw_head
from sprites.engine.canvas import SAFE, Canvas
from sprites.engine.lettering import fitted, width_of
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_panel, draw_pointer

_TOP, _UNDER_A_CLAIM = 152, 296
_HEADER = 64
_CELL = (226, 60)
_TILE = (84, 48)
_TILE_STEP = 90
_GAP, _SPACE = 36, 8
_COUNTS = FRect(1530, 868, 304, 162)
_MOST_BOUNTIES = 2
_WIDEST_NAME = 150
_TITLE = theme.BODY.tinted(theme.SECONDARY)
_NEWS = theme.BODY.sized(28)


def draw_memo(
    canvas: Canvas, session: Session, view: SeatView, kept: Sequence[Card], bounties: Sequence[News]
) -> None:
    """What the seat keeps of each rank due before its next turn, under its latest bounties."""
    due = view.ranks_before_my_turn()
    if not due:
        draw_bounties(canvas, session, bounties)
        return
    title = _title(view, bool(bounties), kept.count(JOKER))
    kept = [card for card in kept if card != JOKER]
    width = len(due) * (_CELL[0] + 10) + 34
    y = _draw_frame(canvas, session, title, bounties, (width, _CELL[1] + 12)) + _CELL[1] / 2 - 2
    for place, (seat, rank) in enumerate(due):
        cards = true_cards(kept, rank)
        if view.names_suits and len(due) == 1 and cards:  # here it is the suits that matter
            for index, card in enumerate(cards):
                at = 960 + (index - (len(cards) - 1) / 2) * 114, y
                draw_tile(canvas, card, at, (104, _CELL[1]))
            break
        cell, count = FRect((0, 0), _CELL), len(cards)
        cell.center = 960 + (place - (len(due) - 1) / 2) * (_CELL[0] + 10), y
        draw_plate(canvas, cell, Finish(theme.PAPER if count else theme.PANEL, radius=18))
        ink, left = theme.INK if count else theme.SECONDARY, cell.x + 8
        if seat is not None:
            draw_head(canvas, session.players[seat].character, (cell.x + 38, cell.centery), 54)
            left = cell.x + 68
        draw_emblem(canvas, Emblem(rank, count), ((left + cell.right - 8) / 2, y), 58, ink)


def _title(view: SeatView, is_short: bool, jokers: int) -> str:
    if is_short:
        plain = _("Remember these")
        wild = ngettext(
            "Remember these, and your joker", "Remember these, and your {number} jokers", jokers
        )
    elif view.options.spec.has_rounds(view.options):
        plain = _("Remember what you hold of this rank")
        wild = ngettext(
            "Remember what you hold of this rank, and your joker",
            "Remember what you hold of this rank, and your {number} jokers",
            jokers,
        )
    else:
        plain = _("Remember what you hold of the ranks to come")
        wild = ngettext(
            "Remember what you hold of the ranks to come, and your joker",
            "Remember what you hold of the ranks to come, and your {number} jokers",
            jokers,
        )
    return wild if jokers else plain


def draw_counts(canvas: Canvas, counts: Counts) -> None:
    """What the seat will play its next turns by."""
    box, cells = _COUNTS, list(counts.held.items())
    if counts.jokers:
        cells.append((Rank.JOKER, counts.jokers))
    draw_panel(canvas, box, fill=theme.INK, edge=theme.TRUE, covers=True)
    title, style = _("Remember for your next turns"), theme.SMALL.tinted(theme.PAPER)
    canvas.paragraph(title, (box.centerx, box.y + 44), style, box.w - 20, "center", height=72)
    step, size = (94, 36) if len(cells) > 2 else (136, 56)
    for place, (rank, count) in enumerate(cells):
        x, y = box.centerx + (place - (len(cells) - 1) / 2) * step, box.y + 118
        card = FRect(0, 0, size + 6, 60)
        card.midright = x - 2, y
        if rank is Rank.JOKER:
            draw_tile(canvas, JOKER, card.center, (size + 6, 60))
        else:
            draw_plate(canvas, card, Finish(theme.CARD_FACE, radius=10))
            canvas.text(rank.label, card.center, theme.BODY.tinted(theme.INK))
        colour = theme.TRUE if count else theme.SECONDARY
        canvas.text(f"×{count}", (x + 2, y), theme.COUNT.sized(size).tinted(colour), "midleft")


def draw_advice(canvas: Canvas, words: str, button: FRect) -> None:
    """Above the button that it recommends."""
    if words:
        box = FRect(button.x - 14, button.y - 240, 300, 206)
        draw_panel(canvas, box, fill=theme.INK, edge=theme.FOCUS, covers=True)
        style = theme.SMALL.tinted(theme.PAPER)
        canvas.paragraph(words, box.center, style, box.w - 36, "center", height=box.h - 24)
        draw_pointer(canvas, (button.centerx, box.bottom + 12), "down", 44, theme.FOCUS)


def draw_bounties(canvas: Canvas, session: Session, bounties: Sequence[News]) -> None:
    if bounties:
        _draw_frame(canvas, session, "", bounties, (0, 6))


def _draw_frame(
    canvas: Canvas, session: Session, title: str, bounties: Sequence[News], body: tuple[int, int]
) -> float:
    """The panel and its top line, with room for a ``body`` of that size. Returns the body's top."""
    parts: list[tuple[str, theme.TextStyle, Sequence[Card]]] = []
    for bounty in bounties[-_MOST_BOUNTIES:]:
        words = bounty.told(lambda seat: fitted(session.name(seat), _NEWS, _WIDEST_NAME)[0])
        colour = theme.TRUE if bounty.is_loss else theme.FALSE
        parts.append((words, theme.BODY.tinted(colour), bounty.cards))
    if title:
        parts.insert(0, (title, _TITLE, ()))
    tiles = [len(cards) * _TILE_STEP + _SPACE * bool(cards) for *_words, cards in parts]
    texts = [width_of(words, style) for words, style, _cards in parts]
    share = min(1, (SAFE.w - _GAP * (len(parts) + 1) - sum(tiles)) / sum(texts))
    widths = [text * share + row for text, row in zip(texts, tiles, strict=True)]
    line = sum(widths) + _GAP * (len(parts) - 1)
    top = _TOP if session.director.window is None else _UNDER_A_CLAIM
    box = FRect(0, top, max(line + 2 * _GAP, body[0]), _HEADER + body[1])
    box.centerx = 960
    draw_panel(canvas, box, fill=theme.INK, covers=True)
    left, y = 960 - line / 2, top + _HEADER / 2 + 3
    for (words, style, cards), width, row in zip(parts, widths, tiles, strict=True):
        canvas.text(words, (left, y), style, "midleft", room=width - row + _SPACE)
        for place, card in enumerate(reversed(cards)):
            draw_tile(canvas, card, (left + width - (place + 0.5) * _TILE_STEP, y), _TILE)
        left += width + _GAP
    return top + _HEADER
