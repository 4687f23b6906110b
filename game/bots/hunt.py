"""A position in Treasure as one seat reckons it, what each outcome does to it, and its worth."""

from __future__ import annotations

import math
from typing import NamedTuple

from game.bots.odds import logistic
from game.rules.cards import Card, Cards, Rank

Q = dict(info=0.3, oinfo=0.3, sure=1.5, osure=1.5, near=3.0, onear=3.0, blind=2.0, oblind=2.0, scale=3.0, tscale=3.0, dig=0.3, pile=0.5, opile=0.5, gap=2.0, size=0.0, fresh=0.5, probe=0.01, rest=0.01, call=0.0, lie=0.0, digc=0.0)


def guess_chance(left_to_see: float) -> float:
    """Of naming both cards, with so many of the others still unseen."""
    unseen = max(0.0, left_to_see) + 2
    return 2 / (unseen * (unseen - 1))


class Setting(NamedTuple):
    """``secrecy`` is by card. ``haste`` makes a guess that is not yet sure seem better."""

    secrecy: dict[Card, float]
    ranks_ahead: tuple[Rank, ...]
    may_dig: bool
    closing: float
    haste: float
    drifting: float
    my_turn: bool


class Hunt(NamedTuple):
    """``fresh`` is how many cards in the pile this seat has yet to see."""

    setting: Setting
    hand: Cards
    laid: Cards
    left_to_see: float
    secrets: float
    their_hand: int
    their_laid: int
    their_claims: Cards
    fresh: float
    shown: Cards = ()
    unnamed: int = 0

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
        return self._replace(
            hand=self.hand + self.laid + self.their_claims,
            unnamed=self.their_laid - len(self.their_claims),
            laid=(),
            left_to_see=self.left_to_see - self.fresh,
            secrets=self.secrets - pulled,
            their_laid=0,
            their_claims=(),
            fresh=0.0,
        )

    def after_winning(self) -> Hunt:
        """This seat pulls a card, and the opponent takes the pile."""
        pulled = min(1.0, (self.left_to_see - self.fresh) / self.their_hand) if self.their_hand else 0
        return self._replace(
            laid=(),
            left_to_see=self.left_to_see - pulled,
            secrets=self.secrets - self._secrets_in(self.laid),
            their_hand=self.their_hand + self.their_laid + len(self.laid),
            their_laid=0,
            their_claims=(),
            fresh=0.0,
        )

    def worth(self) -> float:
        """Roughly the chance to win."""
        setting, cards = self.setting, len(self.hand) + self.unnamed
        mine = guess_chance(self.left_to_see) ** (1 - setting.haste)
        theirs = guess_chance(self.secrets)
        if not cards:
            return mine
        if not self.their_hand:
            return 1 - theirs

        # Either player may yet pick up the pile, and see what is in it.
        to_see = self.left_to_see - Q["pile"] * self.fresh
        secrets = self.secrets - Q["opile"] * self._secrets_in(self.laid)
        lead = Q["oinfo"] * secrets - Q["info"] * to_see + Q["sure"] * mine - Q["osure"] * theirs
        # Being nearly out is good for a player who knows, and a trap for one who does not.
        trap = Q["dig"] if setting.may_dig else 1.0
        lead += Q["near"] * mine * math.exp(-(self._turns_to_go() - 1) / Q["tscale"])
        lead -= Q["blind"] * trap * (1 - mine) * math.exp(-(cards - 1) / Q["scale"])
        their_nearness = math.exp(-(self.their_hand - 1) / Q["scale"])
        lead += (Q["oblind"] * (1 - theirs) - Q["onear"] * theirs) * their_nearness
        lead += Q["size"] * mine * (self.their_hand - cards)

        worth = logistic(lead)
        if setting.may_dig or cards - setting.my_turn >= self.their_hand:
            # An opponent that never picks up on purpose need only be outlasted.
            leaks = 0.98**self.their_hand
            outlasting = (1 - guess_chance(secrets * leaks)) * 0.998**self.their_hand
            worth += setting.drifting * max(0.0, outlasting - worth)

        fewest = logistic(self.their_hand - cards)
        at_closing = mine * (1 - theirs) + fewest * (mine * theirs + (1 - mine) * (1 - theirs))
        return (1 - setting.closing) * worth + setting.closing * at_closing

    def _secrets_in(self, cards: Cards) -> float:
        secrecy = self.setting.secrecy
        return sum(secrecy.get(card, 0.0) for card in cards if card not in self.shown)

    def _turns_to_go(self) -> float:
        """Until it could finish on the truth. A lie on the way counts as a delay."""
        ranks = [card.rank for card in self.hand]
        best = len(self.setting.ranks_ahead) + 2 * Q["gap"]
        left, gaps = len(ranks) + self.unnamed, 0
        for turn, rank in enumerate(self.setting.ranks_ahead, start=1):
            true = ranks.count(rank)
            left -= true
            if not true:
                gaps += 1
            elif left <= 4 * (turn - 1):
                lies = max(gaps, math.ceil(left / 4)) + 0.2 * left
                best = min(best, turn + Q["gap"] * lies)
        return best
