"""A Treasure position as a few coarse, overlapping descriptions, each a key to a row of weights.

A key starts with its own number. Any change here means training the tables again.
"""

from __future__ import annotations

from bisect import bisect
from functools import lru_cache

from game.bots.treasure.ledger import OF_RANK, Ledger
from game.bots.treasure.tactics import AHEAD

Key = tuple[int, ...]

# A count is replaced by the number of these bounds that it has reached.
_SECRETS = (0.01, 0.4, 0.9, 1.6, 2.6, 4.1, 6.1)
_HAND = (1, 2, 3, 4, 5, 7, 10, 13)
_FEW = (1, 2, 3, 5)
_LEAD = (-6, -3, -1, 0, 1, 2, 4, 7)
_HABIT = (-0.7, -0.2, 0.2)
_PLAYS_LEFT = (1, 2, 4, 8, 16)
_KNOWS, _CLOSE, _BLIND = range(3)
_STAGE = (_KNOWS, _CLOSE, _CLOSE, *[_BLIND] * 18)
_THEIR_STAGE = (_KNOWS, _KNOWS, _CLOSE, _CLOSE, _CLOSE, _BLIND, _BLIND, _BLIND)


@lru_cache(maxsize=4096)
def _finish(hand: int, due: int) -> tuple[int, int]:
    """How many turns running ``hand`` could play the truth, and how many cards that leaves."""
    turns = 0
    for rank in AHEAD[due]:
        if not hand & rank:
            break
        hand &= ~rank
        turns += 1
    return turns, min(4, hand.bit_count())


def describe(ledger: Ledger, calling: bool) -> list[Key]:
    """For the choice of a turn, or of whether to call the open play."""
    hand, laid, their_hand = ledger.hand, ledger.laid, ledger.their_hand
    to_see, secrets = ledger.left_to_see, bisect(_SECRETS, ledger.secrets)
    me, them = _STAGE[to_see], _THEIR_STAGE[secrets]
    size, due = hand.bit_count(), ledger.plays % 5
    cards, their_cards = bisect(_HAND, size), bisect(_HAND, their_hand)
    lead = bisect(_LEAD, size - their_hand)
    mine_down, theirs_down = bisect(_FEW, laid.bit_count()), bisect(_FEW, ledger.their_laid)
    pile = bisect(_FEW, (laid.bit_count() + ledger.their_laid + 1) // 2)
    at_risk = min(3, (laid & ledger.secret).bit_count())
    # A careful opponent lays the cards that have been seen first.
    their_cover = their_hand + ledger.their_laid - to_see
    fresh = min(3, max(0, ledger.their_laid - their_cover))
    cover = min(2, (hand & ~ledger.secret).bit_count())

    run, junk = _finish(hand, due)
    their_known = ledger.theirs & ~ledger.claimed & ~(ledger.named if calling else 0)
    their_run, their_junk = _finish(their_known, (due + 1) % 5)
    way_out = 5 + min(2, junk) if junk else run
    their_way_out = 5 + min(2, their_junk) if their_junk else their_run
    proof, hunch = bisect(_HABIT, ledger.calls_with_proof), bisect(_HABIT, ledger.calls_without)
    honest, digs = bisect(_HABIT, ledger.honesty), bisect(_HABIT, ledger.digging)

    keys: list[Key] = [
        (0, me, them),
        (1, to_see, secrets),
        (2, me, them, cards, lead),
        (3, me, them, run, junk),
        (4, them, way_out, their_way_out) if me != _BLIND else (5, them, lead, proof, digs),
        (6, me, them, at_risk, fresh, theirs_down),
        (7, me, them, proof, hunch),
        (8, me, digs, honest, theirs_down),
        (9, to_see, cards),
        (10, me, secrets, their_cards),
        (11, me, them, cover, mine_down, min(2, their_cover)),
    ]
    if ledger.limit and ledger.limit - ledger.plays < _PLAYS_LEFT[-1]:
        keys.append((12, me, them, bisect(_PLAYS_LEFT, ledger.limit - ledger.plays), lead // 2))
    if calling:
        named = ledger.named
        kind = 0 if ledger.disproved else 1 if named & ledger.claimed else 2
        kind += kind == 2 and bool(named & ledger.unseen)
        count = min(3, named.bit_count())
        keys += [
            (13, me, them, kind, count, min(2, their_hand)),
            (14, me, kind, honest, pile),
            (15, me, them, kind, lead),
            (16, me, them, kind, their_way_out),
            (17, me, kind, at_risk, mine_down),
            (18, me, kind, way_out, pile),
        ]
        if not their_hand:
            keys.append((19, me, secrets, kind))
    else:
        true = hand & OF_RANK[due]
        truths, shown = min(3, true.bit_count()), bool(true & ~ledger.secret)
        keys += [
            (20, me, them, truths, shown, cover),
            (21, me, them, truths, proof, pile),
            (22, me, them, *_finish(hand & ~true, (due + 2) % 5), bool(true)),
            (23, me, proof, hunch, honest),
        ]
        if size <= 4:
            keys.append((24, min(3, to_see), them, true == hand, proof))
    return keys
