"""Party, Quick Play and Arcade each keep their own save."""

import json
import time
from dataclasses import replace
from itertools import permutations

import pytest

from game.bots.bot import Level
from game.match import Record
from game.modes.arcade.run import ArcadeRun
from game.modes.arcade.tables import FIRST_EDITION
from game.modes.party import Party
from game.rules.doubt import Lead
from game.rules.options import Options
from game.rules.spec import Game
from game.storage.save_file import Mode, Save
from game.storage.store import Store
from game.storage.tables import table_to_json
from game.table.seating import HandMode, Player, TableSetup
from tests.game.storage.samples import frozen, install, save_after
from tests.game.storage.test_trouble import read_only_disk
from tests.support.saves import clear_saves, latest_save

YOU = Player("vix", hand=HandMode.OPEN)
REGULARS = tuple(Player(name, Level.REGULAR) for name in ("otto", "finn", "coop"))
QUICK = TableSetup(Options(), (YOU, *REGULARS))
SAVES = {
    Mode.PARTY: save_after(3),
    Mode.QUICK: Save(Party(QUICK, 5), Record(Party(QUICK, 5).deal()), quick=True),
    Mode.ARCADE: Save(ArcadeRun(YOU, 9, table=1, edition=FIRST_EDITION), None),
}


def format_1_save(table):
    document = {"format": 1, "mode": "party", "seed": 1, "results": [], "record": None}
    return json.dumps(document | {"table": table_to_json(table)})


@pytest.mark.parametrize("order", list(permutations(Mode)))
def test_each_mode_keeps_its_save_and_the_last_played_comes_first(order, folder):
    store = Store(folder)
    for mode in order:
        store.save(SAVES[mode])
    later = Store(folder)
    assert later.load_saves() == SAVES and list(later.load_saves()) == list(reversed(order))
    assert latest_save(later) == SAVES[order[2]]
    later.clear_save(order[2])
    assert latest_save(Store(folder)) == SAVES[order[1]]
    assert Store(folder).load_save(order[0]) == SAVES[order[0]]
    clear_saves(later)
    assert Store(folder).load_saves() == {}


def test_a_clock_set_back_does_not_change_which_was_played_last(folder, monkeypatch):
    Store(folder).save(SAVES[Mode.PARTY])
    monkeypatch.setattr(time, "time_ns", lambda: 0)
    store = Store(folder)
    store.load_saves()
    store.save(SAVES[Mode.ARCADE])
    assert latest_save(Store(folder)).mode is Mode.ARCADE


def test_damage_to_one_save_costs_no_other(folder):
    store = Store(folder)
    for save in SAVES.values():
        store.save(save)
    store.flush()
    for name in ("save-quick.json", "save-quick.backup.json"):
        install(folder, name, "damaged")
    assert set(Store(folder).load_saves()) == {Mode.PARTY, Mode.ARCADE}


@pytest.mark.parametrize(
    ("text", "mode"),
    [
        (frozen("save-party"), Mode.PARTY),
        (frozen("save-ladder"), Mode.ARCADE),
        (format_1_save(QUICK), Mode.QUICK),
        (format_1_save(TableSetup(Options(Game.TREASURE), (YOU, REGULARS[0]))), Mode.QUICK),
        (format_1_save(replace(QUICK, games=3)), Mode.PARTY),
        (format_1_save(replace(QUICK, options=Options(lead=Lead.LEFT))), Mode.PARTY),
        (format_1_save(replace(QUICK, players=(YOU, Player("baron"), *REGULARS[1:]))), Mode.PARTY),
    ],
    ids=range(7),
)
def test_a_format_1_save_goes_to_its_mode_and_outlives_the_others(text, mode, folder):
    install(folder, "save.json", text)
    old = latest_save(Store(folder))
    assert Store(folder).load_saves() == {mode: old}
    assert (folder / "save.json").read_text() == text
    others = {other: save for other, save in SAVES.items() if other is not mode}
    for save in others.values():
        Store(folder).save(save)
    assert Store(folder).load_saves() == others | {mode: old}


@pytest.mark.parametrize("then", [None, SAVES[Mode.ARCADE]])
def test_a_format_1_save_does_not_come_back_once_replaced_or_cleared(then, folder):
    install(folder, "save.json", frozen("save-ladder"))
    store = Store(folder)
    store.save(then) if then else store.clear_save(Mode.ARCADE)
    assert latest_save(Store(folder)) == then


def test_a_format_1_save_that_cannot_be_moved_is_not_written_over(folder):
    install(folder, "save.json", frozen("save-ladder"))
    with read_only_disk():
        store = Store(folder)
        store.save(SAVES[Mode.PARTY])
        both = store.load_saves()
    store.flush()
    assert Store(folder).load_saves() == both and set(both) == {Mode.PARTY, Mode.ARCADE}


@pytest.mark.parametrize("name", ["settings", "scores"])
def test_format_1_is_rewritten_in_a_later_format_with_every_value(name, folder):
    install(folder, f"{name}.json", frozen(name))
    store = Store(folder)
    settings, scores = store.settings, store.scores()
    store.save_settings(settings)
    store.add_tallies(scores.counted[0] if scores.counted else "game", {})
    assert json.loads((folder / f"{name}.json").read_text())["format"] > 1
    later = Store(folder)
    assert later.settings == settings
    assert (later.scores().boards[FIRST_EDITION].entries, later.scores().lifetime) == (
        scores.boards[FIRST_EDITION].entries,
        scores.lifetime,
    )
