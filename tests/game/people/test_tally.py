from game.people.shares import shares_of
from game.people.tally import Tally, tally_of
from game.table.seating import Player
from tests.game.story import story

PEOPLE = [Player(name) for name in ("vix", "otto", "finn")]


def test_each_seat_is_credited_with_its_own_deeds():
    assert [*map(tally_of, shares_of(story(), PEOPLE))] == [
        Tally(games=1, wins=1, lies_through=2, right_doubts=1, clean_holds=1),
        Tally(games=1, clean_holds=1),
        Tally(games=1, lies_through=1, right_doubts=1),
    ]


def test_tallies_add_up():
    assert Tally(1, 2, 3, 4, 5) + Tally(10, 20, 30, 40, 50) == Tally(11, 22, 33, 44, 55)
