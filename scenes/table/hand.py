"""A hand on screen: a fan to pick from, or a compact row."""

from __future__ import annotations

import functools
import math
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import groupby

from pygame import FRect, Vector2

from game.rules.cards import ACE_TO_KING, JOKER, Card, Cards, Rank
from game.rules.claims import count_words, is_true, true_cards
from game.rules.views import SeatView
from game.table.account import Account
from game.words import _
from sprites import theme
from sprites.cards.deck import draw_card, draw_tile
from sprites.cards.fronts import ASPECT
from sprites.engine.canvas import SAFE, Canvas, repeatable
from sprites.engine.motion import Glide, ease_out, progress
from sprites.ui.plates import Finish, draw_plate
from sprites.ui.widgets import draw_badge, draw_pointer, draw_tag

CARD_WIDTH = 170
_HALF_HEIGHT = CARD_WIDTH * ASPECT / 2
_SPAN = 1090
MIDDLE_Y = 888
_WIDEST_STEP = 74.0  # shows a card's index, and not half of its pips
_FANNING = 0.014  # seconds a card
_LIFT = 52
_UNDER_INDEX = 132  # from a card's upper edge
_MOST_SINGLES = 18  # beyond this, indices would be hidden, so cards stack by rank
_MOST_TILES = 20
_ROW_Y = 990


class Fan:
    """Each of ``slots`` lists the indices of one card, or of a stack of one rank."""

    def __init__(self, cards: Sequence[Card | None], middle_y: float = MIDDLE_Y) -> None:
        self.cards = cards
        self._middle_y = middle_y
        self.slots = [[index] for index in range(len(cards))]
        if len(cards) > _MOST_SINGLES and cards[0] is not None:
            ranks = [card.rank if card else None for card in cards]
            self.slots = [list(run) for _, run in groupby(range(len(cards)), ranks.__getitem__)]
        self._step = min(_WIDEST_STEP, (_SPAN - CARD_WIDTH) / max(len(self.slots) - 1, 1))
        self._lifts = [Glide(rate=24) for _ in self.slots]
        self._time = 0.0

    def slot_of(self, index: int) -> int:
        return next(slot for slot, indices in enumerate(self.slots) if index in indices)

    def update(self, dt: float, picked: Collection[int] = (), cursor: int | None = None) -> None:
        self._time += dt
        for slot, (indices, lift) in enumerate(zip(self.slots, self._lifts, strict=True)):
            is_picked = any(index in picked for index in indices)
            lift.target = _LIFT if is_picked else 20 * (slot == cursor)
            lift.update(dt)

    def _across(self, slot: int) -> float:
        return (slot - (len(self.slots) - 1) / 2) * self._step

    def centre(self, slot: int) -> Vector2:
        across = self._across(slot)
        return Vector2(960 + across, self._middle_y + across**2 / 9000 - self._lifts[slot].value)

    def top(self, slot: int) -> Vector2:
        """The middle of the upper edge of what shows of a card."""
        corner = Vector2((self._step - CARD_WIDTH) / 2, -_HALF_HEIGHT)
        return self.centre(slot) + corner.rotate(self._across(slot) / 60)

    def _under_index(self, slot: int) -> Vector2:
        """A mark above a card would seem to belong to a raised neighbour, so it goes here."""
        spot = Vector2(min(self._step, 68) / 2 - CARD_WIDTH / 2, _UNDER_INDEX - _HALF_HEIGHT)
        return self.centre(slot) + spot.rotate(self._across(slot) / 60)

    def slot_at(self, point: Vector2) -> int | None:
        for slot in reversed(range(len(self.slots))):
            box = FRect(0, 0, CARD_WIDTH, 2 * _HALF_HEIGHT)
            box.center = self.centre(slot)
            if box.collidepoint(point):
                return slot
        return None

    def draw(
        self,
        canvas: Canvas,
        picked: Collection[int] = (),
        cursor: int | None = None,
        to_come: Sequence[Rank] = (),
        pointer_lift: float = 0,
        false: Collection[int] = (),
    ) -> None:
        """Those of the ``picked`` that are ``false`` are marked as lies."""
        still = canvas.theme.reduced_motion
        # The hand fans out a card at a time, which also spreads the cost of painting it.
        arrived = min(len(self.slots), 1 + int(self._time / _FANNING))
        for slot, indices in enumerate(self.slots[:arrived]):
            chosen = [index for index in indices if index in picked]
            at = self.centre(slot)
            if not still:
                arriving = 1 - ease_out(progress(self._time, slot * _FANNING, 0.2))
                at.y += 2 * math.sin(self._time * 1.7 + slot * 0.45) + 120 * arriving
            # Even degrees only, so that a changed hand finds most of its cards already painted.
            angle = -2 * round(self._across(slot) / 120)
            card = self.cards[(chosen or indices)[-1]]
            rim = (
                _colour_of(chosen, false) if chosen else theme.NEON_BLUE if slot == cursor else None
            )
            draw_card(canvas, card, at, CARD_WIDTH, angle=angle, rim=rim)
        for slot in range(arrived):
            self._draw_marks(canvas, slot, picked, to_come, false)
        if cursor is not None:
            bob = 0 if still else 4 * math.sin(self._time * 6)
            at = self.top(cursor) - (0, 62 + pointer_lift - bob)
            draw_pointer(canvas, at, "down", 60, theme.NEON_BLUE)

    def _draw_marks(
        self,
        canvas: Canvas,
        slot: int,
        picked: Collection[int],
        to_come: Sequence[Rank],
        false: Collection[int],
    ) -> None:
        indices = self.slots[slot]
        chosen = [index for index in indices if index in picked]
        colour = _colour_of(chosen, false)
        card = self.cards[indices[0]]
        is_to_come = card is not None and card.rank in to_come
        if len(self.slots) < len(self.cards):
            words = f"{len(chosen)}/{len(indices)}" if chosen else f"×{len(indices)}"
            fill = colour if chosen else theme.TRUE if is_to_come else theme.PAPER
            box = FRect(0, 0, 68, 40)
            box.center = self._under_index(slot) + Vector2(0, 2)
            draw_plate(canvas, box, Finish(fill, radius=14, outline=4))
            canvas.text(words, box.center, theme.SMALL.tinted(theme.INK))
        elif is_to_come:
            draw_badge(canvas, "star", self._under_index(slot), 36, theme.TRUE)
        if colour == theme.FALSE:
            draw_badge(canvas, "cross", self.top(slot) - (0, 14), 58, colour)
        elif chosen and len(self.slots) == len(self.cards):
            draw_badge(canvas, "tick", self.top(slot) - (0, 14), 46, colour)


def _colour_of(chosen: Sequence[int], false: Collection[int]) -> str:
    return theme.FALSE if false and any(index in false for index in chosen) else theme.FOCUS


def draw_ranks_to_come(canvas: Canvas, account: Account, at: tuple[float, float]) -> None:
    if not (words := account.yours_next):
        return
    draw_badge(canvas, "star", (at[0] + 18, at[1]), 36, theme.TRUE)
    style = theme.SMALL.tinted(theme.PAPER).outlined(4)
    canvas.text(words, (at[0] + 40, at[1]), style, "midleft", room=300)


def draw_row(canvas: Canvas, account: Account, rank: Rank | None, owner: str | None = None) -> None:
    """The hand along the bottom edge, with how many of ``rank`` it has, if one is due."""
    if account.hand:
        words = _holding(account.view, rank, owner)
        _draw_row(canvas, account.hand, account.ranks_to_come, rank, words)


def _holding(view: SeatView, rank: Rank | None, owner: str | None) -> str:
    claim = view.claim
    # "No aces", just after playing them, reads as "liar".
    if rank is None or (claim and claim.seat == view.seat):
        return _("{name}'s hand").format(name=owner) if owner else _("Your hand")
    if claim and claim.suits and any(map(claim.covers, view.hand)):
        # Translators: one of the very cards that another player claims to have played.
        words = _("{name} holds a card named!") if owner else _("You hold a card named!")
        return words.format(name=owner)
    jokers = view.hand.count(JOKER)
    return _held(len(true_cards(view.hand, rank)) - jokers, rank, jokers, owner)


@functools.lru_cache(maxsize=8)
def _held(count: int, rank: Rank, jokers: int, owner: str | None) -> str:
    if jokers:
        words = _("{name}: {cards}, {jokers}") if owner else _("You: {cards}, {jokers}")
    elif count:
        words = _("{name} holds {cards}") if owner else _("You hold {cards}")
    else:
        # Translators: {none} is such as "no sevens".
        words = _("{name} holds {none}") if owner else _("You hold {none}")
    cards, wild = _in_figures(count, rank), _in_figures(jokers, Rank.JOKER)
    return words.format(name=owner, cards=cards, jokers=wild, none=cards)


def _in_figures(count: int, rank: Rank) -> str:
    if not count:
        return count_words(0, rank)
    # Translators: such as "1 queen" or "3 sevens".
    return _("{count} {ranks}").format(count=count, ranks=rank.word(count))


@repeatable
def _draw_row(
    canvas: Canvas, cards: Cards, to_come: Sequence[Rank], rank: Rank | None, words: str
) -> None:
    counts = Counter(card.rank for card in cards)
    stacked = len(cards) > _MOST_TILES
    if stacked:
        cards = tuple({card.rank: card for card in cards}.values())
    step, width = 96 if stacked else 62, 58
    if stacked and len(cards) > len(ACE_TO_KING):
        step, width = 90, 52
    left = max(570, 960 - step * (len(cards) - 1) / 2)
    style, room = theme.BODY.tinted(theme.INK), left - width / 2 - 4 - SAFE.left
    draw_tag(
        canvas,
        words,
        (SAFE.left, _ROW_Y),
        fill=theme.PAPER,
        style=style,
        anchor="midleft",
        room=room,
    )
    for index, card in enumerate(cards):
        at = Vector2(left + index * step, _ROW_Y - 2)
        rim = theme.FOCUS if rank and is_true(card, rank) else None
        draw_tile(canvas, card, at, (width, 76), rim=rim)
        if card.rank in to_come:
            draw_badge(canvas, "star", at + (22, 34), 26, theme.TRUE)
        if stacked:
            count_style = theme.SMALL.tinted(theme.PAPER).outlined(3)
            canvas.text(f"×{counts[card.rank]}", at + (step / 2, -8), count_style)
