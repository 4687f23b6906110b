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


def _counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def _caption(play: SettledPlay, record: Record) -> str:
    player, words = name_in(record, play.seat), play.claim.words
    if play.doubter is None:
        if play.cards_left == 0:
            return f"{player} went out on {'a lie' if play.lie else 'the truth'}, unchallenged."
        if not play.lie:
            return f"{player} said {words}, and meant it."
        if play.false_cards < play.claim.count:
            return f"{player} hid {_counted(play.false_cards, 'false card')} among {words}."
        if play.showed_tell:
            return f"{player} lied about {words}, flinched, and still got away with it."
        return f"{player} claimed {words} on nerve alone, and nobody blinked."
    doubter, pile = name_in(record, play.doubter), _counted(play.pile_size, "card")
    if play.lie:
        return f"{doubter} saw through {player}, who picked up {pile}."
    if JOKER in play.cards and not play.bait:
        return f"{doubter} doubted {player}, ran into a joker and picked up {pile}."
    if not play.bait:
        ranks = play.claim.rank.word(play.claim.count)
        return f"{doubter} doubted {player}'s honest {ranks} and picked up {pile}."
    acted = any(isinstance(mark, Acted) for mark in play.hold)
    lure = "faked a tell" if acted else "flinched on the truth"
    return f"{player} {lure}, and {doubter} fell for it and took {pile}."


def name_in(record: Record, seat: int) -> str:
    """What the lie reel calls a seat."""
    if record.nicknames and record.nicknames[seat]:
        return record.nicknames[seat]
    name = record.names[seat] if seat < len(record.names) else ""
    return shortened(name.title(), _LONGEST_NAME) or f"Player {seat + 1}"


def _boldness(play: SettledPlay) -> int:
    going_out = 100 if play.cards_left == 0 else 0
    return going_out + 6 * play.false_cards + 3 * play.showed_tell + play.pile_size


def _pile(play: SettledPlay) -> int:
    return play.pile_size


# Title, which plays qualify, and how they rank. Later rows stand in for earlier ones.
_MOMENTS: tuple[tuple[str, Callable[[SettledPlay], bool], Callable[[SettledPlay], int]], ...] = (
    ("Boldest lie", lambda play: play.got_through, _boldness),
    ("Best bait", lambda play: play.bait, _pile),
    ("Worst doubt", lambda play: play.wrongly_doubted, _pile),
    ("Best catch", lambda play: play.caught, _pile),
    ("Another whopper", lambda play: play.got_through, _boldness),
    ("Plain truth", lambda play: not play.lie, lambda play: play.claim.count),
    ("Caught again", lambda play: play.caught, _pile),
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

    def give(title: str, deeds: Iterable[int], noun: str, rest: str = "", least: int = 1) -> None:
        counts = Counter(deeds)
        best = max([least, *counts.values()])
        for seat in sorted(counts):
            if counts[seat] == best and seat not in given:
                given[seat] = Award(seat, title, _counted(best, noun) + rest)
                return

    give("Silver tongue", (p.seat for p in plays if p.got_through), "lie", " got through")
    give("Lie detector", (s for p in plays if p.lie for s in p.doubters), "right doubt")
    give("Trap setter", (p.seat for p in plays if p.bait), "bait", " taken")
    give("Stone face", (p.seat for p in plays if p.clean_hold), "clean hold", least=2)
    give("Honest soul", (p.seat for p in plays if p.seat not in liars), "play", ", all true", 3)
    give("Open book", (p.seat for p in plays if p.caught), "lie", " found out", least=2)
    give("Suspicious mind", (s for p in plays if not p.lie for s in p.doubters), "wrong doubt")
    give("Loudmouth", (mark.seat for mark in heckles), "heckle", least=2)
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
