"""No save is replaced unasked, or resumed from an old reading, and no game counts twice."""

from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.bots.roster import make_bot
from game.match import Match, Record
from game.modes.arcade.run import ArcadeRun
from game.modes.party import Party
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.storage.save_file import Mode, Save
from game.storage.scores_file import HighScore
from game.storage.store import Store
from game.table.director import Director
from game.table.doubt_window import Pacing
from game.table.seating import HandMode, Holds, Player
from scenes.arcade.ladder import LadderScene
from scenes.deal import DealScene
from scenes.flows.ending import keep_game
from scenes.input.buttons import Button
from scenes.lobby.seats_page import LobbyScene
from scenes.menu import MenuScene
from scenes.menus.choice import ChoiceScene
from scenes.menus.party_choice import PartyChoiceScene
from scenes.menus.question import QuestionScene
from scenes.menus.scores import ScoresScene
from scenes.seating.take_seats import TakeSeats
from tests.phones.wire import Phone, open_phone_lobby, seat_phones, start_game
from tests.support.couch import DOUBLE_TAP, Couch, after_results, get_ready, open_lobby, take_seats
from tests.support.saves import clear_saves, latest_save
from tests.support.tables import sit, table_of

OPEN, PEEK = HandMode.OPEN, HandMode.PEEK
VIX = Player("vix", hand=OPEN)
SHORT = table_of([OPEN, None, None], Options(limit=2))
MATCH = Party(table_of([PEEK, PEEK, None], games=5), 7, results=((0,), (1,), (0,)))
RUN = ArcadeRun(VIX, 1)


def played_by_bots(deal, seed=1):
    match = Match(deal)
    bots = [make_bot(deal.options, s, seed + s, Level.REGULAR) for s in range(len(deal.hands))]
    Director(match, bots, Pacing(Holds.OFF), seed).run_to_end()
    return match.record()


def after_moves(party, moves):
    record = played_by_bots(party.deal())
    return Save(party, replace(record, moves=record.moves[:moves]))


def another_copy(app):
    other = Store(app.store.folder)
    other.load_saves()
    return other


def on_disk(app, mode):
    app.store.flush()
    return Store(app.store.folder).load_save(mode)


def at_the_menu_with(app, save):
    app.store.save(save)
    app.restart()
    return app.keys()


def carry_on(app, save):
    keys = at_the_menu_with(app, save)
    app.choose(keys, "CONTINUE")
    take_seats(app, [keys])
    return keys


def about_to_lose(run):
    games = (played_by_bots(run.deal(), seed) for seed in range(50))
    lost = next(game for game in games if 0 not in Match.from_record(game).outcome.winners)
    return Save(run, replace(lost, moves=lost.moves[:-1]))


def test_a_stale_copy_that_loses_its_last_life_leaves_the_newer_run(app):
    run = replace(RUN, lives=1)
    keys = carry_on(app, about_to_lose(run))
    ahead = Save(replace(run, table=1, score=9000), None)
    another_copy(app).save(ahead)
    Couch(app, [keys], doubting=0).play_until()
    assert app.scene.results.headline == "Game over"
    assert on_disk(app, Mode.ARCADE) == ahead
    after_results(app, keys, "FINISH")
    assert on_disk(app, Mode.ARCADE) == ahead
    assert app.store.scores().lifetime == {}


def asked_by_phone(app):
    """As with --phones."""
    app.store.save(Save(MATCH, None))
    wire = open_phone_lobby(app)
    app.wait(20)  # guests find their cameras
    assert app.at(LobbyScene)
    sam = Phone(wire, name="Sam").join()
    start_game(sam)
    app.wait(120)  # no timer answers
    assert app.store.load_save(Mode.PARTY).progress == MATCH
    assert "game 4 of 5" in sam.shown["note"]
    return sam


def test_the_phones_flag_asks_before_it_replaces_an_unfinished_party(app):
    sam = asked_by_phone(app)
    sam.choose("START A NEW ONE")
    app.until(lambda: sam.table.get("hand"))
    assert on_disk(app, Mode.PARTY).progress.setup.players[0].name == "Sam"


def test_a_phone_can_continue_the_saved_party_instead(app):
    asked_by_phone(app).choose("CONTINUE THAT GAME")
    take_seats(app, [app.keys(0), app.keys(1)])
    assert app.at(DealScene) and app.shows("game 4 of 5")


def test_phones_alone_get_back_into_their_party_by_the_phones_flag(app):
    guests = seat_phones(app, ["Sam", "Priya"])
    deal = app.match.record().deal
    wire = open_phone_lobby(app)
    sam, priya = (Phone(wire, guest.token, guest.name).join() for guest in guests)
    start_game(sam)
    for label in ("CONTINUE THAT GAME", "PLAY ON"):
        sam.choose(label)
    app.until(lambda: sam.table.get("hand") and priya.table.get("hand"))
    assert app.match.record().deal == deal


def test_a_phone_can_go_back_to_its_seat_in_the_lobby_and_is_asked_again(app):
    sam = asked_by_phone(app)
    sam.choose("GO BACK")
    sam.choose("BACK")
    app.wait(1)
    assert app.at(LobbyScene) and [chair.name for chair in app.scene.guests.people] == ["Sam"]
    start_game(sam)
    app.until(QuestionScene)
    assert on_disk(app, Mode.PARTY).progress == MATCH


def test_one_persons_single_party_game_is_asked_about(app):
    keys = at_the_menu_with(app, after_moves(Party(SHORT, 1), 0))
    open_lobby(app, [keys])
    get_ready(app, [keys])
    assert app.shows("There is an unfinished game.")
    app.choose(keys, "GO BACK")
    assert app.at(PartyChoiceScene)


@pytest.mark.parametrize(
    ("leader", "doubters", "asks"), [(0, (), True), (1, (0,), True), (1, (2,), False)]
)
def test_quick_play_asks_once_the_person_has_moved(app, leader, doubters, asks):
    party = Party(table_of([OPEN, None, None]), 1, earlier_games=leader)
    deal = party.deal()
    moves = Play(leader, deal.hands[leader][:1]), Doubt(doubters)
    keys = at_the_menu_with(app, Save(party, Record(deal, moves), quick=True))
    app.choose(keys, "QUICK PLAY")
    assert app.at(QuestionScene if asks else ChoiceScene)


@pytest.mark.parametrize(
    "steps",
    [(), ("CONTINUE",), ("PARTY",)],
    ids=["at the menu", "at the seats", "at the question"],
)
@pytest.mark.parametrize("finished", [False, True])
def test_continue_takes_the_save_as_it_is_now(app, steps, finished):
    party = Party(table_of([OPEN, None, None], games=3), 1)
    keys = at_the_menu_with(app, after_moves(party, 2))
    for label in steps:
        app.choose(keys, label)
    if app.at(LobbyScene):
        app.wait(DOUBLE_TAP)
        get_ready(app, [keys])
    later = after_moves(party, 8)
    another_copy(app).clear_save(Mode.PARTY) if finished else another_copy(app).save(later)
    app.dt = 0  # so that no bot moves
    if not app.at(TakeSeats):
        app.choose(keys, "CONTINUE THAT GAME" if steps else "CONTINUE")
    if app.at(TakeSeats):
        take_seats(app, [keys])
    if finished:
        assert app.at(MenuScene) and "CONTINUE" not in app.labels and app.shows("has finished")
    else:
        assert app.match.record().moves == later.record.moves and app.store.is_saved()


def test_seats_are_taken_again_for_a_game_that_has_replaced_the_one_on_the_seats_screen(app):
    keys = at_the_menu_with(app, Save(Party(SHORT, 1), None))
    app.choose(keys, "CONTINUE")
    another_copy(app).save(Save(MATCH, None))
    take_seats(app, [keys])
    assert app.at(TakeSeats) and app.scene.vacant == [0, 1] and app.shows("has saved since")
    app.until(lambda: app.shows("game 4 of 5"))


def test_an_answer_replaces_only_the_save_that_was_asked_about(app):
    keys = at_the_menu_with(app, Save(RUN, None))
    app.choose(keys, "ARCADE")
    ahead = Save(replace(RUN, table=1, score=9000), None)
    another_copy(app).save(ahead)
    app.choose(keys, "START A NEW ONE")
    assert app.at(QuestionScene) and app.shows("9,000 points")
    app.choose(keys, "START A NEW ONE")
    app.choose(keys, "DEAL ME IN")
    assert app.at(DealScene) and on_disk(app, Mode.ARCADE).record == app.match.record()


def test_a_lobby_that_opened_before_another_copy_saved_asks_at_the_deal(app):
    keys = app.keys()
    open_lobby(app, [keys])
    another_copy(app).save(Save(MATCH, None))
    get_ready(app, [keys], warm_up=True)
    assert app.at(QuestionScene) and on_disk(app, Mode.PARTY).progress == MATCH


def test_so_does_a_new_run(app):
    keys = app.keys()
    app.choose(keys, "ARCADE")
    another_copy(app).save(Save(RUN, None))
    app.choose(keys, "DEAL ME IN")
    assert app.at(QuestionScene) and on_disk(app, Mode.ARCADE).progress == RUN
    app.choose(keys, "GO BACK")
    assert app.at(LadderScene)


@pytest.mark.parametrize("label", ["REMATCH", "NEW TABLE"])
def test_so_does_the_deal_that_follows_the_results(app, label):
    keys = app.keys()
    sit(app, SHORT, [keys])
    Couch(app, [keys]).play_until()
    another_copy(app).save(Save(MATCH, None))
    after_results(app, keys, label)
    if label == "NEW TABLE":
        app.wait(DOUBLE_TAP)
        get_ready(app, [keys], warm_up=True)
    assert app.at(QuestionScene) and on_disk(app, Mode.PARTY).progress == MATCH
    app.choose(keys, "CONTINUE THAT GAME")
    assert app.at(TakeSeats) and app.shows("game 4 of 5")


def test_a_game_that_another_copy_has_played_is_not_dealt_after_the_results(app):
    keys = carry_on(app, Save(Party(replace(SHORT, games=5), 1), None))
    Couch(app, [keys]).play_until()
    party = latest_save(app.store).progress
    ahead = Save(replace(party, results=(*party.results, (1,))), None)
    another_copy(app).save(ahead)
    after_results(app, keys, "NEXT GAME")
    assert app.at(MenuScene) and app.shows("game 3 of 5") and on_disk(app, Mode.PARTY) == ahead


def test_nor_from_the_ladder(app):
    keys = carry_on(app, Save(RUN, None))
    another_copy(app).save(Save(replace(RUN, table=1, score=9000), None))
    app.choose(keys, "DEAL ME IN")
    assert app.at(MenuScene) and app.shows("9,000 points")


@pytest.mark.parametrize("quick", [False, True])
def test_a_game_that_another_copy_has_finished_is_not_counted_again(app, quick):
    party = Party(SHORT, 1)
    keys = carry_on(app, replace(after_moves(party, 0), quick=quick))
    other = another_copy(app)
    keep_game(other, party.game_id, played_by_bots(party.deal()), SHORT.players)
    clear_saves(other)
    app.services.settings = before = replace(
        app.services.settings, quick=app.services.settings.quick.after(SHORT.options.game, True)
    )
    Couch(app, [keys]).play_until()
    assert app.store.scores().lifetime["VIX"].games == len(app.store.replays()) == 1
    assert app.services.settings.quick == before.quick and latest_save(app.store) is None


def test_a_match_whose_save_was_given_up_in_another_copy_goes_on_and_counts(app):
    keys = carry_on(app, Save(Party(replace(SHORT, games=5), 1), None))
    another_copy(app).save(Save(MATCH, None))
    Couch(app, [keys]).play_until()
    after_results(app, keys, "NEXT GAME")
    Couch(app, [keys]).play_until()
    assert app.store.scores().lifetime["VIX"].games == 2
    assert on_disk(app, Mode.PARTY).progress == MATCH


def test_a_run_that_another_copy_has_entered_gets_no_second_place_in_the_top_ten(app):
    run = replace(RUN, lives=1, score=500)
    keys = carry_on(app, about_to_lose(run))
    other, entry = another_copy(app), HighScore("VIX", 9000, 1, "2026-01-01")
    other.add_high_score(f"{run.run_id}-9000", entry, run.edition)
    clear_saves(other)
    Couch(app, [keys], doubting=0).play_until()
    after_results(app, keys, "FINISH")
    assert app.at(ScoresScene) and app.store.scores().boards[run.edition].entries == (entry,)
    keys.tap(Button.BACK)
    assert app.at(MenuScene) and "CONTINUE" not in app.labels
