"""The rank strip where a round keeps to one rank: its rank and passes, or a leader's choice."""

from __future__ import annotations

from collections.abc import Sequence

from pygame import FRect

from game.rules.cards import Rank
from game.words import _, ngettext, pgettext
from sprites.engine.canvas import Canvas, repeatable
from sprites.theme import BODY, COUNT, FOCUS, HINT, INK, NEON_BLUE, PANEL_EDGE, PAPER, SMALL
from sprites.ui.plates import Finish, draw_plate

_STRIP = FRect(610, 56, 700, 88)
_RAIL = FRect(600, 50, 720, 100)
_ROUND = FRect(606, 54, 226, 94)
_WORDS_X, _WORDS_ROOM = 1060, 436
_LIT = Finish(FOCUS, radius=20, bevel=True)


def _draw_frame(canvas: Canvas, label: str, pop: float = 0) -> None:
    swell = 0 if canvas.theme.reduced_motion else 14 * pop
    draw_plate(canvas, _STRIP, Finish(INK, PANEL_EDGE, radius=44, outline=1))
    draw_plate(canvas, _ROUND.inflate(swell, swell), _LIT)
    words, at = pgettext("of a card; very short", "Rank"), (_ROUND.left + 22, _STRIP.centery)
    canvas.text(words, at, HINT.sized(38).tinted(INK), "midleft", room=114)
    canvas.text(label, (_ROUND.right - 50, _STRIP.centery), COUNT.sized(76).tinted(INK), room=72)


@repeatable
def draw_round(canvas: Canvas, rank: Rank, passes: int, needed: int, pop: float = 0) -> None:
    """A bar fills with the ``passes`` since the last play, of all that are ``needed``."""
    _draw_frame(canvas, rank.label, pop)
    left = needed - passes
    if not left:
        words = _("Everyone has passed")
    elif passes:
        words = ngettext(
            "One more pass clears the pile", "{count} more passes clear the pile", left
        )
    else:
        words = ngettext("One pass clears the pile", "{count} passes clear the pile", left)
    canvas.text(words, (_WORDS_X, 86), BODY.sized(31), room=_WORDS_ROOM)
    step = min(84, 410 // needed)
    for place in range(needed):
        pip = FRect(_WORDS_X + (place - needed / 2) * step + 4, 112, step - 8, 20)
        fill = NEON_BLUE if place < passes else PANEL_EDGE
        draw_plate(canvas, pip, Finish(fill, radius=9, outline=1))


@repeatable
def draw_new_round(canvas: Canvas, cleared: int) -> None:
    """``cleared`` cards have just left the game."""
    _draw_frame(canvas, "?")
    words = _("First to play names any rank")
    canvas.text(words, (_WORDS_X, 84 if cleared else 100), BODY.sized(31), room=_WORDS_ROOM)
    if cleared:
        words = ngettext("{count} card left the game", "{count} cards left the game", cleared)
        canvas.text(words, (_WORDS_X, 119), SMALL.tinted(NEON_BLUE), room=_WORDS_ROOM)


def rail_cells(count: int) -> list[FRect]:
    width = (_RAIL.w - 28) / count
    return [FRect(_RAIL.x + 14 + place * width, _RAIL.y, width, _RAIL.h) for place in range(count)]


@repeatable
def draw_rank_rail(canvas: Canvas, ranks: Sequence[Rank], chosen: Rank) -> None:
    """Every rank that a leader may name, over the strip."""
    canvas.cover_text(_RAIL)
    draw_plate(canvas, _RAIL, Finish(INK, FOCUS, radius=22, outline=1))
    for rank, cell in zip(ranks, rail_cells(len(ranks)), strict=True):
        style = HINT.tinted(PAPER)
        if rank is chosen:
            draw_plate(canvas, cell.inflate(10, 8), _LIT._replace(radius=16))
            style = COUNT.tinted(INK)
        canvas.text(rank.label, cell.center, style, room=cell.w - 4)
