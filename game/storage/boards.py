"""A party's board as JSON, for its save."""

from __future__ import annotations

import re

from game.fields import Document, Field
from game.modes.board import Board, Entry
from game.storage.tables import player_to_json, read_player


def board_to_json(board: Board) -> list[Document]:
    return [
        {
            "player": player_to_json(entry.player),
            "points": entry.points,
            "deeds": dict(entry.deeds),
            "games": list(entry.games),
            "votes": entry.votes,
            "watches": entry.watches,
        }
        for entry in board.entries
    ]


def read_board(field: Field) -> Board:
    return Board(tuple(map(_read_entry, field.items("entry"))))


def _read_entry(field: Field) -> Entry:
    fields = field.fields()
    deeds, votes = fields.get("deeds", {}).fields(), fields.get("votes", "")
    if not (isinstance(votes.value, str) and re.fullmatch(r"\s*[LTlt-]*\s*", votes.value)):
        votes.refuse("an L, a T or a - for each play")
    return Entry(
        read_player(fields["player"]),
        fields.get("points", 0).integer(0),
        {deed: deeds[deed].integer(0) for deed in deeds.values},
        tuple(game.integer(0) for game in fields.get("games", []).items()),
        votes.value.strip().upper(),
        fields.get("watches", False).flag(),
    )
