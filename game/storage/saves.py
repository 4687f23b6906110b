"""The game in progress of each mode, each in a file of its own."""

from __future__ import annotations

import time
from dataclasses import replace

from game.storage.folder import Folder
from game.storage.kept_file import KeptFile
from game.storage.save_file import Mode, Save, fits, read_save, save_to_json

_FILE_NAMES = {Mode.PARTY: "save", Mode.QUICK: "save-quick", Mode.ARCADE: "save-arcade"}


class Saves:
    """Format 1 kept every mode in save.json. Such a stray stays there until it is in the way."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files = {
            mode: KeptFile(folder, name, read_save, save_to_json)
            for mode, name in _FILE_NAMES.items()
        }
        self._unwritten: dict[Mode, Save | None] = {}  # None is a removal
        self._stray: Save | None = None
        self._latest_time = 0

    def load(self) -> dict[Mode, Save]:
        """The one played last comes first."""
        found = {mode: self._read(mode) for mode in Mode}
        if self._stray:
            found[self._stray.mode] = self._stray
        saves = [save for save in (found | self._unwritten).values() if save]
        saves.sort(key=lambda save: -save.saved_at)
        self._latest_time = max([self._latest_time, *(save.saved_at for save in saves)])
        return {save.mode: self._playable(save) for save in saves}

    def keep(self, save: Save) -> None:
        # Never before a save that is known, so that a clock set back cannot change their order.
        self._latest_time = max(time.time_ns() // 1000, self._latest_time + 1)
        self._unwritten[save.mode] = replace(save, saved_at=self._latest_time)
        self._write(save.mode)

    def clear(self, mode: Mode) -> None:
        self._unwritten[mode] = None
        self._write(mode)

    def retry(self) -> None:
        for mode in list(self._unwritten):
            self._write(mode)

    def _read(self, mode: Mode) -> Save | None:
        save = self._files[mode].read()
        if mode is Mode.PARTY:
            self._stray = save if save and save.mode is not mode else None
        return save if save and save.mode is mode else None

    def _write(self, mode: Mode) -> None:
        save, file = self._unwritten[mode], self._files[mode]
        if self._make_way_for(mode) and (file.write(save) if save else file.remove()):
            del self._unwritten[mode]

    def _make_way_for(self, mode: Mode) -> bool:
        first_home = self._files[Mode.PARTY]
        if first_home.has_changed():
            self._read(Mode.PARTY)
        stray = self._stray
        if stray and mode in (Mode.PARTY, stray.mode):
            if not (self._files[stray.mode].write(stray, durable=True) and first_home.remove()):
                return False
            self._stray = None
        return True

    def _playable(self, save: Save) -> Save:
        if save.record and not fits(save.record, save.progress.setup):
            # The ladder's tables belong to the game, not the file, and a release may retune them.
            self._folder.tell("This table has changed since it was saved, so it is dealt again.")
            return replace(save, record=None)
        return save
