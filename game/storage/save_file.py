"""A save: the match or arcade run in progress."""

from __future__ import annotations

import math
from dataclasses import dataclass, field, replace
from enum import StrEnum

from game.bots.bot import Level
from game.catalog import GAMES, options_for
from game.fields import Document, Field, Fields, Format, fold, listed
from game.match import Match, Record
from game.modes.arcade.perks import PERKS
from game.modes.arcade.run import ArcadeRun
from game.modes.arcade.tables import EDITIONS, FIRST_EDITION
from game.modes.party import Party
from game.modes.show.acts import ACTS, LENGTHS
from game.modes.show.show import Show
from game.people.shares import Stint
from game.records.record import record_to_json, replay
from game.rules.moves import IllegalMoveError
from game.rules.spec import USUAL_SEATS
from game.storage.boards import board_to_json, read_board
from game.storage.tables import player_to_json, read_player, read_table, table_to_json
from game.table.seating import TableSetup


class Mode(StrEnum):
    """Each keeps a save of its own."""

    PARTY = "party"
    QUICK = "quick"
    ARCADE = "arcade"


@dataclass(frozen=True)
class Save:
    """``record`` is the game that ``progress`` has yet to count, or None between games.

    ``quick`` marks a match of Quick Play. The store sets ``saved_at``, in microseconds since 1970.
    """

    progress: Party | ArcadeRun
    record: Record | None
    quick: bool = field(default=False, compare=False)
    saved_at: int = field(default=0, compare=False)

    @property
    def mode(self) -> Mode:
        if isinstance(self.progress, ArcadeRun):
            return Mode.ARCADE
        return Mode.QUICK if self.quick else Mode.PARTY


def _from_format_1(fields: Fields) -> Document:
    """Format 1 called the arcade "ladder", and both other modes "party"."""
    if fields["mode"].choice(("party", "ladder")) == "ladder":
        mode = Mode.ARCADE
    else:
        mode = Mode.QUICK if _was_quick_play(read_table(fields["table"])) else Mode.PARTY
    return fields.values | {"mode": mode.value}


def _was_quick_play(table: TableSetup) -> bool:
    """The one table that Quick Play set in format 1: Vix against regulars, by the book."""
    game = table.options.game
    you, *rivals = table.players
    return (
        (table.options, table.games, table.notebook) == (options_for(game), 1, False)
        and (you.character, you.level) == ("vix", None)
        and len(table.players) == min(4, GAMES[game].spec.seats[-1])
        and all(rival.level is Level.REGULAR for rival in rivals)
    )


FORMAT = Format(_from_format_1, lambda fields: fields.values)  # format 3 only adds rules


def save_to_json(save: Save) -> Document:
    record = save.record and record_to_json(save.record)
    heading = {"format": FORMAT.number, "mode": save.mode.value, "saved_at": save.saved_at}
    return {**heading, **_progress_to_json(save.progress), "record": record}


def _progress_to_json(progress: Party | ArcadeRun) -> Document:
    if isinstance(progress, Party):
        return {
            "seed": progress.seed,
            "table": table_to_json(progress.setup),
            "results": [list(winners) for winners in progress.results],
            "earlier_games": progress.earlier_games,
            **({"bouts": [list(bout) for bout in progress.bouts]} if progress.bouts else {}),
            **({"stints": list(map(_stint_to_json, progress.stints))} if progress.stints else {}),
            **({"arrivals": dict(progress.arrivals)} if progress.arrivals else {}),
            **({"show": list(progress.acts)} if isinstance(progress, Show) else {}),
            **({"board": board_to_json(progress.board)} if progress.board.entries else {}),
        }
    return {
        "seed": progress.seed,
        "player": player_to_json(progress.player),
        "tables_beaten": progress.table,
        "lives": progress.lives,
        "score": progress.score,
        "edition": progress.edition,
        "perks": list(progress.perks),
    }


def _stint_to_json(stint: Stint) -> Document:
    return {"seat": stint.seat, "until": stint.until, "player": player_to_json(stint.player)}


def read_save(document: Field) -> Save:
    fields = FORMAT.open(document)
    seed = fields["seed"].integer(-math.inf, math.inf)
    mode = fields["mode"].choice(Mode)
    read = _read_run if mode is Mode.ARCADE else _read_show if "show" in fields else _read_party
    progress = read(fields, seed)
    record = _read_game(fields["record"], progress)
    return Save(progress, record, mode is Mode.QUICK, fields.get("saved_at", 0).integer(0))


def _read_game(game: Field, progress: Party | ArcadeRun) -> Record | None:
    if game.value is None:
        return None
    match = _read_match(game)
    # Format 1 played on in a match that was decided, and such a game may still be finished.
    if progress.played_out if isinstance(progress, Party) else progress.finished:
        if match.outcome is None:
            game.fail("is unfinished, yet no game is left to play")
        return None
    if isinstance(progress, Party) and not fits(match.record(), progress.setup):
        game.fail("has other players or rules than the table")
    return match.record()


def fits(record: Record, table: TableSetup) -> bool:
    characters = tuple(player.character for player in table.players)
    return (
        record.deal.options == table.options
        and len(record.deal.hands) == len(characters)
        and tuple(map(fold, record.names)) in ((), characters)
    )


def _read_match(field: Field) -> Match:
    try:
        return replay(field)
    except IllegalMoveError as error:
        field.fail(str(error))


def _read_party(fields: Fields, seed: int) -> Party:
    table = read_table(fields["table"])
    results = tuple(
        _read_winners(game, len(table.players)) for game in fields["results"].items("game")
    )
    bouts = tuple(_read_bout(bout, table) for bout in fields.get("bouts", []).items("game"))
    if len(bouts) != (len(results) if table.waiting else 0):
        fields.get("bouts", []).fail(f"there are {len(bouts)} for {len(results)} results")
    if len(results) > table.games and not table.waiting:
        fields["results"].fail(f"there are {len(results)} in a match of {table.games}")
    late, earlier = fields.get("arrivals", {}).fields(), fields.get("earlier_games", 0).integer(0)
    arrivals = tuple((name, late[name].integer(1, len(results))) for name in late.values)
    stints, board = _read_stints(fields, table), read_board(fields.get("board", []))
    return Party(table, seed, results, earlier, bouts, stints, arrivals, board)


def _read_show(fields: Fields, seed: int) -> Show:
    table = read_table(fields["table"], in_show=True)
    acts = tuple(act.choice(ACTS) for act in fields["show"].items("game"))
    if len(acts) not in LENGTHS:
        fields["show"].fail(f"must list {listed(sorted(LENGTHS))} games")
    if table.options.spec is not ACTS[acts[0]].options(USUAL_SEATS).spec:
        fields["table"].fail(f"the Show does not play {table.options.spec.title}")
    most = table.options.spec.seats[-1]
    results = tuple(_read_winners(game, most) for game in fields["results"].items("game"))
    if len(results) > len(acts):
        fields["results"].fail(f"there are {len(results)} in a Show of {len(acts)}")
    stints, board = _read_stints(fields, table), read_board(fields["board"])
    if not board.entries:
        fields["board"].fail("has nobody on it")
    return Show(table, seed, results, stints=stints, board=board, acts=acts)


def _read_stints(fields: Fields, table: TableSetup) -> tuple[Stint, ...]:
    return tuple(_read_stint(stint, table) for stint in fields.get("stints", []).items("entry"))


def _read_stint(field: Field, table: TableSetup) -> Stint:
    fields = field.fields()
    seat = fields["seat"].integer(0, len(table.players) - 1)
    return Stint(seat, fields["until"].integer(0), read_player(fields["player"]))


def _read_bout(field: Field, table: TableSetup) -> tuple[str, ...]:
    cast = [player.character for player in table.everyone]
    bout = tuple(character.choice(cast) for character in field.items())
    if not len(set(bout)) == len(bout) == len(table.players):
        field.fail("must list each player once")
    return bout


def _read_winners(field: Field, seats: int) -> tuple[int, ...]:
    winners = tuple(seat.integer(0, seats - 1) for seat in field.items())
    if not winners or len(set(winners)) < len(winners):
        field.fail("must list each winner once")
    return winners


def _read_run(fields: Fields, seed: int) -> ArcadeRun:
    player = read_player(fields["player"])
    if not player.is_person:
        fields["player"].fail("must be a person, with a level of null")
    edition = fields.get("edition", FIRST_EDITION).integer(min(EDITIONS), max(EDITIONS))
    table = fields["tables_beaten"].integer(0, len(EDITIONS[edition]))
    perks = tuple(perk.choice(tuple(PERKS)) for perk in fields.get("perks", []).items())
    if len(set(perks)) < len(perks) or len(perks) > table:
        fields["perks"].fail("must list each perk once, and at most one for each table beaten")
    run = ArcadeRun(
        player, seed, table, score=fields["score"].integer(), edition=edition, perks=perks
    )
    return replace(run, lives=fields["lives"].integer(0, run.most_lives))
