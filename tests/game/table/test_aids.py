"""Help for one seat: its time, and a child's hints."""

from dataclasses import replace

import pytest

from game.catalog import specs
from game.chance import stream
from game.match import Match
from game.people.characters import CHARACTERS
from game.people.regulars import Regular
from game.rules.cards import Rank, Suit
from game.rules.dealing import shuffled_deal
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game
from game.settings import Settings
from game.storage.store import Store
from game.table import hints, pace
from game.table.account import Account
from game.table.aids import switched
from game.table.director import Director
from game.table.doubt_window import EXTRA_FOR_PHONES, Pacing, Person
from game.table.seating import Aid, Assist, Player, TableSetup
from tests.game.table.test_director import after_a_play, last_move, seconds_to_next_move, wait
from tests.game.tables import Puppet, doubt_game, random_move
from tests.support.tables import cards, deal_with

SLOW = frozenset({Aid.MORE_TIME})


@pytest.mark.parametrize(
    ("aids", "extra"),
    [
        ({Aid.HINTS, Aid.LARGE_TYPE}, 0),
        ({Aid.HOLD_TO_DOUBT}, 0.6),
        ({Aid.MORE_TIME}, 4),
        ({Aid.SCREEN_READER, Aid.MORE_TIME}, 10),
    ],
)
def test_the_table_waits_for_a_seat_with_help(aids, extra):
    director = after_a_play(Puppet(), Person(aids=frozenset(aids)), Person())
    assert seconds_to_next_move(director) == pytest.approx(3 + extra, abs=0.05)


def test_nobody_waits_for_such_a_seat_to_doubt_its_own_play():
    director = after_a_play(Person(aids=SLOW), Person())
    assert seconds_to_next_move(director) == pytest.approx(3, abs=0.05)


def test_no_bot_doubts_in_the_extra_time():
    director = after_a_play(Puppet(), Person(aids=SLOW), Puppet(doubts=True))
    wait(director, 4)
    assert not director.window.doubters
    assert director.port(1).doubt()
    seconds_to_next_move(director)
    assert 1 in last_move(director).seats


def test_a_phone_gives_its_extra_time_back_and_the_others_keep_theirs():
    director = after_a_play(Person(), Person(on_phone=True, aids=SLOW), Person())
    wait(director, 1)
    assert director.port(1).let_pass()
    assert seconds_to_next_move(director) == pytest.approx(3 + EXTRA_FOR_PHONES, abs=0.05)


def test_a_liar_cannot_take_the_extra_time_away_with_a_shared_key():
    assert not after_a_play(Person(), Person(aids=SLOW)).port(1).let_pass()


@pytest.mark.parametrize(("aids", "may"), [(set(), True), ({Aid.HINTS}, False)])
def test_no_tomato_is_thrown_at_a_child(aids, may):
    director = after_a_play(Person(aids=frozenset(aids)), Person(), pacing=Pacing())
    wait(director, 1)
    assert director.port(1).heckle() is may


def test_a_screen_reader_brings_the_automatic_hand_and_takes_it_away_again():
    aids, assist = switched(SLOW, Assist.NONE, Aid.SCREEN_READER, True)
    assert (aids, assist) == ({Aid.MORE_TIME, Aid.SCREEN_READER}, Assist.AUTO)
    assert switched(aids, Assist.WIDE, Aid.SCREEN_READER, True) == (aids, Assist.WIDE)
    assert switched(aids, assist, Aid.SCREEN_READER, False) == (SLOW, Assist.NONE)


def test_help_is_stored_with_a_name_and_with_a_seat(tmp_path):
    players = Player("vix", aids=frozenset(Aid)), Player("otto"), Player("finn")
    kept = {"regulars": (Regular("Sam", aids=SLOW),), "last_table": TableSetup(Options(), players)}
    store = Store(tmp_path)
    store.save_settings(settings := replace(store.settings, **kept))
    store.flush()
    assert Store(tmp_path).settings == settings


def test_a_child_is_told_whether_the_picked_cards_are_a_lie():
    port = Director(doubt_game("AS AC 9C", "2S", "3S"), [Person()] * 4, Pacing(), 1).port(0)
    account, picker = port.account(False), port.selection()
    told = [hints.for_play(account, picker)]
    for _ in range(3):
        picker.add_true()
        told.append(hints.for_play(account, picker))
    starts = ["2 cards of yours fit", "This is the truth", "This is the truth", "This is a lie"]
    assert [words.partition(".")[0] for words in told] == starts


@pytest.mark.parametrize(
    ("game", "preset"), [(spec.key, preset) for spec in specs() for preset in spec.presets]
)
def test_a_claim_that_a_hint_calls_a_lie_is_one(game, preset):
    spec = Options(game).spec
    rng, called, seats = stream(1, "hints"), 0, spec.usual_seats
    for _ in range(12):
        options = Options(spec.key, limit=40).with_preset(preset, seats)
        match = Match(shuffled_deal(options, seats, 0, rng))
        while match.decision:
            claim = match.public_view().claim
            for seat in range(seats) if match.decision.kind is Doubt else ():
                account = Account(match.view(seat), match.events(seat), False)
                if seat != claim.seat and hints.is_impossible(account, claim):
                    called += 1
                    assert not claim.is_true_of(match.open_play.cards)
            match.apply(random_move(match, rng))
    assert called


def at_the_first_turn(options, hands, treasure=""):
    deal = deal_with(options, hands, *[treasure] * bool(treasure))
    return Director(Match(deal), [Person()] * len(hands), Pacing(), 1)


def hint_after(port, picks=0):
    picker = port.selection()
    for _ in range(picks):
        picker.add_true()
    return hints.for_play(port.account(False), picker)


@pytest.mark.parametrize(
    ("rules", "hand", "hint"),
    [
        ({"single": True}, "AS AC 9C", "Some cards of yours fit. Pick one"),
        ({"jokers": 2}, "JOKER 9C", "A joker fits"),
        ({"jokers": 2}, "JOKER AS 9C", "2 cards of yours fit"),
        ({}, "2C 9C", "you must fib"),
    ],
)
def test_a_hint_asks_only_for_what_can_be_played(rules, hand, hint):
    director = at_the_first_turn(Options().with_rules(**rules), [hand, "2S", ""])
    assert hint in hint_after(director.port(0))


def test_a_leader_need_not_fib():
    port = at_the_first_turn(Options().with_rules(claims="same"), ["9C 9D", "2S", ""]).port(0)
    port.selection().claim_as(Rank.KING)
    assert "Try another rank" in hint_after(port)


def test_in_treasure_a_true_last_play_is_not_called_safe():
    port = at_the_first_turn(Options(Game.TREASURE), ["10H 10S", ""], "KH AC").port(0)
    assert "Nobody can catch you" in hint_after(port, 1)
    assert "must name the treasure" in hint_after(port, 1)


def test_nobody_is_told_to_wait_where_there_is_no_clock():
    director = at_the_first_turn(Options(Game.TREASURE), ["10H 10S", ""], "KH AC")
    director.submit(Play(0, cards("10H"), (Suit.HEARTS,)))
    assert not director.window.timed
    assert "let it pass" in hints.for_claim(director.port(1).account(False), director.window.claim)


def test_the_minutes_count_extra_time_on_every_play_but_the_seats_own():
    def minutes(*aids):
        players = (Player(name, aids=own) for name, own in zip(CHARACTERS, aids, strict=False))
        return pace.minutes(TableSetup(Options(), tuple(players)), Settings())

    none = frozenset()
    usual = minutes(none, none, none, none)
    for_one, for_two = minutes(SLOW, none, none, none), minutes(SLOW, SLOW, none, none)
    assert for_two > usual and for_one - usual == pytest.approx(0.75 * (for_two - usual))
