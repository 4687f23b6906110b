"""Damaged files, newer files, and disks that refuse."""

import errno
import io
import os
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.modes.arcade.tables import FIRST_EDITION
from game.people.tally import Tally
from game.settings import Settings
from game.storage import folder as folder_module
from game.storage.folder import Folder
from game.storage.store import Store
from tests.game.storage.samples import FORMAT_1, frozen, high_score, install, save_after
from tests.game.tables import read_record
from tests.support.saves import clear_saves, latest_save

NAMES = ("settings", "save", "scores")


def write_all(store, number):
    store.save_settings(Settings(music=number / 10))
    store.save(save_after(number))
    store.add_high_score(f"run {number}", high_score(number), FIRST_EDITION)
    store.add_tallies(f"game {number}", {"ABC": Tally(games=1)})
    store.keep_replay(f"game {number}", read_record(FORMAT_1 / "record.json"))
    store.flush()


def assert_holds(store, number):
    """As after ``write_all`` with 1, 2 and so on up to ``number``."""
    assert store.settings == Settings(music=number / 10)
    assert latest_save(store) == save_after(number)
    assert store.scores().boards[FIRST_EDITION].entries == tuple(
        map(high_score, range(number, 0, -1))
    )
    assert store.scores().lifetime == {"ABC": Tally(games=number)}
    assert len(store.replays()) == number


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@contextmanager
def full_disk():
    """Files can be made, but take only a few bytes."""

    class Cramped(io.FileIO):
        def write(self, data):
            super().write(data[:10])
            raise OSError(errno.ENOSPC, "No space left on device")

    real_open = Path.open

    def cramped_open(path, mode="r", *args, **kwargs):
        return real_open(path, mode, *args, **kwargs) if "r" in mode else Cramped(path, mode)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", cramped_open)
        yield "no space left on device"


@contextmanager
def read_only_disk():
    """Simulated, because permissions do not stop root."""

    def refuse(*args, **kwargs):
        raise OSError(errno.EROFS, "Read-only file system")

    real_open = Path.open

    def reading_open(path, mode="r", *args, **kwargs):
        return real_open(path, mode, *args, **kwargs) if "r" in mode else refuse()

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Path, "open", reading_open)
        for name in ("open", "mkdir", "replace", "rename", "link", "unlink"):
            patch.setattr(os, name, refuse)
        yield "read-only file system"


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("damage", "fault"),
    [("", "file: is empty"), ('{"format": "x"}', "format: must be a whole number, not 'x'")],
)
def test_a_damaged_file_is_set_aside_and_the_last_good_copy_used(name, damage, fault, folder):
    write_all(Store(folder), 1)
    write_all(Store(folder), 2)
    install(folder, f"{name}.json", damage)
    store = Store(folder)
    assert_holds(store, 2)
    assert store.take_notices() == [f"{name}.json is damaged ({fault}). Using the last good copy."]
    assert store.take_notices() == []
    assert (folder / f"{name}.damaged-1.json").read_text() == damage
    later = Store(folder)
    assert_holds(later, 2)
    assert later.take_notices() == []


def test_each_damaged_file_is_kept_and_a_backup_made_again(folder):
    write_all(Store(folder), 1)
    for damage in ("one", "two"):
        install(folder, "settings.json", damage)
        assert_holds(Store(folder), 1)
    assert [path.read_text() for path in sorted(folder.glob("*.damaged-*"))] == ["one", "two"]


def test_with_no_good_copy_the_game_starts_afresh(folder):
    install(folder, "settings.json", '{"format": 1, "speed": 9}')
    install(folder, "settings.backup.json", "damaged too")
    store = Store(folder)
    assert store.settings == Settings()
    assert store.take_notices() == [
        "settings.json is damaged (speed: must be from 0.5 to 2, not 9). Starting afresh."
    ]


def test_damage_is_set_aside_even_if_it_was_never_read(folder):
    install(folder, "save.json", "damaged")
    (folder / "scores.json").mkdir()
    write_all(Store(folder), 1)
    assert_holds(Store(folder), 1)
    assert (folder / "save.damaged-1.json").read_text() == "damaged"
    assert (folder / "scores.damaged-1.json").is_dir()


def test_deleting_a_file_resets_it(folder):
    write_all(Store(folder), 1)
    (folder / "settings.json").unlink()
    assert Store(folder).settings == Settings()


@pytest.mark.parametrize("arrives_later", [False, True])
def test_a_newer_versions_files_are_never_touched(arrives_later, folder):
    store = Store(folder)
    write_all(store, 1)
    for name in NAMES:
        install(folder, f"{name}.json", '{"format": 99}')
        install(folder, f"{name}.backup.json", '{"format": 99}')
    store = store if arrives_later else Store(folder)
    assert latest_save(store) is None
    write_all(store, 2)
    assert (latest_save(store), store.scores().boards[FIRST_EDITION].entries) == (
        save_after(2),
        (high_score(2),),
    )
    clear_saves(store)
    assert [path.read_text() for path in folder.glob("*.json")] == ['{"format": 99}'] * 6
    assert sorted(store.take_notices()) == [
        f"{name}.json is from a newer version, so it is neither used nor changed."
        for name in sorted(NAMES)
    ]


def test_a_newer_backup_or_a_newer_record_within_a_save_is_left_too(folder):
    newer = frozen("save-party").replace('    "format": 1', '    "format": 99')
    for name in ("save.backup.json", "save.json"):
        install(folder, name, newer)
        store = Store(folder)
        write_all(store, 1)
        clear_saves(store)
        assert (folder / name).read_text() == newer


@pytest.mark.parametrize("trouble", [full_disk, read_only_disk])
def test_a_disk_that_refuses_gives_one_notice_and_play_goes_on(trouble, folder):
    write_all(Store(folder), 1)
    before = contents(folder)
    with trouble() as cause:
        store = Store(folder)
        assert_holds(store, 1)
        for number in (2, 3):
            write_all(store, number)
            assert_holds(store, number)
        assert store.take_notices() == [f"Cannot save ({cause}). Play goes on from memory."]
    assert contents(folder) == before
    write_all(store, 4)
    later = Store(folder)
    assert (later.scores(), latest_save(later)) == (store.scores(), save_after(4))
    assert later.scores().lifetime == {"ABC": Tally(games=4)}


def test_a_read_only_disk_still_gives_the_last_good_copy_and_forgets_a_cleared_game(folder):
    write_all(Store(folder), 1)
    install(folder, "save.json", "")
    with read_only_disk():
        store = Store(folder)
        assert latest_save(store) == save_after(1)
        clear_saves(store)
        assert latest_save(store) is None
    assert len(store.take_notices()) == 2


def test_a_folder_that_cannot_be_made_gives_one_notice(folder):
    folder.write_text("a file")
    store = Store(folder / "inside")
    write_all(store, 1)
    assert_holds(store, 1)
    assert len(store.take_notices()) == 1


def test_a_frozen_copy_that_holds_the_lock_loses_no_score(folder, monkeypatch):
    monkeypatch.setattr(folder_module, "LOCK_PATIENCE", 0.01)
    store = Store(folder)
    with Folder(folder).locked():
        assert store.add_high_score("run", high_score(5), FIRST_EDITION) == 0
    assert "another copy" in store.take_notices()[0]
    store.flush()
    assert Store(folder).scores().boards[FIRST_EDITION].entries == (high_score(5),)
