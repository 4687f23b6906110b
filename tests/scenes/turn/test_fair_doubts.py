"""Eight pads race to doubt, through the real app."""

from random import Random

import pytest

from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.turn.window_panel import WindowPanel
from tests.support.rig import Rig
from tests.support.tables import cards, deal_with, sit, table_of

SEATS = 8
FRAMES_IN_250_MS = 15


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, size=(320, 180)) as rig:
        yield rig


def seat_eight(rig, shuffle, player):
    """Pads are plugged in in a shuffled order. ``player`` has just played."""
    pads = [rig.pad() for _ in range(SEATS)]
    Random(shuffle).shuffle(pads)
    hands = [f"{seat + 2}C {seat + 2}D" for seat in range(SEATS)]
    plays = [Play(seat, cards(f"{seat + 2}C")) for seat in range(player + 1)]
    moves = [move for play in plays for move in (play, Doubt())][:-1]
    sit(rig, table_of([HandMode.FEEL] * SEATS), pads, deal_with(Options(), hands), moves)
    rig.until(WindowPanel)
    return pads


def race(rig, pads, frames):
    """``frames`` says when each seat presses. Returns the doubter, and those who lost the tie."""
    for frame in range(max(frames.values()) + 1):
        for seat in (seat for seat, due in frames.items() if due == frame):
            pads[seat].set(Button.DOUBT, True)
        rig.step()
    rig.until(RevealScene, 2)
    return rig.scene.doubt.doubter, rig.scene.doubt.beaten


def leftwards(player):
    return tuple((player + step) % SEATS for step in range(1, SEATS))


@pytest.mark.parametrize("player", range(SEATS))
def test_in_one_frame_the_seat_nearest_the_left_gets_it(rig, player):
    pads = seat_eight(rig, shuffle=player, player=player)
    nearest, *others = leftwards(player)
    assert race(rig, pads, dict.fromkeys(range(SEATS), 0)) == (nearest, tuple(others))


@pytest.mark.parametrize("seed", range(8))
def test_within_250_ms_the_nearest_gets_it_even_by_pressing_last(rig, seed):
    rng = Random(seed)
    player = rng.randrange(SEATS)
    pads = seat_eight(rig, seed, player)
    rig.wait(rng.uniform(0, 4.5))
    nearest, *others = leftwards(player)
    frames = {seat: rng.randint(0, FRAMES_IN_250_MS) for seat in others}
    frames |= {others[-1]: 0, nearest: FRAMES_IN_250_MS}
    assert race(rig, pads, frames) == (nearest, tuple(others))


@pytest.mark.parametrize("shuffle", range(3))
def test_one_frame_later_than_that_does_not_count(rig, shuffle):
    pads = seat_eight(rig, shuffle, player=5)
    late = FRAMES_IN_250_MS + 1
    assert race(rig, pads, {4: 0, 2: FRAMES_IN_250_MS, 6: late, 7: late + 5}) == (2, (4,))


def test_the_reveal_names_who_lost_the_tie(rig):
    pads = seat_eight(rig, shuffle=0, player=0)
    race(rig, pads, {2: 0, 1: 3})
    assert rig.shows("Mudge doubted too. A tie goes to Otto, nearest Vix's left.")
