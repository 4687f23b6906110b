"""Who sits in the Show's next game."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.bots.bot import FILLING_LEVEL
from game.modes.board import Board
from game.people.characters import CHARACTERS
from game.people.handover import Players, is_bots_own
from game.people.names import name_key
from game.table.seating import Player, TableSetup

_IN_A_CROWD = 6


def seats_for(
    setup: TableSetup, board: Board, is_final: bool, is_here: Callable[[Player], bool]
) -> tuple[Players, Players]:
    """The table, and those who sit out. Whoever stays keeps their place on the screen."""
    sizes = setup.options.spec.seats

    def turn(player: Player) -> tuple[object, ...]:
        """Those who have played least go first. The final is for the leaders."""
        entry, is_away = board.entry_of(player), not (player.is_person and is_here(player))
        if is_final:
            return is_away, bool(entry.games), -entry.points
        return is_away, len(entry.games), entry.games[-1:], entry.points

    people = sorted((p for p in setup.everyone if not is_bots_own(p)), key=turn)
    seats = table_size(len(people), setup)
    chosen, out = people[:seats], people[seats:]
    if setup.bots_asked or len(people) < sizes[0]:
        chosen += [p for p in setup.players if is_bots_own(p)][: seats - len(chosen)]
    stayers = [player for player in setup.players if player in chosen]
    comers = _cast_apart([player for player in chosen if player not in stayers], stayers)
    table = [p if p in stayers else comers.pop(0) for p in setup.players if p in stayers or comers]
    table += comers
    while len(table) < sizes[0]:
        taken = {name for p in table for name in (p.character, name_key(p.name))}
        table.append(Player(next(c for c in CHARACTERS if c not in taken), FILLING_LEVEL))
    return tuple(table), tuple(out)


def table_size(people: int, setup: TableSetup) -> int:
    """Once some must sit out anyway, a smaller table is quicker. It still seats half of them."""
    most = setup.options.spec.seats[-1]
    return most if people <= most else min(max(_IN_A_CROWD, -(-people // 2)), most)


def _cast_apart(comers: Sequence[Player], seated: Sequence[Player]) -> list[Player]:
    """There are more people than characters, so some borrow another. Their name stays."""
    free = [each for each in CHARACTERS if all(each != player.character for player in seated)]
    wanted, cast = {player.character for player in comers}, []
    for player in comers:
        if player.character not in free:
            borrowed = min(free, key=wanted.__contains__)
            player = replace(player, character=borrowed, nickname=player.name)
        free.remove(player.character)
        cast.append(player)
    return cast
