import subprocess
import sys
from pathlib import Path

import pytest

from game.rules.decisions import Position
from game.rules.moves import Dig, IllegalMoveError
from game.table.director import Director
from game.table.doubt_window import Pacing, Person
from game.table.port import Ask, RefusedError
from tests.game.tables import (
    Puppet,
    clean_hold,
    doubt,
    doubt_game,
    guess,
    play,
    treasure_game,
)


def table(match, *controllers):
    people = [Person()] * match.public_view().seats
    return Director(match, controllers or people, Pacing(), seed=1)


def test_whole_games_are_played_through_ports_without_pygame():
    run = subprocess.run(
        [sys.executable, "-m", "tests.game.table.by_ports"],
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
    )
    assert run.stderr == ""
    *games, asks, pygame = run.stdout.splitlines()
    assert {line.split()[0] for line in games} == {"doubt", "treasure"}
    assert set(asks.split()) == {*Ask, "play", "dig", "give", "pull", "guess"}
    assert pygame == "pygame imported: False"


@pytest.mark.parametrize(
    ("seat", "attempt"),
    [
        (1, lambda port: port.submit(play(0, "10C", "C"))),
        (1, lambda port: port.submit(play(1, "JC", "C"))),
        (0, lambda port: port.submit(play(1, "JC", "C"))),
        (0, lambda port: port.submit(play(0, "10C", "C", clean_hold(0)))),
        (0, lambda port: port.submit(doubt(1))),
        (0, lambda port: port.submit(Dig(0))),
        (0, lambda port: port.submit(guess(0, "KH AC"))),
        (0, lambda port: port.submit(Position(0, 0))),
        (1, lambda port: port.selection()),
    ],
)
def test_a_port_refuses_what_is_not_its_seats_to_do(seat, attempt):
    match = treasure_game("10C 10D", dig=True)
    before = match.record(), match.events(0), match.events(1)
    with pytest.raises(RefusedError):
        attempt(table(match).port(seat))
    assert (match.record(), match.events(0), match.events(1)) == before


def test_the_rules_still_judge_a_seats_own_move():
    with pytest.raises(IllegalMoveError, match="does not hold"):
        table(doubt_game("AS", "2S")).port(0).submit(play(0, "2S"))


def test_several_seats_are_asked_at_once():
    director = table(doubt_game("AS 9S", "2S"))
    holder, second, third = map(director.port, range(3))
    assert (holder.asked, second.asked) == ({"play"}, set())
    assert not any((second.doubt(), second.heckle(), second.let_pass(), holder.hold(True)))
    holder.submit(play(0, "9S"))
    director.update(0.8)
    assert holder.asked == {Ask.HOLD, Ask.ACT}
    assert second.asked == third.asked == {Ask.DOUBT, Ask.HECKLE}
    assert not any((holder.doubt(), holder.heckle(), second.hold(True), second.act()))
    assert second.doubt() and third.doubt() and not third.doubt()
    assert director.window.doubters == {1, 2}


def test_a_port_sees_its_own_seat_alone():
    match = doubt_game("AS", "2S")
    port = table(match).port(1)
    assert port.view == match.view(1)
    assert port.account(keeps_notes=True).notebook == set(match.view(1).hand)


def test_picks_last_for_the_turn():
    director = table(doubt_game("AS 9S", "2S"))
    director.port(0).selection().add_true()
    assert director.port(0).selection().move() == play(0, "AS")


def test_a_port_is_dead_while_a_bot_has_its_seat():
    director = table(doubt_game("AS 9S", "2S"))
    port = director.port(0)
    director.hand_over(0, Puppet())
    assert port.asked == set()
    for attempt in (
        lambda: port.view,
        lambda: port.submit(play(0, "AS")),
        lambda: director.port(0),
    ):
        with pytest.raises(RefusedError):
            attempt()


def test_a_bot_that_loses_its_seat_stops_listening():
    bot = Puppet()
    director = table(doubt_game("AS 9S", "2S"), bot, Person(), Person())
    director.hand_over(0, Person())
    heard = list(bot.heard)
    director.port(0).submit(play(0, "AS"))
    assert heard and bot.heard == heard
