import pytest

from game.rules.moves import Dig
from tests.game.tables import PASS, doubt, doubt_game, play, run, treasure_game


def ahead(match, seat):
    return " ".join(rank.label for rank in match.view(seat).ranks_ahead(3))


def test_the_ranks_ahead_are_those_of_the_seats_next_turns():
    match = doubt_game("AS 9C", "2S", "3S")
    assert [ahead(match, seat) for seat in (0, 1, 3)] == ["A 5 9", "2 6 10", "4 8 Q"]
    for move in (play(0, "AS"), PASS):
        run(match, move)
        assert [ahead(match, seat) for seat in (0, 1, 3)] == ["5 9 K", "2 6 10", "4 8 Q"]


@pytest.mark.parametrize(
    "moves",
    [
        [play(0, "10S", "S"), doubt(1)],
        [play(0, "10S", "C"), doubt(1)],
        [play(0, "10S", "S"), PASS, Dig(1)],
    ],
    ids=["wrong call", "right call", "dig"],
)
def test_during_a_pull_the_ranks_ahead_follow_who_will_lead(moves):
    match = run(treasure_game("10S JD", dig=True), *moves)
    assert [ahead(match, seat) for seat in (0, 1)] == ["Q A J", "J K 10"]
