"""A table that is rebuilt in mid-game, by Continue or by stepping through a replay."""

from game.match import Record
from game.rules.cards import Suit, parse_card
from game.rules.moves import Doubt, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode
from scenes.flows.launch import watching
from scenes.input.buttons import Button
from tests.support.tables import cards, deal_with, sit, table_of

OPTIONS = Options(Game.TREASURE)
DEAL = deal_with(OPTIONS, ["10H JD QC QS", "JS"], "KH AC")
MOVES = (
    Play(0, cards("JD"), (Suit.HEARTS,)),
    Doubt((1,)),
    Pull(1, parse_card("QC")),
    Play(1, cards("JS"), (Suit.SPADES,)),
    Doubt(),
)


def test_only_clues_that_their_seat_has_not_played_on_from_are_shown_again(app):
    setup, people = table_of([HandMode.PEEK] * 2, OPTIONS), [app.keys(), app.keys(1)]
    lie = Play(0, cards("10H"), (Suit.HEARTS,)), Doubt((1,)), Pull(1, parse_card("QS"))
    reply = Play(1, cards("10S"), (Suit.SPADES,))
    for moves, owed in (
        (MOVES[:3], [1]),
        (MOVES, []),
        ((*MOVES, *lie), [0, 1]),
        ((*MOVES, *lie, reply), [0]),
    ):
        looks = sit(app, setup, people, DEAL, moves).looks.waiting
        assert sorted(look.seat for look in looks if look.at) == owed


def test_a_replay_stepped_into_a_window_has_nobody_to_wait_for(app):
    app.app.start(watching(Record(DEAL, MOVES)))
    app.keys().tap(Button.RIGHT)
    assert app.shows("Move 1 of 5") and not app.shows("READY...")
