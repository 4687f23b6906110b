"""A party's board: everyone's points, and the audience's votes in the game under way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.people.handover import is_bots_own
from game.people.names import name_key
from game.table.seating import Player

FOR_A_VOTE = 10
LIE, TRUTH, SILENT = "LT-"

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


class Place(NamedTuple):
    """``number`` counts from 1, and is shared in a tie."""

    number: int
    entry: Entry


@dataclass(frozen=True, slots=True)
class Board:
    entries: tuple[Entry, ...] = ()

    def entry_of(self, player: Player) -> Entry:
        """A person is known by their phone, or else by their name, which outlasts a browser."""
        index = self._index_of(player)
        return Entry(player) if index is None else replace(self.entries[index], player=player)

    def _index_of(self, player: Player) -> int | None:
        known = [entry.player for entry in self.entries]
        matches = [i for i, each in enumerate(known) if player.phone and each.phone == player.phone]
        key = name_key(player.name), is_bots_own(player)
        matches = matches or [
            i for i, each in enumerate(known) if (name_key(each.name), is_bots_own(each)) == key
        ]
        return next(iter(matches), None)

    def with_entry(self, entry: Entry) -> Board:
        index = self._index_of(entry.player)
        if index is None:
            return Board((*self.entries, entry))
        return Board((*self.entries[:index], entry, *self.entries[index + 1 :]))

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

    @property
    def places(self) -> list[Place]:
        entries = sorted(self.entries, key=lambda entry: -entry.points)
        points = [entry.points for entry in entries]
        return [Place(points.index(entry.points) + 1, entry) for entry in entries]

    def place_of(self, player: Player) -> Place | None:
        index = self._index_of(player)
        return next(
            (p for p in self.places if index is not None and p.entry is self.entries[index]), None
        )
