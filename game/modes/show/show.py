"""A Show in progress: a party whose rules, room and seats change from game to game."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from game.chance import stream, subseed
from game.match import Match, Record
from game.modes.board import FOR_A_VOTE, Board, Entry
from game.modes.party import Party, named_apart
from game.modes.show import points
from game.modes.show.acts import ACTS, Act, Venue, running_order, venue_of
from game.modes.show.points import Sheet
from game.modes.show.seats import seats_for
from game.people.characters import CHARACTERS
from game.people.handover import in_company, is_bots_own
from game.review.recap import SettledPlay, settled_plays, winners_of
from game.rules.dealing import shuffled_deal
from game.rules.moves import Deal, Play
from game.rules.spec import USUAL_SEATS
from game.table.seating import Player, TableSetup


@dataclass(frozen=True, slots=True)
class Show(Party):
    """``setup`` is the next game's, and those ``waiting`` sit it out in the audience.

    ``acts`` is the running order.
    """

    acts: tuple[str, ...] = ()

    @property
    def act(self) -> Act:
        return ACTS[self.acts[self._number]]

    @property
    def venue(self) -> Venue:
        return venue_of(self._number, len(self.acts))

    @property
    def _number(self) -> int:
        return min(len(self.results), len(self.acts) - 1)

    @property
    def is_final(self) -> bool:
        return len(self.results) == len(self.acts) - 1

    @property
    def played_out(self) -> bool:
        return len(self.results) >= len(self.acts)

    @property
    def finished(self) -> bool:
        return self.played_out

    def deal(self) -> Deal:
        """Five games cannot give everyone the lead, so it is drawn."""
        seats, rng = len(self.setup.players), stream(self.game_seed, "deal")
        return shuffled_deal(self.setup.options, seats, rng.randrange(seats), rng)

    def scored(self, record: Record) -> Iterator[tuple[Entry, Sheet]]:
        """Each entry after the game that is over, but for its votes, and all that it earned."""
        plays, left = settled_plays(record), Match.from_record(record).public_view().hand_sizes
        verdicts = {play.number: play.lie for play in plays}
        players, out = self.setup.players, [p for p in self.setup.waiting if not is_bots_own(p)]
        board = self.board.with_players([*players, *out])
        done = self._deeds(board, record, plays)
        seats = {board.line_of(player): seat for seat, player in enumerate(players)}
        watchers = set(map(board.line_of, out))
        for line in sorted(range(len(board.entries)), key=lambda i: seats.get(i, len(players))):
            entry, deeds, placing, watching = board.entries[line], done[line], 0, 0
            if (seat := seats.get(line)) is not None:
                deeds["wins"] = left[seat] == min(left)
                placing = points.placing_points(seat, left, self.is_final)
                entry = replace(entry, games=(*entry.games, len(self.results)))
            elif line in watchers or entry.votes:
                deeds["watched"] = 1
                could_vote = entry.player.phone or entry.votes  # a removed guest loses the phone
                watching = points.FOR_WATCHING if could_vote else points.FOR_WAITING
            elif not deeds.total():
                continue
            sheet, votes = points.sheet_of(placing, deeds), entry.calls(verdicts).net * FOR_A_VOTE
            yield entry.plus(sum(sheet) + watching, deeds), sheet._replace(votes=watching + votes)

    def _deeds(
        self, board: Board, record: Record, plays: Sequence[SettledPlay]
    ) -> defaultdict[int | None, Counter[str]]:
        """By line of the board. A seat may change hands, but what was done in it does not."""
        done: defaultdict[int | None, Counter[str]] = defaultdict(Counter)
        laid_at = (number for number, move in enumerate(record.moves) if isinstance(move, Play))
        for at, play in zip(laid_at, plays, strict=True):
            for seat, last in enumerate(self.setup.players):
                move = at + (seat != play.seat)  # the others' answer is the next move
                held = (s.player for s in self.stints if s.seat == seat and move < s.until)
                done[board.line_of(next(held, last))].update(points.deeds_of(seat, [play]))
        return done

    def after(self, record: Record) -> Show:
        if self.played_out:
            raise ValueError("the Show is over")
        results, board = (*self.results, winners_of(record)), self.board
        for entry, _ in self.scored(record):
            board = board.with_entry(entry)
        board = board.settled({play.number: play.lie for play in settled_plays(record)})
        return replace(self, results=results, board=board, stints=()).with_first(lambda _: True)

    def with_everyone(self, everyone: Sequence[Player]) -> Show:
        seats = len(self.setup.players)
        players, waiting = tuple(everyone[:seats]), tuple(everyone[seats:])
        return replace(self, setup=replace(self.setup, players=players, waiting=waiting))

    def joined_by(self, person: Player) -> Show:
        """There is always room."""
        everyone = in_company(self.setup.everyone)
        person = replace(person, character=person.character or CHARACTERS[0])
        return self.with_everyone([*everyone, named_apart(person, everyone)])

    def with_first(self, is_here: Callable[[Player], bool]) -> Show:
        """Seats the next game. Someone who is away gets a seat only if nobody else wants it."""
        if self.played_out:
            return self
        players, out = seats_for(self.setup, self.board, self.is_final, is_here)
        options = self.act.options(len(players))
        entries = self.board.entries
        board = Board(tuple(e for e in entries if not is_bots_own(e.player) or e.player in players))
        setup = replace(self.setup, options=options, players=players, waiting=out)
        return replace(self, setup=setup, board=board.with_players(players + out))

    def rematch(self) -> Show:
        return new_show(self.setup, len(self.acts), subseed(self.seed, "rematch"), self.acts)


def new_show(table: TableSetup, games: int, seed: int, last: tuple[str, ...] = ()) -> Show:
    """For everyone at that ``table``, whatever its rules. ``last`` is the order before."""
    acts = running_order(games, stream(seed, "acts"), last)
    options = ACTS[acts[0]].options(USUAL_SEATS)
    setup = TableSetup(options, table.players, games, False, table.waiting, table.bots_asked)
    return Show(setup, seed, acts=acts).with_first(lambda _: True)
