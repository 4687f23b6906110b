"""The secrecy rule: two games that differ only in a secret look, sound and feel the same."""

from functools import cache

import pytest

from game.face_hold import HandModel
from game.rules.events import Acted, HoldEnded, Slipped
from game.rules.moves import Guess, Play, Pull
from game.seating import Holds
from scenes.shell.buttons import Button
from scenes.turn.play_panel import PlayPanel
from sounds.cues import Cue
from tests.support.film import (
    PokerFaces,
    buttons,
    filming,
    first_leak,
    private_pictures,
)
from tests.support.stories import (
    FEEL,
    NEIGHBOUR,
    NO_ACES,
    OPEN,
    PEEK,
    WITH_ACES,
    a_bot_pulls,
    a_person_pulls,
    a_round,
    arcade_play,
    bots_play,
    closing_time,
    doubt_deal,
    first_play,
    handed_to_a_bot,
    honest_play,
    interrupted_hold,
    interrupted_turn,
    shaky_truth,
    start,
    treasure_turn,
)
from tests.support.tables import cards, table_of


def moves_of(film, kind):
    return [move for move in film.record.moves if isinstance(move, kind)]


def is_true(film, number=1):
    """Of a play in I Doubt It."""
    due = film.record.deal.options.ranks[number - 1]
    return all(card.rank == due for card in moves_of(film, Play)[number - 1].cards)


def marks(film, kind):
    return [mark for play in moves_of(film, Play) for mark in play.hold if isinstance(mark, kind)]


def assert_twins(one, other, holder=None):
    assert one.record != other.record
    assert first_leak(one, other, holder) is None
    assert buttons(one) == buttons(other)


# I Doubt It


def test_a_truth_and_a_lie_in_peek_with_a_clean_hold():
    truth, lie = honest_play(PEEK), first_play(NO_ACES, PEEK)
    assert_twins(truth, lie, holder=0)
    assert (is_true(truth), is_true(lie)) == (True, False)
    assert private_pictures(truth) != private_pictures(lie)
    assert truth.heard("clean") and truth.heard("chime") and not marks(truth, Slipped)


def test_a_truth_and_a_lie_in_feel_with_a_clean_hold():
    truth, lie = honest_play(FEEL), first_play(NO_ACES, FEEL)
    assert_twins(truth, lie, holder=0)
    assert (is_true(truth), is_true(lie)) == (True, False)
    assert not private_pictures(truth) and truth.heard("clean")
    assert first_leak(truth, lie).through == "rumble"


def test_a_lie_from_the_same_hand_takes_as_many_presses():
    truth, lie = honest_play(PEEK), first_play(WITH_ACES, PEEK, picks=Button.SECOND)
    assert (is_true(truth), is_true(lie)) == (True, False)
    assert first_leak(truth, lie, holder=0) is None
    assert list(map(len, buttons(truth))) == list(map(len, buttons(lie)))


def test_a_bot_that_takes_over_in_mid_hold_does_not_give_away_an_act():
    acted = handed_to_a_bot(acts=True)
    assert marks(acted, Acted) and first_leak(acted, handed_to_a_bot(acts=False)) is None


def test_an_act_shows_nothing_in_a_clean_hold():
    plain, acted = honest_play(FEEL), first_play(WITH_ACES, FEEL, acts=True)
    assert marks(acted, Acted) and not marks(plain, Acted)
    assert first_leak(plain, acted) is None


@pytest.mark.parametrize(("hand", "acts"), [(NO_ACES, False), (WITH_ACES, True)])
def test_with_slips_a_lie_or_an_act_differs_from_the_truth_only_from_the_tell_on(hand, acts):
    truth = shaky_truth()
    guilty = first_play(hand, FEEL, shaky=True, acts=acts)
    assert [slip.at for slip in marks(truth, Slipped)] == [s.at for s in marks(guilty, Slipped)]
    telling = set(truth.heard("vix:tell")) ^ set(guilty.heard("vix:tell"))
    assert first_leak(truth, guilty, holder=0).frame == min(telling)


def test_a_bots_truth_and_lie_are_alike_until_a_card_turns_over():
    truth, lie = bots_play(lies=False), bots_play(lies=True)
    assert_twins(truth, lie)
    assert (is_true(truth, 2), is_true(lie, 2)) == (True, False)
    assert truth.heard("clean")


def test_a_bot_that_slips_differs_only_from_the_tell_on():
    clumsy = HandModel(lag=0.4, noise=0.3)
    truth, lie = bots_play(False, clumsy), bots_play(True, clumsy)
    telling = set(truth.heard("otto:tell")) ^ set(lie.heard("otto:tell"))
    assert first_leak(truth, lie).frame == min(telling)


def test_an_open_hand_learns_nothing_of_the_bots_hands():
    one, other = (a_round([OPEN, None, None], [WITH_ACES, h, ""]) for h in (NEIGHBOUR, NO_ACES))
    assert_twins(one, other)


def test_another_hand_shows_in_nobody_elses_private_view():
    one, other = (a_round([PEEK, PEEK, None], [WITH_ACES, h, ""]) for h in (NEIGHBOUR, NO_ACES))
    assert_twins(one, other, holder=1)
    assert {frame.looker for frame in one.frames} == {None, 0, 1}
    assert private_pictures(one) != private_pictures(other)


# Interruptions


def test_the_very_next_frame_after_a_pause_a_lost_pad_or_lost_focus_is_public():
    one, other = interrupted_turn(WITH_ACES), interrupted_turn(NO_ACES)
    assert_twins(one, other, holder=0)
    assert private_pictures(one) != private_pictures(other)


@pytest.mark.parametrize("holds", [Holds.EVERY, Holds.OFF])
def test_a_hold_that_is_paused_and_continued_shows_neither_a_lie_nor_an_act(holds):
    one, other = interrupted_hold(WITH_ACES, True, holds), interrupted_hold(NO_ACES, False, holds)
    assert marks(one, Acted) and is_true(one) and not is_true(other)
    assert first_leak(one, other, holder=0) is None
    assert bool(marks(one, HoldEnded)) == (holds is Holds.EVERY)


# Treasure


def test_a_truth_and_a_lie_in_treasure():
    truth, lie = treasure_turn("AH AS"), treasure_turn("10C AS")
    assert first_leak(truth, lie, holder=0) is None
    assert moves_of(truth, Play)[0].cards == cards("10C") != moves_of(lie, Play)[0].cards
    assert private_pictures(truth) != private_pictures(lie)


def test_nobody_learns_which_of_their_cards_a_bot_pulled():
    one, other = a_bot_pulls(0), a_bot_pulls(5)
    assert_twins(one, other)
    assert moves_of(one, Pull) != moves_of(other, Pull)


def test_a_pulled_card_and_the_notebook_that_marks_it_stay_with_the_puller():
    one, other = a_person_pulls(Button.LEFT), a_person_pulls(Button.RIGHT)
    assert first_leak(one, other, holder=1) is None
    assert moves_of(one, Pull) != moves_of(other, Pull)
    assert first_leak(one, other).through == "picture"


def test_the_treasure_shows_nowhere_until_it_turns_over():
    found, missed = closing_time("AH AS", "AH AS"), closing_time("10S QH", "AH AS")
    assert_twins(found, missed)
    assert moves_of(found, Guess) == moves_of(missed, Guess)


def test_a_guess_at_closing_time_shows_only_beside_the_chest():
    one, other = closing_time("AH AS", "AH AS"), closing_time("AH AS", "JH KS")
    assert first_leak(one, other).frame >= one.guesses_shown_from


# The arcade


def test_the_arcade_pays_for_a_clean_hold_at_once_but_not_for_a_lie_that_got_through():
    truth, lie = arcade_play(WITH_ACES), arcade_play(NO_ACES)
    assert_twins(truth, lie, holder=0)
    assert (is_true(truth), is_true(lie)) == (True, False)
    assert len(truth.heard("points")) == 1


# The comparison can fail


def plant_a_pixel(rig):
    draw = rig.app.draw

    def draw_with_a_dot():
        draw()
        rig.app.canvas.surface.set_at((3, 3), "green")

    rig.app.draw = draw_with_a_dot


def plant_a_sound(rig):
    rig.stage.audio.play(Cue.PICK)


def plant_a_rumble(rig):
    rig.stage.rumble(rig.stage.seats.devices[1], 0.1, 0.1, 0.1)


def plant_a_delay(rig):
    """The curtain closes a frame late."""
    curtain, due = rig.scene.curtain, rig.frames + 1
    release = curtain.release
    curtain.release = lambda: rig.frames >= due and release()


@cache
def planted(hand, leak):
    """``leak`` is sprung behind the curtain, once a card is picked."""
    with filming(holds=Holds.OFF) as (rig, film):
        people = film.cast(rig.keys(), rig.pad())
        start(rig, table_of([PEEK, OPEN, None]), people, doubt_deal(hand))
        PokerFaces(rig, people).play_until(PlayPanel)
        people[0].tap(Button.FIRST)
        if leak:
            leak(rig)
        people[0].tap(Button.PLAY)
        rig.wait(1)
    return film


@pytest.mark.parametrize(
    ("leak", "through"),
    [
        (plant_a_pixel, "picture"),
        (plant_a_sound, "sound"),
        (plant_a_rumble, "rumble"),
        (plant_a_delay, "delay"),
    ],
)
def test_a_planted_leak_is_caught(leak, through):
    truth = planted(WITH_ACES, None)
    assert first_leak(truth, planted(NO_ACES, None), holder=0) is None
    assert first_leak(truth, planted(NO_ACES, leak), holder=0).through == through
