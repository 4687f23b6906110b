"""A seat belongs to its person, however pads come and go."""

from itertools import permutations

import pytest

from game.rules.options import Options
from game.table.seating import HandMode
from scenes.input import sdl
from scenes.input.buttons import Button
from scenes.lobby.feel_lesson import FeelLesson
from scenes.seating.take_seats import TakeSeats
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.play_panel import PlayPanel
from tests.support.couch import Couch, agree, learn_feel, take_seat, take_seats
from tests.support.saves import latest_save
from tests.support.tables import deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode.OPEN, HandMode.PEEK, HandMode.FEEL
CONFIRM = Button.CONFIRM


def seat_pads(app, names, modes=None):
    """Pads with the same name are of one model. Seat 0 has its turn."""
    pads = [app.pad(name=name) for name in names]
    modes = modes or [PEEK] * len(pads)
    hands = ["AS 9S", "3S 4S", "5S 6S"][: len(pads)] + ["7S"] * (len(pads) < 2) + [""]
    table = table_of([*modes, None, None][: len(hands)])
    sit(app, table, pads, deal_with(Options(), hands))
    Couch(app, pads).play_until(lambda: app.at(PlayPanel) or app.at(FeelPanel))
    return pads


def replug(app, *pads):
    for hands in pads:
        hands.pad.unplug()
    app.step(2)
    for hands in pads:
        hands.pad.plug()
    app.step()


def open_seats(app, hands):
    hands.tap(Button.PAUSE)
    app.choose(hands, "SEATS")


def lend_to_a_bot(app, leaver, stayer):
    leaver.pad.unplug()
    app.step(2)
    app.choose(stayer, "LET A BOT PLAY")
    app.choose(stayer, "PLAY ON")
    leaver.pad.plug()
    app.wait(2)


def in_order(people):
    return {seat: hands.device for seat, hands in enumerate(people)}


@pytest.mark.parametrize("order", list(permutations(range(3))), ids=str)
def test_known_pads_find_their_seats_in_any_order(app, order):
    pads = seat_pads(app, "ABC")
    replug(app, *pads)
    for seat in order:
        pads[seat].tap(CONFIRM)
    assert app.scene.devices == in_order(pads)


def test_known_pads_find_their_seats_after_a_new_launch(launch):
    seat_pads(launch(), "ABC")
    app = launch()
    c, a, b = (app.pad(name=name) for name in "CAB")
    app.choose(c, "CONTINUE")
    for hands in (b, c, a):
        hands.tap(CONFIRM)
    assert app.scene.devices == in_order([a, b, c])


def test_after_a_new_launch_a_spare_lookalike_is_not_taken_on_trust(launch):
    seat_pads(launch(), "AB")
    app = launch()
    spare, _ = app.pad(name="A"), app.pad(name="A")
    app.choose(spare, "CONTINUE")
    spare.tap(CONFIRM)
    assert app.scene.question.wish.taker == spare.device and not app.scene.devices


def test_serial_numbers_tell_pads_of_one_model_apart(app, monkeypatch):
    serials = iter([b"vix", b"otto", b"vix", b"otto"])
    monkeypatch.setattr(sdl, "serial", lambda _: next(serials))
    pads = seat_pads(app, "AA")
    replug(app, *pads)
    pads[1].tap(CONFIRM)
    assert app.scene.devices == {1: pads[1].device}
    assert "otto" not in app.scene.players[1].pad


def test_lookalikes_that_stayed_plugged_in_find_their_seats_after_leaving(app):
    pads = seat_pads(app, "AAA")
    pads[0].tap(Button.PAUSE)
    app.choose(pads[0], "LEAVE")
    app.choose(pads[0], "CONTINUE")
    for hands in reversed(pads):
        hands.tap(CONFIRM)
    assert app.scene.devices == in_order(pads)


def test_lookalikes_are_asked_one_at_a_time(app):
    vix, otto = pads = seat_pads(app, "AA")
    replug(app, *pads)
    otto.tap(CONFIRM)
    assert app.shows("Give Vix's hand to the pad that just buzzed?")
    assert otto.pad.rumbles[-1].low > 0.5
    app.wait(1)
    vix.tap(Button.RIGHT, CONFIRM)
    assert (app.scene.devices, app.scene.seat) == ({}, 0)
    otto.tap(Button.RIGHT)
    agree(app, otto)
    assert not app.scene.devices and app.shows("Another player must answer")
    agree(app, vix)
    vix.tap(CONFIRM)
    assert app.scene.devices == in_order(pads)


@pytest.mark.parametrize("stranger", ["another model", "a spare of the same model", "keys"])
def test_no_amount_of_mashing_gains_a_friends_hand(app, stranger):
    spare = app.pad(name="A" if "same" in stranger else "Z")
    hands = app.keys(2) if stranger == "keys" else spare
    vix, otto = seat_pads(app, "AB")
    vix.pad.unplug()
    app.step()
    for _ in range(20):
        hands.tap(hands.own, Button.DOWN, Button.PLAY if stranger == "keys" else hands.own)
    assert app.at(TakeSeats) and app.scene.vacant == [0] and app.shows("Otto must answer")
    agree(app, otto)
    assert app.scene.devices[0] == hands.device


def test_a_request_can_be_called_off_and_lapses(app):
    vix, otto = seat_pads(app, "AB")
    spare = app.pad()
    vix.pad.unplug()
    app.step()
    for end_it in (lambda: otto.tap(Button.BACK), lambda: app.wait(21), spare.pad.unplug):
        spare.tap(CONFIRM)
        assert app.scene.question.wish.taker == spare.device
        end_it()
        app.step()
        assert app.scene.question is None and app.scene.vacant == [0]


def test_a_seats_own_pad_comes_before_a_stranger_who_is_asking(app):
    vix, _ = seat_pads(app, "AB")
    spare = app.pad()
    replug(app, vix)
    spare.tap(CONFIRM)
    vix.tap(CONFIRM)
    assert app.scene.devices[0] == vix.device and app.scene.question is None


def test_a_new_pad_is_offered_the_seat_whose_pad_is_missing(app):
    vix, otto = seat_pads(app, "AB")
    otto.pad.unplug()
    replug(app, vix)
    spare = app.pad()
    take_seat(app, spare)
    assert app.scene.devices == {1: spare.device}


def test_a_taken_seat_changes_hands_only_when_its_owner_agrees(app):
    vix, otto = seat_pads(app, "AB")
    newcomer = app.pad()
    open_seats(app, otto)
    newcomer.tap(Button.LEFT, CONFIRM)
    for hands in (newcomer, otto):
        agree(app, hands)
    assert app.scene.devices[0] == vix.device and app.shows("Vix must answer")
    agree(app, vix)
    assert app.scene.devices[0] == newcomer.device


def test_newcomers_get_bots_seats_and_not_one_that_is_kept_for_a_friend(app):
    vix, otto = seat_pads(app, "AB")
    lend_to_a_bot(app, otto, vix)
    newcomer = app.pad()
    open_seats(app, vix)
    take_seat(app, newcomer)
    otto.tap(CONFIRM)
    assert app.scene.devices == in_order([vix, otto, newcomer])


@pytest.mark.parametrize("mode", [OPEN, PEEK, FEEL])
def test_nothing_else_steers_the_seat_of_the_one_who_stayed(app, mode):
    vix, otto = seat_pads(app, "AB", [mode, PEEK])
    lend_to_a_bot(app, otto, vix)
    for hands in (otto, app.keys(), app.pad()):
        hands.tap(CONFIRM, Button.FIRST, Button.PLAY)
        app.wait(1)
    assert app.services.seats.devices == {0: vix.device} and app.match.move_count == 0
    otto.tap(CONFIRM)
    assert app.shows("Welcome back")
    if mode is PEEK:
        app.click((960, 900))
        assert app.scene.curtain.state is State.WAITING


def test_a_hidden_hand_does_not_follow_whichever_pad_is_touched(app):
    (vix,) = seat_pads(app, "A")
    app.pad().tap(CONFIRM)
    assert app.services.seats.devices == {0: vix.device}


def test_continue_on_a_friends_pad_does_not_give_it_the_only_persons_hand(app):
    vix, otto = seat_pads(app, "AB")
    lend_to_a_bot(app, otto, vix)
    vix.tap(Button.PAUSE)
    app.choose(vix, "LEAVE")
    app.choose(otto, "CONTINUE")
    assert app.scene.vacant == [0]
    take_seats(app, [otto, vix])
    assert app.services.seats.devices == in_order([vix, otto])


@pytest.mark.parametrize("counts_right", [True, False])
def test_a_pad_that_takes_a_feel_seat_is_taught_or_else_peeks(app, counts_right):
    vix, _ = seat_pads(app, "AB", [FEEL, FEEL])
    vix.pad.unplug()
    spare = app.pad()
    take_seat(app, spare)
    app.choose(spare, "PLAY ON")
    assert app.at(FeelLesson) and list(app.scene.pupils) == [spare.device]
    learn_feel(app, [spare]) if counts_right else spare.tap(Button.PAUSE)
    hand = FEEL if counts_right else PEEK
    assert [app.session.mode_of(seat) for seat in (0, 1)] == [hand, FEEL]
    assert latest_save(app.store).progress.setup.players[0].hand is hand


def test_changing_to_feel_in_mid_game_is_taught_once(app):
    vix, _ = seat_pads(app, "AB")
    for hand, is_taught in ((FEEL, True), (PEEK, False), (FEEL, False)):
        open_seats(app, vix)
        app.focus(vix, "Hand")
        vix.tap(Button.RIGHT if hand is FEEL else Button.LEFT)
        app.choose(vix, "PLAY ON")
        assert app.at(FeelLesson) == is_taught
        learn_feel(app, [vix])
        assert app.session.mode_of(0) is hand
