"""A play that would win, and the table's finer points, through the real app."""

from itertools import product

import pytest
from pygame import FRect

from game.chance import stream
from game.match import Record
from game.rules.cards import Rank
from game.rules.claims import count_words
from game.rules.dealing import shuffled_deal
from game.rules.moves import Play
from game.rules.options import Options
from game.table.seating import HandMode
from scenes.flows.launch import watching
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.table import layout
from scenes.table.bubbles import face_area
from scenes.table.voices import spot_for
from scenes.turn.play_panel import PlayPanel
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from sprites.cards.emblem import Emblem
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

OPEN, PEEK, _ = HandMode


def lay(app, hand, laid, people=3):
    """Seat 0 plays, at a table of people on one keyboard."""
    sofa = [app.keys(pair) for pair in range(people)]
    hands = [hand, *(f"{rank}H {rank}D" for rank in range(2, people + 1))]
    director = sit(app, table_of([OPEN] * people), sofa, deal_with(Options(), hands)).director
    app.until(TurnScene)
    app.services.audio.log = []
    director.submit(Play(0, cards(laid)))
    app.until(WindowPanel)
    return sofa, director.window


def heard(app):
    return [sound.name for sound in app.services.audio.log]


@pytest.mark.parametrize(("hand", "would_win"), [("AS", True), ("AS 9C", False)])
def test_only_a_play_that_would_win_turns_the_room_red_and_changes_the_tune(app, hand, would_win):
    lay(app, hand, "AS")
    assert app.shows("FOR THE WIN") == ("gasp" in heard(app)) == would_win
    app.wait(2)
    felt = app.draw().get_at([round(at) for at in app.app.canvas.to_pixels((1400, 700))])
    assert (felt.r > felt.g) == ("music:climax" in heard(app)) == would_win


def test_the_last_seconds_are_counted_aloud_and_on_the_sign(app):
    sofa, window = lay(app, "AS", "AS")
    sofa[0].tap(Button.DOUBT)
    app.until(lambda: not window.holding)
    app.wait(2.5)
    assert app.shows("Vix wins in 4")
    app.until(lambda: window.closed)
    assert heard(app).count("tick") == 5


def test_in_company_nobody_can_skip_the_turning_of_the_last_cards(app):
    sofa, _ = lay(app, "9C", "9C")
    sofa[1].tap(Button.DOUBT)
    app.until(RevealScene)
    app.wait(1.5)
    sofa[2].tap(Button.DOUBT)
    assert "drumroll" in heard(app) and not app.scene.stamped


def test_a_first_hold_says_that_it_is_waiting(app):
    sofa, window = lay(app, "AS 9C", "AS")
    app.wait(5)
    assert app.shows("Press when ready") and window.pen.time < 0
    sofa[0].tap(Button.DOUBT)
    app.wait(1)
    assert not app.shows("Press when ready") and window.pen.time > 0


def test_the_boxes_show_every_keyboard_players_keys(app):
    sofa = [app.keys(pair) for pair in range(5)]
    sit(app, table_of([None, *[OPEN] * 5]), dict(enumerate(sofa, 1)))
    app.until(WindowPanel)
    app.words()
    marks = [mark for mark in app.app.canvas.text_log if mark.ink.top > 790]
    assert set("OZNGWPXMH") <= {mark.words for mark in marks}


def test_someone_alone_sees_their_acts_counted_down(app):
    keys = app.keys()
    sit(app, table_of([OPEN, None, None]), [keys])
    couch = Couch(app, [keys], doubting=0)
    for left in ("2 acts left", "1 act left", "0 acts left"):
        couch.play_until(lambda: app.at(PlayPanel))
        couch.play_until(WindowPanel)
        assert app.shows(left)
        keys.tap(Button.SECOND)
        assert ("ACTING" in app.words()) == (left[0] != "0")


def test_in_company_acts_are_counted_only_behind_the_curtain(app):
    sofa = [app.keys(), app.keys(1)]
    sit(app, table_of([PEEK, OPEN, None]), sofa)
    couch = Couch(app, sofa, doubting=0)
    for left in ("2 acts left", "1 act left"):
        couch.play_until(lambda: app.at(PlayPanel) and app.panel.seat == 0)
        app.wait(0.5)
        assert app.shows(left)
        couch.play_until(WindowPanel)
        sofa[0].tap(Button.SECOND)
        assert not app.shows(" left") and not app.shows("acting")


@pytest.mark.parametrize("seats", range(2, 9))
def test_each_seats_cards_land_on_its_own_way_to_the_pile(seats):
    places = layout.places(seats)
    spots = [place.cards.x for place in places]
    assert spots == sorted(spots)
    assert all(abs(place.cards.x - place.x) <= abs(layout.PILE.x - place.x) for place in places)


@pytest.mark.parametrize("seats", range(3, 9))
def test_no_claim_covers_a_face_the_sign_or_the_ranks(app, seats):
    table = sit(app, table_of([None] * seats, Options()), []).table
    for seat, (count, rank) in product(range(seats), ((1, Rank.SIX), (3, Rank.QUEEN))):
        words, emblem = count_words(count, rank).upper(), Emblem(rank, count)
        for other, actor in enumerate(table.actors):
            actor.growth.target = float(other == seat)
        bubble = FRect(spot_for(table, seat, words, emblem=emblem).area).inflate(-24, -24)
        faces = [face_area(actor.place, actor.growth.target > 0) for actor in table.actors]
        assert bubble.collidelist([*faces, layout.SIGN, layout.RANK_STRIP]) < 0, (seat, words)


@pytest.mark.parametrize("seats", [5, 8])
def test_a_replays_open_hands_leave_every_count_in_view(app, seats):
    deal = shuffled_deal(Options(), seats, 0, stream(1))
    app.app.start(watching(Record(deal, (Play(1, deal.hands[1][:1]),))))
    app.until(WindowPanel)
    app.wait(1)
    app.words()
    counts = [mark.ink for mark in app.app.canvas.text_log if mark.words.isdigit()]
    for place in layout.places(seats):
        assert any(plate_box(place).contains(ink) and ink.h > 30 for ink in counts)


def test_the_coach_leaves_the_ranks_in_view_and_names_the_panels_key(app):
    keys = app.keys(2)
    app.choose(keys, "HOW TO PLAY")
    app.choose(keys, "I DOUBT IT")
    app.until(PlayPanel)
    assert {"Now", "Next"} <= set(app.words())
    app.services.seats.assign({0: keys.device})
    keys.tap(Button.FIRST, Button.FIRST, Button.PLAY)
    app.wait(1)
    app.words()
    coach = [mark.words for mark in app.app.canvas.text_log if mark.ink.bottom < 300]
    assert "Z" in coach and "Space" not in coach


def plate_box(place):
    """All that a nameplate may cover, with its button and heckle."""
    size, above = ((250, 160), 60) if place.compact else ((420, 140), 62)
    return FRect(place.plate - (size[0] / 2, above), size)
