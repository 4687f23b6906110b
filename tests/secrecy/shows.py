"""Twin games in a Show, with points on the board and an audience that votes on every play."""

from dataclasses import replace
from unittest.mock import patch

from game.modes.board import Board, Entry
from game.modes.show.acts import ACTS, SHORT
from game.modes.show.show import Show
from game.phones.audience import Audience
from game.review.recap import settled_plays
from game.table.seating import Player
from scenes.phones.lean import LeanOverlay
from scenes.phones.phone_seats import PhoneSeats
from tests.secrecy.pairs import NO_HOLDS, PEEK, blitz, brief, whole_game
from tests.support.shows import host

_SAYS_LIE = {"cynic": True, "believer": False, "latecomer": True}
LET_THROUGH = "a show: votes on a lie that gets through, and on one that is doubted"
WHOLE = "a show: a whole game, through pauses and a Continue"


def start_show(rig, setup, people, phones, record, seen):
    """At its second game. What the audience is shown is noted in ``seen``."""
    out = [Player("vix", nickname=part, phone=phones[part].key) for part in ("cynic", "believer")]
    setup = replace(setup, waiting=tuple(out), games=SHORT)
    board = Board(tuple(Entry(each, 20 * n) for n, each in enumerate(setup.everyone)))
    show = Show(setup, 1, ((0,),), board=board, acts=tuple(ACTS)[:SHORT])

    def vote():
        for part, lie in _SAYS_LIE.items():
            phone = phones[part]
            if phone.may_vote:
                phone.say("vote", lie=lie)
            shown = phone.audience
            facts = {
                f"vote by {part}": shown.get("voted"),
                "two sealed votes": shown.get("sealed", 0) > 1,
                "a vote's result": shown.get("result"),
                "points": any(row["points"] for row in phone.shown.get("board", ())),
            }
            seen.update(name for name, holds in facts.items() if holds)

    rig.watchers.append(vote)
    host(rig, show, {seat: hands.device for seat, hands in people.items()}, record)


_VOTES = "vote by cynic, vote by believer, vote by latecomer, two sealed votes, points"
PAIRS = {
    LET_THROUGH: (
        brief(
            blitz([PEEK, PEEK, None]),
            "phone lie let through, bot lie, doubted lie, last doubt",
            on_phones=(0, 1),
            witnesses=(0,),
            in_show=True,
            settings=NO_HOLDS,
        ),
        f"{_VOTES}, RevealScene",
    ),
}
LONG_PAIRS = {
    WHOLE: (
        whole_game(
            blitz([PEEK, PEEK, None], limit=4),
            "phone lie let through, reveal",
            plays=4,
            on_phones=(0,),
            in_show=True,
            upsets=(("hold", "pause"), ("reveal", "quit")),
        ),
        f"{_VOTES}, a vote's result, PauseScene, MenuScene",
    ),
}


def _session(app):
    return app().services.phones.phone_seats.session


def _lies_through(app):
    return [p for p in settled_plays(_session(app).director.match.record()) if p.got_through]


def a_vote_is_settled_as_its_play_stands(app):
    follow = Audience.follow

    def leaking(audience, view, events):
        follow(audience, view, events)
        plays = settled_plays(_session(app).director.match.record())
        audience._revealed |= {play.number: play.lie for play in plays if play.doubter is None}

    return patch.object(Audience, "follow", leaking)


def a_vote_is_settled_before_the_cards_turn(_app):
    follow = PhoneSeats.follow_table

    def leaking(seats, state):
        follow(seats, state._replace(verdict=True))

    return patch.object(PhoneSeats, "follow_table", leaking)


def the_lean_counts_lies_that_got_through(app):
    pace = LeanOverlay.pace

    def leaking(overlay, dt):
        overlay._share.value += len(_lies_through(app)) / 20
        return pace(overlay, dt)

    return patch.object(LeanOverlay, "pace", leaking)


def a_lie_is_paid_at_once(app):
    keep_votes = Audience.keep_votes

    def leaking(audience):
        keep_votes(audience)
        guests, board = app().services.phones.service.hub.guests, audience.board
        for play in _lies_through(app):
            board = board.with_entry(board.entry_of(_session(app).players[play.seat]).plus(20, {}))
        guests.party = replace(guests.party, board=board)

    return patch.object(Audience, "keep_votes", leaking)


PLANTS = {
    a_vote_is_settled_as_its_play_stands: (LET_THROUGH, "phones"),
    a_vote_is_settled_before_the_cards_turn: (LET_THROUGH, "phones"),
    the_lean_counts_lies_that_got_through: (LET_THROUGH, "pixels"),
    a_lie_is_paid_at_once: (LET_THROUGH, "phones"),
}
