"""Dealing a game, and starting one from any deal."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from random import Random

from game.rules.cards import Card, in_order
from game.rules.doubt import DoubtReferee
from game.rules.moves import Deal, IllegalDealError
from game.rules.options import SEAT_COUNTS, TITLES, Game, Options
from game.rules.referee import Referee
from game.rules.treasure import TreasureReferee

_REFEREES: dict[Game, type[Referee]] = {Game.DOUBT: DoubtReferee, Game.TREASURE: TreasureReferee}
_SET_ASIDE = {Game.DOUBT: 0, Game.TREASURE: 2}


def shuffled_deal(options: Options, seats: int, dealer: int, rng: Random) -> Deal:
    """Deal one card at a time, starting on the dealer's left."""
    deck = list(options.deck())
    rng.shuffle(deck)
    aside = _SET_ASIDE[options.game]
    hands = (deck[aside + (seat - dealer - 1) % seats :: seats] for seat in range(seats))
    return Deal(options, dealer, tuple(map(in_order, hands)), in_order(deck[:aside]))


def referee_for(deal: Deal) -> Referee:
    check_deal(deal)
    return _REFEREES[deal.options.game](deal)


def check_deal(deal: Deal) -> None:
    game, seats = deal.options.game, len(deal.hands)
    allowed = SEAT_COUNTS[game]
    if seats not in allowed:
        span = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else allowed[0]
        raise IllegalDealError(f"hands: {TITLES[game]} seats {span}, not {seats}")
    if not 0 <= deal.dealer < seats:
        raise IllegalDealError(f"dealer: there is no seat {deal.dealer}")
    for seat, hand in enumerate(deal.hands):
        if not hand:
            raise IllegalDealError(f"hands: seat {seat} has no cards")
    if len(deal.treasure) != _SET_ASIDE[game]:
        raise IllegalDealError(
            f"treasure: {TITLES[game]} sets {_SET_ASIDE[game]} cards aside, "
            f"not {len(deal.treasure)}"
        )
    dealt, deck = Counter(chain(deal.treasure, *deal.hands)), Counter(deal.options.deck())
    faults = [
        f"{label} {_some(cards)}"
        for label, cards in (("extra", dealt - deck), ("missing", deck - dealt))
        if cards
    ]
    if faults:
        raise IllegalDealError(f"hands: the cards are not the deck ({'; '.join(faults)})")


def _some(cards: Counter[Card]) -> str:
    names = [str(card) for card in sorted(cards)]
    return " ".join(names[:6]) + (" and more" if len(names) > 6 else "")
