"""What a seat is told between two moves. Panels and phones both draw from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import cached_property
from itertools import takewhile
from types import UnionType
from typing import NamedTuple

from game.rules import events as ev
from game.rules.cards import JOKER, Card, Cards, Rank
from game.rules.claims import count_words, true_cards
from game.rules.decisions import Choose, PlayCards
from game.rules.moves import Dig
from game.rules.views import PublicView, SeatView
from game.table.clues import seen_cards
from game.words import _, in_a_list, joined, ngettext

Naming = Callable[[int], str]  # a seat's name, as the screen in question writes it

_FEW_CARDS = 3


class News(NamedTuple):
    """Cards that have changed hands, or been shown. The ``other`` seat is named in its words."""

    words: str
    cards: Cards
    other: int
    is_loss: bool = False

    def told(self, name: Naming) -> str:
        return self.words.format(other=name(self.other))


def worded(words: str, view: PublicView, name: Naming) -> str:
    """Any of the pending prompt's words, with its people named."""
    due = view.decision
    assert due is not None and isinstance(due.prompt, Choose)
    other = due.prompt.other
    return words.format(name=name(due.seat), other="" if other is None else name(other))


def doing(view: PublicView, name: Naming) -> str:
    """What everyone who waits for a seat is told."""
    due = view.decision
    if due is None or due.prompt is None:
        return ""
    if isinstance(due.prompt, Choose):
        return worded(due.prompt.doing, view, name)
    if len(view.claimable) > 1:
        return _("{name} is choosing a rank").format(name=name(due.seat))
    ranks = view.rank.word(2)
    if view.options.spec.has_rounds(view.options):
        return _("{name} plays {ranks}, or passes").format(name=name(due.seat), ranks=ranks)
    return _("{name} is due to play {ranks}").format(name=name(due.seat), ranks=ranks)


def tie_words(doubt: ev.Doubted, name: Naming) -> str:
    """Why a doubt is its doubter's, if others made it at the same moment."""
    if not doubt.beaten:
        return ""
    rule = _("A tie goes to {doubter}, nearest {name}'s left.").format(
        doubter=name(doubt.doubter), name=name(doubt.claim.seat)
    )
    if len(doubt.beaten) == 1:
        return joined(" ", [_("{name} doubted too.").format(name=name(doubt.beaten[0])), rule])
    # Translators: {number} counts people, and is three or more.
    many = ngettext("{number} doubted at once.", "{number} doubted at once.", 1 + len(doubt.beaten))
    return joined(" ", [many.capitalize(), rule])


def with_notes(note: str, ruled_out: Collection[Card]) -> str:
    return joined(" ", [note, _("You have seen the grey ones.")]) if ruled_out else note


class Account:
    """It stays as it was while the rules run ahead. Without notes, ``notebook`` is None."""

    def __init__(self, view: SeatView, events: Sequence[ev.Event], keeps_notes: bool) -> None:
        self.view = view
        self.hand = view.options.in_order(view.hand)
        self.notebook = seen_cards(events) if keeps_notes else None
        self._events = events
        self._lately = self._since(ev.CardsLaid)

    def _since(self, kind: type | UnionType) -> list[ev.Event]:
        return [*takewhile(lambda event: not isinstance(event, kind), reversed(self._events))][::-1]

    @cached_property
    def ranks_to_come(self) -> tuple[Rank, ...]:
        """The next three ranks due to this seat, after any that it must play now."""
        view = self.view
        is_playing = isinstance(view.prompt, PlayCards)
        is_going_out = len(self.hand) <= is_playing
        if view.outcome or is_going_out or not view.options.spec.ranks_are_fixed(view.options):
            return ()
        return view.ranks_ahead(3 + is_playing)[-3:]

    @property
    def yours_next(self) -> str:
        labels = ", ".join(rank.label for rank in self.ranks_to_come)
        return labels and _("Next ranks: {ranks}").format(ranks=labels)

    @cached_property
    def bounties(self) -> list[News]:
        """Given or got, since this seat's last play."""
        return [_news_of(event) for event in self._lately if isinstance(event, ev.BountySeen)]

    @property
    def latest_gain(self) -> News | None:
        """The last card pulled or bounty got, since this seat's last play."""
        events = (e for e in reversed(self._lately) if isinstance(e, ev.CardSeen | ev.BountySeen))
        return next((news for news in map(_news_of, events) if not news.is_loss), None)

    @property
    def ruled_out(self) -> Collection[Card]:
        """The cards that cannot have been set aside, as far as this seat is helped to recall."""
        pulled = [event.card for event in self._lately if isinstance(event, ev.CardSeen)]
        return self.notebook or {*self.hand, *pulled[-1:]}

    @property
    def tally(self) -> str:
        options, seen = self.view.options, len(self.ruled_out)
        hidden = options.spec.set_aside
        if seen >= (others := len(options.deck()) - hidden):
            return ngettext(
                "Only one is left unseen. You know the treasure!",
                "Only {number} are left unseen. You know the treasure!",
                hidden,
            )
        return _("You have seen {seen} of the {cards} that are not the treasure.").format(
            seen=seen, cards=others
        )

    @cached_property
    def advice(self) -> str:
        """For this seat's eyes alone, on its own turn. Mostly there is none."""
        view, options = self.view, self.view.options
        if view.prompt is None or Dig not in view.offers or len(self.hand) > _FEW_CARDS:
            return ""
        if len(seen_cards(self._events)) >= len(options.deck()) - options.spec.set_aside:
            return ""
        return _("Few cards left, and you can't know the treasure yet. Dig to take the pile.")

    @property
    def fresh(self) -> list[int]:
        """The places in the hand of what has come since this seat's last play."""
        piles = (event.cards for event in self._lately if isinstance(event, ev.PileSeen))
        gains = (news.cards for news in self.bounties if not news.is_loss)
        come = Counter(card for cards in (*piles, *gains) for card in cards)
        # Two decks have equal cards.
        return [i for i, card in enumerate(self.hand) if self.hand[:i].count(card) < come[card]]

    @cached_property
    def in_the_pile(self) -> Cards:
        """The cards that this seat has laid there."""
        events = self._since(ev.PileTaken | ev.PileCleared)
        return tuple(card for e in events if isinstance(e, ev.CardsLaid) for card in e.cards)

    def evidence(self, rank: Rank) -> str:
        """What this seat has of a rank that another has claimed."""
        laid = len(true_cards(self.in_the_pile, rank))
        jokers = self.hand.count(JOKER)
        counts = {rank: len(true_cards(self.hand, rank)) - jokers, Rank.JOKER: jokers}
        if cards := [count_words(count, each) for each, count in counts.items() if count]:
            held = _("You hold {cards}.").format(cards=in_a_list(cards))
        else:
            # Translators: {none} is such as "no sevens".
            held = _("You hold {none}.").format(none=count_words(0, rank))
        # Translators: the player has put so many cards of the rank just claimed on the pile.
        more = ngettext("You laid one.", "You laid {number}.", laid)
        return joined(" ", [held, more]) if laid else held


def _news_of(event: ev.CardSeen | ev.BountySeen) -> News:
    if isinstance(event, ev.CardSeen):
        return News(
            _("You pulled: {card}").format(card=event.card.words), (event.card,), event.seat
        )
    if event.giver == event.seat:
        # Translators: pictures of the cards follow.
        return News(_("You handed {other}"), event.cards, event.to, is_loss=True)
    # Translators: pictures of the cards follow.
    return News(_("{other} handed you"), event.cards, event.giver)
