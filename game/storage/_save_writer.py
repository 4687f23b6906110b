"""Lays a save out for its file, with all that has not changed since the last one ready made."""

from __future__ import annotations

from dataclasses import replace
from operator import is_

from game.fields import Document
from game.records.files import Row, lay_out
from game.records.record import record_to_json
from game.storage.save_file import Save, _row, save_to_json


class SaveWriter:
    def __init__(self) -> None:
        self._made_from: tuple[object, ...] = (None,)
        self._outer: Document = {}
        self._game: Document = {}

    def __call__(self, save: Save) -> Document:
        if (record := save.record) is None:
            return save_to_json(save)
        # By identity, since equal tables may differ in who has which pad.
        parts = save.progress, save.mode, record.deal, record.names, record.nicknames
        if not all(map(is_, parts, self._made_from)):
            self._outer = _as_text(save_to_json(replace(save, record=None)), 1)
            self._game = _as_text(record_to_json(replace(record, moves=())), 2)
            self._made_from = parts
        game = self._game | {"moves": [_row(move) for move in record.moves]}
        return self._outer | {"saved_at": save.saved_at, "record": game}


def _as_text(document: Document, depth: int) -> Document:
    return {key: Row(lay_out(value, "  " * depth)) for key, value in document.items()}
