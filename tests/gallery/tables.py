"""Tours of both games at the table."""

from dataclasses import replace

from game.rules.cards import Suit
from game.rules.moves import Doubt, Play
from game.rules.options import Options
from game.rules.spec import Game, Preset
from game.table.seating import Holds
from game.words import _, joined
from scenes.input.buttons import Button
from scenes.results.chest import ChestScene
from scenes.results.scene import ResultsScene
from scenes.reveal import RevealScene
from scenes.turn.curtain import State
from scenes.turn.deck_panel import DeckPanel
from scenes.turn.feel_panel import FeelPanel
from scenes.turn.hand_panel import HandPanel
from scenes.turn.look_panel import LookPanel
from scenes.turn.play_panel import PlayPanel
from scenes.turn.position_panel import PositionPanel
from scenes.turn.scene import TurnScene
from scenes.turn.window_panel import WindowPanel
from tests.gallery.props import (
    BACK,
    CONFIRM,
    FEEL,
    LEFT,
    NINTENDO,
    OPEN,
    PAUSE,
    PEEK,
    PLAY,
    PLAYSTATION,
    RIGHT,
    UP,
    XBOX,
    reel,
    shot,
)
from tests.support.couch import Couch, learn_feel
from tests.support.tables import cards, deal_with, sit, table_of


def alone(rig):
    keys = rig.keys()
    sit(rig, table_of([None, None, OPEN, None, None], Options(limit=19)), {2: keys}, seed=5)
    couch = Couch(rig, {2: keys}, patient=True, doubting=0)
    yield shot(rig, "deal", 1.5)
    rig.until(TurnScene)
    yield shot(rig, "bot-thinks", 0.4)
    rig.until(WindowPanel)
    rig.wait(1.2)
    keys.tap(Button.SECOND)
    yield shot(rig, "heckle", 0.1)
    yield shot(rig, "heckle-lands", 0.25)
    couch.play_until(PlayPanel)
    yield shot(rig, "turn-start")
    keys.tap(Button.FIRST, Button.SECOND, LEFT)
    yield shot(rig, "turn")
    keys.tap(PAUSE)
    yield shot(rig, "pause")
    keys.tap(PAUSE, PLAY)
    keys.tap(Button.SECOND)
    yield shot(rig, "hold-lead-in", 0.3)
    keys.tap(Button.SECOND, Button.FIRST)
    rig.until(lambda: any(getattr(mark, "tell", False) for mark in rig.scene.table.model.marks))
    yield shot(rig, "hold-tell", 0.35)
    yield shot(rig, "hold-over", 2.4)
    couch.play_until(lambda: rig.at(WindowPanel) and rig.scene.table.model.held_clean)
    yield shot(rig, "hold-clean", 0.2)
    couch.patient = False
    couch.play_until(ResultsScene)
    yield shot(rig, "results", 1)
    yield from reel(rig, keys, "reel")
    rig.choose(keys, "MENU")
    rig.choose(keys, "REPLAYS")
    yield shot(rig, "replays")
    keys.tap(CONFIRM, *[RIGHT] * 5)
    yield shot(rig, "replay-stepped")
    keys.tap(Button.PEEK, CONFIRM)
    yield shot(rig, "replay-closed-hands")


def reveals(rig):
    keys = rig.keys()
    options = Options(decks=2)
    for name, play in (
        ("lie", "AH JS"),
        ("truth", "AD AH AS"),
        ("eight", "AC AC AD AD AH AH 10S QD"),
    ):
        deal = deal_with(options, [play + " 5C", *(f"{rank}H" for rank in range(2, 9))])
        doubters = (1, 2, 3, 4, 5, 6, 7) if name == "eight" else (3,)
        moves = [Play(0, cards(play)), Doubt(doubters)]
        sit(rig, table_of([OPEN, *[None] * 7], options), [keys], deal, moves)
        if name == "eight":
            yield shot(rig, "doubt-called", 0.2)
        rig.until(RevealScene)
        if name == "lie":
            yield shot(rig, "reveal-suspense", 0.8)
        rig.until(lambda: rig.scene.stamped)
        yield shot(rig, f"reveal-{name}", 0.7)


def hands_large_and_small(rig):
    keys = rig.keys()
    options = Options(decks=2)
    for name, deal in (
        ("100", deal_with(options, ["AC", "2H 3H", "4H 5H"], rest_to=0)),
        ("1", deal_with(options, ["QH", "2H", "3H"])),
        ("18", deal_with(options, [" ".join(map(str, options.deck()[::3][:18])), "2H", "3H"])),
    ):
        sit(rig, table_of([OPEN, None, None], options), [keys], deal)
        rig.until(PlayPanel)
        keys.tap(Button.FIRST, Button.FIRST, Button.SECOND)
        yield shot(rig, f"three-seats-hand-of-{name}")
        keys.tap(PLAY)
        yield shot(rig, f"three-seats-row-of-{name}", 1.2)


def full_sofa(rig):
    people = [rig.pad(**XBOX), rig.keys(), rig.pad(**PLAYSTATION), rig.keys(1), rig.pad(**NINTENDO)]
    options = Options(limit=8).with_preset(Preset.HOUSE)
    sit(rig, table_of([FEEL, PEEK, FEEL, PEEK, FEEL, None, None, None], options, games=3), people)
    couch = Couch(rig, people, patient=True, doubting=0.1)
    rig.until(TurnScene)
    yield shot(rig, "curtain", 0.8)
    couch.play_until(LookPanel)
    yield shot(rig, "curtain-peek")
    couch.play_until(lambda: rig.scene.curtain.state is State.CALLING_BACK)
    yield shot(rig, "curtain-eyes-up", 0.2)
    couch.play_until(FeelPanel)
    people[0].tap(UP)
    yield shot(rig, "feel-count", 0.25)
    people[0].tap(CONFIRM, Button.DOUBT)
    yield shot(rig, "feel-play")
    people[0].tap(PLAY)
    couch.play_until(
        lambda: rig.at(WindowPanel) and rig.scene.session.director.window.pen.time > 1.8
    )
    yield "eight-seats-hold"
    people[2].tap(PAUSE)
    yield shot(rig, "pause-peek")
    people[2].tap(PAUSE)
    yield shot(rig, "ready", 0.2)
    couch.play_until(PlayPanel)
    yield shot(rig, "curtain-turn")
    people[2].pad.unplug()
    yield shot(rig, "lost-pad")
    spare = rig.pad(name="Spare")
    spare.tap(CONFIRM)
    yield shot(rig, "seat-request", 1.2)
    spare.tap(BACK, LEFT)
    rig.focus(people[1], "Hand")
    people[1].tap(LEFT)
    yield shot(rig, "seat-opening", 1.2)
    people[1].tap(BACK)
    rig.focus(people[1], "Seat")
    people[2].pad.plug()
    rig.step()
    people[2].tap(CONFIRM)
    yield shot(rig, "seats")
    people[2].tap(CONFIRM)
    learn_feel(rig, people)
    couch.play_until(ResultsScene)
    yield shot(rig, "results-standings", 1)
    rig.choose(people[0], "MENU")
    yield shot(rig, "title-continue")


def other_tables(rig):
    keys = rig.keys()
    rig.services.settings = replace(rig.services.settings, holds=Holds.OFF)
    for seats in (4, 6, 7):
        sit(rig, table_of([None, OPEN, *[None] * (seats - 2)]), {1: keys})
        rig.until(WindowPanel)
        yield shot(rig, f"{seats}-seats-no-hold")
    rig.services.settings = replace(rig.services.settings, four_colour=True, high_contrast=True)
    Couch(rig, {1: keys}, doubting=0).play_until(PlayPanel)
    fault = _("{file} is damaged ({fault}).").format(file="1.2", fault="3: 0 < 5 < 1")
    rig.services.notify(joined(" ", [fault, _("Using the last good copy.")]))
    yield shot(rig, "high-contrast-and-notice")


def treasure(rig):
    people = [rig.keys(), rig.pad(**XBOX)]
    options = Options(Game.TREASURE, dig=True, limit=4)
    deal = deal_with(options, ["10H 10S JD QC QS KD KS AD AH", "JS"], "KH AC")
    sit(rig, table_of([PEEK, PEEK], options, notebook=True), people, deal)
    couch = Couch(rig, people, patient=True, doubting=0)
    yield shot(rig, "treasure-deal", 1.2)
    couch.play_until(PlayPanel)
    people[0].tap(Button.FIRST, Button.FIRST, Button.SECOND)
    yield shot(rig, "treasure-naming")
    people[0].tap(PLAY)
    couch.play_until(lambda: rig.at(WindowPanel) and not rig.scene.session.director.window.holding)
    yield "treasure-window"
    people[1].tap(Button.DOUBT)
    rig.until(RevealScene)
    yield shot(rig, "treasure-reveal", 2.5)
    couch.play_until(PositionPanel)
    yield shot(rig, "treasure-pull", 0.9)
    couch.play_until(LookPanel)
    yield shot(rig, "treasure-pulled")
    people[1].tap(UP)
    yield shot(rig, "treasure-notebook")
    couch.play_until(lambda: rig.at(PlayPanel) and rig.panel.seat == 0)
    while rig.panel.cursor != rig.panel.ring[0]:
        people[0].tap(LEFT)
    yield shot(rig, "treasure-dig")
    people[0].tap(PAUSE)
    yield shot(rig, "treasure-pause")
    people[0].tap(PAUSE)
    couch.play_until(PlayPanel)
    while rig.panel.cursor != rig.panel.ring[0]:
        people[0].tap(LEFT)
    people[0].tap(CONFIRM)
    couch.play_until(lambda: rig.at(LookPanel) and rig.panel.seat == 0)
    yield shot(rig, "treasure-pile")
    couch.play_until(lambda: rig.at(DeckPanel) and len(rig.panel.choice.picked) == 2)
    yield shot(rig, "treasure-guess")
    couch.play_until(ChestScene)
    yield shot(rig, "treasure-chest", 2)
    yield shot(rig, "treasure-turned", 1.6)
    couch.play_until(ResultsScene)
    yield shot(rig, "treasure-results", 1)
    yield from reel(rig, people[0], "treasure-reel")
    sit(
        rig, table_of([OPEN, None], options), people[:1], deal_with(options, ["10H", "JS"], "KH AC")
    )
    rig.until(PlayPanel)
    people[0].tap(CONFIRM, PLAY)
    yield shot(rig, "treasure-last-card")


def blitz(rig):
    people = [rig.keys(), rig.pad(**XBOX)]
    options = Options().with_preset(Preset.BLITZ, 4)
    deal = deal_with(options, ["9S 9H 7C 8C 8D KS", "6S 7S 8S JH QH AH AD", "10S 10H QS JS", ""])
    caught = [Play(0, cards("9S")), Doubt((1,))]
    sit(rig, table_of([None, OPEN, None, None], options), {1: people[1]}, deal, caught)
    rig.until(lambda: rig.at(RevealScene) and rig.scene.stamped)
    yield shot(rig, "bounty-reveal", 1)
    rig.until(HandPanel)
    yield shot(rig, "bounty-choice")
    people[1].tap(PLAY)
    yield shot(rig, "bounty-flies", 0.2)
    sit(rig, table_of([PEEK, PEEK, None, None], options), people, deal, caught)
    couch = Couch(rig, people)
    couch.play_until(lambda: rig.at(PlayPanel))
    yield shot(rig, "bounty-given-unseen")
    options = Options(decks=2).with_preset(Preset.BLITZ, 8)
    sit(rig, table_of([PEEK, PEEK, *[None] * 6], options), people)
    couch.play_until(PlayPanel)
    yield shot(rig, "memo-eight-seats")
    options = Options().with_rules(ranks=9, bounty=2, claims="near")
    sit(
        rig,
        table_of([PEEK, PEEK, None, None], options),
        people,
        deal_with(options, ["9S 9H 7C", "6S 7S AH AD", "JS", ""]),
        [caught[0], Doubt()],
    )
    couch.play_until(PlayPanel)
    people[1].tap(Button.FIRST, UP)
    yield shot(rig, "near-turn")
    people[1].tap(PLAY)
    rig.until(WindowPanel)
    yield shot(rig, "near-window", 1)
    people[1].tap(PAUSE)
    yield shot(rig, "near-rules-card")


def climaxes(rig):
    sofa = [*map(rig.keys, range(5)), *(rig.pad(**make) for make in (XBOX, PLAYSTATION, NINTENDO))]
    for seats, player, last in ((2, 1, "JS"), (4, 0, "AD AH"), (8, 5, "AD 9C 9D")):
        hands = ["2H 3H 4H", "5H 6H 7H", "8H 9H", "10H JH", "QH KH", "2S 3S", "4S 5S", "6S 7S"]
        hands[player] = last
        options, treasure = Options(), ""
        if seats == 2:
            options, hands[0], treasure = Options(Game.TREASURE), "10H", "KH AC"
        deal = deal_with(options, hands[:seats], treasure, rest_to=player - 1)
        deal = replace(deal, dealer=(player - 1) % seats)
        play = Play(player, cards(last), (Suit.HEARTS,) * (seats == 2))
        modes = [OPEN, None] if seats == 2 else [OPEN] * seats
        director = sit(rig, table_of(modes, options), sofa[: modes.count(OPEN)], deal).director
        rig.until(TurnScene)
        director.submit(play)
        window = director.window
        yield shot(rig, f"climax-{seats}-hush", 1)
        yield shot(rig, f"climax-{seats}-first-hold", 1)
        sofa[player].tap(Button.DOUBT)
        rig.until(lambda pen=window.pen: pen.time > 2.9)
        yield f"climax-{seats}-dark"
        rig.until(lambda window=window: not window.holding)
        yield shot(rig, f"climax-{seats}-countdown", 2.2)
        sofa[player - 1 if player else 2].tap(Button.DOUBT)
        rig.until(RevealScene)
        yield shot(rig, f"climax-{seats}-drum-roll", 1.9)
        yield shot(rig, f"climax-{seats}-verdict", 1.8)
