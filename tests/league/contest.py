"""Plays one entrant against copies of another on the real referee, with the deal rotating."""

from game.arena.series import Entrant, Series, entrant
from game.rules.options import Options
from game.rules.spec import Game, Preset
from tests.league.person import game_as_a_person


def series(game, preset, first, others, games, seed, faces=False, seats=4):
    """An entrant is a name that the arena knows, or something that makes a bot."""
    seats = 2 if game is Game.TREASURE else seats
    table = tuple(
        entrant(each, game) if isinstance(each, str) else Entrant("recipe", each)
        for each in (first, *[others] * (seats - 1))
    )
    return Series(Options(game).with_preset(preset, seats), table, games, seed, faces)


def sits_as_a_person(preset):
    """Where winning a doubt pays, the race for it and the faces matter."""
    return preset in (Preset.BLITZ, Preset.BLUFF)


def game_of(table, number):
    if sits_as_a_person(table.options.preset):
        return game_as_a_person(table, number)
    return table.play(number)


def share(match, seat=0):
    return (seat in match.outcome.winners) / len(match.outcome.winners)
