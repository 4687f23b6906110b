import re
from dataclasses import replace

import pytest

from game.match import Record
from game.modes.party import Party
from game.people.characters import CHARACTERS
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Player, TableSetup
from tests.game.tables import PASS, doubt_game, play, run


def party(seats=3, games=3, game=Game.DOUBT, seed=1):
    return Party(TableSetup(Options(game), tuple(map(Player, CHARACTERS[:seats])), games), seed)


SEAT_0_WINS = run(doubt_game("AS", "2S"), play(0, "AS"), PASS).record()
SHARED = run(doubt_game("AS AH", "2S", limit=1), play(0, "AS"), PASS).record()


def test_every_game_is_played_with_a_new_deal_and_the_next_dealer():
    stages = [party(games=5)]
    while not stages[-1].played_out:
        stages.append(stages[-1].after(SEAT_0_WINS))
    games = stages[:-1]
    assert [services.deal().dealer for services in games] == [2, 0, 1, 2, 0]
    assert len({services.deal().hands for services in games}) == 5
    assert len({services.game_id for services in games}) == 5
    with pytest.raises(ValueError, match="match is over"):
        stages[-1].after(SEAT_0_WINS)


def test_the_seed_decides_the_deal_and_the_id_is_a_safe_file_name():
    assert party().deal() == party().deal() != party(seed=2).deal()
    assert re.fullmatch(r"[a-z0-9-]{1,40}", party(seed=-(10**80)).game_id)


def test_a_shared_win_counts_as_its_share():
    shared = party().after(SHARED)
    assert (shared.standings, shared.champions) == ((0.5, 0.5, 0), (0, 1))
    assert shared.after(SEAT_0_WINS).champions == (0,)
    assert party().champions == ()


def test_shares_that_add_up_alike_tie_exactly():
    results = ((0,), *[(1, 2, 3, 4, 5, 6)] * 6)
    assert replace(party(seats=7, games=7), results=results).champions == tuple(range(7))


def test_a_rematch_deals_afresh_and_changes_who_starts():
    first = party(seats=2, games=1, game=Game.TREASURE)
    second = first.after(SEAT_0_WINS).rematch()
    third = second.after(SEAT_0_WINS).rematch()
    assert [match.deal().dealer for match in (first, second, third)] == [1, 0, 1]
    assert len({match.game_id for match in (first, second, third)}) == 3
    assert first.deal().hands != third.deal().hands
    assert (second.results, second.setup) == ((), first.setup)


def test_an_unfinished_game_is_no_result():
    with pytest.raises(ValueError, match="not over"):
        party().after(Record(party().deal()))


@pytest.mark.parametrize(
    ("games", "results", "finished"),
    [
        (3, [(0,), (0,)], True),
        (3, [(0,), (1,)], False),
        (3, [(0,), (0, 1)], False),  # seat 1 could still draw level
        (5, [(0,), (1,), (0,), (0,)], True),
        (5, [(0,), (1,), (0,), (2,)], False),
        (2, [(0,)], False),
    ],
)
def test_a_match_ends_once_nobody_can_catch_the_leader(games, results, finished):
    assert replace(party(games=games), results=tuple(results)).finished is finished


def test_the_winner_stays_on_and_everyone_gets_a_game():
    first = party(seats=2, games=1, game=Game.TREASURE)
    waiting = tuple(map(Player, CHARACTERS[2:4]))
    match, tables = replace(first, setup=replace(first.setup, waiting=waiting)), []
    while not match.finished:
        tables.append([player.character for player in match.setup.players])
        assert match.deal().dealer == 1
        match = match.after(SEAT_0_WINS)
    assert tables == [["vix", "otto"], ["vix", "mudge"], ["vix", "duchess"]]
    assert [match.setup.everyone[place].character for place in match.champions] == ["vix"]
    drawn = match.rematch().after(SHARED)
    assert [player.character for player in drawn.setup.everyone] == [
        "otto",
        "mudge",
        "duchess",
        "vix",
    ]
    assert drawn.standings == (0.5, 0, 0, 0.5)


def test_a_nameless_latecomer_is_not_called_what_someone_else_is():
    players = Player("coop", nickname="Otto"), Player("vix"), Player("finn")
    joined = Party(TableSetup(Options(), players, 3), 1).joined_by(Player("coop"))
    assert [player.name for player in joined.setup.players] == ["Otto", "Vix", "Finn", "Otto 2"]
