"""A short run of the restless guests, and proof that it notices each way to spoil an evening."""

import math
from dataclasses import replace

import pytest

from game.phones import waiting
from game.phones.lead import Lead
from game.storage.save_file import Mode
from game.storage.store import Store
from scenes.flows import party_game
from scenes.input.seats import phone_device
from scenes.phones.phone_seats import PhoneSeats
from scenes.results.reel import ReelScene
from scenes.seating.handover_question import Verdict, Wish
from scenes.ui.menu import Item, Menu
from tests.benchmarks import evenings
from tests.phones.book import SpoiltError

pytestmark = pytest.mark.long


def test_restless_guests_get_through_their_evenings(tmp_path):
    figures = evenings.soak(tmp_path, 12, seed=1, shows=False)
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
        (party_game, "dealt_in", lambda match, guests: match, "was left out"),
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
    with pytest.raises(SpoiltError, match=complaint):
        evenings.soak(tmp_path, 40, seed=12, shows=False)


def test_restless_guests_get_through_their_shows_with_all_their_points(tmp_path):
    figures = evenings.soak(tmp_path, 3, seed=1, shows=True)
    moments = "in a game", "before the standings", "at the standings", "on the podium"
    assert all(figures[f"kills {each}"] for each in moments) and figures["Shows continued"]
    assert figures["votes"] > 20 and figures["scores checked"] > 20


def _votes_unsaved(game, board):
    game._evening.services.phones.service.hub.guests.party = replace(game.party, board=board)


def _saved_with_its_points_before(store, save, real=Store.save):
    if save.record is None:
        save = replace(
            save, progress=replace(save.progress, board=store.load_save(save.mode).progress.board)
        )
    real(store, save)


def _ends_the_save(store, _name, _picture):
    store.clear_save(Mode.PARTY)


@pytest.mark.parametrize(
    ("owner", "name", "stand_in", "complaint"),
    [
        (party_game._PartyGame, "_keep_votes", _votes_unsaved, "was due|voted twice"),
        (Store, "save", _saved_with_its_points_before, "points changed"),
        (Store, "keep_picture", _ends_the_save, "a Show was lost"),
    ],
    ids=["votes are not kept", "a game's points are not saved", "the podium has no save"],
)
def test_without_the_rule_a_show_is_spoilt(tmp_path, monkeypatch, owner, name, stand_in, complaint):
    monkeypatch.setattr(owner, name, stand_in)
    with pytest.raises(SpoiltError, match=complaint):
        evenings.soak(tmp_path, 6, seed=1, shows=True)
