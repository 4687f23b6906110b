"""What a table plays, apart from who sits at it."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from game.bots.bot import FILLING_LEVEL
from game.people.characters import CHARACTERS
from game.rules.spec import GameOptions
from game.table.seating import Company, HandMode, Player, TableSetup, most_people


class TableRules(NamedTuple):
    """``seats`` is the size of table that they were chosen for. It tells a preset's own deck,
    which follows the table, from one that somebody picked."""

    options: GameOptions
    games: int
    notebook: bool
    seats: int

    @classmethod
    def of(cls, table: TableSetup) -> TableRules:
        spec, seats = table.options.spec, len(table.players)
        seats = seats if seats in spec.seats else spec.usual_seats
        return cls(table.options, table.games, table.notebook, seats)

    def has_room_for(self, company: Company) -> bool:
        return len(company.people) <= most_people(self.options)

    def at(self, company: Company) -> TableSetup:
        """With the bots that this game needs or has room for. People beyond its seats queue."""
        sizes, people = self.options.spec.seats, company.people
        needs_bots = company.bots_asked or len(people) < sizes[0]
        size = max(min(len(company.players), sizes[-1]) if needs_bots else 0, sizes[0])
        taken = {player.character for player in company.players}
        spare = [Player(name, FILLING_LEVEL) for name in CHARACTERS if name not in taken]
        cast = [*company.players, *spare]
        bots = [player for player in cast if not player.is_person][: max(size - len(people), 0)]
        everyone = tuple(self._able(p) for p in cast if p.is_person or p in bots)
        players, waiting = everyone[: sizes[-1]], everyone[sizes[-1] :]
        options = self.options.fitted_to(len(players), self.seats)
        return TableSetup(options, players, self.games, self.notebook, waiting, company.bots_asked)

    def _able(self, player: Player) -> Player:
        must_look = player.hand is HandMode.FEEL and not self.options.can_feel
        return replace(player, hand=HandMode.PEEK) if must_look else player
