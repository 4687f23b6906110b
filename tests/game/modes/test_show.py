"""The Show's rules: its order, seats, points and awards."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.bots.bot import FILLING_LEVEL
from game.match import Match
from game.modes.board import Board, Entry
from game.modes.show import points
from game.modes.show.acts import ACTS, FULL, LENGTHS, SHORT, running_order, venue_of
from game.modes.show.awards import honours
from game.people.characters import CHARACTERS
from game.rules.moves import Doubt, Give, Play
from game.table.seating import Player
from tests.benchmarks.shows import after_a_game, show_for
from tests.game.tables import random_game
from tests.support.tables import cards, deal_with

ANA, BEN, CLEO = (Player(c, nickname=n) for c, n in zip(CHARACTERS, "ABC", strict=False))


def played(show):
    """The Show before each of its games, and at its end."""
    shows = [show]
    while not shows[-1].finished:
        shows.append(after_a_game(shows[-1], {}))
    return shows


def names(players):
    return {player.name for player in players}


@pytest.mark.parametrize("games", LENGTHS)
def test_it_opens_on_blitz_and_repeats_no_twist_room_or_order(games):
    order = ()
    for seed in range(30):
        last, order = order, running_order(games, Random(seed), order)
        assert order[0] == "blitz" and len(set(order)) == games and order != last
    assert len({venue_of(game, games) for game in range(games)}) == games


@pytest.mark.parametrize("act", ACTS)
@pytest.mark.parametrize("seats", range(3, 9))
def test_every_act_deals_a_hand_worth_playing(act, seats):
    assert len(ACTS[act].options(seats).deck()) >= 4.5 * seats


def test_placings_fall_with_the_cards_left_and_ties_share_the_better():
    left = [0, 3, 3, 9]
    assert [points.placing_points(seat, left, False) for seat in range(4)] == [100, 70, 70, 20]
    assert [points.placing_points(seat, left, True) for seat in range(4)] == [120, 85, 85, 25]


def test_a_game_pays_placings_catches_lies_and_votes():
    show = show_for(3, 1)
    voter = Player("finn", nickname="Voter", phone="f" * 32)
    options = show.setup.options.with_rules(limit=3, bounty=1)
    match = Match(deal_with(options, ["7C 8C 9C", "7D 8D 9D 10D", ""]))
    for _ in range(3):
        view = match.view(seat := match.decision.seat)
        match.apply(Play(seat, (next(c for c in reversed(view.hand) if c.rank != view.rank),)))
        match.apply(Doubt((2,) * (view.plays == 1)))
        if match.decision and match.decision.kind is Give:
            match.apply(Give(2, cards("KS")))
    board = show.board.with_vote(voter, 1, True).with_vote(voter, 2, True)
    show = replace(show, board=board).joined_by(BEN)
    sheets = [sheet for _, sheet in show.scored(match.record())]
    assert sheets == [
        (100, 0, 30, 0),
        (70, 0, 0, 0),
        (20, 20, 30, 0),
        (0, 0, 0, 40),
        (0, 0, 0, 80),
    ]
    after = show.after(match.record()).board
    assert [after.entry_of(p).points for p in (*show.setup.players, voter)] == [130, 70, 70, 40]
    assert sum(entry.points for entry in after.entries) == sum(map(sum, sheets))
    assert not any(entry.votes for entry in after.entries)


def test_a_voter_who_is_removed_is_paid_for_watching_not_for_having_no_phone():
    show = show_for(3, 1)
    removed = Entry(Player("finn", nickname="Voter"), votes="L")  # removal takes the phone's key
    show = replace(show, board=show.board.with_entry(removed))
    record = random_game(show.setup.options, 3, 1).record()
    paid = next(entry for entry, _ in show.scored(record) if entry.player == removed.player)
    assert paid.points == points.FOR_WATCHING


def test_doubting_or_voting_on_everything_earns_nothing():
    assert points.sheet_of(20, Counter(catches=3, wrong_doubts=5)).catches == 0
    board = Board()
    for play in (1, 2, 3):
        board = board.with_vote(ANA, play, True)
    assert board.settled({1: True, 2: False, 3: False}).entry_of(ANA).points == 0
    assert board.settled({1: True, 2: True, 3: False}).entry_of(ANA).points == 10


@pytest.mark.parametrize(
    ("people", "seats", "least"), [(8, 8, 5), (9, 6, 2), (12, 6, 2), (15, 8, 2), (32, 8, 1)]
)
def test_everyone_gets_their_turn_and_no_two_share_a_character(people, seats, least):
    shows = played(show_for(people, people))
    assert min(len(entry.games) for entry in shows[-1].board.entries) >= least
    for show in shows:
        assert len(names(show.setup.everyone)) == len(show.board.entries) == people
        assert len({player.character for player in show.setup.players}) == seats


def test_the_final_is_for_the_leaders():
    final = played(show_for(12, 3))[-2]
    seated, out = (
        [final.board.entry_of(player).points for player in players]
        for players in (final.setup.players, final.setup.waiting)
    )
    assert final.is_final and min(seated) >= max(out)


def test_someone_who_is_away_sits_only_if_nobody_else_would():
    show = show_for(9, 1)
    away = show.setup.players[0]
    assert away.name in names(show.with_first(lambda p: p.name != away.name).setup.waiting)


def test_bots_make_up_the_numbers_until_people_come():
    show = show_for(1, 1)
    assert [player.level for player in show.setup.players] == [None, *[FILLING_LEVEL] * 2]
    show = after_a_game(show, {}).joined_by(BEN).joined_by(CLEO).with_first(lambda _: True)
    assert names(show.setup.players) == names(e.player for e in show.board.entries) == set("0BC")


@pytest.mark.parametrize("games", [FULL, SHORT])
def test_it_runs_to_its_end_and_a_rematch_starts_from_nothing(games):
    shows = played(show_for(4, 2, games))
    assert [show.is_final for show in shows] == [*[False] * (games - 1), True, False]
    with pytest.raises(ValueError, match="over"):
        after_a_game(shows[-1], {})
    again = shows[-1].rematch()
    assert again.acts != shows[0].acts and len(again.acts) == games
    assert [entry.points for entry in again.board.entries] == [0] * 4


def test_equal_points_share_a_place():
    board = Board((Entry(ANA, 10), Entry(BEN, 40), Entry(CLEO, 40)))
    assert [(p.number, p.entry.player) for p in board.places] == [(1, BEN), (1, CLEO), (3, ANA)]


def test_everyone_has_an_award_for_something_that_they_did():
    deeds = {"lies": 4, "catches": 1}, {"lies": 3, "catches": 1}, {}
    board = Board(tuple(map(Entry, (ANA, BEN, CLEO), (3, 2, 1), deeds)))
    assert [honour.detail for _, honour in honours(board)] == [
        "4 lies got through",
        "One liar caught",
        "Came to the party",
    ]
