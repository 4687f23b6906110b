from dataclasses import replace

import pytest

from game.bots.bot import Level
from game.match import Match
from game.modes.arcade.run import ArcadeRun
from game.modes.arcade.scoring import score_of
from game.modes.arcade.tables import EDITIONS, FIRST_EDITION
from game.people.characters import CHARACTERS
from game.rules.spec import LIMIT, Game, Preset
from game.table.seating import Player
from tests.game.tables import PASS, clean_hold, doubt_game, play, run

TABLES = EDITIONS[FIRST_EDITION]
START = ArcadeRun(Player("vix"), seed=1, edition=FIRST_EDITION)


def closing_after_one_play(*hands):
    return run(doubt_game(*hands, limit=1), play(0, "AS", hold=clean_hold(0)), PASS).record()


WIN = closing_after_one_play("AS", "2S")
SHARED = closing_after_one_play("AS AH", "2S")
LOSS = closing_after_one_play("AS AH AC", "2S")


def test_six_house_tables_go_through_the_cast_and_both_games_from_rookie_to_sharp():
    assert len(TABLES) == 6
    assert {rival.character for rung in TABLES for rival in rung.rivals} == set(CHARACTERS)
    assert {rung.options.game for rung in TABLES} == set(Game)
    for rung in TABLES:
        assert rung.options.preset is Preset.HOUSE and 0 < LIMIT.of(rung.options) < 60
        assert len(rung.title) <= 18 and not any(map(str.isdigit, rung.title))
    toughest = [max(list(Level).index(rival.level) for rival in rung.rivals) for rung in TABLES]
    assert toughest == sorted(toughest) and (toughest[0], toughest[-1]) == (0, 2)


@pytest.mark.parametrize("character", CHARACTERS)
def test_the_person_leads_from_seat_0_and_never_meets_their_double(character):
    for table, rung in enumerate(TABLES):
        run = ArcadeRun(Player(character), 1, table, edition=FIRST_EDITION)
        person, *rivals = players = run.setup.players
        assert person == run.player
        assert len({player.character for player in players}) == len(players)
        assert [rival.level for rival in rivals] == [rival.level for rival in rung.rivals]
        view = Match(run.deal()).public_view()
        assert (view.decision.seat, view.seats, view.options) == (0, len(players), rung.options)


@pytest.mark.parametrize("record", [WIN, SHARED])
def test_a_win_climbs_and_adds_that_tables_points(record):
    after = replace(START, table=2, score=70).after(record)
    assert (after.table, after.lives, after.score) == (3, 3, 70 + score_of(record, 0, 2).total)


def test_a_loss_keeps_its_points_costs_a_life_and_deals_the_table_again():
    retry = START.after(LOSS)
    assert (retry.table, retry.lives, retry.setup) == (0, 2, START.setup)
    assert retry.score > 0
    assert retry.deal() != START.deal()
    assert retry.game_id != START.game_id
    assert retry.run_id == START.run_id != replace(START, seed=2).run_id


@pytest.mark.parametrize(("record", "games", "cleared"), [(WIN, 6, True), (LOSS, 3, False)])
def test_a_run_ends_at_the_top_or_with_the_last_life(record, games, cleared):
    run = START
    for _ in range(games):
        assert not run.finished
        last_table, run = run.setup, run.after(record)
    assert (run.finished, run.cleared, run.setup) == (True, cleared, last_table)
    with pytest.raises(ValueError, match="run is over"):
        run.after(record)


def test_clearing_the_ladder_pays_for_each_life_left():
    last = replace(START, table=len(TABLES) - 1)
    flawless, scraped = last.after(WIN), replace(last, lives=1).after(WIN)
    assert flawless.score - scraped.score == 10_000
    assert last.after(LOSS).score == score_of(LOSS, 0, last.table).total
