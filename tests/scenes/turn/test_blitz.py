"""The short deck, the bounty and near claims through the app, and less looking away."""

import pytest

from game.rules.cards import Rank
from game.rules.events import CardSeen
from game.rules.moves import Doubt, Give, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.results.scene import ResultsScene
from scenes.turn.curtain import State
from scenes.turn.hand_panel import HandPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.window_panel import WindowPanel
from sprites.cards.emblem import Emblem
from tests.scenes.turn.emblems import emblems_on
from tests.support.couch import Couch, enter_lobby, reach_choice
from tests.support.friendly_couch import FriendlyCouch
from tests.support.tables import cards, deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode.OPEN, HandMode.PEEK, HandMode.FEEL
BLITZ = Options().with_rules(lead="left", ranks=9, bounty=2)
NEAR = Options().with_rules(claims="near")
TREASURE = Options(Game.TREASURE)


def catch_a_liar(app, mode, hands):
    """Seat 1 of four will need sevens, jacks, sixes and tens first, and queens last."""
    deal = deal_with(BLITZ, ["9S 9H", "6S 7S JH QH QS", "10S", ""])
    moves = [Play(0, cards("9S")), Doubt((1,))]
    sit(app, table_of([None, mode, None, None], BLITZ), {1: hands}, deal, moves)
    return app.match


def test_an_open_hand_finds_its_junk_picked_and_may_swap_it(app, hands):
    match = catch_a_liar(app, OPEN, hands)
    app.until(HandPanel)
    app.wait(1)
    assert sorted(app.panel.choice.move().cards) == list(cards("QH QS"))
    hands.tap(Button.LEFT, Button.CONFIRM, Button.PLAY)
    assert match.record().moves[2] == Give(1, cards("QS") + cards("JH"))


@pytest.mark.parametrize("mode", [PEEK, FEEL])
def test_a_hidden_hand_gives_its_junk_unseen_and_learns_which_at_its_next_look(app, mode):
    pad = app.pad()
    match = catch_a_liar(app, mode, pad)
    couch = Couch(app, {1: pad})
    app.session.looks.waiting.clear()  # the look that follows Continue
    app.until(lambda: match.move_count == 3)
    assert app.scene.curtain.state is State.AWAY
    assert match.record().moves[2] == Give(1, cards("QH QS"))
    pad.tap(Button.PEEK)
    couch.play_until(PlayPanel)
    app.wait(0.5)
    assert app.shows("You handed Vix")


@pytest.mark.parametrize("chosen", [True, False])
def test_near_claims_are_chosen_with_up_and_down_or_else_by_the_first_card(app, hands, chosen):
    deal = deal_with(NEAR, ["AS 9S", "KS 2S 2H 5S", ""])
    sit(app, table_of([None, OPEN, None], NEAR), {1: hands}, deal, [Play(0, cards("AS")), Doubt()])
    app.until(PlayPanel)
    app.wait(1)
    assert app.shows("As twos")
    if chosen:
        hands.tap(Button.DOWN)
        assert app.shows("As aces")
    hands.tap(Button.LEFT, Button.CONFIRM, Button.PLAY)
    play = app.match.record().moves[2]
    assert (play.cards, play.rank) == (cards("KS"), Rank.ACE if chosen else Rank.KING)


def test_feel_peeks_under_near_claims(app):
    assert sit(app, table_of([FEEL, None, None], NEAR), [app.pad()]).mode_of(0) is PEEK


def test_a_peek_says_what_is_held_of_each_rank_due_before_the_next_turn(app):
    people = [app.keys(0), app.keys(1)]
    deal = deal_with(Options(), ["AS 2S 2H 4S", "9S", "3C 3D 3H AH", ""])
    sit(app, table_of([PEEK, None, PEEK, None]), {0: people[0], 2: people[1]}, deal)
    couch = Couch(app, {0: people[0], 2: people[1]})
    couch.play_until(LookPanel)
    app.wait(0.5)
    assert emblems_on(app)[:2] == [Emblem(Rank.ACE, 1), Emblem(Rank.TWO, 0)]
    assert Emblem(Rank.THREE, 3) not in emblems_on(app)
    couch.play_until(PlayPanel)
    app.wait(0.5)
    assert emblems_on(app)[:3] == [Emblem(Rank.TWO, 2), Emblem(Rank.THREE, 0), Emblem(Rank.FOUR, 1)]


@pytest.mark.parametrize("seed", [1, 2])
def test_treasure_drops_one_curtain_a_play_and_loses_no_clue(app, seed):
    people = [app.keys(), app.pad()]
    sit(app, table_of([PEEK, PEEK], TREASURE), people, seed=seed)
    match, couch, pulls_shown = app.match, FriendlyCouch(app, people, seed), set()
    app.watchers.append(lambda: app.at(LookPanel) and pulls_shown.add(id(app.panel._look.at)))
    couch.play_until(ResultsScene)
    plays = match.public_view().plays
    assert plays > 10 and couch.curtains <= plays + 2
    guesser = match.record().moves[-1].seat
    pulls = [event for event in match.events(guesser) if isinstance(event, CardSeen)]
    assert pulls and {id(event) for event in pulls} <= pulls_shown


def test_a_pile_that_both_have_seen_is_not_shown_again(app):
    people = [app.keys(), app.pad()]
    deal = deal_with(TREASURE, ["JS JH", ""], "AH AS")
    lie = Play(0, cards("JS"), (cards("JS")[0].suit,))
    session = sit(app, table_of([PEEK, PEEK], TREASURE), people, deal, [lie, Doubt((1,))])
    Couch(app, people).play_until(PlayPanel)
    assert app.match.view(0).hand == cards("JH JS")
    assert not any(look.at for look in session.looks.waiting)


def test_the_lobby_offers_every_option_and_blitz_is_the_shortest(app, hands):
    enter_lobby(app, [hands])
    reach_choice(app, [hands])
    app.choose(hands, "MORE RULES")
    minutes = [int(line.split()[0]) for line in app.words() if line.endswith(" min")]
    classic, house, blitz, bluff = minutes
    assert classic > house > bluff > blitz
    for label in ("Ranks", "Bounty", "Claims", "Payback", "Jokers"):
        app.choose(hands, label)
    blitz = Options().with_preset(Preset.BLITZ)
    changed = blitz.with_rules(ranks=len(blitz.ranks) + 1, bounty=0, claims="near")
    assert app.scene.setup.options == changed.with_rules(payback=0, jokers=1)


def test_a_clue_that_waits_is_announced_and_can_be_seen_before_judging_a_play(app):
    people = [app.pad(), app.pad()]
    sit(app, table_of([PEEK, PEEK], Options(Game.TREASURE)), people)
    couch = Couch(app, people, doubting=1)
    couch.play_until(PositionPanel)
    seat = app.panel.seat
    assert app.shows("Keep it for your next look")
    couch.play_until(WindowPanel)
    app.wait(0.5)
    assert app.shows(f"{app.session.name(seat)} has a clue")
    moves = app.match.move_count
    people[seat].tap(Button.PEEK)
    people[1 - seat].tap(Button.DOUBT)
    app.until(lambda: app.scene.curtain.is_ready)
    people[seat].tap(Button.CONFIRM)
    app.wait(0.5)
    assert app.shows("YOU PULLED") and app.match.move_count == moves
