"""The mouse, aimed at whatever is drawn rather than at fixed places."""

from game.rules.cards import Rank
from game.rules.moves import Doubt, Guess, Play, Pull
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.rules.treasure import RANKS
from game.table.seating import HandMode
from scenes.deal import DealScene
from scenes.lobby.seat_cards import LobbyRow, card_box, ready_box, row_box
from scenes.menu import MenuScene
from scenes.menus.party_choice import PartyChoiceScene
from scenes.menus.pause import PauseScene
from scenes.reveal import RevealScene
from scenes.seating.take_seats import TakeSeats
from scenes.table.grid import Grid
from scenes.turn.deck_panel import DeckPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.window_panel import WindowPanel
from tests.support.tables import cards, deal_with, sit, table_of

MIDDLE = (960, 540)


def click_card(app, index):
    app.wait(0.5)
    fan = app.panel._fan
    app.click(fan.top(fan.slot_of(index)) + (0, 60))


def click_item(app, label, across):
    box = next(item.box for item in app.scene.form.items if item.label == label)
    app.click((box.x + box.w * across, box.centery))


def test_menus(app):
    app.wait(1)
    for label in ("SCORES", "REPLAYS", "HOW TO PLAY", "ARCADE", "PARTY", "OPTIONS"):
        app.click_on(label)
        assert not app.at(MenuScene)
        app.wait(0.5)
        app.click_on("Back")
        assert app.at(MenuScene)
    app.click_on("OPTIONS")
    click_item(app, "Game speed", 0.95)
    click_item(app, "Music", 0.55)
    assert (app.store.settings.speed, app.store.settings.music) == (1.25, 0.5)
    app.click_on("Back")
    app.click_on("QUIT")
    assert not app.app.running


def test_the_lobby_pause_and_continue(app):
    app.click_on("PARTY")
    app.wait(0.5)
    card = card_box(0)
    for row in (LobbyRow.CHARACTER, LobbyRow.SEATS):
        box = row_box(card, row)
        app.click((box.right - 10, box.centery))
    app.click(ready_box(card).center)
    app.until(PartyChoiceScene)
    for words in ("MORE RULES", "HOUSE", "DONE", "OUR RULES"):
        app.wait(0.5)
        app.click_on(words)
    app.until(DealScene)
    assert app.match.record().deal.options.preset is Preset.HOUSE
    assert len(app.session.players) == 5 and app.session.name(0) == "Otto"
    app.click_on("Pause")
    assert app.at(PauseScene)
    app.click_on("LEAVE")
    app.click_on("CONTINUE")
    assert app.at(TakeSeats)
    app.click_on("OTTO")
    app.click_on("PLAY ON")
    assert app.session.people == [0]


def test_picking_playing_and_doubting(app):
    options = Options(limit=9).with_preset(Preset.HOUSE)
    deal = deal_with(options, ["AH 5S 9D KC", "2H 2D 3H 4H", "6H"])
    sit(app, table_of([HandMode.OPEN, None, None], options), [app.keys()], deal)
    app.click(MIDDLE)
    app.until(PlayPanel, 1)
    for index in (0, 1, 3, 1):
        click_card(app, index)
    app.click_on(f"Play {app.panel.picker.claim.words}")
    assert sorted(app.match.open_play.cards) == sorted(cards("AH KC"))
    app.click((960, 400))  # the first hold waits for it
    app.until(lambda: app.at(WindowPanel) and app.match.move_count == 3)
    app.click_on("DOUBT")
    app.until(RevealScene)
    assert app.scene.doubt.doubter == 0


def test_naming_a_suit_pulling_and_guessing(app):
    options = Options(Game.TREASURE, limit=3)
    deal = deal_with(options, ["10H 10S QD KD", "JS"], "KH AC")
    named = (cards("10H")[0].suit,)
    moves = [Play(0, cards("10H"), named), Doubt(), Play(1, cards("AS"), named), Doubt((0,))]
    sit(app, table_of([HandMode.OPEN, None], options), [app.keys()], deal, moves)
    match = app.match

    def click_until(panel):
        for _ in range(100):
            if app.at(panel):
                return
            app.click((960, 100))
            app.wait(0.3)
        raise AssertionError(f"no click led to {panel}")

    click_until(PositionPanel)
    app.wait(1)
    click_card(app, 2)
    assert isinstance(match.record().moves[4], Pull)
    click_until(PlayPanel)
    click_card(app, 1)
    app.wait(0.5)
    picker = app.panel.picker
    assert picker.cards[1].rank is Rank.QUEEN and picker.named(1) is picker.cards[1].suit
    app.click(app.panel._name_box(1).center)
    assert picker.named(1) is not picker.cards[1].suit
    app.click_on(f"Play {picker.claim.words}")
    click_until(DeckPanel)
    for card in deal.treasure:
        app.click(Grid(RANKS).box(card).center)
    app.click_on("Open the chest")
    assert Guess(0, deal.treasure) in match.record().moves
