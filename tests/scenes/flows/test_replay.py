"""Watching records."""

from dataclasses import replace
from pathlib import Path

import pytest

from game.match import Match
from game.rules.moves import Play
from game.rules.options import Options
from game.table.seating import HandMode
from scenes.flows.launch import watching
from scenes.input.buttons import Button
from scenes.menus.replays import ReplaysScene
from scenes.results.scene import ResultsScene
from scenes.turn.scene import TurnScene
from tests.game.tables import read_record
from tests.support.couch import Couch, after_results
from tests.support.tables import sit, table_of

FOLDER = Path(__file__).parents[2] / "records"
LEFT, RIGHT, CONFIRM = Button.LEFT, Button.RIGHT, Button.CONFIRM


@pytest.fixture
def record():
    return read_record(FOLDER / "doubt-third-catch-passes-the-lead.json")


def watch(app, record):
    app.app.start(watching(record))
    return app.match


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_each_record_plays_to_its_end_and_can_be_stepped_through(app, path):
    record, keys = read_record(path), app.keys()
    match, last = watch(app, record), len(record.moves)
    app.until(lambda: match.move_count == last, 200)
    app.wait(12)
    assert match.record().moves == record.moves
    if match.outcome:
        after_results(app, keys, "LIE REEL")
        for _ in app.scene.pages:
            app.draw()
            keys.tap(CONFIRM)
        after_results(app, keys, "WATCH AGAIN")
    else:
        assert app.shows("The end")
        keys.tap(*[LEFT] * (last + 1))
    for move in range(last):
        assert app.match.move_count == move
        keys.tap(RIGHT)
    assert match.outcome or app.shows(f"Move {last} of {last}")


def test_pause_step_and_play_on(app, hands, record):
    watch(app, record)
    app.until(lambda: app.match.move_count == 1)
    hands.tap(CONFIRM)
    app.wait(10)
    assert app.match.move_count == 1 and app.shows("Paused")
    for button, move in ((RIGHT, 2), (RIGHT, 3), (LEFT, 2)):
        hands.tap(button)
        app.wait(2)
        then = Match.from_record(replace(record, moves=record.moves[:move])).public_view()
        assert app.match.move_count == move
        assert tuple(app.session.table.model.sizes) == then.hand_sizes
    hands.tap(CONFIRM)
    app.until(lambda: app.match.move_count == 4)
    hands.tap(Button.BACK)
    assert not app.app.running


def test_speed(app, record):
    def frames_after(*buttons):
        match, began = watch(app, record), app.frames
        app.keys().tap(*buttons)
        app.until(lambda: match.move_count == 4, 100)
        return app.frames - began

    usual = frames_after()
    assert frames_after(*[Button.UP] * 3) == pytest.approx(usual / 4, rel=0.3)
    assert frames_after(*[Button.DOWN] * 2) == pytest.approx(usual * 2, rel=0.3)


def test_closed_hands_show_nothing_of_them(app, hands, record):
    first, second, *rest = record.deal.hands
    swapped = (first[1:] + second[-1:], second[:-1] + first[:1], *rest)

    def table_for(held, *buttons):
        watch(app, replace(record, deal=replace(record.deal, hands=held), moves=()))
        hands.tap(RIGHT, *buttons)
        app.wait(1)
        return app.draw().get_buffer().raw

    assert table_for(record.deal.hands) != table_for(swapped)
    assert table_for(record.deal.hands, Button.PEEK) == table_for(swapped, Button.PEEK)


@pytest.mark.parametrize("names", [(), ("Ann", "Bo", "Cy", "Di"), ("vix", "vix", "otto")])
@pytest.mark.parametrize("moves", [0, 1])
def test_a_record_with_odd_names_that_stops_at_once(app, record, names, moves):
    match = watch(app, replace(record, names=names, moves=record.moves[:moves]))
    app.wait(15)
    assert match.move_count == moves and app.at(TurnScene) and app.shows("The end")
    assert len({player.name for player in app.session.players}) == 4


def test_a_finished_game_is_watched_from_the_menu_with_its_holds(app, hands):
    sit(app, table_of([HandMode.OPEN, None, None], Options(limit=4)), [hands])
    played = app.match
    Couch(app, [hands], patient=True).play_until()
    headline = app.scene.results.headline
    after_results(app, hands, "MENU")
    app.choose(hands, "REPLAYS")
    hands.tap(CONFIRM)
    watched = app.match
    app.until(ResultsScene, 120)
    assert watched.record() == played.record() and app.scene.results.headline == headline
    assert all(move.hold for move in played.record().moves if isinstance(move, Play))
    after_results(app, hands, "LEAVE")
    assert app.at(ReplaysScene) and len(app.store.replays()) == 1
