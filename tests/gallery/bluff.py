"""Tours of rounds of one rank, jokers, payback and ties."""

from dataclasses import replace

from game.rules.cards import Rank, Suit
from game.rules.moves import Doubt, Pass, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Holds
from scenes.input.buttons import Button
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.hand_panel import HandPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from tests.gallery.props import DOWN, FEEL, OPEN, PAUSE, PEEK, PLAY, XBOX, reel, shot
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

LEAD = Play(0, cards("QS"), rank=Rank.QUEEN), Doubt()


def rounds(rig):
    keys, pad = rig.keys(), rig.pad(**XBOX)
    options = Options().with_preset(Preset.BLUFF, 4)
    hands = ["QS 7C 7D 9H 10S KC JOKER", "6S 8H QH QD AH JOKER", "6H 8S 9S JD JH KS AS", ""]
    deal = deal_with(options, hands)
    sit(rig, table_of([OPEN, None, None, None], options), [pad], deal)
    yield shot(rig, "bluff-deal", 1.5)
    rig.until(PlayPanel)
    yield shot(rig, "bluff-lead")
    pad.tap(Button.FIRST, Button.FIRST, Button.FIRST, PLAY)
    yield shot(rig, "bluff-hold", 1)
    sit(rig, table_of([OPEN] * 4, options), [pad, keys, rig.keys(1), rig.keys(2)], deal, LEAD)
    rig.until(PlayPanel)
    yield shot(rig, "bluff-follow")
    keys.tap(DOWN)
    yield shot(rig, "bluff-pass")
    for _ in range(3):
        rig.until(lambda: rig.at(PlayPanel) and not rig.panel.done)
        keys.tap(DOWN, PLAY)
    yield shot(rig, "bluff-all-passed", 0.4)
    yield shot(rig, "bluff-pile-leaves", 0.4)
    table = table_of([None, FEEL, PEEK, None], options)
    sit(rig, table, {1: pad, 2: keys}, deal, LEAD)
    couch = Couch(rig, {1: pad, 2: keys})
    couch.play_until(FeelPanel)
    yield shot(rig, "bluff-feel")
    pad.tap(DOWN, PLAY)
    couch.play_until(PlayPanel)
    yield shot(rig, "bluff-peek")


def crowded_rounds(rig):
    keys = rig.keys()
    rules = {"claims": "same", "jokers": 4, "decks": 2, "bounty": 1, "payback": 2}
    options = Options().with_rules(**rules)
    hands = ["QS 2C", "3H 3C", "4H 4C", "5H 5C", "6H 6C", "7H 7C", "", "8H 8C"]
    deal, table = deal_with(options, hands, rest_to=6), table_of([*[None] * 6, OPEN, None], options)
    sit(rig, table, {6: keys}, deal, [*LEAD, *map(Pass, range(1, 6))])
    rig.until(PlayPanel)
    yield shot(rig, "bluff-eight-seats")
    keys.tap(Button.FIRST, PLAY)
    rig.until(WindowPanel)
    yield shot(rig, "bluff-large-row", 1)
    sit(rig, table, {6: keys}, replace(deal, dealer=5))
    rig.until(PlayPanel)
    keys.tap(*[DOWN] * 3, Button.FIRST)
    yield shot(rig, "bluff-thirteen-ranks")
    options = options.with_rules(ranks=7)
    sit(rig, table_of([OPEN, None, None], options), [keys], deal_with(options, ["QS QH", "8H", ""]))
    yield shot(rig, "every-twist", 1)
    rig.until(PlayPanel)
    keys.tap(PAUSE)
    yield shot(rig, "longest-rules-card")


def jokers_and_payback(rig):
    pad = rig.pad(**XBOX)
    options = Options().with_preset(Preset.BLUFF, 4).with_rules(payback=2, limit=2)
    deal = deal_with(options, ["QS QH 7C 7D 9H 10S JOKER", "6S 8H AH", "6H 8S 9S", ""])
    moves = [Play(0, cards("QS QH JOKER"), rank=Rank.QUEEN), Doubt((2, 3))]
    rig.services.settings = replace(rig.services.settings, holds=Holds.OFF)
    sit(rig, table_of([OPEN, None, None, None], options), [pad], deal, moves)
    rig.until(lambda: rig.at(RevealScene) and rig.scene.stamped)
    yield shot(rig, "joker-reveal-and-tie", 1)
    rig.until(HandPanel)
    yield shot(rig, "payback-choice")
    Couch(rig, [pad]).play_until(ResultsScene)
    yield shot(rig, "bluff-results", 1)
    yield from reel(rig, pad, "bluff-reel")


def advice(rig):
    people, options = [rig.keys(), rig.pad(**XBOX)], Options(Game.TREASURE, dig=True)
    deal = deal_with(options, ["10H QC KS", "JS"], "KH AC")
    moves = [Play(0, cards("10H"), (Suit.HEARTS,)), Doubt()]
    moves += [Play(1, cards("JS"), (Suit.SPADES,)), Doubt()]
    sit(rig, table_of([PEEK, PEEK], options, notebook=True), people, deal, moves)
    Couch(rig, people).play_until(PlayPanel)
    yield shot(rig, "treasure-advice")
