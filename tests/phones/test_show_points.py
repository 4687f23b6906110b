"""A Show's points stay with whoever earned them, while guests come, go and change."""

from dataclasses import replace

import pytest

from game.chance import stream
from game.modes.show import points
from game.modes.show.acts import SHORT
from game.people.characters import CHARACTERS
from game.people.handover import Newcomer, changed, is_bots_own, taken
from game.phones.guests import Guests
from game.phones.next_game import dealt_in
from game.review.recap import settled_plays
from game.storage.save_file import Mode, Save
from game.table.seating import Player
from scenes.flows.launch import from_the_title
from scenes.phones.switch import turn_off
from scenes.seating.handover_question import Verdict, Wish
from scenes.seating.take_seats import TakeSeats
from scenes.show.billing import BillingScene
from scenes.show.finale import FinaleScene
from tests.benchmarks.fairness import played_quickly
from tests.phones.wire import Phone, Thumbs, play_until, plug_in
from tests.support.friends import USUAL
from tests.support.shows import NAMES, host, show_of, show_on_phones


def record_of(show):
    habits = [USUAL] * len(show.setup.players)
    return played_quickly(show.deal(), habits, 1, stream(1, "holds")).record()


def scores(board):
    people = [entry for entry in board.entries if not is_bots_own(entry.player)]
    by_name = {entry.player.name: entry.points for entry in people}
    assert len(by_name) == len(people)
    return by_name


def guests_of(app):
    return app.services.phones.service.hub.guests


def saved(app):
    return app.store.load_save(Mode.PARTY).progress


def at_a_play(app, guests):
    """Of the second game. Gives the phones, and a latecomer called Sam who has voted."""
    phones = show_on_phones(app, guests, played=1)
    app.until(lambda: app.session)
    late = Phone(phones[0].wire, name="Sam").join()
    play_until(app, Thumbs(phones, doubting=0), lambda: late.may_vote, 1)
    late.tap("vote", lie=True)
    return phones, late


def rename(phone, name):
    phone.tap("me", name=name, character="", assist="none", ready=True)


def test_a_seat_that_is_handed_over_leaves_its_lies_and_catches_behind():
    show = show_of([Player(CHARACTERS[n], nickname=NAMES[n]) for n in range(4)])
    record = record_of(show)
    deeds = [points.deeds_of(seat, settled_plays(record)) for seat in range(4)]
    seat = max(range(4), key=lambda seat: deeds[seat]["lies"])
    kept, earned = scores(show.after(record).board), sum(points.sheet_of(0, deeds[seat]))
    handed = show.reseated(taken(show.setup.players, seat, Newcomer("Sam")), record)
    owner = NAMES[seat]
    assert earned
    assert scores(handed.after(record).board) == kept | {owner: earned, "Sam": kept[owner] - earned}


def test_someone_with_no_name_scores_by_watching_a_bot_play_their_character():
    players = [Player(each, phone=each) for each in CHARACTERS[:3]]
    show, guests = show_of(players), Guests()
    guests.welcome(show.setup)
    guests["otto"].watches = True
    show = dealt_in(show, guests)
    assert show.setup.players[1].name == "Otto" and is_bots_own(show.setup.players[1])
    show = replace(show, board=show.board.with_vote(players[1], 1, True))
    assert scores(show.after(record_of(show)).board)["Otto"] >= points.FOR_WATCHING


def test_a_new_browser_that_votes_before_it_says_who_it_is_keeps_both_lines(app):
    phones, late = at_a_play(app, 9)
    name = app.session.waiting[0].name
    before = scores(saved(app).board)
    phones[NAMES.index(name)].drop()
    late.say_it_is(name)
    board = dealt_in(saved(app), guests_of(app)).board
    assert before.pop("Sam") == 0 and scores(board) == before and before[name]
    assert board.entry_of(Player("vix", phone=late.key)).votes == "L"


def test_a_newcomer_cannot_take_the_line_of_a_voter_who_has_changed_names(app):
    _, late = at_a_play(app, 3)
    rename(late, "Samuel")
    other = Phone(late.wire, name="Sam").join()
    other.tap("vote", lie=False)
    assert not other.refusals and saved(app).board.lean(1) == (1, 1)
    assert {"Samuel", "Sam 2"} < set(scores(dealt_in(saved(app), guests_of(app)).board))


def test_a_leavers_points_go_to_their_name_but_not_to_a_rename_or_their_character(app):
    phones, late = at_a_play(app, 4)
    before = scores(saved(app).board)
    phones[1].do("Leave the party")
    rename(late, "Ben")
    assert late.shown["name"] == "Ben 2"
    back = Phone(late.wire, name="Ben").join()
    board = dealt_in(saved(app), guests_of(app)).board
    assert board.entry_of(Player("vix", phone=back.key)).points == before["Ben"] > 0

    show, guests = show_of([Player(c, phone=c) for c in CHARACTERS[:4]], played=1), Guests()
    guests.welcome(show.setup)
    guests["otto"].go_home()
    guests.party = show = dealt_in(show, guests)
    guests.join(newcomer := guests.admit("new"), "", "otto", newcomer.assist, True)
    guests.set_apart(newcomer)
    assert scores(dealt_in(show, guests).board) == scores(show.board) | {"Otto 2": 0}


def test_a_newcomer_with_no_name_does_not_get_that_of_the_seats_nameless_owner(app):
    phones = show_on_phones(app, 3)
    show = guests_of(app).party
    players = changed(show.setup.players, 1, replace(show.setup.players[1], nickname=""))
    host(app, show_of(players, played=1), {})
    app.until(lambda: app.session)
    late = Phone(phones[0].wire).join()
    phones[1].do("Let a bot play for me")
    app.services.phones.phone_seats.settle(Wish(1, late.device), Verdict.SOMEONE_NEW)
    show = saved(app)
    assert show.setup.players[1].phone == late.key
    assert show.board.entry_of(show.setup.players[1]).points == 0


def test_those_who_come_or_change_browser_during_the_billing_are_in_its_game(app):
    phones = show_on_phones(app, 3, played=1)
    before, wire = scores(guests_of(app).party.board), phones[0].wire
    phones[1].drop()
    moved, late = Phone(wire).hello(), Phone(wire, name="Sam").join()
    moved.say_it_is("Ben")
    assert app.at(BillingScene)
    app.until(lambda: app.session)
    assert {moved.key, late.key} < {player.phone for player in app.session.players}
    assert scores(saved(app).board) == before | {"Sam": 0}


def test_a_watcher_who_got_ready_in_a_menu_can_be_saved(app):
    phones = show_on_phones(app, 3)
    show = guests_of(app).party
    guests_of(app).leave_table()
    app.restart()
    watcher = Phone(phones[0].wire).join()
    watcher.tap("watch", on=True)
    host(app, show, {})
    play_until(app, Thumbs(phones, doubting=0), lambda: watcher.may_vote, 1)
    watcher.tap("vote", lie=True)
    assert saved(app).board.entries[-1].player.character == CHARACTERS[3]


def continued(app, phones):
    """As after a kill: the next launch knows only the save, and the phones only their tokens."""
    turn_off(app.services)
    wire = plug_in(app)
    app.app.start(from_the_title(app.store, 1))
    app.choose(app.keys(), "CONTINUE")
    app.until(TakeSeats)
    back = [Phone(wire, phone.token).hello("") for phone in phones]
    app.step(2)
    return back


def test_continue_does_not_let_in_the_removed_or_seat_those_who_left_or_only_watch(app):
    phones = show_on_phones(app, 6, played=1)
    phones[0].do("Remove Dev")
    phones[4].do("Leave the party")
    phones[5].tap("watch", on=True)
    app.until(lambda: app.session)
    before = scores(saved(app).board)
    assert continued(app, phones)[3].refusals == ["stranger"]
    show = dealt_in(saved(app), guests_of(app))
    assert [player.name for player in show.setup.everyone] == NAMES[:3]
    assert scores(show.board) == before


def test_a_voter_who_comes_back_after_continue_does_not_share_a_name(app):
    phones, late = at_a_play(app, 3)
    wire = continued(app, phones)[0].wire
    other, back = Phone(wire, name="Sam").join(), Phone(wire, late.token).hello("")
    app.step(2)
    assert (other.shown["name"], back.shown["name"]) == ("Sam", "Sam 2")


def test_a_kill_on_the_podium_comes_back_to_it_and_leaving_it_ends_the_save(app):
    phones = show_on_phones(app, 3)
    show = show_of(guests_of(app).party.setup.players, games=SHORT, played=SHORT)
    app.store.save(Save(show, None))
    host(app, show, {})
    assert app.at(FinaleScene)
    leader = continued(app, phones)[0]
    app.choose(app.keys(), "PLAY ON")
    app.until(lambda: app.at(FinaleScene) and app.scene.is_on_picture, 60)
    assert {row["name"]: row["points"] for row in leader.shown["board"]} == scores(show.board)
    leader.choose("MENU")
    assert app.store.load_save(Mode.PARTY) is None
    assert len(list((app.store.folder / "pictures").iterdir())) == 1


def test_two_copies_that_end_one_show_differently_each_keep_a_picture(app):
    show = show_of([Player(each) for each in CHARACTERS[:3]], games=SHORT, played=SHORT)
    other = show.board.with_entry(show.board.entries[0].plus(5, {}))
    for board in (show.board, other):
        host(app, replace(show, board=board), {})
    assert len(list((app.store.folder / "pictures").iterdir())) == 2


@pytest.mark.parametrize("staying", [0, 1])
def test_bots_make_up_the_numbers_when_too_few_are_left(app, staying):
    phones = show_on_phones(app, 4, played=1)
    before = scores(guests_of(app).party.board)
    for phone in phones[staying:]:
        phone.do("Leave the party")
    app.until(lambda: app.session)
    show = saved(app)
    assert len(app.session.people) == staying
    after = scores(show.after(record_of(show)).board)
    assert [name for name in before if after[name] != before[name]] == NAMES[:staying]
