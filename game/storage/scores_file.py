"""scores.json: the top tens, the lifetime figures and the trophies."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import asdict, dataclass, field, replace

from game.fields import Document, Field, Format, fold, quote
from game.modes.arcade.tables import EDITIONS, FIRST_EDITION
from game.people.cabinet import Cabinets
from game.people.names import clean_name, name_key
from game.people.tally import Tally
from game.storage.cabinets import cabinets_to_json, read_cabinets
from game.storage.tables import read_initials, read_name, tidy_initials

_CLIMB_EDITION = 2  # a later one needs a board of its own in the file
FORMAT = Format(lambda fields: fields.values)  # format 2 only adds optional keys
PLACES = 10
_GAMES_REMEMBERED = 200


@dataclass(frozen=True)
class HighScore:
    initials: str
    points: int
    tables: int
    date: str


@dataclass(frozen=True)
class Board:
    """A top ten. ``runs`` has the id of each entry."""

    entries: tuple[HighScore, ...] = ()
    runs: tuple[str, ...] = ()

    def qualifies(self, points: int) -> bool:
        return points > 0 and self._place_for(points) < PLACES

    def place_of(self, run_id: str) -> int | None:
        return self.runs.index(fold(run_id)) if fold(run_id) in self.runs else None

    def with_entry(self, run_id: str, entry: HighScore) -> Board:
        if fold(run_id) in self.runs or not self.qualifies(entry.points):
            return self
        entry = replace(entry, initials=tidy_initials(entry.initials))
        place = self._place_for(entry.points)
        return Board(
            (*self.entries[:place], entry, *self.entries[place:])[:PLACES],
            (*self.runs[:place], fold(run_id), *self.runs[place:])[:PLACES],
        )

    def _place_for(self, points: int) -> int:
        """Of equal scores, the earlier stands higher."""
        return sum(entry.points >= points for entry in self.entries)


@dataclass(frozen=True)
class Scores:
    """Each edition of the arcade has its own board. ``counted`` has the ids of the latest games."""

    boards: Mapping[int, Board] = field(default_factory=lambda: dict.fromkeys(EDITIONS, Board()))
    lifetime: Mapping[str, Tally] = field(default_factory=dict)
    counted: tuple[str, ...] = ()
    cabinets: Cabinets = field(default_factory=dict)

    def with_high_score(self, run_id: str, entry: HighScore, edition: int) -> Scores:
        board = self.boards[edition].with_entry(run_id, entry)
        return replace(self, boards={**self.boards, edition: board})

    def with_tallies(self, game_id: str, tallies: Mapping[str, Tally]) -> Scores:
        """A name takes its latest spelling."""
        if fold(game_id) in self.counted:
            return self
        lifetime = dict(self.lifetime)
        for typed, tally in tallies.items():
            name = clean_name(typed)
            known = next((old for old in lifetime if name_key(old) == name_key(name)), name)
            lifetime[name] = lifetime.pop(known, Tally()) + tally
        counted = (*self.counted, fold(game_id))[-_GAMES_REMEMBERED:]
        return replace(self, lifetime=lifetime, counted=counted)


def scores_to_json(scores: Scores) -> Document:
    return {
        "format": FORMAT.number,
        "top_ten": _board_to_json(scores.boards[FIRST_EDITION]),
        "climb_top_ten": _board_to_json(scores.boards[_CLIMB_EDITION]),
        "lifetime": [
            {"initials" if name == tidy_initials(name) else "name": name, **asdict(tally)}
            for name, tally in scores.lifetime.items()
        ],
        "counted_games": list(scores.counted),
        "trophies": cabinets_to_json(scores.cabinets),
    }


def _board_to_json(board: Board) -> list[Document]:
    rows = zip(board.entries, board.runs, strict=True)
    return [{**asdict(entry), "run": run} for entry, run in rows]


def read_scores(document: Field) -> Scores:
    fields = FORMAT.open(document)
    return Scores(
        boards={
            FIRST_EDITION: _read_board(fields["top_ten"]),
            _CLIMB_EDITION: _read_board(fields.get("climb_top_ten", [])),
        },
        lifetime=_read_lifetime(fields["lifetime"]),
        counted=tuple(fold(game.text()) for game in fields.get("counted_games", []).items()),
        cabinets=read_cabinets(fields.get("trophies", [])),
    )


def _read_board(field: Field) -> Board:
    rows = [_read_high_score(row) for row in field.items("entry")]
    if len(rows) > PLACES:
        field.fail(f"has {len(rows)} entries")
    rows.sort(key=lambda row: -row[0].points)
    return Board(tuple(entry for entry, _ in rows), tuple(run for _, run in rows))


def _read_high_score(field: Field) -> tuple[HighScore, str]:
    row = field.fields()
    entry = HighScore(
        read_initials(row["initials"]),
        row["points"].integer(0),
        row["tables"].integer(0),
        row["date"].text(40),
    )
    return entry, fold(row.get("run", "").text())


def _read_lifetime(field: Field) -> dict[str, Tally]:
    lifetime: dict[str, Tally] = {}
    for entry in field.items("entry"):
        row = entry.fields()
        name = read_name(row["name"]) if "name" in row else read_initials(row["initials"])
        if name in lifetime:
            entry.fail(f"{quote(name)} is listed twice")
        lifetime[name] = Tally(
            games=row["games"].integer(0),
            wins=row["wins"].integer(0),
            lies_through=row["lies_through"].integer(0),
            right_doubts=row["right_doubts"].integer(0),
            clean_holds=row["clean_holds"].integer(0),
        )
    return lifetime
