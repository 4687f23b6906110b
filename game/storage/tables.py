"""A table and its players as JSON, for the settings and the save."""

from __future__ import annotations

import re

from game.bots.bot import Level
from game.fields import Document, Field, Fields, listed
from game.people.characters import CHARACTERS
from game.people.names import clean_name
from game.records.record import options_to_json, read_options
from game.rules.spec import Spec
from game.table.seating import Aid, Aids, Assist, HandMode, Player, TableSetup, most_people
from game.table.table_rules import TableRules

_INITIALS = 3


def tidy_initials(initials: str) -> str:
    """As they will read back: at most three printable capitals, with no outer spaces."""
    return "".join(filter(str.isprintable, initials.upper())).strip()[:_INITIALS].strip()


def read_initials(field: Field) -> str:
    return tidy_initials(field.text(_INITIALS))


def read_name(field: Field) -> str:
    return clean_name(field.text())


def aids_to_json(aids: Aids) -> Document:
    return {"help": sorted(aids)} if aids else {}


def read_aids(person: Fields) -> Aids:
    return frozenset(each.choice(Aid) for each in person.get("help", []).items())


def player_to_json(player: Player) -> Document:
    return {
        "character": player.character,
        "level": player.level,
        "hand": player.hand,
        "assist": player.assist,
        **aids_to_json(player.aids),
        "initials": tidy_initials(player.initials),
        "keys": player.keys,
        **({"pad": player.pad} if player.pad else {}),
        **({"phone": player.phone} if player.phone else {}),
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
        nickname=read_name(player.get("name", "")),
        phone=_read_phone(player.get("phone", "")),
        aids=read_aids(player),
    )


def _read_phone(field: Field) -> str:
    if not re.fullmatch("([0-9a-f]{32})?", field.text()):
        field.refuse("32 hexadecimal digits")
    return field.text()


def table_to_json(table: TableSetup) -> Document:
    return {
        **options_to_json(table.options),
        "players": [player_to_json(player) for player in table.players],
        "games": table.games,
        "notebook": table.notebook,
        **({"waiting": [player_to_json(each) for each in table.waiting]} if table.waiting else {}),
        **({"bots_asked": True} if table.bots_asked else {}),
    }


def read_table(field: Field, in_show: bool = False) -> TableSetup:
    """Only one that the lobby could have started. In the Show, any number may be waiting."""
    table = field.fields()
    options = read_options(table)
    players = _read_players(table["players"], ())
    if len(players) not in options.spec.seats:
        table["players"].fail(f"{options.spec.title} cannot seat {len(players)}")
    games = _read_games(table, options.spec)
    queue = table.get("waiting", [])
    waiting = (*map(read_player, queue.items()),) if in_show else _read_players(queue, players)
    if waiting and not in_show and most_people(options) <= options.spec.seats[-1]:
        queue.fail(f"nobody queues for {options.spec.title}")
    notebook, bots_asked = (table.get(key, False).flag() for key in ("notebook", "bots_asked"))
    return TableSetup(options, players, games, notebook, waiting, bots_asked)


def table_rules_to_json(rules: TableRules) -> Document:
    match = {"games": rules.games, "notebook": rules.notebook, "seats": rules.seats}
    return options_to_json(rules.options) | match


def read_table_rules(field: Field) -> TableRules:
    rules = field.fields()
    options = read_options(rules)
    spec, notebook = options.spec, rules.get("notebook", False).flag()
    seats = rules.get("seats", spec.usual_seats).integer(spec.seats[0], spec.seats[-1])
    return TableRules(options, _read_games(rules, spec), notebook, seats)


def _read_games(table: Fields, spec: Spec) -> int:
    games = table.get("games", 1)
    if games.integer() not in spec.match_lengths:
        games.refuse(listed(spec.match_lengths))
    return games.integer()


def _read_players(field: Field, others: tuple[Player, ...]) -> tuple[Player, ...]:
    players: list[Player] = []
    for seat in field.items("seat", start=0):
        player = read_player(seat)
        if any(other.character == player.character for other in (*others, *players)):
            seat.fail(f"{player.character} already has a seat")
        players.append(player)
    return tuple(players)
