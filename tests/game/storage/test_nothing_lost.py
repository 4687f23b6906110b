"""Refusals that pass, second copies' settings and backups, forgotten tables and links."""

import errno
import json
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from game.settings import Settings
from game.storage import folder as folder_module
from game.storage import replays
from game.storage.folder import Folder
from game.storage.save_file import Mode
from game.storage.store import Store
from tests.game.storage.samples import FORMAT_1, TABLE, frozen, install, save_after
from tests.game.storage.test_trouble import assert_holds, full_disk, read_only_disk, write_all
from tests.game.storage.test_two_copies import two_copies
from tests.game.tables import read_record
from tests.support.saves import clear_saves, latest_save


@contextmanager
def held_open(times=10**9, calls=("replace", "unlink")):
    """As Windows behaves while a virus scanner has the game's files open."""
    left = dict.fromkeys(calls, times)

    def refusing(name, real):
        def call(path, *args, **details):
            target = Path(args[0] if name == "replace" else path)
            if target.suffix == ".json" and left[name] > 0:
                left[name] -= 1
                raise PermissionError(errno.EACCES, "Access is denied")
            return real(path, *args, **details)

        return call

    with pytest.MonkeyPatch.context() as patch:
        for name in calls:
            patch.setattr(Path, name, refusing(name, getattr(Path, name)))
        yield


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(folder_module, "LOCK_PATIENCE", 0.001)
    monkeypatch.setattr("game.storage.store._LAST_PAUSES", (0,))


def test_a_moments_refusal_is_not_even_noticed(folder):
    store = Store(folder)
    with held_open(times=2):
        store.save(save_after(1))
        assert store.is_saved()
        clear_saves(store)
    assert store.is_all_written() and store.take_notices() == []
    assert latest_save(Store(folder)) is None


@pytest.mark.parametrize(
    "then", [lambda store: store.update(2), Store.flush], ids=["later", "exit"]
)
@pytest.mark.parametrize("trouble", [full_disk, read_only_disk, held_open])
def test_every_refused_write_is_tried_again(trouble, then, folder):
    store = Store(folder)
    write_all(store, 1)
    with trouble():
        write_all(store, 2)
        assert not store.is_saved() and not store.is_all_written()
    then(store)
    assert store.is_saved() and store.is_all_written()
    assert_holds(Store(folder), 2)


def test_refused_removals_are_tried_again(folder, monkeypatch):
    monkeypatch.setattr(replays, "KEPT", 1)
    store = Store(folder)
    write_all(store, 1)
    with held_open(calls=["unlink"]):
        clear_saves(store)
        store.keep_replay("another", read_record(FORMAT_1 / "record.json"))
    store.update(2)
    assert latest_save(Store(folder)) is None
    assert len(list((folder / "replays").iterdir())) == 1


def test_a_file_that_another_program_really_has_open_is_written_once_it_is_closed(folder):
    store = Store(folder)
    write_all(store, 1)
    with (folder / "save.json").open(), (folder / "settings.json").open():
        write_all(store, 2)
        assert store.is_saved() == (latest_save(Store(folder)) == save_after(2))
    store.update(2)
    assert_holds(Store(folder), 2)


def test_a_refused_backup_is_tried_again(folder):
    store = Store(folder)
    store.save(save_after(1))
    with held_open():
        store.flush()
    store.flush()
    install(folder, "save.json", "torn")
    assert latest_save(Store(folder)) == save_after(1)


def test_the_player_hears_when_saving_stops_and_when_it_works_again(folder):
    store = Store(folder)
    for moves in (1, 2):
        with Folder(folder).locked():
            store.save(save_after(moves))
            store.update(2)
        store.update(2)
        stopped, mended = store.take_notices()
        assert stopped.startswith("Cannot save") and mended == "Saving works again."


def test_the_backup_is_never_an_older_copys(folder):
    one, other = two_copies(folder)
    one.flush()
    one.save(save_after(2))
    with held_open():
        one.flush()
    assert other.claim_save(Mode.PARTY, save_after(2))
    other.save(save_after(5))
    other.flush()
    one.flush()
    install(folder, "save.json", "torn")
    assert latest_save(Store(folder)) == save_after(5)


def test_two_copies_keep_each_others_settings(folder):
    one, other = Store(folder), Store(folder)
    one.save_settings(replace(one.settings, music=0.1))
    other.save_settings(replace(other.settings, last_table=TABLE))
    one.save_settings(replace(one.settings, speed=2.0))
    assert Store(folder).settings == Settings(music=0.1, speed=2.0, last_table=TABLE)


def test_settings_that_could_not_be_read_at_launch_are_not_written_over(folder):
    install(folder, "settings.json", frozen("settings"))
    whole = Store(folder).settings
    with held_open(calls=["open"]):
        store = Store(folder)
    store.save_settings(replace(store.settings, music=1.0))
    assert Store(folder).settings == replace(whole, music=1.0)


@pytest.mark.parametrize(
    ("old", "new"), [('"single"', '"jokers"'), ('"doubt"', '"poker"'), ('"finn"', '"bob"')]
)
def test_a_last_table_that_cannot_be_read_costs_only_that_table(old, new, folder):
    install(folder, "settings.json", frozen("settings"))
    whole = Store(folder).settings
    install(folder, "settings.json", frozen("settings").replace(old, new))
    store = Store(folder)
    assert store.settings == replace(whole, last_table=None, our_rules=None)
    (notice,) = store.take_notices()
    assert "last_table" in notice and new.strip('"') in notice


def test_a_linked_file_stays_a_link_through_writing_damage_and_removal(folder, tmp_path):
    folder.mkdir()
    links = [folder / f"{name}.json" for name in ("settings", "save", "scores")]
    try:
        for link in links:
            link.symlink_to(Path("..", link.name))
        links[0].readlink()
    except OSError:
        pytest.skip("this account cannot make links")
    store = Store(folder)
    write_all(store, 1)
    assert json.loads((tmp_path / "settings.json").read_text())["music"] == 0.1
    for link in links:
        link.write_text("damaged")
    assert_holds(Store(folder), 1)
    assert (folder / "settings.damaged-1.json").read_text() == "damaged"
    clear_saves(store)
    assert not (tmp_path / "save.json").exists()
    write_all(store, 2)
    assert all(link.is_symlink() for link in links)
    assert_holds(Store(folder), 2)
