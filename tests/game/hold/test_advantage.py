"""Each advantage changes the face hold as it says, and only for whom it says."""

import pytest

from game.hold.advantage import Advantage
from game.hold.face_hold import ACTS_A_GAME
from game.rules.events import Slipped
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from tests.game.tables import doubt_game, play


def holding(edges, card="AS", seed=1):
    """Seat 0 has played that card as an ace."""
    director = Director(doubt_game("AS 5S 6S", "2S 7S"), [Person()] * 3, Pacing(), seed, edges)
    director.submit(play(0, card))
    return director


def tells(edges, card):
    """Of each slip, in holds by someone who never presses."""
    games = [holding(edges, card, seed) for seed in range(25)]
    for director in games:
        director.skip_wait()
    return [[e.tell for e in each.match.events() if isinstance(e, Slipped)] for each in games]


def test_extra_acts_go_to_one_seat():
    director = holding({0: Advantage(acts=2)})
    assert [director.acts_left(seat) for seat in (0, 1)] == [ACTS_A_GAME + 2, ACTS_A_GAME]


@pytest.mark.parametrize(
    ("edges", "change"),
    [
        ({0: Advantage(wider=0.04)}, 0.04),
        ({1: Advantage(wider=0.04)}, 0),
        ({1: Advantage(stare=0.03)}, -0.03),
        ({0: Advantage(stare=0.03)}, 0),
    ],
)
def test_a_channel_is_widened_by_its_player_and_narrowed_by_the_others(edges, change):
    usual = holding({}).window.pen.half_width
    assert holding(edges).window.pen.half_width == pytest.approx(usual + change)


@pytest.mark.parametrize(
    ("edges", "thrown"),
    [({}, 1), ({1: Advantage(heckles=1)}, 2), ({0: Advantage(unheckled=True)}, 0)],
)
def test_how_many_heckles_land(edges, thrown):
    director = holding(edges)
    director.update(1)
    assert sum(director.port(1).heckle() for _ in range(3)) == thrown


def test_a_mask_hides_the_first_tell_only():
    bare, masked = tells({}, "5S"), tells({0: Advantage(hides_first_tell=True)}, "5S")
    assert any(hold[0] for hold in bare) and not any(hold[0] for hold in masked)
    assert [hold[1:] for hold in bare] == [hold[1:] for hold in masked]


def test_seen_through_a_slip_is_a_tell_exactly_on_a_lie():
    watched = {1: Advantage(sees_through=True)}
    assert all(map(all, tells(watched, "5S"))) and not any(map(any, tells(watched, "AS")))
    assert tells({0: Advantage(sees_through=True)}, "AS") == tells({}, "AS")
