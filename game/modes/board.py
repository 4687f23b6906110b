"""A party's board: everyone's points, and the audience's votes in the game under way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache, reduce
from itertools import zip_longest
from typing import NamedTuple

from game.people.handover import is_bots_own
from game.people.names import name_key
from game.table.seating import Player

FOR_A_VOTE = 10
LIE, TRUTH, SILENT = "LT-"  # not translated

Verdicts = Mapping[int, bool]  # by a play's number, whether it was a lie


class Calls(NamedTuple):
    """Votes or doubts. A wrong one cancels a right one, so calling everything earns nothing."""

    right: int = 0
    wrong: int = 0

    @property
    def net(self) -> int:
        return max(self.right - self.wrong, 0)


@dataclass(frozen=True, slots=True)
class Entry:
    """``points`` and ``deeds`` are from finished games, and ``games`` are those that they sat in.

    ``votes`` has a letter for each play of the game under way, as far as their last vote.
    Someone who ``watches`` wants no seat.
    """

    player: Player
    points: int = 0
    deeds: Mapping[str, int] = field(default_factory=dict)
    games: tuple[int, ...] = ()
    votes: str = ""
    watches: bool = False

    def vote_on(self, play: int) -> str:
        return self.votes[play - 1 : play] or SILENT

    def calls(self, verdicts: Verdicts) -> Calls:
        voted = ((self.vote_on(play), lie) for play, lie in verdicts.items())
        marks = [(vote == LIE) == lie for vote, lie in voted if vote != SILENT]
        return Calls(marks.count(True), marks.count(False))

    def plus(self, points: int, deeds: Mapping[str, int]) -> Entry:
        done = dict(Counter(self.deeds) + Counter(deeds))
        return replace(self, points=self.points + points, deeds=done)

    def merged(self, other: Entry) -> Entry:
        """Both are one person's, who still has only one vote on each play."""
        both = zip_longest(self.votes, other.votes, fillvalue=SILENT)
        votes = "".join(theirs if ours == SILENT else ours for ours, theirs in both)
        games = tuple(sorted({*self.games, *other.games}))
        return replace(self.plus(other.points, other.deeds), games=games, votes=votes)


class Place(NamedTuple):
    """``number`` counts from 1, and is shared in a tie."""

    number: int
    entry: Entry


_name_key = lru_cache(maxsize=256)(name_key)  # every vote looks through all the names


def _known_as(player: Player) -> tuple[str, bool]:
    return _name_key(player.name), is_bots_own(player)


@dataclass(frozen=True)
class Board:
    """A person is known by their phone, or else by their name, which outlasts a browser.

    Someone who votes from a new browser, and only then says who they are, has two lines. These
    become one.
    """

    entries: tuple[Entry, ...] = ()

    @cached_property
    def _names(self) -> list[tuple[str, bool]]:
        return [_known_as(entry.player) for entry in self.entries]

    def _lines_of(self, player: Player) -> list[int]:
        phones = (entry.player.phone for entry in self.entries)
        lines = [i for i, phone in enumerate(phones) if phone and phone == player.phone]
        name = _known_as(player)
        return lines + [i for i, each in enumerate(self._names) if each == name and i not in lines]

    def line_of(self, player: Player) -> int | None:
        return next(iter(self._lines_of(player)), None)

    def entry_of(self, player: Player) -> Entry:
        own = [self.entries[line] for line in self._lines_of(player)] or [Entry(player)]
        return replace(reduce(Entry.merged, own), player=player)

    def with_entry(self, entry: Entry) -> Board:
        if not (lines := self._lines_of(entry.player)):
            return Board((*self.entries, entry))
        kept = ((i, each) for i, each in enumerate(self.entries) if i not in lines[1:])
        return Board(tuple(entry if i == lines[0] else each for i, each in kept))

    def with_players(self, players: Iterable[Player]) -> Board:
        """Each has one line, which says who they are now."""
        return reduce(lambda board, each: board.with_entry(board.entry_of(each)), players, self)

    def with_vote(self, voter: Player, play: int, lie: bool, watches: bool = False) -> Board:
        entry = replace(self.entry_of(voter), watches=watches)
        votes = entry.votes[: play - 1].ljust(play - 1, SILENT) + (LIE if lie else TRUTH)
        return self.with_entry(replace(entry, votes=votes))

    def lean(self, play: int) -> tuple[int, int]:
        """How many say that it is a lie, and how many the truth."""
        votes = [entry.vote_on(play) for entry in self.entries]
        return votes.count(LIE), votes.count(TRUTH)

    def settled(self, verdicts: Verdicts) -> Board:
        """Once the game is over."""

        def paid(entry: Entry) -> Entry:
            calls = entry.calls(verdicts)
            deeds = {"right_votes": calls.right, "wrong_votes": calls.wrong}
            return replace(entry.plus(calls.net * FOR_A_VOTE, deeds), votes="")

        return Board(tuple(map(paid, self.entries)))

    @cached_property
    def places(self) -> list[Place]:
        entries = sorted(self.entries, key=lambda entry: -entry.points)
        points = [entry.points for entry in entries]
        return [Place(points.index(entry.points) + 1, entry) for entry in entries]

    def place_of(self, player: Player) -> Place | None:
        index = self.line_of(player)
        return next(
            (p for p in self.places if index is not None and p.entry is self.entries[index]), None
        )
