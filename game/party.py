"""A match of several games at one table."""

from __future__ import annotations

from dataclasses import dataclass, replace
from fractions import Fraction

from game.chance import stream, subseed
from game.match import Record
from game.recap import winners_of
from game.rules.dealing import shuffled_deal
from game.rules.moves import Deal
from game.seating import TableSetup


@dataclass(frozen=True, slots=True)
class Party:
    """``results`` has each finished game's winners.

    ``earlier_games`` were played before this rematch; they keep the deal rotating.
    """

    setup: TableSetup
    seed: int
    results: tuple[tuple[int, ...], ...] = ()
    earlier_games: int = 0

    @property
    def game_seed(self) -> int:
        return subseed(self.seed, "game", len(self.results))

    @property
    def game_id(self) -> str:
        return f"party-{self.setup.options.game}-{self.game_seed:012x}"

    @property
    def finished(self) -> bool:
        return len(self.results) >= self.setup.games

    @property
    def standings(self) -> tuple[float, ...]:
        """Wins by seat. A shared win counts as its share."""
        wins = [Fraction()] * len(self.setup.players)  # exact, so that equal shares tie
        for winners in self.results:
            for seat in winners:
                wins[seat] += Fraction(1, len(winners))
        return tuple(map(float, wins))

    @property
    def champions(self) -> tuple[int, ...]:
        """The seats with most wins so far; none before the first result."""
        standings = self.standings
        return tuple(seat for seat, wins in enumerate(standings) if 0 < wins == max(standings))

    def deal(self) -> Deal:
        seats = len(self.setup.players)
        dealer = (self.earlier_games + len(self.results) - 1) % seats
        return shuffled_deal(self.setup.options, seats, dealer, stream(self.game_seed, "deal"))

    def after(self, record: Record) -> Party:
        if self.finished:
            raise ValueError("the match is over")
        return replace(self, results=(*self.results, winners_of(record)))

    def rematch(self) -> Party:
        played = self.earlier_games + len(self.results)
        return Party(self.setup, subseed(self.seed, "rematch"), earlier_games=played)
