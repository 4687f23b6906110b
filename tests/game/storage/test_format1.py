"""Every release must open these files. Never change them: add a migration."""

from datetime import datetime

from game.bots.bot import Level
from game.fields import Field
from game.modes.arcade.run import ArcadeRun
from game.modes.arcade.tables import FIRST_EDITION
from game.modes.party import Party
from game.people.tally import Tally
from game.records.files import read_json
from game.records.record import load_match
from game.rules.cards import Suit, parse_card
from game.rules.doubt import Lead
from game.rules.events import Acted, Heckled, HoldEnded, Slipped
from game.rules.moves import Doubt, Guess, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game
from game.settings import Settings
from game.storage.save_file import read_save
from game.storage.scores_file import HighScore
from game.storage.store import Store
from game.table.seating import Assist, HandMode, Holds, Player, TableSetup
from game.table.table_rules import TableRules
from tests.game.storage.samples import FORMAT_1, frozen, install
from tests.support.saves import latest_save

TABLE = TableSetup(
    Options(lead=Lead.LEFT, single=False, decks=1, streak=3, limit=0),
    (
        Player("vix", None, HandMode.FEEL, Assist.NONE, "ABC"),
        Player("otto", Level.ROOKIE, HandMode.PEEK),
        Player("finn", Level.SHARP, HandMode.PEEK),
    ),
    games=3,
    notebook=False,
)


def cards(text):
    return tuple(map(parse_card, text.split()))


def test_settings(folder):
    install(folder, "settings.json", frozen("settings"))
    assert Store(folder).settings == Settings(
        music=0.1,
        effects=0.2,
        voices=0.3,
        rumble=0.4,
        reduced_motion=True,
        four_colour=True,
        high_contrast=True,
        fullscreen=True,
        speed=1.5,
        doubt_seconds=4.0,
        holds=Holds.HIGH_STAKES,
        bindings={"keyboard.confirm": ["space"], "pad.doubt": ["west", "left_trigger"]},
        last_table=TABLE,
        our_rules=TableRules.of(TABLE),
        initials="ZED",
    )


def test_scores(folder):
    install(folder, "scores.json", frozen("scores"))
    store = Store(folder)
    store.add_tallies("party-1", {"ABC": Tally(games=1)})
    assert (
        store.add_high_score("arcade-1", HighScore("NEW", 9999, 6, "2030-01-01"), FIRST_EDITION)
        == 1
    )
    assert store.scores().boards[FIRST_EDITION].entries == (
        HighScore("ZED", 5400, 6, "2025-03-02"),
        HighScore("ABC", 1200, 2, "2025-03-01"),
    )
    assert store.scores().lifetime == {"ABC": Tally(5, 4, 3, 2, 1), "ZED": Tally(1, 0, 7, 0, 9)}


def test_party_save(folder):
    install(folder, "save.json", frozen("save-party"))
    save = latest_save(Store(folder))
    assert save.progress == Party(TABLE, seed=7, results=((0, 2),), earlier_games=3)
    assert save.record.deal.hands[2][:3] == cards("AS 4C 5C")
    assert save.record.moves == (
        Play(0, cards("2C"), hold=(Slipped(0, 1.0, True), HoldEnded(0, 3.0, True))),
        Doubt(),
        Play(1, cards("AC"), hold=(Slipped(1, 1.000001, True), HoldEnded(1, 3.0, True))),
    )


def test_ladder_save(folder):
    install(folder, "save.json", frozen("save-ladder"))
    player = Player("rocco", None, HandMode.PEEK, Assist.WIDE, "ZED")
    assert latest_save(Store(folder)).progress == ArcadeRun(
        player, 42, table=1, lives=2, score=1350, edition=FIRST_EDITION
    )
    record = read_save(Field(read_json(FORMAT_1 / "save-ladder.json"))).record
    assert record.deal.options == Options(Game.TREASURE, dig=True, limit=16)
    assert record.deal.treasure == cards("QS KC")
    assert record.moves == (Play(0, cards("AC"), (Suit.CLUBS,)),)


def test_record_with_holds(folder):
    record = load_match(FORMAT_1 / "record.json").record()
    hold = (Acted(0, -0.25), Heckled(1, 0.8), Slipped(0, 1.125, True), HoldEnded(0, 2.5, False))
    assert record.names == ("vix", "otto")
    assert record.moves == (
        Play(0, cards("10S 10H"), (Suit.HEARTS, Suit.SPADES), hold),
        Doubt((1,)),
        Pull(0, parse_card("QS")),
        Guess(0, cards("AC KH")),
    )
    folder.mkdir()
    install(folder / "replays", "0001-treasure-4755bd1b01.json", frozen("record"))
    (replay,) = Store(folder).replays()
    assert (replay.record, replay.winners) == (record, (0,))
    assert replay.when == datetime(2025, 3, 1, 20, 15, 30)
