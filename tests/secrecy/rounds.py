"""How twins can differ over jokers, passes, leads and payback."""

from game.match import Match
from game.rules.cards import JOKER, Suit
from game.rules.claims import true_cards
from game.rules.events import Doubted
from game.rules.moves import Give, Pass, Play
from game.table.picking import Picker

# Each difference, and what the common story must have for it.
NEEDS = {
    "joker for a true card": "play",
    "joker for junk": "play",
    "passes with and without": "pass",
    "leads from another hand": "lead",
    "payback": "payback",
}


def has_joker(cards):
    return JOKER in cards


def is_payback(match, move):
    doubts = (event for event in reversed(match.events()) if isinstance(event, Doubted))
    return isinstance(move, Give) and next(doubts).honest


def differences(twins):
    """Each is a seat, and a name from ``NEEDS``."""
    games = Match(twins.one.deal), Match(twins.other.deal)
    for number, moves in enumerate(zip(twins.one.moves, twins.other.moves, strict=True)):
        if number >= twins.past:
            yield from ((moves[0].seat, name) for name in _before(games, moves))
        for game, move in zip(games, moves, strict=True):
            game.apply(move)


def _before(games, moves):
    move = moves[0]
    if is_payback(games[0], move) and sorted(move.cards) != sorted(moves[1].cards):
        yield "payback"
    if not isinstance(move, Play | Pass):
        return
    views = [game.view(move.seat) for game in games]
    if isinstance(move, Pass):
        if len({bool(true_cards(view.hand, view.rank)) for view in views}) == 2:
            yield "passes with and without"
        return
    if views[0].leads and len({Picker(view, list(Suit)).rank for view in views}) == 2:
        yield "leads from another hand"
    rank = move.rank or views[0].rank
    plain, wild = sorted((each.cards for each in moves), key=has_joker)
    if has_joker(wild) and not has_joker(plain) and true_cards(wild, rank) == wild:
        yield "joker for a true card" if true_cards(plain, rank) == plain else "joker for junk"
