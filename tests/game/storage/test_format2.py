"""Every release must open these files. Never change them: add a migration."""

import shutil
from random import Random

import pytest

from game.bots.bot import Level
from game.match import Match
from game.modes.arcade.run import ArcadeRun
from game.modes.party import Party
from game.modes.quick_play import Progress, QuickPlay
from game.people.cabinet import Cabinet
from game.people.regulars import Regular
from game.people.tally import Tally
from game.records.record import load_match, summary
from game.rules.cards import Rank
from game.rules.doubt import Lead
from game.rules.events import HoldEnded, Slipped
from game.rules.moves import Doubt, Give, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.settings import Settings
from game.storage.save_file import Mode
from game.storage.scores_file import HighScore
from game.storage.store import Store
from game.table.seating import Assist, HandMode, Player, TableSetup
from game.table.table_rules import TableRules
from tests.game.storage.samples import TESTS
from tests.game.tables import cards, random_move
from tests.support.saves import latest_save

FORMAT_2 = TESTS / "format2"
ON_KEYS = Player("vix", None, HandMode.PEEK, Assist.WIDE, "ZED", keys=1, nickname="Zoë")
ON_PAD = Player("otto", None, HandMode.FEEL, nickname="Аня", pad="0123456789abcdef")
ON_PHONE = Player("finn", nickname="<b>x</b>", phone="ab" * 16)
RULES = Options(lead=Lead.LEFT).with_rules(ranks=5, bounty=2, claims="near")
TABLE = TableSetup(RULES, (ON_KEYS, ON_PAD, Player("coop", Level.SHARP)), games=3)
QUEUE = TableSetup(Options(Game.TREASURE), (ON_PAD, ON_PHONE), 2, True, waiting=(ON_KEYS,))
MOVES = (
    Play(0, cards("JC"), hold=(Slipped(0, 1.5, True), HoldEnded(0, 4.8, True))),
    Doubt((1,)),
    Give(1, cards("QC KC")),
    Play(1, cards("AC"), rank=Rank.ACE),
)
SETTINGS = Settings(
    music=0.1,
    last_table=TABLE,
    our_rules=TableRules.of(TABLE),
    short_doubt_chosen=True,
    name="Zoë",
    regulars=(Regular("Zoë", "vix", Assist.WIDE), Regular("Аня", "otto")),
    quick=QuickPlay(Game.DOUBT, Preset.BLITZ, {Game.DOUBT: Progress(2, 1)}),
    welcomed=True,
    phone_address="127.0.0.1:7373",
)
WON = ("white_lie", "gotcha")
PROGRESS = {
    Mode.PARTY: Party(QUEUE, 7, ((1,),), 3, bouts=(("vix", "otto"),)),
    Mode.QUICK: Party(TABLE, 8),
    Mode.ARCADE: ArcadeRun(ON_KEYS, 42, 2, 2, 9100, edition=2, perks=("understudy",)),
}


@pytest.fixture
def store(folder):
    shutil.copytree(FORMAT_2, folder, copy_function=shutil.copyfile)
    store = Store(folder)
    yield store
    assert store.take_notices() == []


def test_settings(store):
    assert store.settings == SETTINGS
    zoe, anya, _ = store.settings.last_table.players
    assert (zoe.keys, anya.pad) == (1, ON_PAD.pad)


def test_each_modes_save(store):
    saves = store.load_saves()
    assert {mode: save.progress for mode, save in saves.items()} == PROGRESS
    assert saves[Mode.PARTY].progress.setup.players[1].phone == ON_PHONE.phone
    assert saves[Mode.QUICK].record.moves == MOVES
    assert latest_save(store).mode is Mode.ARCADE


def test_scores(store):
    scores = store.scores()
    assert scores.boards[1].entries == (HighScore("ABC", 1200, 2, "2025-03-01"),)
    assert scores.boards[2].entries == (HighScore("ZED", 54000, 6, "2026-12-25"),)
    assert scores.lifetime == {"ABC": Tally(5, 4, 3, 2, 1), "Zoë": Tally(1, 0, 7, 0, 9)}
    (cabinet,) = scores.cabinets.values()
    assert cabinet == Cabinet("Zoë", WON, hat="", back=None) and len(cabinet.trophies) == 2


def test_record():
    match = load_match(FORMAT_2 / "record.json")
    record = match.record()
    assert (record.deal.options, record.moves) == (RULES, MOVES)
    assert record.nicknames == ("Zoë", "Аня", "")
    assert summary(match)["hands"][:2] == [["10C", "JC", "QC", "KC"], ["AD"]]


def test_a_saved_blitz_finishes_by_its_own_rules_and_the_next_table_gets_todays(folder):
    shutil.copytree(FORMAT_2 / "blitz", folder, copy_function=shutil.copyfile)
    store = Store(folder)
    save = latest_save(store)
    assert save.progress.setup.options == Options(lead="left", ranks=11, bounty=2)
    match = Match.from_record(save.record)
    assert match.public_view().claim.is_true_of(match.open_play.cards)
    match.apply(Doubt(((match.decision.seat + 1) % 6,)))
    assert match.decision.kind is Play  # no payback
    while match.decision:
        match.apply(random_move(match, Random(match.move_count)))
    assert save.progress.after(match.record()).deal().options == save.record.deal.options
    assert store.settings.last_table.options == Options().with_preset(Preset.BLITZ, 6)
    assert store.settings.quick.preset is None and store.take_notices() == []
