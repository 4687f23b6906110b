"""How a game stands, in sentences to be heard. They are short, and begin with what matters most."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from game.rules.cards import Rank
from game.rules.claims import Claim, count_words, true_cards
from game.rules.decisions import Choose, ChooseFromDeck, PlayCards
from game.rules.events import Event
from game.rules.moves import Pass
from game.rules.views import PublicView, SeatView
from game.table.account import Account, doing, worded
from game.table.port import Port
from game.table.wording import cards_words, claim_words
from game.words import _, joined, ngettext


class Line(NamedTuple):
    """One that ``is_private`` tells of the seat's cards, and is not said while they are hidden."""

    words: str
    is_private: bool = False


class Wording(Protocol):
    """The big screen's words for this game."""

    @property
    def last_play_stakes(self) -> str: ...

    def called_by(self, name: str) -> str: ...

    def stamp(self, honest: bool) -> tuple[str, str]: ...


class Sight(NamedTuple):
    """All that one listener may know of a ``game``, as far as the big screen has shown it.

    The audience has no ``port``. There is no ``view`` or ``account`` while the rules are ahead.
    A ``doubter`` is the one whose reveal is on, which is among the ``events`` once it is stamped.
    """

    game: str
    names: Sequence[str]
    wording: Wording
    port: Port | None
    events: Sequence[Event]
    view: PublicView | None = None
    account: Account | None = None
    doubter: int | None = None
    is_live: bool = False
    is_paused: bool = False

    @property
    def seat(self) -> int | None:
        return self.port.seat if self.port else None

    def name(self, seat: int) -> str:
        return self.names[seat]


def claimed(sight: Sight, claim: Claim) -> Line:
    words = _("You claim: {claim}.") if claim.seat == sight.seat else _("{name}: {claim}.")
    return Line(words.format(name=sight.name(claim.seat), claim=claim_words(claim)))


def at_stake(sight: Sight, view: PublicView, claim: Claim) -> Iterator[Line]:
    """What bears on whether to doubt the open play."""
    if claim.seat == sight.seat:
        return
    if not view.hand_sizes[claim.seat]:
        yield Line(sight.wording.last_play_stakes.format(name=sight.name(claim.seat)))
    if account := sight.account:
        # Suits are told, and the pile is left to the notes.
        yield (
            held(account.view, claim.rank)
            if claim.suits
            else Line(account.evidence(claim.rank), True)
        )


def held(view: SeatView, rank: Rank) -> Line:
    if cards := true_cards(view.hand, rank):
        return Line(_("You hold {cards}.").format(cards=cards_words(cards, view.options)), True)
    return Line(_("You hold {none}.").format(none=count_words(0, rank)), True)


def asked(sight: Sight, account: Account) -> Iterator[Line]:
    """Of this very seat."""
    view, prompt = account.view, account.view.prompt
    if isinstance(prompt, Choose):
        yield Line(prompt.purpose)
        if isinstance(prompt, ChooseFromDeck):
            yield Line(worded(prompt.note, view, sight.name))
    elif isinstance(prompt, PlayCards):
        yield Line(_("Your turn"))
        if len(view.claimable) > 1:
            yield Line(_("New round") if view.leads else _("Claim which rank?"))
        else:
            words = _("Play {ranks}, or pass") if Pass in view.offers else _("Play {ranks}")
            yield Line(words.format(ranks=view.rank.word(2)))
            yield held(view, view.rank)
        if account.advice:
            yield Line(account.advice, True)


def what_now(sight: Sight, view: PublicView) -> Iterator[Line]:
    if view.claim:
        yield claimed(sight, view.claim)
        yield from at_stake(sight, view, view.claim)
    elif sight.account and sight.account.view.prompt:
        yield from asked(sight, sight.account)
    elif words := doing(view, sight.name):
        yield Line(words)


def hand(account: Account) -> Iterator[Line]:
    if account.hand:
        cards = cards_words(account.hand, account.view.options)
        yield Line(_("Your hand: {cards}.").format(cards=cards), True)


def cards_left(sight: Sight, view: PublicView, seat: int) -> Line:
    count = view.hand_sizes[seat]
    if seat == sight.seat:
        return Line(ngettext("You have {count} card left.", "You have {count} cards left.", count))
    words = ngettext("{name} has {count} card left.", "{name} has {count} cards left.", count)
    return Line(words.format(name=sight.name(seat)))


def counts(sight: Sight, view: PublicView) -> Iterator[Line]:
    """Their own, and then the others' in the order of play."""
    seats = [((sight.seat or 0) + step) % view.seats for step in range(view.seats)]
    if sight.seat is not None:
        yield cards_left(sight, view, seats.pop(0))
    # Translators: read aloud in a list. {cards} is the figure for how many that player holds.
    each = _("{name}: {cards}")
    yield Line(
        joined(", ", [each.format(name=sight.name(s), cards=view.hand_sizes[s]) for s in seats])
    )


def pile(view: PublicView) -> Line:
    return Line(ngettext("The pile: {count} card.", "The pile: {count} cards.", view.pile_size))


def laid(account: Account) -> Iterator[Line]:
    if account.in_the_pile:
        cards = cards_words(account.in_the_pile, account.view.options)
        yield Line(_("Yours in it: {cards}.").format(cards=cards), True)
