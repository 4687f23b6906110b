import json
import os
import tempfile
from dataclasses import replace
from datetime import datetime

import pytest

from game.match import Record
from game.modes.arcade.run import ArcadeRun
from game.modes.arcade.tables import FIRST_EDITION
from game.modes.party import Party
from game.people.tally import Tally
from game.records.record import load_match
from game.rules.spec import LIMIT
from game.settings import Settings
from game.storage.save_file import Save
from game.storage.store import Store
from game.table.seating import Player
from tests.game.storage.samples import FORMAT_1, TABLE, frozen, high_score, install, save_after
from tests.game.tables import read_record
from tests.support.saves import clear_saves, latest_save


def test_a_first_run_is_empty_and_quiet_and_writes_nothing(folder):
    store = Store(folder)
    assert (store.settings, latest_save(store), store.replays()) == (Settings(), None, [])
    assert (store.scores().boards[FIRST_EDITION].entries, store.scores().lifetime) == ((), {})
    assert store.take_notices() == []
    assert not folder.exists()


def test_settings_come_back_even_from_a_hair_out_of_range(folder):
    settings = Settings(music=1, bindings={"pad.play": ["north"]}, last_table=TABLE, initials="A B")
    Store(folder).save_settings(replace(settings, music=1.0000000000000002))
    assert Store(folder).settings == settings


def test_settings_read_as_people_type_them(folder):
    install(folder, "settings.json", frozen("settings"))
    clean = Store(folder).settings
    typed = frozen("settings").upper().replace('"', ' " ').replace("\n", "\r\n")
    (folder / "settings.json").write_bytes(typed.encode("utf-16"))
    store = Store(folder)
    assert (store.settings, store.take_notices()) == (clean, [])
    install(folder, "settings.json", '{"format": 1, "music": 0}')
    assert Store(folder).settings == Settings(music=0)


def test_every_kind_of_save_comes_back(folder):
    run = ArcadeRun(
        Player("vix"), seed=-(10**30), table=2, lives=1, score=450, edition=FIRST_EDITION
    )
    for save in (
        save_after(0),
        save_after(9),
        Save(Party(TABLE, 3, ((0,), (1,), (1, 2)), earlier_games=6), None),
        Save(run, Record(run.deal())),
        Save(replace(run, table=6), None),
    ):
        Store(folder).save(save)
        assert latest_save(Store(folder)) == save


def test_a_cleared_game_stays_cleared(folder):
    store = Store(folder)
    store.save(save_after(1))
    store.flush()
    store.save(save_after(2))
    clear_saves(store)
    store.flush()
    assert latest_save(store) is None
    install(folder, "save.json", "damaged")
    assert latest_save(Store(folder)) is None


@pytest.mark.parametrize(
    ("name", "old", "new", "fault"),
    [
        ("party", '"play": ["2C"]', '"play": ["AS"]', "record: move 1: seat 0 does not hold AS"),
        ("party", '"character": "otto"', '"character": "vix"', "seat 1: vix already has a seat"),
        ("party", '"character": "otto"', '"character": "bob"', "character: must be vix, otto"),
        ("party", '"character": "otto"', '"character": "coop"', "record: has other players"),
        ("party", '"limit": 0', '"limit": 9', "record: has other players or rules"),
        ("party", '"games": 3', '"games": 2', "table: games: must be 1, 3 or 5, not 2"),
        ("party", '"games": 3', '"games": 1', "record: is unfinished"),
        ("party", "[0, 2]", "[3]", "results: game 1: must be 2 or less"),
        ("party", "[0, 2]", "[]", "results: game 1: must list each winner once"),
        ("party", "[0, 2]", "[0], [0], [0], [0]", "results: there are 4 in a match of 3"),
        ("ladder", '"tables_beaten": 1', '"tables_beaten": 7', "tables_beaten: must be 6 or"),
        ("ladder", '"level": null', '"level": "sharp"', "player: must be a person"),
    ],
)
def test_a_save_that_could_not_be_continued_is_damage(name, old, new, fault, folder):
    install(folder, "save.json", frozen(f"save-{name}").replace(old, new, 1))
    store = Store(folder)
    assert latest_save(store) is None
    (notice,) = store.take_notices()
    assert notice.startswith("save.json is damaged (") and fault in notice


def test_a_run_outlives_a_change_to_its_table(folder):
    run = ArcadeRun(Player("vix"), seed=1, score=300, edition=FIRST_EDITION)
    deal = run.deal()
    older = replace(deal, options=deal.options.with_rules(limit=LIMIT.of(deal.options) + 1))
    Store(folder).save(Save(run, Record(older)))
    store = Store(folder)
    assert latest_save(store) == Save(run, None)
    assert "dealt again" in store.take_notices()[0]


def test_the_top_ten_keeps_the_best_and_the_earlier_of_equals(folder):
    store = Store(folder)
    assert not store.scores().boards[FIRST_EDITION].qualifies(0)
    assert [
        store.add_high_score(f"run {n}", high_score(n), FIRST_EDITION) for n in range(1, 11)
    ] == [0] * 10
    assert not store.scores().boards[FIRST_EDITION].qualifies(1) and store.scores().boards[
        FIRST_EDITION
    ].qualifies(2)
    assert store.add_high_score("low", high_score(1), FIRST_EDITION) is None
    assert store.add_high_score("tie", high_score(9, "TIE"), FIRST_EDITION) == 2
    points = [entry.points for entry in Store(folder).scores().boards[FIRST_EDITION].entries]
    assert points == [10, 9, 9, 8, 7, 6, 5, 4, 3, 2]


def test_nothing_counts_twice_after_a_restart(folder):
    for _ in range(2):
        store = Store(folder)
        assert store.add_high_score("Run", high_score(50), FIRST_EDITION) == 0
        store.add_tallies("Game 1", {"ABC": Tally(1, 1, 2, 3, 4)})
        store.add_tallies("Game 2", {"ABC": Tally(games=1), "ZED": Tally(games=1)})
        store.keep_replay("Game 1", read_record(FORMAT_1 / "record.json"))
    assert store.scores().boards[FIRST_EDITION].entries == (high_score(50),)
    assert store.scores().lifetime == {"ABC": Tally(2, 1, 2, 3, 4), "ZED": Tally(games=1)}
    assert len(store.replays()) == 1


def test_the_latest_twenty_replays_are_kept_as_plain_records(folder):
    store, record = Store(folder), read_record(FORMAT_1 / "record.json")
    for number in range(23):
        store.keep_replay(f"../game/{number}", replace(record, names=(str(number), "otto")))
    replays = store.replays()
    assert [int(replay.record.names[0]) for replay in replays] == list(range(22, 2, -1))
    assert len(list((folder / "replays").iterdir())) == 20
    assert load_match(replays[0].path).outcome.winners == replays[0].winners == (0,)
    assert abs(datetime.now() - replays[0].when).days == 0
    replays[0].path.write_text("damaged")
    assert store.replays() == replays[1:]


def test_old_replays_are_removed_unless_renamed_or_from_a_newer_version(folder):
    store, record = Store(folder), read_record(FORMAT_1 / "record.json")
    store.keep_replay("first", record)
    newer = store.replays()[0].path
    newer.write_text(json.dumps({"format": 99}))
    install(folder / "replays", "best-game.json", frozen("record"))
    for number in range(21):
        store.keep_replay(str(number), record)
    assert newer.exists() and (folder / "replays" / "best-game.json").exists()
    assert len(store.replays()) == 20


def test_a_crash_log_goes_to_the_folder_or_else_the_temporary_one(folder, tmp_path, monkeypatch):
    try:
        raise KeyError("lost \ud800")
    except KeyError as caught:
        error = caught
    log = Store(folder).write_crash_log(error)
    assert log.parent == folder
    assert "Traceback" in log.read_text() and "KeyError: 'lost" in log.read_text()
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    assert Store(log / "inside a file").write_crash_log(error).parent == tmp_path
    monkeypatch.setattr(tempfile, "tempdir", str(log))
    assert Store(log / "inside a file").write_crash_log(error) is None


def test_what_a_kill_left_is_swept_but_not_a_write_under_way(folder):
    install(folder, ".save.json.aa.tmp", "{")
    install(folder, ".save.json.bb.tmp", "{")
    os.utime(folder / ".save.json.aa.tmp", (0, 0))
    Store(folder)
    assert [path.name for path in folder.iterdir()] == [".save.json.bb.tmp"]
