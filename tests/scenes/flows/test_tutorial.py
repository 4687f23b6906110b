"""The guided hands, played by someone who only does what the coach says."""

from random import Random

import pytest

from game.catalog import lesson_for, options_for
from game.games.doubt_lessons import bluff_lesson, doubt_lesson
from game.games.lesson import PUPIL, Press
from game.games.treasure_lessons import treasure_lesson
from game.people.regulars import Regular
from game.rules.moves import Play
from game.rules.spec import Game, Preset
from game.rules.treasure import RANKS
from game.table.clues import seen_cards
from game.table.seating import Aid, Assist, Holds
from scenes.input.buttons import Button
from scenes.menus.pause import PauseScene
from scenes.menus.practice import PracticeScene
from scenes.menus.question import QuestionScene
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.seating.take_seats import TakeSeats
from scenes.table.grid import Grid
from scenes.turn.deck_panel import DeckPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.window_panel import WindowPanel
from tests.scenes.turn.test_aids import shows_a_hint
from tests.support.couch import after_results
from tests.support.saves import latest_save

LESSONS = {"I DOUBT IT": doubt_lesson, "BLUFF": bluff_lesson, "TREASURE": treasure_lesson}
LETTERS_READ_A_SECOND = 20
PICKS = {Press.RANK: Button.FIRST, Press.TRUE_CARD: Button.FIRST, Press.JUNK_CARD: Button.SECOND}


def begin(app, hands, label):
    app.choose(hands, "HOW TO PLAY")
    app.choose(hands, label)
    return app.session.overlay


def obey(app, hands, coach):
    """One step of what the coach's prompt, or else the screen's own, asks for."""
    beat, panel = coach.beat, app.panel
    if app.at(PlayPanel) and beat.press is Press.SIT_OUT:
        hands.tap(Button.DOWN, Button.PLAY)
    elif app.at(PlayPanel):
        hands.tap(*[Button.BACK] * (len(panel.picker.picked) + panel.reading))
        while beat.move.rank not in (None, panel.picker.rank):
            hands.tap(Button.DOWN)
        hands.tap(*[PICKS[beat.press]] * len(beat.move.cards), Button.PLAY)
    elif app.at(DeckPanel):
        unseen = set(Grid(RANKS).cards) - seen_cards(coach.match.events(PUPIL))
        assert len(unseen) == 2
        for card in sorted(unseen - set(panel.choice.move().cards)):
            while panel.cursor != card:
                hands.tap(Button.RIGHT if panel.cursor.rank != card.rank else Button.DOWN)
            hands.tap(Button.CONFIRM)
        if set(panel.choice.move().cards) == unseen:
            hands.tap(Button.PLAY)
    elif app.at(WindowPanel) and beat.press in (Press.HOLD, Press.DOUBT):
        hands.tap(Button.DOUBT)
    elif app.at(WindowPanel) and beat.press in (Press.HECKLE, Press.ACT):
        hands.tap(Button.SECOND)
    elif app.at(WindowPanel) and beat.press is Press.PASS:
        hands.tap(hands.passes)
    elif (
        app.at(PositionPanel)
        or app.at(LookPanel)
        or (app.at(RevealScene) and app.scene.unconfirmed)
    ):
        hands.tap(Button.CONFIRM)
    else:
        app.step()


def assert_on_script(coach, lesson):
    for beat, move in zip(lesson.beats, coach.match.record().moves, strict=False):
        if not beat.free and beat is not lesson.beats[-1]:
            if isinstance(move, Play):
                assert sorted(move.cards) == sorted(beat.move.cards)
                assert move.rank == beat.move.rank
            else:
                assert move == beat.move


@pytest.mark.parametrize("label", LESSONS)
def test_a_reader_wins_the_lesson_in_under_two_minutes(app, hands, label):
    coach, began, read = begin(app, hands, label), app.frames, []
    while not app.at(ResultsScene):
        assert (app.frames - began) * app.dt < 120
        words = coach.beat.words
        if words not in read and app.panel and not app.session.table.busy:
            app.wait(len(words) / LETTERS_READ_A_SECOND)
            assert app.shows(words)
            read.append(words)
        else:
            obey(app, hands, coach)
    lesson = LESSONS[label]()
    print(f"{label}: {(app.frames - began) * app.dt:.0f} s")
    assert set(read) == {beat.words for beat in lesson.beats}
    assert_on_script(coach, lesson)
    assert coach.match.outcome.winners == (PUPIL,) and coach.match.move_count == len(lesson.beats)
    after_results(app, hands, "GOT IT")
    assert app.at(QuestionScene)
    assert latest_save(app.store) is None and app.store.scores().lifetime == {}


@pytest.mark.parametrize("label", LESSONS)
def test_no_other_press_derails_a_lesson(app, hands, label):
    coach, rng = begin(app, hands, label), Random(str(type(hands)))
    stray = [button for button in Button if button is not Button.PAUSE]
    while not app.at(ResultsScene):
        assert app.frames < 5000
        if app.at(PauseScene):
            app.choose(hands, "RESUME")
        elif rng.random() < 0.1:
            app.click((rng.uniform(0, 1920), rng.uniform(0, 1080)))
        elif rng.random() < 0.85:
            hands.tap(rng.choice(stray))
        else:
            obey(app, hands, coach)
    assert_on_script(coach, LESSONS[label]())
    assert coach.match.move_count == len(LESSONS[label]().beats)


def test_the_coach_names_the_mistake_that_was_made(app):
    keys = app.keys()
    coach = begin(app, keys, "BLUFF")
    app.until(PlayPanel)
    keys.tap(Button.FIRST, Button.FIRST, Button.DOWN, Button.PLAY)  # queens, as jacks
    assert app.shows("Pick a card again to put it back") and not app.shows("set the rank")
    keys.tap(Button.BACK, Button.BACK, Button.FIRST, Button.FIRST, Button.UP, Button.PLAY)
    assert app.shows("The right cards, but the claim must be jacks")
    while not (app.at(PlayPanel) and coach.beat.press is Press.TRUE_CARD):
        obey(app, keys, coach)
    keys.tap(Button.DOWN, Button.PLAY)
    assert app.shows("No passing this time")


def test_the_first_lesson_suits_the_rules():
    titles = {
        (game, preset): lesson_for(options_for(game).with_preset(preset)).title
        for game in Game
        for preset in (Preset.BLITZ, Preset.BLUFF)
    }
    assert list(titles.values()) == ["I Doubt It", "Bluff", "Treasure", "Treasure"]


def test_the_coach_waits_for_every_press_that_it_asks_for(app):
    keys = app.keys()
    coach, waited = begin(app, keys, "I DOUBT IT"), set()
    while not app.at(ResultsScene):
        assert app.frames < 5000
        moves = coach.match.move_count
        if coach.beat.press and moves not in waited and coach.match.outcome is None:
            waited.add(moves)
            app.wait(15)
            assert coach.match.move_count == moves, coach.beat.words
        obey(app, keys, coach)
    assert len(waited) == sum(beat.press is not None for beat in doubt_lesson().beats)


def test_the_pause_menu_cannot_take_away_what_a_lesson_teaches(app):
    pad = app.pad()
    coach = begin(app, pad, "I DOUBT IT")
    app.until(PlayPanel)
    pad.tap(Button.PAUSE)
    app.choose(pad, "SEATS")
    assert app.at(TakeSeats) and app.labels == ["Seat", "PLAY ON"]
    pad.tap(Button.BACK)
    app.choose(pad, "OPTIONS")
    app.focus(pad, "Face hold")
    pad.tap(Button.LEFT, Button.BACK)
    assert app.services.settings.holds is Holds.OFF
    app.choose(pad, "RESUME")
    obey(app, pad, coach)
    assert app.session.director.window.holding


def test_practice_starts_a_hold_and_goes_back(app, hands):
    app.choose(hands, "HOW TO PLAY")
    app.choose(hands, "FACE HOLD PRACTICE")
    hands.tap(Button.DOUBT)
    assert app.at(PracticeScene) and app.scene.holding
    app.until(lambda: not app.scene.holding)
    assert app.shows("slipped")
    hands.tap(Button.BACK)
    assert app.at(QuestionScene)


@pytest.mark.parametrize("label", LESSONS)
def test_a_lesson_is_won_with_every_kind_of_help(launch, label):
    aids = frozenset({Aid.HOLD_TO_DOUBT, Aid.MORE_TIME, Aid.HINTS})
    app = launch(name="Sam", regulars=(Regular("Sam", "finn", Assist.AUTO, aids),))
    coach = begin(app, keys := app.keys(), label)
    while not app.at(ResultsScene):
        assert app.frames * app.dt < 180
        assert not (app.at(PlayPanel) and shows_a_hint(app)), "the coach alone gives advice"
        if app.at(WindowPanel) and coach.beat.press is Press.DOUBT:
            keys.set(Button.DOUBT, True)
            app.wait(1)
            keys.set(Button.DOUBT, False)
            app.step()
        else:
            obey(app, keys, coach)
    assert_on_script(coach, LESSONS[label]())
    assert coach.match.outcome.winners == (PUPIL,)
