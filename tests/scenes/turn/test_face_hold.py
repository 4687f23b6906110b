"""The face hold at the table and in practice, through the real app."""

from dataclasses import replace
from itertools import pairwise

import pygame
import pytest

from game.rules.events import Acted, Heckled, Slipped
from game.rules.options import Options
from game.table.seating import Assist, HandMode, Holds
from scenes.input.buttons import Button
from scenes.menus.practice import STREAK_TO_TOP_STAKES, PracticeScene
from scenes.reveal import RevealScene
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from sprites.cast.rig import Mood
from tests.support.couch import Couch, wants_to_rise
from tests.support.rig import Rig
from tests.support.tables import deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode
HOLD, ACT, HECKLE = Button.DOUBT, Button.SECOND, Button.SECOND
HANDS = ["AC AD AH AS 5C 5D 9C 9D KC", "2C 2D 6C 6D 10C 10D", "3C 3D 7C 7D JC JD", ""]


@pytest.fixture
def rig(tmp_path):
    with Rig(tmp_path, size=(320, 180)) as rig:
        rig.services.audio.log = []
        yield rig


def four_pads(rig, assist=Assist.NONE, hands=HANDS):
    people, setup = [rig.pad() for _ in hands], table_of([FEEL] * len(hands))
    players = (replace(setup.players[0], assist=assist), *setup.players[1:])
    sit(rig, replace(setup, players=players), people, deal_with(Options(), hands))
    people[0].tap(Button.CONFIRM)
    return people


def play(rig, people, count=1):
    """Whoever is on turn feels the count and plays. Returns the window."""
    Couch(rig, people, doubting=0, patient=True).play_until(FeelPanel)
    rig.wait(1.7)
    people[rig.panel.seat].tap(*[Button.CONFIRM] * count, Button.PLAY)
    rig.until(WindowPanel, 1)
    window = rig.scene.session.director.window
    if window.awaits_holder:
        people[window.claim.seat].tap(HOLD)
    return window


def marks(rig, kind):
    hold = rig.scene.session.director.match.open_play.hold
    return [mark for mark in hold if isinstance(mark, kind)]


def heard(rig):
    return [sound.name for sound in rig.services.audio.log]


def steer(rig, hands, pen, until):
    down = False
    while not until():
        if down != (down := wants_to_rise(pen)):
            hands.set(HOLD, down)
        rig.step()
    hands.set(HOLD, False)


def test_the_pen_answers_its_holder_on_the_next_frame(rig):
    people = four_pads(rig)
    pen = play(rig, people).pen
    steer(rig, people[0], pen, lambda: pen.time > 0.5)
    rig.wait(0.1)
    for down in (True, False):
        speed = pen.speed
        people[0].set(HOLD, down)
        rig.step()
        assert (pen.speed > speed) == down and abs(pen.speed - speed) > 0.05
        rig.wait(0.2)


def test_a_steady_hand_holds_clean_and_an_idle_one_slips(rig):
    people = four_pads(rig)
    window = play(rig, people)
    steer(rig, people[0], window.pen, lambda: not window.holding)
    rig.step()
    assert not marks(rig, Slipped) and "clean" in heard(rig) and "CLEAN HOLD!" in rig.words()
    window = play(rig, people)
    rig.until(lambda: not window.holding)
    assert len(marks(rig, Slipped)) == heard(rig).count("slip") == 3
    assert heard(rig).count("clean") == 1


def test_an_act_puts_the_tell_on_every_slip_of_a_true_play(rig):
    people = four_pads(rig)
    window = play(rig, people)
    people[0].tap(ACT)
    rig.until(lambda: marks(rig, Slipped))
    assert rig.scene.table.actors[0].mood is Mood.TELL
    rig.until(lambda: not window.holding)
    assert [slip.tell for slip in marks(rig, Slipped)] == [True] * 3
    assert heard(rig).count("vix:tell") == 3


def test_each_player_has_two_acts_a_game(rig):
    rig.dt = 0.05
    people, acts = four_pads(rig), []
    for _ in range(9):
        if play(rig, people).claim.seat == 0:
            people[0].tap(ACT, ACT)
            acts.append(len(marks(rig, Acted)))
    assert acts == [1, 1, 0]


def test_a_heckle_jolts_the_pen_and_rumbles_the_holders_pad_alone(rig):
    people = four_pads(rig)
    pen = play(rig, people).pen
    steer(rig, people[0], pen, lambda: pen.time > 0.3)
    rig.services.devices.rumble_log = []
    people[2].tap(HECKLE)
    (heckle,) = marks(rig, Heckled)
    heights = []
    rig.watchers.append(lambda: heights.append(pen.height))
    steer(rig, people[0], pen, lambda: pen.time > heckle.at)
    moves = [abs(after - before) for before, after in pairwise(heights)]
    assert max(moves[-2:]) > 2 * max(moves[:-2])
    assert [rumble[:2] for rumble in rig.services.devices.rumble_log] == [(people[0].device, 1.0)]
    assert {"heckle", "mudge:heckle"} <= set(heard(rig))


def test_heckles_are_one_each_two_a_hold_and_refilled_on_your_own_turn(rig):
    people, thrown = four_pads(rig), []
    for _ in range(4):
        window = play(rig, people)
        rig.wait(0.8)
        for seat, hands in enumerate(people):
            if seat != window.claim.seat:
                hands.tap(HECKLE, HECKLE)
        thrown.append([heckle.seat for heckle in marks(rig, Heckled)])
    assert thrown == [[1, 2], [0, 3], [1], [2]]


@pytest.mark.parametrize(
    ("holds", "at_low_stakes", "at_high_stakes"),
    [(Holds.EVERY, True, True), (Holds.HIGH_STAKES, False, True), (Holds.OFF, False, False)],
)
def test_the_setting_says_which_plays_have_a_hold(rig, holds, at_low_stakes, at_high_stakes):
    rig.services.settings = replace(rig.services.settings, holds=holds)
    people = four_pads(rig)
    for count, held in ((1, at_low_stakes), (4, at_high_stakes)):
        window = play(rig, people, count)
        rig.wait(1)
        assert window.holding == ("FACE HOLD" in rig.words()) == held


def test_a_wider_channel_is_for_the_person_who_chose_it(rig):
    people = four_pads(rig, Assist.WIDE, ["AC AD AH AS 5C 5D", *HANDS[1:]])
    wide, usual = play(rig, people).pen, play(rig, people).pen
    assert wide.half_width > usual.half_width + 0.05


def test_an_automatic_hold_follows_the_channel_whatever_the_button_does(tmp_path):
    traces = []
    for down in (False, True):
        with Rig(tmp_path / str(down), size=(320, 180)) as rig:
            people = four_pads(rig, Assist.AUTO)
            window = play(rig, people)
            people[0].set(HOLD, down)
            rig.until(lambda window=window: not window.holding)
            assert window.pen.slips < 3
            traces.append(window.pen.trace)
    assert traces[0] == traces[1]


@pytest.mark.parametrize("by_losing_focus", [False, True])
def test_a_pause_in_mid_hold_stops_the_paper_and_leaves_no_button_stuck(rig, by_losing_focus):
    people = four_pads(rig)
    pen = play(rig, people).pen
    steer(rig, people[0], pen, lambda: pen.time > 0.5)
    people[0].set(HOLD, True)
    rig.wait(0.15)
    if by_losing_focus:
        rig.lose_focus()
        rig.gain_focus()
    else:
        people[1].tap(Button.PAUSE)
    stopped_at = pen.time
    people[0].set(HOLD, False)
    rig.wait(2)
    people[1].tap(Button.PAUSE)
    rig.wait(0.5)
    assert pen.time == stopped_at and "READY..." in rig.words()
    rig.until(lambda: pen.time > stopped_at + 0.3)
    assert pen.speed < 0
    people[0].set(HOLD, True)
    rig.wait(0.3)
    assert pen.speed > 0


def test_the_press_that_added_junk_does_not_lift_the_pen(rig):
    people = four_pads(rig)
    rig.until(FeelPanel)
    people[0].set(HOLD, True)
    rig.step()
    people[0].tap(Button.PLAY)
    rig.wait(1)
    window = rig.scene.session.director.window
    assert window.awaits_holder and not window.is_pressed


def test_a_doubt_that_is_held_down_adds_no_card_to_the_next_play(rig):
    people = four_pads(rig)
    play(rig, people)
    people[1].set(Button.DOUBT, True)
    rig.until(RevealScene)
    rig.until(FeelPanel)
    rig.wait(1)
    assert rig.panel.seat == 1 and rig.shows("Add a card")


def test_the_enter_that_plays_does_not_also_let_the_play_pass(rig):
    keys = rig.keys()
    rig.services.settings = replace(rig.services.settings, holds=Holds.OFF)
    director = sit(rig, table_of([OPEN, None, None]), [keys]).director
    rig.until(PlayPanel)
    keys.tap(Button.FIRST)
    keys.set(Button.PLAY, True)
    rig.wait(0.5)
    keys.set(Button.PLAY, True)  # as the keyboard's own repeat would
    rig.step()
    assert rig.at(WindowPanel) and not director.window.passers


def practise(rig, hands, steady=True):
    rig.wait(0.7)
    hands.tap(HOLD)
    scene = rig.scene
    if steady:
        steer(rig, hands, scene.pen, lambda: not scene.holding)
    rig.until(lambda: not scene.holding)
    return scene.pen


@pytest.mark.parametrize("device", [Rig.keys, Rig.pad])
def test_practice_narrows_the_channel_with_the_streak_and_a_slip_ends_it(rig, device):
    hands = device(rig)
    rig.choose(hands, "HOW TO PLAY")
    rig.choose(hands, "FACE HOLD PRACTICE")
    assert rig.at(PracticeScene) and not rig.scene.holding
    pens = [practise(rig, hands) for _ in range(STREAK_TO_TOP_STAKES + 1)]
    assert rig.scene.streak == len(pens) and str(len(pens)) in rig.words()
    assert (pens[0].stakes, pens[-1].stakes) == (0, 1)
    assert all(wider.half_width > narrower.half_width for wider, narrower in pairwise(pens))
    practise(rig, hands, steady=False)
    assert (rig.scene.streak, rig.scene.best) == (0, len(pens))
    assert practise(rig, hands).stakes == 0


def start_own_hold(app, hands):
    app.choose(hands, "QUICK PLAY")
    app.choose(hands, "CLASSIC")
    app.until(PlayPanel)
    hands.tap(Button.FIRST, Button.PLAY)
    app.until(WindowPanel)
    return app.session.director.window


def test_south_also_holds_and_never_cuts_the_hold_short(app):
    pad = app.pad()
    window = start_own_hold(app, pad)
    for down in (True, False):
        pad.set(Button.CONFIRM, down)
        app.step()
        assert window.is_pressed is down
    assert window.holding and not window.passers


def test_someone_alone_can_hold_with_the_mouse(app):
    window = start_own_hold(app, app.keys())
    for kind, down in ((pygame.MOUSEBUTTONDOWN, True), (pygame.MOUSEBUTTONUP, False)):
        pygame.event.post(pygame.Event(kind, pos=(240, 135), button=1))
        app.step()
        assert window.is_pressed is down


def test_a_continued_hold_waits_for_its_holder(launch):
    app = launch()
    start_own_hold(app, app.keys())
    app = launch()
    keys = app.keys()
    app.choose(keys, "CONTINUE")
    app.choose(keys, "PLAY ON")
    pen = app.session.director.window.pen
    stood_at = pen.time
    app.wait(4)
    assert pen.time == stood_at and app.shows("hold to carry on")
    keys.tap(HOLD)
    assert pen.time > stood_at
