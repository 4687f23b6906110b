"""A match of several games."""

from dataclasses import replace

import pytest

from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode, Holds, TableSetup
from scenes.deal import DealScene
from scenes.input.buttons import Button
from scenes.lobby.seats_page import LobbyScene
from scenes.menus.question import QuestionScene
from scenes.results.reel import ReelScene
from scenes.results.scene import ResultsScene
from tests.support.couch import Couch, after_results, choose_game, get_ready, open_lobby, take_seats
from tests.support.saves import latest_save
from tests.support.tables import sit, table_of

OPEN = HandMode.OPEN


def finish_a_game(app, hands):
    match = app.match
    Couch(app, [hands]).play_until()
    app.wait(1)
    return match


@pytest.mark.parametrize(
    ("setup", "dealers"),
    [
        (table_of([OPEN, None, None, None], Options(limit=6), games=3), [3, 0, 1, 2]),
        (table_of([OPEN, None], Options(Game.TREASURE, limit=3), games=2), [1, 0, 1]),
    ],
    ids=["doubt", "treasure"],
)
def test_standings_a_rotating_dealer_and_a_rematch_in_one_press(launch, setup, dealers):
    app = launch(holds=Holds.OFF)
    keys, deals = app.keys(), []
    wins = dict.fromkeys((player.name for player in setup.players), 0)
    sit(app, setup, [keys])
    for number in range(1, setup.games + 1):
        assert app.at(DealScene) and app.shows(f"game {number} of {setup.games}")
        match = finish_a_game(app, keys)
        deals.append(match.record().deal)
        for seat in match.outcome.winners:
            wins[setup.players[seat].name] += 1 / len(match.outcome.winners)
        rows = app.scene.results.rows
        assert {row.label: float(row.right) for row in rows} == pytest.approx(wins, abs=0.01)
        assert wins[rows[0].label] == max(wins.values())
        *_, second, first = sorted(wins.values())
        decided = number == setup.games or first - second > setup.games - number
        assert app.shows("the match!") == decided
        headline = app.scene.results.headline
        keys.tap(Button.CONFIRM)
        if decided:
            break
    assert [n for n in wins if n in headline] == [n for n in wins if wins[n] == max(wins.values())]
    assert app.at(DealScene) and app.shows(f"game 1 of {setup.games}")
    deals.append(app.match.record().deal)
    assert [deal.dealer for deal in deals] == dealers[: number + 1]
    assert len({deal.hands for deal in deals}) == len(deals)
    assert app.session.players == setup.players


def test_a_press_left_over_from_the_game_starts_no_rematch(app, hands):
    sit(app, table_of([OPEN, None, None], Options(limit=1)), [hands])
    Couch(app, [hands]).play_until()
    hands.tap(Button.CONFIRM)
    assert app.at(ResultsScene)
    after_results(app, hands, "LIE REEL")
    assert app.at(ReelScene)
    hands.tap(*[Button.CONFIRM] * len(app.scene.pages))
    after_results(app, hands, "NEW TABLE")
    assert app.at(LobbyScene)


def test_a_match_left_between_games_is_asked_about_and_keeps_its_standings(launch):
    app = launch()
    sit(app, table_of([OPEN, None, None], Options(limit=2), games=3), [app.keys()])
    winners = finish_a_game(app, app.keys()).outcome.winners
    app.choose(app.keys(), "MENU")

    app = launch(seed=2)
    keys = app.keys()
    open_lobby(app, [keys])
    get_ready(app, [keys])
    assert app.at(QuestionScene) and app.shows("game 2 of 3")
    app.choose(keys, "CONTINUE THAT GAME")
    take_seats(app, [keys])
    assert app.shows("game 2 of 3") and app.match.record().deal.dealer == 0
    assert latest_save(app.store).progress.results == (winners,)


def test_a_saved_match_outlasts_a_new_game_that_is_never_dealt(app):
    keys = app.keys()
    sit(app, table_of([OPEN, None, None], games=3), [keys])
    save = latest_save(app.store)
    app.restart()
    open_lobby(app, [keys])
    get_ready(app, [keys])
    app.choose(keys, "GO BACK")
    assert latest_save(app.store) == save
    choose_game(app, keys)
    app.choose(keys, "START A NEW ONE")
    assert latest_save(app.store).record == app.match.record() != save.record


@pytest.mark.parametrize("touched", [False, True])
def test_the_lie_reel_rolls_by_itself_unless_someone_is_choosing(app, touched):
    keys = app.keys()
    sit(app, table_of([HandMode.OPEN, None, None], Options(limit=6)), [keys])
    Couch(app, [keys]).play_until(ResultsScene)
    app.wait(1)
    keys.tap(*[Button.RIGHT] * touched)
    app.wait(7)
    assert app.at(ResultsScene if touched else ReelScene)


def test_a_party_is_not_replaced_unasked_while_a_bot_keeps_a_friends_seat(launch):
    app = launch()
    you, lent, bot = table_of([HandMode.PEEK, None, None]).players
    sit(app, TableSetup(Options(), (you, replace(lent, keys=1), bot)), [app.keys()])
    app = launch()
    open_lobby(app, [app.keys()])
    get_ready(app, [app.keys()])
    assert app.shows("There is an unfinished game.")
