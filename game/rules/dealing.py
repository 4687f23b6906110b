"""Dealing a game, and starting one from any deal."""

from __future__ import annotations

from collections import Counter
from itertools import chain
from random import Random

from game.rules.cards import Card, in_order
from game.rules.moves import Deal, IllegalDealError
from game.rules.referee import Referee
from game.rules.spec import GameOptions


def shuffled_deal(options: GameOptions, seats: int, dealer: int, rng: Random) -> Deal:
    """Deal one card at a time, starting on the dealer's left."""
    deck = list(options.deck())
    rng.shuffle(deck)
    aside = options.spec.set_aside
    hands = (deck[aside + (seat - dealer - 1) % seats :: seats] for seat in range(seats))
    return Deal(options, dealer, tuple(map(in_order, hands)), in_order(deck[:aside]))


def referee_for(deal: Deal) -> Referee:
    check_deal(deal)
    referee: type[Referee] = deal.options.spec.referee
    return referee(deal)


def check_deal(deal: Deal) -> None:
    spec, seats = deal.options.spec, len(deal.hands)
    if seats not in spec.seats:
        raise IllegalDealError(f"hands: {spec.title} seats {spec.seats_in_words}, not {seats}")
    if not 0 <= deal.dealer < seats:
        raise IllegalDealError(f"dealer: there is no seat {deal.dealer}")
    for seat, hand in enumerate(deal.hands):
        if not hand:
            raise IllegalDealError(f"hands: seat {seat} has no cards")
    if len(deal.treasure) != spec.set_aside:
        raise IllegalDealError(
            f"treasure: {spec.title} sets {spec.set_aside} cards aside, not {len(deal.treasure)}"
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
    return " ".join(names[:6]) + (" and more" if len(names) > 6 else "")  # not translated
