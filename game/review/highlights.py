"""The lie reel: a finished game's best moments, its awards and its chart."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal

from game.match import Match, Record
from game.people.names import shortened
from game.review.recap import SettledPlay, settled_plays
from game.rules.cards import JOKER, Card, Cards
from game.rules.claims import Claim
from game.rules.events import Acted, Heckled, Played
from game.rules.moves import Move
from game.table.clues import cards_shown, seen_cards
from game.words import Text, _, ngettext, pgettext

MOST_MOMENTS = 3
MOST_AWARDS = 4
_LONGEST_NAME = 10

MarkKind = Literal["lie", "caught", "wrong_doubt", "knew"]


@dataclass(frozen=True, slots=True)
class Moment:
    """``play`` counts from 1. ``pile_size`` includes the cards played."""

    title: str
    play: int
    claim: Claim
    cards: Cards
    doubter: int | None
    pile_size: int
    caption: str


@dataclass(frozen=True, slots=True)
class Award:
    seat: int
    title: str
    detail: str


@dataclass(frozen=True, slots=True)
class HandChart:
    """``sizes[seat][play]``, where play 0 is the deal. A mark is (seat, play, kind)."""

    sizes: tuple[tuple[int, ...], ...]
    marks: tuple[tuple[int, int, MarkKind], ...]


def _caption(play: SettledPlay, record: Record) -> str:
    name, claim = name_in(record, play.seat), play.claim.words
    if play.doubter is None:
        return _undoubted(play).format(name=name, claim=claim)
    return _doubted(play).format(name=name, claim=claim, doubter=name_in(record, play.doubter))


def _undoubted(play: SettledPlay) -> Text:
    if play.cards_left == 0:
        if play.lie:
            return _("{name} went out on a lie, unchallenged.")
        return _("{name} went out on the truth, unchallenged.")
    if not play.lie:
        return _("{name} said {claim}, and meant it.")
    if play.false_cards < play.claim.count:
        return ngettext(
            "{name} hid {count} false card among {claim}.",
            "{name} hid {count} false cards among {claim}.",
            play.false_cards,
        )
    if play.showed_tell:
        return _("{name} lied about {claim}, flinched, and still got away with it.")
    return _("{name} claimed {claim} on nerve alone, and nobody blinked.")


def _doubted(play: SettledPlay) -> Text:
    if play.lie:
        return ngettext(
            "{doubter} saw through {name}, who picked up {count} card.",
            "{doubter} saw through {name}, who picked up {count} cards.",
            play.pile_size,
        )
    if JOKER in play.cards and not play.bait:
        return ngettext(
            "{doubter} doubted {name}, ran into a joker and picked up {count} card.",
            "{doubter} doubted {name}, ran into a joker and picked up {count} cards.",
            play.pile_size,
        )
    if not play.bait:
        return ngettext(
            "{name} really had {claim}, so {doubter} picked up {count} card.",
            "{name} really had {claim}, so {doubter} picked up {count} cards.",
            play.pile_size,
        )
    if any(isinstance(mark, Acted) for mark in play.hold):
        return ngettext(
            "{name} faked a tell, and {doubter} fell for it and took {count} card.",
            "{name} faked a tell, and {doubter} fell for it and took {count} cards.",
            play.pile_size,
        )
    return ngettext(
        "{name} flinched on the truth, and {doubter} fell for it and took {count} card.",
        "{name} flinched on the truth, and {doubter} fell for it and took {count} cards.",
        play.pile_size,
    )


def name_in(record: Record, seat: int) -> str:
    """What the lie reel calls a seat."""
    if record.nicknames and record.nicknames[seat]:
        return record.nicknames[seat]
    name = record.names[seat] if seat < len(record.names) else ""
    return shortened(name.title(), _LONGEST_NAME) or _("Player {seat}").format(seat=seat + 1)


def _boldness(play: SettledPlay) -> int:
    going_out = 100 if play.cards_left == 0 else 0
    return going_out + 6 * play.false_cards + 3 * play.showed_tell + play.pile_size


def _pile(play: SettledPlay) -> int:
    return play.pile_size


# Title, which plays qualify, and how they rank. Later rows stand in for earlier ones.
_MOMENTS: tuple[tuple[str, Callable[[SettledPlay], bool], Callable[[SettledPlay], int]], ...] = (
    (_("Boldest lie"), lambda play: play.got_through, _boldness),
    (_("Best bait"), lambda play: play.bait, _pile),
    (_("Worst doubt"), lambda play: play.wrongly_doubted, _pile),
    (_("Best catch"), lambda play: play.caught, _pile),
    (_("Another whopper"), lambda play: play.got_through, _boldness),
    (_("Plain truth"), lambda play: not play.lie, lambda play: play.claim.count),
    (_("Caught again"), lambda play: play.caught, _pile),
)


def moments(record: Record) -> list[Moment]:
    """Up to three different plays, the best story first."""
    plays = settled_plays(record)
    found = []
    for title, qualifies, merit in _MOMENTS:
        if play := max(filter(qualifies, reversed(plays)), key=merit, default=None):
            plays.remove(play)
            caption = _caption(play, record)
            found.append(
                Moment(
                    title,
                    play.number,
                    play.claim,
                    play.cards,
                    play.doubter,
                    play.pile_size,
                    caption,
                )
            )
    return found[:MOST_MOMENTS]


def awards(record: Record) -> list[Award]:
    """Each goes to a seat that nobody bettered at it, and no seat gets two."""
    plays = settled_plays(record)
    liars = {play.seat for play in plays if play.lie}
    heckles = [mark for play in plays for mark in play.hold if isinstance(mark, Heckled)]
    given: dict[int, Award] = {}

    def give(
        title: str, deeds: Iterable[int], detail: Callable[[int], str], least: int = 1
    ) -> None:
        counts = Counter(deeds)
        best = max([least, *counts.values()])
        for seat in sorted(counts):
            if counts[seat] == best and seat not in given:
                given[seat] = Award(seat, title, detail(best))
                return

    give(
        pgettext("award", "Silver tongue"),
        (p.seat for p in plays if p.got_through),
        lambda count: ngettext("{count} lie got through", "{count} lies got through", count),
    )
    give(
        pgettext("award", "Lie detector"),
        (s for p in plays if p.lie for s in p.doubters),
        lambda count: ngettext("{count} right doubt", "{count} right doubts", count),
    )
    give(
        pgettext("award", "Trap setter"),
        (p.seat for p in plays if p.bait),
        lambda count: ngettext("{count} bait taken", "{count} baits taken", count),
    )
    give(
        pgettext("award", "Stone face"),
        (p.seat for p in plays if p.clean_hold),
        lambda count: ngettext("{count} clean hold", "{count} clean holds", count),
        least=2,
    )
    give(
        pgettext("award", "Honest soul"),
        (p.seat for p in plays if p.seat not in liars),
        lambda count: ngettext("{count} play, all true", "{count} plays, all true", count),
        least=3,
    )
    give(
        pgettext("award", "Open book"),
        (p.seat for p in plays if p.caught),
        lambda count: ngettext("{count} lie found out", "{count} lies found out", count),
        least=2,
    )
    give(
        pgettext("award", "Suspicious mind"),
        (s for p in plays if not p.lie for s in p.doubters),
        lambda count: ngettext("{count} wrong doubt", "{count} wrong doubts", count),
    )
    give(
        pgettext("award", "Loudmouth"),
        (mark.seat for mark in heckles),
        lambda count: ngettext("{count} heckle", "{count} heckles", count),
        least=2,
    )
    return list(given.values())[:MOST_AWARDS]


def hand_chart(record: Record) -> HandChart:
    marks: list[tuple[int, int, MarkKind]] = []
    for play in settled_plays(record):
        if play.lie:
            marks.append((play.seat, play.number, "caught" if play.caught else "lie"))
        elif play.doubter is not None:
            marks.append((play.doubter, play.number, "wrong_doubt"))
    for seat, number in enumerate(knew_at(record)):
        if number is not None:
            marks.append((seat, number, "knew"))
    by_play = _hand_sizes_by_play(Match(record.deal), record.moves)
    return HandChart(tuple(zip(*by_play, strict=True)), tuple(sorted(marks, key=lambda m: m[1])))


def _hand_sizes_by_play(match: Match, moves: Iterable[Move]) -> list[tuple[int, ...]]:
    """A dig counts towards the play that follows it."""
    sizes = {0: match.public_view().hand_sizes}
    for move in moves:
        match.apply(move)
        view = match.public_view()
        if view.claim is None and (view.decision is None or view.decision.leader is None):
            sizes.setdefault(view.plays, view.hand_sizes)
    return list(sizes.values())


def knew_at(record: Record) -> tuple[int | None, ...]:
    """In Treasure, the play by which each seat had seen every card but the treasure."""
    deal = record.deal
    if not deal.options.spec.cards_are_clues:
        return (None,) * len(deal.hands)
    match = Match.from_record(record)
    dealt = {card for hand in deal.hands for card in hand}
    return tuple(_saw_all_by(match, seat, dealt) for seat in range(len(deal.hands)))


def _saw_all_by(match: Match, seat: int, cards: set[Card]) -> int | None:
    unseen, plays = set(cards), 0
    for event in match.events(seat):
        plays += isinstance(event, Played)
        unseen.difference_update(cards_shown(event))
        if not unseen:
            return plays
    return None


def cards_seen_count(record: Record) -> tuple[int, ...]:
    match = Match.from_record(record)
    return tuple(len(seen_cards(match.events(seat))) for seat in range(len(record.deal.hands)))
