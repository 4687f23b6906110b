"""A short run of the restless guests, and proof that it notices each way to spoil an evening."""

import math

import pytest

from game.phones import waiting
from game.phones.lead import Lead
from scenes.flows import party
from scenes.input.seats import phone_device
from scenes.phones.phone_seats import PhoneSeats
from scenes.results.reel import ReelScene
from scenes.seating.handover_question import Verdict, Wish
from scenes.ui.menu import Item, Menu
from tests.benchmarks import evenings

pytestmark = pytest.mark.long


def test_restless_guests_get_through_their_evenings(tmp_path):
    figures = evenings.soak(tmp_path, 8, seed=1)
    mishaps = "late arrivals", "locks", "idles", "goings home", "new browsers", "kills"
    assert all(figures[each] >= 3 for each in mishaps) and figures["second taps"] > 100
    assert figures["games of I Doubt It"] and figures["games of Treasure"]
    assert figures["games by Bluff's rules"] and figures["turns passed"]


def _only_next(reel, phone):
    turn = Item("next", "NEXT", press=lambda: reel._turn_to(reel.page + 1), phones=True)
    return Menu("The lie reel", [turn], turn.id)


def _unasked(seats, seat, guest):
    seats.settle(Wish(seat, phone_device(guest.key)), Verdict.SAME_PERSON)


def _first_seat(seats, guest, real=PhoneSeats.phone_seat):
    first = seats._guests.get(seats.session.players[0].phone)
    return real(seats, guest) and real(seats, first or guest)


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "complaint"),
    [
        (party, "dealt_in", lambda match, guests: match, "was left out"),
        (waiting, "SECONDS_TO_A_NUDGE", math.inf, "stuck"),
        (Lead, "may_take", lambda *_: False, "stuck"),
        (ReelScene, "menu", _only_next, "a second tap"),
        (PhoneSeats, "ask_back", _unasked, "no open step"),
        (PhoneSeats, "phone_seat", _first_seat, "the wrong phone"),
    ],
    ids=[
        "no latecomer is dealt in",
        "an idle guest is waited for",
        "an idle leader keeps the lead",
        "a second tap turns another page",
        "a hand is had for the asking",
        "a phone is shown another's hand",
    ],
)
def test_without_the_rule_an_evening_is_spoilt(
    tmp_path, monkeypatch, owner, name, stand_in, complaint
):
    monkeypatch.setattr(owner, name, stand_in)
    with pytest.raises(evenings.SpoiltError, match=complaint):
        evenings.soak(tmp_path, 40, seed=12)
