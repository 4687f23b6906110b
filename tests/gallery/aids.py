"""A tour of the help that one seat can have at the big screen."""

from dataclasses import replace

from game.rules.cards import Suit
from game.rules.moves import Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Aid, Holds
from scenes.input.buttons import Button
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from tests.gallery.props import OPEN, PEEK, XBOX, shot
from tests.support.couch import Couch
from tests.support.tables import cards, deal_with, sit, table_of

AT_THE_SCREEN = frozenset({Aid.HOLD_TO_DOUBT, Aid.MORE_TIME, Aid.HINTS})


def helped(table, aids=AT_THE_SCREEN):
    """Every person at it has these aids."""
    players = (
        replace(each, aids=frozenset(aids)) if each.is_person else each for each in table.players
    )
    return replace(table, players=tuple(players))


def help_for_a_seat(rig):
    keys, pad, options = rig.keys(), rig.pad(**XBOX), Options()
    child = helped(table_of([OPEN, None, None, None]))
    sit(rig, child, [pad], deal_with(options, ["AS AH 4C 7D 9S KH", "2H", "3H", ""]))
    rig.until(PlayPanel)
    yield shot(rig, "hint-cards-fit")
    pad.tap(Button.FIRST)
    yield shot(rig, "hint-truth")
    pad.tap(Button.SECOND)
    yield shot(rig, "hint-lie")
    sit(rig, child, [pad], deal_with(options, ["", "AS AH", "AC", "AD"], rest_to=0))
    rig.until(PlayPanel)
    yield shot(rig, "hint-must-fib")
    pad.tap(Button.FIRST)
    yield shot(rig, "hint-lie-in-a-stack")

    deal = deal_with(options, ["5S 6S 7S", "AS AH AD 9C", "2H", "3H", "4H", "5H", "6H", ""])
    lie = [Play(0, cards("5S 6S"))]
    sit(rig, helped(table_of([None, OPEN, *[None] * 6])), {1: pad}, deal, lie)
    rig.until(WindowPanel)
    yield shot(rig, "hint-doubt-it", 1.2)
    pad.tap(Button.DOUBT)
    yield shot(rig, "doubt-stray-tap", 0.2)
    pad.set(Button.DOUBT, True)
    yield shot(rig, "doubt-half-held", 0.3)
    pad.set(Button.DOUBT, False)
    sofa = dict(enumerate([pad, *map(rig.keys, range(5))], 1))
    rig.services.settings = replace(rig.services.settings, holds=Holds.OFF)
    sit(rig, helped(table_of([None, *[OPEN] * 6, None])), sofa, deal, [Play(0, cards("5S"))])
    rig.until(WindowPanel)
    yield shot(rig, "more-time-on-a-full-sofa", 1.2)

    options = Options(Game.TREASURE)
    deal = deal_with(options, ["10H 10S JD QC QS KD", "10C 10D"], "KH AC")
    table, claim = (
        helped(table_of([PEEK, PEEK], options)),
        Play(0, cards("10H 10S JD QC"), tuple(Suit)),
    )
    sit(rig, table, [keys, pad], deal)
    couch = Couch(rig, [keys, pad])
    couch.play_until(PlayPanel)
    keys.tap(*[Button.FIRST] * 4)
    yield shot(rig, "hint-behind-the-curtain")
    sit(rig, table, [keys, pad], deal, [claim])
    couch.play_until(lambda: rig.at(LookPanel) and rig.panel.seat == 1)
    yield shot(rig, "hint-in-a-peek")
    couch.play_until(WindowPanel)
    yield shot(rig, "four-suits-claimed")
