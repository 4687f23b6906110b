"""Tables, records and scores for the storage tests."""

from dataclasses import replace
from pathlib import Path
from random import Random

from game.bots.bot import Level
from game.match import Match
from game.modes.party import Party
from game.rules.dealing import shuffled_deal
from game.rules.doubt import Lead
from game.rules.events import HoldEnded, Slipped
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.storage.save_file import Save
from game.storage.scores_file import HighScore
from game.table.seating import HandMode, Player, TableSetup

TESTS = Path(__file__).parents[2]
FORMAT_1 = TESTS / "format1"
TABLE = TableSetup(
    Options(lead=Lead.LEFT, limit=0),
    (
        Player("vix", hand=HandMode.FEEL, initials="ABC"),
        Player("otto", Level.ROOKIE),
        Player("finn", Level.SHARP),
    ),
    games=3,
)


def long_record(plays):
    """A game at ``TABLE`` that nobody wins, since every other play is doubted."""
    deal = shuffled_deal(TABLE.options, 3, 2, Random(1))
    match = Match(deal, [player.character for player in TABLE.players])
    for number in range(plays):
        seat = match.decision.seat
        hold = (Slipped(seat, 1 + number / 1e6, tell=True), HoldEnded(seat, 3.0, complete=True))
        match.apply(Play(seat, match.view(seat).hand[:1], hold=hold))
        sizes = match.public_view().hand_sizes
        poorest = min((other for other in range(3) if other != seat), key=sizes.__getitem__)
        match.apply(Doubt((poorest,) if number % 2 or sizes[seat] < 3 else ()))
    return match.record()


def save_after(moves, seed=7):
    record = long_record(moves // 2 + 1)
    return Save(Party(TABLE, seed, ((0, 2),)), replace(record, moves=record.moves[:moves]))


def high_score(points, initials="AAA"):
    return HighScore(initials, points, tables=2, date="2025-03-01")


def install(folder, name, text):
    folder.mkdir(exist_ok=True)
    (folder / name).write_text(text)


def frozen(name):
    return (FORMAT_1 / f"{name}.json").read_text()
