"""Treasure on bit masks, for training. A test holds it to the real referee.

A player has ``turn(ledger, rng)``, ``calls(ledger, rng)`` and a ``reading`` of the clues.
"""

from math import comb

from game.bots.treasure.ledger import Ledger
from game.bots.treasure.tactics import DIG

CARDS = [1 << place for place in range(20)]
LIMIT = 120
# How much likelier a card seems to be the treasure if the opponent named it, or let its name pass.
READINGS = {"none": (0, 0), "claims": (-1, 0), "lies": (1, 0), "calls": (0, 1), "both": (-1, 1)}


def singles(mask):
    return [card for card in CARDS if card & mask]


class ClueLedger(Ledger):
    """Also notes the clues that a guess may use, so that training learns what it gives away."""

    they_named = passed_names = called_names = 0

    def they_played(self, named):
        super().they_played(named)
        self.they_named |= named

    def they_answered(self, shown):
        super().they_answered(shown)
        if shown:
            self.called_names |= self.named
        else:
            self.passed_names |= self.named

    def guess_pools(self, reading):
        """The cards that a guess is sure to name, and those from which it draws the rest."""
        for_named, for_passed = READINGS[reading]
        scores = {
            card: for_named * bool(card & self.they_named)
            + for_passed * (bool(card & self.passed_names) - bool(card & self.called_names))
            for card in singles(self.unseen)
        }
        second = sorted(scores.values())[-2]
        sure = sum(card for card, score in scores.items() if score > second)
        return sure, sum(card for card, score in scores.items() if score == second)

    def guess_chance(self, reading, treasure):
        sure, pool = self.guess_pools(reading)
        if sure & ~treasure or treasure & ~(sure | pool):
            return 0.0
        return 1 / comb(pool.bit_count(), 2 - sure.bit_count())


class QuickGame:
    """Seat 0 plays first."""

    def __init__(self, may_dig, rng):
        deck = rng.sample(CARDS, len(CARDS))
        self.treasure = sum(deck[:2])
        self.ledgers = [
            ClueLedger(sum(hand), 9, may_dig, LIMIT) for hand in (deck[2:11], deck[11:])
        ]
        self._rng = rng

    def play_out(self, players):
        """Seat 0's chance to win. Guesses count as their chances, which steadies training."""
        ledgers, rng, seat = self.ledgers, self._rng, 0
        while True:
            mine, theirs = ledgers[seat], ledgers[1 - seat]
            turn = players[seat].turn(mine, rng)
            if turn == DIG:
                theirs.they_dug()
                self._lose(mine, theirs)
                turn = players[seat].turn(mine, rng)
            cards, named = turn
            mine.i_played(cards, named)
            theirs.they_played(named)
            shown = cards if players[1 - seat].calls(theirs, rng) else 0
            mine.they_answered(shown)
            theirs.i_answered(shown)
            if shown:
                self._lose(*((theirs, mine) if cards == named else (mine, theirs)))
            if not mine.hand or mine.plays >= LIMIT:
                return self._result(players)
            seat = 1 - seat

    def pull(self, hand):
        return self._rng.choice(singles(hand))

    def _lose(self, loser, winner):
        if loser.hand:
            winner.i_pulled(self.pull(loser.hand))
            loser.they_pulled()
        loser.i_took(loser.laid | winner.laid)
        winner.they_took()

    def _result(self, players):
        first, second = (
            ledger.guess_chance(player.reading, self.treasure)
            for ledger, player in zip(self.ledgers, players, strict=True)
        )
        size, other = (ledger.hand.bit_count() for ledger in self.ledgers)
        if not size or not other:
            return 1 - second if size else first
        fewest = 0.5 if size == other else size < other
        return first * (1 - second) + fewest * (first * second + (1 - first) * (1 - second))
