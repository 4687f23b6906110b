"""An upgrade between counting a game and removing its save counts nothing twice.

Releases 1.0 (format1) and 1.1 left the folders in tests/just_ended. Never change them.
"""

import shutil

import pytest

from game.rules.cards import Card
from game.rules.events import Slipped
from game.rules.moves import Doubt, Play
from game.storage import ids
from game.storage.store import Store
from scenes.menus.scores import ScoresScene
from tests.game.storage.samples import TESTS
from tests.support.couch import Couch, after_results, take_seats

GAMES = ("doubt", "treasure", "quick", "format1", "arcade-game")


def counted(store):
    scores = store.scores()
    return scores.lifetime, scores.counted, [replay.path.name for replay in store.replays()]


@pytest.fixture
def continued(launch, tmp_path):
    """The app after Continue in that folder, and the store as it was left."""

    def continued(name):
        for copy in ("data", "before"):
            shutil.copytree(TESTS / "just_ended" / name, tmp_path / copy)
        app = launch()
        app.choose(app.keys(), "CONTINUE")
        take_seats(app, [app.keys()])
        return app, Store(tmp_path / "before")

    return continued


@pytest.mark.parametrize("name", GAMES)
def test_a_counted_game_is_not_counted_again(name, continued):
    app, before = continued(name)
    Couch(app, [app.keys()]).play_until()
    assert counted(app.store) == counted(before) and len(before.replays()) == 1
    assert not any(save.record for save in app.store.load_saves().values())


def test_a_run_whose_last_game_was_counted_still_enters_the_top_ten(continued):
    app, _ = continued("arcade-game")
    Couch(app, [app.keys()]).play_until()
    after_results(app, app.keys(), "FINISH")
    assert app.shows("TOP TEN!") and app.shows("6,000")


def test_an_entered_run_is_not_entered_again(continued):
    app, before = continued("arcade-run")
    assert app.at(ScoresScene) and app.shows("6,000")
    assert app.store.scores() == before.scores() and app.store.load_saves() == {}


def test_a_change_to_the_classes_leaves_the_id_alone(continued, monkeypatch):
    for kind in (Play, Doubt, Slipped, Card):
        monkeypatch.setattr(kind, "__repr__", lambda _: "changed")
    app, before = continued("doubt")
    Couch(app, [app.keys()]).play_until()
    assert counted(app.store) == counted(before)


@pytest.mark.parametrize("kind", ids._SPELLINGS, ids=lambda kind: kind.__name__)
def test_another_spelling_of_any_part_would_be_noticed(kind, tmp_path, monkeypatch):
    def is_known(name):
        store = Store(shutil.copytree(TESTS / "just_ended" / name, tmp_path / name))
        (save,) = store.load_saves().values()
        game_id = ids.finished_game_id(save.progress.game_id, save.record.moves)
        return game_id in store.scores().counted

    monkeypatch.setitem(ids._SPELLINGS, kind, ("Other", ids._SPELLINGS[kind][1]))
    assert not all(map(is_known, GAMES))
