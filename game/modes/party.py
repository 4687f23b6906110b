"""A match of several games at one table."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction

from game.catalog import GAMES, options_for
from game.chance import stream, subseed
from game.match import Record
from game.people.shares import Stint, stints_ended
from game.review.recap import winners_of
from game.rules.dealing import shuffled_deal
from game.rules.moves import Deal
from game.rules.spec import Preset
from game.table.seating import Player, TableSetup


def first_table(game: str, players: tuple[Player, ...] = ()) -> TableSetup:
    """What a party is offered before it has chosen: the rules that end soonest."""
    spec = GAMES[game].spec
    seats = len(players) if len(players) in spec.seats else spec.usual_seats
    return TableSetup(options_for(game).with_preset(Preset.BLITZ, seats), players, spec.party_games)


@dataclass(frozen=True, slots=True)
class Party:
    """``results`` has each finished game's winners.

    ``earlier_games`` were played before this rematch; they keep the deal rotating.
    Where the winner stays on, ``setup`` is the next game's, and ``bouts`` has the characters who
    sat in each finished one. ``stints`` are those who have left a seat in the game under way.
    """

    setup: TableSetup
    seed: int
    results: tuple[tuple[int, ...], ...] = ()
    earlier_games: int = 0
    bouts: tuple[tuple[str, ...], ...] = ()
    stints: tuple[Stint, ...] = ()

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
        all_have_played = len(self.results) > len(self.setup.waiting)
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
        counted = replace(self, results=(*self.results, winners), stints=())
        if not setup.waiting:
            return counted
        stays = winners[-1]  # after a draw, the challenger
        challenger, *queue = *setup.waiting, setup.players[1 - stays]
        turned = replace(setup, players=(setup.players[stays], challenger), waiting=tuple(queue))
        bout = tuple(player.character for player in setup.players)
        return replace(counted, setup=turned, bouts=(*self.bouts, bout))

    def rematch(self) -> Party:
        played = self.earlier_games + len(self.results)
        return Party(self.setup, subseed(self.seed, "rematch"), earlier_games=played)
