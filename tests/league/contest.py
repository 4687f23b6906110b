"""Plays one entrant against copies of another on the real referee, with the deal rotating."""

from game.arena.series import Entrant, Series, entrant
from game.rules.options import Options
from game.rules.spec import Game
from tests.league.person import game_as_a_person


def series(game, preset, first, others, games, seed, faces=False, seats=4):
    """An entrant is a name that the arena knows, or something that makes a bot."""
    seats = 2 if game is Game.TREASURE else seats
    table = tuple(
        entrant(each, game) if isinstance(each, str) else Entrant("recipe", each)
        for each in (first, *[others] * (seats - 1))
    )
    return Series(Options(game).with_preset(preset, seats), table, games, seed, faces)


def times_par(preset, recipe, level, seats, games, seed):
    """How often a recipe wins at I Doubt It, seated as a person."""
    table = series(Game.DOUBT, preset, recipe, level, games, seed, seats=seats)
    return seats * sum(share(game_as_a_person(table, n)) for n in range(games)) / games


def share(match, seat=0):
    return (seat in match.outcome.winners) / len(match.outcome.winners)
