"""The few kinds of turn that are worth choosing between in Treasure, and the cards for each."""

from __future__ import annotations

from enum import IntEnum

from game.bots.treasure.ledger import OF_RANK, Ledger, cards_in
from game.rules.moves import Dig, Play

Turn = tuple[int, int]  # the cards laid and the cards named; a dig has neither
DIG: Turn = (0, 0)
ROLLS = 144  # two picks, a card and a name, that each divide evenly among one to four cards
_A_FAIR_GAMBLE = 2  # cards left to see; with more, it never chooses to go out
# Turns alternate, so a seat's rank moves on by two. By the place of the rank due: its next ranks.
AHEAD = tuple(tuple(OF_RANK[(due + 2 * turn) % 5] for turn in range(5)) for due in range(5))
_NEEDED_LAST = tuple((ranks[0], *ranks[:0:-1]) for ranks in AHEAD)
_SINGLES = {
    bits << shift: tuple(1 << shift + suit for suit in range(4) if bits >> suit & 1)
    for shift in range(0, 20, 4)
    for bits in range(16)
}


class Tactic(IntEnum):
    DIG = 0
    ONE_TRUE = 1
    ALL_TRUE = 2
    HIDE = 3  # lie with a card that the opponent has seen, under a name that gives no clue
    BAIT = 4  # the same, naming one of the opponent's, so as to be called and see the pile
    SHED = 5  # lie with the card that is needed last, seen or not
    PAD = 6  # as many cards as there are names that cannot be disproved
    DUMP = 7  # as many cards as the rules allow
    CLEAR = 8  # all but the next turn's true cards


def as_move(seat: int, turn: Turn) -> Play | Dig:
    cards, named = map(cards_in, turn)
    return Play(seat, cards, tuple(card.suit for card in named)) if cards else Dig(seat)


def take(count: int, roll: int, *choices: int) -> int:
    """Up to ``count`` cards from masks of one rank each, using up each before the next."""
    taken = 0
    for choice in choices:
        if singles := _SINGLES[choice & ~taken]:
            if len(singles) >= count:
                start = roll % len(singles)
                return taken | sum((singles * 2)[start : start + count])
            taken |= choice
            count -= len(singles)
    return taken


def spare(cards: int, count: int, due: int, roll: int) -> int:
    """Those of ``cards`` that will be needed last. The rank due is five turns from coming again."""
    return take(count, roll, *[cards & rank for rank in _NEEDED_LAST[due]])


def safe_names(ledger: Ledger, count: int, roll: int, but: int = 0) -> int:
    """The names that the opponent can least disprove."""
    due = OF_RANK[ledger.plays % 5] & ~but
    mine = due & (ledger.hand | ledger.laid)
    return take(count, roll, mine & ~ledger.secret, mine, due & ledger.unseen, due)


def blank_name(ledger: Ledger, roll: int, but: int, favoured: int) -> int:
    """One of ``favoured``, or else a name that gives no clue.

    To the opponent, the treasure and this seat's secrets look alike. Naming either kind more
    often than the other would tell them apart.
    """
    due = OF_RANK[ledger.plays % 5] & ~but
    return take(1, roll, due & favoured, due & (ledger.unseen | ledger.secret), due)


def turns_open(ledger: Ledger, roll: int) -> dict[int, Turn]:
    """By tactic, each different turn that is open. ``roll`` picks among cards that are alike."""
    hand, due, exposed = ledger.hand, ledger.plays % 5, ledger.hand & ~ledger.secret
    size, true = hand.bit_count(), hand & OF_RANK[due]
    may_leave = ledger.left_to_see <= _A_FAIR_GAMBLE
    most = min(4, size if may_leave else size - 1)
    turns: dict[Turn, int] = {}
    if ledger.may_dig and (ledger.laid or ledger.their_laid):
        if not most:
            return {Tactic.DIG: DIG}
        turns[DIG] = Tactic.DIG
    if true:
        one = take(1, roll, true & exposed, true)
        turns[one, one] = Tactic.ONE_TRUE
        if true.bit_count() <= most:
            turns.setdefault((true, true), Tactic.ALL_TRUE)
    cover = spare(exposed & ~true or exposed or hand & ~true or hand, 1, due, roll // 12)
    known_mine = (hand | ledger.laid) & ~ledger.secret
    turns.setdefault((cover, blank_name(ledger, roll, cover, known_mine)), Tactic.HIDE)
    turns.setdefault((cover, blank_name(ledger, roll, cover, ledger.theirs)), Tactic.BAIT)
    junk = spare(hand & ~true or hand, 1, due, roll // 12)
    if junk != cover:
        turns[junk, safe_names(ledger, 1, roll, junk)] = Tactic.SHED
    if most > 1:
        treasure = 0 if ledger.left_to_see else ledger.unseen
        safe = OF_RANK[due] & (hand | ledger.laid | treasure)
        if 1 < safe.bit_count() <= most:
            turns.setdefault((spare(hand, safe.bit_count(), due, roll), safe), Tactic.PAD)
        clear = min(most, (hand & ~AHEAD[due][1]).bit_count())
        for tactic, count in ((Tactic.DUMP, most), (Tactic.CLEAR, clear)):
            if count > 1:
                turn = spare(hand, count, due, roll), safe_names(ledger, count, roll)
                turns.setdefault(turn, tactic)
    return {tactic: turn for turn, tactic in turns.items()}
