"""Nothing is lost to a quit, a damaged file or a full disk."""

import errno
import os
from pathlib import Path

import pytest

from game.rules.cards import Suit
from game.rules.moves import Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.menu import MenuScene
from scenes.reveal import RevealScene
from scenes.seating.take_seats import TakeSeats
from scenes.turn.curtain import State
from scenes.turn.play_panel import PlayPanel
from tests.support.couch import Couch, after_results, take_seats
from tests.support.saves import latest_save
from tests.support.tables import sit, table_of

OPEN, PEEK, FEEL = HandMode


def carry_on(app, people):
    app.choose(people[0], "CONTINUE")
    take_seats(app, people)


def test_seats_are_claimed_again_and_no_hand_is_exposed(launch):
    app = launch()
    people = [app.keys(), app.pad()]
    sit(app, table_of([PEEK, FEEL, None]), people)
    Couch(app, people).play_until(lambda: app.at(PlayPanel) and app.match.move_count > 3)
    record = app.match.record()

    app = launch(seed=2)
    pad, keys = app.pad(), app.keys(3)
    app.choose(pad, "CONTINUE")
    assert app.scene.vacant == [0, 1] and app.shows("I Doubt It, Classic rules")
    app.choose(pad, "PLAY ON")
    assert app.at(TakeSeats)
    app.focus(pad, "Seat")
    take_seats(app, [pad, keys])
    assert app.match.record() == record
    assert app.services.seats.devices == {0: keys.device, 1: pad.device}
    assert [app.session.mode_of(seat) for seat in (0, 1)] == [PEEK, FEEL]
    app.watchers.append(lambda: app.at(PlayPanel) and pytest.fail("a hand opened by itself"))
    Couch(app, [keys, pad]).play_until(lambda: app.panel and app.scene.curtain.hides_table)
    app.wait(10)
    assert app.scene.curtain.state is State.WAITING and app.match.record() == record


@pytest.mark.parametrize(
    "setup",
    [
        table_of([OPEN, None, None, None], Options(limit=40)),
        table_of([OPEN, None], Options(Game.TREASURE, limit=40)),
    ],
    ids=["doubt", "treasure"],
)
def test_bots_go_on_exactly_as_they_would_have(launch, setup):
    def until_the_next_turn(app):
        """Plays the lowest card, and doubts nothing."""
        keys, match, panel = app.keys(), app.match, app.panel
        # Straight to the director: the hand on screen is in a new order after each launch.
        named = (Suit.HEARTS,) * (setup.options.game is Game.TREASURE)
        app.session.director.submit(Play(0, match.view(0).hand[:1], named))
        panel.done = True
        app.step()
        couch = Couch(app, [keys], doubting=0, patient=True)
        couch.play_until(lambda: app.at(PlayPanel))
        return match

    records = []
    for quits in (False, True):
        app = launch()
        sit(app, setup, [app.keys()])
        for turn in range(4):
            if quits:
                app = launch(seed=turn + 2)
                carry_on(app, [app.keys()])
            Couch(app, [app.keys()]).play_until(PlayPanel)
            match = until_the_next_turn(app)
        records.append(match.record())
    assert records[0] == records[1] and len(records[0].moves) >= 14


def test_a_doubt_that_was_saved_is_still_revealed(launch):
    app = launch()
    keys = app.keys()
    sit(app, table_of([None, OPEN, None]), {1: keys})
    app.until(lambda: app.session.director.window)
    play = app.match.open_play
    app.step()
    keys.tap(Button.DOUBT)
    app.until(lambda: app.match.move_count == 2)
    assert not app.at(RevealScene)

    app = launch()
    carry_on(app, [app.keys()])
    app.until(RevealScene, 3)
    assert (app.scene.doubt.doubter, app.scene.doubt.cards) == (1, play.cards)
    app.until(lambda: not app.at(RevealScene))
    app.until(lambda: not app.session.table.busy)
    assert tuple(app.session.table.model.sizes) == app.match.public_view().hand_sizes


def test_a_game_left_at_its_last_move_is_counted_once(launch):
    app = launch()
    sit(app, table_of([OPEN, None, None], Options(limit=2)), [app.keys()])
    Couch(app, [app.keys()]).play_until(lambda: app.match.outcome)
    save = latest_save(app.store)
    for _ in range(2):
        app = launch()
        carry_on(app, [app.keys()])
        after_results(app, app.keys(), "MENU")
        app.store.save(save)  # as if killed after counting the game, before clearing it
    assert app.store.scores().lifetime["VIX"].games == len(app.store.replays()) == 1


def test_a_damaged_save_is_told_and_its_last_good_copy_is_played(launch):
    app = launch()
    app.choose(app.keys(), "QUICK PLAY")
    app.choose(app.keys(), "CLASSIC")
    record = app.match.record()
    app.store.flush()
    (app.store.folder / "save-quick.json").write_text('{"format": 1, "mo')
    app = launch()
    app.step()
    assert app.shows("save-quick.json is damaged")
    carry_on(app, [app.keys()])
    assert app.match.record() == record


def test_a_full_disk_gets_one_notice_and_play_goes_on(launch, monkeypatch):
    real_open = Path.open

    def open_with_no_room(path, mode="r", *args, **details):
        if "r" not in mode:
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return real_open(path, mode, *args, **details)

    app = launch()
    keys, told = app.keys(), []
    monkeypatch.setattr(app.services, "notify", told.append)
    with monkeypatch.context() as full:
        full.setattr(Path, "open", open_with_no_room)
        sit(app, table_of([OPEN, None, None], Options(limit=6)), [keys])
        Couch(app, [keys]).play_until(lambda: app.match.move_count == 3)
        keys.tap(Button.PAUSE)
        record = app.match.record()
        app.choose(keys, "LEAVE")
        carry_on(app, [keys])
        assert app.match.record().moves[:2] == record.moves[:2] and app.match.move_count == 3
        Couch(app, [keys]).play_until()
        after_results(app, keys, "MENU")
        assert app.at(MenuScene) and len(app.store.replays()) == 1
        assert list(app.store.folder.glob("*.json")) == []
    assert told == ["Cannot save (no space left on device). Play goes on from memory."]
    assert launch().store.scores().lifetime["VIX"].games == 1  # there was room again on quitting
