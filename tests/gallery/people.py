"""Tours of what follows a name about: hats, notices, stand-in letters, help and being forgotten."""

from dataclasses import replace

from game.people.cabinet import Cabinet
from game.people.regulars import Regular
from game.people.tally import Tally
from game.rules.cards import Suit
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game
from game.table.seating import Aid, Assist
from game.words import _
from scenes.input.buttons import Button
from scenes.results.scene import ResultsScene
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.window_panel import WindowPanel
from tests.gallery.props import CONFIRM, DOWN, OPEN, PAUSE, PEEK, UP, shot
from tests.phones.wire import plug_in
from tests.support.couch import Couch, get_ready, open_lobby, switch_help
from tests.support.tables import cards, deal_with, sit, table_of

NAMES = "🐺", "🦊", "𐤀𐤁𐤂", "Priya 🦄"
WIDEST = "W" * 12


def named_evening(rig):
    won = zip(NAMES, ("white_lie", "whopper", "beat_the_house"), strict=False)
    cabinets = {name: Cabinet(name, (trophy,)) for name, trophy in won}
    rig.store.change_cabinets(lambda _: cabinets)
    people = [*map(rig.keys, range(4))]
    open_lobby(rig, people, limit=20)
    for chair, name in zip(rig.scene.guests.people, NAMES, strict=True):
        rig.scene.guests.rename(chair, name)
    rig.services.notify(_("{name} is here, and plays in the next game.").format(name="Priya"))
    yield shot(rig, "emoji-lobby")
    get_ready(rig, people)
    couch = Couch(rig, people)
    couch.play_until(WindowPanel)
    rig.services.notify(_("{name} paused the game.").format(name="Jo"))
    yield shot(rig, "emoji-table-notice")
    couch.play_until(ResultsScene)
    rig.wait(1)
    rig.choose(people[0], "MENU")
    yield shot(rig, "trophy-notice")
    rig.choose(people[0], "REPLAYS")
    yield shot(rig, "replays-hats")
    people[0].tap(CONFIRM)
    yield shot(rig, "replay-hats", 5)


def forgetting(rig):
    keys, regulars = rig.keys(), (Regular(WIDEST, "finn"),)
    rig.services.settings = replace(rig.services.settings, name=WIDEST, regulars=regulars)
    rig.store.add_tallies("game", {WIDEST: Tally(1200, 500)})
    rig.store.change_cabinets(lambda _: {WIDEST.lower(): Cabinet(WIDEST, ("white_lie",))})
    rig.restart()
    rig.focus(keys, "QUICK PLAY")
    keys.tap(Button.PEEK)
    yield shot(rig, "forget-by-name")
    keys.tap(UP)
    yield shot(rig, "forget-question")
    keys.tap(PAUSE, PAUSE)
    rig.choose(keys, "TROPHIES")
    yield shot(rig, "forget-by-trophies")
    keys.tap(Button.PEEK)
    rig.choose(keys, "FORGET THEM")
    yield shot(rig, "forgotten")


def handed_cards(rig):
    people = [rig.keys(), rig.keys(1)]
    options = Options().with_rules(bounty=2)
    deal = deal_with(options, ["9S 9H 7C", "6S 7S 8S JH QH", "JS", ""])
    caught = [Play(0, cards("9S")), Doubt((1,))]
    sit(rig, table_of([PEEK, OPEN, None, None], options), people, deal, caught)
    Couch(rig, people).play_until(lambda: rig.at(PlayPanel) and rig.panel.seat == 1)
    yield shot(rig, "bounty-open-hand")
    options = Options(Game.TREASURE)
    caught = [Play(0, cards("KC"), (Suit.SPADES,)), Doubt((1,))]
    deal = deal_with(options, ["10S KC", "JS"], "AS AH")
    sit(rig, table_of([None, OPEN], options), {1: people[0]}, deal, caught)
    Couch(rig, {1: people[0]}).play_until(LookPanel)
    yield shot(rig, "treasure-only-card")


def extra_help(rig):
    keys, pad = rig.keys(), rig.pad(can_rumble=False)
    regulars = (Regular(WIDEST, "finn", Assist.AUTO, frozenset(Aid)),)
    rig.services.settings = replace(rig.services.settings, name=WIDEST, regulars=regulars)
    rig.choose(keys, "OPTIONS")
    rig.focus(keys, "Language")
    yield shot(rig, "options-language")
    rig.choose(keys, "EXTRA HELP")
    yield shot(rig, "help-all")
    rig.restart()
    open_lobby(rig, [keys, pad])
    pad.tap(DOWN, DOWN)
    yield shot(rig, "help-in-lobby")
    pad.tap(CONFIRM)
    yield shot(rig, "help-none")
    switch_help(rig, pad, "Hold to doubt", "Hints")
    yield shot(rig, "help-on-card")
    get_ready(rig, [keys, pad])
    pad.tap(PAUSE)
    rig.focus(pad, "Extra help")
    yield shot(rig, "help-in-pause")


def handover(rig):
    people = [rig.keys(), rig.keys(1), rig.pad(can_rumble=False)]
    setup = table_of([PEEK] * 3 + [None])
    players = (
        replace(each, nickname=name)
        for each, name in zip(setup.players, (WIDEST, "Maximilianus", "Sam", ""), strict=True)
    )
    plug_in(rig)
    open_lobby(rig, people[:1])
    people[0].tap(Button.PEEK)  # with phones on, the pause menu is at its longest
    sit(rig, replace(setup, players=tuple(players)), people)
    people[0].tap(PAUSE)
    yield shot(rig, "pause-longest")
    rig.choose(people[0], "SEATS")
    rig.pad(can_rumble=False).tap(CONFIRM)
    yield shot(rig, "handover-of-a-bot", 1.2)
    rig.pads[-1].tap(Button.RIGHT)
    yield shot(rig, "handover", 1.2)
