"""The three documented data folders, and the lock that copies of the game share."""

import errno
import os
import sys
import tempfile
from pathlib import Path

import platformdirs
import pytest
from platformdirs import macos, unix, windows

from game.storage import folder as folder_module
from game.storage.folder import Folder, default_folder
from game.storage.save_file import Mode
from game.storage.store import Store
from tests.game.storage.samples import save_after

POSIX = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX paths and flock")
SYSTEMS = {"linux": unix.Unix, "darwin": macos.MacOS, "win32": windows.Windows}


@pytest.fixture
def folder_on(monkeypatch):
    def folder_on(system, **variables):
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            patch.setattr(platformdirs, "PlatformDirs", SYSTEMS[system])
            patch.setattr(os, "environ", variables)
            return default_folder()

    return folder_on


@POSIX
@pytest.mark.parametrize(
    ("system", "usual"), [("linux", ".local/share"), ("darwin", "Library/Application Support")]
)
def test_only_an_absolute_variable_replaces_the_usual_folder(system, usual, folder_on):
    for ignored in ({}, {"XDG_DATA_HOME": ""}, {"XDG_DATA_HOME": "here"}):
        assert folder_on(system, HOME="/a", **ignored) == Path("/a", usual, "straight-face")
    assert folder_on(system, HOME="/a", XDG_DATA_HOME="/data") == Path("/data/straight-face")


def test_windows_keeps_to_the_roaming_folder(folder_on, tmp_path, monkeypatch):
    roaming, moved = tmp_path / "Roaming", tmp_path / "moved"
    monkeypatch.setattr(windows, "get_win_folder", {"CSIDL_APPDATA": str(roaming)}.get)
    for ignored in ({}, {"APPDATA": "here"}, {"XDG_DATA_HOME": str(moved)}):
        assert folder_on("win32", **ignored) == roaming / "straight-face"
    assert folder_on("win32", APPDATA=str(moved)) == moved / "straight-face"


@POSIX
def test_someone_with_no_home_gets_the_temporary_folder(folder_on, monkeypatch):
    expected = Path(tempfile.gettempdir(), "straight-face")
    monkeypatch.setattr("pwd.getpwuid", {}.__getitem__)
    assert folder_on("linux") == expected


@POSIX
def test_it_takes_turns_with_an_earlier_release(folder, monkeypatch):
    import fcntl

    monkeypatch.setattr(folder_module, "LOCK_PATIENCE", 0.01)
    folder.mkdir()
    with (folder / ".lock").open("w") as theirs:
        with Folder(folder).locked(), pytest.raises(BlockingIOError):
            fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        fcntl.flock(theirs, fcntl.LOCK_EX | fcntl.LOCK_NB)
        with pytest.raises(TimeoutError, match="another copy"), Folder(folder).locked():
            pass


@POSIX
@pytest.mark.parametrize("code", [errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP])
def test_a_drive_with_no_locks_still_takes_saves(code, folder, monkeypatch):
    def refuse(*_):
        raise OSError(code, os.strerror(code))

    monkeypatch.setattr("fcntl.flock", refuse)
    store = Store(folder)
    for moves in (1, 2):
        store.save(save_after(moves))
    assert Store(folder).load_save(Mode.PARTY) == save_after(2) and store.take_notices() == []
