"""Everything that the game keeps. Nothing here raises for a disk or file problem."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from game.match import Record
from game.people.cabinet import Cabinets
from game.people.tally import Tally
from game.records.files import write_atomically
from game.settings import Settings
from game.storage.background import background
from game.storage.crash_log import write_crash_log
from game.storage.folder import Folder
from game.storage.forgetting import scores_without
from game.storage.ids import has_finished
from game.storage.kept_file import KeptFile
from game.storage.kept_settings import KeptSettings
from game.storage.replays import Replay, Replays
from game.storage.save_file import Mode, Save
from game.storage.saves import Saves
from game.storage.scores_file import HighScore, Scores, read_scores, scores_to_json

_RETRY_SECONDS = 2.0
_LAST_PAUSES = (0.05, 0.2)


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._folder = Folder(folder)
        self._saves = Saves(self._folder)
        self._scores_file = KeptFile(self._folder, "scores", read_scores, scores_to_json)
        self._replays = Replays(self._folder)
        self._unsaved_scores: list[Callable[[Scores], Scores]] = []
        self._folder.sweep()
        self._settings = KeptSettings(self._folder)
        self.settings = self._settings.value
        self._since_retry = 0.0
        self._was_behind = False

    def is_saved(self) -> bool:
        """Whether the disk has the game in progress, as it was last given to ``save``."""
        return self._saves.latest_is_written

    def is_all_written(self) -> bool:
        """Whether the disk has taken every change of any kind."""
        parts = self._settings, self._saves, self._replays
        return all(part.all_written for part in parts) and not self._unsaved_scores

    def update(self, dt: float) -> None:
        """Let time pass. Whatever the disk refused is tried again every few seconds."""
        self._since_retry += dt
        self._was_behind |= not self.is_all_written()
        if self._since_retry >= _RETRY_SECONDS:
            self._since_retry = 0.0
            self._retry()
            if self._was_behind and self.is_all_written():
                self._was_behind = False
                self._folder.tell_of_recovery()

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once."""
        return self._folder.take_notices()

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings.keep(settings)

    def load_saves(self) -> dict[Mode, Save]:
        """Each mode's save, the one played last first. This reads the disk: keep the result."""
        return self._saves.load()

    def load_save(self, mode: Mode) -> Save | None:
        """A save whose record replays and fits its table."""
        return self.load_saves().get(mode)

    def claim_save(self, mode: Mode, seen: Save | None) -> bool:
        """Start a game from the mode's save, or in its place. False if that is no longer ``seen``.

        Until then, this copy's claim is to what was there when it opened.
        """
        return self._saves.claim(mode, seen)

    def save(self, save: Save) -> None:
        """Replaces its mode's save, or goes beside it if another copy has changed that since the
        claim. Safe against a kill once it returns, and quick enough for every move."""
        self._saves.keep(save)

    def clear_save(self, mode: Mode) -> None:
        """Remove the mode's save, unless it is now another copy's."""
        self._saves.clear(mode)

    def counts_game(self, mode: Mode, game_id: str) -> bool:
        """False if another copy has taken over this game of the mode's save, or has counted it."""
        return self._saves.is_held(mode) or self._is_only_here(mode, game_id, self.scores().counted)

    def counts_run(self, run_id: str, edition: int) -> bool:
        """As ``counts_game``, for the top ten."""
        mode, entered = Mode.ARCADE, self.scores().boards[edition].runs
        return self._saves.is_held(mode) or self._is_only_here(mode, run_id, entered)

    def scores(self) -> Scores:
        """This reads the disk, so that another copy's scores show too: keep the result."""
        return self._with_unsaved(self._scores_file.read())

    def add_high_score(self, run_id: str, entry: HighScore, edition: int) -> int | None:
        """The run's place from 0, or None outside the top ten. A run is entered only once."""
        self._unsaved_scores.append(lambda scores: scores.with_high_score(run_id, entry, edition))
        self._write_scores()
        return self.scores().boards[edition].place_of(run_id)

    def add_tallies(self, game_id: str, tallies: Mapping[str, Tally]) -> None:
        """Add to the lifetime figures, by name. A game is counted only once."""
        added = dict(tallies)
        self._unsaved_scores.append(lambda scores: scores.with_tallies(game_id, added))
        self._write_scores()

    def change_cabinets(self, change: Callable[[Cabinets], Cabinets]) -> None:
        """``change`` may be applied again, to what another copy has written meanwhile."""
        self._unsaved_scores.append(lambda old: replace(old, cabinets=change(old.cabinets)))
        self._write_scores()

    def forget(self, name: str) -> None:
        """A person's figures and trophies go, and their name leaves ``settings``."""
        self._unsaved_scores.append(lambda scores: scores_without(name, scores))
        self._write_scores()
        self._settings.forget(name)
        self.settings = self._settings.value

    def keep_replay(self, game_id: str, record: Record) -> None:
        self._replays.keep(game_id, record)

    def replays(self) -> list[Replay]:
        """Newest first."""
        return self._replays.latest()

    def keep_picture(self, name: str, picture: bytes) -> bool:
        """In the folder's ``pictures``. Returns whether the disk took it."""
        try:
            (folder := self.folder / "pictures").mkdir(parents=True, exist_ok=True)
            write_atomically(folder / name, picture, durable=True)
        except OSError as error:
            self._folder.tell_of_disk(error)
            return False
        return True

    def write_crash_log(self, error: BaseException) -> Path | None:
        return write_crash_log(error, self.folder)

    def flush(self) -> None:
        """The last tries at whatever the disk refused. It also waits for the backups."""
        background().finish()
        self._retry()
        for pause in _LAST_PAUSES:
            if not self.is_all_written():
                time.sleep(pause)
                self._retry()
        background().finish()

    def _is_only_here(self, mode: Mode, played: str, entered: Iterable[str]) -> bool:
        return not (has_finished(played, entered) or self._saves.holds_same_match(mode))

    def _retry(self) -> None:
        self._saves.retry()
        self._settings.retry()
        if self._unsaved_scores:
            self._write_scores()
        self._scores_file.retry_backup()
        self._replays.retry()

    def _with_unsaved(self, stored: Scores | None) -> Scores:
        scores = stored or Scores()
        for change in self._unsaved_scores:
            scores = change(scores)
        return scores

    def _write_scores(self) -> None:
        if self._scores_file.update(self._with_unsaved):
            self._unsaved_scores.clear()
