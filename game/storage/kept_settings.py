"""The settings in use, and which of them the disk has yet to be given."""

from __future__ import annotations

from dataclasses import fields, replace
from functools import partial

from game.fields import FormatError
from game.people.regulars import merged
from game.settings import Settings
from game.storage.folder import Folder
from game.storage.forgetting import settings_without
from game.storage.kept_file import KeptFile
from game.storage.settings_file import read_settings, settings_to_json
from game.words import _


class KeptSettings:
    """Only what has changed here is written over the file, so another copy's changes stay, and
    so do settings that could not be read at launch."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        reader = partial(read_settings, on_lost_table=self._tell_of_table)
        self._file = KeptFile(folder, "settings", reader, settings_to_json)
        self._changed: set[str] = set()
        self._forgotten: list[str] = []
        self.value = self._file.read() or Settings()
        self._regulars_written = self.value.regulars
        self.all_written = True

    def keep(self, settings: Settings) -> None:
        names = (field.name for field in fields(settings))
        self._changed |= {n for n in names if getattr(settings, n) != getattr(self.value, n)}
        self.value, self.all_written = settings, False
        self.retry()

    def forget(self, name: str) -> None:
        """Also in what another copy has written, which is otherwise left as it is."""
        self._forgotten.append(name)
        self.value, self.all_written = settings_without(name, self.value), False
        self.retry()

    def retry(self) -> None:
        if not self.all_written and self._file.update(self._merged):
            self._changed.clear()
            self._forgotten.clear()
            self._regulars_written = self.value.regulars
            self.all_written = True
        self._file.retry_backup()

    def _merged(self, stored: Settings | None) -> Settings:
        if stored is None:
            return self.value
        for name in self._forgotten:
            stored = settings_without(name, stored)
        # Equal values may still differ in what is not compared, such as a player's keys.
        theirs = {
            field.name: getattr(stored, field.name)
            for field in fields(stored)
            if field.name not in self._changed
            and getattr(stored, field.name) != getattr(self.value, field.name)
        }
        if "regulars" in self._changed:
            before, ours = self._regulars_written, self.value.regulars
            theirs["regulars"] = merged(before, ours, stored.regulars)
        return replace(self.value, **theirs)

    def _tell_of_table(self, fault: FormatError) -> None:
        notice = _("A table in {file} is forgotten ({fault}). The rest is kept.")
        self._folder.tell(notice.format(file="settings.json", fault=str(fault)))
