"""A position in Treasure as one seat reckons it, what each outcome does to it, and its worth."""

from __future__ import annotations

import math
from typing import Any, NamedTuple

from game.bots.odds import logistic
from game.rules.cards import Card, Cards, Rank

# Weights, in log-odds of winning. Self-play suggested them, but left alone it drifts to the
# always-lie, never-call wall, so information is rated higher than it found best.
_A_CARD_TO_SEE = 0.17
_A_SECRET = 0.19
_KNOWING = 0.8
_MY_FINISH = 2.0
_THEIR_FINISH = 4.8
_MY_BLIND_EXIT = 3.5
_THEIR_BLIND_EXIT = 3.0
_A_CARD_AHEAD = 0.11
_MY_COVER = 0.07
_THEIR_COVER = 0.12

_PILE_GETS_SEEN = 0.64  # the chance that a card on the pile ends up with the other player
# An exit counts for 1/e as much for each so many cards, or turns, that it is away.
_NEAR_IN_CARDS = 3.8
_NEAR_IN_TURNS = 2.0
_TURNS_A_LIE = 2.7  # the delay to expect from a lie, which may bring the pile back


def guess_chance(left_to_see: float) -> float:
    """Of naming both cards, with so many of the others still unseen."""
    unseen = max(0.0, left_to_see) + 2
    return 2 / (unseen * (unseen - 1))  # one pair among all that the unseen cards make


class Setting(NamedTuple):
    """What no single move changes."""

    secrecy: dict[Card, float]
    ranks_ahead: tuple[Rank, ...]
    may_dig: bool
    plays_next: bool
    closing: float  # from 0, far from closing time, to 1
    haste: float  # makes a guess that is not yet sure seem better
    drifting: float  # the chance that the opponent will play itself out blind


class Hunt(NamedTuple):
    setting: Setting
    hand: Cards
    laid: Cards
    left_to_see: float
    secrets: float  # this seat's cards that the opponent has yet to see
    their_hand: int
    their_laid: int
    their_claims: Cards
    fresh: float  # the cards in the pile that this seat has yet to see
    shown: Cards = ()
    unnamed: int = 0  # cards picked up whose names are not yet known

    def after_laying(self, cards: Cards) -> Hunt:
        hand = tuple(card for card in self.hand if card not in cards)
        return self._replace(hand=hand, laid=self.laid + cards)

    def after_showing(self, cards: Cards) -> Hunt:
        return self._replace(secrets=self.secrets - self._secrets_in(cards), shown=cards)

    def after_seeing(self, fresh: float) -> Hunt:
        """Some of the opponent's cards in the pile are shown."""
        fresh = min(fresh, self.left_to_see)
        return self._replace(left_to_see=self.left_to_see - fresh, fresh=max(0, self.fresh - fresh))

    def after_losing(self) -> Hunt:
        """The opponent pulls a card, and this seat takes the pile."""
        pulled = self._secrets_in(self.hand) / max(1, len(self.hand))
        return self._without_pile(
            hand=self.hand + self.laid + self.their_claims,
            unnamed=self.their_laid - len(self.their_claims),
            left_to_see=self.left_to_see - self.fresh,
            secrets=self.secrets - pulled,
        )

    def after_winning(self) -> Hunt:
        """This seat pulls a card, and the opponent takes the pile."""
        unseen_in_hand = min(self.their_hand, self.left_to_see - self.fresh)
        return self._without_pile(
            their_hand=self.their_hand + self.their_laid + len(self.laid),
            left_to_see=self.left_to_see - unseen_in_hand / max(1, self.their_hand),
            secrets=self.secrets - self._secrets_in(self.laid),
        )

    def worth(self) -> float:
        """Roughly the chance to win."""
        setting, cards = self.setting, len(self.hand) + self.unnamed
        mine = math.pow(guess_chance(self.left_to_see), 1 - setting.haste)
        theirs = guess_chance(self.secrets)
        if not cards:
            return mine
        if not self.their_hand:
            return 1 - theirs

        secrets = self.secrets - _PILE_GETS_SEEN * self._secrets_in(self.laid)
        worth = logistic(
            self._lead_in_knowing(cards, secrets) + self._lead_out(cards, mine, theirs)
        )
        if setting.may_dig or cards - setting.plays_next >= self.their_hand:
            # A drifter need only be outlasted, though a little leaks on each turn of the wait.
            outlasting = 1 - guess_chance(secrets * 0.98**self.their_hand) - 0.002 * self.their_hand
            worth += setting.drifting * (max(outlasting, mine * worth) - worth)

        # At closing time a sole right guess wins. If both or neither are right, fewest cards do.
        fewest = logistic(self.their_hand - cards)
        at_closing = mine * (1 - theirs) + fewest * (mine * theirs + (1 - mine) * (1 - theirs))
        return worth + setting.closing * (at_closing - worth)

    def _lead_in_knowing(self, cards: int, secrets: float) -> float:
        to_see = self.left_to_see - _PILE_GETS_SEEN * self.fresh
        # Cards already seen are cover: playing them gives nothing away.
        # Three are enough to keep replaying, and they matter less as the secrets run out.
        cover = min(3, cards - self._secrets_in(self.hand)) * min(1, secrets / 4)
        their_cover = min(3, self.their_hand - self.left_to_see + self.fresh) * min(1, to_see / 4)
        lead = _A_SECRET * secrets - _A_CARD_TO_SEE * to_see
        return lead + _MY_COVER * cover - _THEIR_COVER * their_cover

    def _lead_out(self, cards: int, mine: float, theirs: float) -> float:
        """Being nearly out is good for a player who knows, and a trap for one who does not."""
        lead = _KNOWING * (mine - theirs) + _A_CARD_AHEAD * mine * (self.their_hand - cards)
        lead += _MY_FINISH * mine * math.exp((1 - self._turns_to_go()) / _NEAR_IN_TURNS)
        lead -= _MY_BLIND_EXIT * (1 - mine) * math.exp((1 - cards) / _NEAR_IN_CARDS)
        their_exit = _THEIR_BLIND_EXIT * (1 - theirs) - _THEIR_FINISH * theirs
        return lead + their_exit * math.exp((1 - self.their_hand) / _NEAR_IN_CARDS)

    def _without_pile(self, **changes: Any) -> Hunt:
        return self._replace(laid=(), their_laid=0, their_claims=(), fresh=0.0, **changes)

    def _secrets_in(self, cards: Cards) -> float:
        secrecy = self.setting.secrecy
        return sum([secrecy.get(card, 0.0) for card in cards if card not in self.shown])

    def _turns_to_go(self) -> float:
        """Until it could finish on the truth. A lie on the way counts as a delay."""
        ranks = [card.rank for card in self.hand]
        best = len(self.setting.ranks_ahead) + 2 * _TURNS_A_LIE
        left, gaps = len(ranks) + self.unnamed, 0
        for turn, rank in enumerate(self.setting.ranks_ahead, start=1):
            true = ranks.count(rank)
            left -= true
            if not true:
                gaps += 1
            elif left <= 4 * (turn - 1):
                # It can finish on this rank if the earlier turns, at four cards each, shed the
                # rest. Each gap forces a lie, and each stray card makes one easier to spot.
                lies = max(gaps, math.ceil(left / 4)) + 0.2 * left
                best = min(best, turn + _TURNS_A_LIE * lies)
        return best
