"""One game, told to one listener as it goes: each thing once, and in the order that it happened."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from game.phones import spoken
from game.phones.spoken import Line, Sight
from game.rules import events as ev
from game.rules.cards import Cards
from game.rules.decisions import ChooseCards, ChooseFromDeck, PlayCards
from game.rules.spec import LIMIT, GameOptions
from game.rules.views import PublicView
from game.table.account import Account, doing
from game.table.picking import Picker
from game.table.port import Port
from game.table.wording import cards_words, claim_words, without_a_play
from game.words import _, ngettext

_NEARLY_OUT = 3
_PLAYS_OF_WARNING = 5


class Commentary:
    """One that begins in mid-game says how things stand, and nothing of how they came to."""

    def __init__(self) -> None:
        self.has_begun = False
        self._told = 0  # events
        self._said: set[object] = set()
        self._sizes: Sequence[int] = ()
        self._picks: list[Line] = []
        self._was_paused = False

    def follow(self, sight: Sight) -> Iterator[Line]:
        if not self.has_begun:
            yield from self._begin(sight)
            return
        if self._was_paused and not sight.is_paused:
            yield Line(_("Play goes on."))
        self._was_paused = sight.is_paused
        yield from self._tell(sight)
        if sight.doubter is not None:
            yield from self._doubter(sight, sight.doubter)
        if view := sight.view:
            yield from self._warnings(sight, view)
            yield from self._due(sight, view)

    def _is_new(self, *key: object) -> bool:
        is_new = key not in self._said
        self._said.add(key)
        return is_new

    def _begin(self, sight: Sight) -> Iterator[Line]:
        view, latest = sight.view, sight.events[-1] if sight.events else None
        if view is None:
            # A verdict may stay up until this very listener has heard it.
            if isinstance(latest, ev.Doubted) and self._is_new("verdict", len(sight.events)):
                yield from self._verdict(sight, latest)
            return
        self.has_begun, self._told, self._was_paused = True, len(sight.events), sight.is_paused
        is_due = sight.account and sight.account.view.prompt
        if view.claim or (view.plays and not is_due):
            yield from spoken.what_now(sight, view)
        if sight.account:
            yield from spoken.hand(sight.account)
        if view.plays:
            yield spoken.pile(view)
        yield from self._near_wins(sight, view)
        yield from self._due(sight, view)

    def _tell(self, sight: Sight) -> Iterator[Line]:
        for index in range(self._told, len(sight.events)):
            event = sight.events[index]
            if isinstance(event, ev.Doubted):
                yield from self._verdict(sight, event)
            elif isinstance(event, ev.Played):
                yield spoken.claimed(sight, event.claim)
                if sight.view and sight.view.claim is event.claim:
                    yield from spoken.at_stake(sight, sight.view, event.claim)
            elif isinstance(event, ev.Private):
                yield from _own(sight, event)
            elif words := _public(sight, event, sight.events[:index]):
                yield Line(words)
        self._told = max(self._told, len(sight.events))

    def _doubter(self, sight: Sight, seat: int) -> Iterator[Line]:
        if self._is_new("doubt", sum(isinstance(event, ev.Played) for event in sight.events)):
            is_own = seat == sight.seat
            yield Line(
                _("You doubted it.") if is_own else sight.wording.called_by(sight.name(seat))
            )

    def _verdict(self, sight: Sight, doubt: ev.Doubted) -> Iterator[Line]:
        yield from self._doubter(sight, doubt.doubter)
        yield Line(sight.wording.stamp(doubt.honest)[0])
        yield Line(_("Shown: {cards}.").format(cards=_words(sight, doubt.cards)))
        yield Line(_takes(sight, doubt.taker, doubt.pile_size))
        # Unless play goes on to the left, or to this listener, who is told so anyway.
        usual = None, sight.seat, (doubt.claim.seat + 1) % len(sight.names)
        if doubt.leader is not None and doubt.leader not in usual:
            yield Line(_("{name} plays next.").format(name=sight.name(doubt.leader)))

    def _near_wins(self, sight: Sight, view: PublicView) -> Iterator[Line]:
        before, self._sizes = self._sizes, view.hand_sizes
        for seat, size in enumerate(view.hand_sizes):
            if 0 < size <= _NEARLY_OUT and (not before or size < before[seat]):
                yield spoken.cards_left(sight, view, seat)

    def _warnings(self, sight: Sight, view: PublicView) -> Iterator[Line]:
        if view.claim or view.outcome:
            return
        yield from self._near_wins(sight, view)
        left = LIMIT.of(view.options) - view.plays
        if left in (_PLAYS_OF_WARNING, 1) and self._is_new("closing", left):
            closing = ngettext("Closing in {count} play", "Closing in {count} plays", left)
            yield Line(closing if left > 1 else _("Last play!"))

    def _due(self, sight: Sight, view: PublicView) -> Iterator[Line]:
        due, account, port = view.decision, sight.account, sight.port
        if not (due and sight.is_live):
            return
        if port and port.is_acting and self._is_new("act", view.plays):
            yield Line(_("Slips now show your tell"), True)
        if account and port and account.view.prompt:
            if self._is_new("due", len(sight.events)):
                self._picks = []
                yield from spoken.asked(sight, account)
            before, self._picks = self._picks, list(_picks(port, account))
            yield from (line for line in self._picks if line not in before)
        elif isinstance(due.prompt, ChooseFromDeck) and self._is_new("due", len(sight.events)):
            yield Line(doing(view, sight.name))


def _options(sight: Sight) -> GameOptions:
    return next(event.options for event in sight.events if isinstance(event, ev.Dealt))


def _words(sight: Sight, cards: Cards) -> str:
    return cards_words(cards, _options(sight))


def _takes(sight: Sight, seat: int, count: int) -> str:
    if seat == sight.seat:
        # Translators: {count} is the cards in the pile.
        return ngettext("You take {count}.", "You take {count}.", count)
    return ngettext("{name} takes {count}.", "{name} takes {count}.", count).format(
        name=sight.name(seat)
    )


def _public(sight: Sight, event: ev.Event, before: Sequence[ev.Event]) -> str:
    """Nothing, where the listener did it themselves or is told more in private."""
    match event:
        case ev.Slipped(seat, tell=True):
            return (
                _("Your tell shows!")
                if seat == sight.seat
                else ngettext("A tell!", "{count} tells!", 1)
            )
        case ev.Passed():
            return _("No doubts.")
        case ev.PileCleared():
            return without_a_play(event, sight.names)
        case ev.TurnPassed(seat) | ev.Dug(seat) if seat != sight.seat:
            return without_a_play(event, sight.names)
        case ev.Gave(seat, to, count) if sight.seat not in (seat, to):
            # Translators: {count} is cards, which the winner of a doubt hands to its loser.
            more = ngettext("{name} gets {count} more.", "{name} gets {count} more.", count)
            return more.format(name=sight.name(to))
        case ev.Pulled(seat) if seat != sight.seat:
            return _("{name} pulled a card.").format(name=sight.name(seat))
        case ev.GuessDue(closing_time=True):
            is_second = any(isinstance(each, ev.GuessDue) for each in before)
            return "" if is_second else _("Closing time!")
    return ""


def _own(sight: Sight, event: ev.Private) -> Iterator[Line]:
    match event:
        case ev.PileSeen(cards=cards):
            yield Line(_("You get: {cards}.").format(cards=_words(sight, cards)), True)
        case ev.CardSeen(card=card):
            yield Line(_("You pulled: {card}").format(card=card.words), True)
        case ev.BountySeen(seat, giver, to, cards):
            gave = _("You hand {name}: {cards}.").format(name=sight.name(to))
            got = _("{name} hands you: {cards}.").format(name=sight.name(giver))
            yield Line((gave if seat == giver else got).format(cards=_words(sight, cards)), True)


def _picks(port: Port, account: Account) -> Iterator[Line]:
    """Buttons pick cards and name suits for a listener, who must hear which."""
    view = account.view
    if not isinstance(view.prompt, PlayCards | ChooseCards):
        return
    selection = port.selection()
    if isinstance(selection, Picker) and selection.has_choice:
        yield Line(_("Rank: {ranks}").format(ranks=selection.rank.word(2)), True)
        yield spoken.held(view, selection.rank)
    if not selection.picked:
        return
    yield Line(
        _("Picked: {cards}.").format(cards=cards_words(selection.move().cards, view.options)), True
    )
    if isinstance(selection, Picker) and view.names_suits and selection.is_lie:
        yield Line(_("Named: {card}.").format(card=claim_words(selection.claim)), True)


def unearthed(sight: Sight) -> Iterator[Line]:
    """The treasure and the guesses. The game has ended, and its chest has been opened."""
    ending = sight.events[-1]
    if not (isinstance(ending, ev.GameEnded) and ending.treasure):
        return
    yield Line(_("The treasure: {cards}.").format(cards=_words(sight, ending.treasure)))
    for seat, guess in enumerate(ending.guesses):
        if guess and seat != sight.seat:
            words = _("{name} guessed: {cards}.")
            yield Line(words.format(name=sight.name(seat), cards=_words(sight, guess)))
