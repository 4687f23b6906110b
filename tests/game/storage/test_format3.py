"""Every release must open these files. Never change them: add a migration."""

import shutil

import pytest

from game.bots.bot import Level
from game.modes.party import Party
from game.modes.quick_play import QuickPlay
from game.records.record import load_match, summary
from game.rules.cards import Rank
from game.rules.moves import Doubt, Give, Pass, Play
from game.rules.options import Options
from game.rules.spec import Preset
from game.settings import Settings
from game.storage.save_file import Mode
from game.storage.store import Store
from game.table.seating import Player, TableSetup
from tests.game.storage.samples import TESTS
from tests.game.tables import cards

FORMAT_3 = TESTS / "format3"
RULES = Options(ranks=5, claims="same", jokers=2, payback=1)
PLAYERS = (Player("vix", nickname="Zoë"), Player("otto"), Player("finn", Level.ROOKIE))
TABLE = TableSetup(RULES, PLAYERS, games=3, bots_asked=True)
SETTINGS = Settings(last_table=TABLE, quick=QuickPlay(preset=Preset.BLUFF))
MOVES = (
    Play(0, cards("JC JOKER"), rank=Rank.JACK),
    Doubt((1,)),
    Give(0, cards("QC")),
    Play(0, cards("KC"), rank=Rank.ACE),
    Doubt(),
    Pass(1),
    Pass(2),
)


@pytest.fixture
def store(folder):
    shutil.copytree(FORMAT_3, folder, copy_function=shutil.copyfile)
    store = Store(folder)
    yield store
    assert store.take_notices() == []


def test_settings(store):
    assert store.settings == SETTINGS


def test_a_partys_save(store):
    save = store.load_save(Mode.PARTY)
    assert (save.progress, save.record.moves) == (Party(TABLE, 9), MOVES)


def test_record():
    match = load_match(FORMAT_3 / "record.json")
    assert (match.record().deal.options, match.record().moves) == (RULES, MOVES)
    state = summary(match)
    assert (state["turn"], state["rank"], state["pile"]) == (0, None, 0)
    assert state["hands"][:2] == [["10C"], ["AD", "JC", "QC", "JOKER"]]


def test_a_show_with_its_points_and_votes_and_a_familys_choices(folder):
    shutil.copytree(FORMAT_3 / "show", folder, copy_function=shutil.copyfile)
    store = Store(folder)
    settings, save = store.settings, store.load_save(Mode.PARTY)
    show = save.progress
    assert show.acts == settings.last_acts == ("blitz", "same", "jokers")
    assert (show.results, len(save.record.moves)) == (((2,),), 2)
    assert [entry.points for entry in show.board.entries] == [
        75,
        70,
        120,
        60,
        60,
        30,
        140,
        120,
        150,
    ]
    assert show.board.entries[0].deeds == {"lies": 1, "truths": 3, "wrong_doubts": 2}
    assert show.board.lean(1) == (1, 0) and [p.name for p in show.setup.waiting] == [*"425"]
    assert (settings.shout, settings.last_programme) == ("cheat", "short_show")
    assert settings.our_rules == (Options(jokers=1), 3, False, 4)
    assert store.take_notices() == []
