"""The game in progress of each mode, each in a file of its own.

One rule keeps copies of the game apart: a game writes or removes its file only while that holds
what the game was started from, or a state that the game has been through since. Reading gives no
such right; only ``claim`` does.
"""

from __future__ import annotations

import time
from collections import deque
from dataclasses import dataclass, field, replace
from pathlib import Path

from game.modes.party import Party
from game.records.files import remove_file
from game.storage.folder import Folder
from game.storage.kept_file import KeptFile
from game.storage.save_file import Mode, Save, fits, read_save, save_to_json
from game.words import _

_FILE_NAMES = {Mode.PARTY: "save", Mode.QUICK: "save-quick", Mode.ARCADE: "save-arcade"}
_ASIDE = "other-copy"
_STATES_REMEMBERED = 64


@dataclass
class _Claim:
    """``basis`` is what the file held when this game claimed it, or last wrote it.

    The file may also hold one of the ``recent`` states, from its backup or from a copy that made
    the same moves. A game that has lost the file is kept ``aside``.
    """

    basis: Save | None
    recent: deque[Save] = field(default_factory=lambda: deque(maxlen=_STATES_REMEMBERED))
    aside: Path | None = None


class Saves:
    """Format 1 kept every mode in save.json. Such a stray stays there until it is in the way."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self._files = {
            mode: KeptFile(folder, name, read_save, save_to_json)
            for mode, name in _FILE_NAMES.items()
        }
        self._claims = {mode: _Claim(self._stored(mode)) for mode in Mode}
        self._unwritten: dict[Mode, Save | None] = {}  # None is a removal
        self._latest_time = 0
        self._playing: Mode | None = None

    @property
    def all_written(self) -> bool:
        return not self._unwritten

    @property
    def latest_is_written(self) -> bool:
        mode = self._playing
        return mode is None or not (mode in self._unwritten or self._claims[mode].aside)

    def load(self) -> dict[Mode, Save]:
        """The one played last comes first."""
        saves = sorted(filter(None, map(self._current, Mode)), key=lambda save: -save.saved_at)
        self._latest_time = max([self._latest_time, *(save.saved_at for save in saves)])
        return {save.mode: self._playable(save) for save in saves}

    def claim(self, mode: Mode, seen: Save | None) -> bool:
        current = self._current(mode)
        if seen != (current and self._playable(current)):
            return False
        if mode in self._unwritten and current is self._unwritten[mode]:
            return True  # from memory, so the file is still held by the claim before
        self._unwritten.pop(mode, None)
        self._claims[mode] = _Claim(current)
        return True

    def is_held(self, mode: Mode) -> bool:
        """Whether the game being played here still has its file."""
        stored = self._stored(mode)
        return self._covers(mode, stored) or (not stored and mode in self._unwritten)

    def holds_same_match(self, mode: Mode) -> bool:
        """Whether the file has the match or run that is being played here, at whatever point."""
        stored, claim = self._stored(mode), self._claims[mode]
        ours = claim.recent[0] if claim.recent else claim.basis
        return bool(stored and ours and stored.progress.seed == ours.progress.seed)

    def keep(self, save: Save) -> None:
        # Never before a save that is known, so that a clock set back cannot change their order.
        self._latest_time = max(time.time_ns() // 1000, self._latest_time + 1)
        self._playing = save.mode
        self._unwritten[save.mode] = replace(save, saved_at=self._latest_time)
        self._claims[save.mode].recent.appendleft(save)
        self._write(save.mode)

    def clear(self, mode: Mode) -> None:
        self._unwritten[mode] = None
        self._write(mode)

    def retry(self) -> None:
        for mode in list(self._unwritten):
            self._write(mode)
        for file in self._files.values():
            file.retry_backup()

    def _stored(self, mode: Mode) -> Save | None:
        homes = (self._files[home].latest() for home in (Mode.PARTY, mode))
        return next((save for save in homes if save and save.mode is mode), None)

    def _current(self, mode: Mode) -> Save | None:
        """What the disk has refused stands in for the file, unless another copy has saved."""
        if mode in self._unwritten:
            self._write(mode)
        if mode in self._unwritten and self.is_held(mode):
            return self._unwritten[mode]
        return self._stored(mode)

    def _write(self, mode: Mode) -> None:
        try:
            with self._folder.locked():
                if self._make_way_for(mode) and self._settle(mode):
                    del self._unwritten[mode]
        except OSError as error:
            self._folder.tell_of_disk(error)

    def _covers(self, mode: Mode, stored: Save | None) -> bool:
        claim = self._claims[mode]
        is_lost = stored is None and self._files[mode].is_lost
        return stored == claim.basis or stored in claim.recent or is_lost

    def _make_way_for(self, mode: Mode) -> bool:
        first_home = self._files[Mode.PARTY]
        stray = first_home.latest()
        if not stray or stray.mode is Mode.PARTY or mode not in (Mode.PARTY, stray.mode):
            return True
        home = self._files[stray.mode]
        if (hidden := home.latest()) and hidden != stray:
            aside = home.keep_aside(hidden, home.unused_name(_ASIDE))
            notice = _("There were two saves of one mode. One is now in {file}.")
            self._folder.tell(notice.format(file=aside.name))
        return home.write(stray, durable=True) and first_home.remove()

    def _settle(self, mode: Mode) -> bool:
        """Write or remove, in the file or else beside it. False if the disk refuses."""
        file, ours, claim = self._files[mode], self._unwritten[mode], self._claims[mode]
        stored = file.latest()
        if stored is None and not file.is_missing():
            return False  # unreadable for now, or a newer version's
        if self._covers(mode, stored):
            if not (file.write(ours) if ours else file.remove()):
                return False
        elif ours:
            claim.aside = file.keep_aside(ours, claim.aside or file.unused_name(_ASIDE))
            notice = _(
                "Another copy of the game has taken over the save. This game is kept in {file}."
            )
            self._folder.tell(notice.format(file=claim.aside.name))
            return True
        claim.basis = ours
        if not ours:
            claim.recent.clear()
        if claim.aside:
            remove_file(claim.aside)
            claim.aside = None
        return True

    def _playable(self, save: Save) -> Save:
        record, progress = save.record, save.progress
        if record is None:
            return save
        setup = progress.setup if isinstance(progress, Party) else progress.setup_for(record)
        if not fits(record, setup):
            # The arcade's tables belong to the game, not the file, and a release may retune them.
            self._folder.tell(_("This table has changed since it was saved, so it is dealt again."))
            return replace(save, record=None)
        return save


def is_worth_keeping(save: Save) -> bool:
    """Only a Quick Play in which nobody has moved is not, so that a new one stays one press."""
    if save.mode is not Mode.QUICK:
        return True
    players = save.progress.setup.players
    # The first seat is the person's even while it is lent to a bot.
    people = {0, *(seat for seat, player in enumerate(players) if player.is_person)}
    moves = save.record.moves if save.record else ()
    return len(people) > 1 or any(people.intersection(move.movers) for move in moves)
