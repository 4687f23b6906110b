"""Bots make up the numbers, and no more than that unless someone asks."""

from dataclasses import replace
from typing import NamedTuple

import pytest

from game.bots.bot import Level
from game.modes.party import Party
from game.modes.programmes import usual_rules
from game.people.guest_list import GuestList
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Company, Player


class Keys(NamedTuple):
    keys: int
    phone: str = ""


def lobby_of(people, last=None):
    lobby = GuestList(last.company if last else Company(), lambda device: False)
    for pair in range(people):
        lobby.join(Keys(pair))
    return lobby


def blitz(lobby):
    return usual_rules(Game.DOUBT).at(lobby.company())


def bots(setup):
    return sum(not player.is_person for player in setup.players)


@pytest.mark.parametrize(("people", "filling"), [(1, 3), (2, 2), (3, 0), (4, 0), (8, 0)])
def test_enough_people_get_no_bot(people, filling):
    setup = blitz(lobby_of(people))
    assert bots(setup) == filling
    assert setup.options == Options().with_preset(Preset.BLITZ, people + filling)


def test_those_who_stay_away_or_leave_are_not_replaced():
    lobby = lobby_of(5, blitz(lobby_of(7)))
    lobby.leave(lobby.chair_of(Keys(1)))
    assert (len(lobby.chairs), bots(blitz(lobby))) == (4, 0)


def test_bots_that_were_asked_for_stay_until_they_are_sent_away():
    lobby = lobby_of(3)
    lobby.resize(5)
    assert bots(Party(blitz(lobby), 1).rematch().setup) == 2
    again = lobby_of(3, blitz(lobby))
    assert bots(blitz(again)) == 2
    again.resize(3)
    assert bots(blitz(lobby_of(3, blitz(again)))) == 0


def test_seats_that_people_filled_bring_no_bots_next_time():
    lobby = lobby_of(1)
    lobby.resize(6)
    for pair in range(1, 6):
        lobby.join(Keys(pair))
    assert bots(blitz(lobby_of(3, blitz(lobby)))) == 0


def test_a_big_table_for_one_is_remembered_but_not_forced_on_company():
    alone = lobby_of(1)
    alone.resize(7)
    assert [bots(blitz(lobby_of(people, blitz(alone)))) for people in (1, 4)] == [6, 0]


def test_a_rematch_drops_a_bot_that_is_no_longer_needed():
    joined = Party(blitz(lobby_of(2)), 1).joined_by(Player("finn", nickname="Late"))
    assert bots(joined.setup) == 1
    again = joined.rematch().setup
    assert (bots(again), again.options) == (0, Options().with_preset(Preset.BLITZ, 3))


def test_a_rematch_keeps_a_seat_that_is_only_lent_to_a_bot():
    setup = blitz(lobby_of(4))
    lent = replace(
        setup, players=(*setup.players[:3], replace(setup.players[3], level=Level.ROOKIE))
    )
    assert Party(lent, 1).rematch().setup == lent


def test_a_namesake_of_a_nameless_guests_character_is_not_given_anothers_number():
    lobby = lobby_of(3)
    first, nameless, second = lobby.people
    assert nameless.character == "otto"
    for chair in (first, second):
        lobby.rename(chair, "Otto")
    assert [lobby.player(chair).name for chair in lobby.people] == ["Otto 3", "Otto", "Otto 2"]
