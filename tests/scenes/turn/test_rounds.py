"""Rounds of one rank, jokers, payback and the advice to dig, through the real app."""

from dataclasses import replace

import pytest

from game.match import Match, Record
from game.rules.cards import JOKER, Rank, Suit
from game.rules.moves import Doubt, Give, Pass, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.account import Account
from game.table.seating import HandMode, Holds
from scenes.flows.launch import watching
from scenes.input.buttons import Button
from scenes.results.reel import ReelScene
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.table.feel import Pulse
from scenes.turn.curtain import State
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.play_panel import PlayPanel
from sprites.ui.round_strip import rail_cells
from tests.support.couch import Couch, after_results
from tests.support.friendly_couch import FriendlyCouch
from tests.support.tables import cards, deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode
BLUFF = Options().with_preset(Preset.BLUFF, 4)
DEAL = deal_with(BLUFF, ["QS 7C 7D 9H 10S JOKER", "6S 8H QH QD AH JOKER", "6H 8S 9S JD", ""])
LEAD = Play(0, cards("QS"), rank=Rank.QUEEN), Doubt()


def moves_of(app):
    return app.match.record().moves


def follow(app, hands, mode=OPEN):
    sit(app, table_of([None, mode, None, None], BLUFF), {1: hands}, DEAL, LEAD)
    Couch(app, {1: hands}).play_until(FeelPanel if mode is FEEL else PlayPanel)


@pytest.fixture
def counts(monkeypatch):
    """Of each drum roll, the kicks for each pad."""
    rolls, start = [], Pulse.start

    def noting(pulse, kicks):
        rolls.extend([list(kicks.values())] * bool(kicks))
        start(pulse, kicks)

    monkeypatch.setattr(Pulse, "start", noting)
    return rolls


def test_a_leader_names_a_rank_with_a_card_or_with_up_and_down(app, hands):
    sit(app, table_of([OPEN, None, None, None], BLUFF), [hands], DEAL)
    app.until(PlayPanel)
    assert app.shows("You lead") and app.shows("As sevens") and "PASS" not in app.words()
    hands.tap(Button.LEFT, Button.CONFIRM, Button.LEFT, Button.CONFIRM)  # the joker, the queen
    assert app.shows("Play two queens")
    hands.tap(Button.UP, Button.PLAY)
    assert moves_of(app) == (Play(0, (JOKER, *cards("QS")), rank=Rank.KING),)


def test_a_leader_may_click_on_a_rank(app):
    sit(app, table_of([OPEN, None, None, None], BLUFF), [app.keys()], DEAL)
    app.until(PlayPanel)
    app.click(rail_cells(len(BLUFF.ranks))[-1].center)
    assert app.shows("As aces")


def test_the_true_card_key_takes_jokers_last_and_the_junk_key_spares_them(app, hands):
    follow(app, hands)
    hands.tap(*[Button.SECOND] * 3)
    assert set(app.panel.picker.move().cards) == set(cards("6S 8H AH"))
    hands.tap(Button.DOWN, *[Button.FIRST] * 3)
    assert app.panel.picker.move().cards == cards("QD QH JOKER")


@pytest.mark.parametrize("mode", HandMode)
def test_a_pass_takes_down_and_then_the_play_button(app, mode):
    pad = app.pad()
    follow(app, pad, mode)
    for slip in (
        [Button.PLAY],
        [Button.DOWN, Button.CONFIRM, Button.BACK, Button.PLAY],
        [Button.DOWN, Button.LEFT, Button.PLAY],
        [Button.FIRST, Button.DOWN, Button.PLAY],
    ):
        pad.tap(*slip)
        assert moves_of(app) == LEAD
    pad.tap(Button.DOWN)
    assert app.shows("Pass, and play nothing")
    assert app.scene.curtain.is_open == (mode is PEEK)
    pad.tap(Button.PLAY)
    assert moves_of(app)[2] == Pass(1)


def test_the_room_sees_who_has_passed_until_the_pile_leaves(app):
    people = [app.keys(pair) for pair in range(4)]
    sit(app, table_of([OPEN] * 4, BLUFF), people, DEAL, [*LEAD, Pass(1)])  # as from a save
    for signs, words in ((1, "2 more passes clear"), (2, "One more pass clears")):
        app.until(PlayPanel)
        assert app.shows(words) and app.words().count("PASS") == signs + 1  # and the button
        people[0].tap(Button.DOWN, Button.PLAY)
    app.until(lambda: app.shows("1 card left the game"))
    assert "PASS" not in app.words() and app.session.table.model.pile == 0
    app.until(PlayPanel)
    assert app.panel.seat == 0 and app.shows("You lead")
    people[0].tap(Button.PAUSE)
    assert app.shows("Duchess passed. Everyone passed, so a pile of 1 left the game.")


def test_a_replay_steps_through_passes(app):
    moves = (*LEAD, Pass(1), Play(2, cards("JD")), Doubt(), Pass(3), Pass(0), Pass(1))
    app.app.start(watching(Record(DEAL, moves)))
    keys = app.keys()
    keys.tap(Button.PEEK)
    for steps, signs, words in ((3, 1, "Otto passed."), (2, 0, "3 passes"), (3, 0, "pile of 2")):
        keys.tap(*[Button.RIGHT] * steps)
        assert app.shows(words) and app.words().count("PASS") == signs


def test_feel_counts_jokers_once_a_round_has_its_rank_and_a_leader_looks(app, counts):
    people = [app.pad(), app.pad()]
    app.services.settings = replace(app.services.settings, holds=Holds.OFF)
    sit(app, table_of([FEEL, FEEL, None, None], BLUFF), people, DEAL)
    couch = Couch(app, people, doubting=0)
    couch.play_until(PlayPanel)
    assert app.scene.curtain.state is State.OPEN and counts == []
    people[0].tap(*[Button.UP] * 5, Button.FIRST, Button.PLAY)
    app.until(lambda: counts)
    assert counts == [[1, 3]]


@pytest.mark.parametrize("mode", [OPEN, FEEL])
def test_a_joker_is_true_and_earns_payback_from_the_nearest_doubter(app, mode):
    pad, options = app.pad(), BLUFF.with_rules(payback=2)
    moves = [Play(0, cards("QS JOKER"), rank=Rank.QUEEN), Doubt((3, 2))]
    sit(
        app,
        table_of([mode, None, None, None], options),
        [pad],
        replace(DEAL, options=options),
        moves,
    )
    app.until(RevealScene)
    assert not app.shows("Jokers count")
    app.until(lambda: app.scene.stamped)
    assert app.shows("Jokers count as queens")
    assert app.shows("Duchess doubted too. A tie goes to Mudge, nearest Vix's left.")
    assert app.shows("Mudge takes 2, and 2 more as payback. Vix leads next.")
    app.until(lambda: app.shows("Payback!"))
    Couch(app, [pad]).play_until(lambda: app.match.move_count == 3)
    assert moves_of(app)[2] == Give(0, cards("9H 10S"))


def test_a_whole_game_of_bluff_reaches_its_lie_reel(app, hands):
    app.services.settings = replace(app.services.settings, holds=Holds.OFF, speed=2.0)
    sit(app, table_of([OPEN, None, None], BLUFF.fitted_to(3)), [hands])
    Couch(app, [hands]).play_until(ResultsScene)
    assert any(isinstance(move, Pass) for move in app.store.replays()[0].record.moves)
    after_results(app, hands, "LIE REEL")
    while app.at(ReelScene):
        assert app.words()
        hands.tap(Button.CONFIRM)


@pytest.mark.long
def test_modelled_friends_lead_follow_and_pass_in_every_hand_mode(app):
    people = [app.pad() for _ in HandMode]
    match = sit(app, table_of([*HandMode, None], BLUFF), people).director.match
    FriendlyCouch(app, people, 1).play_until(ResultsScene)
    assert {move.seat for move in match.record().moves if isinstance(move, Pass)} >= {0, 1, 2}


DIGGING = Options(Game.TREASURE, dig=True)
TWO_PLAYS = (
    *(Play(0, cards("10H"), (Suit.HEARTS,)), Doubt()),
    *(Play(1, cards("JS"), (Suit.SPADES,)), Doubt()),
)


def test_someone_running_out_blind_is_told_to_dig_behind_the_curtain(app):
    people = [app.keys(), app.pad()]
    deal = deal_with(DIGGING, ["10H QC KS", "JS"], "KH AC")
    sit(app, table_of([PEEK, PEEK], DIGGING), people, deal, TWO_PLAYS)
    couch = Couch(app, people)
    while not app.at(PlayPanel):
        assert not app.shows("Dig to take the pile")
        couch.act()
    app.wait(0.5)
    assert app.scene.curtain.is_open and app.shows("Dig to take the pile")


@pytest.mark.parametrize(
    ("options", "hand", "knows", "is_advised"),
    [
        (DIGGING, "10H QC KS AS", False, True),
        (DIGGING, "10H QC KS AS AH", False, False),
        (DIGGING, "10H QC KS AS", True, False),
        (Options(Game.TREASURE), "10H QC", False, False),
    ],
)
def test_nobody_else_is_advised(options, hand, knows, is_advised):
    match = Match.from_record(Record(deal_with(options, [hand, "JS"], "KH AC"), TWO_PLAYS))
    events = [*match.events(0), *match.events(1) * knows]
    assert bool(Account(match.view(0), events, False).advice) == is_advised
