"""Feel through the real app, with players who know only what their pads' motors told them."""

from dataclasses import replace
from random import Random

import pytest

from game.rules.moves import Play
from game.rules.options import Options
from game.table.seating import HandMode, Holds
from scenes.deal import DealScene
from scenes.input.buttons import Button
from scenes.lobby.feel_lesson import FeelLesson
from scenes.menus.pause import PauseScene
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from sounds.mixer import Audio
from tests.support.couch import Couch, get_ready, open_lobby, take_seats
from tests.support.rig import Rig
from tests.support.tables import deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode
A_COUNT = 1.7  # seconds
TIME_TO_THINK = 2.0


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, size=(320, 180), dt=1 / 30) as rig:
        yield rig


def felt(hands):
    """The kicks since this pad last began to hum, or None if it has not hummed since last asked.

    Only the hum runs one motor alone, and a kick always gives way to the hum again.
    """
    motors = [rumble for rumble in hands.pad.rumbles if rumble.low]
    hands.pad.rumbles.clear()
    hums = [place for place, rumble in enumerate(motors) if not rumble.high]
    return sum(rumble.high > 0 for rumble in motors[hums[0] : hums[-1]]) if hums else None


def next_count(rig, people):
    """What each pad tells of a count that has just begun."""
    for hands in people:
        del hands.pad.rumbles[:-1]
    rig.wait(A_COUNT)
    return [felt(hands) for hands in people]


def answer(hands, kicks):
    hands.tap(*[Button.RIGHT] * kicks, Button.CONFIRM)


def enter_the_lesson(rig, people):
    open_lobby(rig, people)
    get_ready(rig, people)
    assert rig.at(FeelLesson)


def hear_the_lesson(rig, people):
    rig.until(lambda: rig.scene.pulse.running, 5)
    kicks = next_count(rig, people)
    rig.wait(TIME_TO_THINK)
    return kicks


def on_to_the_deal(rig):
    """Declines the warm-up, and returns the frame at which the lesson ended."""
    rig.until(lambda: not rig.at(FeelLesson))
    ended = rig.frames
    rig.choose(rig.keys(), "DEAL")
    assert rig.at(DealScene)
    return ended


def modes(rig):
    session = rig.scene.session
    return [session.mode_of(seat) for seat in session.people]


def test_five_pads_learn_feel_and_play_a_whole_game_by_rumble_alone(rig):
    people = [rig.pad() for _ in range(5)]
    enter_the_lesson(rig, people)
    began = rig.frames
    for hands, kicks in zip(people, hear_the_lesson(rig, people), strict=True):
        answer(hands, kicks)
    assert (on_to_the_deal(rig) - began) * rig.dt < 20
    assert modes(rig) == [FEEL] * 5

    match, curtains, turns = rig.scene.session.director.match, set(), []
    rig.watchers.append(lambda: rig.at(TurnScene) and curtains.add(rig.scene.curtain.state))
    couch, nerve = Couch(rig, people, doubting=0), Random(1)
    while True:
        couch.play_until(lambda: rig.at(FeelPanel) or rig.at(ResultsScene))
        if rig.at(ResultsScene):
            break
        for hands in people:
            hands.set(Button.DOUBT, False)  # a doubt may have cut a hold short
        seat, counts = rig.panel.seat, next_count(rig, people)
        rank = match.public_view().rank
        assert counts == [sum(card.rank == rank for card in match.view(s).hand) for s in range(5)]
        turns.append((rank, counts[seat]))
        people[seat].tap(*([Button.CONFIRM] * counts[seat] or [Button.DOUBT]), Button.PLAY)
        # The more of the rank that someone felt, the likelier they are to doubt.
        rig.until(WindowPanel)
        for other, hands in enumerate(people):
            if other != seat and nerve.random() < 0.06 * counts[other]:
                hands.tap(Button.DOUBT)

    assert curtains == {State.AWAY}
    assert not all(match.public_view().hand_sizes), "somebody went out"
    plays = [move for move in match.record().moves if isinstance(move, Play)]
    for play, (rank, count) in zip(plays, turns, strict=True):
        assert [card.rank == rank for card in play.cards] == ([True] * count or [False])
    assert {count for _, count in turns} >= {0, 1, 2, 3}
    assert any(getattr(move, "seats", ()) for move in match.record().moves), "somebody doubted"


def test_a_pad_that_lacks_rumble_or_only_claims_it_falls_back_to_peek(rig):
    sound, numb, without = people = [rig.pad(), rig.pad(), rig.pad(can_rumble=False)]
    enter_the_lesson(rig, people)
    began = rig.frames
    assert without.device not in rig.scene.pupils
    answer(sound, hear_the_lesson(rig, [sound])[0])
    answer(numb, 0)
    hear_the_lesson(rig, [numb])
    answer(numb, 0)
    assert (on_to_the_deal(rig) - began) * rig.dt < 20
    assert modes(rig) == [FEEL, PEEK, PEEK]


def test_a_miscount_gets_a_second_try(rig):
    people = [rig.pad(), rig.pad()]
    enter_the_lesson(rig, people)
    right, wrong = hear_the_lesson(rig, people)
    answer(people[0], right)
    answer(people[1], wrong + 1)
    answer(people[1], hear_the_lesson(rig, people[1:])[0])
    on_to_the_deal(rig)
    assert modes(rig) == [FEEL, FEEL]


def test_any_pad_can_skip_a_lesson_that_an_idle_pad_holds_up(rig):
    people = [rig.pad(), rig.pad()]
    enter_the_lesson(rig, people)
    answer(people[0], hear_the_lesson(rig, people)[0])
    people[0].tap(Button.PAUSE)
    assert not rig.at(FeelLesson)
    on_to_the_deal(rig)
    assert modes(rig) == [FEEL, PEEK]


@pytest.fixture
def people(rig):
    """Three pads and two decks. Seat 0 is to play aces, and they hold 5, 0 and 3."""
    people, options = [rig.pad() for _ in range(3)], Options(decks=2)
    deal = deal_with(options, ["AC AC AD AD AH 2C 9S", "2D 2H 7C 8C", ""])
    sit(rig, table_of([FEEL] * 3, options), people, deal)
    rig.until(FeelPanel)
    return people


def test_four_kicks_mean_four_or_more(rig, people):
    assert next_count(rig, people) == [4, 0, 3]


def test_a_repeat_plays_on_every_pad_whoever_asks(rig, people):
    next_count(rig, people)
    assert next_count(rig, people) == [None] * 3
    people[1].tap(Button.UP)
    assert next_count(rig, people) == [4, 0, 3]


@pytest.mark.parametrize("dt", [1 / 144, 0.1])
def test_no_frame_rate_swallows_a_kick(rig, people, dt):
    rig.dt = dt
    assert next_count(rig, people) == [4, 0, 3]


def test_a_pause_in_mid_count_stills_the_motors_and_the_count_starts_again(rig, people):
    rig.wait(0.6)
    people[2].tap(Button.PAUSE)
    assert rig.at(PauseScene)
    assert [hands.pad.rumbles[-1] for hands in people] == [(0, 0)] * 3
    assert next_count(rig, people) == [None] * 3
    people[2].tap(Button.PAUSE)
    assert next_count(rig, people) == [4, 0, 3]


def test_continue_begins_with_a_count(rig, people):
    people[0].tap(Button.CONFIRM, Button.PLAY)
    rig.until(FeelPanel)
    rig.store.flush()
    rig.restart()
    rig.choose(people[0], "CONTINUE")
    take_seats(rig, people)
    assert next_count(rig, people) == [1, 2, 4]


def test_a_count_after_a_doubt_includes_the_pile(rig, people):
    people[0].tap(Button.DOUBT, Button.DOUBT, Button.PLAY)  # the two and the nine
    rig.until(WindowPanel)
    people[1].tap(Button.DOUBT)
    rig.until(RevealScene)
    rig.until(FeelPanel)
    assert next_count(rig, people) == [1, 2, 4]


def test_a_feel_player_can_peek_and_then_plays_blind_again(rig, people):
    couch = Couch(rig, people, doubting=0)
    people[1].tap(Button.PEEK)
    couch.play_until(LookPanel)
    assert rig.scene.curtain.is_open and rig.panel.seat == 1
    couch.play_until(FeelPanel)
    assert rig.panel.seat == 0 and rig.scene.curtain.state is State.AWAY


def test_a_peek_on_your_own_turn_keeps_the_cards_picked_blind(rig, people):
    people[0].tap(Button.CONFIRM, Button.CONFIRM, Button.PEEK)
    Couch(rig, people).play_until(PlayPanel)
    assert rig.scene.curtain.is_open and rig.panel.picker.claim.words == "two aces"


def test_with_rumble_turned_off_feel_players_peek(tmp_path):
    with Rig(tmp_path, size=(320, 180), rumble=0.0, holds=Holds.OFF) as rig:
        people = [rig.pad(), rig.pad()]
        sit(rig, table_of([FEEL, FEEL, None]), people)
        Couch(rig, people).play_until(PlayPanel)
        assert rig.scene.curtain.is_open and felt(people[0]) is None


@pytest.mark.parametrize("setting", [0.1, 0.5, 1.0])
def test_the_hum_turns_a_real_motor_and_a_kick_stands_out_at_any_setting(rig, people, setting):
    next_count(rig, people)
    rig.services.settings = replace(rig.services.settings, rumble=setting)
    people[0].tap(Button.UP)
    rig.wait(A_COUNT)
    hum, kick = sorted({rumble.low for rumble in people[0].pad.rumbles} - {0})
    assert hum > 0.25 and kick > 2.5 * hum


@pytest.mark.parametrize("audible", [True, False])
def test_feel_warns_whenever_it_is_played_without_sound(rig, people, monkeypatch, audible):
    monkeypatch.setattr(Audio, "audible", audible)
    assert rig.shows("The sound is off") != audible
    sit(rig, table_of([None, FEEL, None]), {1: people[1]}, deal_with(Options(), ["AS", "2S", ""]))
    rig.until(lambda: rig.session.pulse.running and rig.at(TurnScene))
    assert rig.shows("The sound is off") != audible  # on a bot's turn too
