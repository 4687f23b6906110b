"""A table and its players as JSON, for the settings and the save."""

from __future__ import annotations

from game.bots.bot import Level
from game.fields import Document, Field, listed
from game.names import clean_name
from game.record import options_to_json, read_options
from game.rules.options import SEAT_COUNTS, TITLES
from game.seating import CHARACTERS, MATCH_LENGTHS, Assist, HandMode, Player, TableSetup

_INITIALS = 3


def tidy_initials(initials: str) -> str:
    """As they will read back: at most three printable capitals, with no outer spaces."""
    return "".join(filter(str.isprintable, initials.upper())).strip()[:_INITIALS].strip()


def read_initials(field: Field) -> str:
    return tidy_initials(field.text(_INITIALS))


def player_to_json(player: Player) -> Document:
    return {
        "character": player.character,
        "level": player.level,
        "hand": player.hand,
        "assist": player.assist,
        "initials": tidy_initials(player.initials),
        "keys": player.keys,
        **({"pad": player.pad} if player.pad else {}),
        **({"name": clean_name(player.nickname)} if player.nickname else {}),
    }


def read_player(field: Field) -> Player:
    player = field.fields()
    level, keys = player.get("level", None), player.get("keys", None)
    return Player(
        player["character"].choice(CHARACTERS),
        None if level.value is None else level.choice(Level),
        player.get("hand", "peek").choice(HandMode),
        player.get("assist", "none").choice(Assist),
        read_initials(player.get("initials", "")),
        None if keys.value is None else keys.integer(0, 4),
        pad=player.get("pad", "").text(),
        nickname=clean_name(player.get("name", "").text()),
    )


def table_to_json(table: TableSetup) -> Document:
    return {
        **options_to_json(table.options),
        "players": [player_to_json(player) for player in table.players],
        "games": table.games,
        "notebook": table.notebook,
    }


def read_table(field: Field) -> TableSetup:
    """Only a table that the lobby could have started."""
    table = field.fields()
    options = read_options(table)
    players: list[Player] = []
    for seat in table["players"].items("seat", start=0):
        player = read_player(seat)
        if any(other.character == player.character for other in players):
            seat.fail(f"{player.character} already has a seat")
        players.append(player)
    if len(players) not in SEAT_COUNTS[options.game]:
        table["players"].fail(f"{TITLES[options.game]} cannot seat {len(players)}")
    games = table.get("games", 1)
    if games.integer() not in MATCH_LENGTHS[options.game]:
        games.refuse(listed(MATCH_LENGTHS[options.game]))
    return TableSetup(options, tuple(players), games.integer(), table.get("notebook", False).flag())
