"""Everything that the game keeps. Nothing here raises for a disk or file problem."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path

from game.match import Record
from game.settings import Settings
from game.storage.background import background
from game.storage.crash_log import write_crash_log
from game.storage.folder import Folder, default_folder
from game.storage.kept_file import KeptFile
from game.storage.replays import Replay, Replays
from game.storage.save_file import Save, fits, read_save, save_to_json
from game.storage.scores_file import HighScore, Scores, read_scores, scores_to_json
from game.storage.settings_file import read_settings, settings_to_json
from game.tally import Tally

__all__ = ["HighScore", "Replay", "Save", "Scores", "Store", "default_folder"]


class Store:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._folder = Folder(folder)
        self._settings_file = KeptFile(self._folder, "settings", read_settings, settings_to_json)
        self._save_file = KeptFile(self._folder, "save", read_save, save_to_json)
        self._scores_file = KeptFile(self._folder, "scores", read_scores, scores_to_json)
        self._replays = Replays(self._folder)
        self._latest_save: Save | None = None
        self._disk_has_latest_save = True
        self._unsaved_scores: list[Callable[[Scores], Scores]] = []
        self._folder.sweep()
        self.settings = self._settings_file.read() or Settings()

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once."""
        return self._folder.take_notices()

    def save_settings(self, settings: Settings) -> None:
        self.settings = settings
        self._settings_file.write(settings)

    def load_save(self) -> Save | None:
        """A save whose record replays and fits its table. This reads the disk: keep the result."""
        save = self._save_file.read() if self._disk_has_latest_save else self._latest_save
        if save and save.record and not fits(save.record, save.progress.setup):
            # The ladder's tables belong to the game, not the file, and a release may retune them.
            self._folder.tell("This table has changed since it was saved, so it is dealt again.")
            return Save(save.progress, None)
        return save

    def save(self, save: Save) -> None:
        """Safe against a kill once it returns, and quick enough for every move."""
        self._latest_save = save
        self._disk_has_latest_save = self._save_file.write(save)

    def clear_save(self) -> None:
        self._latest_save = None
        self._disk_has_latest_save = self._save_file.remove()

    def scores(self) -> Scores:
        """This reads the disk, so that another copy's scores show too: keep the result."""
        return self._with_unsaved(self._scores_file.read())

    def add_high_score(self, run_id: str, entry: HighScore) -> int | None:
        """The run's place from 0, or None outside the top ten. A run is entered only once."""
        self._unsaved_scores.append(lambda scores: scores.with_high_score(run_id, entry))
        self._write_scores()
        return self.scores().place_of(run_id)

    def add_tallies(self, game_id: str, tallies: Mapping[str, Tally]) -> None:
        """Add to the lifetime figures, by initials. A game is counted only once."""
        added = dict(tallies)
        self._unsaved_scores.append(lambda scores: scores.with_tallies(game_id, added))
        self._write_scores()

    def keep_replay(self, game_id: str, record: Record) -> None:
        self._replays.keep(game_id, record)

    def replays(self) -> list[Replay]:
        """Newest first."""
        return self._replays.latest()

    def write_crash_log(self, error: BaseException) -> Path | None:
        return write_crash_log(error, self.folder)

    def flush(self) -> None:
        """Try once more to write any scores that the disk refused, and wait for the backups."""
        if self._unsaved_scores:
            self._write_scores()
        background().finish()

    def _with_unsaved(self, stored: Scores | None) -> Scores:
        scores = stored or Scores()
        for change in self._unsaved_scores:
            scores = change(scores)
        return scores

    def _write_scores(self) -> None:
        if self._scores_file.update(self._with_unsaved):
            self._unsaved_scores.clear()
