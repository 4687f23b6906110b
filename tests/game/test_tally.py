from game.tally import Tally, tally_of
from tests.game.story import story


def test_each_seat_is_credited_with_its_own_deeds():
    assert [tally_of(story(), seat) for seat in range(3)] == [
        Tally(games=1, wins=1, lies_through=2, right_doubts=1, clean_holds=1),
        Tally(games=1, clean_holds=1),
        Tally(games=1, lies_through=1, right_doubts=1),
    ]


def test_tallies_add_up():
    assert Tally(1, 2, 3, 4, 5) + Tally(10, 20, 30, 40, 50) == Tally(11, 22, 33, 44, 55)
