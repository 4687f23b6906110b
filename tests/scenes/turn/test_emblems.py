"""Claims and prompts show as a numeral and a card."""

from game.rules.cards import Rank, Suit
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import HandMode
from scenes.input.buttons import Button
from scenes.reveal import RevealScene
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from sprites.cards.emblem import Emblem
from tests.scenes.turn.emblems import emblems_on
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

OPEN, PEEK, FEEL = HandMode
DEAL = deal_with(Options(), ["AS 4C 7D", "2H", ""])


def test_the_prompt_the_play_button_and_the_bubble_show_the_claim_and_not_the_cards(app, hands):
    sit(app, table_of([OPEN, None, None]), [hands], DEAL)
    app.until(PlayPanel)
    assert emblems_on(app) == [Emblem(Rank.ACE)]
    hands.tap(Button.SECOND, Button.SECOND)
    assert emblems_on(app) == [Emblem(Rank.ACE, 2)]
    hands.tap(Button.PLAY)
    app.until(WindowPanel)
    app.wait(0.3)
    assert emblems_on(app) == [Emblem(Rank.ACE, 2)]


def test_a_blind_play_has_them_too(app):
    pad = app.pad()
    sit(app, table_of([FEEL, None, None]), [pad], DEAL)
    Couch(app, [pad]).play_until(FeelPanel)
    assert emblems_on(app) == [Emblem(Rank.ACE)]
    pad.tap(Button.DOUBT)
    assert emblems_on(app) == [Emblem(Rank.ACE, 1)]


def test_a_reveal_in_treasure_shows_the_suits_that_were_named(app):
    options, suits = Options(Game.TREASURE), (Suit.CLUBS, Suit.HEARTS)
    deal = deal_with(options, ["JD QC KS", "10H"], "KH AC")
    moves = [Play(0, cards("JD QC"), suits), Doubt((1,))]
    sit(app, table_of([OPEN, None], options), [app.keys()], deal, moves)
    app.until(RevealScene)
    assert emblems_on(app) == [Emblem(Rank.TEN, 2, suits)]
