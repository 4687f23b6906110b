"""Those without a seat vote on each play, and no vote counts that should not."""

import json

import pytest

from game.modes.board import FOR_A_VOTE
from game.phones.hub import MOST_GUESTS
from game.review.recap import settled_plays
from game.rules.options import Options
from game.rules.spec import Game
from game.storage.save_file import Mode
from game.table.seating import Holds, Player
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.ui.choices import change_settings
from tests.phones.wire import Phone, Thumbs, play_until, seat_phones, sit_phones
from tests.support.shows import show_on_phones
from tests.support.tables import deal_with, table_of


@pytest.fixture(autouse=True)
def brisk(app):
    change_settings(app.services, holds=Holds.OFF, speed=2.0)


def saved_board(app):
    return app.store.load_save(Mode.PARTY).progress.board


def at_a_play(app):
    """Three seats and a latecomer, while the first play may be doubted."""
    seated = sit_phones(app, 3)
    voter = Phone(seated[0].wire, name="Late").join()
    play_until(app, Thumbs(seated, doubting=0), lambda: voter.may_vote, 1)
    return seated, voter


def refusal_of(app, phone, send):
    """Its kind and its words, once it is sure that nothing came of it."""

    def state():
        return app.session.overlay.audience.board, saved_board(app), app.match.move_count

    before, heard = state(), len(phone.heard)
    send()
    app.app.step([], 0)
    assert state() == before
    (refusal,) = [
        said for _, text in phone.heard[heard:] if "refused" in (said := json.loads(text))
    ]
    return refusal["refused"], refusal["why"]["en"]


def test_a_vote_is_saved_at_once_and_the_table_sees_the_lean(app):
    _, voter = at_a_play(app)
    assert not app.shows("Audience Truth") and not app.shows("Lie 1")
    voter.tap("vote", lie=True)
    assert saved_board(app).lean(1) == (1, 0) and voter.audience["voted"] == "lie"
    assert app.shows("Lie 1") and app.shows("0 Truth")


def test_a_vote_cannot_be_repeated_or_changed(app):
    _, voter = at_a_play(app)
    voter.say("vote", lie=True)
    sent = voter.unheard[-1]
    app.step()
    assert refusal_of(app, voter, lambda: voter.send(sent))[0] == "repeated"
    changed = refusal_of(app, voter, lambda: voter.say("vote", lie=False))
    assert changed == ("not_now", "You have already voted on this play.")


def test_a_malformed_vote_is_refused_and_a_good_one_still_counts(app):
    _, voter = at_a_play(app)
    good = {"do": "vote", "n": 9, "at": voter.shown["at"], "lie": True}
    flaws = [{"lie": 1}, {"lie": "lie"}, {"lie": None}, {"n": 0}, {"at": 1}, {"play": 2}]
    partial = [{key: good[key] for key in good if key != lost} for lost in good]
    for bad in [*(good | flaw for flaw in flaws), *partial, '{"do": "vote"']:
        assert refusal_of(app, voter, lambda bad=bad: voter.send(bad))[0] == "bad"
    voter.send(good)
    app.step()
    assert saved_board(app).lean(1) == (1, 0)


def test_a_late_vote_counts_for_neither_its_play_nor_the_next(app):
    seated, voter = at_a_play(app)
    at, thumbs = voter.shown["at"], Thumbs(seated, doubting=0)
    play_until(app, thumbs, lambda: not voter.may_vote, 1)
    early = refusal_of(app, voter, lambda: voter.say("vote", lie=True))
    assert early == ("not_now", "There is no play to vote on now.")
    play_until(app, thumbs, lambda: voter.may_vote, 1)
    late = refusal_of(app, voter, lambda: voter.say("vote", at, lie=True))
    assert late == ("late", "Too late: that play is over.")


def test_no_vote_is_taken_once_a_doubt_has_been_judged(app):
    seated, voter = at_a_play(app)
    play_until(app, Thumbs(seated, doubting=1), lambda: "verdict" in voter.shown, 1)
    assert refusal_of(app, voter, lambda: voter.say("vote", lie=True))[0] == "not_now"


def test_a_seat_has_no_vote_even_while_lent_and_nor_has_a_passer_by(app):
    seated, voter = at_a_play(app)
    passer_by = Phone(voter.wire).hello()
    seated[2].do("Let a bot play for me")
    for phone in (*seated, passer_by):
        refusal = refusal_of(app, phone, lambda p=phone: p.say("vote", voter.shown["at"], lie=True))
        assert refusal == ("not_now", "Only the audience votes, during a game.")
    assert voter.may_vote


def test_24_vote_at_once_and_a_33rd_phone_is_told_that_the_party_is_full(app):
    phones = show_on_phones(app, MOST_GUESTS)
    play_until(app, Thumbs(phones, doubting=0), lambda: any(p.may_vote for p in phones), 1)
    app.step(6)
    for number, phone in enumerate(each for each in phones if each.may_vote):
        phone.say("vote", lie=number < 20)
    app.step()
    assert saved_board(app).lean(1) == (20, 4)
    guests, extra = app.services.phones.service.hub.guests, Phone(phones[0].wire)
    assert refusal_of(app, extra, extra.hello) == ("full", "The party is full: 32 phones are in.")
    assert not extra.is_linked and set(guests) == {phone.key for phone in phones}
    phones[-1].drop()
    phones[-1].hello("")
    app.step()
    assert phones[-1].is_linked and phones[-1].audience["voted"] == "truth"


def test_a_doubted_play_settles_at_its_reveal_and_the_others_at_the_end(app):
    options = Options().with_rules(limit=3)
    seated = sit_phones(app, 3, options, deal_with(options, ["9S 9H", "9D 9C", ""]))
    cynic, believer = (Phone(seated[0].wire, name=name).join() for name in ("Cy", "Bel"))

    def vote_then(doubting, wanted):
        play_until(app, Thumbs(seated, doubting=0), lambda: cynic.may_vote, 1)
        cynic.say("vote", lie=True)
        believer.tap("vote", lie=False)
        play_until(app, Thumbs(seated, doubting=doubting), wanted, 1)

    def tally(phone):
        return [phone.audience[key] for key in ("right", "wrong", "sealed")]

    vote_then(0, lambda: "claim" not in cynic.audience)
    assert tally(cynic) == tally(believer) == [0, 0, 1]
    vote_then(1, RevealScene)
    assert tally(cynic) == tally(believer) == [0, 0, 2]
    app.until(lambda: app.scene.stamped)
    assert (tally(cynic), tally(believer)) == ([1, 0, 1], [0, 1, 1])
    assert cynic.audience["result"]["right"] and not believer.audience["result"]["right"]
    assert {row["points"] for row in cynic.shown["board"]} == {0}
    match = app.match
    play_until(app, Thumbs(seated, doubting=0), ResultsScene, 1)
    assert [(p.lie, p.caught) for p in settled_plays(match.record())[:2]] == [(1, 0), (1, 1)]
    board = [(row["name"], row["points"]) for row in cynic.shown["board"]]
    assert board == [("Cy", 2 * FOR_A_VOTE), ("Bel", 0)]


def test_treasures_queue_and_a_latecomer_vote_and_keep_their_points_once_seated(app):
    table = table_of([None] * 2, Options(Game.TREASURE).with_rules(limit=4))
    phones = seat_phones(app, ["Ana", "Ben", "Cleo"], table)
    app.until(lambda: app.session)
    voters, match = [phones[2], Phone(phones[0].wire, name="Dev").join()], app.match

    def all_vote_rightly():
        for phone in (each for each in voters if each.may_vote):
            phone.say("vote", lie=not match.public_view().claim.is_true_of(match.open_play.cards))
        return app.at(ResultsScene)

    play_until(app, Thumbs(phones, doubting=0), all_vote_rightly, 3)
    due = FOR_A_VOTE * len(settled_plays(match.record()))
    assert due and app.shows(f"Audience: Cleo {due}, Dev {due}")
    phones[0].choose("NEXT GAME")
    app.until(lambda: phones[2].table["mode"])
    assert saved_board(app).entry_of(Player("vix", nickname="Cleo")).points == due


def test_the_billing_tells_each_phone_how_it_can_score(app):
    phones = show_on_phones(app, 12)
    app.wait(0.5)
    told = {phone.shown["billing"]["lines"].partition("\n")[2] for phone in phones}
    assert {("a right vote" in words, "You have a seat" in words) for words in told} == {
        (True, False),
        (False, True),
    }


def test_the_lean_repeats_the_countdown_that_it_covers(app):
    seated = sit_phones(app, 3, Options().with_rules(limit=20))
    voter = Phone(seated[0].wire, name="Late").join()
    play_until(app, Thumbs(seated, doubting=0), lambda: voter.may_vote, 1)
    voter.tap("vote", lie=True)
    app.step()
    words = app.words()
    assert words[words.index("Lie 1") - 1].startswith("Closing in")


def test_a_watcher_is_not_asked_to_vote_during_the_drumroll(app):
    phones = show_on_phones(app, 4, played=5)
    gran = Phone(phones[0].wire, name="Gran").hello()
    app.step()
    gran.tap("watch", on=True)
    gran.tap("me", name="Gran", character="", assist="none", ready=True)
    app.step()
    assert gran.shown["title"] == "And the champion is..."
    assert gran.shown["note"] == "Eyes on the big screen."
