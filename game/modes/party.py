"""A match of several games at one table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from game.catalog import GAMES, options_for
from game.chance import stream, subseed
from game.match import Record
from game.modes.board import Board
from game.people.characters import CHARACTERS
from game.people.handover import in_company, is_bots_own
from game.people.names import distinct_name
from game.people.shares import Stint, stints_ended
from game.review.recap import settled_plays, winners_of
from game.rules.dealing import shuffled_deal
from game.rules.moves import Deal
from game.table.seating import Player, TableSetup, most_people


def first_table(game: str) -> TableSetup:
    """What a party is offered before it has chosen: the rules that suit company best."""
    spec = GAMES[game].spec
    options = options_for(game).with_preset(spec.party_preset, spec.usual_seats)
    return TableSetup(options, (), spec.party_games, notebook=spec.cards_are_clues)


@dataclass(frozen=True, slots=True)
class Party:
    """``results`` has each finished game's winners.

    ``earlier_games`` were played before this rematch; they keep the deal rotating.
    Where the winner stays on, ``setup`` is the next game's, and ``bouts`` has the characters who
    sat in each finished one. ``stints`` are those who have left a seat in the game under way.
    ``arrivals`` has each latecomer's character, and how many games they missed.
    The ``board`` is the audience's, and lasts through rematches.
    """

    setup: TableSetup
    seed: int
    results: tuple[tuple[int, ...], ...] = ()
    earlier_games: int = 0
    bouts: tuple[tuple[str, ...], ...] = ()
    stints: tuple[Stint, ...] = ()
    arrivals: tuple[tuple[str, int], ...] = ()
    board: Board = field(default_factory=Board)

    @property
    def has_phones(self) -> bool:
        voters = (entry.player for entry in self.board.entries)
        return any(player.phone for player in (*self.setup.everyone, *voters))

    @property
    def game_seed(self) -> int:
        return subseed(self.seed, "game", len(self.results))

    @property
    def game_id(self) -> str:
        return f"party-{self.setup.options.game}-{self.game_seed:012x}"

    @property
    def finished(self) -> bool:
        """Whether the match is decided, which may be before all its games are played."""
        if self.setup.waiting or self.played_out:
            return self.played_out
        *_, second, first = sorted(self._wins)
        return first > second + self.setup.games - len(self.results)

    @property
    def played_out(self) -> bool:
        """Whether no game is left. Everyone in a queue gets at least one."""
        if not self.setup.waiting:
            return len(self.results) >= self.setup.games
        delay = max((missed - 1 for _, missed in self.arrivals), default=0)
        all_have_played = len(self.results) > len(self.setup.waiting) + delay
        return all_have_played and max(self._wins) >= self.setup.wins_needed

    @property
    def standings(self) -> tuple[float, ...]:
        """Wins by seat, and then along any queue. A shared win counts as its share."""
        return tuple(map(float, self._wins))

    @property
    def _wins(self) -> list[Fraction]:
        cast = [player.character for player in self.setup.everyone]
        wins = [Fraction()] * len(cast)  # exact, so that equal shares tie
        for game, winners in enumerate(self.results):
            for seat in winners:
                place = cast.index(self.bouts[game][seat]) if self.bouts else seat
                if game >= dict(self.arrivals).get(cast[place], 0):
                    wins[place] += Fraction(1, len(winners))
        return wins

    @property
    def champions(self) -> tuple[int, ...]:
        """The seats with most wins so far; none before the first result."""
        standings = self.standings
        return tuple(seat for seat, wins in enumerate(standings) if 0 < wins == max(standings))

    def deal(self) -> Deal:
        seats = len(self.setup.players)
        dealer = (self.earlier_games + len(self.results) - 1) % seats
        if self.setup.waiting:
            dealer = seats - 1  # the challenger, so whoever stayed on has to lead
        return shuffled_deal(self.setup.options, seats, dealer, stream(self.game_seed, "deal"))

    def reseated(self, players: tuple[Player, ...], record: Record | None) -> Party:
        """``record`` is the game under way, if there is one."""
        ended = stints_ended(self.setup.players, players, len(record.moves) if record else 0)
        setup = replace(self.setup, players=players)
        return replace(self, setup=setup, stints=(*self.stints, *ended))

    def after(self, record: Record) -> Party:
        if self.played_out:
            raise ValueError("the match is over")
        winners, setup = winners_of(record), self.setup
        board = self.board.settled({play.number: play.lie for play in settled_plays(record)})
        counted = replace(self, results=(*self.results, winners), stints=(), board=board)
        if not setup.waiting:
            return counted
        stays = winners[-1]  # after a draw, the challenger
        challenger, *queue = *setup.waiting, setup.players[1 - stays]
        turned = replace(setup, players=(setup.players[stays], challenger), waiting=tuple(queue))
        bout = tuple(player.character for player in setup.players)
        return replace(counted, setup=turned, bouts=(*self.bouts, bout)).with_first(lambda _: True)

    def with_everyone(self, everyone: Sequence[Player]) -> Party:
        """Between games. A preset follows the size of its table."""
        setup = self.setup
        seats = min(len(everyone), setup.options.spec.seats[-1])
        options = setup.options.fitted_to(seats, len(setup.players))
        players, waiting = tuple(everyone[:seats]), tuple(everyone[seats:])
        return replace(
            self, setup=replace(setup, options=options, players=players, waiting=waiting)
        )

    def joined_by(self, person: Player) -> Party | None:
        """Between games: in a bot's place, or else in a new one. None if there is no room."""
        everyone, bouts = list(in_company(self.setup.everyone)), self.bouts
        if bots := [player for player in everyone if is_bots_own(player)]:
            bot = max(bots, key=lambda bot: bot.character == person.character)
            place = everyone.index(bot)
            everyone[place] = person = _set_apart(person, [p for p in everyone if p != bot])
            renamed = {bot.character: person.character}
            bouts = tuple(tuple(renamed.get(each, each) for each in bout) for bout in bouts)
        elif len(everyone) == most_people(self.setup.options):
            return None
        elif len(everyone) < self.setup.options.spec.seats[-1] or not self.results:
            everyone.append(person := _set_apart(person, everyone))
        else:
            if not self.setup.waiting:  # from now on the winner stays on
                bouts = (tuple(player.character for player in everyone),) * len(self.results)
                everyone.insert(0, everyone.pop(self.results[-1][-1]))
            everyone.insert(-1, person := _set_apart(person, everyone))  # before the last loser
        cast = {player.character for player in everyone} - {person.character}
        arrivals = [each for each in self.arrivals if each[0] in cast]
        arrivals += [(person.character, len(self.results))] * bool(self.results)
        return replace(self.with_everyone(everyone), bouts=bouts, arrivals=tuple(arrivals))

    def with_first(self, is_here: Callable[[Player], bool]) -> Party:
        """In a queue, those who are here play. The rest keep their order, but bots drop out."""
        setup = self.setup
        if not setup.waiting:
            return self
        by_need = sorted(
            setup.everyone, key=lambda p: (is_bots_own(p) or not is_here(p), is_bots_own(p))
        )
        players = by_need[: len(setup.players)]
        rest = [player for player in setup.everyone if player not in players]
        return self.with_everyone(players + [p for p in rest if self.results or not is_bots_own(p)])

    def rematch(self) -> Party:
        played = self.earlier_games + len(self.results)
        again = Party(
            self.setup, subseed(self.seed, "rematch"), earlier_games=played, board=self.board
        )
        people = [player for player in self.setup.everyone if not is_bots_own(player)]
        needs_bots = self.setup.bots_asked or len(people) < self.setup.options.spec.seats[0]
        return again if needs_bots else again.with_everyone(people)


def _set_apart(person: Player, others: Sequence[Player]) -> Player:
    """With a character and a name that nobody else has."""
    taken = {other.character for other in others}
    character = next(each for each in (person.character, *CHARACTERS) if each and each not in taken)
    return named_apart(replace(person, character=character), others)


def named_apart(person: Player, others: Sequence[Player]) -> Player:
    name = distinct_name(person.name, (other.name for other in others))
    return person if name == person.name else replace(person, nickname=name)
