"""Cards and moves in words, for whichever screen or voice tells of them."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby

from game.rules import events as ev
from game.rules.cards import Card
from game.rules.claims import Claim, count_words
from game.rules.spec import GameOptions
from game.words import _, in_a_list, joined, ngettext, pgettext


def claim_words(claim: Claim) -> str:
    if not claim.suits or claim.count == 4:
        return claim.words
    if claim.count == 1:
        return Card(claim.rank, claim.suits[0]).words
    suits = in_a_list(suit.word for suit in claim.suits)
    # Translators: such as "kings of hearts and spades".
    return _("{ranks} of {suits}").format(ranks=claim.rank.word(claim.count), suits=suits)


def cards_words(cards: Iterable[Card], options: GameOptions) -> str:
    """A rank at a time, and with suits only where they matter."""
    parts = []
    for rank, alike in groupby(options.in_order(cards), lambda card: card.rank):
        suits = tuple(sorted(card.suit for card in alike))
        if options.spec.names_suits:
            parts.append(claim_words(Claim(0, rank, len(suits), suits)))
        else:
            parts.append(count_words(len(suits), rank))
    return joined("; " if options.spec.names_suits else ", ", parts)


def without_a_play(event: ev.TurnPassed | ev.PileCleared | ev.Dug, names: Sequence[str]) -> str:
    if isinstance(event, ev.TurnPassed):
        return pgettext("played no cards", "{name} passed.").format(name=names[event.seat])
    if isinstance(event, ev.PileCleared):
        return ngettext(
            "Everyone passed, so a pile of {count} left the game.",
            "Everyone passed, so a pile of {count} left the game.",
            event.count,
        )
    return _("{name} dug up the pile.").format(name=names[event.seat])
