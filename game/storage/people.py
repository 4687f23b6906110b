"""The regulars and Quick Play's choices as JSON, for the settings."""

from __future__ import annotations

from game.catalog import GAMES
from game.fields import Document, Field, fold
from game.modes.quick_play import Progress, QuickPlay
from game.people.characters import CHARACTERS
from game.people.names import clean_name
from game.people.regulars import Regular
from game.rules.spec import Preset
from game.storage.tables import aids_to_json, read_aids, read_name
from game.table.seating import Assist


def regular_to_json(regular: Regular) -> Document:
    name = clean_name(regular.name)
    return {
        "name": name,
        "character": regular.character,
        "assist": regular.assist,
        **aids_to_json(regular.aids),
    }


def read_regular(field: Field) -> Regular:
    fields = field.fields()
    character = fields.get("character", None)
    return Regular(
        read_name(fields["name"]),
        None if character.value is None else character.choice(CHARACTERS),
        fields.get("assist", "none").choice(Assist),
        read_aids(fields),
    )


def quick_play_to_json(quick: QuickPlay) -> Document:
    progress = {str(game): each._asdict() for game, each in quick.progress.items()}
    return {"game": quick.game, "preset": quick.preset, "progress": progress}


def read_quick_play(field: Field) -> QuickPlay:
    """A game or preset that this version lacks costs only that choice."""
    fields, usual = field.fields(), QuickPlay()
    games = fields.get("progress", {}).fields()
    progress = {game: _read_progress(games[game]) for game in games.values}
    game = fold(fields.get("game", usual.game).text())
    chosen = fields.get("preset", None)
    preset = None if chosen.value is None else fold(chosen.text())
    if preset and game in GAMES and preset in GAMES[game].spec.presets:
        return QuickPlay(GAMES[game].spec.key, Preset(preset), progress)
    return QuickPlay(progress=progress)


def _read_progress(field: Field) -> Progress:
    fields = field.fields()
    return Progress(fields.get("wins", 0).integer(0), fields.get("losses", 0).integer(0))
