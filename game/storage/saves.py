"""The game in progress of each mode, each in a file of its own."""

from __future__ import annotations

import time
from dataclasses import replace

from game.party import Party
from game.storage._save_writer import SaveWriter
from game.storage.folder import Folder
from game.storage.kept_file import KeptFile
from game.storage.save_file import Mode, Save, fits, read_save

_FILE_NAMES = {Mode.PARTY: "save", Mode.QUICK: "save-quick", Mode.ARCADE: "save-arcade"}
_OVERTAKEN = (
    "Another copy of the game has saved since, so this game is not being saved. "
    "Leave, and Continue picks up the newer one."
)
_BROUGHT_BACK = "Another copy of the game had finished with this save. It is now saved again."


class Saves:
    """Format 1 kept every mode in save.json. Such a stray stays there until it is in the way."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files = {
            mode: KeptFile(folder, name, read_save, SaveWriter())
            for mode, name in _FILE_NAMES.items()
        }
        self._unwritten: dict[Mode, Save | None] = {}  # None is a removal
        self._known: dict[Mode, Save | None] = {}  # as this copy last loaded or wrote them
        self._overtaken: set[Mode] = set()
        self._opened_at = self._latest_time = _now()
        self._playing: Mode | None = None

    @property
    def all_written(self) -> bool:
        return not self._unwritten

    @property
    def latest_is_written(self) -> bool:
        return self._playing not in {*self._unwritten, *self._overtaken}

    def load(self) -> dict[Mode, Save]:
        """The one played last comes first."""
        read = {mode: file.read() for mode, file in self._files.items()}
        found = {mode: _own(mode, read[mode], read[Mode.PARTY]) for mode in Mode}
        self._known |= {mode: found[mode] for mode in Mode if mode not in self._unwritten}
        saves = [save for save in (found | self._unwritten).values() if save]
        saves.sort(key=lambda save: -save.saved_at)
        self._latest_time = max([self._latest_time, *(save.saved_at for save in saves)])
        return {save.mode: self._playable(save) for save in saves}

    def keep(self, save: Save) -> None:
        # Never before a save that is known, so that a clock set back cannot change their order.
        self._latest_time = max(_now(), self._latest_time + 1)
        self._playing = save.mode
        self._unwritten[save.mode] = replace(save, saved_at=self._latest_time)
        self._write(save.mode, is_late=False)

    def clear(self, mode: Mode) -> None:
        self._unwritten[mode] = None
        self._write(mode, is_late=False)

    def retry(self) -> None:
        for mode in list(self._unwritten):
            self._write(mode, is_late=True)
        for file in self._files.values():
            file.retry_backup()

    def _write(self, mode: Mode, is_late: bool) -> None:
        try:
            with self._folder.locked():
                if self._make_way_for(mode) and self._settle(mode, is_late):
                    del self._unwritten[mode]
        except OSError as error:
            self._folder.tell_of_disk(error)

    def _make_way_for(self, mode: Mode) -> bool:
        first_home = self._files[Mode.PARTY]
        stray = first_home.latest()
        if stray and stray.mode is not Mode.PARTY and mode in (Mode.PARTY, stray.mode):
            return self._files[stray.mode].write(stray, durable=True) and first_home.remove()
        return True

    def _settle(self, mode: Mode, is_late: bool) -> bool:
        """Write or remove, unless another copy's save should stand. False if the disk refuses."""
        file, ours, known = self._files[mode], self._unwritten[mode], self._known.get(mode)
        stored = file.latest()
        seen_until = known.saved_at if known else self._opened_at
        theirs = stored if stored and stored.saved_at > seen_until and stored != known else None
        if ours is None:
            if theirs and not (known and theirs.progress.seed == known.progress.seed):
                return True  # not the game that has ended here
            if done := file.remove():
                self._known[mode] = None
            return done
        was_cleared = known is not None and file.is_missing()
        is_outdated = was_cleared or (theirs and theirs.saved_at > ours.saved_at)
        if (is_late and is_outdated) or (theirs and _is_behind(ours, theirs)):
            self._overtaken.add(mode)
            self._folder.tell(_OVERTAKEN)
            return True
        aside = file.keep_aside(theirs, "other-copy") if theirs else None
        if not file.write(ours):
            return False
        self._known[mode] = ours
        self._overtaken.discard(mode)
        if aside:
            self._folder.tell(f"This game replaces another copy's save, now in {aside.name}.")
        elif was_cleared:
            self._folder.tell(_BROUGHT_BACK)
        return True

    def _playable(self, save: Save) -> Save:
        record, progress = save.record, save.progress
        if record is None:
            return save
        setup = progress.setup if isinstance(progress, Party) else progress.setup_for(record)
        if not fits(record, setup):
            # The ladder's tables belong to the game, not the file, and a release may retune them.
            self._folder.tell("This table has changed since it was saved, so it is dealt again.")
            return replace(save, record=None)
        return save


def _now() -> int:
    return time.time_ns() // 1000


def _own(mode: Mode, in_its_file: Save | None, in_first_home: Save | None) -> Save | None:
    return next((s for s in (in_first_home, in_its_file) if s and s.mode is mode), None)


def _is_behind(ours: Save, theirs: Save) -> bool:
    return ours.progress.seed == theirs.progress.seed and _how_far(ours) < _how_far(theirs)


def _how_far(save: Save) -> tuple[int, ...]:
    progress, moves = save.progress, len(save.record.moves) if save.record else 0
    if isinstance(progress, Party):
        return len(progress.results), moves
    return progress.table, -progress.lives, moves
